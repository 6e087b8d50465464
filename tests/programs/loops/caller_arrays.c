// Routines that write the caller's arrays, with no `restrict`. Each is run at lengths on both sides
// of every vector's, on arrays that are apart and on arrays that overlap.
// FLAGS: -march=native -ffp-contract=off
#include <string.h>

#include "../check.h"

enum { LONGEST = 37, ROOM = LONGEST * LONGEST + 8, POOL = 3 * ROOM };
typedef void Routine(int n, double *a, double *b, double *c, const int *index);
#define ROUTINE(name) static void name(int n, double *a, double *b, double *c, const int *index)

ROUTINE(stencil) {
  for (int i = 2; i < n; i++) b[i] = a[i - 2] * a[i + 1] + 0.5 * a[i] * c[i];
  for (int i = n - 1; i > 0; i--) c[i] = c[i - 1] * b[n - i];
}

ROUTINE(branches) {
  for (unsigned i = 0; i < n; i++)
    if (i > 0 && a[i] > 0.9)
      b[i] = sqrt(a[i - 1]) / c[i];
    else if (c[i] < 0.8)
      b[i] *= a[i];
}

ROUTINE(indirect) {
  for (int i = 0; i < n; i++) {
    double x = a[index[i]], y = a[index[i + 1]];
    if (x < 1.3) b[i] = x / (1 + y * y) / sqrt(x + y) / (x + c[i]);
    c[index[i] + n] += y / (x + 2) / sqrt(y) / (3 + y);
  }
}

ROUTINE(product) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) c[i * n + j] += 0.1 * a[i * n + k] * b[k * n + j];
}

// The leading dimension is too short at n = 9, so that rows overlap.
ROUTINE(factorise) {
  int lead = index[LONGEST + 1] == n ? n - 1 : n;
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n; i++) {
      a[i * lead + k] /= 30 + a[k * lead + k];
      for (int j = k + 1; j < n; j++) a[i * lead + j] -= a[i * lead + k] * a[k * lead + j];
    }
}

ROUTINE(recurrences) {
  for (int column = 0; column < n; column++)
    for (int row = 1; row < n; row++)
      b[row * n + column] = a[row * n + column] / (2 + b[(row - 1) * n + column]);
  for (int row = 0; row < n; row++)
    for (int column = 1; column < n; column++)
      c[row * n + column] = b[row * n + column] / (2 + c[row * n + column - 1]);
}

ROUTINE(swapped) {
  for (int step = 0; step < n % 5; step++) {
    for (int i = 1; i < n; i++) b[i] = 0.5 * a[i - 1] * a[i + 1];
    double *kept = a;
    a = b, b = kept;
  }
  for (int i = 0; i < n; i++) c[i] *= a[i];
}

// The test on entry cannot know where the first loop stops. The second never reaches its bound.
ROUTINE(stops_early) {
  for (int i = 1; i < n; i++) {
    b[i] = a[i] * a[i - 1];
    if (c[i] > 1.49) break;
  }
  for (int i = 0; i < n * 50000000; i++)
    if ((c[i * i % 5] *= 1.1 + a[i % 3]) > 100) break;
}

// Each row reads what the one before left, and a pointer walks down through the weights.
ROUTINE(in_place) {
  for (int i = n; i > 0; i--)
    for (int j = 0; j < i; j++) a[j] = 0.4 * c[0] * a[j + 1] + 0.3 * c[1] * a[j];
  for (int i = 0; i < n; i++)
    for (const double *weight = c + n, *x = a + i; weight > c + i; x += 2) b[i] += *weight-- * *x;
}

// The additions keep their order, while the arithmetic and the remainder are vectorised.
ROUTINE(deposits) {
  for (int row = 0; row < n % 3 + 1; row++) {
    double total = 0;
    for (int i = 0; i < n; i++) {
      double weight = sqrt(a[i] + row) / (1 + a[i] * a[i]) / (2 + c[i]);
      int cell = ((int)(40 * a[i]) - 30) % n + n;
      if (weight > 0.14) b[cell] += weight, total += weight / a[i];
    }
    b[row] *= total;
  }
}

// All pairs of bodies, each a record of six, and then the edges of a chain of records of three.
ROUTINE(records) {
  for (int i = 0; i < n; i++) {
    double pull = 0;
    for (const double *body = a; body < a + 6 * n; body += 6)
      pull += (body[0] * body[1] - body[2] * body[3]) * body[4] / (body[5] + a[6 * i]);
    b[i] = pull;
  }
  for (int i = 0; i < 6 * n; i++) a[i] += 0.01 * b[i / 6];
  for (int i = 0; i < (n > 20 ? index[3] : index[LONGEST + 1]) + n; i++) {
    double flux = (a[3 * i + 3] - a[3 * i]) * a[3 * i + 1] / (a[3 * i + 4] + 9);
    c[3 * i] += flux, c[3 * i + 3] -= flux * a[3 * i + 2];
  }
}

#define EACH(X)                                                                        \
  X(stencil) X(branches) X(indirect) X(product) X(factorise) X(recurrences) X(swapped) \
  X(stops_early) X(in_place) X(deposits) X(records)
typedef void Adjoint(int n, double *x, double *dx, const int *at, const int *index);
#define ADJOINT(name)                                                                           \
  static void name##_adjoint(int n, double *x, double *dx, const int *at, const int *index) {   \
    __enzyme_autodiff((void *)name, n, x + at[0], dx + at[0], x + at[1], dx + at[1], x + at[2], \
                      dx + at[2], enzyme_const, index);                                         \
  }
EACH(ADJOINT)

static double start[POOL], direction[POOL], seed[POOL];
static int indices[LONGEST + 2];

static double weighted_outputs(Routine *f, int n, const int *at, double step, double *x) {
  double sum = 0;
  for (int i = 0; i < POOL; i++) x[i] = start[i] + step * direction[i];
  f(n, x + at[0], x + at[1], x + at[2], indices);
  for (int i = 0; i < POOL; i++) sum += seed[i] * (x[i] - start[i]);
  return sum;
}

static void check(const char *name, Routine *f, Adjoint *adjoint, int n, const int *at) {
  static double x[POOL], dx[POOL], plain[POOL];
  double slope = 0, h = 1e-7;
  double expected = weighted_outputs(f, n, at, h, plain) - weighted_outputs(f, n, at, -h, plain);
  weighted_outputs(f, n, at, 0, plain);
  memcpy(x, start, sizeof x), memcpy(dx, seed, sizeof dx);
  adjoint(n, x, dx, at, indices);
  for (int i = 0; i < POOL; i++) slope += dx[i] * direction[i];
  near(name, n, slope, expected / (2 * h), 1e-6);
  near("its outputs", n, memcmp(x, plain, sizeof x), 0, 0);
}

int main(void) {
  static const int lengths[] = {0, 1, 3, 4, 5, 8, 9, 10, 16, 19, 33, LONGEST};
  // Apart; one just ahead of another; and just behind it.
  static const int layouts[][3] = {{0, ROOM, 2 * ROOM}, {0, 3, 2 * ROOM}, {ROOM + 2, 0, ROOM}};
  for (int i = 0; i < POOL; i++) start[i] = sample(i), direction[i] = cos(i), seed[i] = sin(0.3 * i);
  for (int i = 0; i <= LONGEST; i++) indices[i] = i * i % 7;
  indices[LONGEST + 1] = input_int(9);
#define CHECK(name)                             \
  for (int layout = 0; layout < 3; layout++)    \
    for (int k = 0; k < 12; k++)                \
      if (name != product || !layout || k < 6)  \
        check(#name, name, name##_adjoint, input_int(lengths[k]), layouts[layout]);
  EACH(CHECK)
  return verdict();
}
