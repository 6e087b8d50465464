// Copies of a struct in which a float follows an int, and whose doubles are indexed at run time.
#include "../check.h"

typedef struct { int tag; float weight; double pair[2]; } Cell;

NOINLINE static void copy(Cell *to, const Cell *from) { *to = *from; }

// With one = 1, this is 5 * w + 2 * x.
static double twice(double w, double x, int one) {
  Cell first = {one, w, {x, x}}, second;
  copy(&second, &first);
  return 2 * first.weight + first.pair[one] + 3 * second.weight + second.pair[second.tag];
}

typedef struct { double by_w, by_x; } Gradient;
Gradient __enzyme_autodiff_twice(void *, ...);

int main(void) {
  Gradient got = __enzyme_autodiff_twice((void *)twice, input(0.5), input(3), input_int(1));
  near("by w", 0, got.by_w, 5, 0);
  near("by x", 0, got.by_x, 2, 0);
  return verdict();
}
