// The table in which a request's inspector notes the blocks of the caller's memory that it will
// touch, and the questions that are asked of it. See xad/engine/overlaps/inspector.py.
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { PAGE = 4096, INLINE_BLOCKS = 20 };
// What a block of unknown length counts for: the least distance between two blocks from malloc.
enum { LEAST_BYTES = 32 };
// The low bits of `flags`, as in xad/engine/overlaps/dispatch.py. The others are the alias class,
// or 0 if the block may be in several.
enum { PARTIAL = 1, WRITTEN = 2, NEEDS_SHADOW = 4, MEASURED = 8, CLASS_SHIFT = 7 };
// A `BY_START` block meets a rival that has the same pointer, whichever bytes the two touch. A
// `START` block is the one byte that stands for such a pointer, and meets nothing else.
enum { BY_START = 16, START = 32 };
// A `ROWS` block stands for many rows, each of which has a pointer of its own.
enum { ROWS = 64 };
// Reading a row's pointer costs about this many times less than noting the row.
enum { MOST_SLOTS_PER_VISIT = 16 };

// The rows of a table of pointers that are `stride` bytes apart. Each row is touched only between
// `low` and `high` from its pointer. `visits` counts the loads of those pointers.
typedef struct {
  uintptr_t stride, visits;
  intptr_t low, high;
} Rows;

// `names` has a bit for each object that the block may be, and `rivals` has the bits of those whose
// overlap with it would change the derivative. If it has `rows`, it is the table's slots that lie
// between `low` and `high`.
typedef struct {
  uintptr_t base, distance, origin, low, high, names, rivals, flags;
  Rows rows;
} Block;

typedef struct {
  Block *blocks;
  size_t count, capacity;
  uint32_t *index;  // Once the blocks are on the heap: a hash table of their positions, from 1.
  bool has_failed;
  Block first[INLINE_BLOCKS];
} Footprints;

static_assert(sizeof(Footprints) <= 2048, "xad/engine/overlaps/inspector.py allocates this much");

void xad_footprints_open(Footprints *table) {
  table->blocks = table->first;
  table->count = 0;
  table->capacity = INLINE_BLOCKS;
  table->index = NULL;
  table->has_failed = false;
}

void xad_footprints_close(Footprints *table) {
  if (table->index) free(table->blocks);
}

static bool is_same(const Block *a, const Block *b) {
  return a->origin == b->origin && a->base == b->base && a->names == b->names &&
         a->flags == b->flags && a->rows.stride == b->rows.stride;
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

// Adds a block that is not in the table, and returns where it now is, or null.
static Block *append(Footprints *table, const Block *block) {
  if (table->count == table->capacity && !grow(table)) {
    table->has_failed = true;
    return NULL;
  }
  table->blocks[table->count++] = *block;
  if (table->index) *entry(table, block) = table->count;
  return &table->blocks[table->count - 1];
}

static inline void widen(Block *known, const Block *block) {
  if (block->low < known->low) known->low = block->low;
  if (block->high > known->high) known->high = block->high;
  if (block->rows.low < known->rows.low) known->rows.low = block->rows.low;
  if (block->rows.high > known->rows.high) known->rows.high = block->rows.high;
  known->rows.visits += block->rows.visits;
}

// Adds a block, or widens the one that is the same pointer. Returns its position from 1, or 0.
[[gnu::noinline]] static size_t note(Footprints *table, const Block *block) {
  Block *known = find(table, block);
  if (known) widen(known, block);
  else known = append(table, block);
  return known ? known - table->blocks + 1 : 0;
}

[[gnu::noinline]]
void xad_footprints_note(Footprints *table, uintptr_t base, uintptr_t distance, uintptr_t origin,
                         uintptr_t low, uintptr_t high, uintptr_t names, uintptr_t rivals,
                         uintptr_t flags) {
  if (flags & PARTIAL) high += LEAST_BYTES;
  if (flags & BY_START && low < high && (base < low || high <= base))
    xad_footprints_note(table, base, distance, origin, base, base + 1, names, rivals, START);
  if (!origin || low >= high || high <= PAGE) return;
  note(table, &(Block){base, distance, origin, low, high, names, rivals, flags});
}

// Notes the rows whose pointers are in the slots from `first` to `last`. `distance` and `origin` are
// those of the table of pointers. Only `xad_footprints_are_clear` can be asked after this.
// `latest` is what the last call from the same place returned, or 0. It saves looking the block up.
[[gnu::always_inline]]
size_t xad_footprints_note_rows(Footprints *table, size_t latest, uintptr_t distance,
                                uintptr_t origin, uintptr_t first, uintptr_t last, uintptr_t visits,
                                intptr_t low, intptr_t high, uintptr_t stride, uintptr_t names,
                                uintptr_t rivals, uintptr_t flags) {
  if (!visits || low >= high) return latest;
  if (flags & BY_START) low = low > 0 ? 0 : low, high = high < 1 ? 1 : high;
  // In an array of structs, each member that is a pointer has rows of its own.
  uintptr_t member = first % stride;
  Block block = {member, distance, origin, first, last + 1, names, rivals, flags};
  block.rows = (Rows){stride, visits, low, high};
  Block *known = latest ? &table->blocks[latest - 1] : NULL;
  if (!known || known->origin != origin || known->base != member) {
    Block copy = block;  // This lets the other stay in registers.
    return note(table, &copy);
  }
  widen(known, &block);
  return latest;
}

// The pages that a load is known to be able to read.
typedef struct {
  uintptr_t start, size;
} Window;

enum { POPULATE_READ = 22, WIDEST_GAP = 1 << 20 };

// Fails for memory that cannot be read, and on a kernel before Linux 5.14 for any.
static bool is_readable(uintptr_t start, uintptr_t end) {
  int old_errno = errno;
  bool is_there = start >= end || madvise((void *)start, end - start, POPULATE_READ) == 0;
  errno = old_errno;
  return is_there;
}

[[gnu::noinline]] static bool move_window(Window *window, uintptr_t address) {
  uintptr_t start = address & -PAGE, end = (address + sizeof address + PAGE - 1) & -PAGE;
  if (end <= start || !is_readable(start, end)) return false;
  // An array that is indexed at random soon has one window for all of it.
  uintptr_t old_start = window->start, old_end = old_start + window->size;
  if (window->size && start < old_end + WIDEST_GAP && old_start < end + WIDEST_GAP &&
      is_readable(old_end, start) && is_readable(end, old_start)) {
    if (old_start < start) start = old_start;
    if (old_end > end) end = old_end;
  }
  *window = (Window){start, end - start};
  return true;
}

// Returns whether a word can be read, for a load that the program itself may not make.
[[gnu::always_inline]] bool xad_footprints_can_read(Window *window, uintptr_t address) {
  uintptr_t offset = address - window->start;
  return (offset < window->size && offset + sizeof address <= window->size) ||
         move_window(window, address);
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
  if ((a->flags | b->flags) & START && a->base != b->base && !((a->flags | b->flags) & ROWS))
    return false;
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

// Adds to `runs` the rows of a table of pointers. Rows that ascend with gaps of at most `gap` bytes
// become one block, which shows that they do not overlap each other.
static void add_runs(Footprints *runs, const Block *slots, uintptr_t gap) {
  const Rows rows = slots->rows;
  Block *run = runs->count ? &runs->blocks[runs->count - 1] : NULL;
  if (run && (run->flags != (slots->flags | ROWS) || run->names != slots->names)) run = NULL;
  for (uintptr_t slot = slots->low; slot < slots->high && !runs->has_failed; slot += rows.stride) {
    uintptr_t base, shadow;
    memcpy(&base, (void *)slot, sizeof base);
    memcpy(&shadow, (void *)(slot + slots->distance), sizeof shadow);
    uintptr_t low = base + rows.low, high = base + rows.high, distance = shadow ? shadow - base : 0;
    if (high <= PAGE) continue;
    if (run && low >= run->high && low - run->high <= gap && distance == run->distance) {
      run->high = high;
      if (base < run->base) run->base = base;
    } else {
      uintptr_t unique_origin = ~runs->count;
      run = append(runs, &(Block){base, distance, unique_origin, low, high, slots->names,
                                  slots->rivals, slots->flags | ROWS});
    }
  }
}

static bool are_clear(const Footprints *table, uintptr_t gap, bool must_be_separate) {
  Footprints runs;
  xad_footprints_open(&runs);
  for (const Block *each = table->blocks; each < table->blocks + table->count; each++) {
    if (!each->rows.stride) append(&runs, each);
    else add_runs(&runs, each, gap);
  }
  bool is_clear = !xad_footprints_conflict(&runs);
  is_clear = is_clear && (!must_be_separate || xad_footprints_are_separate(&runs));
  xad_footprints_close(&runs);
  return is_clear;
}

// Returns whether a table with `Rows` is enough to show that there is no conflict, and if need be that
// all is separate. It overstates what is touched, so false is no answer.
[[gnu::noinline]] bool xad_footprints_are_clear(const Footprints *table, bool must_be_separate) {
  for (const Block *each = table->blocks; each < table->blocks + table->count; each++) {
    const Rows *rows = &each->rows;
    if (rows->stride && (each->high - each->low) / rows->stride > MOST_SLOTS_PER_VISIT * rows->visits)
      return false;
  }
  // The gaps between the rows of one array matter only if those of another lie in them.
  return !table->has_failed && (are_clear(table, UINTPTR_MAX, must_be_separate) ||
                                are_clear(table, 0, must_be_separate));
}
