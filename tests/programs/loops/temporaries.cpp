// Memory that lives for one step is not held until the end, and neither is its shadow.
#include <cstdlib>
#include <sys/resource.h>
#include <vector>
#include "../check.h"

using Values = std::vector<double>;

NOINLINE static double on_stack(const double *x, int n, double level) {
  double squares[64];
  for (int i = 0; i < n; i++) squares[i] = x[i] * x[i] + level;
  return sin(squares[(int)(100 * x[0]) % n]);
}

// Sizes change, lifetimes overlap, and some elements are read though they were never stored to.
static double uneven(const double *x, int n) {
  Values state(x, x + n);
  double level = 0;
  for (int step = 0; step < 5; step++) {
    double *sparse = (double *)calloc(n + 40 * step, sizeof(double));
    Values next(n);
    for (int i = step % 2; i < n; i += 2) sparse[i] = state[i];
    for (int i = 0; i < n; i++) next[i] = sparse[i] * sparse[n - 1 - i] + cos(state[i] + level);
    free(sparse);
    level += on_stack(next.data(), n, level);
    state = std::move(next);
  }
  return state[0] * state[n - 1] + level;
}

// The reverse sweep needs one element of each block.
static double sampled(double level, int cells, int steps) {
  for (int step = 0; step < steps; step++) {
    Values profile(cells);
    for (int i = 0; i < cells; i++) profile[i] = level + i - step;
    level += 0.01 * profile[step] * profile[step];
  }
  return level;
}

int main() {
  int n = input_int(7);
  double x[7], dx[7] = {}, twice[7] = {};
  fill(x, n);
  __enzyme_autodiff((void *)uneven, x, dx, n);
  check_gradient("uneven", uneven, x, dx, n);
  __enzyme_autodiff((void *)uneven, x, twice, n);
  check_gradient("on a used tape", uneven, x, twice, n);

  struct rlimit limit = {100 << 20, 100 << 20};
  setrlimit(RLIMIT_DATA, &limit);
  double level = input(0.1), slope = 1;
  double got = __enzyme_autodiff((void *)sampled, level, input_int(100000), input_int(300));
  for (int step = 0; step < 300; step++) slope *= 1 + 0.02 * level, level += 0.01 * level * level;
  near("sampled", 0, got, slope, 1e-9);
  return verdict();
}
