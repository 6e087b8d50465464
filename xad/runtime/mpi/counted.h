// Stand-ins for the program's own calls to MPI, which count its messages and collectives as
// counts.h explains. frontend/prepare/mpi.py sends each call here.

#pragma once

#include "receives.h"

// A wildcard, MPI_PROC_NULL and an erroneous argument are all negative.
[[clang::noinline]] static void count_message(MPI_Comm comm, bool is_send, int peer, int tag) {
  if (peer < 0 || tag < 0 || comm == MPI_COMM_NULL) return;
  lock();
  if (is_send) count_messages(&record_of(comm)->check.counts, true, peer, tag, 1);
  else count_receive(record_of(comm), peer, tag, NULL);
  unlock();
}

// After a receive is posted. Needs the lock.
HOT void count_posted(ShadowComm *record, int peer, int tag, const MPI_Request *request,
                      bool may_be_cancelled) {
  bool is_uncertain = may_be_cancelled || peer == MPI_ANY_SOURCE || tag == MPI_ANY_TAG;
  if (peer != MPI_PROC_NULL) count_receive(record, peer, tag, is_uncertain ? request : NULL);
}

// A persistent request, which is one message each time that it is started.
typedef struct Persistent {
  MPI_Request request;
  ShadowComm *record;
  int peer, tag;
  bool is_send;
  struct Persistent *next;
} Persistent;

enum { PERSISTENT_LISTS = 256 };
static Persistent *persistents[PERSISTENT_LISTS]; // A hash table by handle, with chaining.

// Returns the link to the entry for a request, which leads to null if it has none. Needs the lock.
static Persistent **link_to_persistent(MPI_Request request) {
  Persistent **link = &persistents[hash((uintptr_t)request) % PERSISTENT_LISTS];
  while (*link && (*link)->request != request) link = &(*link)->next;
  return link;
}

// Needs the lock.
static void forget_persistent(MPI_Request request) {
  Persistent **link = link_to_persistent(request), *old = *link;
  if (old) *link = old->next, let_go(old->record), free(old);
}

[[clang::noinline]] static void note_persistent(MPI_Request request, MPI_Comm comm, bool is_send,
                                                int peer, int tag) {
  lock();
  forget_persistent(request); // Code that xad did not compile may have freed this handle before.
  Persistent *new = *link_to_persistent(request) = zeroed(sizeof *new);
  *new = (Persistent){request, record_of(comm), peer, tag, is_send};
  new->record->holders++;
  unlock();
}

[[clang::noinline]] static void count_started(const MPI_Request *requests, int count,
                                              bool may_be_cancelled) {
  lock();
  for (int n = 0; n < count; n++) {
    Persistent *p = *link_to_persistent(requests[n]);
    if (p && !p->is_send) count_posted(p->record, p->peer, p->tag, &requests[n], may_be_cancelled);
    else if (p && p->peer >= 0) count_messages(&p->record->check.counts, true, p->peer, p->tag, 1);
  }
  unlock();
}

[[clang::noinline]] static void count_collective(MPI_Comm comm) {
  if (comm == MPI_COMM_NULL) return;
  lock();
  record_of(comm)->check.counts.collectives++;
  unlock();
}

#define OUT const void *out, COUNT out_count, MPI_Datatype out_type
#define IN void *in, COUNT in_count, MPI_Datatype in_type
#define OUTS const void *out, const int *out_count, const int *out_at, MPI_Datatype out_type
#define INS void *in, const int *in_count, const int *in_at, MPI_Datatype in_type
#define PASS_OUT out, out_count, out_type
#define PASS_IN in, in_count, in_type
#define PASS_OUTS out, out_count, out_at, out_type
#define PASS_INS in, in_count, in_at, in_type

// MPI 4 has a second spelling of each call that moves data, for counts of 64 bits.
#if MPI_VERSION >= 4
#define COUNT MPI_Count
#define SPELLED(name) name##_c
#include "counted_messages.h"
#undef COUNT
#undef SPELLED
#endif
#define COUNT int
#define SPELLED(name) name
#include "counted_messages.h"

// A receive that may be cancelled cannot be counted until it completes, which costs more. So these
// calls have a second form, for programs that use MPI_Cancel.
#define POSTS(form, may_be_cancelled)                                                     \
  int xad_mpi_##form##_Start(MPI_Request *request) {                                      \
    int error = MPI_Start(request);                                                       \
    if (!error) count_started(request, 1, may_be_cancelled);                              \
    return error;                                                                         \
  }                                                                                       \
  int xad_mpi_##form##_Startall(int count, MPI_Request *requests) {                       \
    int error = MPI_Startall(count, requests);                                            \
    if (!error) count_started(requests, count, may_be_cancelled);                         \
    return error;                                                                         \
  }
POSTS(counted, false)
POSTS(cancellable, true)

int xad_mpi_counted_Request_free(MPI_Request *request) {
  lock();
  forget_persistent(*request), forget_request(*request), number_receives();
  unlock();
  return MPI_Request_free(request);
}

// The Wait and Test families. `done` and `indices` are as `after_completion` takes them.
#define COMPLETE(name, count, done, indices, ...)                                     \
  if (!unnumbered) return MPI_##name(__VA_ARGS__, statuses);                          \
  Completion completion = {statuses};                                                 \
  before_completion(&completion, requests, count, statuses);                          \
  int error = MPI_##name(__VA_ARGS__, completion.statuses);                           \
  if (completion.is_needed) after_completion(&completion, error ? 0 : done, indices); \
  return error

int xad_mpi_counted_Wait(MPI_Request *requests, MPI_Status *statuses) {
  COMPLETE(Wait, 1, 1, NULL, requests);
}

int xad_mpi_counted_Test(MPI_Request *requests, int *is_done, MPI_Status *statuses) {
  COMPLETE(Test, 1, *is_done != 0, NULL, requests, is_done);
}

int xad_mpi_counted_Waitall(int count, MPI_Request *requests, MPI_Status *statuses) {
  COMPLETE(Waitall, count, count, NULL, count, requests);
}

int xad_mpi_counted_Testall(int count, MPI_Request *requests, int *is_done, MPI_Status *statuses) {
  COMPLETE(Testall, count, (*is_done ? count : 0), NULL, count, requests, is_done);
}

// If none has completed, the index or the number done is MPI_UNDEFINED, which is negative.

int xad_mpi_counted_Waitany(int count, MPI_Request *requests, int *index, MPI_Status *statuses) {
  COMPLETE(Waitany, count, 1, index, count, requests, index);
}

int xad_mpi_counted_Testany(int count, MPI_Request *requests, int *index, int *is_done,
                            MPI_Status *statuses) {
  COMPLETE(Testany, count, *is_done != 0, index, count, requests, index, is_done);
}

int xad_mpi_counted_Waitsome(int count, MPI_Request *requests, int *done, int *indices,
                             MPI_Status *statuses) {
  COMPLETE(Waitsome, count, *done, indices, count, requests, done, indices);
}

int xad_mpi_counted_Testsome(int count, MPI_Request *requests, int *done, int *indices,
                             MPI_Status *statuses) {
  COMPLETE(Testsome, count, *done, indices, count, requests, done, indices);
}

// A matching probe takes its message out of the queue, and so counts as the receive.

int xad_mpi_counted_Mprobe(int peer, int tag, MPI_Comm comm, MPI_Message *message,
                           MPI_Status *status) {
  MPI_Status own;
  if (status == MPI_STATUS_IGNORE) status = &own;
  int error = MPI_Mprobe(peer, tag, comm, message, status);
  if (!error) count_message(comm, false, status->MPI_SOURCE, status->MPI_TAG);
  return error;
}

int xad_mpi_counted_Improbe(int peer, int tag, MPI_Comm comm, int *is_there, MPI_Message *message,
                            MPI_Status *status) {
  MPI_Status own;
  if (status == MPI_STATUS_IGNORE) status = &own;
  int error = MPI_Improbe(peer, tag, comm, is_there, message, status);
  if (!error && *is_there) count_message(comm, false, status->MPI_SOURCE, status->MPI_TAG);
  return error;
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
