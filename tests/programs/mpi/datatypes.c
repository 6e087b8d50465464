// Single precision, and datatypes that are derived from one kind of float.
// RANKS: 2
#define REAL float
#include "every_mode.h"

static void single_precision(const float *x, float *y) {
  float a[N];
  for (int i = 0; i < N; i++) a[i] = x[i] * x[i];
  MPI_Sendrecv(a, 4, MPI_FLOAT, right, 0, y, 4, MPI_FLOAT, left, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Allreduce(a + 4, y + 4, 1, MPI_C_FLOAT_COMPLEX, MPI_SUM, WORLD);
  a[6] += rank;
  MPI_Allreduce(a + 6, y + 6, 1, MPI_FLOAT, MPI_MAX, WORLD);
  MPI_Allgather(a + 8, 2, MPI_FLOAT, y + 8, 2, MPI_FLOAT, WORLD);
}

// The array is 3 by 4. The two ends of a message have different datatypes, which are freed early.
static void columns(const float *x, float *y) {
  MPI_Datatype column, narrow, repeats, pair;
  MPI_Request request;
  MPI_Type_vector(3, 1, 4, MPI_FLOAT, &column);
  MPI_Type_create_resized(column, 0, sizeof(float), &narrow);
  MPI_Type_indexed(3, (int[]){1, 1, 1}, (int[]){5, 2, 5}, MPI_FLOAT, &repeats);
  MPI_Type_contiguous(2, MPI_FLOAT, &pair);
  MPI_Type_commit(&column), MPI_Type_commit(&narrow), MPI_Type_commit(&repeats);
  MPI_Type_commit(&pair);
  for (int i = 0; i < N; i++) y[i] = x[i] * x[i];
  MPI_Sendrecv(x, 1, repeats, right, 0, y, 1, column, left, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Irecv(y + 3, 1, column, left, 1, WORLD, &request);
  MPI_Type_free(&column);
  MPI_Send(x + 7, 1, pair, right, 1, WORLD); // It fills two of the three rows.
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  MPI_Gather(x + 9, 3, MPI_FLOAT, y + 1, 1, narrow, 0, WORLD);
  MPI_Type_free(&narrow), MPI_Type_free(&repeats), MPI_Type_free(&pair);
}

// Fortran's sized and parameterised types, and its pairs.
static void named_by_size(const float *x, float *y) {
  MPI_Datatype real, complex;
  MPI_Type_create_f90_real(6, MPI_UNDEFINED, &real);
  MPI_Type_create_f90_complex(6, MPI_UNDEFINED, &complex);
  double wide[2] = {x[0] * x[1], x[1]}, total[2];
  MPI_Allreduce(wide, total, 1, MPI_COMPLEX16, MPI_SUM, WORLD);
  y[0] = total[0], y[1] = total[1];
  MPI_Allreduce(x + 2, y + 2, 1, MPI_COMPLEX8, MPI_SUM, WORLD);
  MPI_Allreduce(x + 4, y + 4, 2, real, MPI_SUM, WORLD);
  MPI_Sendrecv(x + 6, 1, complex, right, 0, y + 6, 1, complex, left, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Allgather(x + 8, 1, MPI_2REAL, y + 8, 1, MPI_2REAL, WORLD);
}

// Libraries choose other algorithms for long messages, and the root is not rank 0.
static void long_broadcast(const float *x, float *y) {
  enum { LONG = 9000 };
  float *w = malloc(LONG * sizeof *w);
  for (int i = 0; i < LONG; i++) w[i] = x[i % N] / LONG;
  MPI_Bcast(w, LONG, MPI_FLOAT, 1, WORLD);
  for (int i = 0; i < LONG; i++) y[i % N] += w[i];
  free(w);
}

int main(int argc, char **argv) {
  start(&argc, &argv);
  CHECK_BOTH_MODES(single_precision);
  CHECK_EVERY_MODE(columns);
  CHECK_BOTH_MODES(named_by_size);
  CHECK_BOTH_MODES(long_broadcast);
  return finish();
}
