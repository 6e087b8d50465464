// xad.h's templates at a width, and xad::batch.
#include <vector>
#include <xad.h>

#include "../check.h"

struct Polar { double radius, angle; };

static double wave(double t, const double *terms, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += terms[i] * terms[i];
  return t * t * sum;
}

int main() {
  using namespace xad;
  const int n = input_int(2);
  double terms[] = {1, 2}, directions[] = {0, 0, 1, 0, 0, 1}, t = input(3);

  auto [value, slopes] = fwddiff<3>(wave, Duplicated(t, Lanes(1.0, 0.0, 0.0)),
                                    Duplicated(&terms[0], Buffer(directions, n)), Const(n));
  near("value", 0, value, 45, 0);
  for (int k = 0; k < 3; k++) near("slope", k, slopes[k], std::array{30, 18, 36}[k], 0);

  std::vector<double> x = {1, 2}, y(2), dx[2] = {{0, 0}, {0, 0}}, dy[2] = {{1, 0}, {0, 1}};
  auto scale = [](const std::vector<double> &in, std::vector<double> &out, double by) {
    for (size_t i = 0; i < in.size(); i++) out[i] = by * in[i] * in[0];
  };
  auto [dt] = gradient<2>(scale, Duplicated(x, Buffer(dx)), Duplicated(y, Buffer(dy)), Active(t));
  for (int k = 0; k < 2; k++) near("dt", k, dt[k], x[k], 0), near("dx", k, dx[k][0], 6, 0);
  near("dx", 2, dx[0][1], 0, 0), near("dx", 3, dx[1][1], 3, 0);

  auto values = batch<3>(wave, Lanes(1.0, 2.0, t), Buffer(directions, n), Const(n));
  for (int k = 0; k < 3; k++) near("batch", k, values[k], k ? (k + 1) * (k + 1) : 0, 0);
  auto polars = batch<2>([](double a) { return Polar{2 * a, -a}; }, Buffer(terms));
  near("struct", 0, polars[1].radius + polars[0].angle, 3, 0);
  auto slope = [&](double at) { return std::get<0>(gradient(wave, Active(at), Const(terms), Const(n))); };
  near("batch of gradients", 1, batch<2>(slope, Buffer(terms))[1], 20, 0);
  return verdict();
}
