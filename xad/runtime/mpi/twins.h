// Derivatives travel on a duplicate of the program's communicator, its twin, where no receive of
// the program can match them. A twin is an attribute of its communicator, and tapes hold it too.

#pragma once

#include "audits.h"

typedef struct Twin {
  MPI_Comm comm;
  MPI_Request making;
  bool is_duplicated; // Until then it only keeps the counts.
  atomic_int holders;
  atomic_bool is_ready, is_polled;
  Audit audit;
  struct Twin *earlier;
} Twin;

static Twin *twins; // Those that this copy of the code made, until their audits are over.

[[clang::noinline]] static MPI_Comm ready(Twin *twin) {
  for (double since = 0; !twin->is_ready; sched_yield()) {
    if (atomic_exchange(&twin->is_polled, true)) continue;
    int is_made;
    MPI_Test(&twin->making, &is_made, MPI_STATUS_IGNORE);
    if (is_made) MPI_Comm_set_errhandler(twin->comm, MPI_ERRORS_ARE_FATAL);
    twin->is_ready = is_made;
    twin->is_polled = false;
    if (loses_patience(&since))
      say(A_WARNING, "a derivative is waiting for all ranks of a communicator",
          "each must take part in making its duplicate: see Communicators in docs/mpi.md");
  }
  return twin->comm;
}

static void free_twin(Twin *twin) { free(twin->audit.counts.channels), free(twin); }

static void let_go(Twin *twin) {
  if (!twin || --twin->holders) return;
  int is_over;
  MPI_Finalized(&is_over);
  if (is_over || !twin->is_duplicated) free_twin(twin);
  else start_audit(&twin->audit, ready(twin));
}

// Ends the twins that nothing holds, as their audits complete. Needs the lock.
[[clang::noinline]] static void bury_twins(void) {
  for (Twin **link = &twins, *twin; (twin = *link);) {
    if (!finish_audit(&twin->audit, twin->comm)) {
      link = &twin->earlier;
      continue;
    }
    *link = twin->earlier;
    if (!twin->holders) MPI_Comm_free(&twin->comm), free_twin(twin);
  }
}

// MPI_Finalize starts by deleting the attributes of MPI_COMM_SELF.
static int audit_all(MPI_Comm, int, void *, void *) {
  for (Twin *twin = twins; twin; twin = twin->earlier) start_audit(&twin->audit, ready(twin));
  while (twins) lock(), bury_twins(), unlock();
  return MPI_SUCCESS;
}

// Needs the lock.
static void enlist(Twin *twin) {
  static int key = MPI_KEYVAL_INVALID;
  if (key == MPI_KEYVAL_INVALID) {
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, audit_all, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
  }
  twin->earlier = twins, twins = twin;
}

// The predefined communicators go when MPI ends, which is too late to free another.
static int forget(MPI_Comm comm, int, void *attribute, void *) {
  Twin *twin = attribute;
  if (comm != MPI_COMM_WORLD && comm != MPI_COMM_SELF) let_go(twin);
  else if (!--twin->holders) free_twin(twin);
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

// The twin's record, which a rank can make by itself. Needs the lock.
[[clang::noinline]] static Twin *find_record(MPI_Comm comm) {
  Twin *twin;
  int is_known;
  MPI_Comm_get_attr(comm, twin_key(), &twin, &is_known);
  if (is_known) return twin;
  twin = zeroed(sizeof *twin);
  twin->holders = 1;
  MPI_Comm_rank(comm, &twin->audit.counts.rank);
  MPI_Comm_set_attr(comm, twin_key(), twin);
  return twin;
}

// Other handles may be freed and used again, so only the world's record can be remembered.
static Twin *record_of(MPI_Comm comm) {
  static Twin *world;
  if (comm != MPI_COMM_WORLD) return find_record(comm);
  return world ? world : (world = find_record(comm));
}

// Starts to make the twin if there is none. That does not block, but all ranks must do it.
[[clang::noinline]] static Twin *twin_of(MPI_Comm comm) {
  lock();
  Twin *twin = record_of(comm);
  if (!twin->is_duplicated) {
    bury_twins();
    MPI_Comm_idup(comm, &twin->comm, &twin->making);
    twin->is_duplicated = true;
    if (comm != MPI_COMM_SELF) enlist(twin);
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
