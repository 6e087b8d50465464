// Structs of floats and integers that travel as MPI_BYTE.
// RANKS: 3
#include "every_mode.h"

typedef struct {
  int id, kind;
  double position[2];
  float mass; // It stays constant, since differences of floats are too coarse.
} Atom;

static void pack(Atom *atoms, int count, const double *x) {
  for (int i = 0; i < count; i++) atoms[i] = (Atom){i + rank, 1, {x[i], x[i] * x[i + 4]}, 1.5f};
}

static void unpack(const Atom *atoms, int count, double *y) {
  for (int i = 0; i < count; i++)
    y[atoms[i].id % N] += atoms[i].mass * sin(atoms[i].position[0]) * atoms[i].position[atoms[i].kind];
}

__attribute__((noinline)) static int shift(void *out, int length, void *in, int room) {
  MPI_Status status;
  MPI_Sendrecv(out, length, MPI_BYTE, right, 0, in, room, MPI_BYTE, left, 0, WORLD, &status);
  MPI_Get_count(&status, MPI_BYTE, &length);
  return length;
}

// The middle buffer is only passed on. What is sent is used again, so its adjoints must add up.
static void halo(const double *x, double *y) {
  int room = 2 * size * sizeof(Atom), count = rank + 2;
  char *out = malloc(room), *passing = malloc(room), *in = malloc(room);
  pack((Atom *)out, count, x);
  int length = shift(passing, shift(out, count * sizeof(Atom), passing, room), in, room);
  unpack((Atom *)in, length / sizeof(Atom), y), unpack((Atom *)out, count, y);
  free(out), free(passing), free(in);

  // One struct, whose size the call does not show, and the caller's own doubles.
  struct { int steps, unused; double rate; } mine = {rank + 1, 0, x[0] * x[1]}, theirs;
  shift(&mine, sizeof mine, &theirs, sizeof theirs);
  y[0] += theirs.rate * mine.rate * theirs.steps;
  MPI_Request request;
  MPI_Irecv(y + 9, 2 * sizeof *y, MPI_BYTE, right, 1, WORLD, &request);
  MPI_Send(x, 2 * sizeof *x, MPI_BYTE, left, 1, WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  y[9] *= y[10];
}

static void collectives(const double *x, double *y) {
  Atom own[3], all[6], swapped[3], first;
  int lengths[3], starts[3];
  for (int n = 0; n < 3; n++) lengths[n] = (n + 1) * sizeof(Atom), starts[n] = n * lengths[n] / 2;
  pack(own, 3, x);
  MPI_Allgatherv(own, lengths[rank], MPI_BYTE, all, lengths, starts, MPI_BYTE, WORLD);
  MPI_Alltoall(own, sizeof(Atom), MPI_BYTE, swapped, sizeof(Atom), MPI_BYTE, WORLD);
  first = swapped[0];
  MPI_Bcast(&first, sizeof first, MPI_BYTE, 1, WORLD);
  unpack(all, 6, y), unpack(swapped, 3, y), unpack(&first, 1, y), unpack(own, 3, y);
}

int main(int argc, char **argv) {
  start(&argc, &argv);
  CHECK_EVERY_MODE(halo);
  CHECK_EVERY_MODE(collectives);
  return finish();
}
