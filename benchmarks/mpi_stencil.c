// Nonlinear diffusion on a cylinder, cut into strips of rows with a halo exchange at each step.
// Times the primal and the gradient, checks the gradient, and prints one JSON line.
//
// Arguments: the cells along each side, and the number of steps.
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern int enzyme_dup, enzyme_const;
void __enzyme_autodiff(void *, ...);

typedef struct { int rows, side, steps, above, below; } Strip;

static void exchange(double *u, int rows, int side, int above, int below) {
  MPI_Request requests[4];
  MPI_Status statuses[4];
  MPI_Irecv(u, side, MPI_DOUBLE, above, 0, MPI_COMM_WORLD, &requests[0]);
  MPI_Irecv(u + (rows + 1) * side, side, MPI_DOUBLE, below, 1, MPI_COMM_WORLD, &requests[1]);
  MPI_Isend(u + rows * side, side, MPI_DOUBLE, below, 0, MPI_COMM_WORLD, &requests[2]);
  MPI_Isend(u + side, side, MPI_DOUBLE, above, 1, MPI_COMM_WORLD, &requests[3]);
  MPI_Waitall(4, requests, statuses);
}

static double energy(const double *__restrict initial, const Strip *__restrict strip) {
  int rows = strip->rows, side = strip->side;
  size_t bytes = (rows + 2) * side * sizeof(double);
  double *u = malloc(bytes), *next = malloc(bytes), own = 0, total;
  for (int c = 0; c < rows * side; c++) u[side + c] = initial[c];
  for (int step = 0; step < strip->steps; step++) {
    exchange(u, rows, side, strip->above, strip->below);
    for (int i = 1; i <= rows; i++)
      for (int j = 1; j < side - 1; j++) {
        int c = i * side + j;
        double spread = u[c - side] + u[c + side] + u[c - 1] + u[c + 1] - 4 * u[c];
        next[c] = u[c] + 0.1 * (1 + u[c] * u[c]) * spread;
      }
    for (int i = 1; i <= rows; i++)
      for (int j = 1; j < side - 1; j++) u[i * side + j] = next[i * side + j];
  }
  for (int c = side; c < (rows + 1) * side; c++) own += u[c] * u[c];
  MPI_Allreduce(&own, &total, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  free(u), free(next);
  return total;
}

static Strip strip;
static const Strip *volatile opaque = &strip; // keeps the sizes unknown at compile time
static double *x, *gradient;
static int cells;
static volatile double sink;

static void run_primal(void) { sink = energy(x, opaque); }

static void run_gradient(void) {
  memset(gradient, 0, cells * sizeof(double));
  __enzyme_autodiff((void *)energy, enzyme_dup, x, gradient, enzyme_const, opaque);
}

static double over_ranks(double value, MPI_Op op) {
  MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_DOUBLE, op, MPI_COMM_WORLD);
  return value;
}

static double best_ms(void (*run)(void)) {
  double best = INFINITY, spent = 0;
  for (int i = 0; i < 3 || spent < 0.2; i++) {
    MPI_Barrier(MPI_COMM_WORLD);
    double start = MPI_Wtime();
    run();
    double taken = over_ranks(MPI_Wtime() - start, MPI_MAX);
    best = fmin(best, taken), spent += taken;
  }
  return 1e3 * best;
}

static double direction(int cell) { return 0.5 + cos(0.37 * cell); }

static double primal_at(int first, double step) {
  for (int c = 0; c < cells; c++) x[c] += step * direction(first + c);
  run_primal();
  for (int c = 0; c < cells; c++) x[c] -= step * direction(first + c);
  return sink;
}

int main(int argc, char **argv) {
  int rank, size;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  int side = atoi(argv[1]);
  strip = (Strip){side / size, side, atoi(argv[2]), (rank + size - 1) % size, (rank + 1) % size};
  cells = strip.rows * side;
  x = malloc(cells * sizeof *x), gradient = malloc(cells * sizeof *gradient);
  for (int c = 0; c < cells; c++) x[c] = 0.5 + 0.4 * sin(0.013 * (rank * cells + c));

  double primal = best_ms(run_primal), derivative = best_ms(run_gradient), slope = 0;
  for (int c = 0; c < cells; c++) slope += gradient[c] * direction(rank * cells + c);
  slope = over_ranks(slope, MPI_SUM) / size; // Every rank seeded its own copy of the total.
  double expected = (primal_at(rank * cells, 1e-5) - primal_at(rank * cells, -1e-5)) / 2e-5;
  double error = fabs(slope / expected - 1);
  if (rank == 0)
    printf("{\"primal_ms\": %.4f, \"gradient_ms\": %.4f, \"error\": %.1e}\n", primal, derivative, error);
  MPI_Finalize();
  return !(error < 1e-7);
}
