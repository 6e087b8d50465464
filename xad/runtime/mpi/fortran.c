// MPICH's Fortran bindings in terms of its C ones, which have derivatives. Handles and statuses are
// the same in both languages.

#include <mpi.h>
#include <stddef.h>

// The common blocks of mpif.h, whose addresses are its special values.
extern struct { int bottom, in_place, status_ignore; } mpipriv1_;
extern struct { int statuses_ignore; } mpipriv2_;

#define ROUTINE(name, ...) [[gnu::always_inline]] void mpi_##name##_(__VA_ARGS__, int *error)

// Every parameter is an address. These say what C takes for it: a Value, the Pointer itself, a
// Buffer or a Status, the last two of which have special addresses.
#define V(p) *(int *)p
#define P(p) p
#define B(p) (p == &mpipriv1_.in_place ? MPI_IN_PLACE : p == &mpipriv1_.bottom ? MPI_BOTTOM : p)
#define S(p) \
  (p == &mpipriv1_.status_ignore || p == &mpipriv2_.statuses_ignore ? MPI_STATUS_IGNORE : p)

// BIND(send, Send, B, V, ...) names its parameters p, p_, p__ and so on. A macro cannot call
// itself, so EACH leaves its next step for the rescans that AGAIN forces.
#define AGAIN(...) AGAIN_4(AGAIN_4(AGAIN_4(AGAIN_4(__VA_ARGS__))))
#define AGAIN_4(...) ONCE(ONCE(ONCE(ONCE(__VA_ARGS__))))
#define ONCE(...) __VA_ARGS__
#define PARENTHESES ()
#define EACH(f, p, kind, ...) f(kind, p) __VA_OPT__(, NEXT PARENTHESES(f, p##_, __VA_ARGS__))
#define NEXT() EACH
#define PARAMETER(kind, p) void *p
#define ARGUMENT(kind, p) kind(p)
#define BIND(name, Name, ...)                               \
  ROUTINE(name, AGAIN(EACH(PARAMETER, p, __VA_ARGS__))) {   \
    *error = MPI_##Name(AGAIN(EACH(ARGUMENT, p, __VA_ARGS__))); \
  }

BIND(send, Send, B, V, V, V, V, V)
BIND(ssend, Ssend, B, V, V, V, V, V)
BIND(bsend, Bsend, B, V, V, V, V, V)
BIND(rsend, Rsend, B, V, V, V, V, V)
BIND(isend, Isend, B, V, V, V, V, V, P)
BIND(issend, Issend, B, V, V, V, V, V, P)
BIND(ibsend, Ibsend, B, V, V, V, V, V, P)
BIND(irsend, Irsend, B, V, V, V, V, V, P)
BIND(recv, Recv, B, V, V, V, V, V, S)
BIND(irecv, Irecv, B, V, V, V, V, V, P)
BIND(sendrecv, Sendrecv, B, V, V, V, V, B, V, V, V, V, V, S)
BIND(sendrecv_replace, Sendrecv_replace, B, V, V, V, V, V, V, V, S)
BIND(wait, Wait, P, S)
BIND(test, Test, P, P, S)
BIND(waitall, Waitall, V, P, S)
BIND(testall, Testall, V, P, P, S)
BIND(request_free, Request_free, P)
BIND(send_init, Send_init, B, V, V, V, V, V, P)
BIND(ssend_init, Ssend_init, B, V, V, V, V, V, P)
BIND(bsend_init, Bsend_init, B, V, V, V, V, V, P)
BIND(rsend_init, Rsend_init, B, V, V, V, V, V, P)
BIND(recv_init, Recv_init, B, V, V, V, V, V, P)
BIND(start, Start, P)
BIND(startall, Startall, V, P)
BIND(cancel, Cancel, P)
BIND(mprobe, Mprobe, V, V, V, P, S)
BIND(improbe, Improbe, V, V, V, P, P, S)
BIND(probe, Probe, V, V, V, S)
BIND(get_count, Get_count, P, V, P)
BIND(barrier, Barrier, V)
BIND(bcast, Bcast, B, V, V, V, V)
BIND(reduce, Reduce, B, B, V, V, V, V, V)
BIND(allreduce, Allreduce, B, B, V, V, V, V)
BIND(gather, Gather, B, V, V, B, V, V, V, V)
BIND(gatherv, Gatherv, B, V, V, B, P, P, V, V, V)
BIND(scatter, Scatter, B, V, V, B, V, V, V, V)
BIND(scatterv, Scatterv, B, P, P, V, B, V, V, V, V)
BIND(allgather, Allgather, B, V, V, B, V, V, V)
BIND(allgatherv, Allgatherv, B, V, V, B, P, P, V, V)
BIND(alltoall, Alltoall, B, V, V, B, V, V, V)
BIND(alltoallv, Alltoallv, B, P, P, V, B, P, P, V, V)
BIND(comm_rank, Comm_rank, V, P)
BIND(comm_size, Comm_size, V, P)
BIND(comm_dup, Comm_dup, V, P)
BIND(comm_split, Comm_split, V, V, V, P)
BIND(comm_split_type, Comm_split_type, V, V, V, V, P)
BIND(comm_create, Comm_create, V, V, P)
BIND(comm_free, Comm_free, P)
BIND(cart_create, Cart_create, V, V, P, P, V, P)
BIND(cart_sub, Cart_sub, V, P, P)
BIND(cart_shift, Cart_shift, V, V, V, P, P)

[[gnu::always_inline]] void mpi_init_(int *error) { *error = MPI_Init(NULL, NULL); }

ROUTINE(init_thread, int *required, int *provided) {
  *error = MPI_Init_thread(NULL, NULL, *required, provided);
}

// Fortran counts requests from 1.

ROUTINE(waitany, int *count, int *requests, int *index, void *status) {
  *error = MPI_Waitany(*count, requests, index, S(status));
  *index += *index != MPI_UNDEFINED;
}

ROUTINE(testany, int *count, int *requests, int *index, int *flag, void *status) {
  *error = MPI_Testany(*count, requests, index, flag, S(status));
  *index += *index != MPI_UNDEFINED;
}

#define SOME(name, Name)                                                                 \
  ROUTINE(name, int *count, int *requests, int *done, int *indices, void *statuses) {    \
    *error = MPI_##Name(*count, requests, done, indices, S(statuses));                   \
    for (int n = 0; n < *done; n++) indices[n]++;                                        \
  }
SOME(waitsome, Waitsome)
SOME(testsome, Testsome)
