// Equalities that are no short cuts. The derivative must follow the branch, and nothing may trap.
#include "points.h"
#include <stdlib.h>
#include <sys/mman.h>

static int three = 3, calls;
static double *missing, *read_only;

static double reciprocal(double *x) { return x[1] + (x[0] == 0 ? 0 : 1 / x[0]); }
EXACT(reciprocal)

static double entropy(double *x) { return x[1] + (x[0] == 0 ? 0 : x[0] * log(x[0])); }
EXACT(entropy)

// Its slope is infinite, but grows so slowly that it could pass for a finite one.
static double divergence(double *x) { return x[0] == 0 ? x[1] : x[1] + x[0] * log(2 / x[0]); }
EXACT(divergence)

static double guarded_root(double *x) { return x[1] + (x[0] == 0 ? 0 : sqrt(x[0])); }
EXACT(guarded_root)

static double negative_base(double *x) { return x[1] == 2 ? x[0] * x[0] : pow(x[0], x[1]); }
EXACT(negative_base)

static double direction(double *x) {
  double length = sqrt(x[0] * x[0] + x[1] * x[1]);
  if (length != 0) {
    x[0] /= length;
    x[1] /= length;
  }
  return x[0] + 2 * x[1];
}
EXACT(direction)

// Both branches give the same here by chance.
static double label(double *x) {
  double total = 0;
  for (int i = 0; i < three; i++) total += x[2 * i] == 1 ? log(x[2 * i + 1]) : log(1 - x[2 * i + 1]);
  return total;
}
EXACT(label)

static double mode(double *x) {
  if (x[0] == 0)
    for (int i = 1; i < three; i++) x[4] += x[i] * x[i];
  else
    for (int i = 1; i < three; i++) x[4] += x[i];
  return x[4];
}
EXACT(mode)

// The largest entry equals itself all around, so the search for it is no short cut.
static double winner(double *x) {
  double largest = x[0];
  for (int i = 1; i < three; i++) largest = fmax(largest, x[i]);
  int index = 0;
  while (index < three && x[index] != largest) index++;
  return x[3 + index] * largest;
}
EXACT(winner)

static double null_pointer(double *x) {
  if (x[0] != 0)
    for (int i = 0; i < three; i++) x[1] += x[0] * missing[i];
  return x[1];
}
EXACT(null_pointer)

static double protected_memory(double *x) {
  if (x[0] != 0)
    for (int i = 0; i < three; i++) read_only[i] += (int)x[0];
  return x[1];
}
EXACT(protected_memory)

static double endless(double *x) {
  double mantissa = x[0];
  if (mantissa != 0)
    while (mantissa < 1) mantissa *= 2;
  return mantissa + x[1];
}
EXACT(endless)

NOINLINE static double halve(double x) { return x == 0 ? 0 : x < 1 && x > 0 ? x : sin(halve(x / 2)); }
static double recursion(double *x) { return halve(x[0]) + x[1]; }
EXACT(recursion)

// Either short cut would end the calls, but a derivative that took neither would never end.
NOINLINE static double halve_both(double a, double b) {
  if (a == 0) return 0;
  if (b == 0) return 0;
  return a * b + sin(halve_both(a / 2, b / 2));
}
static double two_ways_out(double *x) { return halve_both(x[0], x[1]) + x[2]; }
EXACT(two_ways_out)

static double integer_division(double *x) { return x[0] == 0 ? x[1] : x[1] + x[0] * (three / (int)x[0]); }
EXACT(integer_division)

static double effects(double *x) {
  if (x[0] != 0) {
    calls++;
    x[1] += x[0];
  }
  if (x[2] != 0) {
    if (three) abort();
    x[1] += x[2];
  }
  return x[1];
}
EXACT(effects)

// With beta zero, y need not hold a number.
static double unset_output(double *x) {
  double y[3] = {input(NAN), input(INFINITY), input(NAN)};
  if (x[0] == 0) memset(y, 0, three * sizeof *y);
  else
    for (int i = 0; i < three; i++) y[i] *= x[0];
  return x[1] + y[0] + y[1];
}
EXACT(unset_output)

int main(void) {
  three = input_int(3);
  missing = (double *)(long)input_int(0);
  read_only = mmap(NULL, 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  check_reciprocal(AT(0), AT(0, 1));
  check_entropy(AT(0), AT(0, 1));
  check_divergence(AT(0, 1), AT(0, 1));
  check_guarded_root(AT(0), AT(0, 1));
  check_negative_base(AT(-3, 2), AT(-6, 0));
  check_direction(AT(0), AT(1, 2));
  check_label(AT(1, 0.5, 0, 0.5, 1, 0.5), AT(0, 2, 0, -2, 0, 2));
  check_mode(AT(0), AT(0, 0, 0, 0, 1));
  check_winner(AT(1, 3, 2, 1, 1, 1, 1), AT(0, 1, 0, 0, 3));
  check_null_pointer(AT(0), AT(0, 1));
  check_protected_memory(AT(0), AT(0, 1));
  check_endless(AT(0), AT(1, 1));
  check_recursion(AT(0), AT(1, 1)); // The slope above zero. Below it, the calls go too deep.
  check_two_ways_out(AT(0), AT(0, 0, 1));
  check_integer_division(AT(0), AT(0, 1));
  check_effects(AT(0), AT(1, 1));
  near("calls", 0, calls, 0, 0);
  check_unset_output(AT(0), AT(0, 1));
  return verdict();
}
