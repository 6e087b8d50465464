// `xad_hook_f` stands in for the library function `f`, in the code that xad compiles for Python.
//
// A program takes only the hooks of functions that it calls, so each may use the rest of that library.

#include "guard.h"
#include "teams.h"
#include <errno.h>
#include <threads.h>

// Locks

#define LOCK_PAIR(lock, unlock, type)                                     \
  int xad_hook_##lock(type *it) {                                         \
    int status = lock(it);                                                \
    if (!status) xad_guard_hold(LOCK, (Action *)(void *)unlock, it);      \
    return status;                                                        \
  }
LOCK_PAIR(pthread_mutex_lock, pthread_mutex_unlock, pthread_mutex_t)
LOCK_PAIR(pthread_mutex_trylock, pthread_mutex_unlock, pthread_mutex_t)
LOCK_PAIR(pthread_rwlock_rdlock, pthread_rwlock_unlock, pthread_rwlock_t)
LOCK_PAIR(pthread_rwlock_wrlock, pthread_rwlock_unlock, pthread_rwlock_t)
LOCK_PAIR(pthread_spin_lock, pthread_spin_unlock, int)
LOCK_PAIR(mtx_lock, mtx_unlock, mtx_t)

int xad_hook_pthread_mutex_unlock(pthread_mutex_t *it) { return xad_guard_drop(it), pthread_mutex_unlock(it); }
int xad_hook_pthread_rwlock_unlock(pthread_rwlock_t *it) { return xad_guard_drop(it), pthread_rwlock_unlock(it); }
int xad_hook_pthread_spin_unlock(int *it) { return xad_guard_drop(it), pthread_spin_unlock(it); }
int xad_hook_mtx_unlock(mtx_t *it) { return xad_guard_drop(it), mtx_unlock(it); }

// Threads

typedef struct {
  void *(*routine)(void *);
  void *argument, *result;
} Routine;

static void xad_run_routine(void *given) {
  Routine *it = given;
  it->result = it->routine(it->argument);
}

static void *xad_run_catching(void *given) {
  Routine it = *(Routine *)given;
  free(given);
  xad_catching(xad_run_routine, &it);
  return it.result;
}

int xad_hook_pthread_create(pthread_t *id, const pthread_attr_t *attributes, void *(*routine)(void *), void *argument) {
  if (!xad_guard_frame()) return pthread_create(id, attributes, routine, argument);
  Routine *it = malloc(sizeof *it);
  if (!it) return EAGAIN;
  *it = (Routine){routine, argument};
  int status = xad_guard_start(id, attributes, xad_run_catching, it);
  if (status) free(it);
  return status;
}

int xad_hook_pthread_join(pthread_t id, void **result) {
  int status = pthread_join(id, result);
  xad_guard_follow();
  return status;
}

// C++

// The virtual functions of `std::thread::_State`.
typedef struct State {
  struct {
    void (*destroy)(struct State *), (*delete)(struct State *), (*run)(struct State *);
  } *methods;
} State;

static void *xad_run_state(void *given) {
  State *state = given;
  state->methods->run(state);
  state->methods->delete(state);
  return 0;
}

void _ZSt20__throw_system_errori(int), _ZNSt6thread4joinEv(void *);

void xad_hook__ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE(pthread_t *id, State **state, void *) {
  int status = xad_hook_pthread_create(id, 0, xad_run_state, *state);
  if (status) _ZSt20__throw_system_errori(status);
  *state = 0;
}

void xad_hook__ZNSt6thread4joinEv(void *thread) {
  _ZNSt6thread4joinEv(thread);
  xad_guard_follow();
}

// A static variable whose initialisation was left is initialised again.
int __cxa_guard_acquire(void *);
void __cxa_guard_release(void *), __cxa_guard_abort(void *);

int xad_hook___cxa_guard_acquire(void *it) {
  int is_first = __cxa_guard_acquire(it);
  if (is_first) xad_guard_hold(LOCK, __cxa_guard_abort, it);
  return is_first;
}

void xad_hook___cxa_guard_release(void *it) { xad_guard_drop(it), __cxa_guard_release(it); }
void xad_hook___cxa_guard_abort(void *it) { xad_guard_drop(it), __cxa_guard_abort(it); }

void *__cxa_current_exception_type(void);
void __cxa_rethrow(void *), __cxa_end_catch(void *), _ZSt9terminatev(void);

// An exception has met `noexcept`, or the end of a parallel region.
void xad_hook__ZSt9terminatev(void) {
  if (xad_guard_frame() && __cxa_current_exception_type()) {
    xad_guard_hold(LOCK, __cxa_end_catch, 0);
    xad_catching(__cxa_rethrow, 0);
  }
  xad_guard_end("called std::terminate()");
  _ZSt9terminatev();
}

// Fortran. Its own `stop` would close every unit before it came to `exit`.

void _FortranAStopStatement(int code, bool is_error, bool is_quiet);
void _FortranAStopStatementText(const char *text, size_t length, bool is_error, bool is_quiet);
void _FortranAExit(int status), _FortranAAbort(void);

void xad_hook__FortranAStopStatement(int code, bool is_error, bool is_quiet) {
  xad_guard_end(code ? "reached `%sstop %d`" : "reached `%sstop`", is_error ? "error " : "", code);
  _FortranAStopStatement(code, is_error, is_quiet);
}

void xad_hook__FortranAStopStatementText(const char *text, size_t length, bool is_error, bool is_quiet) {
  xad_guard_end("reached `%sstop \"%.*s\"`", is_error ? "error " : "", (int)length, text);
  _FortranAStopStatementText(text, length, is_error, is_quiet);
}

void xad_hook__FortranAExit(int status) {
  xad_guard_end("called exit(%d)", status);
  _FortranAExit(status);
}

void xad_hook__FortranAAbort(void) {
  xad_guard_end("called abort()");
  _FortranAAbort();
}

void _FortranAioEnableHandlers(void *statement, bool status, bool error, bool end, bool record_end, bool message);
int _FortranAioEndIoStatement(void *statement);
void *_FortranAioBeginFlush(int unit, const char *file, int line);

static void xad_abandon_statement(void *statement) {
  _FortranAioEnableHandlers(statement, true, false, false, false, false);
  _FortranAioEndIoStatement(statement);
}

// Fortran buffers its standard output, so what is muted has to be kept apart from what is not.
static void xad_flush_output(bool is_muted) {
  Frame *frame = xad_guard_frame();
  if (!frame || !frame->is_muted) return;
  for (int n = 0; n < frame->held_count; n++)
    if (frame->held[n].release == xad_abandon_statement) return; // The unit may be locked.
  frame->is_muted = is_muted;
  xad_abandon_statement(_FortranAioBeginFlush(6, "", 0));
  frame->is_muted = true;
}

// An I/O statement locks its unit from its beginning to its end. guarding.py calls these two.
void xad_before_statement(void) { xad_flush_output(false); }
void xad_after_statement_begins(void *statement) { xad_guard_hold(LOCK, xad_abandon_statement, statement); }

int xad_hook__FortranAioEndIoStatement(void *statement) {
  int status = _FortranAioEndIoStatement(statement);
  xad_guard_drop(statement);
  xad_flush_output(true);
  return status;
}

// From here on, xad's threads wait for each other's turns and claims. guarding.py calls it.
void xad_before_reverse_sweep(void) {
  Call *call = xad_guard_invite().call;
  if (call) __atomic_store_n(&call->is_entangled, true, __ATOMIC_SEQ_CST);
}
