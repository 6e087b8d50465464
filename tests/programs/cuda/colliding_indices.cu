// Indices that look like each thread's own, under launches in which threads share them.
#define SCALAR double
#include "whole_launch.cuh"
// Race-free under any launch: the only writes are atomic.
__device__ void sum(const double *a, const double *b, double *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(y, a[i] * a[i]);
}
KERNELS(sum, double, sum)
__device__ void rows(const double *a, const double *b, double *y, int n) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, r = blockIdx.y * blockDim.y + threadIdx.y;
  atomicAdd(&y[r], a[r * n + x] * b[x]);  // rows overlap if n is less than the launch's width
}
KERNELS(rows, double, rows)
__device__ void fixed(const double *a, const double *b, double *y, int n) {
  int i = blockIdx.x * 8 + threadIdx.x;
  unsigned char c = i * 64;
  atomicAdd(&y[i], a[i] * a[i] + b[c] * b[c]);
}
KERNELS(fixed, double, fixed)
__device__ void hash(const double *a, const double *b, double *y, int n) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  y[i] = sin(a[(i << 30) >> 28]) + sin(b[(i * n) % 32]);
}
KERNELS(hash, double, hash)
__device__ void ring(const double *a, const double *b, double *y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  y[i] = sin(a[(i + 1) % n]);
}
KERNELS(ring, double, ring)
int main() {
  return CHECK(rows, {dim3(2, 2), dim3(4, 4), 3}) | CHECK(rows, {dim3(2, 2), dim3(3, 5), 6}) |
         CHECK(fixed, {3, 16, 0}) | CHECK(hash, {2, 32, 6}) | CHECK(ring, {2, 32, 6}) |
         CHECK(sum, {2, 8, 16}) | CHECK(sum, {dim3(2, 2), dim3(8, 2), 16});
}
