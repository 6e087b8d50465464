// Shadow contexts: each owns shadows of the globals, which other requests do not see.
#include "../check.h"

void *__enzyme_context(int), *__enzyme_shadow(void *, void *, int), __enzyme_zero_shadows(void *);
extern int enzyme_context;
typedef struct { double first, second; } Pair;
Pair __enzyme_fwddiff_pair(void *, ...);

double scale = 2;
struct { int count; double weights[2]; double *factor; } model = {2, {3, 5}, &scale};
#define SHADOW(context, place, lane) (*(__typeof__(&(place)))__enzyme_shadow(context, &(place), lane))

static double f(double x) { return *model.factor * x * model.weights[model.count - 1]; }
static double slope(void *context, double x) { return __enzyme_autodiff((void *)f, enzyme_context, context, x); }

int main(void) {
  void *adjoints = __enzyme_context(1), *tangents = __enzyme_context(2);
  near("slope", 0, slope(adjoints, 7) + slope(adjoints, 7), 20, 0);
  near("no context", 0, __enzyme_autodiff((void *)f, 7.0), 10, 0);
  near("adjoints add up", 0, SHADOW(adjoints, model.weights[1], 0), 28, 0);
  near("through a pointer", 0, SHADOW(adjoints, scale, 0), 70, 0);

  SHADOW(tangents, scale, 0) = SHADOW(tangents, model.weights[1], 1) = 1;
  Pair lanes = __enzyme_fwddiff_pair((void *)f, enzyme_context, tangents, 7.0, 0.0, 0.0);
  near("lane", 0, lanes.first, 35, 0);
  near("lane", 1, lanes.second, 14, 0);

  __enzyme_zero_shadows(adjoints);
  near("cleared", 0, SHADOW(adjoints, scale, 0), 0, 0);
  near("the other is not", 0, SHADOW(tangents, scale, 0), 1, 0);
  near("integer", 0, SHADOW(adjoints, model.count, 0), 2, 0);
  near("pointer", 0, SHADOW(tangents, model.factor, 1) == &SHADOW(tangents, scale, 1), 1, 0);
  return verdict();
}
