// Image error of a voxel grid rendered by ray marching: trilinear look-ups, rays that stop early.
#include "inputs.h"

typedef struct { double density, colour[3]; } Voxel;
typedef struct { int side, pixels, samples; const double *photo; } Data;

static Voxel look_up(const Voxel *grid, int side, const double at[3]) {
  int cell[3];
  double part[3];
  for (int a = 0; a < 3; a++) {
    double scaled = at[a] * (side - 1);
    cell[a] = (int)scaled, part[a] = scaled - cell[a];
  }
  Voxel mixed = {0};
  for (int corner = 0; corner < 8; corner++) {
    int i = corner & 1, j = corner >> 1 & 1, k = corner >> 2;
    double weight = (i ? part[0] : 1 - part[0]) * (j ? part[1] : 1 - part[1]) * (k ? part[2] : 1 - part[2]);
    const Voxel *v = &grid[((cell[2] + k) * side + cell[1] + j) * side + cell[0] + i];
    mixed.density += weight * v->density;
    for (int c = 0; c < 3; c++) mixed.colour[c] += weight * v->colour[c];
  }
  return mixed;
}

static double objective(const double *__restrict x, const Data *__restrict data) {
  int n = data->pixels;
  double error = 0, step = 1.0 / data->samples;
  for (int row = 0; row < n; row++)
    for (int column = 0; column < n; column++) {
      double u = (column + 0.5) / n - 0.5, v = (row + 0.5) / n - 0.5, seen[3] = {0}, light = 1;
      for (int s = 0; s < data->samples && light > 0.01; s++) {
        double depth = (s + 0.5) * step, spread = 0.7 + 0.5 * depth;
        double at[3] = {0.5 + u * spread, 0.5 + v * spread, depth};
        if (at[0] < 0 || at[0] >= 1 || at[1] < 0 || at[1] >= 1) break;
        Voxel here = look_up((const Voxel *)x, data->side, at);
        double opacity = 1 - exp(-10 * fmax(here.density, 0) * step);
        for (int c = 0; c < 3; c++) seen[c] += light * opacity * here.colour[c];
        light *= 1 - opacity;
      }
      for (int c = 0; c < 3; c++) {
        double gap = seen[c] - data->photo[3 * (row * n + column) + c];
        error += gap * gap;
      }
    }
  return error;
}

static int setup(Data *data, double **x, int scale) {
  int side = 24, pixels = (int)(40 * sqrt(scale));
  *data = (Data){side, pixels, 48, uniform(3 * pixels * pixels, 0, 1)};
  *x = uniform(4 * side * side * side, 0, 1);
  return 4 * side * side * side;
}

#include "harness.h"
