// What the run-time code for threads has in common.

#include <limits.h>
#include <linux/futex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tape.h"

#define ACQUIRE(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define RELEASE(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)

typedef struct Thread Thread;
// One sweep of a thread's function. `control` comes from its runner, and `arguments` are packed.
typedef void Thunk(Tape *tape, void *control, void *arguments);

enum { COUNTERS = 64 };

// What all the threads of one request share.
typedef struct Common {
  struct { long tickets, undone, sleepers, padding[5]; } counters[COUNTERS];
  Thread *running;
  char lock;
} Common;

INLINE void stop_if(bool condition, const char *message) {
  if (condition) {
    dprintf(2, "error: %s\n", message);
    _Exit(1);
  }
}

// There may be more threads than cores, so a long wait sleeps. To yield would cost a time slice.
enum { SPINS = 20000 };

INLINE void back_off(int *tries) {
  if (++*tries > SPINS) usleep(20);
}

INLINE bool try_lock(char *lock) { return !__atomic_exchange_n(lock, 1, __ATOMIC_SEQ_CST); }

INLINE void take_lock(char *lock) {
  for (int tries = 0; !try_lock(lock);)
    while (__atomic_load_n(lock, __ATOMIC_RELAXED)) back_off(&tries);
}

INLINE Common *common_of(Tape *tape) {
  if (!tape->common) tape->common = memset(xad_tape_borrow(tape, sizeof(Common)), 0, sizeof(Common));
  return tape->common;
}

INLINE void adopt(Tape *child, Tape *parent) { child->common = common_of(parent), child->journal = parent->journal; }

// Returns the child at `link`, making one if there is none. Members of a team may race to do so.
INLINE Tape *child_at(Tape **link, bool is_for_thread) {
  while (!ACQUIRE(link)) {
    Tape *made = xad_tape_child(), *found = 0;
    made->is_for_thread = is_for_thread;
    for (Tape **end = link; !__atomic_compare_exchange_n(end, &found, made, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE); found = 0)
      end = &found->sibling;
  }
  return ACQUIRE(link);
}

// Returns the tape of the member of a team that has this number.
INLINE Tape *member_of(Tape *forker, int number) {
  for (Tape **link = &forker->child;;) {
    Tape *tape = child_at(link, false);
    if (!tape->is_for_thread && !number--) return tape;
    link = &tape->sibling;
  }
}

// Takes the next ticket for `key`, and tapes it. Keys that share a counter are ordered needlessly,
// which is harmless.
INLINE void event(Tape *tape, unsigned long key) {
  long counter = (key * 0x9e3779b97f4a7c15 >> 32) % COUNTERS;
  long ticket = __atomic_fetch_add(&common_of(tape)->counters[counter].tickets, 1, __ATOMIC_RELAXED);
  xad_tape_push(tape, ticket * COUNTERS + counter);
}

// Waits until every later ticket of the same counter has been handed back, and hands this one back.
// The last to do so winds the counter up again, since a tape can be reversed twice.
INLINE void undo_event(Tape *tape) {
  long word = xad_tape_pop(tape), ticket = word / COUNTERS;
  auto counter = &tape->common->counters[word % COUNTERS];
  for (long tries = 0, now; (now = ACQUIRE(&counter->tickets)) != ticket + 1;)
    if (++tries > SPINS) {
      __atomic_fetch_add(&counter->sleepers, 1, __ATOMIC_SEQ_CST);
      syscall(SYS_futex, &counter->tickets, FUTEX_WAIT_PRIVATE, (int)now, 0);
      __atomic_fetch_sub(&counter->sleepers, 1, __ATOMIC_SEQ_CST);
    }
  long undone = counter->undone + 1;
  counter->undone = ticket ? undone : 0;
  __atomic_store_n(&counter->tickets, ticket ? ticket : undone, __ATOMIC_SEQ_CST);
  if (__atomic_load_n(&counter->sleepers, __ATOMIC_SEQ_CST))
    syscall(SYS_futex, &counter->tickets, FUTEX_WAKE_PRIVATE, INT_MAX);
}
