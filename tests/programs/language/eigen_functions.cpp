// Eigen's vectorised functions, which work on the bits of floats, its geometry and its iterations.
// FLAGS: -I/usr/include/eigen3
#define STEP 1e-3
#define TOLERANCE 5e-3
#include "modes.h"
#include <Eigen/Eigenvalues>
#include <Eigen/Geometry>

using namespace Eigen;

template <class Real> static double functions(const double *x, int) {
  Array<Real, 4, 1> a = Map<const Array4d>(x).cast<Real>(), b = Map<const Array4d>(x + 4).cast<Real>();
  return (a.exp() * b.log() + (3 * a).sin() * b.tanh() + a.sqrt().max(b)).sum();
}

static double rotation(const double *x, int) {
  Quaterniond from = Quaterniond(x).normalized(), to(AngleAxisd(x[4], Vector3d::UnitY()));
  return (from.slerp(0.3, to * from) * Vector3d(x + 5)).dot(Vector3d(1, 2, 3));
}

static double principal_stress(const double *x, int) {
  Matrix3d stress{{x[0], x[1], x[2]}, {x[1], x[3], x[4]}, {x[2], x[4], x[5]}};
  return SelfAdjointEigenSolver<Matrix3d>(stress, EigenvaluesOnly).eigenvalues()[2];
}

int main() {
  CHECK(functions<float>);
  CHECK(functions<double>);
  CHECK(rotation);
  CHECK(principal_stress);
  return verdict();
}
