// Memory for derivatives on the device: tapes, the arena that unbounded ones grow into, and the
// shadows of shared memory. The build defines ARENA_BYTES.
#include "portable.h"

#define TEXT(x) #x
#define NUMBER(x) TEXT(x)
#define OUT_OF_LINE __attribute__((noinline))

enum : u64 {
  UNIT = 256,
  UNITS = ARENA_BYTES / UNIT,
  COMMON_UNITS = UNITS - UNITS / 4,  // The rest is the reserve.
  LARGEST_CHUNK = 16 * UNIT,
  PROBES = 256,
  MAILBOXES = 1024,
};

extern "C" {
alignas(128) char xad_gpu_arena[UNITS * UNIT];
u32 xad_gpu_arena_taken[UNITS];
u64 xad_gpu_arena_lease;  // The number of the block that has the reserve, above a count of its uses.
char *xad_gpu_mailboxes[MAILBOXES];
}

// LLVM writes these atomics for PTX as relaxed whatever their ordering, so fences stand beside
// them. The orderings are for ThreadSanitizer, which ignores fences.
namespace {
// The arena is divided into units, each with a flag that says whether it is taken.
u64 units(u64 size) { return size / UNIT + (size % UNIT != 0); }
u32 block_in_grid() { return rank(BLOCK, GRID_SIZE); }

void release(u64 first, u64 count) {
  while (count--) __atomic_store_n(&xad_gpu_arena_taken[first + count], 0, __ATOMIC_RELEASE);
}

// Takes all of these units or none, and returns whether it took them.
bool claim(u64 first, u64 count) {
  for (u64 n = 0; n < count; n++) {
    u32 *taken = &xad_gpu_arena_taken[first + n];
    if (__atomic_load_n(taken, __ATOMIC_RELAXED) || __atomic_exchange_n(taken, 1, __ATOMIC_ACQUIRE))
      return release(first, n), false;
  }
  xad_gpu_fence();
  return true;
}

// A GPU runs some hundred thousand threads at once, whose tapes together may not fit, and none gives
// back anything until it has finished. So a thread that finds no room waits, while one block at a
// time has the reserve and can finish. It takes a whole block, because barriers tie its threads.
bool lease_reserve() {
  u64 lease = __atomic_load_n(&xad_gpu_arena_lease, __ATOMIC_RELAXED), own = (u64)block_in_grid() << 32;
  while (!u32(lease) || lease - u32(lease) == own)
    if (__atomic_compare_exchange_n(&xad_gpu_arena_lease, &lease, own + u32(lease) + 1, false,
                                    __ATOMIC_RELAXED, __ATOMIC_RELAXED))
      return xad_gpu_fence(), true;
  return false;
}

void end_lease() {
  xad_gpu_fence();
  __atomic_fetch_sub(&xad_gpu_arena_lease, 1, __ATOMIC_RELAXED);
}

bool is_in_reserve(u64 first, u64 count) { return first + count > COMMON_UNITS; }

// Tries up to `probes` places among the first `limit` units, from the one numbered `start` on. Gives
// UNITS if none is free. Large pieces come from the bottom up and small ones from the top down, so
// that neither leaves the other only scraps.
u64 search(u64 count, u64 limit, u64 start, u64 probes) {
  u64 places = limit / count;
  for (u64 n = 0, place = places ? start % places : 0; n < places && n < probes; n++) {
    u64 first = count > 1 ? place * count : limit - 1 - place;
    if (claim(first, count)) return first;
    if (++place == places) place = 0;
  }
  return UNITS;
}

// With the lease. The reserve comes first, from the top down, and then the whole arena.
u64 search_all(u64 count, u64 thread) {
  u64 places = (UNITS - COMMON_UNITS) / count;
  for (u64 n = 0; n < places; n++) {
    u64 first = UNITS - ((thread + n) % places + 1) * count;
    if (claim(first, count)) return first;
  }
  return search(count, UNITS, thread, UNITS);
}

// Allocates from the arena. Threads start their searches at different places, and so seldom meet.
OUT_OF_LINE char *take(u64 size) {
  u64 count = units(size), thread = (u64)block_in_grid() * threads_in_block() + thread_in_block();
  for (u64 start = thread;; start += PROBES * (thread | 1), xad_gpu_pause()) {
    u64 first = search(count, COMMON_UNITS, start, PROBES);
    if (first < UNITS) return xad_gpu_arena + first * UNIT;
    if (!lease_reserve()) continue;
    if ((first = search_all(count, thread)) == UNITS) break;
    if (!is_in_reserve(first, count)) end_lease();
    return xad_gpu_arena + first * UNIT;
  }
  xad_gpu_stop("error: the device's arena of " NUMBER(ARENA_BYTES) " bytes is exhausted by the "
               "tapes of derivatives\n  help: build with a larger --gpu-arena, or launch smaller "
               "blocks");
  __builtin_trap();
}

void give(void *memory, u64 size) {
  u64 first = ((char *)memory - xad_gpu_arena) / UNIT;
  xad_gpu_fence();
  release(first, units(size));
  if (is_in_reserve(first, units(size))) end_lease();
}

// The header of one piece of a tape.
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

// Adds a chunk to a tape: twice the size of the last, up to a limit, or as large as is needed.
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

// The header of the shadow of one block's shared array, where that is in the arena.
struct alignas(128) Shadow {
  u64 size;
  u32 users;
};

// Gives all of a block's threads the pointer of the first. There may be no shared memory left to
// pass it in.
char *broadcast(char *pointer) {
  char **mailbox = &xad_gpu_mailboxes[block_in_grid() % MAILBOXES];
  bool is_first = !thread_in_block();
  if (is_first) {
    for (char *empty = nullptr; !__atomic_compare_exchange_n(mailbox, &empty, pointer, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED); empty = nullptr)
      xad_gpu_pause();
    xad_gpu_fence();
  }
  xad_gpu_barrier();
  pointer = __atomic_load_n(mailbox, __ATOMIC_RELAXED);
  xad_gpu_barrier();
  if (is_first) xad_gpu_fence(), __atomic_store_n(mailbox, nullptr, __ATOMIC_RELAXED);
  return pointer;
}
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

// The derivative takes the dynamic shared memory to have `nominal` bytes, and its shadow `size`.
u64 xad_gpu_shadow_dynamic_size(u64 size, u64 nominal) {
  if (size > nominal && xad_gpu_dynamic_size() > nominal)
    xad_gpu_stop("error: the dynamic shared memory is too large for a derivative with a width\n"
                 "  help: make one request for each lane");
  return size - nominal + xad_gpu_dynamic_size();
}

// For a shadow that shared memory has no room for. All threads of the block call these two.
void *xad_gpu_shadow_open(u64 size) {
  Shadow *shadow = nullptr;
  if (!thread_in_block()) {
    shadow = (Shadow *)take(sizeof(Shadow) + size);
    *shadow = {sizeof(Shadow) + size, threads_in_block()};
  }
  return broadcast((char *)shadow) + sizeof(Shadow);
}

void xad_gpu_shadow_close(void *memory) {
  Shadow *shadow = (Shadow *)memory - 1;
  xad_gpu_fence();
  if (__atomic_sub_fetch(&shadow->users, 1, __ATOMIC_ACQ_REL) == 0) give(shadow, shadow->size);
}
}
