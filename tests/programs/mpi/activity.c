// Data that is active on one rank and not on another, and messages that have no derivative.
// RANKS: 3
#include "every_mode.h"

typedef struct {
  int steps;
  double dt;
} Settings;

static MPI_Datatype settings_type, number;

static double logged(double value) {
  double total;
  MPI_Scan(&value, &total, 1, MPI_DOUBLE, MPI_SUM, WORLD);
  MPI_Allreduce(MPI_IN_PLACE, &total, 1, MPI_DOUBLE, MPI_MAX, WORLD);
  return total > 1e9;
}
void *__enzyme_inactivefn = (void *)logged;

__attribute__((noinline)) static void pass_on(void *data, int count, MPI_Datatype type) {
  MPI_Sendrecv_replace(data, count, type, right, 0, left, 0, WORLD, MPI_STATUS_IGNORE);
}

static void mixed_with_constants(const double *x, double *y) {
  Settings bytes = {rank + 2, 0.1 * rank + 0.5}, typed = bytes;
  double constants[2] = {rank + 1, 0.5}, product, offset, unused;
  int numbers[2] = {rank, 7}, first = 0;
  MPI_Bcast(&bytes, sizeof bytes, MPI_BYTE, 1, WORLD);
  MPI_Bcast(&typed, 1, settings_type, 2, WORLD);
  MPI_Exscan(&rank, &first, 1, MPI_INT, MPI_SUM, WORLD);
  double factor = rank + 1.5, width = rank;
  MPI_Allreduce(&factor, &product, 1, MPI_DOUBLE, MPI_PROD, WORLD);
  MPI_Scan(&width, &offset, 1, MPI_DOUBLE, MPI_SUM, WORLD);
  for (int i = 0; i < N; i++) y[i] = x[i] * x[i];
  pass_on(numbers, 2, MPI_INT), pass_on(y, 4, number), pass_on(constants, 2, number);
  MPI_Allreduce(x, &unused, 1, MPI_DOUBLE, MPI_SUM, WORLD);
  // A constant arrives over something active.
  MPI_Sendrecv(constants, 2, MPI_DOUBLE, right, 1, y + 4, 2, MPI_DOUBLE, left, 1, WORLD,
               MPI_STATUS_IGNORE);
  for (int i = 0; i < bytes.steps + typed.steps; i++)
    y[i] *= x[numbers[0]] * bytes.dt + typed.dt * product + offset + constants[0] + logged(x[i]);
}

// The pivot's value has no derivative, but only its place is used. The flags are no floats.
static void pivot_and_flags(const double *x, double *y) {
  struct { double value; int rank; } own = {fabs(x[0]), rank}, pivot;
  unsigned char flags[N];
  for (int i = 0; i < N; i++) y[i] = x[i] * x[0], flags[i] = x[i] > 0;
  MPI_Allreduce(&own, &pivot, 1, MPI_DOUBLE_INT, MPI_MAXLOC, WORLD);
  MPI_Bcast(flags, N, MPI_UNSIGNED_CHAR, pivot.rank, WORLD);
  MPI_Bcast(y, N, MPI_DOUBLE, pivot.rank, WORLD);
  for (int i = 0; i < N; i++) y[i] *= flags[i] * x[i];
}

static void weigh(double *w, const double *x, double *y) {
  MPI_Bcast(w, 2, MPI_DOUBLE, 0, WORLD);
  *y = w[0] * w[1] * x[0];
}

// The constant that the root broadcasts lands in memory that has a shadow on one rank only.
static void check_constant_at_root(void) {
  double w[2] = {3, 2 + rank}, dw[2] = {0};
  name = "constant at the root";
  reset(1), dy[0][0] = 1;
  if (rank == 1) __enzyme_autodiff((void *)weigh, enzyme_dup, w, dw, LANE(0));
  else __enzyme_autodiff((void *)weigh, enzyme_const, w, LANE(0));
  expect("dx", 0, dx[0][0], 6, 0), expect("dw", 0, dw[0], 0, 0);
}

static void with_coefficients(double *k, const double *x, double *y) {
  double out = k[1], in;
  MPI_Sendrecv(&out, 1, MPI_DOUBLE, right, 0, &in, 1, MPI_DOUBLE, left, 0, WORLD, MPI_STATUS_IGNORE);
  k[0] = in;
  MPI_Sendrecv(x, 1, MPI_DOUBLE, right, 0, y, 1, MPI_DOUBLE, left, 0, WORLD, MPI_STATUS_IGNORE);
  *y *= k[0];
}

// A constant is unpacked into the halo of a constant array.
static void check_constant_halo(void) {
  double k[2] = {0, 2 + rank};
  name = "constant halo";
  reset(1), dy[0][0] = 1;
  __enzyme_autodiff((void *)with_coefficients, enzyme_const, k, LANE(0));
  expect("dx", 0, dx[0][0], 2 + rank, 0);
}

typedef struct {
  double *u;
  unsigned char *mask;
  long first;
} Solver;

static void masked(Solver *s, double *y) {
  MPI_Exscan(&(long){1}, &s->first, 1, MPI_LONG, MPI_SUM, WORLD);
  MPI_Bcast(s->mask, 1, MPI_UNSIGNED_CHAR, 0, WORLD);
  *y = *s->u * *s->mask;
}

// Characters in memory that has a shadow need not be floats.
static void check_mask(void) {
  Solver s = {x, &(unsigned char){3 + rank}}, ds = {dx[0], &(unsigned char){0}};
  name = "mask";
  reset(1), dy[0][0] = 1;
  __enzyme_autodiff((void *)masked, enzyme_dup, &s, &ds, enzyme_dup, y, dy[0]);
  expect("dx", 0, dx[0][0], 3, 0);
}

// Ranks ask for the derivatives of different functions, and the worker has no active argument.
static double master(double x) {
  double reply;
  MPI_Send(&x, 1, MPI_DOUBLE, 1, 0, WORLD);
  MPI_Recv(&reply, 1, MPI_DOUBLE, 2, 0, WORLD, MPI_STATUS_IGNORE);
  return reply * x;
}

static void worker(int power) {
  double value;
  MPI_Recv(&value, 1, MPI_DOUBLE, left, 0, WORLD, MPI_STATUS_IGNORE);
  value = pow(value, power);
  MPI_Send(&value, 1, MPI_DOUBLE, right, 0, WORLD);
}

double __enzyme_autodiff_scalar(void *, ...), __enzyme_fwddiff_scalar(void *, ...);

static void check_master_and_workers(void) {
  name = "master and workers";
  if (rank) {
    __enzyme_autodiff((void *)worker, rank + 1);
    __enzyme_fwddiff((void *)worker, rank + 1);
  } else {
    expect("adjoint", 0, __enzyme_autodiff_scalar((void *)master, 2.0), 7 * 64, TIGHT);
    expect("tangent", 0, __enzyme_fwddiff_scalar((void *)master, 2.0, 1.0), 7 * 64, TIGHT);
  }
}

// Its iterations are linked only by a sum, so without the message it would be run again.
static void one_message_a_step(const double *x, double *y) {
  double sum = 0;
  for (int i = 0; i < N + size; i++) {
    double own = exp(x[i % N]), total;
    int me;
    MPI_Comm_rank(WORLD, &me);
    if (i % 5 == 0) MPI_Allreduce(&own, &total, 1, MPI_DOUBLE, MPI_SUM, WORLD);
    else total = me;
    sum += total * own;
  }
  y[0] = sum;
}

int main(int argc, char **argv) {
  start(&argc, &argv);
  MPI_Type_create_struct(2, (int[]){1, 1}, (MPI_Aint[]){0, 8},
                         (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &settings_type);
  MPI_Type_commit(&settings_type);
  number = MPI_DOUBLE;
  CHECK_BOTH_MODES(mixed_with_constants);
  CHECK_BOTH_MODES(one_message_a_step);
  CHECK_BOTH_MODES(pivot_and_flags);
  check_constant_at_root();
  check_constant_halo();
  check_mask();
  check_master_and_workers();
  return finish();
}
