// Memory for derivatives on the device: tapes, the arena that unbounded ones grow into, and the
// shadows of shared memory. The build defines ARENA_BYTES.
#include "portable.h"

#define TEXT(x) #x
#define NUMBER(x) TEXT(x)
#define OUT_OF_LINE __attribute__((noinline))

enum : u64 { UNIT = 256, UNITS = ARENA_BYTES / UNIT, LARGEST_CHUNK = 16 * UNIT };

extern "C" {
alignas(128) char xad_gpu_arena[UNITS * UNIT];
u32 xad_gpu_arena_taken[UNITS];
}

namespace {
u64 units(u64 size) { return size / UNIT + (size % UNIT != 0); }

void release(u64 first, u64 count) {
  while (count--) __atomic_store_n(&xad_gpu_arena_taken[first + count], 0, __ATOMIC_RELEASE);
}

bool claim(u64 first, u64 count) {
  for (u64 n = 0; n < count; n++) {
    u32 *taken = &xad_gpu_arena_taken[first + n];
    if (__atomic_load_n(taken, __ATOMIC_RELAXED) || __atomic_exchange_n(taken, 1, __ATOMIC_ACQUIRE))
      return release(first, n), false;
  }
  return true;
}

// Threads start their searches at different places, and so seldom meet. Large blocks come from the
// bottom up and small ones from the top down, so that neither leaves the other only scraps.
OUT_OF_LINE char *take(u64 size) {
  u64 count = units(size), places = UNITS / count;
  u64 thread = (u64)rank(BLOCK, GRID_SIZE) * threads_in_block() + thread_in_block();
  for (u64 n = 0, start = places ? thread % places : 0; n < places; n++) {
    u64 place = start + n < places ? start + n : start + n - places;
    u64 first = count > 1 ? place * count : UNITS - 1 - place;
    if (claim(first, count)) return xad_gpu_arena + first * UNIT;
  }
  xad_gpu_stop("error: the device's arena of " NUMBER(ARENA_BYTES) " bytes is exhausted by the "
               "tapes of derivatives\n  help: build with a larger --gpu-arena, or launch fewer "
               "threads at once");
  __builtin_trap();
}

void give(void *memory, u64 size) { release(((char *)memory - xad_gpu_arena) / UNIT, units(size)); }

struct alignas(16) Chunk {
  Chunk *previous, *next;
  u64 size, filled;
  bool is_local;
};

// Gives out `base[top]` to `base[limit]`. A tape has two, one for frames and one for arrays.
struct Bump {
  char *base;
  u64 top, limit;
  Chunk *chunk;

  void enter(Chunk *to, u64 filled) { *this = {(char *)(to + 1), filled, to->size - sizeof *to, to}; }
};

OUT_OF_LINE Chunk *next_chunk(Chunk *last, u64 filled, u64 needed) {
  u64 size = !last ? UNIT : 2 * last->size < LARGEST_CHUNK ? 2 * last->size : LARGEST_CHUNK;
  if (needed > size - sizeof(Chunk)) size = units(needed < 1ull << 62 ? needed + sizeof(Chunk) : needed) * UNIT;
  Chunk *chunk = (Chunk *)take(size);
  *chunk = {last, nullptr, size, 0, false};
  if (last) last->next = chunk, last->filled = filled;
  return chunk;
}

OUT_OF_LINE void give_chunks(Chunk *chunk) {
  while (chunk->next) chunk = chunk->next;
  for (Chunk *dead; (dead = chunk) && !dead->is_local; give(dead, dead->size)) chunk = dead->previous;
}

// Of the dynamic shared memory of one block.
struct Shadow {
  char *memory;
  u64 size;
  u32 users;
};
}  // namespace

extern "C" {
void xad_gpu_bump_start(Bump *bump) { *bump = {}; }

// With local memory to begin with, so that a short tape needs nothing of the arena.
void xad_gpu_bump_start_local(Bump *bump, Chunk *memory, u64 size) {
  *memory = {nullptr, nullptr, size, 0, true};
  bump->enter(memory, 0);
}

void *xad_gpu_bump_reserve(Bump *bump, u64 size) {
  if (__builtin_expect(bump->limit - bump->top < size, 0))
    bump->enter(next_chunk(bump->chunk, bump->top, size), 0);
  bump->top += size;
  return bump->base + (bump->top - size);
}

void *xad_gpu_bump_pop(Bump *bump, u64 size) {
  if (__builtin_expect(!bump->top, 0))  // Only the first chunk can have been left empty.
    bump->enter(bump->chunk->previous, bump->chunk->previous->filled);
  return bump->base + (bump->top -= size);
}

void xad_gpu_bump_end(Bump *bump) {
  if (bump->chunk) give_chunks(bump->chunk);
}

// The same, in local memory that is known to be large enough.
void xad_gpu_bounded_start(Bump *bump, char *memory) { *bump = {memory}; }
void *xad_gpu_bounded_reserve(Bump *bump, u64 size) { return bump->base + ((bump->top += size) - size); }
void *xad_gpu_bounded_pop(Bump *bump, u64 size) { return bump->base + (bump->top -= size); }
void xad_gpu_bounded_end(Bump *) {}

// Zeroes shared memory. All threads of the block call it.
void xad_gpu_clear_together(char *memory, u64 size) {
  u64 start = thread_in_block(), step = threads_in_block();
#pragma nounroll
  for (u64 n = start; n < size / 4; n += step) __builtin_memset(__builtin_assume_aligned(memory + 4 * n, 4), 0, 4);
  if (!start) __builtin_memset(memory + (size & -4), 0, size % 4);
  xad_gpu_barrier();
}

// The same, where the memory may be in use and some threads may have left the kernel.
void xad_gpu_clear(char *memory, u64 size) {
  if (xad_gpu_barrier_count(true) == threads_in_block()) return xad_gpu_clear_together(memory, size);
  for (u64 n = 0; n < size; n++) __atomic_store_n(memory + n, 0, __ATOMIC_RELAXED);
  xad_gpu_barrier();
}

// A launch gives no room for the shadow of dynamic shared memory, so that comes from the arena.
// The derivative takes that memory to have `nominal` bytes, and its shadow to have `size`.
void xad_gpu_shadow_open(Shadow *shadow, u64 size, u64 nominal) {
  if (!thread_in_block()) {
    if (size > nominal && xad_gpu_dynamic_size() > nominal)
      xad_gpu_stop("error: the dynamic shared memory is too large for a derivative with a width\n"
                   "  help: make one request for each lane");
    size = size - nominal + xad_gpu_dynamic_size() + 1;
    *shadow = {take(size), size, threads_in_block()};
  }
  xad_gpu_barrier();
}

char *xad_gpu_shadow_memory(Shadow *shadow) { return shadow->memory; }

void xad_gpu_shadow_close(Shadow *shadow) {
  if (__atomic_sub_fetch(&shadow->users, 1, __ATOMIC_ACQ_REL) == 0) give(shadow->memory, shadow->size);
}
}
