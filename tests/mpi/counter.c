// Counts, through MPI's profiling interface, the calls that send something.
#include <mpi.h>

static _Atomic long count;

long messages_sent(void) { return count; }

#define COUNTED(name, parameters, ...) \
  int MPI_##name parameters { return count++, PMPI_##name(__VA_ARGS__); }
#define OUT const void *s, int sn, MPI_Datatype st
#define OUTS const void *s, const int *sn, const int *sd, MPI_Datatype st
#define IN void *r, int rn, MPI_Datatype rt
#define INS void *r, const int *rn, const int *rd, MPI_Datatype rt
#define SENDS(name, started)                                                              \
  COUNTED(name, (OUT, int to, int tag, MPI_Comm c), s, sn, st, to, tag, c)                \
  COUNTED(started, (OUT, int to, int tag, MPI_Comm c, MPI_Request *q), s, sn, st, to, tag, c, q)

SENDS(Send, Isend)
SENDS(Ssend, Issend)
SENDS(Bsend, Ibsend)
SENDS(Rsend, Irsend)
COUNTED(Sendrecv, (OUT, int to, int t, IN, int from, int u, MPI_Comm c, MPI_Status *status), s, sn,
        st, to, t, r, rn, rt, from, u, c, status)
COUNTED(Sendrecv_replace, (IN, int to, int t, int from, int u, MPI_Comm c, MPI_Status *status), r,
        rn, rt, to, t, from, u, c, status)
COUNTED(Barrier, (MPI_Comm c), c)
COUNTED(Bcast, (IN, int root, MPI_Comm c), r, rn, rt, root, c)
COUNTED(Reduce, (const void *s, IN, MPI_Op op, int root, MPI_Comm c), s, r, rn, rt, op, root, c)
COUNTED(Allreduce, (const void *s, IN, MPI_Op op, MPI_Comm c), s, r, rn, rt, op, c)
COUNTED(Reduce_scatter,
        (const void *s, void *r, const int *rn, MPI_Datatype rt, MPI_Op op, MPI_Comm c), s, r, rn,
        rt, op, c)
COUNTED(Gather, (OUT, IN, int root, MPI_Comm c), s, sn, st, r, rn, rt, root, c)
COUNTED(Gatherv, (OUT, INS, int root, MPI_Comm c), s, sn, st, r, rn, rd, rt, root, c)
COUNTED(Scatter, (OUT, IN, int root, MPI_Comm c), s, sn, st, r, rn, rt, root, c)
COUNTED(Scatterv, (OUTS, IN, int root, MPI_Comm c), s, sn, sd, st, r, rn, rt, root, c)
COUNTED(Allgather, (OUT, IN, MPI_Comm c), s, sn, st, r, rn, rt, c)
COUNTED(Allgatherv, (OUT, INS, MPI_Comm c), s, sn, st, r, rn, rd, rt, c)
COUNTED(Alltoall, (OUT, IN, MPI_Comm c), s, sn, st, r, rn, rt, c)
COUNTED(Alltoallv, (OUTS, INS, MPI_Comm c), s, sn, sd, st, r, rn, rd, rt, c)
