// The adjoint of a nest of loops takes its rows in ascending order, unless they overlap.
#include <string.h>

#include "../check.h"

enum { ROWS = 5, COLUMNS = 6, N = 40 };
static int first, step;

static double written_by_rows(const double *x, int n) {
  double grid[N], sum = 0;
  int rows = input_int(ROWS), columns = input_int(COLUMNS), start = first, apart = step;
  memcpy(grid, x, n * sizeof *x);
  for (long i = 0; i < rows; i++)
    for (long j = 0; j < columns; j++)
      grid[start + i * apart + j] = x[i * columns + j] * x[i * columns + j + 1];
  for (int k = 0; k < n; k++) sum += (k + 1) * grid[k] * grid[k];
  return sum;
}

int main(void) {
  const int steps[] = {COLUMNS + 1, COLUMNS, COLUMNS - 1, 0, -2, -COLUMNS};
  for (int k = 0; k < 6; k++) {
    double x[N], dx[N] = {0};
    step = steps[k], first = step < 0 ? -step * (ROWS - 1) : 0;
    fill(x, N);
    __enzyme_autodiff((void *)written_by_rows, enzyme_dup, x, dx, enzyme_const, input_int(N));
    check_gradient("rows", written_by_rows, x, dx, N);
  }
  return verdict();
}
