// Enters a call from Python, and leaves it by `longjmp` if the code tries to end the process.
//
// Each thread of the call has a frame, which lists the locks and the memory that it holds, so that
// an ending can release them.

#include <stdarg.h>
#include <unistd.h>

#define LOAD(place) __atomic_load_n(place, __ATOMIC_SEQ_CST)
#define ADD(place, amount) __atomic_add_fetch(place, amount, __ATOMIC_SEQ_CST)

static _Thread_local struct {
  Frame *frame;
  bool is_muted;
} this_thread;

int PyGILState_Check(void) __attribute__((weak));

Frame *xad_guard_frame(void) { return this_thread.frame; }

// Sets whether this thread's next calls print nothing, and gives what held before.
bool xad_guard_mute(bool is_muted) {
  bool before = this_thread.is_muted;
  this_thread.is_muted = is_muted;
  return before;
}

// The child of a fork has no Python to return to, and its `exit` is meant.
static void forget_frames(void) { this_thread.frame = 0; }

void xad_guard_initialise(void) {
  int __register_atfork(void (*)(void), void (*)(void), void (*)(void), void *library);
  __register_atfork(0, 0, forget_frames, 0);
}

// What a frame holds

void xad_guard_hold(Resource resource, Action *release, void *value) {
  Frame *frame = this_thread.frame;
  if (!frame) return;
  if (frame->held_count == frame->held_room) {
    Held *larger = malloc(2 * frame->held_room * sizeof(Held));
    if (!larger) return;
    memcpy(larger, frame->held, frame->held_count * sizeof(Held));
    if (frame->held != frame->few_held) free(frame->held);
    frame->held = larger, frame->held_room *= 2;
  }
  frame->held[frame->held_count++] = (Held){release, value, resource};
}

static void remove_held(Frame *frame, int index) {
  int later = --frame->held_count - index;
  if (later) memmove(&frame->held[index], &frame->held[index + 1], later * sizeof(Held));
}

// An outer frame of this thread may hold it: a team's first member is its caller's thread.
void xad_guard_drop(void *value) {
  for (Frame *frame = this_thread.frame; frame; frame = frame->outer)
    for (int index = frame->held_count; index--;)
      if (frame->held[index].value == value) return remove_held(frame, index);
}

// Locks go newest first. Memory goes oldest first, since a tape may own later ones and drop them.
static void release_all(Frame *frame, Resource resource) {
  for (int passed = 0; passed < frame->held_count;) {
    int index = resource == LOCK ? frame->held_count - 1 - passed : passed;
    Held held = frame->held[index];
    if (held.resource != resource) {
      passed++;
      continue;
    }
    remove_held(frame, index);
    held.release(held.value);
    passed = 0;
  }
}

// Entering

static void release_call(Call *call) {
  if (ADD(&call->references, -1)) return;
  free(call->error);
  free(call);
}

// Returns false if `action` was left by an ending.
static bool run_in(Frame *frame, Invitation given, int role, Action *action, void *argument) {
  Frame **current = &this_thread.frame;
  frame->outer = *current, frame->call = given.call, frame->error = 0;
  frame->reach = given.reach, frame->role = role, frame->member = 0;
  frame->is_muted = given.is_muted, frame->writes_own_file = frame->is_in_backtrace = false;
  frame->held = frame->few_held, frame->held_count = 0, frame->held_room = FEW_HELD;
  frame->printed_count = 0;
  *current = frame;
  bool has_ended = _setjmp(frame->landing);
  if (!has_ended) action(argument);
  *current = frame->outer;
  if (frame->held != frame->few_held) free(frame->held);
  return !has_ended;
}

typedef struct {
  Action *action;
  void *argument;
} Closure;

// A thread may have ended without the caller having waited for it.
static void run_to_the_end(void *given) {
  Closure *closure = given;
  closure->action(closure->argument);
  xad_guard_follow();
}

// A call from Python. It gives null, or else the text of an error, for Python to free.
char *xad_guard_call(Reach reach, Action *action, void *argument) {
  Frame frame;
  Invitation own = {0, reach, this_thread.is_muted};
  run_in(&frame, own, CALLER, run_to_the_end, &(Closure){action, argument});
  if (frame.call) {
    __atomic_store_n(&frame.call->is_over, true, __ATOMIC_SEQ_CST);
    release_call(frame.call);
  }
  return frame.error;
}

Invitation xad_guard_invite(void) {
  Frame *frame = this_thread.frame;
  if (frame && !frame->call && (frame->call = calloc(1, sizeof(Call)))) frame->call->references = 1;
  // A thread that was started cannot wait for the call's threads, as it must if they use its stack.
  if (frame && frame->role == STARTED) frame->call->is_entangled = true;
  return frame ? (Invitation){frame->call, frame->reach, frame->is_muted} : (Invitation){};
}

bool xad_guard_join(Invitation invitation, Action *action, void *argument) {
  Frame frame;
  return run_in(&frame, invitation, TEAM_MEMBER, action, argument);
}

typedef struct {
  Invitation invitation;
  void *(*routine)(void *);
  void *argument, *result;
} Start;

static void run_routine(void *given) {
  Start *start = given;
  start->result = start->routine(start->argument);
}

static void finish_thread(Call **call) {
  this_thread.frame = 0;
  ADD(&(*call)->running, -1);
  release_call(*call);
}

static void *run_thread(void *given) {
  Start start = *(Start *)given;
  free(given);
  Frame frame;
  // As a clean-up, it also follows `pthread_exit`.
  [[gnu::cleanup(finish_thread), gnu::unused]] Call *call = start.invitation.call;
  run_in(&frame, start.invitation, STARTED, run_routine, &start);
  return start.result;
}

// As `pthread_create`, for a thread that belongs to the current call.
int xad_guard_start(pthread_t *id, const pthread_attr_t *attributes, void *(*routine)(void *), void *argument) {
  Invitation invitation = xad_guard_invite();
  Start *start = invitation.call ? malloc(sizeof *start) : 0;
  if (!start) return pthread_create(id, attributes, routine, argument);
  *start = (Start){invitation, routine, argument};
  ADD(&invitation.call->references, 1), ADD(&invitation.call->running, 1);
  int status = pthread_create(id, attributes, run_thread, start);
  if (status) ADD(&invitation.call->running, -1), release_call(invitation.call), free(start);
  return status;
}

// Leaving

// Returns whether this thread can jump out without leaving others to wait for it for ever.
static bool can_leave(Frame *frame) {
  Call *call = frame->call;
  if (frame->reach == NOTHING) return false;
  if (frame->role == CALLER && !(call && LOAD(&call->running))) return true;
  return frame->reach == THREADS && !LOAD(&call->is_entangled) && !LOAD(&call->is_over);
}

// Releases what the frame holds, and jumps to its start.
// The first error of a call is the one that Python gets. `error` may be null if there is one.
[[noreturn]] static void leave(Frame *frame, char *error, bool waits) {
  Call *call = frame->call;
  char *none = 0;
  if (!__atomic_compare_exchange_n(call ? &call->error : &frame->error, &none, error, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST))
    free(error);
  release_all(frame, LOCK);
  while (waits && call && frame->role != STARTED && LOAD(&call->running)) usleep(100);
  release_all(frame, MEMORY);
  if (call && frame->role == CALLER) frame->error = strdup(call->error);
  _longjmp(frame->landing, 1);
}

// The last resort, when a call cannot be left. The status is 1, since the program's own may be 0.
[[noreturn]] static void end_process(const char *error) {
  fflush(0);
  dprintf(2, "%s\n  note: xad cannot return to Python from code that other threads or ranks wait for\n", error);
  _Exit(1);
}

// Returns the current frame, or null under a callback, when Python's own frames are in the way.
static Frame *frame_to_leave(void) {
  return this_thread.frame && !(PyGILState_Check && PyGILState_Check()) ? this_thread.frame : 0;
}

// Python puts the function's name before an error that starts with a space.
static char *described(Frame *frame, const char *format, va_list arguments) {
  char what[PRINTED], *error;
  vsnprintf(what, sizeof what, format, arguments);
  const char *separator = frame->printed_count ? ", after it printed:\n" : "";
  if (asprintf(&error, " %s%s%.*s", what, separator, frame->printed_count, frame->printed) < 0) end_process(what);
  return error;
}

static void end_with(Frame *frame, char *error) {
  if (!can_leave(frame)) end_process(error + (*error == ' '));
  leave(frame, error, true);
}

void xad_guard_end(const char *format, ...) {
  Frame *frame = frame_to_leave();
  if (!frame) return;
  va_list arguments;
  va_start(arguments);
  char *error = described(frame, format, arguments);
  va_end(arguments);
  end_with(frame, error);
}

// For a run-time error of xad's, whose message is complete.
void xad_guard_fail(const char *message) {
  Frame *frame = frame_to_leave();
  char *error = frame ? strdup(message) : 0;
  if (error) end_with(frame, error);
}

// It takes `what` over. An exception has run the destructors, so the caller can always be left.
[[noreturn]] void xad_guard_threw(char *what) {
  Frame *frame = this_thread.frame;
  char *error;
  if (asprintf(&error, " threw a C++ exception%s%s", *what ? ": " : "", what) < 0) end_process(what);
  free(what);
  if (!frame) fprintf(stderr, "a thread%s\n", error), abort();
  if (frame->role != CALLER) end_with(frame, error);
  leave(frame, error, frame->reach == THREADS);
}

void xad_guard_follow(void) {
  Frame *frame = this_thread.frame;
  if (!(frame && frame->call && LOAD(&frame->call->error))) return;
  if (!can_leave(frame)) end_process(frame->call->error);
  leave(frame, 0, true);
}
