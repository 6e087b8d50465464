// For functions of two inputs, an output and two integers: their three kernels, and a check.
#pragma once

#include "../../../benchmarks/gpu/harness.cuh"

#define PARAMETERS const double *a, const double *b, double *y, int n, int m
#define SHADOWED const double *a, double *da, const double *b, double *db, double *y, double *dy, int n, int m
#define KERNELS(f)                                                                                     \
  extern "C" __global__ void f##_primal(PARAMETERS) { f(a, b, y, n, m); }                              \
  extern "C" __global__ void f##_gradient(SHADOWED) { __enzyme_autodiff((void *)f, a, da, b, db, y, dy, n, m); } \
  extern "C" __global__ void f##_tangent(SHADOWED) { __enzyme_fwddiff((void *)f, a, da, b, db, y, dy, n, m); }

struct Shape {
  dim3 grid, block;
  int n = 0, m = 0;
  size_t shared = 0;
  int overlap = -1;  // If it is not negative, `b` is `a` from there on.
};

template <class Primal, class Derivative>
int check_pair(const char *name, Primal primal, Derivative gradient, Derivative tangent, Shape s) {
  Array a(2048, 0.6, 0.5), b(2048, 0.6, 0.5), y(2048);
  if (s.overlap >= 0) b.value = a.value + s.overlap, b.shadow = a.shadow + s.overlap;
  auto derive = [&](Derivative kernel) {
    return [=] { kernel<<<s.grid, s.block, s.shared>>>(a.value, a.shadow, b.value, b.shadow, y.value, y.shadow, s.n, s.m); };
  };
  auto plain = [=] { primal<<<s.grid, s.block, s.shared>>>(a.value, b.value, y.value, s.n, s.m); };
  return check(name, s.overlap < 0 ? std::vector{a, b} : std::vector{a}, y, plain, derive(gradient), derive(tangent));
}
#define CHECK(f, ...) failures += check_pair(#f, f##_primal, f##_gradient, f##_tangent, {__VA_ARGS__})

__device__ inline int across() { return blockIdx.x * blockDim.x + threadIdx.x; }
__device__ inline int down() { return blockIdx.y * blockDim.y + threadIdx.y; }
