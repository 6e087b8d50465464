// <enzyme/enzyme>: the modes, the wrappers, the shapes of the results, and the tuple.
// FLAGS: -Wall -Werror -Wno-missing-braces -Wno-unused-function
#include <cmath>
#include <cstdio>
#include <enzyme/enzyme>

using namespace enzyme;

int enzyme_dup;  // Programs often define the markers too.
extern int enzyme_width;

static int failures;
#define EXPECT(got, want) \
  if (!(std::fabs((got) - (want)) < 1e-12)) std::printf("%s: got %g\n", #got, double(got)), failures++

struct Point { double x, y; };
double product(double a, double b) { return a * a * b; }
double scaled(const Point &p, float k, Point q) { return k * p.x * q.y; }
int squares(const double *x, double *y) { return *y = *x * *x, 7; }

int main() {
  auto [adjoints, value] = autodiff<ReverseWithPrimal>(product, Const{3.0}, Active<double>(2));
  static_assert(std::is_same_v<decltype(adjoints), tuple<nodiff, double>>);
  EXPECT(get<1>(adjoints), 9);
  EXPECT(value, 18);

  Point p{2, 3}, dp{};
  auto mixed = autodiff<Reverse, Active<double>>(&scaled, Duplicated<const Point &>{p, dp},
                                                 Active{4.f}, Active<Point>{{5, 6}});
  static_assert(tuple_size_v<decltype(mixed)> == 1);
  EXPECT(dp.x, 24);
  EXPECT(get<1>(get<0>(mixed)), 12);
  EXPECT(get<2>(get<0>(mixed)).y, 8);

  auto both = autodiff<Forward, Duplicated<double>>([&](double t) { return p.y * t * t; },
                                                    Duplicated{2.0, 0.5});
  EXPECT(get<0>(both), 12);
  EXPECT(get<1>(both), 6);

  double x = 3, dx = 0, y = 0, dy = 1;
  auto count = autodiff<ReverseWithPrimal>(squares, Duplicated<const double *>{&x, &dx},
                                           DuplicatedNoNeed{&y, &dy});
  EXPECT(get<1>(count), 7);
  EXPECT(dx, 6);
  EXPECT(get<0>(autodiff<Forward>(squares, Duplicated{&x, &dx}, Duplicated{&y, &dy})), 7);
  EXPECT(dy, 36);

  auto lanes = __enzyme_fwddiff<tuple<double, double>>((void *)product, enzyme_width, 2, enzyme_dup,
                                                       3.0, 1.0, 0.0, enzyme_dup, 2.0, 0.0, 1.0);
  auto joined = tuple_cat(lanes, tuple{5}, tuple<>{});
  EXPECT(get<0>(joined) + 100 * get<1>(joined) + get<2>(joined), 917);
  return failures;
}
