// The final check of a shadow communicator: did each derivative go with the right message?
//
// A message with one end outside any request puts the later derivatives out of step with their
// messages. Checksums show that at once if the values differ. The final check finds the rest. It
// never blocks, since ranks free their communicators and tapes when they like.
//
// It takes one sum over the ranks. A word is the same on all n of them if its hashes add up to n
// times the hash of this rank's own.

#pragma once

#include "counts.h"

enum { CHANNELS = 256 };

// What each rank adds to the sum.
typedef struct {
  uint64_t ranks, counted;       // 1, and the hash of how many collectives it has counted.
  uint64_t takers, taken, order; // 1 if any of those had a derivative; hashes of how many, and which.
  uint64_t rooted;               // Between groups: a root adds what its members subtract.
  uint64_t balances[BUCKETS];    // Zero in the sum if both ends counted every message.
  uint64_t pledges[BUCKETS];     // Zero in the sum if every token stood for the right number.
} Totals;

enum { TOTALS = sizeof(Totals) / sizeof(uint64_t) };

typedef struct {
  atomic_bool has_started;
  atomic_bool has_taken[CHANNELS]; // Whether a derivative has come from a rank with a tag.
  Counts counts;
  uint64_t collectives;            // Those with a derivative.
  Site first_collective;
  Totals own, sum;                 // Between two groups, `sum` is over the other one,
  Totals local_sum;                // and that of this group comes back in a second round.
  bool needs_second_round;
  MPI_Request summing;
} FinalCheck;

static const char BOTH_ENDS[] =
    "put both ends of each message of floats inside requests of the same mode and width, and reverse"
    " tapes in the same order; a message to or from code outside any request belongs in a function"
    " that is declared with __enzyme_inactivefn";

// Channels may share a flag, which can only turn a harmless leftover into an error.
static atomic_bool *has_taken(FinalCheck *check, int peer, int tag) {
  return &check->has_taken[(peer * 37u + tag) % CHANNELS];
}

// Starts the sum over all ranks, once this rank has no more use for the communicator.
[[clang::noinline]] static void start_final_check(FinalCheck *check, MPI_Comm comm) {
  if (check->has_started) return;
  Totals *own = &check->own;
  own->ranks = 1, own->counted = hash(check->counts.collectives);
  own->takers = check->collectives != 0, own->taken = own->takers * hash(check->collectives);
  add_balances(&check->counts, own->balances);
  memcpy(own->pledges, check->counts.pledges, sizeof own->pledges);
  int is_inter;
  MPI_Comm_test_inter(comm, &is_inter);
  check->needs_second_round = is_inter;
  MPI_Iallreduce(own, &check->sum, TOTALS, MPI_UINT64_T, MPI_SUM, comm, &check->summing);
  check->has_started = true;
}

// A rank that has differentiated no collective has taken no wrong derivative.
static void check_collectives(const FinalCheck *check) {
  const Totals *own = &check->own, *sum = &check->sum;
  if (own->takers && sum->taken != sum->takers * own->taken)
    stop(AN_ERROR, "a collective was inside a request on some ranks only, so later ones may have"
                   " had the wrong derivatives", BOTH_ENDS);
  bool is_counted_alike = sum->counted == sum->ranks * own->counted;
  bool is_out_of_step = (own->takers && sum->order != sum->takers * own->order) ||
                        sum->rooted + check->local_sum.rooted;
  if (is_counted_alike && is_out_of_step && check->first_collective)
    stop(check->first_collective, "or a later collective got the derivative of another one", BOTH_ENDS);
}

static void check_serials(const FinalCheck *check) {
  const Counts *counts = &check->counts;
  for (int n = 0; n < BUCKETS; n++) {
    if (check->sum.balances[n] + check->local_sum.balances[n]) continue; // The numbers are unsound.
    if (counts->suspects[n])
      stop(counts->suspects[n], "got a derivative that belongs to another message", BOTH_ENDS);
    if (counts->pledgers[n] && check->sum.pledges[n] + check->local_sum.pledges[n])
      stop(counts->pledgers[n], "or a later call got the derivative of another message", BOTH_ENDS);
  }
}

// A derivative that is left over has done no harm if none was ever taken from its sender and tag.
static void check_leftovers(FinalCheck *check, MPI_Comm comm) {
  for (int misses = 0; misses < 3; misses++) { // A miss lets more arrive.
    int is_left, size;
    MPI_Message message;
    MPI_Status status;
    MPI_Improbe(MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &is_left, &message, &status);
    if (!is_left) continue;
    if (*has_taken(check, status.MPI_SOURCE, status.MPI_TAG)) {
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

// Finishes the check and returns true, unless some rank has yet to start it.
static bool finish_final_check(FinalCheck *check, MPI_Comm comm) {
  int is_summed = false;
  if (check->has_started) MPI_Test(&check->summing, &is_summed, MPI_STATUS_IGNORE);
  if (!is_summed) return false;
  if (check->needs_second_round) {
    check->needs_second_round = false;
    MPI_Iallreduce(&check->sum, &check->local_sum, TOTALS, MPI_UINT64_T, MPI_BOR, comm, &check->summing);
    return false;
  }
  check_collectives(check);
  check_leftovers(check, comm);
  check_serials(check);
  return true;
}
