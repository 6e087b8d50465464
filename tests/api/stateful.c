#include <stdio.h>
#include <stdlib.h>

static unsigned long state;
static int calls;
static double scale = 1, memory, work[2];

void reseed(int seed) { state = seed, calls = 0, memory = 0, srand48(seed), srand(seed); }
int count(void) { return calls; }
void set_scale(double value) { scale = value; }

double draw(void) {
  state = state * 6364136223846793005ul + 1442695040888963407ul;
  return (state >> 11) * 0x1p-53;
}
double library_draw(void) { return drand48() * rand(); }

double noisy(double x) { return x * x * draw(); }
double library_noisy(double x) { return x * x * library_draw(); }
double handle_noisy(double x, void *handle) { return x * x * erand48(handle); }
double scaled(double x) { return scale * x * x; }
double recurrent(double x) { return memory = 0.5 * memory + x; }

// Its state makes no difference to its result.
double harmless(double x) {
  calls++, work[0] = x, work[1] = x * x;
  return work[0] * work[1];
}

void logged(const double *x, double *y, int n) {
  printf("run %d\n", ++calls), fflush(stdout);
  for (int i = 0; i < n; i++) y[i] = x[i] * x[i] * draw();
}

// Only the item whose number is `from` leaves a float behind, for the one whose number is `to`.
static double *parcel;
double late(double x, int item, int from, int to) {
  if (!parcel) parcel = calloc(1, sizeof *parcel);
  if (item == from) *parcel = x;
  return x * x + (item == to ? *parcel : 0);
}
