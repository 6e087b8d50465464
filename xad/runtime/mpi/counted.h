// The program's own calls to MPI, counted. frontend/prepare/mpi.py sends each of them here.

#pragma once

#include "twins.h"

// A wildcard, MPI_PROC_NULL and an erroneous argument are all negative.
[[clang::noinline]] static void count_message(MPI_Comm comm, bool is_send, int peer, int tag) {
  if (peer < 0 || tag < 0 || comm == MPI_COMM_NULL) return;
  lock();
  count_messages(&record_of(comm)->audit.counts, is_send, peer, tag, 1);
  unlock();
}

[[clang::noinline]] static void count_collective(MPI_Comm comm) {
  if (comm == MPI_COMM_NULL) return;
  lock();
  record_of(comm)->audit.counts.collectives++;
  unlock();
}

#define OUT const void *out, int out_count, MPI_Datatype out_type
#define IN void *in, int in_count, MPI_Datatype in_type
#define OUTS const void *out, const int *out_count, const int *out_at, MPI_Datatype out_type
#define INS void *in, const int *in_count, const int *in_at, MPI_Datatype in_type
#define PASS_OUT out, out_count, out_type
#define PASS_IN in, in_count, in_type
#define PASS_OUTS out, out_count, out_at, out_type
#define PASS_INS in, in_count, in_at, in_type

#define SENDS(blocking, immediate)                                                          \
  int xad_mpi_counted_##blocking(OUT, int peer, int tag, MPI_Comm comm) {                   \
    count_message(comm, true, peer, tag);                                                   \
    return MPI_##blocking(PASS_OUT, peer, tag, comm);                                       \
  }                                                                                         \
  int xad_mpi_counted_##immediate(OUT, int peer, int tag, MPI_Comm comm, MPI_Request *it) { \
    count_message(comm, true, peer, tag);                                                   \
    return MPI_##immediate(PASS_OUT, peer, tag, comm, it);                                  \
  }
SENDS(Send, Isend)
SENDS(Ssend, Issend)
SENDS(Bsend, Ibsend)
SENDS(Rsend, Irsend)

// With a wildcard, it is not known yet which channel the message will come on.
int xad_mpi_counted_Irecv(IN, int peer, int tag, MPI_Comm comm, MPI_Request *request) {
  count_message(comm, false, peer, tag);
  return MPI_Irecv(PASS_IN, peer, tag, comm, request);
}

// A blocking receive learns its channel from its status.
#define RECEIVE(name, ...)                                                            \
  MPI_Status own;                                                                     \
  if (status == MPI_STATUS_IGNORE) status = &own;                                     \
  int error = MPI_##name(__VA_ARGS__, comm, status);                                  \
  if (!error) count_message(comm, false, status->MPI_SOURCE, status->MPI_TAG);        \
  return error

int xad_mpi_counted_Recv(IN, int peer, int tag, MPI_Comm comm, MPI_Status *status) {
  RECEIVE(Recv, PASS_IN, peer, tag);
}

int xad_mpi_counted_Sendrecv(OUT, int to, int to_tag, IN, int from, int from_tag, MPI_Comm comm,
                             MPI_Status *status) {
  count_message(comm, true, to, to_tag);
  RECEIVE(Sendrecv, PASS_OUT, to, to_tag, PASS_IN, from, from_tag);
}

int xad_mpi_counted_Sendrecv_replace(IN, int to, int to_tag, int from, int from_tag, MPI_Comm comm,
                                     MPI_Status *status) {
  count_message(comm, true, to, to_tag);
  RECEIVE(Sendrecv_replace, PASS_IN, to, to_tag, from, from_tag);
}

#define PARAMETERS(...) (__VA_ARGS__, MPI_Comm comm)
#define COLLECTIVE(name, parameters, ...)             \
  int xad_mpi_counted_##name PARAMETERS parameters {  \
    count_collective(comm);                           \
    return MPI_##name(__VA_ARGS__, comm);             \
  }
COLLECTIVE(Bcast, (IN, int root), PASS_IN, root)
COLLECTIVE(Reduce, (const void *out, IN, MPI_Op op, int root), out, PASS_IN, op, root)
COLLECTIVE(Allreduce, (const void *out, IN, MPI_Op op), out, PASS_IN, op)
COLLECTIVE(Gather, (OUT, IN, int root), PASS_OUT, PASS_IN, root)
COLLECTIVE(Gatherv, (OUT, INS, int root), PASS_OUT, PASS_INS, root)
COLLECTIVE(Scatter, (OUT, IN, int root), PASS_OUT, PASS_IN, root)
COLLECTIVE(Scatterv, (OUTS, IN, int root), PASS_OUTS, PASS_IN, root)
COLLECTIVE(Allgather, (OUT, IN), PASS_OUT, PASS_IN)
COLLECTIVE(Allgatherv, (OUT, INS), PASS_OUT, PASS_INS)
COLLECTIVE(Alltoall, (OUT, IN), PASS_OUT, PASS_IN)
COLLECTIVE(Alltoallv, (OUTS, INS), PASS_OUTS, PASS_INS)
