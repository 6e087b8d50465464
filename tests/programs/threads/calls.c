// Calls in a region whose adjoints add to shared shadows in ways of their own.
// FLAGS: -fopenmp -lopenblas -lm
#include "modes.h"

double cblas_ddot(int, const double *, int, const double *, int);

// The library's rule must save its operands, which are then overwritten.
static double overwritten(const double *x, int n) {
  double rows[64], sum = 0;
  for (int i = 0; i < 64; i++) rows[i] = sin(x[i]);
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < 64; i += 8) {
    sum += cblas_ddot(8, rows + i, 1, rows + i, 1);
    for (int k = 0; k < 8; k++) rows[i + k] = 0;
  }
  return sum + rows[n % 64];
}

// Its name starts as an allocator's does.
NOINLINE static double free_energy(const double *x, int n) {
  return n < 1 ? x[0] : x[n] * free_energy(x, n - 1) + free_energy(x, n - 2);
}

static double named(const double *x, int n) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 1; i < n; i++) sum += x[i] * x[i - 1] + free_energy(x, n % 4);
  return sum / n;
}

// A user's rule reaches the shared shadow through a view that is the thread's own.
typedef struct { const double *data; } View;

NOINLINE static double head(const View *v) { return v->data[0]; }
static double head_forward(const View *v, View *dv) { return v->data[0]; }
static void head_reverse(const View *v, View *dv, double seed) {
  for (int k = 0; k < 4096; k++) *(volatile double *)dv->data += seed / 4096;
}
void *__enzyme_register_gradient_head[] = {(void *)head, (void *)head_forward, (void *)head_reverse};

static double viewed(const double *x, int n) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) sum += head(&(View){x});
  return sum;
}

int main(void) {
  CHECK(overwritten);
  CHECK(named);
  start();
  __enzyme_autodiff((void *)viewed, enzyme_dup, x, gradient[0], N);
  near("viewed", 0, gradient[0][0], N, 1e-12);
  return verdict();
}
