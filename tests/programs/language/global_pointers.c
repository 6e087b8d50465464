// Global pointers that were aimed at other globals by way of a function's parameters.
#include "../check.h"

static double store[4], *cursor;
struct View { double *data; int size; } view;
double other[4];

NOINLINE void aim(double **pointer, double *at) { *pointer = at; }
NOINLINE void open_view(double *at) { view.data = at, view.size = 4; }

double read_through(double x) { store[1] = x * x; return cursor[1] * 3; }
double write_through(double x) { view.data[2] = x * x; return other[2] * 3; }

int main(void) {
  aim(&cursor, store);
  open_view(other);
  near("read", 0, __enzyme_autodiff((void *)read_through, 2.0), 12, 0);
  near("write", 0, __enzyme_autodiff((void *)write_through, 2.0), 12, 0);
  near("forward", 0, __enzyme_fwddiff((void *)write_through, 2.0, 1.0), 12, 0);
  return verdict();
}
