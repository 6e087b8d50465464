// Worker threads, which share the parts of one tensor op with its caller.
//
// Such an op may take only tens of microseconds, which is what it costs to start or wake a thread.
// So a worker polls for the next op, and ends if none comes soon. The caller takes every part that
// no worker has claimed, and so never waits for one to start or to be given a core.

#include <dlfcn.h>
#include <pthread.h>
#include <time.h>
#include <unistd.h>

#include "cores.h"

enum { MOST_PARTS = 64, IDLE_NANOSECONDS = 500000 };

// A part of an op. It is laid out as a member of a team is in threads.c.
typedef struct { long number, count; } Part;
typedef void Kernel(void *tape, Part *part, void *arguments);

static struct {
  alignas(64) unsigned long unclaimed; // A bit for each part. Whoever clears it runs that part.
  long count, unfinished;
  Kernel *kernel;
  void *arguments;
  alignas(64) unsigned long seats; // A bit for each running worker. Seat 0 is the caller's.
  long wanted, threads;
  pid_t process;
  char lock;
} xad_workers;

#define SHARED(field) __atomic_load_n(&xad_workers.field, __ATOMIC_ACQUIRE)
#define PUBLISH(field, value) __atomic_store_n(&xad_workers.field, value, __ATOMIC_RELEASE)
#define UPDATE(how, field, value) __atomic_fetch_##how(&xad_workers.field, value, __ATOMIC_ACQ_REL)

// Runs parts until none is left. Each seat starts with its own stretch of them, so that from one op
// to the next it finds the same rows in its cache.
__attribute__((noinline)) static void xad_workers_drain(long seat) {
  for (unsigned long open; (open = SHARED(unclaimed));) {
    unsigned long own = open & -1ul << seat * SHARED(count) / SHARED(wanted) % MOST_PARTS;
    long number = own ? __builtin_ctzl(own) : 63 - __builtin_clzl(open);
    if (!(UPDATE(and, unclaimed, ~(1ul << number)) >> number & 1)) continue;
    // The op cannot end before this part does, so its description stays as it is.
    xad_workers.kernel(0, &(Part){number, SHARED(count)}, xad_workers.arguments);
    UPDATE(sub, unfinished, 1);
  }
}

static long xad_workers_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000 + now.tv_nsec;
}

static void *xad_workers_serve(void *seat);

// Starts one more worker if one is wanted. That one starts the next, so the caller pays for only one.
__attribute__((noinline)) static void xad_workers_recruit(void) {
  long seat = __builtin_ctzg(~(SHARED(seats) | 1), MOST_PARTS);
  if (seat >= SHARED(wanted) || UPDATE(or, seats, 1ul << seat) >> seat & 1) return;
  pthread_t id;
  if (pthread_create(&id, 0, xad_workers_serve, (void *)seat)) UPDATE(and, seats, ~(1ul << seat));
  else pthread_detach(id);
}

static void *xad_workers_serve(void *seat) {
  xad_workers_recruit();
  for (long busy_at = xad_workers_clock(); xad_workers_clock() - busy_at < IDLE_NANOSECONDS;) {
    if (SHARED(unclaimed)) xad_workers_drain((long)seat), busy_at = xad_workers_clock();
    else sched_yield();
  }
  UPDATE(and, seats, ~(1ul << (long)seat));
  return 0;
}

// Returns how many threads the caller may use. If that is more than one, it has the workers to
// itself until `xad_workers_run` returns. So an op inside a part stays on that part's thread.
__attribute__((noinline)) static long xad_workers_reserve(void) {
  if (SHARED(lock) || __atomic_exchange_n(&xad_workers.lock, 1, __ATOMIC_ACQUIRE)) return 1;
  if (xad_workers.process != getpid()) { // This is the first op, or the first since a fork.
    xad_workers.process = getpid();
    PUBLISH(seats, 0);
    // A worker outlives the call that starts it, so a shared library must not be unloaded under it.
    Dl_info library;
    if (dladdr(&xad_workers, &library)) dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
  }
  if (!SHARED(seats)) xad_workers.threads = most_threads();
  long threads = xad_workers.threads;
  if (threads < 2) PUBLISH(lock, 0);
  return threads;
}

// Runs `count` parts, on up to the number of `threads` that was reserved.
__attribute__((noinline)) static void xad_workers_run(long threads, long count, Kernel *kernel, void *arguments) {
  if (threads < 2) {
    for (long number = 0; number < count; number++) kernel(0, &(Part){number, count}, arguments);
    return;
  }
  xad_workers.kernel = kernel, xad_workers.arguments = arguments;
  PUBLISH(count, count), PUBLISH(unfinished, count), PUBLISH(wanted, threads < count ? threads : count);
  PUBLISH(unclaimed, -1ul >> (MOST_PARTS - count));
  xad_workers_recruit();
  xad_workers_drain(0);
  // A worker that takes this long has lost its core, perhaps to this very thread.
  for (long start = xad_workers_clock(); SHARED(unfinished);)
    if (xad_workers_clock() - start > IDLE_NANOSECONDS / 10) usleep(20);
  PUBLISH(lock, 0);
}

// Runs an `scf.parallel` over the parts of a linalg op. `loop` is as for `xad_threads_loop`.
void xad_workers_loop(void *, long *loop, Kernel *kernel, void *arguments, long, void *) {
  long count = loop[2] = loop[0];
  xad_workers_run(count > 1 ? xad_workers_reserve() : 1, count, kernel, arguments);
}
