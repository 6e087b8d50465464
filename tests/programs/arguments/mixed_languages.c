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

// clang passes two floats of a struct as a vector, where rustc and flang pass a double.
typedef struct { float a, b, c; } Floats;
typedef struct { float a, b; int n; } Term;
typedef struct { Floats p; double s; } FloatsGradient;
double rust_floats(Floats, double), fortran_floats(Term, double);
FloatsGradient __enzyme_autodiff_floats(void *, ...);
Term __enzyme_autodiff_term(void *, ...);

static double term_slope(double b) {
  Term t = {2, b, 3}, d = {0, 1, 0};
  return __enzyme_fwddiff(fortran_floats, enzyme_dup, t, d, enzyme_dup, b, 1.0);
}

static void small_structs(void) {
  Floats p = {2, 3, 4}, direction = {1, 10, 100};
  FloatsGradient g = __enzyme_autodiff_floats(rust_floats, p, 0.5);
  near("rust a", 0, g.p.a, 14, 1e-6), near("rust b", 0, g.p.b, 8, 1e-6);
  near("rust c", 0, g.p.c, 6, 1e-6), near("rust s", 0, g.s, 52, 1e-6);
  near("rust slope", 0, __enzyme_fwddiff(rust_floats, p, direction, 0.5, 0.0), 694, 1e-6);
  Term t = {2, 3, 3}, dt = __enzyme_autodiff_term(fortran_floats, enzyme_out, t, enzyme_const, 0.5);
  near("fortran a", 0, dt.a, 13.5, 1e-6), near("fortran b", 0, dt.b, 27, 1e-6);
  near("fortran slope", 0, term_slope(2), 64, 1e-6);
  near("fortran curvature", 0, __enzyme_autodiff(term_slope, 2.0), 96, 1e-6);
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
  small_structs();
  return verdict();
}
