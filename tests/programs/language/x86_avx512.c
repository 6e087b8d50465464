// The intrinsics of AVX-512, with masks and rounding modes.
// FLAGS: -mavx512f -mavx512dq -mavx512vl
#include "modes.h"
#include <immintrin.h>

#define PD(vector)                                                                  \
  do {                                                                              \
    __auto_type result = vector;                                                    \
    for (int k = 0; k < sizeof result / 8; k++) total += result[k] * sin(++weight); \
  } while (0)
#define OPERANDS                                                  \
  double total = 0, weight = 0;                                   \
  __m512d a = _mm512_loadu_pd(x), b = 1.9 - a * a;                \
  __m128d c = _mm_loadu_pd(x + 1), d = _mm_loadu_pd(x + 6);       \
  __m512i i = _mm512_set_epi64(n - 1, 3, 3, n - 6, 0, 5, n - 4, 1); \
  __mmask8 m = _mm512_cmp_pd_mask(a, b, _CMP_LT_OQ)

enum { DOWN = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC };

static double arithmetic(const double *x, int n) {
  OPERANDS;
  PD(_mm512_max_pd(a, b)); PD(_mm512_mask_min_pd(a * b, m, a, b)); PD(_mm512_sqrt_round_pd(a, DOWN));
  PD(_mm512_mul_round_pd(a, b, DOWN)); PD(_mm512_fmadd_round_pd(a, b, a, DOWN));
  PD(_mm512_fmaddsub_pd(a, b, b)); PD(_mm512_mask_roundscale_pd(b, m, a * 5, 1) * a);
  PD(_mm512_scalef_pd(a, b * 3)); PD(_mm512_getexp_pd(a) * b); PD(_mm_mask_max_sd(d * d, m, c, d));
  PD(_mm_mask_div_round_sd(c * d, ~m, c, d, DOWN)); PD(_mm_sqrt_round_sd(c, d, DOWN));
  PD(_mm512_cvtepi64_pd(_mm512_cvttpd_epi64(a * 3)) * b);
  return total + _mm512_reduce_add_pd(a * b) * _mm512_reduce_max_pd(b);
}

static double moves(const double *x, int n) {
  OPERANDS;
  double out[INPUTS] = {x[0] * x[1]};
  PD(_mm512_permutexvar_pd(i, b)); PD(_mm512_permutex2var_pd(a, i + i, b));
  PD(_mm512_mask_compress_pd(a, m, b)); PD(_mm512_mask_expand_pd(a, m, b));
  PD(_mm512_mask_loadu_pd(b, m, x)); PD(_mm512_mask_expandloadu_pd(b, m, x));
  PD(_mm512_mask_i64gather_pd(b, m, i, x, 8)); PD(_mm512_abs_pd(b));
  _mm512_mask_storeu_pd(out, m, b); PD(_mm512_loadu_pd(out));
  _mm512_mask_compressstoreu_pd(out, ~m, a * b); PD(_mm512_loadu_pd(out));
  _mm512_i64scatter_pd(out, i, b * b, 8); PD(_mm512_loadu_pd(out));
  return total;
}
SLOPE(moves)

static double estimates(const double *x, int n) {
  OPERANDS;
  PD(_mm512_mask_rcp14_pd(b, m, a)); PD(_mm512_rsqrt14_pd(a)); PD(_mm_rcp14_sd(c, d));
  PD(_mm512_cvtps_pd(_mm512_cvtpd_ps(a)));
  return total;
}

static double exact(const double *x, int n) {
  OPERANDS;
  PD(_mm512_mask_blend_pd(m, b, 1 / a)); PD(1 / _mm512_sqrt_pd(a)); PD(_mm_move_sd(c, 1 / d)); PD(a);
  return total;
}

static NOINLINE int check_all(void) {
  CHECK(arithmetic);
  CHECK(moves);
  CHECK(moves_slope);

  PREPARE_INPUTS;
  double want[INPUTS] = {0};
  __enzyme_autodiff((void *)estimates, x, dx, n);
  __enzyme_autodiff((void *)exact, x, want, n);
  for (int i = 0; i < n; i++) near("estimates", i, dx[i], want[i], 1e-3);
  return verdict();
}

int main(void) { return __builtin_cpu_supports("avx512vl") ? check_all() : 0; }
