// The intrinsics of SSE, AVX and AVX2 that do not become ordinary instructions.
// FLAGS: -mavx2 -mfma
#define STEP 1e-3
#define TOLERANCE 5e-3
#include "modes.h"
#include <immintrin.h>

// Every lane gets a weight of its own.
#define WEIGH(Real, vector)                                                          \
  do {                                                                               \
    __auto_type result = vector;                                                     \
    for (int k = 0; k < sizeof result / sizeof(Real); k++) total += result[k] * sin(++weight); \
  } while (0)
#define PD(vector) WEIGH(double, vector)
#define PS(vector) WEIGH(float, vector)
#define OPERANDS                                                                     \
  double total = 0, weight = 0;                                                      \
  __m256d a = _mm256_loadu_pd(x), b = _mm256_loadu_pd(x + 4);                        \
  __m128d c = _mm_loadu_pd(x + 1), d = _mm_loadu_pd(x + 6);                          \
  __m128 e = _mm256_cvtpd_ps(a), f = _mm256_cvtpd_ps(b);                             \
  __m256 g = _mm256_set_m128(e, f), h = _mm256_set_m128(f * f, e * e);               \
  __m256i i = _mm256_set_epi32(n, -3, 2, n - 1, -n, 5, n - 7, 2), j = _mm256_set_epi64x(-n, 2, n - 9, 1)

static double arithmetic(const double *x, int n) {
  OPERANDS;
  PD(_mm256_min_pd(a, b)); PD(_mm_max_pd(c, d)); PD(_mm_min_sd(c, d)); PS(_mm_max_ss(e, f));
  PS(_mm256_max_ps(g, h)); PD(_mm256_hadd_pd(a, b)); PS(_mm256_hsub_ps(g, h)); PS(_mm_hadd_ps(e, f));
  PD(_mm256_addsub_pd(a, b)); PS(_mm_addsub_ps(e, f)); PD(_mm256_fmaddsub_pd(a, b, a));
  PS(_mm_fmsubadd_ps(e, f, f)); PS(_mm_dp_ps(e, f, 0x7D)); PS(_mm256_dp_ps(g, h, 0xE3));
  PD(_mm_dp_pd(c, d, 0x32)); PD(_mm256_floor_pd(a * 3) * b); PS(_mm_ceil_ss(e, f) * f);
  PD(_mm_sqrt_sd(c, d)); PS(_mm_cvtpd_ps(c)); PS(_mm_cvtsd_ss(e, d)); PD(_mm_cvtss_sd(c, f));
  PD(_mm256_cvtepi32_pd(_mm256_cvtpd_epi32(a * 4)) * b); PS(_mm_cvtepi32_ps(_mm_cvttps_epi32(e)) * f);
  return total + x[0] * (_mm256_movemask_pd(a - b) + _mm_comilt_sd(c, d) + _mm_cvtsd_si32(d * 2));
}
SLOPE(arithmetic)

static double moves(const double *x, int n) {
  OPERANDS;
  PD(_mm256_blendv_pd(a, b, a - b)); PS(_mm_blendv_ps(e, f, _mm_cmplt_ps(e, f)));
  PD(_mm256_permutevar_pd(a, j)); PS(_mm256_permutevar_ps(g, i)); PS(_mm256_permutevar8x32_ps(h, i));
  PS(_mm_insert_ps(e, f, 0x94)); PD(_mm256_andnot_pd(_mm256_set1_pd(-0.0), a - b));
  PD(_mm256_and_pd(_mm256_cmp_pd(a, b, _CMP_GT_OQ), a)); PD(_mm_and_pd(_mm_cmplt_sd(c, d), _mm_set_sd(x[3])));
  PD(_mm256_xor_pd(a, _mm256_and_pd(a - b, _mm256_set1_pd(-0.0))));
  return total;
}

static double memory(const double *x, int n) {
  OPERANDS;
  __m128i places = _mm_set_epi32(n - 1, 3, n - 5, 0);
  double out[4] = {x[0] * x[1], x[2], x[3], x[4]};
  PD(_mm256_maskload_pd(x + 4, j)); PD(_mm256_i32gather_pd(x, places, 8));
  PD(_mm256_mask_i32gather_pd(a, x, places, a - b, 8)); PD(_mm_i32gather_pd(x, places, 8));
  PS(_mm_i64gather_ps((float *)&h, _mm_set_epi64x(n - 2, 1), 4));
  _mm256_maskstore_pd(out, j, a * b);
  PD(_mm256_loadu_pd(out));
  return total;
}

// These are good to 12 bits, which is too rough for finite differences.
static double estimates(const double *x, int n) {
  OPERANDS;
  PS(_mm256_rcp_ps(g)); PS(_mm_rsqrt_ps(e)); PS(_mm_rcp_ss(f));
  return total;
}

static double exact(const double *x, int n) {
  OPERANDS;
  PS(1 / g); PS(1 / _mm_sqrt_ps(e)); PS(_mm_move_ss(f, 1 / f));
  return total;
}

static double barriers(const double *x, int n) {
  OPERANDS;
  double kept = x[0] * x[1], other = x[2];
  __asm__("# a comment");
  __asm__("" : "+x"(a));
  __asm__("" : "+x"(c), "+x"(other));
  __asm__ volatile("" : "+r"(x));
  __asm__ volatile("" : "+m,r"(kept) : : "memory");
  __asm__ volatile("" : : "r,m"(x[5] * kept) : "memory");
  PD(a); PD(c);
  return total * kept * other * x[7];
}

int main(void) {
  if (!__builtin_cpu_supports("avx2")) return 0;
  CHECK(arithmetic);
  CHECK(arithmetic_slope);
  CHECK(moves);
  CHECK(memory);
  CHECK(barriers);

  PREPARE_INPUTS;
  double want[INPUTS] = {0};
  __enzyme_autodiff((void *)estimates, x, dx, n);
  __enzyme_autodiff((void *)exact, x, want, n);
  for (int i = 0; i < n; i++) near("estimates", i, dx[i], want[i], TOLERANCE);
  return verdict();
}
