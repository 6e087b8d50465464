// Threads that return while the others go on to a barrier.
#define SCALAR double
#include "whole_launch.cuh"
// Out-of-range threads leave before a barrier, as much real code does.
__device__ void smooth(const double *a, const double *b, double *y, int n) {
  __shared__ double s[16];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  if (i >= n) return;
  s[t] = a[i] * b[i];
  __syncthreads();
  y[i] = s[t] * s[t ? t - 1 : 0] * s[0];
}
KERNELS(smooth, double, smooth)
__device__ void tail(const double *a, const double *b, double *y, int n) {
  __shared__ double s[64];
  int t = threadIdx.x;
  s[t] = a[t] * b[t];
  __syncthreads();
  if (t >= 32) return;
  volatile double *v = s;
  for (int o = 32; o; o /= 2) {
    double x = v[t] + v[t + o] * v[t + o] * 0.1;
    __syncwarp();
    v[t] = x;
    __syncwarp();
  }
  if (t == 0) y[0] = v[0];
}
KERNELS(tail, double, tail)
int main() { return CHECK(smooth, {2, 16, 21}) | CHECK(tail, {1, 64, 0}); }
