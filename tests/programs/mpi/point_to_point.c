// Sends, receives, and the ways to wait for them.
// RANKS: 3
#include "every_mode.h"

static void squares(const double *x, double *out) {
  for (int i = 0; i < N; i++) out[i] = x[i] * x[i] + i * x[i];
}

static void mix(const double *x, const double *in, double *y) {
  for (int i = 0; i < N; i++) y[i] = x[i] * in[i] + sin(in[i]);
}

// A line rather than a ring, so that the ends talk to MPI_PROC_NULL and keep what they had.
static void send_modes(const double *x, double *y) {
  int below = rank ? left : MPI_PROC_NULL, above = right ? right : MPI_PROC_NULL;
  double out[N], in[N];
  MPI_Request requests[5];
  squares(x, out);
  for (int i = 0; i < N; i++) in[i] = 2 * x[i];
  MPI_Irecv(in, 1, MPI_DOUBLE, below, 0, WORLD, &requests[0]);
  MPI_Irecv(in + 1, 1, MPI_DOUBLE, below, 1, WORLD, &requests[1]);
  MPI_Barrier(WORLD);
  MPI_Rsend(out, 1, MPI_DOUBLE, above, 0, WORLD);
  MPI_Irsend(out + 1, 1, MPI_DOUBLE, above, 1, WORLD, &requests[2]);
  MPI_Bsend(out + 2, 2, MPI_DOUBLE, above, 2, WORLD);
  MPI_Ibsend(out + 4, 2, MPI_DOUBLE, above, 3, WORLD, &requests[3]);
  MPI_Issend(out + 6, 2, MPI_DOUBLE, above, 4, WORLD, &requests[4]);
  for (int tag = 4; tag >= 2; tag--)
    MPI_Recv(in + 2 * tag - 2, 2, MPI_DOUBLE, below, tag, WORLD, MPI_STATUS_IGNORE);
  MPI_Ssend(x + 8, 3, MPI_DOUBLE, above, 5, WORLD);
  MPI_Recv(in + 8, 3, MPI_DOUBLE, below, 5, WORLD, MPI_STATUS_IGNORE);
  MPI_Waitall(5, requests, MPI_STATUSES_IGNORE);
  mix(x, in, y);
}

// Messages are shorter than the buffer, whose tail keeps its own derivative. One is empty.
static void exchanges(const double *x, double *y) {
  double out[N], in[N];
  MPI_Status status;
  int count;
  squares(x, out), squares(x, in);
  MPI_Sendrecv(out, 2 * rank, MPI_DOUBLE, right, 0, in, N, MPI_DOUBLE, left, 0, WORLD, &status);
  MPI_Get_count(&status, MPI_DOUBLE, &count);
  in[count] *= x[0];
  MPI_Sendrecv_replace(in + 1, 7, MPI_DOUBLE, left, 1, right, MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv(in, 2, MPI_DOUBLE, rank, 2, in + 10, 2, MPI_DOUBLE, rank, 2, WORLD, &status);
  mix(x, in, y);
}

// A worker's adjoint must not be taken by a wildcard of the root, which is still in its first sweep.
static void wildcards(const double *x, double *y) {
  double out[N], in[N];
  squares(x, out);
  if (rank) {
    MPI_Recv(in, 3, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < 3; i++) out[i] *= in[i], y[i] = in[i];
    MPI_Send(&rank, 1, MPI_INT, 0, 9, WORLD);
    MPI_Send(out, 3, MPI_DOUBLE, 0, 10 + rank, WORLD);
    return;
  }
  for (int r = 1; r < size; r++) MPI_Send(out + r, 3, MPI_DOUBLE, r, r, WORLD);
  for (int r = 1, who; r < size; r++)
    MPI_Recv(&who, 1, MPI_INT, MPI_ANY_SOURCE, 9, WORLD, MPI_STATUS_IGNORE);
  for (int r = 1; r < size; r++) {
    MPI_Status status;
    MPI_Recv(in, N, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &status);
    for (int i = 0; i < 3; i++) y[3 * status.MPI_SOURCE + i] = in[i] * in[i] * status.MPI_TAG;
  }
}

// Four messages with one tag, which are waited for in another order than they were posted.
static void out_of_order(const double *x, double *y) {
  double out[N], in[N];
  MPI_Request receives[3], sends[4];
  squares(x, out);
  MPI_Irecv(in, 3, MPI_DOUBLE, left, 0, WORLD, &receives[0]);
  MPI_Irecv(in + 3, 3, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &receives[1]);
  MPI_Irecv(in + 6, 3, MPI_DOUBLE, left, 0, WORLD, &receives[2]);
  for (int k = 0; k < 4; k++) MPI_Isend(out + 3 * k, 3, MPI_DOUBLE, right, 0, WORLD, &sends[k]);
  MPI_Wait(&receives[1], MPI_STATUS_IGNORE);
  in[3] *= in[4];
  MPI_Recv(in + 9, 3, MPI_DOUBLE, left, 0, WORLD, MPI_STATUS_IGNORE);
  in[9] *= in[3];
  MPI_Wait(&receives[0], MPI_STATUS_IGNORE);
  MPI_Wait(&receives[2], MPI_STATUS_IGNORE);
  for (int k = 3; k >= 0; k--) MPI_Wait(&sends[k], MPI_STATUS_IGNORE);
  mix(x, in, y);
}

// Each message is used as soon as it is there.
static void any_and_some(const double *x, double *y) {
  double out[N], in[N];
  squares(x, out);
  for (int way = 0; way < 6; way++) {
    MPI_Request requests[5] = {[4] = MPI_REQUEST_NULL};
    MPI_Irecv(in, 2, MPI_DOUBLE, left, 0, WORLD, &requests[0]);
    MPI_Irecv(in + 2, 2, MPI_DOUBLE, right, 1, WORLD, &requests[1]);
    MPI_Isend(out + way, 2, MPI_DOUBLE, right, 0, WORLD, &requests[2]);
    MPI_Isend(out + way + 2, 2, MPI_DOUBLE, left, 1, WORLD, &requests[3]);
    for (int done = 0, count, indices[5]; done < 4; done += count) {
      MPI_Status statuses[5];
      count = 1;
      if (way == 0) MPI_Waitany(5, requests, indices, MPI_STATUS_IGNORE);
      if (way == 1) MPI_Waitsome(5, requests, &count, indices, MPI_STATUSES_IGNORE);
      if (way == 2) MPI_Testany(5, requests, indices, &count, statuses);
      if (way == 3) MPI_Testsome(5, requests, &count, indices, statuses);
      if (way == 4) MPI_Test(&requests[indices[0] = 3 - done], &count, MPI_STATUS_IGNORE);
      if (way == 5) {
        MPI_Testall(5, requests, &count, statuses);
        count *= 4;
        for (int k = 0; k < 4; k++) indices[k] = k;
      }
      for (int k = 0; k < count; k++)
        if (indices[k] < 2) y[2 * way + indices[k]] = in[2 * indices[k]] * in[2 * indices[k] + 1];
    }
  }
}

// Rank 2 has no part in it. A receive is cancelled, and a send's request is freed.
static void idle_rank(const double *x, double *y) {
  double in[N] = {0};
  MPI_Request request;
  if (rank == 0) {
    MPI_Isend(x, N, MPI_DOUBLE, 1, 0, WORLD, &request);
    MPI_Request_free(&request);
    MPI_Recv(NULL, 0, MPI_INT, 1, 1, WORLD, MPI_STATUS_IGNORE);
  } else if (rank == 1) {
    MPI_Irecv(in, N, MPI_DOUBLE, 0, 77, WORLD, &request);
    MPI_Cancel(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Recv(in, N, MPI_DOUBLE, 0, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Send(NULL, 0, MPI_INT, 0, 1, WORLD);
  }
  mix(x, in, y);
}

// Too long to be buffered, so a send that blocked would deadlock.
static void long_messages(const double *x, double *y) {
  enum { LONG = 40000 };
  double *out = malloc(LONG * sizeof *out), *in = malloc(LONG * sizeof *in);
  for (int i = 0; i < LONG; i++) out[i] = x[i % N] * (1 + i * 1e-5);
  MPI_Sendrecv(out, LONG, MPI_DOUBLE, right, 0, in, LONG, MPI_DOUBLE, left, 0, WORLD,
               MPI_STATUS_IGNORE);
  for (int i = 0; i < LONG; i++) y[i % N] += in[i] * in[i] / LONG;
  free(out), free(in);
}

int main(int argc, char **argv) {
  static char attached[1 << 14];
  start(&argc, &argv);
  MPI_Buffer_attach(attached, sizeof attached);
  CHECK_BOTH_MODES(idle_rank);
#ifndef ONLY_IDLE_RANK
  CHECK_BOTH_MODES(send_modes);
  CHECK_EVERY_MODE(exchanges);
  CHECK_BOTH_MODES(wildcards);
  CHECK_EVERY_MODE(out_of_order);
  CHECK_BOTH_MODES(any_and_some);
  CHECK_BOTH_MODES(long_messages);
#endif
  return finish();
}
