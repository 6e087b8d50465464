// A root whose Jacobian is indefinite and badly scaled, and linear solves by a rough solver whose
// matrix changes afterwards. Then a Poisson problem, which is too hard for a restarted Krylov method.
#include "../check.h"
#include <xad.h>

static void residual(double *r, const double *z, void *data) {
  const double *x = data;
  r[0] = 1e7 * (z[1] * z[1] * z[1] - x[0]), r[1] = 1e7 * (x[1] * z[1] - z[0]);
}

static void bisect(double *z, void *data) {
  const double *x = data;
  z[1] = 0;
  for (double step = 1; step > 1e-17; step /= 2) z[1] += pow(z[1] + step, 3) <= x[0] ? step : 0;
  z[0] = x[1] * z[1];
}

enum { N = 5 };

// A matrix with a diagonal that is given, and ones above it.
static void multiply(double *y, const double *z, void *data) {
  for (int i = 0; i < N; i++) y[i] = ((double *)data)[i] * z[i] + (i + 1 < N ? z[i + 1] : 0);
}

static void solve(double *z, const double *b, void *data) {
  for (int i = N - 1; i >= 0; i--) z[i] = (b[i] - (i + 1 < N ? z[i + 1] : 0)) / ((double *)data)[i];
}

static void roughly(double *z, const double *b, void *data) {
  for (int i = 0; i < N; i++) z[i] = b[i] / ((double *)data)[i];
}

static double f(const double *x, int n) {
  double root[2], diagonal[N], b[N], z[N];
  xad_root(bisect, residual, root, 2, (void *)x);
  for (int i = 0; i < N; i++) b[i] = root[i % 2], diagonal[i] = x[2 + i];
  for (int step = 0; step < n - N; step++) {
    xad_linear_solve(solve, roughly, multiply, z, b, N, diagonal);
    for (int i = 0; i < N; i++) b[i] = z[i], diagonal[i] += 1;
  }
  return z[0] + z[3] * z[3];
}

enum { CELLS = 2000 };

// The solution is a parabola, and its slope by the source is known.
static void poisson(double *r, const double *z, void *source) {
  for (int i = 0; i < CELLS; i++)
    r[i] = 2 * z[i] - (i ? z[i - 1] : 0) - (i + 1 < CELLS ? z[i + 1] : 0) - *(double *)source;
}

static void parabola(double *z, void *source) {
  for (int i = 0; i < CELLS; i++) z[i] = *(double *)source * (i + 1) * (CELLS - i) / 2;
}

static double height(double source) {
  double z[CELLS];
  xad_root(parabola, poisson, z, CELLS, &source);
  return z[CELLS / 3];
}

typedef struct { double first, second; } Pair;
Pair __enzyme_fwddiff_pair(void *, ...);

int main(void) {
  int n = input_int(N + 2);
  double x[N + 2], dx[N + 2] = {0}, v[N + 2], along = 0;
  fill(x, n);
  __enzyme_autodiff((void *)f, x, dx, n);
  check_gradient("gradient", f, x, dx, n);
  for (int i = 0; i < n; i++) along += dx[i] * (v[i] = cos(i));
  near("tangent", 0, __enzyme_fwddiff((void *)f, x, v, n), along, 1e-10);

  double lanes[2][N + 2] = {{0}}, unit[N + 2] = {1};
  __enzyme_autodiff((void *)f, enzyme_width, 2, x, lanes[0], lanes[1], n);
  for (int i = 0; i < n; i++) near("wide gradient", i, lanes[i % 2][i], dx[i], 1e-10);
  Pair slopes = __enzyme_fwddiff_pair((void *)f, enzyme_width, 2, x, v, unit, n);
  near("wide tangent", 0, slopes.first, along, 1e-10);
  near("wide tangent", 1, slopes.second, dx[0], 1e-10);
  near("Poisson", 0, __enzyme_autodiff((void *)height, 3.0), height(1), 1e-9);
  return verdict();
}
