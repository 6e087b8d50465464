// Likelihood of a linear state-space model by a Kalman filter: small matrices, updated in place.
#include "inputs.h"

typedef struct { int states, sensors, steps; const double *readings; } Data;

// x holds the transition matrix, the sensor matrix, and the logarithms of both noise variances.
static double objective(const double *__restrict x, const Data *__restrict data) {
  int n = data->states, m = data->sensors;
  const double *A = x, *H = A + n * n, *log_q = H + m * n, *log_r = log_q + n;
  double *mean = calloc(n, sizeof(double)), *P = calloc(n * n, sizeof(double));
  double *next = malloc(n * sizeof(double)), *AP = malloc(n * n * sizeof(double));
  double *cross = malloc(n * sizeof(double)), loss = 0;
  for (int i = 0; i < n; i++) P[i * n + i] = 1;
  for (int t = 0; t < data->steps; t++) {
    for (int i = 0; i < n; i++) {
      next[i] = 0;
      for (int j = 0; j < n; j++) {
        double sum = 0;
        for (int k = 0; k < n; k++) sum += A[i * n + k] * P[k * n + j];
        AP[i * n + j] = sum;
        next[i] += A[i * n + j] * mean[j];
      }
    }
    for (int i = 0; i < n; i++) {
      mean[i] = next[i];
      for (int j = 0; j < n; j++) {
        double sum = i == j ? exp(log_q[i]) : 0;
        for (int k = 0; k < n; k++) sum += AP[i * n + k] * A[j * n + k];
        P[i * n + j] = sum;
      }
    }
    // The sensors' noises are independent, so their readings can be taken one at a time.
    for (int s = 0; s < m; s++) {
      const double *h = H + s * n;
      double surprise = data->readings[t * m + s], variance = exp(log_r[s]);
      for (int i = 0; i < n; i++) {
        cross[i] = 0;
        for (int j = 0; j < n; j++) cross[i] += P[i * n + j] * h[j];
        variance += h[i] * cross[i];
        surprise -= h[i] * mean[i];
      }
      for (int i = 0; i < n; i++) {
        double gain = cross[i] / variance;
        mean[i] += gain * surprise;
        for (int j = 0; j < n; j++) P[i * n + j] -= gain * cross[j];
      }
      loss += 0.5 * (log(variance) + surprise * surprise / variance);
    }
  }
  free(mean), free(P), free(next), free(AP), free(cross);
  return loss;
}

static int setup(Data *data, double **x, int scale) {
  int n = 9, m = 4, steps = 1500 * scale, length = n * n + m * n + n + m;
  *data = (Data){n, m, steps, uniform(steps * m, -2, 2)};
  *x = uniform(length, -0.3, 0.3);
  return length;
}

#include "harness.h"
