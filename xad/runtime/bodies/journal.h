// The journal: what memory held before it was overwritten.
//
// A snapshot is a mark in the journal. Before a write, the bytes that it will change are noted under
// the latest mark, once. So a snapshot holds just the state that the loop changes, wherever that is,
// and rewinding to a mark is copying its notes back, newest first.
#pragma once

#include <string.h>

#include "tape.h"

#define OUT_OF_LINE __attribute__((noinline, minsize))

// An entry of a hash table, whose key is an address.
typedef struct Entry {
  struct Entry *older, *in_bucket;
  void *address;
  long size;
} Entry;

typedef struct {
  Entry *newest, **buckets;
  long count, capacity;
} Table;

// What the first run of a step learnt, and a later run must be told: which block an allocation gave,
// or what a message held. All the receipts are in one list, in the order of the first run.
typedef struct Receipt {
  struct Receipt *next;
  char contents[];
} Receipt;

typedef struct Mark {
  long position;  // The step that comes next.
  long depth;     // The number of the loop's marks up to this one.
  struct Mark *previous;
  Position start;  // Where the journal's memory ended before it, or zeros if it is never freed.
  Table notes;     // Each entry is followed by its bytes.
  Receipt **cursor;
  char state[];  // The values that the loop carried.
} Mark;

static_assert(offsetof(Mark, state) == 96);

typedef struct Journal {
  Tape *memory;  // Holds the marks and their notes, as a stack.
  Mark *latest;
  Entry *watched;  // The blocks that are noted whole, at the start of each untaped strip.
  // From the start of the reverse sweep, all that was noted, as the forward sweep left it.
  struct Journal *sealed;
  Mark *last;  // The forward sweep's latest, if the tape may be reversed again.
  Receipt *receipts, **cursor;
  // The rest is pool.h's.
  Table blocks;
  struct Block *idle;
} Journal;

INLINE void *reserve(Tape *tape, long size) { return xad_tape_reserve(tape, (size + 15) & -16); }

INLINE void *reserve_zeros(Tape *tape, long size) { return memset(reserve(tape, size), 0, size); }

INLINE Entry **bucket(Table *table, void *address) {
  const unsigned long golden = 0x9e3779b97f4a7c15;
  return &table->buckets[(unsigned long)address * golden >> 32 & (table->capacity - 1)];
}

// Returns an entry for this address that has at least this size, or null.
INLINE Entry *find(Table *table, void *address, long size) {
  Entry *entry = table->count ? *bucket(table, address) : nullptr;
  while (entry && (entry->address != address || entry->size < size)) entry = entry->in_bucket;
  return entry;
}

OUT_OF_LINE static void insert(Table *table, Entry *entry, Tape *memory) {
  Entry *filed = entry->older = table->newest;
  table->newest = entry;
  if (++table->count > table->capacity) {
    table->capacity = table->capacity ? 4 * table->capacity : 16;
    table->buckets = reserve_zeros(memory, table->capacity * sizeof *table->buckets);
    filed = nullptr;
  }
  for (; entry != filed; entry = entry->older) {
    Entry **first = bucket(table, entry->address);
    entry->in_bucket = *first;
    *first = entry;
  }
}

OUT_OF_LINE static Journal *new_journal(void) {
  Tape *memory = xad_tape_obtain();
  Journal *journal = reserve_zeros(memory, sizeof *journal);
  journal->memory = memory;
  journal->cursor = &journal->receipts;
  return journal;
}

static void close_journal(Deferred *entry) { xad_tape_return(entry->argument); }

// Returns a tape's journal, which is made when it is first needed and is freed with the tape.
OUT_OF_LINE static Journal *journal_of(Tape *tape) {
  if (!tape->journal) {
    tape->journal = new_journal();
    Deferred *entry = reserve(tape, sizeof *entry);
    *entry = (Deferred){tape->deferred, close_journal, tape->journal->memory};
    tape->deferred = entry;
  }
  return tape->journal;
}

OUT_OF_LINE static Mark *add_mark(Journal *journal, long state_size) {
  Position start = journal->memory->arena.at;
  Mark *mark = reserve(journal->memory, sizeof *mark + state_size);
  *mark = (Mark){.previous = journal->latest, .start = start, .cursor = journal->cursor};
  return journal->latest = mark;
}

OUT_OF_LINE static void add_note(Journal *journal, void *address, long size) {
  if (!journal || !journal->latest || size <= 0) return;
  if (find(&journal->latest->notes, address, size)) return;
  Entry *note = reserve(journal->memory, sizeof *note + size);
  note->address = address;
  note->size = size;
  memcpy(note + 1, address, size);
  insert(&journal->latest->notes, note, journal->memory);
}

OUT_OF_LINE static Mark *rewind_journal(Journal *journal) {
  Mark *mark = journal->latest;
  for (Entry *note = mark->notes.newest; note; note = note->older)
    // What was noted only in case it changed may be read-only, or shared with other threads.
    if (memcmp(note->address, note + 1, note->size)) memcpy(note->address, note + 1, note->size);
  journal->cursor = mark->cursor;
  return mark;
}

// Returns a new mark, with room for so many bytes of state.
Mark *xad_journal_mark(Tape *tape, long state_size) {
  return add_mark(journal_of(tape), state_size);
}

// Notes some bytes that are about to change.
void xad_journal_touch(Tape *tape, void *address, long size) {
  add_note(tape->journal, address, size);
}

void xad_journal_watch(Tape *tape, void *address, long size) {
  Journal *journal = journal_of(tape);
  Entry *entry = reserve(tape, sizeof *entry);
  *entry = (Entry){.older = journal->watched, .address = address, .size = address ? size : 0};
  journal->watched = entry;
}

// Returns the contents of the next receipt, which the first run must fill with so many bytes.
__attribute__((noinline)) void *xad_journal_receipt(Tape *tape, long size) {
  Journal *journal = tape->journal;
  if (!journal->sealed) (*journal->cursor = reserve(tape, sizeof(Receipt) + size))->next = nullptr;
  Receipt *receipt = *journal->cursor;
  journal->cursor = &receipt->next;
  return receipt->contents;
}

// Makes some bytes in each later run what they are in the first.
OUT_OF_LINE void xad_journal_repeat(Tape *tape, void *address, long size) {
  if (!size) return;
  void *logged = xad_journal_receipt(tape, size);
  if (tape->journal->sealed) memcpy(address, logged, size);
  else memcpy(logged, address, size);
}

// Puts memory back as it was at the latest mark, and returns that.
Mark *xad_journal_rewind(Tape *tape) { return rewind_journal(tape->journal); }

// Rewinds to the latest mark, and removes it.
void xad_journal_drop(Tape *tape) {
  Journal *journal = tape->journal;
  Mark *mark = rewind_journal(journal);
  journal->latest = mark->previous;
  if (mark->start.chunk) journal->memory->arena.at = mark->start;
}

// Starts the reverse sweep, by noting once more all that rewinding will change.
OUT_OF_LINE static void seal(Journal *journal) {
  Journal *sealed = journal->sealed = new_journal();
  add_mark(sealed, 0);
  for (Mark *mark = journal->latest; mark; mark = mark->previous)
    for (Entry *note = mark->notes.newest; note; note = note->older)
      add_note(sealed, note->address, note->size);
}

void xad_journal_seal(Tape *tape) {
  if (tape->journal) seal(tape->journal);
}

// Does the same for a tape that may be reversed many times, and so must keep its marks.
void xad_journal_seal_and_keep(Tape *tape) {
  Journal *journal = tape->journal;
  if (!journal) return;
  if (!journal->sealed) journal->last = journal->latest;
  journal->latest = journal->last;
  for (Mark *mark = journal->last; mark; mark = mark->previous) mark->start = (Position){};
  seal(journal);
}

// Ends the reverse sweep, and leaves memory as the forward sweep did.
void xad_journal_unseal(Tape *tape) {
  if (!tape->journal) return;
  rewind_journal(tape->journal->sealed);
  xad_tape_return(tape->journal->sealed->memory);
}

// Returns whether the forward sweep has ended, so that any step which runs now has run before.
bool xad_journal_is_sealed(Tape *tape) { return tape->journal && tape->journal->sealed; }

// Returns how many of `steps` to take before the next snapshot, by the binomial schedule.
//
// With s snapshots, C(s + r, s) steps can be reversed if none runs more than r times. Griewank and
// Walther (2000) give the range of strides that need fewest steps in all.
long xad_journal_stride(long steps, long snapshots) {
  long s = snapshots < steps ? snapshots : steps;
  long reach = 1, before = 0, earlier = 0;  // C(s + r, s) for this r and the two below it.
  long r = 0;
  do {
    r++;
    earlier = before;
    before = reach;
    reach = reach * (s + r) / r;
  } while (reach < steps);
  long stride = steps - (reach - before);
  if (stride < earlier) stride = earlier;
  return stride > 1 ? stride : 1;
}
