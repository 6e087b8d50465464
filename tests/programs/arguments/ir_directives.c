// Enzyme's attributes and metadata in IR, also on what that IR only declares.
// SOURCES: directives.ll
#include "../check.h"
#include <stdlib.h>

double ir_function(double), ir_call(double), ir_parameter(double), ir_pointer(double);
double ir_instruction(double), ir_rules(double), ir_declared_rule(double), ir_allocator(double);

double declared(double a, double b) { return a * b; }
double declared_with_rule(double x) { return round(x); }
void *pool_take(int pool, long size) { return pool ? NULL : malloc(size); }
void pool_give(void *block) { free(block); }

#define SLOPE(f, want) near(#f, 0, __enzyme_autodiff((void *)f, x), want, 1e-14)

int main(void) {
  double x = sample(0);
  SLOPE(ir_function, x * x);
  SLOPE(ir_call, 7 * x * x);
  SLOPE(ir_parameter, x * x * x);
  SLOPE(ir_pointer, 3 * x + 1);
  SLOPE(ir_instruction, 2 * x * x + 2 * x);
  SLOPE(ir_rules, 7 - sin(x));
  SLOPE(ir_allocator, 2 * x);
  near("forward rules", 0, __enzyme_fwddiff((void *)ir_rules, x, 1.0), 7 - sin(x), 1e-14);
  near("rule of a declaration", 0, __enzyme_fwddiff((void *)ir_declared_rule, x, 1.0), 7, 0);
  return verdict();
}
