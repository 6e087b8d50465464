// flang's runtime functions for the elemental intrinsics, in terms of libm.

#include <limits.h>
#include <tgmath.h>

#include "fortran.h"

static inline INLINE int clamp(Index n) { return n < INT_MIN ? INT_MIN : n > INT_MAX ? INT_MAX : n; }

#define POWER(T, name, Exponent) \
  _Complex T RUNTIME(name)(_Complex T base, Exponent exponent) { \
    _Complex T result = 1; \
    for (Exponent rest = exponent; rest; rest /= 2) { \
      if (rest % 2) result *= base; \
      if (rest / 2) base *= base; \
    } \
    return exponent < 0 ? 1 / result : result; \
  }

#define REAL_KIND(T, kind, letter, digits) \
  T RUNTIME(ModReal##kind)(T a, T p, POSITION) { \
    REQUIRE(p != 0, "MOD with P==0"); \
    return fmod(a, p); \
  } \
  T RUNTIME(ModuloReal##kind)(T a, T p, POSITION) { \
    REQUIRE(p != 0, "MODULO with P==0"); \
    T rest = fmod(a, p); \
    return rest != 0 && (a < 0) != (p < 0) ? rest + p : rest; \
  } \
  T RUNTIME(Scale##kind)(T x, Index n) { return ldexp(x, clamp(n)); } \
  T RUNTIME(Fraction##kind)(T x) { return isinf(x) ? NAN : frexp(x, &(int){}); } \
  T RUNTIME(SetExponent##kind)(T x, Index n) { return ldexp(_FortranAFraction##kind(x), clamp(n)); } \
  T RUNTIME(RRSpacing##kind)(T x) { return _FortranASetExponent##kind(fabs(x), digits); } \
  POWER(T, letter##powi, int) \
  POWER(T, letter##powk, Index)
REAL_KIND(float, 4, c, 24)
REAL_KIND(double, 8, z, 53)
