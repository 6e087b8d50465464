// Split mode's forms: seeds, kept tapes, the caller's tape memory, pointer results and tangents.
#include "../check.h"
#include <stdlib.h>
#include <string.h>
#include <xad.h>

typedef struct { void *tape; double value; } Taped;
typedef struct { void *tape; double *value, *shadow; } Made;
typedef struct { double a, b, c; } Three;
typedef struct { double first, second; } Pair;
Taped __enzyme_augmentfwd_taped(void *, ...);
Made __enzyme_augmentfwd_made(void *, ...);
double __enzyme_augmentfwd_value(void *, ...);
double __enzyme_reverse_adjoint(void *, ...);
Pair __enzyme_fwdsplit_pair(void *, ...);

static void same(const char *what, double got, double want) { near(what, 0, got, want, 1e-12); }

static double iterate(double x, int n) {
  for (int i = 0; i < n; i++) x = sin(x) * x + 1;
  return x;
}

static double *squares(const double *x, int n) {
  double *y = malloc(n * sizeof *y);
  for (int i = 0; i < n; i++) y[i] = x[i] * x[i];
  return y;
}

static Three powers(double x) { return (Three){x, x * x, x * x * x}; }
static Pair two_powers(double x) { return (Pair){x * x, x * x * x}; }

static double unchanged(double x) { return x; }
static double (*volatile filter)(double) = unchanged;
static int steps;
static NOINLINE double depth(const double *u, int n) { return n ? u[n - 1] * depth(u, n - 1) : 1; }
static double relax(double *u, int n) {
  double *old = malloc(n * sizeof *old);
  do {
    memcpy(old, u, n * sizeof *old);
    for (int i = 0; i < n; i++) u[i] = 0.4 * old[i] * (1 + sin(old[(i + 1) % n])) + 1e-3 * drand48();
    steps++;
  } while (u[0] > 0.3);
  free(old);
  return filter(depth(u, n));
}

int main(void) {
  int n = input_int(3);
  double x = input(0.7), slope = __enzyme_fwddiff(iterate, x, 1.0, n);

  Taped first = __enzyme_augmentfwd_taped(iterate, x, n);
  same("value", first.value, iterate(x, n));
  same("seeded", __enzyme_reverse_adjoint(iterate, enzyme_nofree, x, n, 2.0, first.tape), 2 * slope);
  same("tangent", __enzyme_fwdsplit(iterate, enzyme_nofree, x, 3.0, n, first.tape), 3 * slope);
  same("no seed", __enzyme_reverse_adjoint(iterate, x, n, first.tape), slope);

  size_t size = __enzyme_augmentsize(iterate, enzyme_out, enzyme_const);
  void *room = malloc(size);
  double value = __enzyme_augmentfwd_value(iterate, enzyme_allocated, size, enzyme_tape, room, x, n);
  same("allocated value", value, first.value);
  same("allocated", __enzyme_reverse_adjoint(iterate, enzyme_allocated, size, enzyme_tape, room, x, n), slope);
  free(room);

  double u[3] = {1, 2, 3}, du[3] = {0};
  Made made = __enzyme_augmentfwd_made(squares, u, du, n);
  same("pointer result", made.value[2], 9);
  made.shadow[1] = 1, made.shadow[2] = 10, u[1] = u[2] = -1;
  __enzyme_reverse(squares, u, du, n, made.tape);
  same("overwritten", du[1], 4), same("overwritten", du[2], 60);
  free(made.value), free(made.shadow);

  void *tape = __enzyme_augmentfwd(powers, x);
  same("large seed", __enzyme_reverse_adjoint(powers, x, (Three){1, 0, 2}, tape), 1 + 6 * x * x);
  tape = __enzyme_augmentfwd(two_powers, x);
  same("small seed", __enzyme_reverse_adjoint(two_powers, x, (Pair){1, 1}, tape), 2 * x + 3 * x * x);

  // The tangent sweep repeats neither the random numbers, nor the counting, nor the writes.
  double v[3], dv[3] = {1, -1, 2}, want[3] = {1, -1, 2};
  fill(v, n), fill(u, n), srand48(1);
  double tangent = __enzyme_fwddiff(relax, v, want, n);
  int once = steps;
  srand48(1);
  first = __enzyme_augmentfwd_taped(relax, u, du, n);
  u[0] = u[1] = u[2] = 42;
  Pair both = __enzyme_fwdsplit_pair(relax, enzyme_primal_return, u, dv, n, first.tape);
  same("replayed value", both.first, first.value), same("replayed tangent", both.second, tangent);
  for (int i = 0; i < n; i++) same("replayed shadow", dv[i], want[i]), same("untouched", u[i], 42);
  same("steps", steps, 2 * once);
  return verdict();
}
