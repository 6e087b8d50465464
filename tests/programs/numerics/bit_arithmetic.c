// Elementary functions written on the bits of floats, in the styles of old and new libms.
#include "slopes.h"

static double difference(double (*f)(double), double x) {
  return (f(x * (1 + 1e-4)) - f(x * (1 - 1e-4))) / (2e-4 * x);
}

// In two words, with a branch for subnormal numbers.
static double log_by_words(double x) {
  int32_t high = to_bits(x) >> 32, k = 0;
  if (high < 0x00100000) k -= 54, x *= 0x1p54, high = to_bits(x) >> 32;
  k += (high >> 20) - 1023;
  high &= 0x000fffff;
  int32_t is_large = (high + 0x95f64) & 0x100000;
  x = from_bits((uint64_t)(high | (is_large ^ 0x3ff00000)) << 32 | (uint32_t)to_bits(x));
  return (k + (is_large >> 20)) * M_LN2 + log1p(x - 1);
}

static double logarithms[16], powers[32];

// The table is for the point that the mask leaves, which therefore has no derivative.
static double log_by_table(double x) {
  uint64_t bits = to_bits(x), exponent = (bits - to_bits(1)) & UINT64_C(0xfff) << 52;
  double m = from_bits(bits - exponent), point = from_bits((bits - exponent) & -(UINT64_C(1) << 48));
  return ((int64_t)exponent >> 52) * M_LN2 + logarithms[bits >> 48 & 15] + log1p((m - point) / point);
}

static double exp2_by_table(double x) {
  double shifted = x + 0x1.8p52 / 32;
  uint64_t k = to_bits(shifted);
  double scale = from_bits(to_bits(powers[k % 32]) + (k >> 5 << 52));
  return scale * exp2(x - (shifted - 0x1.8p52 / 32));
}

NOINLINE static void scale_in_place(double *x, int k) {
  uint64_t bits;
  memcpy(&bits, x, sizeof bits);
  bits += (uint64_t)k << 52;
  memcpy(x, &bits, sizeof bits);
}
static double scaled_in_memory(double x) { return scale_in_place(&x, input_int(-7)), x * x; }

NOINLINE static uint64_t doubled(uint64_t bits) { return bits + (UINT64_C(1) << 52); }
static double scaled_by_callee(double x) { return from_bits(doubled(doubled(to_bits(x)))); }

static double scaled_in_loop(double x) {
  uint64_t bits = to_bits(x);
  while (bits >> 52 > 1023) bits -= UINT64_C(1) << 52;
  return from_bits(bits);
}

static double fraction(double x) {
  uint64_t bits = to_bits(x);
  return from_bits((bits & ~(UINT64_C(0x7ff) << 52)) | UINT64_C(0x3fe) << 52);
}

static double cube_root(double x) {
  uint32_t high = (to_bits(x) >> 32 & 0x7fffffff) / 3 + 715094163;
  double t = from_bits((to_bits(x) & UINT64_C(1) << 63) | (uint64_t)high << 32);
  for (int step = 0; step < 5; step++) t = (2 * t + x / (t * t)) / 3;
  return t;
}

// With no step after it, the guess's own slope shows.
static double rough_inverse_root(double x) { return from_word(0x5f3759df - (to_word(x) >> 1)); }
static double rough_log2(double x) { return (float)to_word(x) * 0x1p-23f - 126.94f; }
static double rough_exp(double x) { return from_word((int32_t)(12102203 * x + 1064866805)); }

static double split_square(double x) {
  double high = from_bits(to_bits(x) & UINT64_C(0xfffffffff8000000)), low = x - high;
  return high * high + low * (x + high);
}

static double floor_by_mask(double x) {
  uint64_t bits = to_bits(x);
  int exponent = (bits >> 52 & 0x7ff) - 1023;
  return x * from_bits(bits & ~(UINT64_C(0x000fffffffffffff) >> exponent));
}

static double binade(double x) { return x * from_bits(to_bits(x) & UINT64_C(0x7ff) << 52); }
static double next_up(double x) { return from_bits(to_bits(x) + 1); }
static double noise(double x) { return x + (uint32_t)(to_word(x) * 2654435761u) * 0x1p-32; }

NOINLINE static void swap(uint64_t *a, uint64_t *b) { *a ^= *b, *b ^= *a, *a ^= *b; }
static double swapped(double x) {
  union { double value; uint64_t bits; } pair[2] = {{x * x}, {3 * x}};
  swap(&pair[0].bits, &pair[input_int(1)].bits);
  return pair[0].value + 10 * pair[1].value;
}

NOINLINE static void swap_if(uint64_t mask, uint64_t *a, uint64_t *b) {
  uint64_t change = (*a ^ *b) & mask;
  *a ^= change, *b ^= change;
}
static double swapped_by_mask(double x) {
  uint64_t a = to_bits(x * x), b = to_bits(3 * x);
  swap_if(input_int(-1), &a, &b);
  return from_bits(a) + 10 * from_bits(b);
}

NOINLINE static uint64_t big_endian(uint64_t bits) { return __builtin_bswap64(bits); }
static double there_and_back(double x) { return x * from_bits(big_endian(big_endian(to_bits(x)))); }

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Words __attribute__((vector_size(16)));
static double in_lanes(double x) {
  Floats lanes = (Floats){1, 2, 3, 4} * (float)x;
  lanes = (Floats)((Words)lanes + ((Words){0, 1, 2, input_int(3)} << 23));
  return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

// The caller's arrays are read and written as integers, so no float is in sight.
static void on_arrays(const double *x, double *y, int n) {
  for (int i = 0; i < n; i++) {
    uint64_t bits = to_bits(x[i]);
    y[i] = from_bits(bits + ((uint64_t)i << 52));
    y[n + i] = from_bits(bits & UINT64_C(0xfffffffff8000000));
    y[2 * n + i] = fraction(x[i]) + cube_root(x[i]);
  }
}

static void check_arrays(void) {
  double x[2] = {8, 27}, dx[2] = {0}, ones[2] = {1, 1}, y[6], dy[6] = {1, 1, 1, 1, 1, 1};
  const double want[6] = {1, 2, 1, 1, 1 / 16.0 + 1 / 12.0, 1 / 32.0 + 1 / 27.0};
  __enzyme_autodiff((void *)on_arrays, x, dx, y, dy, input_int(2));
  for (int i = 0; i < 2; i++) near("arrays", i, dx[i], want[i] + want[2 + i] + want[4 + i], 1e-13);
  __enzyme_fwddiff((void *)on_arrays, x, ones, y, dy, input_int(2));
  for (int i = 0; i < 6; i++) near("arrays forward", i, dy[i], want[i], 1e-13);
}

static double log_slope(double x) { return __enzyme_autodiff((void *)log_by_words, x); }

int main(void) {
  for (int i = 0; i < 16; i++) logarithms[i] = log1p(i / 16.0);
  for (int i = 0; i < 32; i++) powers[i] = exp2(i / 32.0);
  SLOPES(log_by_words, 1 / x, 1e-14, 0.3, 1, 1.9, 1e300, 1e-300, 2e-308);
  SLOPES(log_slope, -1 / (x * x), 1e-14, 0.3, 1, 1.9);
  SLOPES(log_by_table, 1 / x, 1e-14, 0.3, 1, 77.7);
  SLOPES(exp2_by_table, M_LN2 * exp2(x), 1e-14, 0.3, -7.1, 0, 40);
  SLOPES(scaled_in_memory, 2 * x * 0x1p-14, 1e-14, 0.3, -5);
  SLOPES(scaled_by_callee, 4, 0, 0.3, -5);
  SLOPES(scaled_in_loop, exp2(-floor(log2(x))), 0, 1.5, 1000);
  SLOPES(fraction, exp2(-floor(log2(fabs(x))) - 1), 0, 0.3, -5, 4, 1e300);
  SLOPES(cube_root, cbrt(x) / (3 * x), 1e-13, 0.3, -5, 1e100);
  SLOPES(rough_inverse_root, difference(rough_inverse_root, x), 5e-3, 0.3, 5);
  SLOPES(rough_log2, exp2(-floor(log2(x))), 1e-6, 0.3, 5);
  SLOPES(rough_exp, difference(rough_exp, x), 1e-2, 0.9, -5);
  SLOPES(split_square, 2 * x, 1e-14, 0.3, -5.1, 0);
  SLOPES(floor_by_mask, floor(x), 0, 1.3, 77.7, 1e10 + 0.5);
  SLOPES(binade, exp2(floor(log2(x))), 0, 0.3, 5);
  SLOPES(next_up, 1, 0, 0.3, 0, -5);
  SLOPES(noise, 1, 0, 0.3);
  SLOPES(swapped, 3 + 20 * x, 1e-14, 0.3);
  SLOPES(swapped_by_mask, 3 + 20 * x, 1e-14, 0.3);
  SLOPES(there_and_back, 2 * x, 1e-14, 0.3);
  SLOPES(in_lanes, 49, 1e-6, 0.3, -5);
  check_arrays();
  return verdict();
}
