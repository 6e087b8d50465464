// Width in split mode, with shadows that lanes share or lack, with custom rules, and nested.
#include <stdlib.h>
#include <xad.h>

#include "../check.h"

enum { N = 5, WIDE = 64 };
typedef struct { double lane[2]; } Two;
typedef struct { double lane[3]; } Three;
typedef struct { long double lane[3]; } Long;
Two __enzyme_fwddiff_two(void *, ...);
Three __enzyme_autodiff_three(void *, ...), __enzyme_reverse_three(void *, ...), __enzyme_fwddiff_three(void *, ...);
Long __enzyme_fwddiff_long(void *, ...);
void __enzyme_autodiff_void(void *, ...);

static double energy(const double *x, int n) {
  double *own = malloc(n * sizeof *own), sum = 0;
  for (int i = 0; i < n; i++) own[i] = x[i] * x[(i + 1) % n];
  for (int i = 1; i < n; i++) sum += own[i] = sin(own[i] + own[i - 1]);
  free(own);
  return sum;
}

static void scaled_energy(const double *x, double by, double *out, int n) { *out = by * energy(x, n); }

static void split_mode_and_shared_shadows(const double *x, int n) {
  double dx[N] = {0}, out, seeds[3] = {0.5, -1.5, 2};
  void *tape = __enzyme_augmentfwd(scaled_energy, enzyme_width, 3, x, dx, dx, dx, 1.0,
                                   enzyme_dupv, sizeof out, &out, seeds, n);
  Three by = __enzyme_reverse_three(scaled_energy, enzyme_width, 3, x, dx, dx, dx, 1.0,
                                    enzyme_dupv, sizeof out, &out, seeds, n, tape);
  check_gradient("shared shadow", energy, x, dx, n);
  near("split mode", 1, by.lane[1], -1.5 * out, 1e-14);

  double rows[WIDE][N] = {{0}}, many[WIDE];
  for (int k = 0; k < WIDE; k++) many[k] = k;
  __enzyme_autodiff_void(scaled_energy, enzyme_width, WIDE, enzyme_dupv, sizeof *rows, x, rows,
                         enzyme_const, 1.0, enzyme_dupv, sizeof out, &out, many, n);
  for (int k = 0; k < WIDE; k++) near("widest", k, rows[k][k % N], k * dx[k % N], 1e-12);
}

typedef struct { double *x, *y; } Both;
static double product(const Both *both) { return both->x[0] * both->y[0]; }

static void missing_shadows(void) {
  double x = input(2), y = input(3), dx[3] = {0}, dy = 0;
  Both both = {&x, &y}, shadows[3] = {{dx, &dy}, {dx + 1, NULL}, {dx + 2, &y}};
  __enzyme_autodiff_void(product, enzyme_width, 3, enzyme_dupv, sizeof both, &both, shadows);
  near("missing shadows", 0, dx[0] + dx[1] + dx[2], 9, 0), near("y", 0, y, 3, 0), near("dy", 0, dy, 2, 0);
}

// The rules are wrong on purpose, to show that they are used. The reverse one frees its tape.
typedef struct { double *tape, value; } Taped;
static NOINLINE double cube(double x) { return x * x * x; }
static double cube_tangent(double x, double dx) { return 7 * x * dx; }
static Taped cube_augmented(double x) {
  double *tape = malloc(sizeof x);
  return *tape = x, (Taped){tape, cube(x)};
}
static double cube_reverse(double x, double seed, double *tape) { return x = *tape, free(tape), 7 * x * seed; }
XAD_REGISTER_DERIVATIVE(cube, cube_tangent);
XAD_REGISTER_GRADIENT(cube, cube_augmented, cube_reverse);
static double cubes(double x) { return x * cube(x); }

static long double extended(long double x) { return x > 0 ? sqrtl(3 * x) * x : 1; }

static double two_slopes(const double *x, int n) {
  double directions[2][N] = {{1, 0, 2}, {0, 1, 0, x[0]}};
  Two slopes = __enzyme_fwddiff_two(energy, enzyme_width, 2, enzyme_dupv, sizeof *directions, x, directions, n);
  return slopes.lane[0] * slopes.lane[1];
}

int main(void) {
  int n = input_int(N);
  double x[N], dx[3][N] = {{0}};
  fill(x, n);
  split_mode_and_shared_shadows(x, n);
  missing_shadows();
  near("forward rule", 2, __enzyme_fwddiff_three(cubes, enzyme_width, 3, input(2), 0.0, 1.0, 2.0).lane[2], 72, 0);
  near("reverse rule", 2, __enzyme_autodiff_three(cubes, enzyme_width, 3, input(2)).lane[2], 36, 0);
  Long slopes = __enzyme_fwddiff_long(extended, enzyme_width, 3, (long double)input(3), 1.0L, 2.0L, 3.0L);
  near("long double", 2, slopes.lane[2], 13.5, 1e-15);
  __enzyme_autodiff_void(two_slopes, enzyme_width, 3, x, dx[0], dx[1], dx[2], n);
  check_gradient("wide over wide", two_slopes, x, dx[2], n);
  return verdict();
}
