// Runs the sweeps of OpenMP's parallel regions and tasks, on libomp's threads.
//
// Most functions that the forward sweep calls have a partner, with `_undo` on its name, for the
// reverse sweep. A null tape means forward mode.
//
// A task's forward sweep goes on the tape of whichever thread runs it, and that thread reverses it
// at the same point. Events at its creation, start and end, and after each wait, give the order.

#include "threads.h"

typedef struct { int reserved, flags, more[2]; const char *source; } Location;
typedef struct {
  struct Closure *closure;
  void *entry;
  long reserved[3];
} Task;

static Location xad_threads_here = {0, 2, {0, 22}, ";unknown;unknown;0;0;;"};
#define HERE &xad_threads_here, __kmpc_global_thread_num(&xad_threads_here)

int __kmpc_global_thread_num(Location *);
void __kmpc_fork_call(Location *, int count, void *function, ...);
void __kmpc_push_num_threads(Location *, int id, int count);
void __kmpc_barrier(Location *, int id);
void __kmpc_serialized_parallel(Location *, int id), __kmpc_end_serialized_parallel(Location *, int id);
Task *__kmpc_omp_task_alloc(Location *, int id, int flags, size_t size, size_t shared, int (*entry)(int, Task *));
int __kmpc_omp_task(Location *, int id, Task *);
int __kmpc_omp_task_with_deps(Location *, int id, Task *, int count, void *list, int, void *);
int omp_get_thread_num(void), omp_get_num_threads(void), omp_get_level(void), omp_get_active_level(void);
int omp_get_dynamic(void), omp_get_max_active_levels(void);
void omp_set_dynamic(int), omp_set_max_active_levels(int);
int omp_get_max_threads(void);
void omp_set_num_threads(int), omp_get_schedule(int *kind, int *chunk), omp_set_schedule(int kind, int chunk);

// Points at which a thread may run tasks

#define ORPHANED "the differentiated function has OpenMP constructs of a parallel region that it does not start\n" \
                 "  help: differentiate a function that holds the whole region"

// Before a call in which libomp may run tasks on this thread. Each task pushes the function that
// reverses it, and the zero marks where that list starts.
void xad_threads_pause(Tape *tape, long) {
  stop_if(omp_get_num_threads() > 1 && omp_get_level() != tape->level, ORPHANED);
  xad_tape_push(tape, 0);
  tape->takes_tasks = true;
}

void xad_threads_pause_undo(Tape *tape) {
  for (Thunk *undo; (undo = (Thunk *)xad_tape_pop(tape));) {
    undo_event(tape);
    undo(tape, 0, 0);
    undo_event(tape);
  }
}

// Where tasks only wait for their children, the others need not be kept in order.
INLINE void task_event(Tape *tape, void *key) { event(tape, tape->has_task_graph ? 0 : (long)key); }
INLINE void *task_of(Tape *tape) { return tape->task ? tape->task : tape; }

void xad_threads_waited(Tape *tape, long) {
  tape->takes_tasks = false;
  task_event(tape, task_of(tape));
}

void xad_threads_waited_undo(Tape *tape) { undo_event(tape); }
void xad_threads_barrier(Tape *tape, long) { tape->takes_tasks = false; }
void xad_threads_barrier_undo(Tape *) { __kmpc_barrier(HERE); }

// A region that its `if` clause keeps on one thread has barriers of its own.
void xad_threads_alone(Tape *, long) {}
void xad_threads_alone_undo(Tape *) { __kmpc_end_serialized_parallel(HERE); }
void xad_threads_together(Tape *, long) {}
void xad_threads_together_undo(Tape *) { __kmpc_serialized_parallel(HERE); }

// Teams

typedef struct {
  Tape *parent;
  Thunk *run;
  void *arguments;
  long tasks, size; // With 1 it has tasks, and with 2 a graph of them.
} Team;

static void xad_threads_first_sweep(int *id, int *number, Team *team) {
  Tape *tape = team->parent ? member_of(team->parent, *number) : 0;
  if (tape) adopt(tape, team->parent), tape->forker = team->parent, tape->level = omp_get_level();
  if (tape) tape->has_task_graph = team->tasks > 1;
  if (!*number) team->size = omp_get_num_threads();
  team->run(tape, id, team->arguments);
  // Tasks that are left would run at libomp's own closing barrier, where no pause is on the tape.
  if (tape && team->tasks) {
    xad_threads_pause(tape, 0);
    __kmpc_barrier(HERE);
    tape->takes_tasks = false;
  }
}

static void xad_threads_reverse_sweep(int *id, int *number, Team *team) {
  stop_if(omp_get_num_threads() != team->size, "OpenMP gave the reverse sweep fewer threads than the first sweep had\n"
                                               "  help: raise OMP_THREAD_LIMIT");
  Tape *tape = member_of(team->parent, *number);
  if (team->tasks) xad_threads_pause_undo(tape);
  team->run(tape, id, team->arguments);
}

// Runs a parallel region, and tapes the size of its team.
void xad_threads_fork(Tape *parent, long *tasks, Thunk *run, void *arguments, long, Thunk *) {
  Team team = {parent, run, arguments, *tasks, 0};
  if (parent) common_of(parent);
  __kmpc_fork_call(&xad_threads_here, 1, xad_threads_first_sweep, &team);
  if (parent) xad_tape_push(parent, 2 * team.size + !!team.tasks);
}

// For a checkpointed loop that is only advanced. Its members use nothing of a tape but its journal.
static void xad_threads_advance(int *id, int *, Team *team) { team->run(team->parent, id, team->arguments); }

void xad_threads_fork_again(Tape *parent, void *, Thunk *run, void *arguments, long, Thunk *) {
  __kmpc_fork_call(&xad_threads_here, 1, xad_threads_advance, &(Team){parent, run, arguments});
}

// Runs the reverse sweep on a team of the same size, whatever the settings are by now.
void xad_threads_fork_undo(Tape *parent, void *, Thunk *run, void *arguments, long, Thunk *) {
  long word = xad_tape_pop(parent);
  Team team = {parent, run, arguments, word % 2, word / 2};
  int is_dynamic = omp_get_dynamic(), levels = omp_get_max_active_levels();
  bool is_too_deep = team.size > 1 && omp_get_active_level() >= levels;
  if (is_dynamic) omp_set_dynamic(0);
  if (is_too_deep) omp_set_max_active_levels(omp_get_active_level() + 1);
  __kmpc_push_num_threads(HERE, team.size);
  __kmpc_fork_call(&xad_threads_here, 1, xad_threads_reverse_sweep, &team);
  if (is_too_deep) omp_set_max_active_levels(levels);
  if (is_dynamic) omp_set_dynamic(is_dynamic);
}

// Checkpointed loops. Their steps must run again under the settings of the first run, whatever the
// program has set since. Dynamic adjustment is off in every run, so that teams keep their sizes.

typedef struct { int threads, levels, schedule, chunk, is_dynamic; } Settings;

// Checkpointed loops do not nest.
static _Thread_local Settings xad_threads_outside_loop;

static Settings xad_threads_settings(void) {
  Settings now = {omp_get_max_threads(), omp_get_max_active_levels(), .is_dynamic = omp_get_dynamic()};
  omp_get_schedule(&now.schedule, &now.chunk);
  return now;
}

static void xad_threads_change_settings(const Settings *wanted) {
  Settings now = xad_threads_settings();
  if (now.threads != wanted->threads) omp_set_num_threads(wanted->threads);
  if (now.levels != wanted->levels) omp_set_max_active_levels(wanted->levels);
  if (now.schedule != wanted->schedule || now.chunk != wanted->chunk) omp_set_schedule(wanted->schedule, wanted->chunk);
  omp_set_dynamic(wanted->is_dynamic);
}

void xad_threads_enter_loop(Tape *, long) {
  xad_threads_outside_loop = xad_threads_settings();
  omp_set_dynamic(false);
}

void xad_threads_leave_loop(Tape *tape, long) {
  Settings *inside = xad_tape_borrow(tape, sizeof *inside);
  *inside = xad_threads_settings();
  xad_tape_push(tape, (long)inside);
  omp_set_dynamic(xad_threads_outside_loop.is_dynamic);
}

void xad_threads_leave_loop_undo(Tape *tape) {
  xad_threads_outside_loop = xad_threads_settings();
  xad_threads_change_settings((Settings *)xad_tape_pop(tape));
}

void xad_threads_enter_loop_undo(Tape *) { xad_threads_change_settings(&xad_threads_outside_loop); }

// Tasks

typedef struct { long flags, count; void *dependences; } Request;

// What libomp keeps for a task, in the place of its shared variables.
typedef struct Closure {
  Tape *creator;
  void *parent;
  Thunk *run, *undo;
  char arguments[];
} Closure;

enum { TIED = 1, FINAL = 2 };

static int xad_threads_run_task(int id, Task *task) {
  Closure *closure = task->closure;
  Tape *tape = closure->creator;
  if (!tape) return closure->run(0, &id, closure->arguments), 0;
  if (omp_get_num_threads() > 1) tape = member_of(tape->forker, omp_get_thread_num());
  stop_if(!tape->takes_tasks, "a task ran inside code that is not part of this program\n"
                              "  help: add the source that waits for it to the build");
  void *suspended = tape->task;
  tape->takes_tasks = false, tape->task = closure;
  task_event(tape, closure);
  closure->run(tape, &id, closure->arguments);
  task_event(tape, closure->parent);
  tape->task = suspended;
  xad_tape_push(tape, (long)closure->undo);
  tape->takes_tasks = true;
  return 0;
}

// Submits a task. It is always tied, since its sweep must stay on one thread's tape.
void xad_threads_task(Tape *tape, Request *request, Thunk *run, void *arguments, long size, Thunk *undo) {
  int flags = TIED | (request->flags & FINAL);
  Task *task = __kmpc_omp_task_alloc(HERE, flags, sizeof *task, sizeof(Closure) + size, xad_threads_run_task);
  *task->closure = (Closure){tape, tape ? task_of(tape) : 0, run, undo};
  memcpy(task->closure->arguments, arguments, size);
  if (tape) task_event(tape, task->closure), xad_threads_pause(tape, 0);
  if (request->count)
    __kmpc_omp_task_with_deps(HERE, task, request->count, request->dependences, 0, 0);
  else
    __kmpc_omp_task(HERE, task);
  if (tape) tape->takes_tasks = false;
}

void xad_threads_task_undo(Tape *tape, void *, Thunk *, void *, long, Thunk *) {
  xad_threads_pause_undo(tape);
  undo_event(tape);
}

// Hands every member of the team the pointer of the one that has it.
void __kmpc_copyprivate(Location *, int id, size_t size, void *data, void (*copy)(void *, void *), int has_it);

static void xad_threads_copy_pointer(void *target, void *source) { *(void **)target = *(void **)source; }

void *xad_threads_broadcast(void *pointer, int has_it) {
  __kmpc_copyprivate(HERE, sizeof pointer, &pointer, xad_threads_copy_pointer, has_it);
  return pointer;
}
