// The part of the simulation that is compiled with the kernels, so that a race detector sees it:
// atomic sums, and the functions of libdevice that libm lacks. simulator.c has the rest.
#include "portable.h"

namespace {
template <class Bits, class T> void add(T *place, T x) {
  Bits old = 0;
  while (!__atomic_compare_exchange_n((Bits *)place, &old,
                                      __builtin_bit_cast(Bits, __builtin_bit_cast(T, old) + x), false,
                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {}
}

const double PI = 3.14159265358979323846, ROOT_2 = 1.41421356237309504880, INF = __builtin_inf();

double sinpi(double x) {
  double whole = __builtin_round(x);
  return __builtin_sin(PI * (x - whole)) * (__builtin_fmod(whole, 2) ? -1 : 1);
}

double erfcx(double x) {
  if (x < 20) return __builtin_exp(x * x) * __builtin_erfc(x);
  double fraction = x;
  for (int n = 16; n; n--) fraction = x + 0.5 * n / fraction;
  return 1 / (__builtin_sqrt(PI) * fraction);
}

double erfcinv(double y) {  // By Newton's method on the logarithm, which is concave.
  if (y > 1) return -erfcinv(2 - y);
  if (y == 0) return INF;
  double x = __builtin_sqrt(-__builtin_log(y));
  for (int n = 0; n < 12; n++)
    x += (__builtin_log(erfcx(x) / y) - x * x) * erfcx(x) * __builtin_sqrt(PI) / 2;
  return x;
}

double erfinv(double y) {
  double x = __builtin_copysign(erfcinv(1 - __builtin_fabs(y)), y);
  if (__builtin_fabs(y) > 0.5) return x;
  return x - (__builtin_erf(x) - y) * __builtin_exp(x * x) * __builtin_sqrt(PI) / 2;
}

template <class I> I saturated(double x) {
  const I most = I(-1) > 0 ? I(-1) : I(~0ull >> (65 - 8 * sizeof(I))), least = ~most;
  return x >= double(most) ? most : x <= double(least) ? least : x == x ? I(x) : 0;
}
}  // namespace

extern "C" {
void xad_gpu_atomic_add_f32(float *place, float x) { add<u32>(place, x); }
void xad_gpu_atomic_add_f64(double *place, double x) { add<u64>(place, x); }
bool xad_gpu_is_local(const void *) { return false; }
u32 xad_gpu_warp_size() { return 32; }
void xad_gpu_fence() { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

// libm's own lgamma also writes a global.
double lgamma_r(double, int *);
double xad_gpu_lgamma(double x) {
  int sign;
  return lgamma_r(x, &sign);
}
float xad_gpu_lgammaf(float x) { return xad_gpu_lgamma(x); }

#define BOTH(name, value, ...)                               \
  double __nv_##name(__VA_ARGS__(double)) { return value; }  \
  float __nv_##name##f(__VA_ARGS__(float)) { return value; }
#define X(T) T x
#define XY(T) T x, T y
#define XYZ(T) T x, T y, T z
#define XYZW(T) T x, T y, T z, T w
#define XN(T) T x, int n
#define HYPOT __builtin_hypot
BOTH(rsqrt, 1 / __builtin_sqrt(x), X)
BOTH(rcbrt, 1 / __builtin_cbrt(x), X)
BOTH(sinpi, sinpi(x), X)
BOTH(cospi, sinpi(0.5 - __builtin_fmod(x, 2)), X)
BOTH(erfcx, erfcx(x), X)
BOTH(erfinv, erfinv(x), X)
BOTH(erfcinv, erfcinv(x), X)
BOTH(normcdf, __builtin_erfc(-x / ROOT_2) / 2, X)
BOTH(normcdfinv, -ROOT_2 * erfcinv(2.0 * x), X)
BOTH(rhypot, 1 / HYPOT(x, y), XY)
BOTH(norm3d, HYPOT(HYPOT(x, y), z), XYZ)
BOTH(rnorm3d, 1 / HYPOT(HYPOT(x, y), z), XYZ)
BOTH(norm4d, HYPOT(HYPOT(x, y), HYPOT(z, w)), XYZW)
BOTH(rnorm4d, 1 / HYPOT(HYPOT(x, y), HYPOT(z, w)), XYZW)
BOTH(powi, __builtin_pow(x, n), XN)

#define FAST(name) float __nv_fast_##name##f(float x) { return __builtin_##name##f(x); }
FAST(sin) FAST(cos) FAST(tan) FAST(exp) FAST(exp10) FAST(log) FAST(log2) FAST(log10)
float __nv_fast_powf(float x, float y) { return __builtin_powf(x, y); }
float __nv_fast_fdividef(float x, float y) { return x / y; }
float __nv_frsqrt_rn(float x) { return 1 / __builtin_sqrt(x); }

#define NEAREST(T, t)                                  \
  T __nv_##t##add_rn(T x, T y) { return x + y; }       \
  T __nv_##t##sub_rn(T x, T y) { return x - y; }       \
  T __nv_##t##mul_rn(T x, T y) { return x * y; }       \
  T __nv_##t##div_rn(T x, T y) { return x / y; }       \
  T __nv_##t##rcp_rn(T x) { return 1 / x; }            \
  T __nv_##t##sqrt_rn(T x) { return __builtin_sqrt(x); }
NEAREST(float, f) NEAREST(double, d)

#define CONVERSIONS(T, I, name)                                                   \
  T __nv_##name##2##T##_rn(I n) { return n; }                                     \
  I __nv_##T##2##name##_rn(T x) { return saturated<I>(__builtin_rint(x)); }       \
  I __nv_##T##2##name##_rz(T x) { return saturated<I>(x); }                       \
  I __nv_##T##2##name##_rd(T x) { return saturated<I>(__builtin_floor(x)); }      \
  I __nv_##T##2##name##_ru(T x) { return saturated<I>(__builtin_ceil(x)); }
#define INTEGERS(T) \
  CONVERSIONS(T, int, int) CONVERSIONS(T, u32, uint) CONVERSIONS(T, long long, ll) CONVERSIONS(T, u64, ull)
INTEGERS(float) INTEGERS(double)

int __nv_mul24(int x, int y) { return u32(int(u32(x) << 8) >> 8) * u32(int(u32(y) << 8) >> 8); }
u32 __nv_umul24(u32 x, u32 y) { return (x & 0xffffff) * (y & 0xffffff); }
int __nv_mulhi(int x, int y) { return (long long)x * y >> 32; }
u32 __nv_umulhi(u32 x, u32 y) { return (u64)x * y >> 32; }
u64 __nv_umul64hi(u64 x, u64 y) { return (unsigned __int128)x * y >> 64; }
u32 __nv_brev(u32 x) { return __builtin_bitreverse32(x); }
u64 __nv_brevll(u64 x) { return __builtin_bitreverse64(x); }
}
