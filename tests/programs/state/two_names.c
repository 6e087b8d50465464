// The same memory under two names, with different shadows or none. A value that is written under
// one name keeps its derivative when it is read under the other.
#include <stdlib.h>
#include <string.h>

#include "../check.h"

extern int enzyme_width, enzyme_noret;
enum { N = 40, SHIFT = 12 };

static void smooth(double weight, const double *in, double *out, int n) {
  for (int i = 1; i < n; i++) out[i] = in[i] + weight * sin(in[i - 1]);
}

static double last_output(double weight, int shift) {
  double signal[N + SHIFT];
  fill(signal, N + SHIFT);
  smooth(weight, signal, signal + shift, N);
  return signal[shift + N - 1];
}

// Nothing here shows where the arrays come from, so the request must test them.
NOINLINE static void check_smooth(double *in, double *out, double want) {
  double weight = input(0.6), first[N] = {0}, second[N] = {0};
  int n = input_int(N);
  fill(in, N + SHIFT), first[N - 1] = 1;
  near("reverse", out - in, __enzyme_autodiff((void *)smooth, weight, enzyme_const, in, out, first, n), want, 1e-6);

  // What the output's shadow holds at first is no tangent of the const input.
  fill(in, N + SHIFT), fill(first, N), first[0] = 0;
  __enzyme_fwddiff((void *)smooth, weight, 1.0, enzyme_const, in, out, first, n);
  near("forward", out - in, first[N - 1], want, 1e-6);

  fill(in, N + SHIFT), first[0] = 0;
  __enzyme_fwddiff((void *)smooth, enzyme_width, 2, weight, 1.0, 3.0, enzyme_const, in, out, first, second, n);
  near("wide", out - in, first[N - 1] + second[N - 1], 4 * want, 1e-6);

  fill(in, N + SHIFT), memset(first, 0, sizeof first), first[N - 1] = 1;
  void *tape = __enzyme_augmentfwd((void *)smooth, weight, enzyme_const, in, out, first, n);
  double __enzyme_reverse_value(void *, ...);
  near("split", out - in, __enzyme_reverse_value((void *)smooth, weight, enzyme_const, in, out, first, n, tape), want, 1e-6);
}

// One array as both input and output, each with a shadow of its own, behind structs.
typedef struct { int n; double *data; } View;

static void scan(const View *in, View *out) {
  for (int i = 0; i < in->n; i++) out->data[i] = in->data[i] * (i ? in->data[i - 1] : 1);
}

static double scanned(const double *x, int n) {
  double copy[N];
  memcpy(copy, x, n * sizeof *x);
  scan(&(View){n, copy}, &(View){n, copy});
  return copy[n - 1];
}

// A padded grid that two global pointers lead to, a row apart.
static double *padded, *interior;

static double roughness(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) interior[i] = x[i] * x[i];
  for (int i = 0; i < n + SHIFT; i++) sum += padded[i + 1] * padded[i];
  return sum;
}

// A copy whose first element alone is also read by that name.
static double copied(const double *x, int n) {
  memcpy(interior, x, n * sizeof *x);
  return interior[0] * padded[SHIFT + n - 1];
}

// Globals that are also the argument: by a pointer, by name, and as a member of a struct.
static double *current, rates[3];
static struct { double gains[2], offset; } model = {{0, 0}, 5};

static double by_pointer(const double *x, int n) { return x[0] * current[n - 1] * current[1]; }
static double by_pointer_alone(const double *x, int n) { return current[n - 1] * current[1]; }
static double by_name(const double *x, int n) { return x[0] * rates[1] * rates[2]; }
static double by_member(const double *x, int n) { return x[0] * model.gains[1] * model.offset; }

NOINLINE static void name_gradient(double *x, double *dx) { __enzyme_autodiff((void *)by_name, x, dx, 3); }
NOINLINE static void member_gradient(double *x, double *dx) { __enzyme_autodiff((void *)by_member, x, dx, 2); }

// The result is finished by name, and seeded through the argument.
static double field[4];

static void step(double *u, double rate) {
  for (int i = 0; i < 4; i++) u[i] = rate * (i + 1);
  field[3] *= field[0];
}

NOINLINE static double step_slope(double *u, double *du) { return __enzyme_autodiff((void *)step, u, du, input(2)); }

// A const table of arrays, one of which is the output.
static double from_table(double weight, double *const *table, int count, double *out) {
  double sum = 0;
  out[1] = weight * weight;
  for (int row = 0; row < count; row++) sum += table[row][1];
  return sum;
}

// One object behind two globals, in a loop whose length cannot be foreseen.
static struct Quote { double value; } *quote;
static struct Curve { double last; struct Quote *quote; } *curve;

static double observed(double x) {
  double sum = 0;
  for (int i = 0; i < input_int(2); i++) {
    quote->value = x;
    sum += curve->last = exp(-curve->quote->value);
  }
  return sum;
}

// A registry that is searched for the array which is also the argument.
static struct Entry { int id; double *data; } registry[4];

static double looked_up(double x, double *u, int id) {
  u[0] = x * x;
  struct Entry *entry = registry;
  while (entry->id != id) entry++;
  return entry->data[0] * x;
}

int main(void) {
  double signal[N + SHIFT], h = 1e-6;
  for (int shift = 0; shift <= SHIFT; shift += SHIFT)
    check_smooth(signal, signal + shift, (last_output(0.6 + h, shift) - last_output(0.6 - h, shift)) / (2 * h));

  int n = input_int(5);
  double x[N], dx[N] = {0}, seeds[N] = {0};
  fill(x, n), seeds[n - 1] = 1;
  __enzyme_autodiff((void *)scan, &(View){n, x}, &(View){n, dx}, &(View){n, x}, &(View){n, seeds});
  fill(x, n), check_gradient("scan", scanned, x, dx, n);

  padded = calloc(N + SHIFT + 1, sizeof *padded), interior = padded + SHIFT;
  memset(dx, 0, sizeof dx), __enzyme_autodiff((void *)roughness, x, dx, n);
  check_gradient("roughness", roughness, x, dx, n);
  memset(dx, 0, sizeof dx), __enzyme_autodiff((void *)copied, x, dx, n);
  check_gradient("copied", copied, x, dx, n);

  memset(dx, 0, sizeof dx), current = x;
  __enzyme_autodiff((void *)by_pointer, x, dx, n);
  near("by pointer", 0, dx[n - 1], x[0] * x[1], 1e-14);
  memset(dx, 0, sizeof dx), current = signal;
  __enzyme_autodiff((void *)by_pointer, x, dx, n);
  near("another array", 0, dx[n - 1], 0, 0);
  memset(dx, 0, sizeof dx), current = x;
  __enzyme_autodiff((void *)by_pointer_alone, x, dx, n);
  near("by pointer alone", 0, dx[n - 1], x[1], 1e-14);

  double direct[3] = {0}, wrapped[3] = {0}, member[3] = {0}, dfield[4] = {0, 0, 0, 1};
  fill(rates, 3), fill(model.gains, 2);
  __enzyme_autodiff((void *)by_name, rates, direct, 3), name_gradient(rates, wrapped);
  near("by name", 0, direct[2], rates[0] * rates[1], 1e-14);
  near("by name, through a wrapper", 0, wrapped[2], direct[2], 1e-14);
  member_gradient(model.gains, member);
  near("member", 1, member[1], 5 * model.gains[0], 1e-14);
  near("past the member", 2, member[2], 0, 0);
  near("finished by name", 0, step_slope(field, dfield), 16, 1e-14);
  double rows[7][2] = {0}, *table[7], drow[2] = {0};
  for (int row = 0; row < 7; row++) table[row] = rows[row];
  near("table", 0, __enzyme_autodiff((void *)from_table, input(3), enzyme_const, table, input_int(7), rows[1], drow), 6, 0);
  quote = &(struct Quote){0}, curve = &(struct Curve){0, quote};
  near("observed", 0, __enzyme_autodiff((void *)observed, input(0.5)), -2 * exp(-0.5), 1e-14);
  for (int id = 0; id < 4; id++) registry[id] = (struct Entry){id, rows[2 * id]};
  near("registry", 0, __enzyme_autodiff((void *)looked_up, input(2), rows[4], drow, input_int(2)), 12, 0);
  free(padded);
  return verdict();
}
