// A message with one end outside any request puts the later derivatives out of step with theirs.
// Stamps show that at once if the values differ. An audit finds the rest, when a twin ends. It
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
  uint64_t balances[BUCKETS];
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
  Totals *own = &audit->own;
  own->ranks = 1, own->counted = hash(audit->counts.collectives);
  own->takers = audit->collectives != 0, own->taken = own->takers * hash(audit->collectives);
  add_balances(&audit->counts, own->balances);
  int is_inter;
  MPI_Comm_test_inter(comm, &is_inter);
  audit->needs_second_round = is_inter;
  MPI_Iallreduce(own, &audit->sum, TOTALS, MPI_UINT64_T, MPI_SUM, comm, &audit->summing);
  audit->has_started = true;
}

// A rank that has differentiated no collective has taken no wrong derivative.
static void check_collectives(const Audit *audit) {
  const Totals *own = &audit->own, *sum = &audit->sum;
  if (own->takers && sum->taken != sum->takers * own->taken)
    stop(AN_ERROR, "a collective was inside a request on some ranks only, so later ones may have"
                   " had the wrong derivatives", BOTH_ENDS);
  bool is_counted_alike = sum->counted == sum->ranks * own->counted;
  bool is_out_of_step = (own->takers && sum->order != sum->takers * own->order) ||
                        sum->rooted + audit->local_sum.rooted;
  if (is_counted_alike && is_out_of_step && audit->first_collective)
    stop(audit->first_collective, "or a later collective got the derivative of another one", BOTH_ENDS);
}

static void check_serials(const Audit *audit) {
  for (int n = 0; n < BUCKETS; n++)
    if (audit->counts.suspects[n] && !(audit->sum.balances[n] + audit->local_sum.balances[n]))
      stop(audit->counts.suspects[n], "got a derivative that belongs to another message", BOTH_ENDS);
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
  int is_summed = false;
  if (audit->has_started) MPI_Test(&audit->summing, &is_summed, MPI_STATUS_IGNORE);
  if (!is_summed) return false;
  if (audit->needs_second_round) {
    audit->needs_second_round = false;
    MPI_Iallreduce(&audit->sum, &audit->local_sum, TOTALS, MPI_UINT64_T, MPI_BOR, comm, &audit->summing);
    return false;
  }
  check_collectives(audit);
  check_leftovers(audit, comm);
  check_serials(audit);
  return true;
}
