// The loss of a logistic regression: one sum over the samples, all of which read the same weights.
#include "inputs.h"

typedef struct { int samples, features; double *inputs, *labels; } Data;

double objective(const double *x, const Data *data) {
  int features = data->features;
  double loss = 0;
#pragma omp parallel for reduction(+ : loss)
  for (int i = 0; i < data->samples; i++) {
    double score = x[features];
    for (int k = 0; k < features; k++) score += x[k] * data->inputs[i * features + k];
    loss += log1p(exp(score)) - data->labels[i] * score;
  }
  return loss;
}

int setup(Data *data, double **x, int scale) {
  int samples = 40000 * scale, features = 24;
  *data = (Data){samples, features, uniform(samples * features, -1, 1), uniform(samples, 0, 1)};
  *x = uniform(features + 1, -0.5, 0.5);
  return features + 1;
}

#include "harness.h"
