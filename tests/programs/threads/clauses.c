// The data-sharing clauses, every kind of reduction, and regions that nest or stay serial.
// FLAGS: -fopenmp -lm
#include "modes.h"
#include <omp.h>

typedef struct { double gain, offset[3]; int count; } Setting;

static double sharing(const double *x, int n) {
  double scale = x[0] * x[1], last = 0, scratch, y[N], told = 0, sum = 0;
  Setting setting = {x[2], {x[3], x[4], x[5]}, 3};
#pragma omp parallel for firstprivate(scale, setting) lastprivate(last) private(scratch)
  for (int i = 0; i < n; i++) {
    scratch = scale * x[i] + setting.offset[i % setting.count];
    y[i] = last = sin(scratch) * setting.gain;
  }
#pragma omp parallel firstprivate(told) reduction(+ : sum)
  {
#pragma omp single copyprivate(told)
    told = y[7] * last;
#pragma omp master
    sum += told;
#pragma omp for nowait
    for (int i = 0; i < n; i++) sum += told * y[i];
  }
  return sum;
}

static double reductions(const double *x, int n) {
  double product = x[0], least = x[1], most = -1, bins[5] = {x[2]};
#pragma omp parallel for reduction(* : product) reduction(min : least) reduction(max : most) reduction(+ : bins[:5])
  for (int i = 0; i < n; i++) {
    product *= 1 + 0.001 * x[i];
    least = fmin(least, x[i] + 0.01 * i);
    if (x[i] - 0.01 * i > most) most = x[i] - 0.01 * i;
    bins[i % 5] += x[i] * x[i] / n;
  }
  return product * least + most * bins[0] + bins[3] * bins[4];
}

static double nesting(const double *x, int n) {
  double sum = 0;
#pragma omp parallel for num_threads(3) reduction(+ : sum)
  for (int part = 0; part < 4; part++) {
    double inner = 0, factor;
#pragma omp parallel num_threads(2) if (part != 1)
    {
#pragma omp single
      factor = x[part] * x[9];
#pragma omp for reduction(+ : inner)
      for (int i = part; i < n; i += 2) inner += factor * x[i] / n;
    }
    sum += inner * inner;
  }
  return sum;
}

int main(void) {
  omp_set_max_active_levels(2);
  CHECK_WIDE(sharing);
  CHECK(reductions);
  CHECK(nesting);
  return verdict();
}
