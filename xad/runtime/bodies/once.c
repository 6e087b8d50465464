// Bodies for `pthread_once` and `std::call_once`. The function that they run may compute active
// values, so the analysis must be able to see the call.
//
// Derivatives wait for each other, but not for a thread that is in the library's own function.

#define _GNU_SOURCE
#include <pthread.h>

static pthread_mutex_t running = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

static void unlock(int *) { pthread_mutex_unlock(&running); }

// `done` is the value that the library itself leaves in the flag.
#define ONCE(flag, done, call)                                                  \
  if (__atomic_load_n(flag, __ATOMIC_ACQUIRE) != done) {                        \
    __attribute__((cleanup(unlock))) int locked = pthread_mutex_lock(&running); \
    if (__atomic_load_n(flag, __ATOMIC_ACQUIRE) != done) call;                  \
    __atomic_store_n(flag, done, __ATOMIC_RELEASE);                             \
  }

int pthread_once(pthread_once_t *flag, void (*function)(void)) {
  ONCE(flag, 2, function())
  return 0;
}

// libstdc++ passes this to pthread_once.
extern _Thread_local void (*_ZSt11__once_call)(void);
void __once_proxy(void) { _ZSt11__once_call(); }

void _ZNSt3__111__call_onceERVmPvPFvS2_E(unsigned long *flag, void *state, void (*function)(void *)) {
  ONCE(flag, ~0ul, function(state))
}
