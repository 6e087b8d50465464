// Checks a function `double f(const double *x, int n)` in both modes, at widths 1 and 3.
#include "../check.h"

#ifdef __cplusplus
extern "C" {
#endif
typedef struct { double lane[3]; } Three;
extern int enzyme_width;
Three __enzyme_fwddiff_wide(void *, ...);
void __enzyme_autodiff_wide(void *, ...);
#ifdef __cplusplus
}
#endif

enum { N = 1203 };
static double x[N], moved[N], gradient[3][N], direction[3][N];

static void start(void) {
  for (int i = 0; i < N; i++)
    for (int k = 0; k < 3; k++) x[i] = sample(i), gradient[k][i] = 0, direction[k][i] = cos(i * (k + 1.3));
}

static double along(const double *of, int k) {
  double sum = 0;
  for (int i = 0; i < N; i++) sum += of[i] * direction[k][i];
  return sum;
}

static double difference(double (*f)(const double *, int), int k) {
  const double h = 1e-6;
  for (int i = 0; i < N; i++) moved[i] = x[i] + h * direction[k][i];
  double above = f(moved, N);
  for (int i = 0; i < N; i++) moved[i] = x[i] - h * direction[k][i];
  return (above - f(moved, N)) / (2 * h);
}

// Forward mode against a finite difference, and reverse mode against forward mode.
#define CHECK(f)                                                                              \
  do {                                                                                        \
    start();                                                                                  \
    __enzyme_autodiff((void *)f, enzyme_dup, x, gradient[0], enzyme_const, input_int(N));     \
    for (int k = 0; k < 3; k++) {                                                             \
      double tangent = __enzyme_fwddiff((void *)f, enzyme_dup, x, direction[k], input_int(N)); \
      near(#f " forward", k, tangent, difference(f, k), 1e-4);                                \
      near(#f " reverse", k, along(gradient[0], k), tangent, 1e-9);                           \
    }                                                                                         \
  } while (0)

#define CHECK_WIDE(f)                                                                         \
  do {                                                                                        \
    CHECK(f);                                                                                 \
    Three wide = __enzyme_fwddiff_wide((void *)f, enzyme_width, 3, enzyme_dup, x, direction[0], \
                                       direction[1], direction[2], input_int(N));             \
    for (int k = 0; k < 3; k++) near(#f " wide forward", k, wide.lane[k], along(gradient[0], k), 1e-9); \
    start();                                                                                  \
    __enzyme_autodiff_wide((void *)f, enzyme_width, 3, enzyme_dup, x, gradient[0], gradient[1], \
                           gradient[2], input_int(N));                                        \
    for (int k = 0; k < 3; k++) near(#f " wide reverse", k, along(gradient[k], k), wide.lane[k], 1e-9); \
  } while (0)
