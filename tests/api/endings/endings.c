#include <assert.h>
#include <err.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static double work[2];

// It is x^3, by way of a long tape, a global and a lock, unless x is one of the ways to end.
double cube(double x) {
  double y = x;
  for (int i = 0; y == y && i < 50000; i++) y = sqrt(y * y);
  work[0] = y, work[1] = y * x;
  pthread_mutex_lock(&lock);
  if (x > 15) errx(2, "far too dense");
  if (x > 14) __builtin_trap();
  if (x > 13) _exit(3);
  if (x > 12) fprintf(stderr, "too dense: %g\n", x), abort();
  if (x > 11) exit(0);
  assert(x < 10);
  pthread_mutex_unlock(&lock);
  return work[0] * work[1];
}
