// Communicators of every kind, and the program's other messages on them.
// RANKS: 3
#include "every_mode.h"

static MPI_Comm copy, inter;

static void shift(const double *x, double *y, int to, int from, MPI_Comm comm) {
  double in[2] = {1, 2};
  MPI_Sendrecv(x, 2, MPI_DOUBLE, to, 0, in, 2, MPI_DOUBLE, from, 0, comm, MPI_STATUS_IGNORE);
  y[0] = in[0] * in[1] * x[2];
}

static void made_inside(const double *x, double *y) {
  MPI_Comm pair, ring;
  int me, below, above, periodic = 1;
  MPI_Comm_split(WORLD, rank == 1 ? MPI_UNDEFINED : 0, -rank, &pair);
  if (pair != MPI_COMM_NULL) {
    MPI_Comm_rank(pair, &me);
    shift(x, y, 1 - me, 1 - me, pair);
    MPI_Allreduce(x + 3, y + 1, 2, MPI_DOUBLE, MPI_SUM, pair);
    MPI_Comm_free(&pair);
  }
  MPI_Cart_create(WORLD, 1, &size, &periodic, 0, &ring);
  MPI_Cart_shift(ring, 0, 1, &below, &above);
  shift(x + 5, y + 3, above, below, ring);
  MPI_Comm_free(&ring);
  MPI_Allreduce(x + 8, y + 4, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_SELF);
}

// The same ranks and tag on two communicators, received in the other order.
static void two_at_once(const double *x, double *y) {
  MPI_Request requests[2];
  MPI_Isend(x, 2, MPI_DOUBLE, right, 0, WORLD, &requests[0]);
  MPI_Isend(x + 2, 2, MPI_DOUBLE, right, 0, copy, &requests[1]);
  MPI_Recv(y, 2, MPI_DOUBLE, left, 0, copy, MPI_STATUS_IGNORE);
  MPI_Recv(y + 2, 2, MPI_DOUBLE, left, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}

// Ranks 0 and 1 are one group, and rank 2 is the other.
static void between_groups(const double *x, double *y) {
  int root = rank == 2 ? 1 : rank == 1 ? MPI_ROOT : MPI_PROC_NULL, lone = rank == 2 ? MPI_ROOT : 0;
  y[0] = x[0] * x[1];
  MPI_Bcast(y, 1, MPI_DOUBLE, root, inter);
  MPI_Reduce(x + 1, y + 1, 1, MPI_DOUBLE, MPI_SUM, lone, inter);
  MPI_Allreduce(x + 2, y + 2, 1, MPI_DOUBLE, MPI_SUM, inter);
  MPI_Gather(x + 3, 1, MPI_DOUBLE, y + 3, 1, MPI_DOUBLE, lone, inter);
  MPI_Alltoall(x + 5, 1, MPI_DOUBLE, y + 5, 1, MPI_DOUBLE, inter);
  if (rank != 1) shift(x + 7, y + 7, 0, 0, inter);
}

static void first_two(const double *x, double *y) { shift(x, y, 1 - rank, 1 - rank, WORLD); }

static void on(const double *x, double *y, MPI_Comm comm) { shift(x, y, right, left, comm); }

// Only two ranks ask for a derivative at all, and the program has a wildcard waiting throughout.
static void check_bystanders(void) {
  MPI_Request waiting;
  double note = 0, sent = 42;
  name = "bystanders";
  reset(1);
  x[0] = 2 + rank, x[1] = 3, x[2] = 5, dy[0][0] = 1;
  if (rank < 2) {
    void *tape = __enzyme_augmentfwd((void *)first_two, LANE(0));
    MPI_Irecv(&note, 1, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &waiting);
    __enzyme_reverse((void *)first_two, LANE(0), tape);
    MPI_Send(&sent, 1, MPI_DOUBLE, 1 - rank, 0, WORLD);
    MPI_Wait(&waiting, MPI_STATUS_IGNORE);
    expect("note", 0, note, 42, 0);
    expect("adjoint", 1, dx[0][1], 5 * (2 + rank), 0);
  }
  MPI_Barrier(WORLD);
}

static void check_freed_between_sweeps(void) {
  MPI_Comm comm;
  name = "freed between the sweeps";
  reset(1);
  x[0] = 2 + rank, x[1] = 3, x[2] = 5 + rank, dy[0][0] = 1;
  MPI_Comm_dup(WORLD, &comm);
  MPI_Comm same = comm;
  void *tape = __enzyme_augmentfwd((void *)on, LANE(0), enzyme_const, comm);
  MPI_Comm_free(&comm);
  __enzyme_reverse((void *)on, LANE(0), enzyme_const, same, tape);
  expect("adjoint", 0, dx[0][0], 3 * (5 + right), 0);
}

int main(int argc, char **argv) {
  MPI_Comm group;
  start(&argc, &argv);
  check_bystanders();
  MPI_Comm_dup(WORLD, &copy);
  MPI_Comm_split(WORLD, rank / 2, 0, &group);
  MPI_Intercomm_create(group, 0, WORLD, rank < 2 ? 2 : 0, 0, &inter);
  CHECK_BOTH_MODES(made_inside);
  CHECK_BOTH_MODES(two_at_once);
  CHECK_BOTH_MODES(between_groups);
  check_freed_between_sweeps();
  return finish();
}
