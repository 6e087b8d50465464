// Threads that leave between barriers or shuffles, shuffles that pair across the arms of a branch,
// and shared arrays whose shadows find no room beside them.
#define SCALAR double
#include "whole_launch.cuh"
#define PARAMETERS const double *a, const double *b, double *y, int n

// Half of the threads leave at each step.
__device__ void tree(PARAMETERS) {
  __shared__ double s[64];
  int t = threadIdx.x;
  s[t] = a[t] * b[t];
  for (int half = n; half; half /= 2) {
    if (__syncthreads_count(t > 100)) y[1] = 0;
    if (t >= half) return;
    s[t] = sin(s[t] + s[t + half]);
  }
  y[0] = s[0];
}
KERNELS(tree, double, tree)

__device__ __noinline__ double rotate(double *s, double x, int count) {
  s[threadIdx.x] = x;
  __syncthreads();
  x = s[(threadIdx.x + 1) % count];
  __syncthreads();
  return x;
}

// The last round of the loop has fewer threads.
__device__ void strided(PARAMETERS) {
  __shared__ double s[16];
  for (int i = threadIdx.x; i < n; i += blockDim.x) y[i] = b[i] * rotate(s, a[i] * a[i], 4);
}
KERNELS(strided, double, strided)

// A full mask may name lanes that have returned.
__device__ void lanes_leave(PARAMETERS) {
  int t = threadIdx.x;
  double x = a[t] * __shfl_xor_sync(~0u, b[t], 16);
  y[t] = x;
  if (t >= n) return;
  y[t] = __any_sync(~0u, t == 3) ? sin(x) * __shfl_xor_sync(~0u, x, 1) : 0;
}
KERNELS(lanes_leave, double, lanes_leave)

__device__ void both_leave(PARAMETERS) {
  __shared__ double s[40];
  int t = threadIdx.x;
  if (t >= n) return;
  s[t] = a[t] * b[t];
  __syncthreads();
  double x = __shfl_xor_sync(~0u, s[n - 1 - t], 1);
  __syncthreads();
  s[t] *= x;
  __syncthreads();
  if (t >= 4) return;
  __syncthreads();
  y[t] = __shfl_sync(~0u, s[t + 4] * x, 2);
}
KERNELS(both_leave, double, both_leave)

// One arm sends a constant. Each reads a lane of its own choice.
__device__ void two_arms(PARAMETERS) {
  int t = threadIdx.x;
  if (t < n) y[t] = a[t] * __shfl_sync(~0u, sin(b[t]), 20);
  else y[t] = exp(__shfl_sync(~0u, 0.1 * t, 3));
}
KERNELS(two_arms, double, two_arms)

__device__ __noinline__ double swap(double x) { return __shfl_xor_sync(~0u, x, 1); }

// One arm only sends, and through a call.
__device__ void one_way(PARAMETERS) {
  int t = threadIdx.x;
  if (t % 2) swap(a[t] * b[t]);
  else y[t] = sin(__shfl_xor_sync(~0u, 0.0, 1));
}
KERNELS(one_way, double, one_way)

__device__ void full_tile(PARAMETERS) {
  __shared__ double small[2048], large[4096];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  small[t * n] = a[i] * b[i], large[t * n] = sin(a[i]);
  __syncthreads();
  y[i] = small[(7 - t) * n] * large[(t + 1) % 8 * n];
}
KERNELS(full_tile, double, full_tile)

__device__ double descend(int depth) {
  extern __shared__ double more[];
  return depth ? sin(descend(depth - 1)) * descend(0) : more[7 - threadIdx.x];
}

// The launch asks for all the shared memory that the static array leaves.
__device__ void static_and_dynamic(PARAMETERS) {
  __shared__ double fixed[1024];
  extern __shared__ double more[];
  int t = threadIdx.x;
  fixed[t] = a[t] * a[t], more[t] = b[t] * a[t];
  __syncthreads();
  y[t] = fixed[7 - t] * more[(t + 1) % 8];
}
KERNELS(static_and_dynamic, double, static_and_dynamic)

__device__ void recursion(PARAMETERS) {
  extern __shared__ double more[];
  more[threadIdx.x] = a[threadIdx.x] * b[threadIdx.x];
  __syncthreads();
  y[threadIdx.x] = descend(n);
}
KERNELS(recursion, double, recursion)

int main() {
  return CHECK(tree, {1, 64, 32}) | CHECK(strided, {1, 16, 38}) | CHECK(lanes_leave, {1, 32, 10}) |
         CHECK(both_leave, {1, 40, 12}) | CHECK(two_arms, {1, 32, 16}) | CHECK(one_way, {1, 8, 0}) |
         CHECK(full_tile, {5, 8, 200}) | CHECK(static_and_dynamic, {1, 8, 0, 40 << 10}) |
         CHECK(recursion, {1, 8, 3, 64});
}
