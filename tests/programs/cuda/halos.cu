// Tiles of shared memory with a halo, and two tiles that swap at each step.
#define SCALAR double
#include "whole_launch.cuh"
template <class T, int B>
__device__ void heat(const T *u, const T *k, T *out, int n) {
  __shared__ T tile[B + 2][B + 2];
  int tx = threadIdx.x + 1, ty = threadIdx.y + 1, x = blockIdx.x * B + threadIdx.x,
      y = blockIdx.y * B + threadIdx.y;
  auto at = [&](int i, int j) { return u[min(max(j, 0), n - 1) * n + min(max(i, 0), n - 1)]; };
  tile[ty][tx] = at(x, y);
  if (threadIdx.x == 0) tile[ty][0] = at(x - 1, y), tile[ty][B + 1] = at(x + B, y);
  if (threadIdx.y == 0) tile[0][tx] = at(x, y - 1), tile[B + 1][tx] = at(x, y + B);
  __syncthreads();
  if (x >= n || y >= n) return;
  T c = tile[ty][tx];
  out[y * n + x] =
      c + k[0] * c *
              (tile[ty - 1][tx] + tile[ty + 1][tx] + tile[ty][tx - 1] + tile[ty][tx + 1] - 4 * c);
}
KERNELS(heat, double, heat<double, 4>)
// Several steps in shared memory, with two buffers that are swapped.
__device__ void steps(const double *u, const double *k, double *out, int n) {
  __shared__ double s[2][16];
  double *from = s[0], *to = s[1];
  int t = threadIdx.x, i = blockIdx.x * 16 + t;
  from[t] = u[i];
  __syncthreads();
  for (int step = 0; step < n; step++) {
    to[t] = sin(from[(t + 1) & 15] * k[step]) * from[(t + 15) % 16];
    __syncthreads();
    double *other = from;
    from = to;
    to = other;
  }
  out[i] = from[15 - t];
}
KERNELS(steps, double, steps)
int main() { return CHECK(heat, {dim3(3, 3), dim3(4, 4), 10}) | CHECK(steps, {2, 16, 5}); }
