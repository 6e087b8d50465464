// Eigen's rotations where the angle is zero, and its QR where a reflection is left out.
// FLAGS: -I/usr/include/eigen3 -DNDEBUG
#include "points.h"
#include <Eigen/Geometry>
#include <Eigen/Householder>

using namespace Eigen;

static double weigh(const Vector3d &v) { return v[0] + 2 * v[1] + sin(v[2]); }

static double normalised_axis(double *x) {
  Vector3d w(x);
  return weigh(AngleAxisd(w.norm(), w.normalized()) * Vector3d(1, x[3], 3));
}
SMOOTH(normalised_axis)

static double guarded_quaternion(double *x) {
  Vector3d w(x);
  double angle = w.norm();
  Quaterniond q = angle > 1e-12 ? Quaterniond(AngleAxisd(angle, w / angle)) : Quaterniond::Identity();
  return weigh(q * Vector3d(1, x[3], 3));
}
SMOOTH(guarded_quaternion)

static double rotation_vector(double *x) {
  AngleAxisd rotation(Quaterniond(1 + x[3], x[0], x[1], x[2]));
  return weigh(rotation.angle() * rotation.axis());
}
SMOOTH(rotation_vector)

// The first step of a QR factorisation, from which the sign of the reflection cancels.
static double reflection(double *x) {
  Vector3d other(x + 3);
  Vector2d tail;
  double tau, beta, work;
  Vector3d(x).makeHouseholder(tail, tau, beta);
  other.applyHouseholderOnTheLeft(tail, tau, &work);
  return other[0] / beta;
}
SMOOTH(reflection)

int main() {
  Point zero = {}, first_axis = {{2, 0, 0, 1, 2, 3}};
  check_normalised_axis(zero.at);
  check_guarded_quaternion(zero.at);
  check_rotation_vector(zero.at);
  check_reflection(first_axis.at);
  return verdict();
}
