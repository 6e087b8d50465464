// Each of Enzyme's ways to ask for checkpointing.
// FLAGS: --explain
// WARNS: checkpointed:
#include "../check.h"
#include <enzyme/checkpoint.h>

#define SNAPSHOTS 3
extern int enzyme_width;

static void step(int64_t i, double *u, float rate) { *u += rate * sin(*u + i); }
static int step_until(int64_t i, double *u, int n) { return *u = *u * cos(0.1 * *u), i < n; }

static double march(const double *x, int n) {
  double u = x[0];
#pragma enzyme checkpoint("revolve", SNAPSHOTS) // A macro, and a body with no braces.
  for (int i = 0; i < 9 * n; i++) // LOOP: checkpointed
    if (u > 1) u -= 0.1 * sin(u * x[1]);
    else u += 0.1 * cos(u);
  int left = 9 * n;
  __attribute__((enzyme_checkpoint("periodic"))) while (left-- > 0) { // LOOP: checkpointed
    u += 0.1 * sin(u * x[1]);
  }
  EnzymeCkptConfig config = {.snapshots = 4};
  __enzyme_checkpoint_for((void *)step, 2, 9 * n, enzyme_scheme, &EnzymeCkptRevolve, &config, // LOOP: checkpointed
                          enzyme_checkpoint_region, &u, (int64_t)sizeof u, &u, 0.125f);
  __enzyme_checkpoint_while((void *)step_until, &u, 9 * n); // LOOP: checkpointed
  return u;
}

int main(void) {
  int n = input_int(2);
  double x[2], dx[2] = {0}, other[2] = {0}, u = 1, want = 1;
  fill(x, n);
  __enzyme_autodiff((void *)march, enzyme_width, 2, enzyme_dup, x, dx, other, enzyme_const, n);
  check_gradient("first lane", march, x, dx, n);
  check_gradient("second lane", march, x, other, n);

  __enzyme_checkpoint_for((void *)step, 5, n, &u, 0.5);
  __enzyme_checkpoint_for((void *)step, 5, -n, &u, 0.5);
  step(5, &want, 0.5), step(6, &want, 0.5);
  near("outside a derivative", 0, u, want, 0);
  return verdict();
}
