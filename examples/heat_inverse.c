// Recovers the conductivity along a rod from the temperatures that it reaches, by gradient descent
// through a simulation that is spread over MPI ranks. Each rank holds a piece of the rod, and
// exchanges its end cells with its neighbours at every step.
//
//   xad-cc -O2 examples/heat_inverse.c -o heat $(mpicc -show | grep -o -- ' -[ILl][^ ]*') -lm
//   mpiexec -n 2 ./heat
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xad.h>

enum { CELLS = 48, STEPS = 12, ITERATIONS = 200, SHOTS = 2 };

typedef struct {
  MPI_Comm comm;
  int first, n, left, right; // The rod's ends have MPI_PROC_NULL for a neighbour.
  double *measured;          // For each shot, the temperatures after the last step.
} Piece;

// Cells 0 and n + 1 are the halo.
static void exchange(double *u, const Piece *p) {
  MPI_Request requests[4];
  MPI_Irecv(&u[0], 1, MPI_DOUBLE, p->left, 0, p->comm, &requests[0]);
  MPI_Irecv(&u[p->n + 1], 1, MPI_DOUBLE, p->right, 1, p->comm, &requests[1]);
  MPI_Isend(&u[p->n], 1, MPI_DOUBLE, p->right, 0, p->comm, &requests[2]);
  MPI_Isend(&u[1], 1, MPI_DOUBLE, p->left, 1, p->comm, &requests[3]);
  MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
}

// Each shot starts from another pattern of heat. The ends of the rod are kept at zero.
static void simulate(const double *conductivity, int shot, const Piece *p, double *final) {
  double k[CELLS + 2] = {0}, u[CELLS + 2] = {0}, flux[CELLS + 1];
  for (int i = 0; i < p->n; i++) {
    k[i + 1] = conductivity[i];
    u[i + 1] = sin(0.6 * (p->first + i) + shot * M_PI / 2);
  }
  exchange(k, p);
  for (int step = 0; step < STEPS; step++) {
    exchange(u, p);
    for (int i = 0; i <= p->n; i++) flux[i] = (k[i] + k[i + 1]) / 2 * (u[i + 1] - u[i]);
    for (int i = 1; i <= p->n; i++) u[i] += flux[i] - flux[i - 1];
  }
  memcpy(final, u + 1, p->n * sizeof *u);
}

// This rank's share of the misfit. Every rank seeds its share with 1, which gives the gradient of
// their sum.
static double misfit(const double *conductivity, const Piece *p) {
  double final[CELLS], sum = 0;
  for (int shot = 0; shot < SHOTS; shot++) {
    simulate(conductivity, shot, p, final);
    for (int i = 0; i < p->n; i++) sum += pow(final[i] - p->measured[shot * p->n + i], 2);
  }
  return sum;
}

static double over_ranks(double value, MPI_Op op) {
  MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_DOUBLE, op, MPI_COMM_WORLD);
  return value;
}

int main(int argc, char **argv) {
  int rank, size;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  if (size > CELLS) MPI_Abort(MPI_COMM_WORLD, 1);
  double truth[CELLS], guess[CELLS], velocity[CELLS] = {0}, measured[SHOTS * CELLS], error = 0;
  int first = rank * CELLS / size, n = (rank + 1) * CELLS / size - first;
  Piece piece = {MPI_COMM_WORLD, first, n, rank > 0 ? rank - 1 : MPI_PROC_NULL,
                 rank < size - 1 ? rank + 1 : MPI_PROC_NULL, measured};
  for (int i = 0; i < n; i++) {
    truth[i] = 0.15 + 0.15 * exp(-pow((first + i - CELLS / 2) / 6.0, 2));
    guess[i] = 0.15;
  }
  for (int shot = 0; shot < SHOTS; shot++) simulate(truth, shot, &piece, measured + shot * n);

  for (int iteration = 0; iteration <= ITERATIONS; iteration++) {
    if (iteration % 50 == 0) {
      double total = over_ranks(misfit(guess, &piece), MPI_SUM);
      if (rank == 0) printf("iteration %3d: misfit %.3e\n", iteration, total);
    }
    double gradient[CELLS] = {0};
    __enzyme_autodiff((void *)misfit, enzyme_dup, guess, gradient, enzyme_const, &piece);
    for (int i = 0; i < n; i++) guess[i] += velocity[i] = 0.85 * velocity[i] - 0.05 * gradient[i];
  }

  for (int i = 0; i < n; i++) error = fmax(error, fabs(guess[i] / truth[i] - 1));
  error = over_ranks(error, MPI_MAX);
  if (rank == 0) printf("worst error in the conductivity, on %d ranks: %.3f%%\n", size, 100 * error);
  MPI_Finalize();
  return !(error < 0.01);
}
