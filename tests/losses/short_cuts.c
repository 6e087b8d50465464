// Short cuts whose general path cannot be taken. They must stop a derivative only if they lose one.
// In each case `x[0] - first` is exactly zero.
#include "cases.h"
#include <stdio.h>

static double first, work[INPUTS], limits[INPUTS];
static FILE *journal;

static double prints(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double weight = x[i] - first;
    if (weight == 0) continue; // LOST: prints
    fprintf(journal, "term %d\n", i);
    sum += weight * x[1];
  }
  return sum;
}

static double calls_unknown_code(const double *x, int n) {
  double weight = x[0] - first;
  if (weight == 0) return x[1]; // LOST: calls_unknown_code
  return x[1] + weight * drand48() * (rand() % 7);
}

NOINLINE static double even(const double *x, int n);
NOINLINE static double odd(const double *x, int n) { return n ? cos(even(x + 1, n - 1)) : 1; }
NOINLINE static double even(const double *x, int n) {
  double factor = x[0] - first;
  if (factor == 0) return 0; // LOST: mutual_recursion
  return n > 1 ? factor * odd(x + 1, n - 2) : factor;
}
static double mutual_recursion(const double *x, int n) { return even(x, n); }

static double workspace(const double *x, int n) {
  double sum = x[1], weight = x[0] - first;
  memset(work, 0, sizeof work);
  if (weight != 0) { // LOST: workspace
    for (int i = 0; i < n; i++) work[i] = exp(x[i]);
    for (int i = 0; i < n; i++) sum += weight * work[n - 1 - i];
  }
  return sum;
}

NOINLINE static void growth(double rate, double *out, int n) {
  if (rate == 0) // LOST: limit_in_memory
    for (int i = 0; i < n; i++) out[i] = i;
  else
    for (int i = 0; i < n; i++) out[i] = expm1(rate * i) / rate;
}
static double limit_in_memory(const double *x, int n) {
  growth(x[0] - first, limits, n);
  return limits[n - 1];
}

static double sparse(const double *x, int n) {
  double values[INPUTS], sum = 0;
  int columns[INPUTS], count = 0;
  for (int i = 0; i < n; i++) {
    double entry = x[i] - first;
    if (entry != 0) values[count] = entry, columns[count++] = i; // LOST: sparse
  }
  for (int k = 0; k < count; k++) sum += values[k] * x[columns[k]];
  return sum;
}

static double starts_at_solution(const double *x, int n) {
  double root = first;
  for (int i = 0; i < 10 * n; i++) {
    double residual = x[0] - root;
    if (residual == 0) break; // LOST: starts_at_solution
    fprintf(journal, "%g\n", residual);
    root += residual / 2;
  }
  return root;
}

static double limit_in_two_loops(const double *x, int n) {
  for (int i = 0; i < n; i++) work[i] = x[i] - first;
  for (int i = 0; i < n; i++)
    if (work[i] != 0) limits[i] = expm1(work[i]) / work[i]; // LOST: limit_in_two_loops
  for (int i = 0; i < n; i++)
    if (work[i] == 0) limits[i] = 1;
  return limits[0];
}

// The mask outlives the call, so it cannot be left as the general path would leave it.
static int is_used[INPUTS];
static double lasting_mask(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) is_used[i] = x[i] != first; // LOST: lasting_mask
  for (int i = 0; i < n; i++)
    if (is_used[i]) sum += (x[i] - first) * x[1];
  return sum;
}

// The rest lose nothing.

static double only_logs(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double weight = x[i] - first;
    if (weight != 0) fprintf(journal, "%g\n", weight), sum += weight * weight * weight * weight;
  }
  return sum + x[0];
}

static double reports_convergence(const double *x, int n) {
  double root = 5;
  for (int i = 0; i < 10 * n; i++) {
    double residual = x[0] - root;
    fprintf(journal, "%g\n", residual);
    if (residual == 0) {
      fputs("converged\n", journal);
      break;
    }
    root += residual;
  }
  return root * x[1];
}

// The tested sum is still the constant that it started as, so the printing is never in question.
static double never_large(const double *x, int n) {
  double excess = 0, sum = 0;
  for (int i = 0; i < n; i++) {
    if (x[i] > 100 * n) excess += x[i];
    sum += sin(x[i]);
  }
  if (excess != 0) fputs("large\n", journal), sum += excess * x[1];
  return sum;
}

// The zeros are part of the matrix's structure.
static double structural_zeros(const double *x, int n) {
  double dense[2 * INPUTS] = {0}, values[2 * INPUTS], sum = 0;
  int columns[2 * INPUTS], count = 0;
  for (int i = 0; i < n; i++) dense[2 * i] = exp(x[i]);
  for (int i = 0; i < 2 * n; i++)
    if (dense[i] != 0) values[count] = dense[i], columns[count++] = i / 2;
  for (int k = 0; k < count; k++) sum += values[k] * x[columns[k]];
  return sum;
}

int main(int argc, char **argv) {
  double point[INPUTS];
  fill(point, INPUTS);
  first = point[0], journal = tmpfile();
  LOST(prints) LOST_FORWARD(calls_unknown_code) LOST(mutual_recursion) LOST(workspace)
  LOST_FORWARD(limit_in_memory) LOST(sparse) LOST(starts_at_solution)
  LOST(limit_in_two_loops) LOST(lasting_mask)
  CHECK(only_logs);
  CHECK(reports_convergence);
  CHECK(never_large);
  CHECK(structural_zeros);
  return verdict();
}
