// State in containers that trade buffers, a generator of random numbers, and a width.
#include <iostream>
#include <random>
#include <vector>
#include <xad.h>
#include "../check.h"

struct Field {
  std::vector<double> now, next;
  double time;
  NOINLINE void step(double kick) {
    time += now[0] * kick;
    for (size_t i = 0; i < now.size(); i++)
      next.at(i) = now[i] + 0.1 * sin(now[(i + 1) % now.size()]) * kick;
    now.swap(next);
  }
};

static double simulate(const double *x, int n) {
  Field field{{x, x + n}, std::vector<double>(n), x[1]};
  std::minstd_rand random(7);
  for (int t = 0; t < 4 * n; t++) {  // LOOP: checkpointed
    xad_checkpoint(4);
    field.step(random() % 100 / 100.0);
    if (t < 0) std::cout << t << std::endl;
  }
  return field.now[0] * field.now[n - 1] + sin(field.time);
}

static void decay(double *u, int n) {
  for (int t = 0; t < 3 * n; t++) {  // LOOP: checkpointed
    xad_checkpoint(2);
    for (int i = 0; i < n; i++) u[i] -= 0.05 * u[i] * u[n - 1 - i];
  }
}

int main() {
  int n = input_int(6);
  double x[6], dx[6] = {}, lanes[2][6] = {{1}, {0, 0, 1}};
  fill(x, n);
  __enzyme_autodiff((void *)simulate, x, dx, n);
  check_gradient("simulate", simulate, x, dx, n);

  __enzyme_autodiff((void *)decay, enzyme_width, 2, enzyme_dupv, sizeof x, x, lanes, n);
  for (int k = 0; k < n; k++) {
    double u[6], du[6] = {};
    fill(u, n), du[k] = 1;
    __enzyme_fwddiff((void *)decay, u, du, n);
    near("first lane", k, lanes[0][k], du[0], 1e-12);
    near("second lane", k, lanes[1][k], du[2], 1e-12);
    near("output", k, x[k], u[k], 1e-14);
  }
  return verdict();
}
