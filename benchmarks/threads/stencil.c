// Nonlinear diffusion on a square grid: a parallel region for each time step.
#include "inputs.h"

typedef struct { int side, steps; } Data;

static void step(const double *u, double *v, int side) {
#pragma omp parallel for
  for (int i = 1; i < side - 1; i++)
    for (int j = 1; j < side - 1; j++) {
      int at = i * side + j;
      double around = u[at - 1] + u[at + 1] + u[at - side] + u[at + side];
      v[at] = u[at] + 0.05 * (1 + u[at] * u[at]) * (around - 4 * u[at]);
    }
}

double objective(const double *x, const Data *data) {
  int side = data->side, cells = side * side;
  double *u = malloc(cells * sizeof *u), *v = malloc(cells * sizeof *v), sum = 0;
#pragma omp parallel for
  for (int i = 0; i < cells; i++) u[i] = v[i] = x[i];
  for (int t = 0; t < data->steps; t++) {
    step(u, v, side);
    double *old = u;
    u = v, v = old;
  }
#pragma omp parallel // Enzyme cannot build a reduction clause.
  {
    double part = 0;
#pragma omp for nowait
    for (int i = 0; i < cells; i++) part += u[i] * u[i];
#pragma omp atomic
    sum += part;
  }
  free(u), free(v);
  return sum;
}

int setup(Data *data, double **x, int scale) {
  *data = (Data){400, 20 * scale};
  *x = uniform(data->side * data->side, 0, 1);
  return data->side * data->side;
}

#include "harness.h"
