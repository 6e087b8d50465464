// Checkpointed steps that depend on OpenMP's settings, which the program changes later.
// FLAGS: -fopenmp -lm
#include "../check.h"
#include <omp.h>

void xad_checkpoint(int);
enum { N = 12 };

// Each thread sweeps a block of its own, so the result depends on the size of the team.
static inline void sweep(double *u, int n) {
  int own = omp_get_thread_num(), team = omp_get_num_threads();
  for (int i = own * n / team + 1; i < (own + 1) * n / team; i++) u[i] += 0.1 * sin(u[i - 1] - u[i]);
}

static double norm(const double *u, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += u[i] * u[i];
  return sum;
}

static double changed_later(const double *x, int n) {
  double u[N];
  for (int i = 0; i < n; i++) u[i] = x[i];
  omp_set_num_threads(3);
  omp_set_schedule(omp_sched_static, 2);
  for (int step = 0; step < 6; step++) {
    xad_checkpoint(2);
#pragma omp parallel
    sweep(u, n);
#pragma omp parallel num_threads(2)
    sweep(u, n);
    u[step] *= 1 + 0.1 * omp_get_max_threads();
  }
  for (int step = 0; step < 6; step++) {
    xad_checkpoint(0);
    double before = 0;
#pragma omp parallel for schedule(runtime) firstprivate(before)
    for (int i = 0; i < n; i++) before = u[i] += 0.1 * sin(before);
  }
  omp_set_num_threads(1);
  omp_set_schedule(omp_sched_static, 5);
  return norm(u, n);
}

int main(void) {
  int n = input_int(N);
  double x[N], later[N] = {0};
  fill(x, n);
  __enzyme_autodiff((void *)changed_later, enzyme_dup, x, later, enzyme_const, n);
  near("threads afterwards", 0, omp_get_max_threads(), 1, 0);
  check_gradient("changed later", changed_later, x, later, n);
  return verdict();
}
