// Shadow communicators. Derivatives travel on a duplicate of the program's communicator, where no
// receive of the program can match them.
//
// The duplicate's record is an attribute of the original, and is reference counted, because a tape
// may need it after the program has freed the original.

#pragma once

#include "final_checks.h"

typedef struct ShadowComm {
  MPI_Comm comm;
  _Atomic(MPI_Comm) original; // Null once the program has freed it.
  atomic_int owners;          // Of this memory: the holders together, and each `remembered` below.
  MPI_Request making;
  bool is_duplicated; // Until then it only keeps the counts.
  atomic_int holders;
  void *_Atomic holding_tape; // One that has a reference, which serves all its messages.
  atomic_bool is_ready, is_polled;
  FinalCheck check;
  struct ShadowComm *earlier;
} ShadowComm;

// The duplicates that this copy of the code has made, until their final checks are over.
static ShadowComm *shadow_comms;

// Only one thread at a time may test a request.
[[clang::noinline]] static void wait_for_duplicate(ShadowComm *shadow_comm) {
  for (double since = 0; !shadow_comm->is_ready; sched_yield()) {
    if (atomic_exchange(&shadow_comm->is_polled, true)) continue;
    int is_made;
    MPI_Test(&shadow_comm->making, &is_made, MPI_STATUS_IGNORE);
    if (is_made) MPI_Comm_set_errhandler(shadow_comm->comm, MPI_ERRORS_ARE_FATAL);
    shadow_comm->is_ready = is_made;
    shadow_comm->is_polled = false;
    if (loses_patience(&since))
      say(A_WARNING, "a derivative is waiting for all ranks of a communicator",
          "each must take part in making its duplicate: see Communicators in docs/mpi.md");
  }
}

// Returns the duplicate, once it is made.
static MPI_Comm ready(ShadowComm *shadow_comm) {
  if (!shadow_comm->is_ready) wait_for_duplicate(shadow_comm);
  return shadow_comm->comm;
}

static void free_shadow_comm(ShadowComm *shadow_comm) {
  if (!--shadow_comm->owners) free(shadow_comm->check.counts.channels), free(shadow_comm);
}

// Drops one reference. The last starts the final check, after which the duplicate is freed.
static void let_go(ShadowComm *shadow_comm) {
  if (!shadow_comm || --shadow_comm->holders) return;
  int is_over;
  MPI_Finalized(&is_over);
  if (is_over || !shadow_comm->is_duplicated) free_shadow_comm(shadow_comm);
  else start_final_check(&shadow_comm->check, ready(shadow_comm));
}

// Frees the duplicates that nothing holds, as their final checks complete. Needs the lock.
[[clang::noinline]] static void free_finished_comms(void) {
  for (ShadowComm **link = &shadow_comms, *shadow_comm; (shadow_comm = *link);) {
    if (!finish_final_check(&shadow_comm->check, shadow_comm->comm)) {
      link = &shadow_comm->earlier;
      continue;
    }
    *link = shadow_comm->earlier;
    if (!shadow_comm->holders) MPI_Comm_free(&shadow_comm->comm), free_shadow_comm(shadow_comm);
  }
}

// Runs when MPI ends: MPI_Finalize starts by deleting the attributes of MPI_COMM_SELF.
static int finish_all_checks(MPI_Comm, int, void *, void *) {
  for (ShadowComm *shadow_comm = shadow_comms; shadow_comm; shadow_comm = shadow_comm->earlier) start_final_check(&shadow_comm->check, ready(shadow_comm));
  while (shadow_comms) lock(), free_finished_comms(), unlock();
  return MPI_SUCCESS;
}

// Lists a duplicate, to have its final check by the time that MPI ends. Needs the lock.
static void enlist(ShadowComm *shadow_comm) {
  static int key = MPI_KEYVAL_INVALID;
  if (key == MPI_KEYVAL_INVALID) {
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, finish_all_checks, &key, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, key, NULL);
  }
  shadow_comm->earlier = shadow_comms, shadow_comms = shadow_comm;
}

// Runs when the program frees a communicator.
// The predefined ones go when MPI ends, which is too late to free another.
static int forget(MPI_Comm comm, int, void *attribute, void *) {
  ShadowComm *shadow_comm = attribute;
  shadow_comm->original = MPI_COMM_NULL;
  if (comm != MPI_COMM_WORLD && comm != MPI_COMM_SELF) let_go(shadow_comm);
  else if (!--shadow_comm->holders) free_shadow_comm(shadow_comm);
  return MPI_SUCCESS;
}

// One process may hold several copies of this code, which must all find the same records. The
// environment is the one place that they share.
static int attribute_key(void) {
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

// Returns a communicator's record, which unlike the duplicate a rank can make alone. Needs the lock.
static ShadowComm *find_record(MPI_Comm comm) {
  static bool has_asked_for_threads;
  ShadowComm *shadow_comm;
  int is_known, level;
  if (!has_asked_for_threads) {
    MPI_Query_thread(&level);
    is_serial = level != MPI_THREAD_MULTIPLE, has_asked_for_threads = true;
  }
  MPI_Comm_get_attr(comm, attribute_key(), &shadow_comm, &is_known);
  if (is_known) return shadow_comm;
  shadow_comm = zeroed(sizeof *shadow_comm);
  shadow_comm->holders = shadow_comm->owners = 1, shadow_comm->original = comm;
  MPI_Comm_rank(comm, &shadow_comm->check.counts.rank);
  MPI_Comm_set_attr(comm, attribute_key(), shadow_comm);
  return shadow_comm;
}

// The record that this copy of the code last looked up. A handle may be freed and used again, so
// it is the record that says whose it is.
static ShadowComm *remembered;

[[clang::noinline]] static void remember_record(MPI_Comm comm) {
  if (remembered) free_shadow_comm(remembered);
  remembered = find_record(comm);
  remembered->owners++;
}

// Does as `find_record` does, but at once for the communicator of the previous call.
HOT ShadowComm *record_of(MPI_Comm comm) {
  if (!remembered || remembered->original != comm) remember_record(comm);
  return remembered;
}

[[clang::noinline]] static void start_duplicate(MPI_Comm comm, ShadowComm *shadow_comm) {
  free_finished_comms();
  MPI_Comm_idup(comm, &shadow_comm->comm, &shadow_comm->making);
  shadow_comm->is_duplicated = true;
  if (comm != MPI_COMM_SELF) enlist(shadow_comm);
}

// Starts to make the duplicate if there is none. That does not block, but all ranks must do it.
HOT ShadowComm *shadow_comm_of(MPI_Comm comm) {
  lock();
  ShadowComm *shadow_comm = record_of(comm);
  if (!shadow_comm->is_duplicated) start_duplicate(comm, shadow_comm);
  unlock();
  return shadow_comm;
}

static ShadowComm *hold(MPI_Comm comm) {
  ShadowComm *shadow_comm = shadow_comm_of(comm);
  shadow_comm->holders++;
  return shadow_comm;
}

// For a call that carries no derivative: other ranks may be waiting to make the duplicate.
void xad_mpi_join(Handle comm, int64_t may_block) {
  int has_started;
  MPI_Initialized(&has_started); // A function may have a serial path, which needs no MPI.
  if (!has_started || !comm || (MPI_Comm)comm == MPI_COMM_NULL) return;
  ShadowComm *shadow_comm = shadow_comm_of((MPI_Comm)comm);
  if (may_block) ready(shadow_comm);
}

// After the program makes a communicator, or starts MPI. All its ranks are here, which spares them
// from having to meet in a derivative.
void xad_mpi_made(const MPI_Comm *comm) {
  if (!getenv("XAD_MPI_LAZY")) xad_mpi_join((Handle)(comm ? *comm : MPI_COMM_WORLD), true);
}
