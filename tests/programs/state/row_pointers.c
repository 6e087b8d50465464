// Arrays behind several pointers, with short rows that are apart, overlap or belong to two tables.
#include <string.h>

#include "../check.h"

enum { ROWS = 6, ROOM = 32, POOL = 2 * ROOM };
typedef struct {
  double **position, **force;
} Atoms;
typedef struct {
  Atoms *atoms;
  double ****grid;
} Model;

static void step(const Model *model, const int *partner, int n, int width) {
  double **x = model->atoms->position, **f = model->atoms->force, work[3];
  for (int i = 0; i < n; i++)
    for (int k = 0; k < 3; k++) f[i][k] += 0.1 * x[i][k] * x[partner[i]][2 - k] * f[i][(k + 1) % 3];
  for (int i = 0; i + 1 < n; i++) {
    double ***plane = model->grid[0];
    for (int k = 0; k < width; k++) work[k] = plane[0][i][k] / (1 + plane[0][i + 1][k]);
    for (int k = 0; k < width; k++) plane[0][i][k] = work[k];
  }
}

// Where each table's first row is in the pool, and how far apart its rows are.
typedef struct {
  int position, position_step, force, force_step;
} Layout;
typedef struct {
  double *position[ROWS], *force[ROWS], **line, ***plane;
  Atoms atoms;
  Model model;
} Tables;

static Model *point_into(double *pool, Layout at, Tables *t) {
  for (int i = 0; i < ROWS; i++) {
    t->position[i] = pool + at.position + i * at.position_step;
    t->force[i] = pool + at.force + i * at.force_step;
  }
  t->line = t->force, t->plane = &t->line;
  t->atoms = (Atoms){t->position, t->force};
  t->model = (Model){&t->atoms, &t->plane};
  return &t->model;
}

static void step_forces(const Model *model, const int *partner, int n) { step(model, partner, n, 0); }

static Layout layout;
static int partners[ROWS], grid_width;
static double seed[POOL];

static double weighted(const double *start, int n) {
  double pool[POOL], sum = 0;
  Tables tables;
  memcpy(pool, start, sizeof pool);
  step(point_into(pool, layout, &tables), partners, ROWS, grid_width);
  for (int i = 0; i < n; i++) sum += seed[i] * pool[i];
  return sum;
}

[[gnu::noinline]] static void adjoint(Model *model, Model *shadow) {
  int n = input_int(ROWS);
  if (grid_width)
    __enzyme_autodiff((void *)step, model, shadow, enzyme_const, partners, n, grid_width);
  else
    __enzyme_autodiff((void *)step_forces, model, shadow, enzyme_const, partners, n);
}

int main(void) {
  static const Layout layouts[] = {
      {0, 3, ROOM, 3}, {0, 4, ROOM, 5}, {0, 3, ROOM, 2}, {0, 3, ROOM, 0},
      {0, 3, 0, 3},    {0, 3, 7, 3},    {0, 6, 3, 6},    {15, -3, ROOM, 3},
  };
  for (int i = 0; i < ROWS; i++) partners[i] = i * i % ROWS;
  for (int i = 0; i < POOL; i++) seed[i] = sin(i);
  for (int k = 0; k < 16; k++) {
    double start[POOL], pool[POOL], shadow[POOL];
    Tables tables, shadow_tables;
    layout = layouts[k / 2], grid_width = input_int(k % 2 * 3);
    fill(start, POOL);
    memcpy(pool, start, sizeof pool), memcpy(shadow, seed, sizeof shadow);
    adjoint(point_into(pool, layout, &tables), point_into(shadow, layout, &shadow_tables));
    check_gradient("rows", weighted, start, shadow, POOL);
  }
  return verdict();
}
