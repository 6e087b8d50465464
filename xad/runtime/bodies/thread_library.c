// Bodies for `std::thread` in terms of POSIX threads, which have rules, and for POSIX threads that
// return a value.

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

// libstdc++'s thread::_State, whose table has two destructors and then _M_run.
typedef struct State { void (*const *table)(struct State *); } State;

static void *run_state(void *given) {
  State *state = given;
  state->table[2](state);
  state->table[1](state);
  return 0;
}

[[noreturn]] void _ZSt20__throw_system_errori(int);

void _ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE(pthread_t *id, State **state, void *) {
  int status = pthread_create(id, 0, run_state, *state);
  if (status) _ZSt20__throw_system_errori(status);
  *state = 0;
}

void _ZNSt6thread6_StateD2Ev(State *) {}

// The base of a future's result. Its table is set by the class that derives from it.
typedef struct { void *table, *error; } Result;
void _ZNSt15__exception_ptr13exception_ptr10_M_releaseEv(void **);

void _ZNSt13__future_base12_Result_baseC2Ev(Result *result) { result->error = 0; }

void _ZNSt13__future_base12_Result_baseD2Ev(Result *result) {
  void *error = result->error;
  if (error) _ZNSt15__exception_ptr13exception_ptr10_M_releaseEv(&error);
}

void _ZNSt6thread4joinEv(pthread_t *id) {
  int status = *id ? pthread_join(*id, 0) : EINVAL;
  if (status) _ZSt20__throw_system_errori(status);
  *id = 0;
}

void _ZNSt3__16thread4joinEv(pthread_t *id) {
  if (!*id || pthread_join(*id, 0)) abort();
  *id = 0;
}

// To bring a thread's value into sight of the analysis, its id is the address of a box for it.
typedef struct {
  void *(*run)(void *), *argument, *value;
  pthread_t id;
} Box;

static void *run_boxed(void *given) {
  Box *box = given;
  box->value = box->run(box->argument);
  return 0;
}

int xad_boxed_pthread_create(pthread_t *id, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
  Box *box = malloc(sizeof *box);
  if (!box) abort();
  box->run = run, box->argument = argument;
  *id = (pthread_t)box;
  return pthread_create(&box->id, attributes, run_boxed, box);
}

int xad_boxed_pthread_join(pthread_t id, void **value) {
  Box *box = (Box *)id;
  int status = pthread_join(box->id, 0);
  if (value) *value = box->value;
  free(box);
  return status;
}
