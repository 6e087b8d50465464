// Sums and maths whose last bits make a decision. The derivative must be that of the decision which
// the plain call makes.
// FLAGS: -fno-math-errno
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include "../check.h"

extern int enzyme_width, enzyme_vector;
typedef struct { double lane[4]; } Four;
Four __enzyme_batch(void *, ...);

// Equal shares add up to a little more or a little less than 1.
static inline double sum(const double *shares, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) total += shares[i];
  return total;
}

#define PRICED(name, factor) \
  NOINLINE static double name(double price, const double *shares, int n) { return price * (factor); }

static const double tariff[] = {2, 3, 5};
NOINLINE static uint64_t bits_at(const void *place) { return *(const uint64_t *)place; }
NOINLINE static void put(double *place, double value) { memcpy(place, &value, sizeof value); }
static inline double last_bit(double value) {
  double kept;
  put(&kept, value);
  return 1 + (bits_at(&kept) & 1);
}

PRICED(compared, sum(shares, n) > 1 ? 5 : 2)
PRICED(compared_after_maximum, fmax(sum(shares, n), 0.5) == 1 ? 5 : 2)
PRICED(as_index, tariff[(int)sum(shares, n)])
PRICED(floored, 1 + floor(sum(shares, n)))
PRICED(wrapped, fmod(sum(shares, n), 1))
PRICED(signed_by, copysign(3, sum(shares, n) - 1))
PRICED(by_bits, last_bit(sum(shares, n)))

// The reverse sweep works the logarithms out again, and must get the same whole numbers.
NOINLINE static double decades(double price, const double *x, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) total += price * floor(log(exp(x[i])) * 8);
  return total * total / price;
}

NOINLINE static double round_trip(double x) { return log(exp(x)) < x ? 1 : exp(log(x)) > x ? 2 : 3; }

#define CHECK(f, x)                                                                          \
  near(#f, n, __enzyme_autodiff((void *)f, price, enzyme_const, x, enzyme_const, n),         \
       f(price, x, n) / price, 1e-12)

int main(void) {
  double shares[100], eighths[100], price = input(1.5);
  for (int n = 1; n <= 100; n++) {
    for (int i = 0; i < n; i++) shares[i] = input(1.0 / n), eighths[i] = input(i / 8.0);
    CHECK(compared, shares);
    CHECK(compared_after_maximum, shares);
    CHECK(as_index, shares);
    CHECK(floored, shares);
    CHECK(wrapped, shares);
    CHECK(signed_by, shares);
    CHECK(by_bits, shares);
    CHECK(decades, eighths);
    near("forward", n,
         __enzyme_fwddiff((void *)compared, price, 1.0, enzyme_const, shares, enzyme_const, n),
         compared(price, shares, n) / price, 1e-12);

    double x[4] = {sample(n), sample(n + 100), sample(n + 200), sample(n + 300)};
    Four got = __enzyme_batch((void *)round_trip, enzyme_width, 4, x[0], x[1], x[2], x[3]);
    for (int k = 0; k < 4; k++) near("batch", n, got.lane[k], round_trip(x[k]), 0);
  }
  return verdict();
}
