// A counter in a struct may be kept in a register only if no access in a branch still reads it.
#include "../check.h"

typedef struct {
  int count, *signs;
  double scale;
} Table;

NOINLINE static void build(Table *table, int n) {
  for (int i = 0; i < n; i++) {
    table->signs[table->count] = 2;
    if (i % 3 == 1) table->signs[table->count] = -1;
    table->count++;
  }
  table->scale *= table->scale;
}

static double model(const double *x, int n) {
  int signs[8];
  Table table = {0, signs, x[0]};
  build(&table, n);
  double sum = 0;
  for (int i = 0; i < n; i++) sum += signs[i] * x[i] * x[i];
  return sum * table.scale;
}

int main(void) {
  double x[8], dx[8] = {0};
  fill(x, 8);
  __enzyme_autodiff((void *)model, x, dx, input_int(8));
  check_gradient("gradient", model, x, dx, 8);
  return verdict();
}
