// Short cuts under width, batching, split mode, checkpoints, threads and calls of other kinds.
// FLAGS: -fopenmp -lopenblas
#include "points.h"

typedef struct { double first, second; } Two;
extern int enzyme_width, enzyme_vector, enzyme_scalar;
Two __enzyme_fwddiff_two(void *, ...), __enzyme_batch_two(void *, ...);
void xad_checkpoint(int);
void cblas_daxpy(int, double, const double *, int, double *, int);
void cblas_dscal(int, double, double *, int);

static int three = 3;
static double data[] = {0.5, 2, -3};

static double scaled_sum(double a, double b) {
  double total = b;
  if (a != 0)
    for (int i = 0; i < three; i++) total += a * b * data[i];
  return total;
}

static double by_factor(double a) { return __enzyme_autodiff((void *)scaled_sum, a, enzyme_const, 2.0); }
static double by_both(double b) { return __enzyme_autodiff((void *)scaled_sum, input(0), enzyme_const, b); }

static double stepped(double *x) {
  for (int step = 0; step < 4 * three; step++) {
    xad_checkpoint(2);
    if (x[step % 3] != 0)
      for (int i = 0; i < three; i++) x[3 + i] += x[step % 3] * x[3 + (i + 1) % 3];
    x[3] = sin(x[3]);
  }
  return x[3] + x[4] + x[5];
}
SMOOTH(stepped)

static double threaded(double *x) {
  double total = 0;
#pragma omp parallel for
  for (int i = 0; i < 2 * three; i++) {
    if (x[i] == 0) continue;
#pragma omp atomic
    total += x[i] * exp(x[6 + i]);
  }
  return total;
}
SMOOTH(threaded)

static double around_blas(double *x) {
  if (x[0] != 0) cblas_daxpy(three, x[0], x + 2, 1, x + 5, 1);
  if (x[1] != 1) cblas_dscal(three, x[1], x + 5, 1);
  return x[5] * x[6] + x[7];
}
SMOOTH(around_blas)

static double square(double x) { return x * x; }
static double (*terms[])(double) = {square, cos};

static double through_pointers(double *x) {
  double total = 0;
  for (int i = 0; i < three; i++)
    if (x[i] != 0) total += x[i] * terms[i % 2](x[3 + i]);
  return total;
}
SMOOTH(through_pointers)

static double tolerances(double *x) {
  if (fabs(x[0]) > 1e-12)
    for (int i = 0; i < three; i++) x[3] += x[0] * data[i];
  return x[3] + (fabs(x[1]) < 1e-10 ? 1 : expm1(x[1]) / x[1]);
}
SMOOTH(tolerances)

static void update(double *x) {
  if (x[0] != 1)
    for (int i = 1; i < three; i++) x[i] *= x[0];
}

int main(void) {
  three = input_int(3);
  Two slopes = __enzyme_fwddiff_two((void *)scaled_sum, enzyme_width, 2, enzyme_dup, input(0), 1.0,
                                    0.0, enzyme_dup, 2.0, 0.0, 1.0);
  near("width", 0, slopes.first, -1, 1e-14);
  near("width", 1, slopes.second, 1, 1e-14);
  slopes = __enzyme_batch_two((void *)by_factor, enzyme_width, 2, enzyme_vector, input(0), 1.0);
  near("batch", 0, slopes.first, -1, 1e-14);
  near("batch", 1, slopes.second, -1, 1e-14);
  near("nested", 0, __enzyme_autodiff((void *)by_both, input(2)), -0.5, 1e-14);

  double x[3] = {input(1), 2, 3}, dx[3] = {0, 1, 1};
  void *tape = __enzyme_augmentfwd((void *)update, enzyme_dup, x, dx);
  __enzyme_reverse((void *)update, enzyme_dup, x, dx, tape);
  near("split", 0, dx[0], 5, 1e-14);

  check_stepped(AT(0, 0.1, 0, 0.3, -0.2, 0.5));
  check_threaded(AT(0, 1, 0, 0, 2, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6));
  check_around_blas(AT(0, 1, 0.1, 0.2, 0.3, 1, 2, 3));
  check_through_pointers(AT(0, 0, 1, 0.3, 0.4, 0.5));
  check_tolerances(AT(0));
  return verdict();
}
