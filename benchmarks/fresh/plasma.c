// Field energy of a two-stream plasma by particle-in-cell: deposit charge, integrate, gather, push.
#include "inputs.h"

typedef struct { int particles, cells, steps; double dt; } Data;

// Quadratic spline weights on the three cells around a position, in a periodic box of length 1.
static void spread(double position, int cells, int cell[3], double weight[3]) {
  double scaled = position * cells, nearest = floor(scaled + 0.5), offset = scaled - nearest;
  for (int k = 0; k < 3; k++) cell[k] = ((int)nearest + k - 1 + cells) % cells;
  weight[0] = 0.5 * (0.5 - offset) * (0.5 - offset);
  weight[1] = 0.75 - offset * offset;
  weight[2] = 0.5 * (0.5 + offset) * (0.5 + offset);
}

// x holds the initial positions, then the velocities about each stream's own.
static double objective(const double *__restrict x, const Data *__restrict data) {
  int n = data->particles, m = data->cells, cell[3];
  double *position = malloc(n * sizeof(double)), *velocity = malloc(n * sizeof(double));
  double *charge = malloc(m * sizeof(double)), *field = malloc(m * sizeof(double));
  double weight[3], energy = 0;
  for (int i = 0; i < n; i++) {
    position[i] = x[i] - floor(x[i]);
    velocity[i] = (i % 2 ? 0.1 : -0.1) + 0.01 * x[n + i];
  }
  for (int step = 0; step < data->steps; step++) {
    for (int c = 0; c < m; c++) charge[c] = 1.0 / m;
    for (int i = 0; i < n; i++) {
      spread(position[i], m, cell, weight);
      for (int k = 0; k < 3; k++) charge[cell[k]] -= weight[k] / n;
    }
    double enclosed = 0, mean = 0;
    for (int c = 0; c < m; c++) {
      field[c] = enclosed + 0.5 * charge[c];
      enclosed += charge[c];
      mean += field[c] / m;
    }
    for (int c = 0; c < m; c++) {
      field[c] -= mean;
      energy += 0.5 * field[c] * field[c];
    }
    for (int i = 0; i < n; i++) {
      spread(position[i], m, cell, weight);
      for (int k = 0; k < 3; k++) velocity[i] -= data->dt * weight[k] * field[cell[k]];
      position[i] += data->dt * velocity[i];
      position[i] -= floor(position[i]);
    }
  }
  free(position), free(velocity), free(charge), free(field);
  return energy;
}

static int setup(Data *data, double **x, int scale) {
  *data = (Data){3000 * scale, 64, 40, 0.1};
  *x = uniform(2 * data->particles, 0, 1);
  return 2 * data->particles;
}

#include "harness.h"
