// Shadows that the tape lends again and again. analysis/temporaries.py says why that is sound.
//
// A block is zero when it is first lent. The forward sweep never writes to it, and the reverse
// sweep zeroes it for its next user.

#include <string.h>

#include "tape.h"

// What comes before a block. It fills a cache line, so that the block starts on one.
typedef struct Spare {
  alignas(64) struct Spare *next;
  unsigned long capacity;
} Spare;

// A step has few temporaries. A longer search would be through blocks of sizes that have gone out
// of use.
enum { LONGEST_SEARCH = 32 };

// Rounds up by at most an eighth, so that sizes which creep upwards still find blocks that fit.
INLINE unsigned long capacity_for(unsigned long size) {
  unsigned long unit = 1ul << (60 - __builtin_clzl(size | 512));
  return size >> 62 ? 1ul << 62 : (size + unit - 1) & -unit;
}

void *xad_tape_lend_zeros(Tape *tape, unsigned long size) {
  unsigned long capacity = capacity_for(size);
  Spare **link = &tape->recycled;
  for (int tries = 0; *link && tries < LONGEST_SEARCH; tries++, link = &(*link)->next) {
    Spare *spare = *link;
    if (spare->capacity >= capacity) {
      *link = spare->next;
      return spare + 1;
    }
  }
  Spare *fresh = xad_tape_borrow(tape, sizeof *fresh + capacity);
  fresh->capacity = capacity;
  return memset(fresh + 1, 0, capacity);
}

void xad_tape_recycle(Tape *tape, Spare *block) {
  if (!block) return;
  block[-1].next = tape->recycled;
  tape->recycled = block - 1;
}
