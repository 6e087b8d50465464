// Shared reads of every shape, each of which is claimed for in its own way.
// FLAGS: -fopenmp -lm
#include "modes.h"
#include <stdlib.h>

typedef struct { double position, force; int neighbour; } Particle;

NOINLINE static double looked_up(const double *x, int i) { return x[i * 31 % N] * x[3]; }

static double shapes(const double *x, int n) {
  enum { SIDE = 34 };
  Particle *p = malloc(n * sizeof *p);
  float *narrow = malloc(n * sizeof *narrow);
  double sum = 0;
  for (int i = 0; i < n; i++) p[i] = (Particle){x[i], 0, i * 613 % n}, narrow[i] = i % 3;
#pragma omp parallel reduction(+ : sum)
  {
#pragma omp for // Other fields of the same array, from anywhere in it.
    for (int i = 0; i < n; i++) p[i].force = p[p[i].neighbour].position * sin(p[i].position);
#pragma omp for // Columns, a triangle, and a vector that every row reads.
    for (int i = 0; i < SIDE; i++)
      for (int j = 0; j < i; j++) sum += x[j * SIDE + i] * p[j].force * p[i * SIDE + j].force;
#pragma omp for // A recurrence along each row, in place.
    for (int i = 0; i < SIDE; i++)
      for (int j = 2; j < SIDE; j++) p[i * SIDE + j].force += 0.3 * p[i * SIDE + j - 2].force * x[j];
#pragma omp for // Behind a test on the data, and in a call.
    for (int i = 0; i < n; i++) {
      if (narrow[i] > 0) sum += p[p[i].neighbour].force * x[5];
      if (i % 9 == 0) sum += looked_up(x, i);
    }
#pragma omp for // Along a chain.
    for (int i = 0; i < 50; i++)
      for (int at = i, hops = 0; hops < 20 && at % 7; at = p[at].neighbour, hops++) sum += p[at].force * x[at];
  }
  free(p), free(narrow);
  return sum / n;
}

// The arguments overlap, which only the run can show.
static void shift(const double *from, double *to, int rows, int columns) {
#pragma omp parallel for
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns - 1; c++) to[r * columns + c] = sin(from[r * columns + c]);
}

int main(void) {
  CHECK_WIDE(shapes);
  start();
  for (int i = 0; i < N; i++) gradient[0][i] = i % 3 == 2;
  __enzyme_autodiff((void *)shift, x, gradient[0], x + 1, gradient[0] + 1, N / 3, input_int(3));
  for (int i = 0; i < N; i += 3) near("overlap", i, gradient[0][i], cos(sin(x[i])) * cos(x[i]), 1e-12);
  return verdict();
}
