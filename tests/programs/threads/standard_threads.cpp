// std::thread with a mutex and an atomic, and OpenMP behind templates and lambdas.
// FLAGS: -fopenmp
#include "modes.h"
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

static double workers(const double *x, int n) {
  std::vector<double> partial(3);
  std::vector<std::thread> threads;
  std::mutex mutex;
  std::once_flag once;
  std::atomic<int> next{0};
  std::atomic<double> sum{x[0]};
  double product = 1, scale;
  for (int t = 0; t < 3; t++)
    threads.emplace_back([&, t](double weight) {
      for (int i; (i = next.fetch_add(100)) < n - 100;)
        for (int j = i; j < i + 100; j++) partial[t] += x[j] * x[j + 1] / n;
      for (double old = sum; !sum.compare_exchange_weak(old, old + weight * weight);) {}
      std::call_once(once, [&] { scale = x[4] * x[5]; });
      weight *= scale;
      std::lock_guard<std::mutex> guard(mutex);
      product *= weight;
    }, x[t]);
  for (auto &thread : threads) thread.join();
  return product * sum * (partial[0] + partial[1] + partial[2]);
}

template <class Body> void for_all(int n, Body body) {
#pragma omp parallel
  {
    Body own = body;
#pragma omp for
    for (int i = 0; i < n; i++) own(i);
  }
}

template <class Body> double reduce(int n, const Body &body) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) body(i, sum);
  return sum;
}

static double policies(const double *x, int n) {
  std::vector<double> y(n);
  double gain = x[0] * x[1], *out = y.data();
  for_all(n, [=](int i) {
    std::vector<double> terms{x[i], gain};
    out[i] = terms[0] * terms[1] + x[n - 1 - i];
  });
  return reduce(n, [&](int i, double &sum) { sum += y[i] * y[(7 * i) % n] * gain; });
}

int main() {
  CHECK(workers);
  CHECK_WIDE(policies);
  return verdict();
}
