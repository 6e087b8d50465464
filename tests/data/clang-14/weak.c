// Addresses make constant expressions of kinds that later versions of LLVM have dropped.
#include <stdint.h>

double __enzyme_autodiff(void *, ...);
extern void absent(void) __attribute__((weak));
static _Alignas(16) double table[4] = {1, 2, 3, 4};

typedef struct { float weight; int count; } Item;
float __enzyme_fwddiff_item(void *, ...);
extern int enzyme_dup;

static double f(double x) {
  if (absent) absent();
  return x * x * table[((uintptr_t)table & 15) + (absent == 0)] * (absent ? 7 : 3);
}

static float weigh(Item item) { return item.weight * item.weight * item.count; }

int main(void) {
  Item item = {2, 3}, tangent = {1, 0};
  if (__enzyme_fwddiff_item((void *)weigh, enzyme_dup, item, tangent) != 12) return 2;
  return __enzyme_autodiff((void *)f, 5.0) != 60;
}
