// Hints, forms of rules, markers in a struct, and the plugin's options that change results.
// FLAGS: -fplugin=ClangEnzyme-18.so -mllvm -enzyme-emptyfn-inactive -mllvm -enzyme-globals-default-inactive=1
#include "../check.h"
#include <stdlib.h>
#include <string.h>

#if ENZYME_VERSION_PATCH < 79
#error The version is not defined.
#endif

void __enzyme_double(const void *, size_t);
size_t __enzyme_iter(size_t, size_t);
double __enzyme_fwdsplit(void *, ...);
extern int enzyme_width;
typedef struct { double first, second; } Pair;
Pair __enzyme_fwddiff_pair(void *, ...), __enzyme_fwdsplit_pair(void *, ...);

static void copy(void *to, const void *from, size_t bytes) {
  __enzyme_double(to, bytes);
  memcpy(to, from, bytes);
}

// Three terms of exp. With one more for each order, each derivative has the same three.
static double series(double x) {
  double sum = 0, term = 1;
  for (size_t k = 1, terms = __enzyme_iter(3, 1); k <= terms; k++) sum += term, term *= x / k;
  return sum;
}
static double slope(double x) { return __enzyme_autodiff((void *)series, x); }

double kept;
static double through_global(double x) { return kept = x, kept * x; }
__asm__("unseen: ret");  // It returns its argument, and has no IR.
double unseen(double);
static double through_library(double x) { return unseen(x) * sin(x); }

NOINLINE double stairs(double x) { return floor(x); }
static Pair stairs_first(double x) { return (Pair){3 * x, stairs(x)}; }
static double stairs_second(double x, double dx, double tape) { return tape * dx; }
void *__enzyme_register_splitderivative_stairs[] = {stairs, stairs_first, stairs_second};

static void stairs_nothing(double x) {}
static double stairs_reverse(double x, double seed) { return 5 * seed; }
void *__enzyme_register_gradient_stairs[] = {stairs, stairs_nothing, stairs_reverse};
static double squared_stairs(const double *x) { return stairs(*x) * stairs(*x); }

typedef struct { int marker; double *value, *shadows[2]; } Wide;
static void wide_gradient(const Wide *x) {
  __enzyme_autodiff((void *)squared_stairs, enzyme_width, 2, x->marker, x->value, x->shadows[0], x->shadows[1]);
}

int main(void) {
  double x = input(1.5);
  void *volatile blocks[4];
  for (int i = 0; i < 4; i++) blocks[i] = calloc(2, 8), ((double *)blocks[i])[1] = i;
  __enzyme_autodiff((void *)copy, blocks[0], blocks[1], blocks[2], blocks[3], (size_t)input_int(16));
  near("copy", 0, ((double *)blocks[3])[1], 4, 0);

  near("series", 0, series(x), 1 + x + x * x / 2, 1e-15);
  near("series", 1, slope(x), series(x), 1e-15);
  near("series", 2, __enzyme_fwddiff_pair((void *)slope, enzyme_width, 2, x, 1.0, 2.0).second, 2 * series(x), 1e-15);

  near("global", 0, __enzyme_autodiff((void *)through_global, x), x, 0);
  near("library", 0, __enzyme_autodiff((void *)through_library, x), x * cos(x), 1e-15);
  near("split rule", 0, __enzyme_fwdsplit((void *)stairs, x, 2.0, (void *)0), 6 * x, 0);
  near("split rule", 1, __enzyme_fwdsplit_pair((void *)stairs, enzyme_width, 2, x, 1.0, 2.0, (void *)0).second, 6 * x, 0);

  double first = 0, second = 1;
  wide_gradient(&(Wide){enzyme_dup, &x, {&first, &second}});
  near("no augmented result", 0, first + 100 * second, 1110, 0);
  return verdict();
}
