#include <stdlib.h>

static const double *bound;
void bind(const double *w) { bound = w; }
double loss(const double *w) { return w[0] * bound[0]; }
double fill(double x, double *w) {
  w[0] = x * x;
  return bound[0] * w[1];
}

const double *borrow(const double *w) { return w; }
double through_handle(double x, double *w, const void *handle) {
  w[0] = x * x;
  return *(const double *)handle;
}

static double own[2] = {3, 1};
double *own_array(void) { return own; }
double against_own(const double *w) { return w[0] * own[0]; }

struct view { const double *w; };
void bind_view(const struct view *view) { bound = view->w; }

struct setting { double scale; };
static const struct setting *current;
void choose(const struct setting *setting) { current = setting; }
double scaled(const struct setting *setting) { return setting->scale * current->scale; }

// State on the heap: the first two elements are scratch space, and the others last.
static double *heap;
void *reset(void) { return heap = calloc(6, sizeof(double)); }
double total(void) { return heap[2]; }
double cube(double x) {
  heap[0] = x, heap[1] = x * x, heap[2] += x;
  return heap[0] * heap[1];
}
double running_sum(double x) { return heap[3] += x * x; }
double delayed(double x, void *handle) {
  double *past = (double *)handle + 4, oldest = past[1];
  past[1] = past[0], past[0] = x;
  return oldest * x;
}
double parallel_sum(const double *x) {
  double sum = 0;
#pragma omp parallel for num_threads(2)
  for (int i = 0; i < 2; i++) heap[i] = x[i] * x[i];
  for (int i = 0; i < 2; i++) sum += heap[i];
  return sum;
}
