// The table in which a request's inspector notes the blocks of the caller's memory that it will
// touch, and the two questions that are asked of it. See xad/engine/overlaps/inspector.py.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE = 4096, INLINE_BLOCKS = 24, MOST_RUNS = 8, LONGEST_SHORT_ROW = 256 };
// What a block of unknown length counts for: the least distance between two blocks from malloc.
enum { LEAST_BYTES = 32 };
// The low bits of `flags`, as in xad/engine/overlaps/dispatch.py. The others are the alias class,
// or 0 if the block may be in several.
enum { PARTIAL = 1, WRITTEN = 2, NEEDS_SHADOW = 4, MEASURED = 8, CLASS_SHIFT = 6 };
// A `BY_START` block meets a rival that has the same pointer, whichever bytes the two touch. A
// `START` block is the one byte that stands for such a pointer, and meets nothing else.
enum { BY_START = 16, START = 32 };

// `names` has a bit for each object that the block may be, and `rivals` has the bits of those whose
// overlap with it would change the derivative.
typedef struct {
  uintptr_t base, distance, origin, low, high, names, rivals, flags;
} Block;

// Short rows that follow each other in memory as their pointers do in their table, as those of
// `x[i] = data + 3 * i` do. One block stands for them all, since a block for each would cost more
// than the derivative. The row whose pointer is at `slot` starts at `start + step * (slot / 8)`.
// Each is touched only between `low` and `high` from there, which is no more than a step, so the
// rows of a run do not overlap.
typedef struct {
  uintptr_t start, step;
  intptr_t low, high;
  size_t position;  // Of its block.
} Run;

typedef struct {
  Block *blocks;
  size_t count, capacity, run_count;
  Run runs[MOST_RUNS];
  uint32_t *index;  // Once the blocks are on the heap: a hash table of their positions, from 1.
  bool has_failed;
  Block first[INLINE_BLOCKS];
} Footprints;

static_assert(sizeof(Footprints) <= 2048, "xad/engine/overlaps/inspector.py allocates this much");

void xad_footprints_open(Footprints *table) {
  table->blocks = table->first;
  table->count = table->run_count = 0;
  table->capacity = INLINE_BLOCKS;
  table->index = NULL;
  table->has_failed = false;
}

void xad_footprints_close(Footprints *table) {
  if (table->index) free(table->blocks);
}

static bool is_same(const Block *a, const Block *b) {
  return a->origin == b->origin && a->base == b->base && a->names == b->names &&
         a->flags == b->flags;
}

// Returns the entry of the index that has this block, or else the free one where it belongs.
static uint32_t *entry(const Footprints *table, const Block *block) {
  size_t mask = 2 * table->capacity - 1;
  size_t at = block->origin * 0x9E3779B97F4A7C15u >> 32 & mask;
  while (table->index[at] && !is_same(&table->blocks[table->index[at] - 1], block))
    at = (at + 1) & mask;
  return &table->index[at];
}

[[gnu::noinline]] static bool grow(Footprints *table) {
  size_t capacity = table->index ? 4 * table->capacity : 256;
  Block *blocks = malloc(capacity * (sizeof(Block) + 2 * sizeof(uint32_t)));
  if (!blocks) return false;
  memcpy(blocks, table->blocks, table->count * sizeof(Block));
  xad_footprints_close(table);
  table->blocks = blocks;
  table->capacity = capacity;
  table->index = memset(blocks + capacity, 0, 2 * capacity * sizeof(uint32_t));
  for (size_t n = 0; n < table->count; n++) *entry(table, &blocks[n]) = n + 1;
  return true;
}

static Block *find(const Footprints *table, const Block *block) {
  if (table->index) {
    uint32_t position = *entry(table, block);
    return position ? &table->blocks[position - 1] : NULL;
  }
  for (Block *each = table->blocks + table->count; each-- > table->blocks;)
    if (is_same(each, block)) return each;
  return NULL;
}

static bool are_alike(const Block *a, const Block *b) {
  return a->names == b->names && a->flags == b->flags && a->distance == b->distance &&
         a->rivals == b->rivals;
}

// Makes a row a part of a run, and returns whether it could.
static bool extend(Run *run, Block *whole, const Block *row) {
  if (row->origin % 8 || row->base != run->start + run->step * (row->origin / 8)) return false;
  intptr_t low = row->low - row->base, high = row->high - row->base;
  if (run->low < low) low = run->low;
  if (run->high > high) high = run->high;
  if (high - low > (intptr_t)run->step || !are_alike(whole, row)) return false;
  run->low = low, run->high = high;
  if (row->base < whole->base) whole->base = row->base;
  if (row->low < whole->low) whole->low = row->low;
  if (row->high > whole->high) whole->high = row->high;
  return true;
}

// Tries to start a run with a new row and one of the latest blocks.
static bool start_run(Footprints *table, const Block *row) {
  if (table->run_count == MOST_RUNS || row->flags & (PARTIAL | BY_START | START)) return false;
  for (size_t back = 1; back <= MOST_RUNS && back <= table->count; back++) {
    Block *other = &table->blocks[table->count - back];
    intptr_t slots = (intptr_t)(row->origin - other->origin) / 8;
    if (!are_alike(other, row) || !slots || other->origin % 8 || other->origin < PAGE) continue;
    uintptr_t step = (intptr_t)(row->base - other->base) / slots;
    // A gap must be too small for another block from malloc.
    if (step > LONGEST_SHORT_ROW || step >= other->high - other->low + LEAST_BYTES) continue;
    Run *run = &table->runs[table->run_count];
    *run = (Run){other->base - step * (other->origin / 8), step, other->low - other->base,
                 other->high - other->base, table->count - back};
    if (extend(run, other, row)) {
      other->origin = (uintptr_t)run + 1;  // No other block is the same pointer as this one.
      table->run_count++;
      return true;
    }
  }
  return false;
}

[[gnu::noinline]]
void xad_footprints_note(Footprints *table, uintptr_t base, uintptr_t distance, uintptr_t origin,
                         uintptr_t low, uintptr_t high, uintptr_t names, uintptr_t rivals,
                         uintptr_t flags) {
  if (flags & PARTIAL) high += LEAST_BYTES;
  if (flags & BY_START && low < high && (base < low || high <= base))
    xad_footprints_note(table, base, distance, origin, base, base + 1, names, rivals, START);
  if (!origin || low >= high || high <= PAGE) return;
  Block block = {base, distance, origin, low, high, names, rivals, flags};
  for (Run *run = table->runs; run < table->runs + table->run_count; run++)
    if (extend(run, &table->blocks[run->position], &block)) return;
  Block *known = find(table, &block);
  if (known) {
    if (low < known->low) known->low = low;
    if (high > known->high) known->high = high;
  } else if ((rivals || flags & MEASURED) && start_run(table, &block)) {
    return;  // A run takes in its gaps, which is harmless only to a test for overlaps.
  } else if (table->count < table->capacity || grow(table)) {
    table->blocks[table->count++] = block;
    if (table->index) *entry(table, &block) = table->count;
  } else {
    table->has_failed = true;
  }
}

size_t xad_footprints_count(const Footprints *table) { return table->count; }

const Block *xad_footprints_block(const Footprints *table, size_t position) {
  return &table->blocks[position];
}

static int by_address(const void *left, const void *right) {
  const Block *a = left, *b = right;
  if (a->low != b->low) return a->low < b->low ? -1 : 1;
  return (a->names > b->names) - (a->names < b->names);
}

// Returns whether `clash` holds for two blocks that overlap.
static bool any_overlap(Footprints *table, bool clash(const Block *, const Block *)) {
  Block *blocks = table->blocks, *end = blocks + table->count;
  for (Block *a = blocks + 1; a < end; a++)
    if (by_address(a - 1, a) > 0) {
      qsort(blocks, table->count, sizeof(Block), by_address);
      break;
    }
  for (Block *a = blocks; a < end; a++) {
    // Many objects may point at one. Two of those pointers stand for them all.
    Block *twin = a - 2;
    if (a - blocks >= 2 && twin->low == a->low && twin->high >= a->high &&
        twin->names == a->names && twin->flags == a->flags && twin->distance == a->distance)
      continue;
    for (Block *b = a + 1; b < end && b->low < a->high; b++)
      if (clash(a, b)) return true;
  }
  return false;
}

static bool are_two_names(const Block *a, const Block *b) {
  uintptr_t first = a->flags >> CLASS_SHIFT, second = b->flags >> CLASS_SHIFT;
  bool is_one = a->origin == b->origin && (first == second || !first || !second);
  return !is_one && a->flags & b->flags & MEASURED && (a->flags | b->flags) & WRITTEN;
}

// Returns whether no measured block that is written overlaps another, and likewise for their
// shadows. It leaves the table changed.
[[gnu::noinline]] bool xad_footprints_are_separate(Footprints *table) {
  if (table->has_failed || any_overlap(table, are_two_names)) return false;
  size_t shadows = 0;
  for (Block *each = table->blocks; each < table->blocks + table->count; each++) {
    if (!each->distance && each->flags & NEEDS_SHADOW) return false;
    each->low += each->distance;
    each->high += each->distance;
    if (each->distance) table->blocks[shadows++] = *each;
  }
  table->count = shadows;
  return !any_overlap(table, are_two_names);
}

// A block of unknown length may well reach what another uses, if that one's pointer is before it.
static bool may_reach(const Block *partial, const Block *other) {
  return partial->flags & PARTIAL && other->base <= partial->base && partial->base < other->high;
}

// Two blocks may overlap freely if their shadows overlap in the same way.
static bool disagree(const Block *a, const Block *b) {
  if ((a->flags | b->flags) & START && a->base != b->base) return false;
  // A routine that many arrays share notes one pointer under all their names, its own among them.
  if (a->origin == b->origin && a->distance == b->distance && a->names & b->names) return false;
  return a->rivals & b->names && !(a->distance && a->distance == b->distance);
}

// Returns whether two rivals overlap, with shadows that do not.
[[gnu::noinline]] bool xad_footprints_conflict(Footprints *table) {
  Block *end = table->blocks + table->count;
  for (Block *a = table->blocks; a < end; a++)
    for (Block *b = table->blocks; a->flags & PARTIAL && b < end; b++)
      if (a != b && disagree(a, b) && may_reach(a, b)) return true;
  return table->has_failed || any_overlap(table, disagree);
}
