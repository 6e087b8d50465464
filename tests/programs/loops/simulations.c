// The loops of simulation codes, at sizes that leave a remainder after 8 lanes.
// FLAGS: -march=native
#include "../check.h"

enum { MOST = 64, NEIGHBOURS = 11 };

// The flux changes sign along the row, so both donors occur within one vector.
static void upwind(const double *u, double *out, double *flux, int n) {
  for (int i = 0; i < n; i++) flux[i] = u[i] - 0.9;
  for (int i = 0; i < n - 1; i++) {
    int donor = flux[i] < 0 ? i + 1 : i;
    out[i] = flux[i] * u[donor] * u[donor];
  }
}

// The cells within `halo` of the grid's edge are only read.
static int halo, columns, steps;

static void diffuse(const double *u, double *grid, double *change, int n) {
  int h = halo, nx = columns, ny = n / nx;
  for (int c = 0; c < n; c++) grid[c] = u[c];
  for (int step = 0; step < steps; step++) {
    for (int y = h; y < ny - h; y++)
      for (int x = h; x < nx - h; x++) {
        int c = y * nx + x;
        change[c] = grid[c - h] * grid[c + h] - grid[c - h * nx] * grid[c + h * nx];
      }
    for (int y = h; y < ny - h; y++)
      for (int x = h; x < nx - h; x++) grid[y * nx + x] += 0.1 * change[y * nx + x];
  }
}

// Atoms in a plane. The lists differ in length, and name some atoms twice.
static int list[MOST][NEIGHBOURS], counts[MOST];

static void forces(const double *position, double *force, double *energy, int n) {
  for (int i = 0; i < n / 2; i++) {
    double fx = 0, fy = 0, sum = 0;
    for (int k = 0; k < counts[i]; k++) {
      int j = list[i][k];
      double dx = position[2 * i] - position[2 * j], dy = position[2 * i + 1] - position[2 * j + 1];
      double square = dx * dx + dy * dy;
      if (square < 0.7) {
        double inverse = 1 / (0.5 + square), cube = inverse * inverse * inverse;
        fx += dx * cube * inverse;
        fy += dy * cube * inverse;
        sum += cube * (cube - 1);
      }
    }
    force[2 * i] = fx, force[2 * i + 1] = fy, energy[i] = sum;
  }
}

typedef void Routine(const double *in, double *first, double *second, int n);
static Routine *routine;

static double weighted_outputs(const double *in, int n) {
  double first[MOST] = {0}, second[MOST] = {0}, sum = 0;
  routine(in, first, second, n);
  for (int i = 0; i < n; i++) sum += sin(i) * first[i] + cos(i) * second[i];
  return sum;
}

// The arrays come as pointers of unknown origin, so the request has to test them on entry.
#define CHECKER(f)                                                                       \
  NOINLINE static void f##_adjoint(double **p, int n) {                                  \
    __enzyme_autodiff((void *)f, p[0], p[1], p[2], p[3], p[4], p[5], n);                 \
  }                                                                                      \
  static void check_##f(int n) {                                                         \
    double a[6][MOST] = {0};                                                             \
    fill(a[0], n);                                                                       \
    for (int i = 0; i < n; i++) a[3][i] = sin(i), a[5][i] = cos(i);                      \
    f##_adjoint((double *[]){a[0], a[1], a[2], a[3], a[4], a[5]}, input_int(n));         \
    routine = f;                                                                         \
    check_gradient(#f, weighted_outputs, a[0], a[1], n);                                 \
  }
CHECKER(upwind)
CHECKER(diffuse)
CHECKER(forces)

int main(void) {
  check_upwind(4);
  check_upwind(30);

  steps = input_int(3);
  halo = input_int(1), columns = input_int(13);
  check_diffuse(4 * 13);
  halo = input_int(2), columns = input_int(9);
  check_diffuse(7 * 9);

  int atoms = 19;
  for (int i = 0; i < atoms; i++) {
    counts[i] = NEIGHBOURS - i % 3 * 4;
    for (int k = 0; k < NEIGHBOURS; k++) list[i][k] = (i + 1 + k * k % 13) % atoms;
  }
  check_forces(2 * atoms);
  return verdict();
}
