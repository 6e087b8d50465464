// Last loops that write outputs. Some may run in the reverse sweep alone, and some must not.
// FLAGS: -march=native
#include <stdlib.h>
#include <string.h>
#include "../check.h"

enum { N = 21, SIZE = 3 * N };
#define ROUTINE(name) static void name(double *x, double *y, double *z, const int *k, int n)
static FILE *saved;

ROUTINE(map) { for (int i = 0; i < n; i++) y[i] = exp(x[i]) * y[i]; }

ROUTINE(scatter_and_total) {
  double s = 0;
  for (int i = 0; i < n; i++) {
    double e = sin(x[i] * x[k[i]]);
    y[k[i]] += e, y[i] -= 2 * e, s += e * e;
  }
  z[0] = 0.5 * s + x[1], z[1] += s;
}

ROUTINE(rows) {
  for (int i = 0; i < n; i++) {
    double s = y[k[i]];
    for (int j = 0; j < k[i]; j++) s += x[j] * x[i], z[j] += cos(x[j]) * x[i];
    y[k[i]] = s;
  }
}

ROUTINE(total_in_a_branch) {
  double s = x[2];
  if (n > 3) {
    double c = x[0] * x[1];
    for (int i = 0; i < n; i++) s += y[i] = x[i] * x[i];
    s += c;
  }
  *z = s;
}

ROUTINE(counter) {
  int count = 0;
  double *t = malloc(n * sizeof *t);
  if (!t) exit(1);
  for (int i = 0; i < n; i++) {
    for (int j = 0; j <= i; j++) t[j] = x[j] * x[i];
    if (x[i] > 0.8) y[k[count++]] += t[i / 2] * t[i];
  }
  free(t);
}

ROUTINE(scratch_that_is_never_overwritten) {
  double *t = malloc((n + 5) * sizeof *t), s = 0;
  memcpy(t, x, 5 * sizeof *t);
  for (int i = 0; i < n; i++) t[i + 5] = sin(t[i]) * x[i], s += t[i] * t[i];
  *z = s;
  free(t);
}

ROUTINE(last_write_wins) { for (int i = 0; i < n; i++) y[k[i]] = x[i] * x[i]; }

ROUTINE(reads_a_total) { for (int i = 0; i < n; i++) y[k[i]] += x[i] * x[i], z[i] = y[i] * x[i]; }

ROUTINE(adds_a_stale_total) {
  for (int i = 0; i < n; i++) {
    double one = y[k[i]], other = y[k[i + 1]];
    y[k[i]] = one + x[i] * x[i], y[k[i + 1]] = other + sin(x[i]);
  }
}

ROUTINE(last_value) {
  double last = 0;
  for (int i = 0; i < n; i++) last = y[i] = x[i] * x[k[i]];
  *z = last;
}

ROUTINE(output_is_read_afterwards) {
  for (int i = 0; i < n; i++) y[i] = x[i] * x[i];
  *z = y[k[2]] * x[0];
}

ROUTINE(input_is_written_afterwards) {
  for (int i = 0; i < n; i++) y[i] = x[i] * x[i];
  x[k[3]] = 2;
}

ROUTINE(total_is_read_afterwards) {
  double s = 0;
  for (int i = 0; i < n; i++) s += y[i] = x[i] * x[i];
  z[k[0]] = s, z[N - 1] = z[k[7]] * x[0];
}

ROUTINE(total_is_saved_afterwards) {
  double s = 0;
  for (int i = 0; i < n; i++) s += sin(x[i]);
  *z = s;
  if (saved) fwrite(z, sizeof *z, 1, saved);
}

typedef void Routine(double *, double *, double *, const int *, int);
static int k[N + 1];
static double x[SIZE], dx[SIZE];

static double weighed(Routine *routine, int moved, double step, double *v) {
  fill(v, SIZE);
  v[moved] += step;
  routine(v, v + N, v + 2 * N, k, N);
  double total = 0;
  for (int i = 0; i < SIZE; i++) total += v[i] * sample(i + 100);
  return total;
}

static void judge(const char *name, Routine *routine) {
  double v[SIZE];
  for (int i = 0; i < SIZE; i++) {
    near(name, i, dx[i], (weighed(routine, i, 1e-6, v) - weighed(routine, i, -1e-6, v)) / 2e-6, 1e-6);
    weighed(routine, 0, 0, v);
    near("output", i, x[i], v[i], 0);
  }
}

#define CHECK(f)                                                                                  \
  for (int i = 0; i < SIZE; i++) x[i] = sample(i), dx[i] = sample(i + 100);                       \
  __enzyme_autodiff(f, x, dx, x + N, dx + N, x + 2 * N, dx + 2 * N, enzyme_const, k, input_int(N)); \
  judge(#f, f)

int main(void) {
  for (int i = 0; i <= N; i++) k[i] = i * i % 7;
  CHECK(map);
  CHECK(scatter_and_total);
  CHECK(rows);
  CHECK(total_in_a_branch);
  CHECK(counter);
  CHECK(scratch_that_is_never_overwritten);
  CHECK(last_write_wins);
  CHECK(reads_a_total);
  CHECK(adds_a_stale_total);
  CHECK(last_value);
  CHECK(output_is_read_afterwards);
  CHECK(input_is_written_afterwards);
  CHECK(total_is_read_afterwards);
  CHECK(total_is_saved_afterwards);
  double written = 0;
  saved = fmemopen(&written, sizeof written, "r+");
  fill(x, SIZE);
  __enzyme_autodiff(total_is_saved_afterwards, x, dx, x + N, dx + N, x + 2 * N, dx + 2 * N, enzyme_const, k, N);
  fclose(saved);
  near("written", 0, written, x[2 * N], 0);
  return verdict();
}
