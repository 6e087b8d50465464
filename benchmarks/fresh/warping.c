// Soft dynamic time warping from a template to several series: a table filled by smoothed minima.
#include "inputs.h"

typedef struct { int series, length, channels; double gamma; const double *samples; } Data;

static double soft_min(double a, double b, double c, double gamma) {
  double least = fmin(a, fmin(b, c));
  return least - gamma * log(exp((least - a) / gamma) + exp((least - b) / gamma) + exp((least - c) / gamma));
}

static double distance(const double *a, const double *b, const Data *data) {
  int n = data->length, d = data->channels, w = n + 1;
  double *table = malloc(w * w * sizeof(double));
  table[0] = 0;
  for (int i = 1; i <= n; i++) table[i] = table[i * w] = 1e10;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) {
      double cost = 0;
      for (int k = 0; k < d; k++) {
        double gap = a[(i - 1) * d + k] - b[(j - 1) * d + k];
        cost += gap * gap;
      }
      double *here = table + i * w + j;
      *here = cost + soft_min(here[-1], here[-w], here[-w - 1], data->gamma);
    }
  double result = table[w * w - 1];
  free(table);
  return result;
}

static double objective(const double *__restrict x, const Data *__restrict data) {
  double total = 0;
  for (int s = 0; s < data->series; s++)
    total += distance(x, data->samples + s * data->length * data->channels, data);
  return total / data->series;
}

static int setup(Data *data, double **x, int scale) {
  int series = 4 * scale, length = 100, channels = 3;
  *data = (Data){series, length, channels, 0.5, uniform(series * length * channels, -1, 1)};
  *x = uniform(length * channels, -1, 1);
  return length * channels;
}

#include "harness.h"
