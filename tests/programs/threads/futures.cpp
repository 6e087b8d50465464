// Parts of a sum come back through futures, from tasks of two types that run at once.
// FLAGS: -pthread
#include "../check.h"
#include <future>

static double part(const double *x, int from, int to) {
  double sum = 0;
  for (int i = from; i < to; i++) sum += x[i] * sin(x[i]);
  return sum;
}

static double f(const double *x, int n) {
  double scale = x[0] * x[1];
  auto lower = std::async(std::launch::async, part, x, 0, n / 2);
  auto upper = std::async(std::launch::async, [=] { return scale * part(x, n / 2, n); });
  return lower.get() * upper.get();
}

int main() {
  int n = input_int(8);
  double x[8], dx[8] = {};
  fill(x, n);
  __enzyme_autodiff((void *)f, enzyme_dup, x, dx, enzyme_const, n);
  check_gradient("f", f, x, dx, n);
  return verdict();
}
