// xad.h's templates: functions, pointers, lambdas and functors, with each kind of wrapper, nested.
#include "../check.h"
#include <array>
#include <optional>
#include <variant>
#include <vector>
#include <xad.h>

using xad::Active;
using xad::Const;
using xad::Duplicated;

extern "C" double unknown(double, double) __attribute__((weak));
double (*volatile of_the_same_type)(double, double) = unknown;

static double power(double x, double y) { return x * x * y; }
static float cube(float x) { return x * x * x; }

static double norm(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * x[i];
  return sum;
}

struct Point { double x = 1, y = 2; };

struct Line {
  double slope, offset;
  double operator()(double x) const { return slope * x + offset; }
};

static void same(const char *what, double got, double want) { near(what, 0, got, want, 1e-12); }

// The ABI passes nothing for an empty class, so its marker stands next to the following argument.
struct Tag {};
struct Two { double x, y; };
template <class... Arguments> double typed__enzyme_autodiff(void *, Arguments...);
template <class F> double twice(F g, double x) { return 2 * g(x); }
double tagged(Tag, double x) { return x * x; }
double between(Two p, Tag, const double *x, Tag) { return p.y * x[0] * x[0]; }

void empty_classes(double a) {
  auto square = [](double t) { return t * t; };
  same("lambda", __enzyme_autodiff((void *)twice<decltype(square)>, enzyme_const, square, a), 12);
  same("tag", __enzyme_autodiff((void *)tagged, enzyme_const, Tag{}, a), 6);
  same("marked", __enzyme_autodiff((void *)tagged, enzyme_const, Tag{}, enzyme_out, a), 6);
  same("omitted", __enzyme_autodiff((void *)tagged, enzyme_out, a), 6);
  same("typed", typed__enzyme_autodiff((void *)tagged, enzyme_const, Tag{}, a), 6);
  same("tag's shadow", __enzyme_fwddiff((void *)tagged, enzyme_dup, Tag{}, Tag{}, a, 1.0), 6);
  double d = 0;
  __enzyme_autodiff((void *)between, enzyme_const, Two{1, 2}, enzyme_const, Tag{}, &a, &d, enzyme_const, Tag{});
  same("between", d, 12);
}

int main() {
  double a = input(3), b = input(5);
  auto [da, db] = xad::gradient(power, Active(a), Active(b));
  same("da", da, 30), same("db", db, 9);
  auto [value, only_b] = xad::autodiff(&power, Const(a), Active(b));
  same("value", value, 45), same("only b", only_b, 9);
  auto [again, tangent] = xad::fwddiff(power, Duplicated(a, 1.0), Const(5));
  same("again", again, 45), same("tangent", tangent, 30);

  float (*volatile chosen)(float) = cube;
  same("pointer", std::get<0>(xad::gradient(+chosen, Active(2.0f))), 12);

  double x[3] = {1, 2, a}, dx[3] = {};
  const double direction[3] = {0, 1, 0};
  xad::gradient(norm, Duplicated(x, dx), Const(3));
  same("array", dx[2], 6);
  same("direction", std::get<1>(xad::fwddiff(norm, Duplicated(x, direction), Const(3))), 4);

  std::vector<double> weights{2, b}, v{a, 4}, dv(2);
  auto weighted = [&weights, a](const std::vector<double> &v, const Point &p) {
    return a * weights[1] * v[0] * v[1] * p.y;
  };
  auto [dp] = xad::gradient(weighted, Duplicated(v, dv), Active(Point{}));
  same("vector", dv[0], 120), same("x", dp.x, 0), same("y", dp.y, 180);

  Line line{a, b}, dline{};
  xad::gradient(Duplicated(line, dline), Const(7.0));
  same("slope", dline.slope, 7), same("offset", dline.offset, 1);

  double y = 0, dy = 2, in = 0;
  xad::gradient([](double &out, auto x) { out = x * x; }, Duplicated(y, dy), Duplicated(a, in));
  same("output", y, 9), same("seed", dy, 0), same("input", in, 12);

  auto powers = [](double t) { return std::array<double, 3>{t, t * t, t * t * t}; };
  same("array result", std::get<1>(xad::fwddiff(powers, Duplicated(a, 1.0)))[2], 27);
  auto listed = [](double t) { return std::vector<double>{t, t * t}; };
  same("vector result", std::get<1>(xad::fwddiff(listed, Duplicated(a, 1.0))).at(1), 6);
  auto maybe = [](double t) { return std::optional<std::variant<int, double>>(t * t); };
  same("optional result", std::get<1>(std::get<1>(xad::fwddiff(maybe, Duplicated(a, 1.0))).value()), 6);
  auto squared = [](std::optional<double> t) { return *t * *t; };
  same("optional argument", std::get<0>(xad::gradient(squared, Active(std::optional(a)))).value(), 6);

  // The inner function captures the outer variable, which is constant only to the inner request.
  auto outer = [](double s) {
    return s * std::get<0>(xad::gradient([s](double t) { return s * t * t; }, Active(s)));
  };
  same("reverse over reverse", std::get<0>(xad::gradient(outer, Active(a))), 54);
  same("forward over reverse", std::get<1>(xad::fwddiff(outer, Duplicated(a, 1.0))), 54);
  empty_classes(a);
  return verdict();
}
