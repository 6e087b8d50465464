// Width and a second order, through shared memory, barriers and shuffles. Each is compared with
// FLAGS: --gpu=cpu
// requests of width 1, or with their finite differences.
#include "../../../benchmarks/gpu/harness.cuh"

enum { THREADS = 32, N = 2 * THREADS, W = 3 };

__device__ void mix(const double *x, double *y) {
  __shared__ double fixed[THREADS];
  extern __shared__ double sized[];
  int t = threadIdx.x, i = blockIdx.x * THREADS + t;
  fixed[t] = x[i] * x[0], sized[t] = sin(x[i]);
  __syncthreads();
  double own = fixed[(t + 1) % THREADS] * sized[t / 2];
  y[i] = own * __shfl_down_sync(0xffffffff, own, 1);
}

__device__ void pull_back(const double *x, double *dx, double *y, double *dy) {
  __enzyme_autodiff((void *)mix, x, dx, y, dy);
}
__global__ void gradient(const double *x, double *dx, double *y, double *dy) { pull_back(x, dx, y, dy); }
__global__ void tangent(const double *x, double *dx, double *y, double *dy) {
  __enzyme_fwddiff((void *)mix, x, dx, y, dy);
}
__global__ void wide_gradient(const double *x, double *dx, double *y, double *dy) {
  __enzyme_autodiff((void *)mix, enzyme_width, W, enzyme_dup, x, dx, dx + N, dx + 2 * N, enzyme_dup, y, dy, dy + N, dy + 2 * N);
}
__global__ void wide_tangent(const double *x, double *dx, double *y, double *dy) {
  __enzyme_fwddiff((void *)mix, enzyme_width, W, enzyme_dupv, N * sizeof *x, x, dx, enzyme_dupv, N * sizeof *x, y, dy);
}
__global__ void curvature(const double *x, double *v, double *dx, double *hv, double *y, double *dy) {
  __enzyme_fwddiff((void *)pull_back, x, v, dx, hv, y, y + N, dy, dy + N);
}

// A struct goes through `...` as its members, though the parameter takes it in memory.
struct Factors { double x, y, z; };
__device__ void scale(Factors p, double *y) { *y *= p.y * p.z; }
__global__ void by_value(Factors p, double *y) {
  __enzyme_autodiff((void *)scale, enzyme_const, p, enzyme_dup, y, y + 1);
  __enzyme_fwddiff((void *)scale, enzyme_dup, p, Factors{0, 1, 10}, enzyme_dup, y + 2, y + 3);
}

int main() {
  int failures = 0;
  Array scaled(4);
  for (int i = 0; i < 4; i++) scaled.value[i] = 1;
  run([&] { by_value<<<1, 1>>>(Factors{1, 2, 3}, scaled.value); });
  failures += mismatch("struct", "the adjoint", scaled.value[1], 6, 1e-12);
  failures += mismatch("struct", "the tangent", scaled.value[3], 29, 1e-12);

  size_t shared = THREADS * sizeof(double);
  Array x(N, 1), y(2 * N), dx(W * N), dy(W * N);
  for (bool is_reverse : {true, false}) {  // Here `shadow` is a second copy, for width 1.
    for (Array each : {dx, dy})
      for (int i = 0; i < W * N; i++) each.shadow[i] = each.value[i] = noise();
    run([&] { (is_reverse ? wide_gradient : wide_tangent)<<<2, THREADS, shared>>>(x.value, dx.value, y.value, dy.value); });
    for (int at = 0; at < W * N; at += N)
      run([&] { (is_reverse ? gradient : tangent)<<<2, THREADS, shared>>>(x.value, dx.shadow + at, y.value, dy.shadow + at); });
    for (Array each : {dx, dy})
      for (int i = 0; i < W * N; i++) failures += mismatch("width", "a lane", each.value[i], each.shadow[i], 1e-12);
  }

  Array v(N), product(N), sides(N);
  auto seed = [&] { for (int i = 0; i < 2 * N; i++) dy.value[i] = i < N ? 1 + 0.1 * i : 0; };
  seed(), run([&] { curvature<<<2, THREADS, shared>>>(x.value, v.value, dx.value, product.shadow, y.value, dy.value); });
  memset(sides.value, 0, N * sizeof(double));
  for (double h : {1e-6, -2e-6}) {
    for (int i = 0; i < N; i++) x.value[i] += h * v.value[i];
    seed(), run([&] { gradient<<<2, THREADS, shared>>>(x.value, h > 0 ? sides.value : sides.shadow, y.value, dy.value); });
  }
  for (int i = 0; i < N; i++)
    failures += mismatch("Hessian", "an entry", product.shadow[i], (sides.value[i] - sides.shadow[i]) / 2e-6, 1e-5);
  return failures != 0;
}
