// Checks the derivatives of a launch that maps three buffers to themselves: forward against
// differences, reverse against forward.
#include <cmath>
#include <cstdio>
#include <vector>
__device__ int enzyme_dup, enzyme_const, enzyme_width;
template <class R, class... A>
__device__ R __enzyme_autodiff(void *, A...);
template <class R, class... A>
__device__ R __enzyme_fwddiff(void *, A...);
#define PARAMS(T) T *a, T *da, T *b, T *db, T *y, T *dy, int n
#define ARGS enzyme_dup, a, da, enzyme_dup, b, db, enzyme_dup, y, dy, enzyme_const, n
#define KERNELS(name, T, ...)                                                                \
  __global__ void name##_p(PARAMS(T)) { __VA_ARGS__(a, b, y, n); }                           \
  __global__ void name##_f(PARAMS(T)) { __enzyme_fwddiff<void>((void *)__VA_ARGS__, ARGS); } \
  __global__ void name##_r(PARAMS(T)) { __enzyme_autodiff<void>((void *)__VA_ARGS__, ARGS); }
#define CHECK(name, ...) check(#name, name##_p, name##_f, name##_r, __VA_ARGS__)
struct Shape {
  dim3 grid, block;
  int n;
  size_t shared = 0;
  int b_at = -1;
};
static double noise() {
  static unsigned s = 1;
  s = s * 1664525 + 1013904223;
  return (s >> 8) / 16777216.0;
}
template <class T>
using Kernel = void (*)(PARAMS(T));
template <class T>
int check(const char *name, Kernel<T> p, Kernel<T> f, Kernel<T> r, Shape s, int count = 256) {
  const int all = 3 * count, size = sizeof(T) / sizeof(SCALAR), total = all * size;
  using V = std::vector<SCALAR>;
  T *x, *d;
  cudaMalloc(&x, all * sizeof(T));
  cudaMalloc(&d, all * sizeof(T));
  int at = s.b_at < 0 ? count : s.b_at, bad = 0;
  auto run = [&](Kernel<T> k, V &value, V &shadow) {
    cudaMemcpy(x, value.data(), all * sizeof(T), cudaMemcpyHostToDevice);
    cudaMemcpy(d, shadow.data(), all * sizeof(T), cudaMemcpyHostToDevice);
    k<<<s.grid, s.block, s.shared>>>(x, d, x + at, d + at, x + 2 * count, d + 2 * count, s.n);
    if (cudaDeviceSynchronize() != cudaSuccess) bad++, printf("%s: launch failed\n", name);
    cudaMemcpy(value.data(), x, all * sizeof(T), cudaMemcpyDeviceToHost);
    cudaMemcpy(shadow.data(), d, all * sizeof(T), cudaMemcpyDeviceToHost);
  };
  V x0(total), v(total), w(total);
  for (int i = 0; i < total; i++) x0[i] = 0.2 + noise(), v[i] = noise() - 0.3, w[i] = noise() - 0.3;
  bool single = sizeof(SCALAR) == 4;
  double h = single ? 1e-3 : 1e-6;
  V up = x0, down = x0, none(total), fx = x0, jv = v, rx = x0, wj = w;
  for (int i = 0; i < total; i++) up[i] += h * v[i], down[i] -= h * v[i];
  run(p, up, none);
  run(p, down, none);
  run(f, fx, jv);
  run(r, rx, wj);
  double left = 0, right = 0, scale = 0;
  for (int i = 0; i < total; i++) {
    double fd = (up[i] - down[i]) / (2 * h), mid = (up[i] + down[i]) / 2;
    if (!(fabs(fd - jv[i]) <= (single ? 1e-2 : 1e-6) * (1 + fabs(fd) + fabs(mid))) && bad++ < 3)
      printf("%s: tangent %d %g, want %g\n", name, i, (double)jv[i], fd);
    if (!(fabs(rx[i] - mid) <= (single ? 1e-3 : 1e-8) * (1 + fabs(mid))) && bad++ < 3)
      printf("%s: value after reverse %d %g, want %g\n", name, i, (double)rx[i], mid);
    left += w[i] * jv[i], right += wj[i] * v[i], scale += fabs(w[i] * jv[i]);
  }
  if (!(fabs(left - right) <= (single ? 1e-6 : 1e-12) * scale))
    bad++, printf("%s: reverse %.12g, want %.12g\n", name, right, left);
  printf("%s %s\n", name, bad ? "WRONG" : "ok");
  fflush(stdout);
  cudaFree(x);
  cudaFree(d);
  return bad != 0;
}
