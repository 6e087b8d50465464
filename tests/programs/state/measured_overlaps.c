// Overlaps that only a walk through all of a request's indices and pointers finds. The input is
// const, so its derivative is that of the output which it overlaps.
#include "../check.h"

// Only the second trip is to the element that is also `in[0]`.
static double scatter(double w, double *out, const double *in, const int *index, int n) {
  for (int i = 0; i < n; i++) out[index[i]] = w * w;
  return in[0];
}

typedef struct Node { struct Node *next; int id; const double *data; } Node;
static double listed(double w, double *out, const Node *node, int id) {
  *out = w * w * w;
  while (node->id != id) node = node->next;
  return *node->data;
}

// Two long tables share one row in the middle.
enum { ROWS = 60 };
static double tables(double w, double **out, double *const *in, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) out[i][1] = w * i;
  for (int i = 0; i < n; i++) sum += in[i][1];
  return sum;
}

// Rows of one matrix that are the same memory: a load is overwritten after all.
static void rows(double **a, int n) {
  for (int i = 1; i < n; i++)
    for (int j = 0; j < n; j++) a[i][j] = a[i - 1][j] * a[i - 1][j];
}

// The test on entry must not read an element that only a branch which is not taken would.
static void far(int n, double *a, const int *sizes) {
  for (int i = 1; i < n; i++) a[i] *= a[i - 1];
  if (a[0] < 0)
    for (int i = 0; i < n; i++) a[i + sizes[1 << 30]] *= a[i];
}

int main(void) {
  static double x[4 * ROWS], dx[4 * ROWS];
  int index[7] = {0, 40, 1, 2, 3, 4, 5};
  near("scatter", 0,
       __enzyme_autodiff((void *)scatter, 3.0, x, dx, enzyme_const, x + 40, enzyme_const, index, input_int(7)),
       6, 0);

  Node third = {0, 3, x}, second = {&third, 2, x + 8}, first = {&second, 1, x + 16};
  near("listed", 0, __enzyme_autodiff((void *)listed, 2.0, x, dx, enzyme_const, &first, input_int(3)), 12, 0);

  double *out[ROWS], *shadow[ROWS], *in[ROWS];
  for (int i = 0; i < ROWS; i++) out[i] = x + 2 * i, shadow[i] = dx + 2 * i, in[i] = x + 2 * (ROWS + i);
  in[11] = out[17];
  near("tables", 0, __enzyme_autodiff((void *)tables, 2.0, out, shadow, enzyme_const, in, input_int(ROWS)), 17, 0);

  // Row 2 is row 0, which so becomes its own fourth power.
  double a[6] = {1.5, 2, 3}, da[6] = {1, 1, 1};
  double *matrix[3] = {a, a + 3, a}, *shadow_matrix[3] = {da, da + 3, da};
  __enzyme_autodiff((void *)rows, matrix, shadow_matrix, input_int(3));
  near("rows", 0, da[0], 4 * 1.5 * 1.5 * 1.5, 0);

  double b[2] = {2, 3}, db[2] = {0, 1};
  __enzyme_autodiff((void *)far, input_int(2), b, db, enzyme_const, index);
  near("far", 0, db[0], 3, 0);
  return verdict();
}
