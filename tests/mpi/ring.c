#include <mpi.h>

double coupling(const double *x, int n, MPI_Comm comm) {
  int rank, size;
  double out[n], in[n], sum = 0;
  MPI_Comm_rank(comm, &rank);
  MPI_Comm_size(comm, &size);
  for (int i = 0; i < n; i++) out[i] = x[i] * x[i];
  MPI_Sendrecv(out, n, MPI_DOUBLE, (rank + 1) % size, 0, in, n, MPI_DOUBLE, MPI_ANY_SOURCE, 0, comm,
               MPI_STATUS_IGNORE);
  for (int i = 0; i < n; i++) sum += x[i] * in[i];
  return sum;
}

double master(const double *x, int n, MPI_Comm comm) { return coupling(x, n, comm); }
