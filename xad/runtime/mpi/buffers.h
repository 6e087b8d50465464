// The two ends of a message, and the moving of derivatives between their shadows and the wire.
//
// The wire has, for each block of a buffer, the floats of each lane in turn.

#pragma once

#include "bytes.h"
#include "datatypes.h"

// What the compiler knows of a buffer. rules/mpi/buffers.py has the same numbers.
enum {
  REVERSE = 1, // The request is in reverse mode.
  SILENT = 2, // The call was declared inactive: no derivative travels, and what arrives has none.
  ACTIVE = 4, // It may hold derivatives that this call did not bring.
  NEEDED = 8, // What arrives in it is used again, so a derivative is lost if it has no shadow.
  TARGET = 16, // It is received into.
  STARTS_WITH_FLOAT = 32, // Wherever it points, there is an active float.
  // These are for checkpointed loops (replay.h).
  LOGGED = 64, // What arrives in it may be logged, so it has a record even if that is not floats.
  JOURNALLED = 128, // The journal must note what it held.
  PROVISIONAL = 256, // It gets its shadow in a later run. Until then it stands for that itself.
  // These are set at run time.
  SHARED = 512, // Other threads may be adding to its shadows.
  CONSTANT = 1024, // Its datatype has no derivative, so its shadows are left alone.
  IN_PLACE = 2048, // It is a part of the other buffer of its collective.
};

enum { ROOM = 12 }; // In pointers.

// The part of a buffer that goes to one rank, or comes from it.
typedef struct {
  ptrdiff_t offset;
  size_t floats;
} Block;

typedef struct {
  void *room[ROOM]; // For the message or the collective that it belongs to.
  Site site;
  void *tape; // The one that it is on, in reverse mode.
  char *primal;
  const int *counts, *displacements; // Both are null but in the v forms.
  const char *layout; // For MPI_BYTE, if it has a derivative.
  int count, block_count, width, lanes;
  uint16_t flags;
  bool owns_type;
  MPI_Datatype type;
  Shape shape;
  Block *blocks, only;
  char *shadows[]; // Null for none.
} Buffer;

static_assert(sizeof(Buffer) <= 240, "rules/mpi/runtime.py lends this much of the tape");

// An adjoint that had nowhere to go is sent back as this NaN, which sums and conversions preserve.
// Only the rank that it reaches knows whether it matters.
static const uint32_t LOST = 0x7fead5ad;
enum { LOST_BYTE = -1 }; // The same for MPI_BYTE, in every byte of the block.

// Makes the record of one end of a message. In reverse mode `memory`, from the tape, holds it.
Buffer *xad_mpi_buffer(void *memory, void *tape, Site site, void *primal, int64_t count,
                       const int *counts, const int *displacements, Handle type, int64_t flags,
                       int64_t width) {
  Buffer *b = flags & REVERSE ? memory : allocated(sizeof *b + width * sizeof *b->shadows);
  for (size_t n = 0; n < sizeof *b; n += CACHE_LINE) __builtin_prefetch((char *)b + LOOKAHEAD + n, 1);
  b->site = site, b->tape = tape, b->primal = primal, b->count = count, b->counts = counts;
  b->displacements = displacements, b->type = (MPI_Datatype)type, b->flags = flags;
  b->layout = NULL, b->width = width, b->blocks = &b->only;
  b->block_count = b->lanes = 0, b->owns_type = false, b->only = (Block){}, b->shape = (Shape){};
  b->shadows[0] = NULL;
  if (width > 1) memset(b->shadows, 0, width * sizeof *b->shadows);
  return b;
}

void xad_mpi_lay_out_bytes(Buffer *b, const char *layout) { b->layout = layout; }

// Gives a buffer its shadow. This runs once for each lane, in order.
void xad_mpi_lane(Buffer *b, void *shadow) {
  bool has_none = b->flags & CONSTANT || (shadow == b->primal && !(b->flags & PROVISIONAL));
  b->shadows[b->lanes++] = has_none ? NULL : shadow;
}

// The functions that keep other threads from adding to a shadow meanwhile.
static void (*_Atomic claim)(void), (*_Atomic unclaim)(void);

void xad_mpi_share(Buffer *b, void (*enter)(void), void (*leave)(void)) {
  b->flags |= SHARED;
  claim = enter, unclaim = leave;
}

[[clang::noinline]] static void free_buffer(Buffer *b) {
  int is_over = false;
  if (b->owns_type) MPI_Finalized(&is_over);
  if (b->owns_type && !is_over) MPI_Type_free(&b->type);
  if (b->blocks != &b->only) free(b->blocks);
  if (!(b->flags & REVERSE)) free(b);
}

// The mode and the width as one number, which both ends must agree on.
static uint64_t kind_of_request(const Buffer *b) { return 2 * b->width + (b->flags & REVERSE); }

static bool is_active(const Buffer *b) {
  for (int lane = 0; b->flags & ACTIVE && !(b->flags & SILENT) && lane < b->width; lane++)
    if (b->shadows[lane]) return true;
  return false;
}

static void drop_shadows(Buffer *b) {
  b->flags |= CONSTANT;
  memset(b->shadows, 0, b->width * sizeof *b->shadows);
}

// The program may free its datatype before the reverse sweep.
static void keep_type(Buffer *b) {
  b->owns_type = !b->shape.is_dense;
  if (b->owns_type) MPI_Type_dup(b->type, &b->type);
}

static bool holds_floats(const Buffer *b) { return b->shape.content >= FLOATS; }

[[clang::noinline]] static bool examine_any_type(Buffer *b) {
  Shape shape = b->shape = shape_of(b->type);
  if (shape.content == INTEGERS) {
    if (b->flags & STARTS_WITH_FLOAT && b->count > 0 && shape.extent && !(b->flags & SILENT))
      stop(b->site, "moves active floats with a datatype of integers, which has no derivative",
           "send active values as MPI_DOUBLE or MPI_FLOAT, or a struct that has some as MPI_BYTE");
    return false;
  }
  if (shape.content == OPAQUE || shape.is_scattered) {
    bool is_absolute = !b->primal && shape.is_scattered && !(b->flags & SILENT);
    if (is_active(b) || is_absolute)
      stop(b->site, "moves active data with a datatype that has no derivative",
           "use MPI_DOUBLE or MPI_FLOAT, or a contiguous, vector, indexed or subarray type of one");
    drop_shadows(b);
    if (shape.is_scattered && b->flags & TARGET) b->flags |= NEEDED;
  }
  if (shape.content == OPAQUE) return false;
  keep_type(b);
  return true;
}

// Returns whether the datatype has floats, and so whether a derivative travels. This must not be
// called for a buffer that the call ignores on this rank, whose datatype may be anything.
static bool examine(Buffer *b) {
  if (b->type == MPI_DOUBLE) b->shape = (Shape){DOUBLES, true, false, 1, sizeof(double)};
  else if (b->type == MPI_FLOAT) b->shape = (Shape){FLOATS, true, false, 1, sizeof(float)};
  else if (b->layout) b->shape = (Shape){BYTES, true, false, 1, 1};
  else return examine_any_type(b);
  return true;
}

// Readies a buffer in which `examine` found no floats for the log. Returns whether it is logged.
[[clang::noinline]] static bool keep_for_log(Buffer *b) {
  if (!(b->flags & LOGGED)) return false;
  b->flags = (b->flags | SILENT) & ~NEEDED;
  drop_shadows(b), keep_type(b);
  return true;
}

// Divides the buffer into `count` blocks: one for each rank, or just one.
[[clang::noinline]] static void divide(Buffer *b, int count) {
  b->block_count = count;
  if (count > 1) b->blocks = zeroed(count * sizeof *b->blocks);
  for (int n = 0; n < count; n++) {
    ptrdiff_t start = b->counts ? b->displacements[n] : (ptrdiff_t)n * b->count;
    size_t items = b->counts ? b->counts[n] : b->count;
    b->blocks[n] = (Block){start * b->shape.extent, items * b->shape.floats};
  }
}

static MPI_Datatype wire_type(const Buffer *b) {
  return b->layout ? MPI_BYTE : b->shape.content == FLOATS ? MPI_FLOAT : MPI_DOUBLE;
}

static size_t bytes(const Buffer *b, size_t floats) { return floats * float_size(b->shape.content); }

static int checked(const Buffer *b, size_t count) {
  if (count > INT_MAX)
    stop(b->site, "has a derivative too long for one message", "use a smaller width or message");
  return count;
}

[[clang::noinline]] static int wire_length(const Buffer *b) {
  size_t floats = 0;
  for (int n = 0; n < b->block_count; n++) floats += b->blocks[n].floats;
  return checked(b, floats * b->width);
}

static void *new_wire(const Buffer *b) { return zeroed(bytes(b, wire_length(b))); }

static double get(const Buffer *b, const void *floats, size_t n) {
  if (b->layout) return ((const unsigned char *)floats)[n];
  return b->shape.content == FLOATS ? ((const float *)floats)[n] : ((const double *)floats)[n];
}

static void set(const Buffer *b, void *floats, size_t n, double value) {
  if (b->shape.content == FLOATS) ((float *)floats)[n] = value;
  else ((double *)floats)[n] = value;
}

// A block that is not dense is worked on in a packed copy, of whole items.

static int items_in(const Buffer *b, size_t floats) {
  return (floats + b->shape.floats - 1) / b->shape.floats;
}

[[clang::noinline]] static void *packed_copy(const Buffer *b, char *start, size_t floats) {
  int items = items_in(b, floats), size = checked(b, bytes(b, items * b->shape.floats));
  void *copy = zeroed(size);
  MPI_Pack(start, items, b->type, copy, size, &(int){0}, MPI_COMM_SELF);
  return copy;
}

[[clang::noinline]] static void unpack(const Buffer *b, char *start, size_t floats, void *copy) {
  int items = items_in(b, floats), size = bytes(b, items * b->shape.floats);
  MPI_Unpack(copy, size, &(int){0}, start, items, b->type, MPI_COMM_SELF);
}

// Returns a block's floats, one after another. `close_block` must follow.
static void *open_block(const Buffer *b, char *start, size_t floats) {
  return b->shape.is_dense ? start : packed_copy(b, start, floats);
}

HOT void close_block(const Buffer *b, char *start, size_t floats, void *copy, bool is_changed) {
  if (b->shape.is_dense) return;
  if (is_changed) unpack(b, start, floats, copy);
  free(copy);
}

// A send may name one float several times. Numbering the floats through the datatype shows which
// are the same, and each of those then gets the sum of all their adjoints.
[[clang::noinline]] static void merge_repeats(const Buffer *b, char *start, size_t floats, void *adjoints) {
  size_t size = bytes(b, 1);
  char *numbers = zeroed(floats * size);
  for (uint32_t n = 0; n < floats; n++) memcpy(numbers + n * size, &n, sizeof n);
  close_block(b, start, floats, numbers, true);
  numbers = open_block(b, start, floats);
  for (int is_summed = 0; is_summed < 2; is_summed++)
    for (uint32_t n = 0, same; n < floats; n++) {
      memcpy(&same, numbers + n * size, sizeof same);
      double sum = get(b, adjoints, same);
      if (same == n) continue;
      if (is_summed) set(b, adjoints, n, sum);
      else set(b, adjoints, same, sum + get(b, adjoints, n));
    }
  free(numbers);
}

// What each visit does with one lane of one block. `shadow` is null if there is none. A visit that
// packs writes all of its part of the wire.
typedef void Visit(const Buffer *b, char *shadow, size_t floats, void *wire);

[[clang::noinline]] static void *visit_all(const Buffer *b, Visit *visit, void *wire) {
  char *next = wire;
  Buffer part = *b; // Its `only` is the block that is being visited.
  for (const Block *block = b->blocks; block < b->blocks + b->block_count; block++)
    for (int lane = 0; lane < b->width && block->floats; lane++) {
      part.only = *block;
      visit(&part, b->shadows[lane] ? b->shadows[lane] + block->offset : NULL, block->floats, next);
      next += bytes(b, block->floats);
    }
  return wire;
}

static void visit_bytes(const Buffer *b, RunVisit *visit, char *shadow, size_t length, void *wire) {
  visit_runs(b->site, b->layout, visit, shadow, wire, b->only.offset, length);
}

[[noreturn]] static void stop_for_want_of_shadow(const Buffer *b) {
  stop(b->site, "moves an active value into memory that has no shadow, where it is read again",
       "on the rank that receives it, pass that memory as enzyme_dup with a zeroed shadow, or"
       " allocate it inside the function");
}

static void read_tangent(const Buffer *b, char *shadow, size_t floats, void *wire) {
  if (!shadow || b->layout) memset(wire, 0, bytes(b, floats));
  if (!shadow) return;
  if (b->layout) return visit_bytes(b, read_run, shadow, floats, wire);
  void *block = open_block(b, shadow, floats);
  memcpy(wire, block, bytes(b, floats));
  close_block(b, shadow, floats, block, false);
}

static void write_tangent(const Buffer *b, char *shadow, size_t floats, void *wire) {
  for (size_t n = 0; !shadow && b->flags & NEEDED && n < floats; n++)
    if (get(b, wire, n) != 0) stop_for_want_of_shadow(b);
  if (!shadow) return;
  if (b->layout) return visit_bytes(b, write_run, shadow, floats, wire);
  void *block = open_block(b, shadow, floats);
  memcpy(block, wire, bytes(b, floats));
  close_block(b, shadow, floats, block, true);
}

// The adjoint of a receive: what the message overwrote had no effect, so the shadow is cleared.
static void take_adjoint(const Buffer *b, char *shadow, size_t floats, void *wire) {
  if (b->layout) {
    memset(wire, !shadow && b->flags & NEEDED ? LOST_BYTE : 0, floats);
    if (shadow) visit_bytes(b, take_run, shadow, floats, wire);
    return;
  }
  for (size_t n = 0; !shadow && n < floats; n++)
    set(b, wire, n, b->flags & NEEDED ? __builtin_bit_cast(float, LOST) : 0);
  if (!shadow) return;
  void *block = open_block(b, shadow, floats);
  memcpy(wire, block, bytes(b, floats));
  memset(block, 0, bytes(b, floats));
  close_block(b, shadow, floats, block, true);
}

[[clang::noinline]] static void check_nan(const Buffer *b, float adjoint) {
  if ((__builtin_bit_cast(uint32_t, adjoint) & INT32_MAX) == LOST) stop_for_want_of_shadow(b);
}

#define ADD_ALL(Real)                                      \
  for (size_t n = 0; n < floats; n++) ({                   \
      Real adjoint = ((Real *)wire)[n];                    \
      if (__builtin_isnan(adjoint)) check_nan(b, adjoint); \
      ((Real *)block)[n] += adjoint;                       \
    })

[[clang::noinline]] static void add_bytes(const Buffer *b, char *shadow, size_t length, char *wire) {
  if (*wire == LOST_BYTE && !memcmp(wire, wire + 1, length - 1)) stop_for_want_of_shadow(b);
  visit_bytes(b, add_run, shadow, length, wire);
}

// The adjoint of a send.
static void add_adjoint(const Buffer *b, char *shadow, size_t floats, void *wire) {
  if (!shadow) return;
  if (b->flags & SHARED) claim();
  void *block = open_block(b, shadow, floats);
  if (!b->shape.is_dense) merge_repeats(b, shadow, floats, wire);
  if (b->layout) add_bytes(b, block, floats, wire);
  else if (b->shape.content == FLOATS) ADD_ALL(float);
  else ADD_ALL(double);
  close_block(b, shadow, floats, block, true);
  if (b->flags & SHARED) unclaim();
}
