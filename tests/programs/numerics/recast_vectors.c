// Vectors that are cast to another float type only to be shuffled, with some lanes used twice.
#include "../check.h"

typedef double Doubles __attribute__((vector_size(32), aligned(8)));
typedef float Floats __attribute__((vector_size(32), aligned(4)));

static double as_floats(const Doubles *x) {
  Floats halves = (Floats)(*x * *x);
  Doubles r = (Doubles)__builtin_shufflevector(halves, halves, 2, 3, 6, 7, 0, 1, 2, 3) * *x;
  return r[0] + 2 * r[1] + 3 * r[2] + 4 * r[3];
}

static float as_doubles(const Floats *x) {
  Doubles pairs = (Doubles)(*x * *x);
  Floats r = (Floats)__builtin_shufflevector(pairs, pairs, 0, 0, 2, 2) * *x;
  return r[0] + 2 * r[1] + 3 * r[2] + 4 * r[3];
}

int main(void) {
  Doubles x = {input(1), 2, 3, 4}, dx = {0};
  __enzyme_autodiff((void *)as_floats, &x, &dx);
  near("as floats", 1, dx[1], 4 + 32 + 64, 0);
  Floats y = {input(1), 2, 3, 4}, dy = {0};
  __enzyme_autodiff((void *)as_doubles, &y, &dy);
  near("as doubles", 0, dy[0], 3 + 18, 0);
  near("as doubles", 1, dy[1], 24 + 64, 0);
  return verdict();
}
