// Cox partial likelihood with a frailty for each hospital: a running sum over the patients at risk.
#include "inputs.h"

// Patients are sorted from the longest follow-up to the shortest.
typedef struct { int patients, covariates, hospitals; const double *records; const int *hospital, *died; } Data;

// x holds the coefficients, the frailties, and the logarithm of the frailties' deviation.
static double objective(const double *__restrict x, const Data *__restrict data) {
  int p = data->covariates;
  const double *frailty = x + p;
  double log_deviation = frailty[data->hospitals], at_risk = 0, likelihood = 0;
  for (int i = 0; i < data->patients; i++) {
    double risk = frailty[data->hospital[i]];
    for (int k = 0; k < p; k++) risk += x[k] * data->records[i * p + k];
    at_risk += exp(risk);
    if (data->died[i]) likelihood += risk - log(at_risk);
  }
  for (int h = 0; h < data->hospitals; h++) {
    double z = frailty[h] / exp(log_deviation);
    likelihood -= 0.5 * z * z + log_deviation;
  }
  return -likelihood;
}

static int setup(Data *data, double **x, int scale) {
  int n = 60000 * scale, p = 16, hospitals = 200;
  const double *records = uniform(n * p, -1, 1);
  const int *hospital = indices(n, hospitals), *died = indices(n, 2);
  *data = (Data){n, p, hospitals, records, hospital, died};
  *x = uniform(p + hospitals + 1, -0.5, 0.5);
  return p + hospitals + 1;
}

#include "harness.h"
