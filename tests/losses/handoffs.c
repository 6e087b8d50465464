// Synchronisation with threads from outside. Each macro chooses a hand-off that must be refused.
#include "cases.h"
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

static atomic_int stopping;

#if defined COUNTED // A mailbox on the heap, with a counter each way.

typedef struct { atomic_long asked, answered; const double *input; double output; } Job;
static Job *job;

static void *serve(void *given) {
  for (Job *own = given; !stopping; sched_yield())
    if (own->asked > own->answered) own->output = sin(own->input[0]), own->answered++;
  return NULL;
}

static double work(const double *x, int n) {
  job->input = x;
  long ticket = ++job->asked;
  while (atomic_load_explicit(&job->answered, memory_order_acquire) != ticket) {} // REFUSED: COUNTED
  return x[1] * job->output;
}

#elif defined VOLATILE // In place, in a loop.

static volatile int turn;
static double buffer[2], *job;

static void *serve(void *unused) {
  for (; !stopping; sched_yield())
    if (turn) buffer[0] *= buffer[1], turn = 0;
  return NULL;
}

static double work(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    buffer[0] = x[i], buffer[1] = x[0];
    turn = 1;
    while (turn) sched_yield(); // REFUSED: VOLATILE
    sum += buffer[0];
  }
  return sum;
}

#elif defined LOCKED // A flag that is polled under a mutex.

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static int pending;
static double question, answer, *job;

static void *serve(void *unused) {
  for (; !stopping; pthread_mutex_unlock(&mutex)) {
    pthread_mutex_lock(&mutex);
    if (pending) answer = sin(question), pending = 0;
  }
  return NULL;
}

static double work(const double *x, int n) {
  pthread_mutex_lock(&mutex);
  question = x[0], pending = 1;
  pthread_mutex_unlock(&mutex);
  for (int waiting = 1; waiting; pthread_mutex_unlock(&mutex)) {
    pthread_mutex_lock(&mutex);
    waiting = pending; // REFUSED: LOCKED
  }
  return x[1] * answer;
}

#elif defined BLOCKED // No loop: the request sleeps in a call until the answer is there.

#include <unistd.h>

static int asked[2], answered[2];
static double question, answer, *job;

static void *serve(void *unused) {
  for (char token; read(asked[0], &token, 1) == 1; write(answered[1], &token, 1)) answer = sin(question);
  return NULL;
}

static double work(const double *x, int n) {
  char token = 0;
  question = x[0];
  write(asked[1], &token, 1);
  read(answered[0], &token, 1); // REFUSED: BLOCKED
  return x[1] * answer;
}

#else // Counters, a flag for cancelling, progress for a monitor, and three kinds of spin lock.

static atomic_int calls, cancelled, paused, held, next_ticket, serving;
static atomic_flag flag = ATOMIC_FLAG_INIT;
static double scratch[2], weights[INPUTS] = {1, 2, 3, 4}, *job;
static _Atomic double progress;

static double square(double x) { return scratch[0] = x, scratch[1] = x * x, scratch[input_int(1)]; }

static double work(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n && !cancelled; i++) {
    calls++;
    while (paused) sched_yield();
    sum += x[i] * weights[i];
    progress = sum;
  }
  return sum;
}

static double locked(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    while (atomic_flag_test_and_set(&flag)) {}
    for (int free = 0; held || !atomic_compare_exchange_weak(&held, &free, 1); free = 0) {}
    for (int ticket = next_ticket++; serving != ticket;) sched_yield();
    sum += square(x[i]) * x[0];
    serving++, held = 0, atomic_flag_clear(&flag);
  }
  return sum;
}

static void *serve(void *unused) {
  double x[INPUTS];
  for (fill(x, INPUTS); !stopping; sched_yield()) input(progress + locked(x, 1));
  return NULL;
}
#define HAS_LOCKS

#endif

int main(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, serve, job = calloc(8, sizeof(double)));
  CHECK(work);
#ifdef HAS_LOCKS
  CHECK(locked);
#endif
  stopping = 1;
  pthread_join(thread, NULL);
  return verdict();
}
