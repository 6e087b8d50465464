// Runs the sweeps of POSIX threads and of `scf.parallel`, and orders threads for the reverse sweep.
//
// Most functions that the forward sweep calls have a partner, with `_undo` on its name, for the
// reverse sweep. There a join starts a thread, and a start joins it. A null tape means forward mode.

#define _GNU_SOURCE
#include "threads.h"
#include "cores.h"
#include <pthread.h>

void xad_threads_event(Tape *tape, long key) { event(tape, key); }
void xad_threads_event_undo(Tape *tape) { undo_event(tape); }

// The locks of rules/locked_atomics.py, under which an atomic update and that of its shadow happen
// as one. Each is as large as a cache line, and counts its writes.
enum { GUARDS = 64 };
static struct { long writes; char lock, padding[55]; } xad_threads_guards[GUARDS];
static _Thread_local long xad_threads_writes_seen[GUARDS];

INLINE int guard_of(void *place) { return (unsigned long)place / 8 % GUARDS; }

void xad_threads_lock(void *place) { take_lock(&xad_threads_guards[guard_of(place)].lock); }

void xad_threads_unlock(void *place, long has_written) {
  xad_threads_writes_seen[guard_of(place)] = xad_threads_guards[guard_of(place)].writes += has_written;
  RELEASE(&xad_threads_guards[guard_of(place)].lock, 0);
}

// Returns whether no other thread has written under this lock since this one last held it.
long xad_threads_is_as_seen(void *place) {
  return xad_threads_writes_seen[guard_of(place)] == xad_threads_guards[guard_of(place)].writes;
}

static char xad_threads_own_lock;

void xad_threads_enter(void) { take_lock(&xad_threads_own_lock); }
void xad_threads_leave(void) { RELEASE(&xad_threads_own_lock, 0); }

// Threads that outlast the call that starts them

typedef struct {
  const pthread_attr_t *attributes;
  pthread_t id;
  long status;
} Start;

struct Thread {
  Thread *next;
  pthread_t id;
  Tape *tape, *parent;
  Thunk *run, *undo;
  size_t stack;
  bool has_returned, is_joined;
  char arguments[];
};

static void *xad_threads_run(void *given) {
  Thread *thread = given;
  thread->run(thread->tape, 0, thread->arguments);
  thread->has_returned = true;
  if (!thread->tape) free(thread);
  return 0;
}

static void *xad_threads_undo(void *given) {
  Thread *thread = given;
  thread->undo(thread->tape, 0, 0);
  return 0;
}

// Returns a child tape that no running thread has. Threads that follow each other share one.
INLINE Tape *idle_child(Tape *parent) {
  for (Tape **link = &parent->child;;) {
    Tape *tape = child_at(link, true);
    if (tape->is_for_thread && !tape->is_busy) return tape;
    link = &tape->sibling;
  }
}

void xad_threads_start(Tape *parent, Start *start, Thunk *run, void *arguments, long size, Thunk *undo) {
  Thread *thread = parent ? xad_tape_borrow(parent, sizeof *thread + size) : malloc(sizeof *thread + size);
  stop_if(!thread, "there is no memory left to start a thread");
  *thread = (Thread){.tape = parent ? idle_child(parent) : 0, .parent = parent, .run = run, .undo = undo};
  memcpy(thread->arguments, arguments, size);
  if (!parent) {
    if ((start->status = pthread_create(&start->id, start->attributes, xad_threads_run, thread))) free(thread);
    return;
  }
  Common *common = common_of(parent);
  adopt(thread->tape, parent);
  if (start->attributes) pthread_attr_getstacksize(start->attributes, &thread->stack);
  take_lock(&common->lock);
  if (!(start->status = pthread_create(&start->id, start->attributes, xad_threads_run, thread))) {
    thread->id = start->id, thread->next = common->running, thread->tape->is_busy = true;
    common->running = thread;
  }
  RELEASE(&common->lock, 0);
  xad_tape_push(parent, start->status ? 0 : (long)thread);
}

void xad_threads_start_undo(Tape *parent, void *, Thunk *, void *, long, Thunk *) {
  Thread *thread = (Thread *)xad_tape_pop(parent);
  if (!thread) return;
  stop_if(!thread->is_joined, "a thread that the differentiated function started was not joined in it\n"
                              "  help: join every thread before the function returns");
  // Whoever joined it may be another thread, which has yet to start its reverse sweep.
  for (int tries = 0; !ACQUIRE(&thread->next);) back_off(&tries);
  pthread_join(thread->id, 0);
  thread->next = 0;
}

// Records which thread is being joined. It comes before the join, after which ids may be reused.
void xad_threads_joining(Tape *tape, pthread_t id) {
  Common *common = common_of(tape);
  take_lock(&common->lock);
  Thread **link = &common->running;
  while (*link && (*link)->id != id) link = &(*link)->next;
  Thread *thread = *link;
  if (thread) *link = thread->next, thread->next = 0, thread->is_joined = true;
  RELEASE(&common->lock, 0);
  if (thread && thread->parent == tape) thread->tape->is_busy = false;
  xad_tape_push(tape, (long)thread);
}

void xad_threads_joining_undo(Tape *tape) {
  Thread *thread = (Thread *)xad_tape_pop(tape);
  if (!thread) return;
  stop_if(!thread->has_returned, "a thread of the differentiated function was cancelled, or exited from inside a call\n"
                                 "  help: have it return from its start routine");
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  if (thread->stack) pthread_attr_setstacksize(&attributes, 2 * thread->stack);
  stop_if(pthread_create(&thread->id, &attributes, xad_threads_undo, thread), "cannot start a thread for the reverse sweep");
  pthread_attr_destroy(&attributes);
  RELEASE(&thread->next, thread);
}

// Teams for scf.parallel

typedef struct {
  long trips, work; // The work of one trip, in ops.
  long size;        // The answer: how many threads ran it.
} Loop;

typedef struct {
  long number, size;
  pthread_t id;
  Tape *tape;
  Thunk *run;
  void *arguments;
} Member;

// LEAST_WORK is the number of ops that repays the starting of one more thread.
enum { LARGEST_TEAM = 256, LEAST_WORK = 100000 };

// Teams do not nest: while one runs, any other loop runs on its caller's thread.
static char xad_threads_team_lock;

static void *xad_threads_member(void *given) {
  Member *member = given;
  member->run(member->tape, member, member->arguments);
  return 0;
}

INLINE void run_team(Tape *parent, long size, Thunk *run, void *arguments) {
  Member members[size];
  for (long n = size; n--;) {
    members[n] = (Member){n, size, 0, parent ? member_of(parent, n) : 0, run, arguments};
    if (parent) adopt(members[n].tape, parent);
    stop_if(n && pthread_create(&members[n].id, 0, xad_threads_member, &members[n]), "cannot start a thread for scf.parallel");
  }
  xad_threads_member(members);
  for (long n = 1; n < size; n++) pthread_join(members[n].id, 0);
}

// Runs an `scf.parallel` on as many threads as its work repays.
void xad_threads_loop(Tape *parent, Loop *loop, Thunk *run, void *arguments, long, Thunk *) {
  double repaid = (double)loop->trips * loop->work / LEAST_WORK;
  long size = repaid < 2 ? 1 : __builtin_fmin(__builtin_fmin(repaid, loop->trips), __builtin_fmin(most_threads(), LARGEST_TEAM));
  if (size > 1 && !try_lock(&xad_threads_team_lock)) size = 1;
  run_team(parent, size, run, arguments);
  if (size > 1) RELEASE(&xad_threads_team_lock, 0);
  if (parent) xad_tape_push(parent, size);
  loop->size = size;
}

void xad_threads_loop_undo(Tape *parent, void *, Thunk *run, void *arguments, long, Thunk *) {
  run_team(parent, xad_tape_pop(parent), run, arguments);
}
