// bfloat16 and half precision in software. Like a cast, each conversion keeps the derivative.
#include "slopes.h"

static uint16_t round_to_bfloat(float x) {
  uint32_t bits = to_word(x);
  return isnan(x) ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}
static uint16_t cut_to_bfloat(float x) { return to_word(x) >> 16; }
static float from_bfloat(uint16_t half) { return from_word((uint32_t)half << 16); }

// Field by field.
static uint16_t to_half(float x) {
  uint32_t bits = to_word(x), sign = bits >> 16 & 0x8000, fraction = bits & 0x7fffff;
  int exponent = (int)(bits >> 23 & 0xff) - 112;
  if (exponent >= 31) return sign | 0x7c00;
  if (exponent < -10) return sign;
  if (exponent <= 0) return sign | (((fraction | 0x800000) >> (1 - exponent)) + 0x1000) >> 13;
  return sign | ((exponent << 10) + ((fraction + 0x1000) >> 13));
}
static float from_half(uint16_t half) {
  uint32_t sign = (uint32_t)(half & 0x8000) << 16, fraction = half & 0x3ff;
  int exponent = half >> 10 & 31;
  if (exponent == 0 && fraction == 0) return from_word(sign);
  if (exponent == 0) {
    for (exponent = 1; !(fraction & 0x400); exponent--) fraction <<= 1;
    fraction &= 0x3ff;
  }
  return from_word(sign | (exponent + 112) << 23 | fraction << 13);
}

// A float addition does the rounding, and leaves the fraction in the lowest bits of the sum.
static uint16_t to_half_by_sum(float x) {
  uint32_t bits = to_word(x), exponent = bits & 0x7f800000;
  if (exponent < 0x38800000) exponent = 0x38800000;
  uint32_t sum = to_word(from_word(exponent + (15 << 23)) + fabsf(x) * 4);
  return (bits >> 16 & 0x8000) | ((sum >> 13 & 0x7c00) + (sum & 0xfff));
}
static float from_half_by_number(uint16_t half) {
  int exponent = half >> 10 & 31, fraction = half & 0x3ff;
  float size = exponent ? ldexpf(fraction + 1024, exponent - 25) : fraction * 0x1p-24f;
  return half & 0x8000 ? -size : size;
}

// Each value is read back twice, so that two adjoints meet in one 16-bit word.
#define THROUGH_MEMORY(name, narrow, widen)                                   \
  static double name(double x) {                                              \
    uint16_t stored[4];                                                       \
    int n = input_int(2);                                                     \
    for (int i = 0; i < n; i++) stored[i] = narrow(x * (i + 1));              \
    float sum = 0;                                                            \
    for (int i = 0; i < 2 * n; i++) sum += (i + 1) * widen(stored[i / 2]);    \
    return sum;                                                               \
  }
THROUGH_MEMORY(rounded_bfloats, round_to_bfloat, from_bfloat)
THROUGH_MEMORY(cut_bfloats, cut_to_bfloat, from_bfloat)
THROUGH_MEMORY(halves, to_half, from_half)
THROUGH_MEMORY(halves_by_sums, to_half_by_sum, from_half_by_number)

static double bfloat_at_once(double x) { return from_bfloat(round_to_bfloat(x)); }
static double half_at_once(double x) { return from_half(to_half(x)); }

NOINLINE static uint16_t narrow_apart(float x) { return round_to_bfloat(x); }
NOINLINE static float widen_apart(uint16_t half) { return from_bfloat(half); }
static double through_calls(double x) { return x * widen_apart(narrow_apart(x)); }

int main(void) {
  // 1.9999 is rounded up into the next binade, and 3e-5 is a subnormal half.
  SLOPES(rounded_bfloats, 17, 0, 0.3, -5, 0, 1.9999, 2);
  SLOPES(cut_bfloats, 17, 0, 0.3, -5, 0);
  SLOPES(halves, 17, 0, 0.3, -5, 1.9999, 2, 3e-5);
  SLOPES(halves_by_sums, 17, 0, 0.3, -5, 0, 1.9999, 2, 3e-5);
  SLOPES(bfloat_at_once, 1, 0, 0.3, -5, 0, 1.9999);
  SLOPES(half_at_once, 1, 0, 0.3, -5, 1.9999, 3e-5);
  SLOPES(through_calls, 2 * x, 1e-2, 0.3, -5);
  return verdict();
}
