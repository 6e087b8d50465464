// Implicit solves and copies whose memory is not what the program says. Similar code must pass.
#include "cases.h"
#include <xad.h>

typedef struct { double x, old, work[INPUTS], total; int n; } Data;

static int lagging(double *z, void *data) {
  Data *d = data;
  double before = *z;
  *z = d->old, d->old = d->x + sin(before) / 2;
  return fabs(*z - before) + fabs(*z - d->old) > 1e-15;
}
static double delayed(const double *x, int n) {
  double z = 0;
  Data d = {x[0]};
  xad_fixed_point(lagging, &z, 1, &d); // LOST: delayed, LOST: delayed_forward
  return z;
}
static double delayed_forward(const double *x, int n) { return delayed(x, n); }

// It has scratch, and hands on a float that only decides when to stop.
static int relax(double *z, void *data) {
  Data *d = data;
  memset(d->work, 0, sizeof d->work);
  for (int i = 0; i < d->n; i++) d->work[i] += sin(*z + i) / 9;
  *z = d->x + d->work[d->n - 1];
#ifdef TOTAL
  d->total += *z;
#endif
  double change = fabs(*z - d->old);
  d->old = *z;
  return change > 1e-15;
}
static double with_scratch(const double *x, int n) {
  double z = 0;
  Data d = {x[0], .n = n};
  xad_fixed_point(relax, &z, 1, &d);
  return z + d.work[1] + d.total;
}

// The solver leaves an equation that has the same solution, but other derivatives.
static void line(double *r, const double *z, void *data) { *r = ((double *)data)[0] * *z - ((double *)data)[1]; }
static void eliminate(double *z, void *data) {
  double *row = data;
  *z = row[1] /= row[0], row[0] = 1;
}
static double in_place(const double *x, int n) {
  double z, row[] = {x[0], x[1]};
  xad_root(eliminate, line, &z, 1, row); // LOST: in_place
  return z;
}

static void copy(double *to, const double *from, int n) { memcpy(to, from, n * sizeof *to); } // LOST: pointers

int main(int argc, char **argv) {
  LOST(delayed) LOST_FORWARD(delayed_forward) LOST(in_place)
  CHECK(with_scratch);

  double x[2] = {1e-310, 2}, dx[2] = {1e-310, 0}, y[2], dy[2] = {0, 3};
  double *from[] = {x}, *shadow_from[] = {dx}, *to[1], *shadow_to[1] = {0};
  if (IS_CASE(pointers)) __enzyme_autodiff((void *)copy, to, shadow_to, from, shadow_from, input_int(1));
  __enzyme_autodiff((void *)copy, y, dy, x, dx, input_int(2));
  near("copy", 1, dx[1], 3, 0);
  return verdict();
}
