// Runs a kernel on the CPU, with a thread for each thread of a few blocks at a time.
//
// ThreadSanitizer is told of just the order that a GPU promises: barriers order memory, and
// shuffles and votes do not.
#define _GNU_SOURCE
#include "simulator.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WARP = 32, MOST_TEAMS = 4, STACK_BYTES = 1 << 20, LONE_THREADS = 61, ANYWHERE = 0 };
typedef enum { RUNNING, BARRIER, EXCHANGE, BALLOT, WARP_BARRIER, CONVERGING, FINISHED } State;

typedef struct {
  const Entry *kernel;
  dim3 grid, block;
  void **arguments;
  size_t shared;
  uint64_t blocks;
  unsigned threads, teams;
  pthread_rwlock_t gate;  // Held until it is known whether all threads could be started.
  bool is_cancelled;
} Launch;

typedef struct Thread {
  struct Team *team;
  pthread_t handle;
  pthread_cond_t wake;
  unsigned number, index[12];
  State state;
  uint64_t key;  // A mask of lanes, or where it waits for its block or to converge.
  uint32_t site;  // The number of the barrier that it is about to call.
  uint32_t given, source, taken, barriers;
} Thread;

// The threads that run one block after another.
typedef struct Team {
  Launch *launch;
  unsigned number, running;
  pthread_mutex_t lock;
  pthread_barrier_t between_blocks;
  char *shared, orders[2];
  Thread *threads;
} Team;

#pragma clang attribute push(__attribute__((disable_sanitizer_instrumentation, noinline)), apply_to = function)

static _Thread_local Thread *self;

__attribute__((weak)) void AnnotateIgnoreSyncBegin(const char *, int), AnnotateIgnoreSyncEnd(const char *, int),
    __tsan_release(void *), __tsan_acquire(void *);

void xad_gpu_stop(const char *message) {
  static pthread_mutex_t first = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&first);
  fflush(stdout);
  unsigned *at = self->index;
  dprintf(2, "%s\n  in thread (%u,%u,%u) of block (%u,%u,%u) of %s\n", message, at[0], at[1], at[2], at[3],
          at[4], at[5], self->team->launch->kernel->name);
  _exit(1);
}

uint32_t xad_gpu_index(int which) { return self->index[which]; }
uint32_t xad_gpu_lane(void) { return self->number % WARP; }
uint32_t xad_gpu_dynamic_size(void) { return self->team->launch->shared; }
void xad_gpu_pause(void) { usleep(100); }
char *xad_gpu_shared_at(uint64_t offset) { return self->team->shared + offset; }

// Waiting. Whoever completes a meeting hands out its results, with the team's lock held.

static void resume(Thread *thread, uint32_t result) {
  thread->state = RUNNING, thread->taken = result, thread->team->running++;
  pthread_cond_signal(&thread->wake);
}

// Returns a mask of the lanes that are in this state, and if `key` is given, have that key.
static uint32_t lanes_in(const Thread *warp, unsigned size, State state, const uint64_t *key) {
  uint32_t lanes = 0;
  for (unsigned n = 0; n < size; n++)
    lanes |= (uint32_t)(warp[n].state == state && (!key || warp[n].key == *key)) << n;
  return lanes;
}

// Completes each shuffle, vote or barrier of a warp that all the lanes in its mask have reached.
static void settle_warp(Thread *warp, unsigned size) {
  uint32_t present = (~0u >> (WARP - size)) & ~lanes_in(warp, size, FINISHED, NULL);
  for (Thread *one = warp; one < warp + size; one++) {
    State state = one->state;
    if (state == RUNNING || state == BARRIER || state == FINISHED) continue;
    uint32_t lanes = lanes_in(warp, size, state, &one->key), votes = 0;
    if (state == CONVERGING ? lanes_in(warp, size, RUNNING, NULL) : one->key & present & ~lanes) continue;
    for (unsigned n = 0; n < size; n++) votes |= (uint32_t)(lanes >> n & 1 && warp[n].given) << n;
    for (unsigned n = 0; n < size; n++) {
      unsigned source = warp[n].source % WARP;
      // What a lane that takes no part gives is undefined. Here it is zero.
      if (lanes >> n & 1) resume(warp + n, state != EXCHANGE ? votes : lanes >> source & 1 ? warp[source].given : 0);
    }
  }
}

// Once no thread is running, all must be at one barrier. A real GPU could otherwise hang.
static void settle_block(Team *team) {
  Thread *first = team->threads, *end = first + team->launch->threads;
  uint32_t votes = 0;
  uint64_t site = ANYWHERE;
  for (Thread *one = first; one < end; one++) {
    if (one->state == FINISHED) continue;
    if (site == ANYWHERE) site = one->key;
    votes += one->given;
    if (one->state != BARRIER || (one->key != site && one->key != ANYWHERE))
      xad_gpu_stop("error: the threads of a block wait for each other at different barriers or shuffles\n"
                   "  help: have all threads that a barrier or a mask names reach it");
  }
  for (Thread *one = first; one < end; one++)
    if (one->state == BARRIER) resume(one, votes);
}

// Waits in this state until the meeting is complete, and returns this thread's result.
static uint32_t meet(State state, uint64_t key, uint32_t given, uint32_t source) {
  Team *team = self->team;
  if (AnnotateIgnoreSyncBegin) AnnotateIgnoreSyncBegin(__FILE__, __LINE__);
  pthread_mutex_lock(&team->lock);
  self->state = state, self->key = key, self->given = given, self->source = source, team->running--;
  unsigned first = self->number / WARP * WARP, left = team->launch->threads - first;
  settle_warp(team->threads + first, left < WARP ? left : WARP);
  if (!team->running) settle_block(team);
  while (self->state != RUNNING && state != FINISHED) pthread_cond_wait(&self->wake, &team->lock);
  uint32_t taken = self->taken;
  pthread_mutex_unlock(&team->lock);
  if (AnnotateIgnoreSyncEnd) AnnotateIgnoreSyncEnd(__FILE__, __LINE__);
  return taken;
}

// gpu/targets/simulation.py puts this before each barrier. The address of the call would not do, since
// the code generator merges and duplicates calls.
void xad_gpu_barrier_site(uint32_t site) { self->site = site; }

uint32_t xad_gpu_barrier_unaligned(bool is_working, bool vote) {
  char *order = &self->team->orders[self->barriers++ % 2];  // Others may be one barrier behind.
  if (__tsan_release) __tsan_release(order);
  uint32_t votes = meet(BARRIER, is_working ? self->site : ANYWHERE, vote, 0);
  if (__tsan_acquire) __tsan_acquire(order);
  return votes;
}
uint32_t xad_gpu_barrier_count(bool vote) { return xad_gpu_barrier_unaligned(true, vote); }
void xad_gpu_barrier(void) { xad_gpu_barrier_count(false); }

static uint32_t meet_warp(State state, uint32_t mask, uint32_t given, uint32_t source) {
  if (!(mask >> xad_gpu_lane() & 1))
    xad_gpu_stop("error: a thread is at a shuffle, a vote or a warp's barrier whose mask does not name it\n"
                 "  help: have just the lanes in the mask make the call");
  return meet(state, mask, given, source);
}

uint64_t xad_gpu_ballot(uint64_t mask, bool vote) { return meet_warp(BALLOT, mask, vote, 0); }
uint64_t xad_gpu_active_lanes(void) { return meet(CONVERGING, (uintptr_t)__builtin_return_address(0), 1, 0); }
uint32_t xad_gpu_exchange(uint64_t mask, uint32_t x, uint32_t source) {
  return meet_warp(EXCHANGE, mask, x, source);
}

void xad_gpu_warp_barrier(uint64_t mask) {
  if (__tsan_release) __tsan_release(&self->key);
  uint64_t lanes = meet_warp(WARP_BARRIER, mask, true, 0);
  if (!__tsan_acquire) return;
  for (Thread *warp = self - xad_gpu_lane(); lanes; lanes &= lanes - 1)
    __tsan_acquire(&warp[__builtin_ctzll(lanes)].key);
  meet_warp(WARP_BARRIER, mask, true, 0);
}

// Running

static void unrank(unsigned *place, uint64_t number, dim3 size) {
  place[0] = number % size.x, place[1] = number / size.x % size.y, place[2] = number / size.x / size.y;
}

static void call(const Launch *launch, uint64_t block, unsigned thread) {
  unrank(self->index, thread, launch->block);
  unrank(self->index + 3, block, launch->grid);
  ((void (*)(void **))launch->kernel->address)(launch->arguments);
}

static void start_block(Team *team) {
  Launch *launch = team->launch;
  // Shared memory starts as NaNs, which show up a read of what nothing wrote.
  memset(team->shared, 0xff, launch->kernel->size + launch->shared);
  for (unsigned n = 0; n < launch->threads; n++) team->threads[n].state = RUNNING, team->threads[n].barriers = 0;
  team->running = launch->threads;
}

// The life of one host thread, which plays the same thread of one block after another.
static void *work(void *thread) {
  self = thread;
  Team *team = self->team;
  Launch *launch = team->launch;
  pthread_rwlock_rdlock(&launch->gate);
  pthread_rwlock_unlock(&launch->gate);
  if (launch->is_cancelled) return NULL;
  memcpy(self->index + 6, &launch->block, sizeof(dim3));
  memcpy(self->index + 9, &launch->grid, sizeof(dim3));
  if (!launch->kernel->cooperates) {  // A prime number of threads take turns, so neighbours differ.
    for (uint64_t n = team->number; n < launch->blocks * launch->threads; n += launch->teams)
      self->number = n % launch->threads, call(launch, n / launch->threads, self->number);
    return NULL;
  }
  for (uint64_t block = team->number; block < launch->blocks; block += launch->teams) {
    if (pthread_barrier_wait(&team->between_blocks)) start_block(team);
    pthread_barrier_wait(&team->between_blocks);
    call(launch, block, self->number);
    meet(FINISHED, 0, 0, 0);
  }
  return NULL;
}

// Runs a launch to its end. Threads that never cooperate need no team, and share a small pool.
cudaError_t xad_gpu_run(const Entry *kernel, dim3 grid, dim3 block, void **arguments, size_t shared) {
  Launch launch = {kernel, grid, block, arguments, shared, (uint64_t)grid.x * grid.y * grid.z,
                   block.x * block.y * block.z, .gate = PTHREAD_RWLOCK_INITIALIZER};
  unsigned size = kernel->cooperates ? launch.threads : 1, started = 0;
  unsigned most = !kernel->cooperates ? LONE_THREADS : size > 64 ? 2 : MOST_TEAMS;
  uint64_t tasks = launch.blocks * launch.threads / size;
  launch.teams = tasks < most ? tasks : most;
  Team teams[LONE_THREADS] = {0};
  Thread *threads = calloc(launch.teams * size, sizeof *threads);
  if (!threads) return cudaErrorLaunchOutOfResources;
  bool is_ready = true;
  for (unsigned n = 0; n < launch.teams; n++) {
    teams[n] = (Team){&launch, n, .lock = PTHREAD_MUTEX_INITIALIZER, .threads = threads + n * size};
    pthread_barrier_init(&teams[n].between_blocks, NULL, size);
    is_ready &= !posix_memalign((void **)&teams[n].shared, 256, kernel->size + shared);
  }

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  pthread_rwlock_wrlock(&launch.gate);
  while (is_ready && started < launch.teams * size) {
    Thread *thread = threads + started;
    *thread = (Thread){teams + started / size, .wake = PTHREAD_COND_INITIALIZER, .number = started % size};
    started += is_ready = !pthread_create(&thread->handle, &attributes, work, thread);
  }
  launch.is_cancelled = !is_ready;
  pthread_rwlock_unlock(&launch.gate);
  for (unsigned n = 0; n < started; n++) pthread_join(threads[n].handle, NULL);

  for (unsigned n = 0; n < launch.teams; n++) {
    pthread_barrier_destroy(&teams[n].between_blocks);
    pthread_mutex_destroy(&teams[n].lock);
    free(teams[n].shared);
  }
  pthread_rwlock_destroy(&launch.gate);
  pthread_attr_destroy(&attributes);
  free(threads);
  return is_ready ? cudaSuccess : cudaErrorLaunchOutOfResources;
}

// The device's printf takes its arguments in one buffer, each at its own alignment.
int xad_gpu_vprintf(const char *format, const char *arguments) {
#define NEXT(T) (*(T *)((arguments += -(uintptr_t)arguments % sizeof(T) + sizeof(T)) - sizeof(T)))
  int count = 0;
  flockfile(stdout);
  while (*format) {
    size_t length = *format == '%' ? 1 + strspn(format + 1, "-+ #0123456789.hlzjt") : 0;
    char piece[32] = {0}, kind = format[length];
    if (!length || !kind || length > 30 || kind == '%') {
      putchar(*format), format += kind == '%' ? length + 1 : 1;
      continue;
    }
    memcpy(piece, format, length + 1), format += length + 1, count++;
    if (strchr("aAeEfFgG", kind)) printf(piece, NEXT(double));
    else if (strchr("sp", kind)) printf(piece, NEXT(void *));
    else if (!strchr("cdiouxX", kind)) fputs(piece, stdout);
    else if (strpbrk(piece, "lzjt")) printf(piece, NEXT(long long));
    else printf(piece, NEXT(int));
  }
  funlockfile(stdout);
  return count;
}

#pragma clang attribute pop
