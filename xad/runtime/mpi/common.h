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

// Generated code passes a handle as 64 bits, whether it is an integer or a pointer.
typedef intptr_t Handle;

// A diagnostic for one call in the source, with bytes 1 and 2 for the problem and the remedy.
typedef const char *Site;

static const char AN_ERROR[] = "error: \1\n  help: \2", A_WARNING[] = "warning: \1\n  help: \2";

// A step of the forward sweep that has a part in the reverse sweep. It lives as long as the tape.
typedef struct Event {
  void (*reverse)(struct Event *);
  void (*release)(struct Event *);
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

// Like calloc, which it avoids because only malloc has a cache for each thread.
[[clang::noinline, clang::no_builtin]] static void *zeroed(size_t size) {
  void *memory = malloc(size ? size : 1);
  if (!memory) stop("error: \1\2", "there is no memory left for the derivative of a message", "");
  return memset(memory, 0, size);
}

// Guards the lists that threads share. It is never held across a call that blocks.
static atomic_flag busy;

static void lock(void) {
  while (atomic_flag_test_and_set_explicit(&busy, memory_order_acquire)) sched_yield();
}

static void unlock(void) { atomic_flag_clear_explicit(&busy, memory_order_release); }

void xad_mpi_reverse(Event *event) {
  if (event && event->reverse) event->reverse(event);
}

void xad_mpi_release(Event *event) {
  if (event->release) event->release(event);
}
