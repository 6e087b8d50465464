// What the models of library functions have in common.

#include <math.h>
#include <stdlib.h>

#define INLINE static inline __attribute__((always_inline))
#define FOR(i, n) for (long i = 0; i < (n); i++)

// See models.c.
__attribute__((const, nothrow)) double xad_surrogate(double value, double model);
__attribute__((const, nothrow)) int xad_is_active(double value);

// Returns `value` with no derivative.
INLINE double constant(double value) { return xad_surrogate(value, 0); }
