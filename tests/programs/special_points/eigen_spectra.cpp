// Eigen's eigensolver and SVD at diagonal matrices and the identity, where they do no rotation.
// FLAGS: -I/usr/include/eigen3 -DNDEBUG
#include "points.h"
#include <Eigen/Eigenvalues>
#include <Eigen/SVD>

using Eigen::Matrix3d;

static double weigh(const Matrix3d &m) {
  double total = 0;
  for (int i = 0; i < 9; i++) total += m.data()[i] * (1 + i * i % 7);
  return total;
}

static double log_strain(double *x) {
  Eigen::SelfAdjointEigenSolver<Matrix3d> solver(Matrix3d{Eigen::Map<Matrix3d>(x)});
  Matrix3d axes = solver.eigenvectors(), scaled = axes;
  for (int j = 0; j < 3; j++) scaled.col(j) *= log(solver.eigenvalues()[j]);
  return weigh(scaled.lazyProduct(axes.transpose()));
}
SMOOTH(log_strain)

static double polar_rotation(double *x) {
  Eigen::JacobiSVD<Matrix3d> svd(Eigen::Map<Matrix3d>(x), Eigen::ComputeFullU | Eigen::ComputeFullV);
  return weigh(svd.matrixU().lazyProduct(svd.matrixV().transpose())) + svd.singularValues().prod();
}
SMOOTH(polar_rotation)

int main() {
  Point points[] = {
      {{1.5, 0, 0, 0, 0.7, 0, 0, 0, 2.4}},
      {{1, 0, 0, 0, 1, 0, 0, 0, 1}},
      {{2, 0.5, 0, 0.5, 3, 0, 0, 0, 1}},
      {{2, 0.5, 0.3, 0.1, 3, -0.2, 0.4, 0.6, 1}},
  };
  for (const Point &point : points) {
    check_log_strain(point.at);
    check_polar_rotation(point.at);
  }
  return verdict();
}
