// Boost.Math at whole numbers and zeros, where it reads a table or ends a series early.
#include "points.h"
#include <boost/math/distributions/normal.hpp>
#include <boost/math/special_functions/gamma.hpp>

static double gammas(double *x) {
  return boost::math::lgamma(x[0]) + 1 / boost::math::tgamma(x[1]) + boost::math::gamma_p(x[2], x[3]) +
         log(cdf(boost::math::normal(), x[4]));
}
SMOOTH(gammas)

int main() {
  Point points[] = {{{2, 3, 2, 3, 0}}, {{1, 1, 2.5, 1, 0}}};
  for (const Point &point : points) check_gammas(point.at);
  return verdict();
}
