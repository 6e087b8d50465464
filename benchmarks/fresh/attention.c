// Causal multi-head attention with a residual and layer normalisation, by its queries, keys and values.
#include "inputs.h"

typedef struct { int tokens, heads, size; const double *target; } Data;

static double objective(const double *__restrict x, const Data *__restrict data) {
  int n = data->tokens, d = data->size, width = data->heads * d;
  const double *Q = x, *K = Q + n * width, *V = K + n * width;
  double *scores = malloc(n * sizeof(double)), *out = calloc(n * width, sizeof(double)), loss = 0;
  for (int h = 0; h < data->heads; h++)
    for (int i = 0; i < n; i++) {
      double top = -INFINITY, total = 0;
      for (int j = 0; j <= i; j++) {
        double dot = 0;
        for (int k = 0; k < d; k++) dot += Q[i * width + h * d + k] * K[j * width + h * d + k];
        scores[j] = dot / sqrt(d);
        if (scores[j] > top) top = scores[j];
      }
      for (int j = 0; j <= i; j++) total += scores[j] = exp(scores[j] - top);
      for (int j = 0; j <= i; j++)
        for (int k = 0; k < d; k++) out[i * width + h * d + k] += scores[j] / total * V[j * width + h * d + k];
    }
  for (int i = 0; i < n; i++) {
    double *row = out + i * width, mean = 0, variance = 0;
    for (int k = 0; k < width; k++) mean += row[k] += Q[i * width + k];
    mean /= width;
    for (int k = 0; k < width; k++) variance += (row[k] - mean) * (row[k] - mean);
    double scale = 1 / sqrt(variance / width + 1e-5);
    for (int k = 0; k < width; k++) {
      double gap = (row[k] - mean) * scale - data->target[i * width + k];
      loss += gap * gap;
    }
  }
  free(scores), free(out);
  return loss / n;
}

static int setup(Data *data, double **x, int scale) {
  int tokens = (int)(150 * sqrt(scale)), heads = 4, size = 32;
  *data = (Data){tokens, heads, size, uniform(tokens * heads * size, -1, 1)};
  *x = uniform(3 * tokens * heads * size, -1, 1);
  return 3 * tokens * heads * size;
}

#include "harness.h"
