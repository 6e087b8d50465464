// Derivatives travel on a duplicate of the program's communicator, its twin, where no receive of
// the program can match them. A twin is an attribute of its communicator, and tapes hold it too.

#pragma once

#include "common.h"

typedef struct {
  MPI_Comm comm;
  MPI_Request making;
  atomic_int holders;
  atomic_bool is_ready, is_polled;
} Twin;

enum { PATIENCE_IN_SECONDS = 20 };

[[clang::noinline]] static MPI_Comm ready(Twin *twin) {
  bool has_warned = false;
  for (double start = twin->is_ready ? 0 : MPI_Wtime(); !twin->is_ready; sched_yield()) {
    if (atomic_exchange(&twin->is_polled, true)) continue;
    int is_made;
    MPI_Test(&twin->making, &is_made, MPI_STATUS_IGNORE);
    if (is_made) MPI_Comm_set_errhandler(twin->comm, MPI_ERRORS_ARE_FATAL);
    twin->is_ready = is_made;
    twin->is_polled = false;
    if (!has_warned && MPI_Wtime() - start > PATIENCE_IN_SECONDS) {
      say("warning: \1\n  help: \2", "a derivative is waiting for all ranks of a communicator",
          "each must take part in making its duplicate: see Communicators in docs/mpi.md");
      has_warned = true;
    }
  }
  return twin->comm;
}

static void let_go(Twin *twin) {
  if (!twin || --twin->holders) return;
  int is_over;
  MPI_Finalized(&is_over);
  if (!is_over) {
    ready(twin);
    MPI_Comm_free(&twin->comm);
  }
  free(twin);
}

// The predefined communicators go when MPI ends, which is too late to free another.
static int forget(MPI_Comm comm, int, void *attribute, void *) {
  Twin *twin = attribute;
  if (comm != MPI_COMM_WORLD && comm != MPI_COMM_SELF) let_go(twin);
  else if (!--twin->holders) free(twin);
  return MPI_SUCCESS;
}

// One process may hold several copies of this code, which must all find the same twins.
static int twin_key(void) {
  static int key = MPI_KEYVAL_INVALID;
  if (key != MPI_KEYVAL_INVALID) return key;
  char name[40], value[16];
  snprintf(name, sizeof name, "XAD_MPI_KEY_%d", getpid());
  const char *known = getenv(name);
  if (known) return key = atoi(known);
  MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, forget, &key, NULL);
  snprintf(value, sizeof value, "%d", key);
  setenv(name, value, true);
  return key;
}

// Starts to make the twin if there is none. That does not block, but all ranks must do it.
[[clang::noinline]] static Twin *twin_of(MPI_Comm comm) {
  Twin *twin;
  int is_known;
  lock();
  MPI_Comm_get_attr(comm, twin_key(), &twin, &is_known);
  if (!is_known) {
    twin = zeroed(sizeof *twin);
    twin->holders = 1;
    MPI_Comm_idup(comm, &twin->comm, &twin->making);
    MPI_Comm_set_attr(comm, twin_key(), twin);
  }
  unlock();
  return twin;
}

static Twin *hold(MPI_Comm comm) {
  Twin *twin = twin_of(comm);
  twin->holders++;
  return twin;
}

// For a call that carries no derivative: other ranks may be waiting for this one's part in a twin.
void xad_mpi_join(Handle comm, int64_t may_block) {
  int has_started;
  MPI_Initialized(&has_started); // A function may have a serial path, which needs no MPI.
  if (!has_started || !comm || (MPI_Comm)comm == MPI_COMM_NULL) return;
  Twin *twin = twin_of((MPI_Comm)comm);
  if (may_block) ready(twin);
}

// After the program makes a communicator, or starts MPI. All its ranks are here, which spares them
// from having to meet in a derivative.
void xad_mpi_made(const MPI_Comm *comm) {
  if (!getenv("XAD_MPI_LAZY")) xad_mpi_join((Handle)(comm ? *comm : MPI_COMM_WORLD), true);
}
