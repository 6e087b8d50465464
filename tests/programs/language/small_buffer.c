// A list that starts in a local buffer, and then moves to the heap and grows by realloc.
#include <stdlib.h>
#include <string.h>

#include "../check.h"

static double model(const double *x, int n) {
  double local[2], *items = local, sum = 0;
  int capacity = 2;
  for (int i = 0; i < n; i++) {
    if (i == capacity) {
      capacity *= 2;
      size_t bytes = capacity * sizeof(double);
      items = i == 2 ? memcpy(malloc(bytes), local, sizeof local) : realloc(items, bytes);
    }
    items[i] = sin(x[i]);
  }
  for (int i = 0; i < n; i++) sum += items[i] * items[n - 1 - i];
  if (n > 2) free(items);
  return sum;
}

int main(void) {
  double x[9], dx[9] = {0}, along[9] = {1};
  fill(x, 9);
  __enzyme_autodiff((void *)model, x, dx, input_int(9));
  check_gradient("reverse", model, x, dx, 9);
  near("forward", 0, __enzyme_fwddiff((void *)model, x, along, input_int(9)), dx[0], 1e-12);
  return verdict();
}
