// A C++ halo exchange, whose requests are kept in a vector and waited for in another function.
// RANKS: 2
// FLAGS: -DOMPI_SKIP_MPICXX -DMPICH_SKIP_MPICXX
#include <vector>

#include "every_mode.h"

template <class T> MPI_Datatype type_of();
template <> MPI_Datatype type_of<double>() { return MPI_DOUBLE; }

template <class T> struct Exchanger {
  MPI_Comm comm;
  MPI_Datatype type = type_of<T>();
  std::vector<MPI_Request> requests;
  std::vector<std::vector<T>> out, in;

  explicit Exchanger(MPI_Comm comm) : comm(comm), out(2), in(2, std::vector<T>(1)) {}

  [[gnu::noinline]] void begin(const std::vector<T> &u) {
    const int neighbours[] = {left, right};
    out[0].assign(1, u[1]), out[1].assign(1, u[N]);
    for (int side = 0; side < 2; side++) {
      MPI_Request request;
      MPI_Irecv(in[side].data(), in[side].size(), type, neighbours[side], side, comm, &request);
      requests.push_back(request);
      requests.emplace_back();
      MPI_Isend(out[side].data(), 1, type, neighbours[side], 1 - side, comm, &requests.back());
    }
  }

  [[gnu::noinline]] void wait() {
    MPI_Waitall(requests.size(), requests.data(), MPI_STATUSES_IGNORE);
    requests.clear();
  }
};

static void diffuse(const double *x, double *y) {
  Exchanger<double> halo(WORLD);
  std::vector<double> u(N + 2), next(N + 2);
  std::copy(x, x + N, u.begin() + 1);
  auto update = [&](int i) { next[i] = u[i] + 0.2 * u[i] * (u[i - 1] - 2 * u[i] + u[i + 1]); };
  for (int step = 0; step < size + 1; step++) {
    halo.begin(u);
    for (int i = 2; i < N; i++) update(i);
    halo.wait();
    u[0] = halo.in[0][0], u[N + 1] = halo.in[1][0];
    update(1), update(N);
    u.swap(next);
  }
  std::copy(u.begin() + 1, u.end() - 1, y);
}

int main(int argc, char **argv) {
  start(&argc, &argv);
  CHECK_EVERY_MODE(diffuse);
  return finish();
}
