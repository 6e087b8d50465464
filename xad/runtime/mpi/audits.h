// A message with one end outside any request puts the later derivatives out of step with theirs.
// Stamps show that at once if the values differ. An audit finds the rest, when a twin ends. It
// never blocks, since ranks free their communicators and tapes when they like.

#pragma once

#include "common.h"

enum { CHANNELS = 256 };

typedef struct {
  atomic_bool has_started;
  atomic_bool has_taken[CHANNELS]; // Whether a derivative has come from a rank with a tag.
  int64_t collectives;
  int64_t own[2], most[2]; // The count of collectives, and minus that unless it is zero.
  MPI_Request counting;
} Audit;

static const char BOTH_ENDS[] =
    "put both ends of each message of floats inside requests of the same mode and width, and reverse"
    " tapes in the same order; a message to or from code outside any request belongs in a function"
    " that is declared with __enzyme_inactivefn";

static atomic_bool *has_taken(Audit *audit, int peer, int tag) {
  return &audit->has_taken[(peer * 37u + tag) % CHANNELS];
}

[[clang::noinline]] static void start_audit(Audit *audit, MPI_Comm comm) {
  if (audit->has_started) return;
  audit->own[0] = audit->collectives;
  audit->own[1] = audit->collectives ? -audit->collectives : -INT64_MAX;
  MPI_Iallreduce(audit->own, audit->most, 2, MPI_INT64_T, MPI_MAX, comm, &audit->counting);
  audit->has_started = true;
}

// A derivative that is left over has done no harm if none was ever taken from its sender and tag.
static void check_leftovers(Audit *audit, MPI_Comm comm) {
  for (int misses = 0; misses < 3; misses++) { // A miss lets more arrive.
    int is_left, size;
    MPI_Message message;
    MPI_Status status;
    MPI_Improbe(MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &is_left, &message, &status);
    if (!is_left) continue;
    if (*has_taken(audit, status.MPI_SOURCE, status.MPI_TAG)) {
      char problem[160];
      snprintf(problem, sizeof problem,
               "a derivative from rank %d with tag %d is left over, so earlier ones may have gone"
               " with the wrong messages", status.MPI_SOURCE, status.MPI_TAG);
      stop(AN_ERROR, problem, BOTH_ENDS);
    }
    MPI_Get_count(&status, MPI_PACKED, &size);
    void *wire = zeroed(size);
    MPI_Mrecv(wire, size, MPI_PACKED, &message, MPI_STATUS_IGNORE);
    free(wire), misses = 0;
  }
}

// Gives whether it could, which takes all the ranks to have started.
static bool finish_audit(Audit *audit, MPI_Comm comm) {
  int is_counted = false;
  if (audit->has_started) MPI_Test(&audit->counting, &is_counted, MPI_STATUS_IGNORE);
  if (!is_counted) return false;
  if (audit->most[0] && audit->most[0] != -audit->most[1])
    stop(AN_ERROR, "a collective was inside a request on some ranks only, so later ones may have"
                   " had the wrong derivatives", BOTH_ENDS);
  check_leftovers(audit, comm);
  return true;
}
