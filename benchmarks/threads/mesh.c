// The area of a surface of triangles, each of which gathers its corners. Triangles come in any order.
#include "inputs.h"

typedef struct { int triangles, *corners; } Data;

static double own_area(const double *x, const Data *data) {
  double area = 0;
#pragma omp for nowait
  for (int t = 0; t < data->triangles; t++) {
    const int *corner = data->corners + 3 * t;
    const double *a = x + 3 * corner[0], *b = x + 3 * corner[1], *c = x + 3 * corner[2];
    double p[3], q[3], square = 0;
    for (int k = 0; k < 3; k++) p[k] = b[k] - a[k], q[k] = c[k] - a[k];
    for (int k = 0; k < 3; k++) {
      double normal = p[(k + 1) % 3] * q[(k + 2) % 3] - p[(k + 2) % 3] * q[(k + 1) % 3];
      square += normal * normal;
    }
    area += 0.5 * sqrt(square);
  }
  return area;
}

double objective(const double *x, const Data *data) {
  double area = 0;
#pragma omp parallel // Enzyme cannot build a reduction clause.
  {
    double part = own_area(x, data);
#pragma omp atomic
    area += part;
  }
  return area;
}

int setup(Data *data, double **x, int scale) {
  int columns = 300, rows = 300 * scale, count = 2 * (rows - 1) * (columns - 1);
  int *order = indices(count, count), *corners = malloc(3 * count * sizeof(int));
  for (int t = 0; t < count; t++) {
    int at = t / 2 / (columns - 1) * columns + t / 2 % (columns - 1);
    memcpy(corners + 3 * t, (int[]){at + t % 2 * (columns + 1), at + 1, at + columns}, 3 * sizeof(int));
  }
  for (int t = 0; t < 3 * count; t++) {
    int *other = &corners[3 * order[t / 3] + t % 3], own = corners[t];
    corners[t] = *other, *other = own;
  }
  *data = (Data){count, corners};
  *x = uniform(3 * rows * columns, 0, 1);
  return 3 * rows * columns;
}

#include "harness.h"
