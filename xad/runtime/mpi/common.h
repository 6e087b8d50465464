// What all parts of the MPI runtime share.

#pragma once

#include <limits.h>
#include <mpi.h>
#include <sched.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// The runtime is compiled for size, since each program builds it. This is for what every message runs.
#define HOT [[clang::always_inline]] static inline

// Generated code passes a handle as 64 bits, whether it is an integer or a pointer.
typedef intptr_t Handle;

// A diagnostic for one call in the source, with bytes 1 and 2 for the problem and the remedy.
typedef const char *Site;

static const char AN_ERROR[] = "error: \1\n  help: \2", A_WARNING[] = "warning: \1\n  help: \2";

// A step of the forward sweep that has a part in the reverse sweep. It lives as long as the tape.
typedef struct Event {
  void (*reverse)(struct Event *);
  void (*release)(struct Event *); // Null if it has nothing to release.
} Event;

// Prints a site's diagnostic with its two gaps filled in.
[[clang::noinline]] static void say(Site site, const char *problem, const char *remedy) {
  int before = strcspn(site, "\1"), between = strcspn(site + before + 1, "\2");
  const char *middle = site + before + 1;
  fprintf(stderr, "%.*s%s%.*s%s\n", before, site, problem, between, middle, remedy);
  fflush(NULL);
}

// Ends this rank with an error, and the launcher ends the others. MPI_Abort can lose the message.
[[noreturn, clang::noinline]] static void stop(Site site, const char *problem, const char *remedy) {
  say(site, problem, remedy);
  _exit(1);
}

enum { PATIENCE_IN_SECONDS = 20 };

// Called on each turn of a wait that may never end, with `since` zero at first. Returns true once
// in the life of the process, when a wait has become long.
[[clang::noinline]] static bool loses_patience(double *since) {
  static atomic_bool has_warned;
  if (has_warned) return false;
  struct timespec clock;
  clock_gettime(CLOCK_MONOTONIC_COARSE, &clock);
  double now = clock.tv_sec + 1;
  if (!*since) *since = now;
  return now - *since > PATIENCE_IN_SECONDS && !atomic_exchange(&has_warned, true);
}

[[clang::noinline]] static void *allocated(size_t size) {
  void *memory = malloc(size ? size : 1);
  if (!memory) stop("error: \1\2", "there is no memory left for the derivative of a message", "");
  return memory;
}

// Like calloc, which it avoids because only malloc has a cache for each thread.
[[clang::noinline]] static void *zeroed(size_t size) { return memset(allocated(size), 0, size); }

// Guards the lists that threads share. It is never held across a call that blocks.
static atomic_flag busy;

// Whether the program has promised MPI that its threads call one at a time. They then need no lock,
// which would wait for all the stores to the tape that are under way.
static atomic_bool is_serial;

[[clang::noinline]] static void take_lock(void) {
  while (atomic_flag_test_and_set_explicit(&busy, memory_order_acquire)) sched_yield();
}

static void lock(void) {
  if (!is_serial) take_lock();
}

static void unlock(void) { atomic_flag_clear_explicit(&busy, memory_order_release); }

enum { CACHE_LINE = 64, LOOKAHEAD = 4096 }; // In bytes.

// Events lie on the tape between the arrays of the steps. The processor finds no pattern in the
// jumps back from one to the next, so this fetches as much of the tape as each jump passes over.
static void prefetch_earlier(const Event *event) {
  static _Atomic uintptr_t previous; // Threads may spoil it for each other, which only costs time.
  uintptr_t here = (uintptr_t)event;
  uintptr_t passed = atomic_load_explicit(&previous, memory_order_relaxed) - here;
  atomic_store_explicit(&previous, here, memory_order_relaxed);
  for (uintptr_t n = 0; passed <= LOOKAHEAD && n < passed; n += CACHE_LINE)
    __builtin_prefetch((void *)(here - LOOKAHEAD + n));
}

void xad_mpi_reverse(Event *event) {
  if (!event) return;
  prefetch_earlier(event);
  if (event->reverse) event->reverse(event);
}

void xad_mpi_release(Event *event) { event->release(event); }
