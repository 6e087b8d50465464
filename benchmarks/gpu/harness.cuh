// Checks a kernel's derivatives against finite differences, or with --time times its gradient.
#pragma once

#include <xad.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <vector>

inline void require(cudaError_t error) {
  if (error) fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(error)), exit(2);
}

inline double noise() { return drand48() - 0.5; }

// Doubles that both host and device can reach, and their shadow.
struct Array {
  size_t size;
  double *value, *shadow;

  explicit Array(size_t size, double middle = 0, double spread = 1) : size(size) {
    require(cudaMallocManaged(&value, 2 * size * sizeof(double)));
    shadow = value + size;
    for (size_t i = 0; i < size; i++) value[i] = middle + spread * noise(), shadow[i] = 0;
  }
};

using Launch = std::function<void()>;

inline void run(const Launch &launch) {
  launch();
  require(cudaGetLastError());
  require(cudaDeviceSynchronize());
}

inline int mismatch(const char *name, const char *what, double got, double want, double tolerance) {
  if (fabs(got - want) <= tolerance * (1 + fabs(want))) return 0;
  return printf("%s: %s is %.15g, and should be %.15g\n", name, what, got, want), 1;
}

// Gives the number of mismatches. Each input is moved along a random direction of its own.
inline int check(const char *name, const std::vector<Array> &inputs, Array output, const Launch &primal,
                 const Launch &gradient, const Launch &tangent = nullptr) {
  std::vector<double> weights(output.size);
  for (double &weight : weights) weight = noise();
  auto weigh = [&](const double *x, const std::vector<double> &by) {
    double sum = 0;
    for (size_t i = 0; i < by.size(); i++) sum += by[i] * x[i];
    return sum;
  };
  auto loss = [&](const Launch &launch) {
    memset(output.value, 0, output.size * sizeof(double));
    return run(launch), weigh(output.value, weights);
  };
  for (Array input : inputs) memset(input.shadow, 0, input.size * sizeof(double));
  memcpy(output.shadow, weights.data(), output.size * sizeof(double));
  int failures = mismatch(name, "the primal", loss(gradient), loss(primal), 1e-11);

  double total = 0, h = 1e-6;
  for (Array input : inputs) {
    std::vector<double> start(input.value, input.value + input.size), direction(input.size);
    for (double &step : direction) step = noise();
    auto moved = [&](double distance) {
      for (size_t i = 0; i < input.size; i++) input.value[i] = start[i] + distance * direction[i];
    };
    double above = (moved(h), loss(primal)), below = (moved(-h), loss(primal));
    double slope = weigh(input.shadow, direction);
    failures += mismatch(name, "the gradient", slope, (above - below) / (2 * h), 1e-6);
    moved(0), total += slope;
    memcpy(input.shadow, direction.data(), input.size * sizeof(double));
  }
  if (!tangent) return failures;
  memset(output.shadow, 0, output.size * sizeof(double));
  loss(tangent);
  return failures + mismatch(name, "the tangent", weigh(output.shadow, weights), total, 1e-10);
}

inline float fastest(const Launch &launch) {
  cudaEvent_t start, end;
  require(cudaEventCreate(&start)), require(cudaEventCreate(&end));
  float best = INFINITY, milliseconds;
  for (int round = 0; round < 12; round++) {
    run([&] { cudaEventRecord(start), launch(), cudaEventRecord(end); });
    require(cudaEventElapsedTime(&milliseconds, start, end));
    best = fminf(best, milliseconds);
  }
  return best;
}

// With --time, `scale` follows: how many times longer than for a check each side of the problem is.
inline int scale_of(int argc, char **argv) { return argc == 3 && !strcmp(argv[1], "--time") ? atoi(argv[2]) : 0; }

inline int finish(int scale, const std::vector<Array> &inputs, Array output, const Launch &primal,
                  const Launch &gradient, const Launch &tangent) {
  if (!scale) return check("kernel", inputs, output, primal, gradient, tangent) != 0;
  float first = fastest(primal);
  return printf("%g %g\n", first, fastest(gradient)), 0;
}
