// A float2 is copied as one integer, into shared memory, within it and out of it.
#define SCALAR float
#include "whole_launch.cuh"
__device__ void turn(const float2 *a, const float2 *b, float2 *out, int n) {
  __shared__ float2 tile[8], other[8];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = a[i];
  __syncthreads();
  other[threadIdx.x] = tile[(threadIdx.x + 1) % 8];
  __syncthreads();
  other[threadIdx.x].y *= b[i].x * tile[0].x;
  __syncthreads();
  out[i] = other[(threadIdx.x + 3) % 8];
}
KERNELS(turn, float2, turn)
int main() { return CHECK(turn, {3, 8, 24, 0}, 32); }
