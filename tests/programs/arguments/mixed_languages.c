// Requests in C for functions from other front ends, none of which writes `noundef` as clang does.
// SOURCES: routines.f90 decay.mlir area.rs
#include "../check.h"
#include <complex.h>

typedef struct { double x, y; } Point;

void drag(const double *speed, double *force);
double by_value(double a, double b, double complex z, Point p);
double decay(double amount, double rate);
double rust_area(double scale, double shift, Point corner);
void cube_root(const double *a, double *r);
void cube_root_forward(const double *a, const double *da, double *r, double *dr);
void *__enzyme_register_derivative_cube_root[] = {cube_root, cube_root_forward};

static double first_component(const double *x, int n) {
  double force[3];
  drag(x, force);
  return force[n - 3];
}

static double side(double volume) {
  double r = 1;
  cube_root(&volume, &r);
  return r;
}

int main(void) {
  double speed[3], dspeed[3] = {0}, force[3] = {0}, dforce[3] = {1, 0, 0};
  fill(speed, 3);
  __enzyme_autodiff((void *)drag, speed, dspeed, force, dforce);
  check_gradient("Fortran arrays", first_component, speed, dspeed, 3);

  double a = sample(0), b = sample(1);
  double complex z = a + b * I, dz = 1e2 + 1e3 * I;
  Point p = {a, b}, dp = {1e4, 1e5};
  near("Fortran values", 0, __enzyme_fwddiff((void *)by_value, a, 1.0, b, 10.0, z, dz, p, dp), 654321, 0);
  near("Fortran rule", 0, __enzyme_fwddiff((void *)side, a, 1.0), 1 / (3 * pow(a, 2.0 / 3)), 1e-12);
  near("MLIR", 0, __enzyme_fwddiff((void *)decay, a, 0.0, b, 1.0), -a * exp(-b), 1e-13);
  near("Rust", 0, __enzyme_fwddiff((void *)rust_area, 2.0, 0.0, a, 1.0, p, dp), 1 + 2e4 * b + 2e5 * a, 1e-13);
  return verdict();
}
