// Cuts a time loop into strips, and decides which are taped. engine/budget.py has the whole scheme.
#pragma once

#include "budget.h"
#include "journal.h"

typedef struct {
  long position;     // The first step of the coming strip.
  long count;        // The most steps in it.
  void *closure;     // The argument of `tape_strips`.
  bool is_over;      // The budget is spent, and the remaining strips run untaped.
  long end;          // The number of steps, or LONG_MAX if that is not known yet.
  long strips;       // The number of strips so far.
  long untaped;      // How many of them are untaped, and have a mark each.
  long filled;       // The bytes on the tape, or later in the journal, when this strip began.
  long per_step;     // The bytes that a step tapes.
  long shortest;     // The fewest steps that are worth a snapshot.
  long cap;          // A budget of the loop's own, which is LONG_MAX if it has none.
  void (*tape_strips)(void *);
  Tape *tape;
  Tape *parked;      // Has the tape's contents, while the tape serves for one strip at a time.
  long steps, marks;  // `position` and `untaped` as the forward sweep left them.
  long state_size;
  char state[];      // The values that the loop carries into the coming strip.
} Strips;

static_assert(offsetof(Strips, is_over) == 24 && offsetof(Strips, state) == 136);

enum { GROWTH = 8 };

// Starts a loop of `end` steps, whose first strip has at most `count`.
Strips *xad_strips_begin(Tape *tape, long end, long count, long cap, long state_size,
                         void (*run)(void *)) {
  Strips *s = reserve(tape, sizeof *s + state_size);
  *s = (Strips){.end = most(end, 0), .tape_strips = run, .tape = tape, .state_size = state_size};
  s->cap = cap;
  s->shortest = budget_for(0) ? count : 1;
  s->count = run ? least(s->shortest, s->end) : s->end;
  if (s->count < s->end) s->filled = bytes_on(tape);
  return s;
}

// Takes the snapshot for an untaped strip, and chooses its length.
//
// With n steps, snapshots of s bytes and a tape of t for each step, strips of sqrt(n * s / t) steps
// need the least memory. The first strip is short, and serves to measure a snapshot.
OUT_OF_LINE static void start_untaped(Strips *s) {
  long filled = bytes_on(journal_of(s->tape)->memory);
  double snapshot = s->untaped++ ? filled - s->filled : 0;
  long period = __builtin_sqrt((s->end == LONG_MAX ? s->position : s->end) * snapshot / s->per_step);
  s->count = least(most(period, s->shortest), s->end - s->position);
  s->filled = filled;
  Mark *mark = xad_journal_mark(s->tape, s->state_size);
  mark->position = s->position;
  memcpy(mark->state, s->state, s->state_size);
  for (Entry *block = s->tape->journal->watched; block; block = block->older)
    xad_journal_touch(s->tape, block->address, block->size);
}

// Chooses the next strip, after one of `steps` steps was taped. Returns whether it is taped too.
OUT_OF_LINE static bool plan_next(Strips *s, long steps) {
  long filled = bytes_on(s->tape), budget = least(budget_for(filled), s->cap);
  long left = s->end - s->position;
  s->per_step = (filled - s->filled) / steps + 1;
  s->filled = filled;
  s->count = least(most(least(GROWTH * steps, budget / GROWTH / s->per_step), 1), left);
  // Once it is clear that the loop will not fit, taping more of it would only waste memory. The
  // first strip is no guide, as it makes the shadows that the others recycle.
  bool is_clear = s->end != LONG_MAX && s->strips > 1 && filled > budget / 64;
  s->is_over = (is_clear ? left : s->count) > (budget - filled) / s->per_step;
  if (s->is_over) start_untaped(s);
  return !s->is_over;
}

// Ends a strip of so many steps. Returns whether the loop has more.
INLINE bool end_strip(Strips *s, long steps, bool goes_on) {
  s->strips++;
  s->position += steps;
  return goes_on && s->position < s->end;
}

// These end a strip, and return whether one of the same kind follows.

bool xad_strips_taped(Strips *s, long steps, bool goes_on) {
  return !s->parked && end_strip(s, steps, goes_on) && plan_next(s, steps);
}

bool xad_strips_untaped(Strips *s, long steps, bool goes_on) {
  bool has_more = end_strip(s, steps, goes_on);
  if (has_more) start_untaped(s);
  else s->steps = s->position, s->marks = s->untaped;
  return has_more;
}

INLINE void swap_contents(Tape *one, Tape *other) {
  Tape held = *one;
  *one = *other;
  *other = held;
}

// Readies the tape for the reverse of the latest strip that has not been reversed.
OUT_OF_LINE static void go_back(Strips *s) {
  Tape *tape = s->tape;
  if (s->parked) {
    xad_journal_drop(tape);
    s->untaped--;
  } else {
    swap_contents(tape, s->parked = xad_tape_obtain());
  }
  xad_tape_reset(tape);  // This also mends the pointers that a tape has into itself.
  if (!s->untaped) {
    swap_contents(tape, s->parked);
    xad_tape_return(s->parked);
    s->parked = nullptr;
    return;
  }
  tape->journal = s->parked->journal;
  Mark *mark = xad_journal_rewind(tape);
  s->count = s->position - mark->position;
  s->position = mark->position;
  memcpy(s->state, mark->state, s->state_size);
  s->tape_strips(s->closure);
  xad_tape_start_reverse(tape);
}

// Comes after the reverse of each strip.
void xad_strips_go_back(Strips *s) {
  if (s->untaped) go_back(s);
}

// Comes before the reverse of the loop, which need not be its first. Returns the number of strips.
long xad_strips_turn(Strips *s) {
  s->position = s->steps, s->untaped = s->marks;
  xad_strips_go_back(s);
  return s->strips;
}
