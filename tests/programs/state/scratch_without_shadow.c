// Active values pass through memory that the caller gave no shadow: const scratch, and heap that a
// global leads to.
#include <stdlib.h>
#include <string.h>

static void reset(void);
#define RESET reset()
#include "modes.h"

// Two buffers behind a const struct, which trade places at each sweep.
typedef struct { double step; int sweeps; double *now, *next; } Solver;

static double relax(const double *x, Solver *solver, int n) {
  memcpy(solver->now, x, n * sizeof *x);
  for (int sweep = 0; sweep < solver->sweeps; sweep++) {
    double *now = solver->now, *next = solver->next;
    for (int i = 0; i < n; i++) next[i] = now[i] + solver->step * sin(now[(i + 1) % n] * now[i]);
    solver->now = next, solver->next = now;
  }
  return solver->now[0] * solver->now[n - 1] + solver->now[2];
}

// A pool that grows on demand, and which the request both frees and leaves behind.
static double *pool;
static int capacity;

static double entropy(const double *x, int extra, int n) {
  if (n + extra > capacity) pool = realloc(pool, (capacity = n + extra) * sizeof *pool);
  double total = 0, sum = 0;
  for (int i = 0; i < n; i++) total += pool[i] = exp(x[i]);
  for (int i = 0; i < n; i++) sum -= pool[i] / total * log(pool[i] / total);
  return sum;
}

// A model's state, in rows that a global leads to. What it holds at the start is a constant.
static double **rows;

static double advance(const double *x, int steps, int n) {
  for (int step = 0; step < steps; step++)
    for (int i = 0; i < n; i++) rows[step % 2][i] += x[i] * cos(rows[1 - step % 2][n - 1 - i]);
  return rows[0][1] * rows[1][3] + rows[0][5];
}

static void reset(void) {
  fill(rows[0], N), fill(rows[1], N);
  capacity = 2;
}

// Scratch that is the argument itself, inside a derivative that is differentiated again.
static double energy(const double *x, double *work, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) work[i] = x[i] * x[i];
  for (int i = 0; i < n; i++) sum += work[i] * work[n - 1 - i];
  return sum;
}

static double first_slope(const double *x, double *work, int n) {
  double dx[N] = {0};
  __enzyme_autodiff((void *)energy, enzyme_dup, x, dx, enzyme_const, work, n);
  return dx[0];
}

static double slope_along_ones(const double *x, double *work, int n) {
  double ones[N] = {1, 1, 1, 1, 1, 1};
  return __enzyme_fwddiff((void *)energy, enzyme_dup, x, ones, enzyme_const, work, n);
}

// A const arena, whose allocator sees nothing active.
typedef struct { char *base; size_t top; } Arena;

NOINLINE static void *take(Arena *arena, size_t size) { return arena->base + (arena->top += size) - size; }

static double from_arena(const double *x, Arena *arena, int n) {
  double *twice = take(arena, n * sizeof *x), sum = 0;
  for (int i = 0; i < n; i++) twice[i] = 2 * x[i];
  for (int i = 0; i < n; i++) sum += twice[i] * x[n - 1 - i];
  arena->top = 0;
  return sum;
}

// Null in a shadow struct says that the scratch is const.
typedef struct { double gain; double *work; } Filter;

static double respond(Filter *filter, int n) {
  for (int i = 0; i < n; i++) filter->work[i] = filter->gain * (i + 1);
  return filter->work[0] * filter->work[n - 1];
}

int main(void) {
  double on_stack[N];
  rows = malloc(2 * sizeof *rows);
  rows[0] = malloc(N * sizeof(double)), rows[1] = malloc(1 << 20);
  Solver solver = {0.3, input_int(3), on_stack, malloc(N * sizeof(double))};
  ALL_MODES(relax, &solver)
  ALL_MODES(entropy, 3)
  BOTH_MODES(advance, input_int(3))
  BOTH_MODES(from_arena, &(Arena){(char *)on_stack})
  BOTH_MODES(first_slope, on_stack)
  BOTH_MODES(slope_along_ones, on_stack)

  Filter filter = {input(2), on_stack}, shadow = {0};
  __enzyme_autodiff((void *)respond, enzyme_dup, &filter, &shadow, input_int(N));
  near("null scratch", 0, shadow.gain, 2 * 2 * N, 1e-13);
  free(solver.now == on_stack ? solver.next : solver.now);
  return verdict();
}
