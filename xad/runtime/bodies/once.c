// Bodies for `pthread_once` and `std::call_once`. The function that they run may compute active
// values, so the analysis must be able to see the call.
//
// Derivatives wait for each other, but a thread in the library's own function does not wait for them.

#define _GNU_SOURCE
#include <pthread.h>
#include <unistd.h>

static pthread_mutex_t running = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;

static void unlock(int *) { pthread_mutex_unlock(&running); }

// The states of glibc's flag. While it runs the function itself, it has others.
enum { FRESH = 0, DONE = 2, RUNNING = 4 };

// If the function throws, the next call runs it again.
static void give_up(pthread_once_t **flag) {
  if (*flag) __atomic_store_n(*flag, FRESH, __ATOMIC_RELEASE);
}

// No lock is held meanwhile, since `std::async` runs a whole task in here, and joins it in here too.
#define ONCE(flag, call)                                                                               \
  while (__atomic_load_n(flag, __ATOMIC_ACQUIRE) != DONE) {                                            \
    pthread_once_t state = FRESH;                                                                      \
    if (__atomic_compare_exchange_n(flag, &state, RUNNING, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED)) { \
      __attribute__((cleanup(give_up))) pthread_once_t *unfinished = flag;                             \
      call;                                                                                            \
      unfinished = 0;                                                                                  \
      __atomic_store_n(flag, DONE, __ATOMIC_RELEASE);                                                  \
      break;                                                                                           \
    }                                                                                                  \
    if (state != DONE) usleep(50);                                                                     \
  }

int pthread_once(pthread_once_t *flag, void (*function)(void)) {
  ONCE(flag, function())
  return 0;
}

// libstdc++ leaves a function and its closure in these, and passes the proxy to pthread_once.
extern _Thread_local void (*_ZSt11__once_call)(void), *_ZSt15__once_callable;
void __once_proxy(void) { _ZSt11__once_call(); }

// Stands for such a call. With no atomic between each store and its load, LLVM sees which function
// has which closure, where the analysis would mix those of all the calls.
__attribute__((always_inline)) int xad_call_once(pthread_once_t *flag, void (*)(void)) {
  void (*function)(void) = _ZSt11__once_call, *closure = _ZSt15__once_callable;
  ONCE(flag, (_ZSt15__once_callable = closure, function()))
  return 0;
}

void _ZNSt3__111__call_onceERVmPvPFvS2_E(unsigned long *flag, void *state, void (*function)(void *)) {
  if (__atomic_load_n(flag, __ATOMIC_ACQUIRE) == ~0ul) return;
  __attribute__((cleanup(unlock))) int locked = pthread_mutex_lock(&running);
  if (__atomic_load_n(flag, __ATOMIC_ACQUIRE) != ~0ul) function(state);
  __atomic_store_n(flag, ~0ul, __ATOMIC_RELEASE);
}
