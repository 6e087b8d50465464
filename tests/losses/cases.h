// With no argument, a program checks the derivatives that must be right. With the name of a case,
// it asks for the one derivative that must stop it.
#define INPUTS 4
#include "../programs/language/modes.h"
#include <stdlib.h>
#include <string.h>

#define IS_CASE(f) (argc > 1 && !strcmp(argv[1], #f))

#define LOST(f)                                                       \
  if (IS_CASE(f)) {                                                   \
    PREPARE_INPUTS;                                                   \
    f(x, n);                                                          \
    __enzyme_autodiff((void *)f, enzyme_dup, x, dx, enzyme_const, n); \
    return 0;                                                         \
  }

#define LOST_FORWARD(f)                                             \
  if (IS_CASE(f)) {                                                 \
    PREPARE_INPUTS;                                                 \
    f(x, n);                                                        \
    __enzyme_fwddiff((void *)f, enzyme_dup, x, v, enzyme_const, n); \
    return 0;                                                       \
  }

// Each derivative is asked for just after a plain call at the same point.
#define CHECK_AFTER_CALL(f)                                                          \
  do {                                                                               \
    PREPARE_INPUTS;                                                                  \
    f(x, n);                                                                         \
    __enzyme_autodiff((void *)f, enzyme_dup, x, dx, enzyme_const, n);                \
    double tangent = __enzyme_fwddiff((void *)f, enzyme_dup, x, v, enzyme_const, n); \
    compare_gradient(#f, f, dx, tangent);                                            \
  } while (0)
