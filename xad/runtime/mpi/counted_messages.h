// The stand-ins for sends and receives. counted.h includes this once for each type of COUNT, and
// SPELLED gives the name of a call for that type.

#define SENDS(blocking, immediate)                                                                 \
  int SPELLED(xad_mpi_counted_##blocking)(OUT, int peer, int tag, MPI_Comm comm) {                 \
    count_message(comm, true, peer, tag);                                                          \
    return SPELLED(MPI_##blocking)(PASS_OUT, peer, tag, comm);                                     \
  }                                                                                                \
  int SPELLED(xad_mpi_counted_##immediate)(OUT, int peer, int tag, MPI_Comm comm,                  \
                                           MPI_Request *request) {                                 \
    count_message(comm, true, peer, tag);                                                          \
    return SPELLED(MPI_##immediate)(PASS_OUT, peer, tag, comm, request);                           \
  }                                                                                                \
  int SPELLED(xad_mpi_counted_##blocking##_init)(OUT, int peer, int tag, MPI_Comm comm,            \
                                                 MPI_Request *request) {                           \
    int error = SPELLED(MPI_##blocking##_init)(PASS_OUT, peer, tag, comm, request);                \
    if (!error) note_persistent(*request, comm, true, peer, tag);                                  \
    return error;                                                                                  \
  }
SENDS(Send, Isend)
SENDS(Ssend, Issend)
SENDS(Bsend, Ibsend)
SENDS(Rsend, Irsend)

int SPELLED(xad_mpi_counted_Recv_init)(IN, int peer, int tag, MPI_Comm comm, MPI_Request *request) {
  int error = SPELLED(MPI_Recv_init)(PASS_IN, peer, tag, comm, request);
  if (!error) note_persistent(*request, comm, false, peer, tag);
  return error;
}

// The second form is for programs that use MPI_Cancel, as counted.h explains.
#define IRECV(form, may_be_cancelled)                                                              \
  int SPELLED(xad_mpi_##form##_Irecv)(IN, int peer, int tag, MPI_Comm comm, MPI_Request *request) {\
    int error = SPELLED(MPI_Irecv)(PASS_IN, peer, tag, comm, request);                             \
    if (error) return error;                                                                       \
    lock(), count_posted(record_of(comm), peer, tag, request, may_be_cancelled), unlock();         \
    return MPI_SUCCESS;                                                                            \
  }
IRECV(counted, false)
IRECV(cancellable, true)

// A blocking receive learns its channel from its status.
#define RECEIVE(name, ...)                                                     \
  MPI_Status own;                                                              \
  if (status == MPI_STATUS_IGNORE) status = &own;                              \
  int error = SPELLED(MPI_##name)(__VA_ARGS__, comm, status);                  \
  if (!error) count_message(comm, false, status->MPI_SOURCE, status->MPI_TAG); \
  return error

int SPELLED(xad_mpi_counted_Recv)(IN, int peer, int tag, MPI_Comm comm, MPI_Status *status) {
  RECEIVE(Recv, PASS_IN, peer, tag);
}

int SPELLED(xad_mpi_counted_Sendrecv)(OUT, int to, int to_tag, IN, int from, int from_tag,
                                      MPI_Comm comm, MPI_Status *status) {
  count_message(comm, true, to, to_tag);
  RECEIVE(Sendrecv, PASS_OUT, to, to_tag, PASS_IN, from, from_tag);
}

int SPELLED(xad_mpi_counted_Sendrecv_replace)(IN, int to, int to_tag, int from, int from_tag,
                                              MPI_Comm comm, MPI_Status *status) {
  count_message(comm, true, to, to_tag);
  RECEIVE(Sendrecv_replace, PASS_IN, to, to_tag, from, from_tag);
}

#if MPI_VERSION >= 4
#define EXCHANGE(name, ...)                                                      \
  count_message(comm, true, to, to_tag);                                         \
  int error = SPELLED(MPI_##name)(__VA_ARGS__, from, from_tag, comm, request);   \
  if (error) return error;                                                       \
  lock(), count_posted(record_of(comm), from, from_tag, request, false), unlock(); \
  return MPI_SUCCESS

int SPELLED(xad_mpi_counted_Isendrecv)(OUT, int to, int to_tag, IN, int from, int from_tag,
                                       MPI_Comm comm, MPI_Request *request) {
  EXCHANGE(Isendrecv, PASS_OUT, to, to_tag, PASS_IN);
}

int SPELLED(xad_mpi_counted_Isendrecv_replace)(IN, int to, int to_tag, int from, int from_tag,
                                               MPI_Comm comm, MPI_Request *request) {
  EXCHANGE(Isendrecv_replace, PASS_IN, to, to_tag);
}
#endif
