// Each checkpointed loop must give what forward mode does, and leave memory as a plain call would.
#include <stdlib.h>
#include <string.h>
#include <xad.h>
#include "../check.h"

enum { N = 7 };
typedef struct { int steps, snapshots; const int *order; } Plan;
static int calls;

static NOINLINE void diffuse(const double *from, double *to, int n, double rate) {
  for (int i = 0; i < n; i++)
    to[i] = from[i] + rate * sin(from[(i + 1) % n] - from[i]) - 0.01 * from[i] * from[i];
}

static double swapped(double *u, const Plan *plan) {
  double *own = malloc(N * sizeof *own), *v = own, rate = 0.1 * u[0], work = 0;
  for (int t = 0; t < plan->steps; t++) {  // LOOP: checkpointed
    xad_checkpoint(plan->snapshots);
    diffuse(u, v, N, rate);
    work = 0.9 * work + v[t % N] * u[0];
    double *old = u;
    u = v, v = old;
    calls++;
  }
  work += u[1] * u[2];
  free(own);
  return work;
}

static double adaptive(double *u, const Plan *plan) {
  double t = 0;
  while (t < 0.05 * plan->steps) {  // LOOP: checkpointed
    xad_checkpoint(3);
    double h = 0.1 / (1 + u[0] * u[0]), *old = malloc(N * sizeof *old);
    memcpy(old, u, N * sizeof *old);
    for (int i = 0; i < N; i++) u[plan->order[i]] -= h * old[i] * old[N - 1 - i];
    free(old);
    if (t > 1e9) printf("%f\n", t);
    t += h;
  }
  u[3] *= u[4];
  return t * u[2];
}

static double twice_over(double *u, const Plan *plan) {
  double history[64] = {0}, gain[N];
  for (int round = 0; round < plan->order[1]; round++) {
    for (int i = 0; i < N; i++) gain[i] = 0.1 * cos(u[i]);
    for (int t = 0; t < plan->steps; t++) {  // LOOP: checkpointed
      xad_checkpoint(0);
      for (int i = 0; i < N; i++)
        if (u[i] > 0.5) u[i] -= gain[i] * u[i] * u[(i + 2) % N];
      history[t % 64] = u[t % N];
    }
  }
  return history[0] * history[3] + gain[1];
}

// A store that steps evenly through the outer loop falls between the inner loop's runs.
static double rewritten_between(double *u, const Plan *plan) {
  double total = 0;
  for (int round = 0; round < plan->order[3]; round++) {
    u[round] = cos(total);
    for (int t = 0; t < plan->order[0] + plan->steps; t++) {  // LOOP: checkpointed
      xad_checkpoint(plan->snapshots);
      total += 0.1 * u[t % N] * u[t % N];
    }
  }
  return total;
}

#define CHECK(f)                                                                   \
  for (int k = 0; k < N; k++) {                                                    \
    double u[N], du[N] = {0}, plain[N], seeds[N];                                  \
    fill(u, N), fill(plain, N), fill(seeds, N), du[k] = 1;                         \
    double want = __enzyme_fwddiff((void *)f, u, du, enzyme_const, &plan);         \
    for (int i = 0; i < N; i++) want += du[i] * seeds[i];                          \
    calls = 0, f(plain, &plan), fill(u, N);                                        \
    int plain_calls = calls;                                                       \
    __enzyme_autodiff((void *)f, u, seeds, enzyme_const, &plan);                   \
    near(#f, k, seeds[k], want, 1e-11);                                            \
    near("output", k, u[k], plain[k], 1e-14);                                      \
    near("calls", k, calls, 2 * plain_calls, 0);                                   \
  }

int main(void) {
  static const int order[N] = {3, 2, 0, 6, 1, 5, 4}, lengths[] = {0, 1, 2, 5, 16, 37};
  for (int length = 0; length < 6; length++)
    for (int snapshots = 0; snapshots < 50; snapshots = 2 * snapshots + 1) {
      Plan plan = {lengths[length], snapshots, order};
      CHECK(swapped);
      CHECK(adaptive);
      CHECK(twice_over);
      CHECK(rewritten_between);
      xad_trim();
    }
  return verdict();
}
