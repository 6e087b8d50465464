// POSIX threads that return values, exit, start threads, and meet at mutexes and barriers.
// FLAGS: -pthread -lm
#include "modes.h"
#include <pthread.h>
#include <stdlib.h>

enum { WORKERS = 3 };
typedef struct { const double *x; int first, n; } Part;

static void *part_sum(void *given) {
  Part *part = given;
  double *sum = calloc(1, sizeof *sum);
  for (int i = part->first; i < part->n; i += WORKERS) *sum += part->x[i] * part->x[0] / part->n;
  pthread_exit(sum);
}

static double returned(const double *x, int n) {
  pthread_t ids[WORKERS];
  Part parts[WORKERS];
  double total = 1;
  for (int round = 0; round < 2; round++) {
    for (int t = 0; t < WORKERS; t++) {
      parts[t] = (Part){x + round, t, n - round};
      if (pthread_create(&ids[t], 0, part_sum, &parts[t])) abort();
    }
    for (int t = 0; t < WORKERS; t++) {
      void *sum;
      pthread_join(ids[t], &sum);
      total *= 1 + *(double *)sum;
      free(sum);
    }
  }
  return total;
}

typedef struct {
  const double *x;
  double cells[WORKERS], product;
  int next;
  pthread_mutex_t mutex;
  pthread_barrier_t barrier;
} Ring;

static void *turn(void *given) {
  Ring *ring = given;
  pthread_mutex_lock(&ring->mutex);
  int me = ring->next++;
  pthread_mutex_unlock(&ring->mutex);
  for (int step = 0; step < 4; step++) {
    double value = sin(ring->cells[(me + 1) % WORKERS]) * ring->x[me + step];
    pthread_barrier_wait(&ring->barrier);
    ring->cells[me] = value;
    pthread_mutex_lock(&ring->mutex);
    ring->product *= 1 + value;
    pthread_mutex_unlock(&ring->mutex);
    pthread_barrier_wait(&ring->barrier);
  }
  return 0;
}

static double meeting(const double *x, int n) {
  Ring ring = {x, {x[0], x[1], x[2]}, 1, 0, PTHREAD_MUTEX_INITIALIZER};
  pthread_t ids[WORKERS - 1];
  pthread_barrier_init(&ring.barrier, 0, WORKERS);
  for (int t = 0; t < WORKERS - 1; t++) pthread_create(&ids[t], 0, turn, &ring);
  turn(&ring);
  for (int t = 0; t < WORKERS - 1; t++) pthread_join(ids[t], 0);
  pthread_barrier_destroy(&ring.barrier);
  return ring.product + ring.cells[1];
}

typedef struct { const double *x; int n; double result; } Branch;

static void *descend(void *given) {
  Branch *whole = given, left = {whole->x, whole->n / 2}, right = {whole->x + left.n, whole->n - left.n};
  if (whole->n < 200) return whole->result = whole->x[0] * whole->x[whole->n - 1], NULL;
  pthread_t id;
  pthread_create(&id, 0, descend, &left);
  descend(&right);
  pthread_join(id, 0);
  whole->result = sin(left.result) * right.result;
  return 0;
}

static double tree(const double *x, int n) {
  Branch root = {x, n};
  descend(&root);
  return root.result;
}

int main(void) {
  CHECK(tree);
  CHECK_WIDE(returned);
  CHECK(meeting);
  return verdict();
}
