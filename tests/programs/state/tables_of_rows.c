// Rows that a quick bound of their tables cannot tell apart: ragged, shared and shifted ones.
#include "../check.h"

enum { ROWS = 6, WIDTH = 6, SIZE = 2 * ROWS * WIDTH };

static void smooth(double **in, double **out, int rows, int width, int slope) {
  out[0][0] *= in[0][0];
  for (int i = 1; i < rows; i++)
    for (int j = 0; j < width + slope * i; j++) out[i][j] = out[i][j] * sin(in[i][j]) + in[i - 1][0];
}

typedef struct { const char *name; int in[ROWS], out[ROWS], width, slope; } Layout;
static const Layout layouts[] = {
    {"apart", {0, 6, 12, 18, 24, 30}, {36, 42, 48, 54, 60, 66}, WIDTH, 0},
    {"interleaved", {0, 12, 24, 36, 48, 60}, {6, 18, 30, 42, 54, 66}, WIDTH, 0},
    {"descending", {30, 24, 18, 12, 6, 0}, {66, 60, 54, 48, 42, 36}, WIDTH, 0},
    {"ragged", {0, 1, 3, 6, 10, 15}, {21, 22, 24, 27, 31, 36}, 1, 1},
    {"one row twice", {0, 6, 12, 18, 24, 30}, {36, 42, 48, 42, 60, 66}, WIDTH, 0},
    {"rows that overlap", {0, 6, 12, 18, 24, 30}, {36, 42, 47, 54, 60, 66}, WIDTH, 0},
    {"a row of the input", {0, 6, 12, 18, 24, 30}, {36, 42, 48, 54, 7, 66}, WIDTH, 0},
    {"in place", {0, 6, 12, 18, 24, 30}, {0, 6, 12, 18, 24, 30}, WIDTH, 0},
};

static double **point(double **table, double *data, const int *offsets) {
  for (int i = 0; i < ROWS; i++) table[i] = data + offsets[i];
  return table;
}

static double weighed(const Layout *layout, int moved, double step) {
  double x[SIZE], *in[ROWS], *out[ROWS], total = 0;
  fill(x, SIZE);
  x[moved] += step;
  smooth(point(in, x, layout->in), point(out, x, layout->out), ROWS, layout->width, layout->slope);
  for (int i = 0; i < SIZE; i++) total += x[i] * sample(i + 100);
  return total;
}

int main(void) {
  for (const Layout *each = layouts; each < layouts + sizeof layouts / sizeof *each; each++) {
    double x[SIZE], dx[SIZE], *tables[4][ROWS];
    for (int i = 0; i < SIZE; i++) x[i] = sample(i), dx[i] = sample(i + 100);
    __enzyme_autodiff((void *)smooth, point(tables[0], x, each->in), point(tables[1], dx, each->in),
                      point(tables[2], x, each->out), point(tables[3], dx, each->out),
                      input_int(ROWS), each->width, each->slope);
    for (int i = 0; i < SIZE; i++)
      near(each->name, i, dx[i], (weighed(each, i, 1e-6) - weighed(each, i, -1e-6)) / 2e-6, 1e-6);
  }
  return verdict();
}
