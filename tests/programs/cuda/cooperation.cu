// Shuffles, votes, barriers, shared memory of both kinds, and atomic sums.
// FLAGS: --gpu=cpu
#include <cooperative_groups.h>

#include "pairs.cuh"

const unsigned ALL = 0xffffffff;

__device__ void shuffles(PARAMETERS) {
  int i = across(), lane = i % 32;
  double x = a[i] * b[i];
  double up = __shfl_up_sync(ALL, x, 3, 8), low = __shfl_down_sync(ALL, x, n), mate = __shfl_xor_sync(ALL, x, 5);
  double first = __shfl_sync(ALL, x, 2, 16), any = __shfl_sync(ALL, x, lane * lane % 7);
  double uneven = __shfl_down_sync(ALL, x, lane % 3), beyond = __shfl_xor_sync(ALL, x, 8, 8);
  y[i] = x * up + sin(low) * mate + first * any + uneven * beyond;
}

__device__ void part_of_a_warp(PARAMETERS) {
  int i = across();
  unsigned mask = __ballot_sync(ALL, i < n);
  if (i >= n) return;
  double x = sin(a[i]), first = __shfl_sync(mask, x, 0);
  y[i] = first * __shfl_up_sync(mask, x, 1);
}

__attribute__((noinline)) __device__ void wait_for_all() { __syncthreads(); }

__device__ void block_sum(PARAMETERS) {
  __shared__ double partial[32];
  double x = across() < n ? a[across()] * b[0] : 0;
  for (int step = 16; step; step /= 2) x += __shfl_down_sync(ALL, x, step);
  if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = x;
  wait_for_all();
  if (threadIdx.x) return;
  for (int warp = 1; warp < blockDim.x / 32; warp++) x += partial[warp];
  atomicAdd(y, x * x);
}

__device__ void dynamic_product(PARAMETERS) {
  extern __shared__ double factors[];
  int t = threadIdx.x;
  factors[t] = a[across()] + b[t];
  for (int half = blockDim.x / 2; __syncthreads_or(half); half /= 2)
    if (t < half) factors[t] *= factors[t + half];
  y[across()] = factors[0] * factors[t];
}

// What a thread read, its neighbour overwrites.
__device__ void diffusion(PARAMETERS) {
  __shared__ double ring[16];
  int t = threadIdx.x;
  ring[t] = a[across()];
  for (int step = 0; step < n; step++) {
    __syncwarp(0xffff);
    double next = sin(ring[(t + 1) % 16] * ring[t]) + b[step];
    __syncwarp(0xffff);
    ring[(t + 5) % 16] = next;
  }
  __syncthreads();
  y[across()] = ring[t];
}

__device__ void histogram(PARAMETERS) {
  __shared__ double bins[4];
  if (threadIdx.x < 4) bins[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&bins[across() % 4], a[across()] * b[across()]);
  __syncthreads();
  if (threadIdx.x < 4) atomicAdd(&y[threadIdx.x], sin(bins[threadIdx.x]));
}

__device__ void groups(PARAMETERS) {
  __shared__ double sums[2];
  auto block = cooperative_groups::this_thread_block();
  auto tile = cooperative_groups::tiled_partition<8>(block);
  double x = a[across()] * b[across()];
  for (int step = 4; step; step /= 2) x += tile.shfl_xor(x, step);
  if (tile.thread_rank() == 0) sums[tile.meta_group_rank()] = x;
  block.sync();
  y[across()] = x * sums[0] * sums[1];
}

// One thread makes the request several times, and each must start from a zeroed shadow.
__device__ void shifted(const double *a, double *y) {
  __shared__ double last[8];
  __syncthreads();
  last[threadIdx.x] = a[across()];
  __syncthreads();
  y[across()] = last[7 - threadIdx.x] * last[0];
}
extern "C" __global__ void again_primal(PARAMETERS) {
  for (int k = 0; k < n; k++) shifted(a + 64 * k, y + 64 * k);
}
extern "C" __global__ void again_gradient(SHADOWED) {
  for (int k = 0; k < n; k++) __enzyme_autodiff((void *)shifted, a + 64 * k, da + 64 * k, y + 64 * k, dy + 64 * k);
}
extern "C" __global__ void again_tangent(SHADOWED) {
  for (int k = 0; k < n; k++) __enzyme_fwddiff((void *)shifted, a + 64 * k, da + 64 * k, y + 64 * k, dy + 64 * k);
}

// The barrier lets the kernel overwrite the input, which the reverse sweep reads again.
__device__ void early(const double *__restrict__ a, double *__restrict__ y) {
  y[threadIdx.x] = a[7 - threadIdx.x] * a[threadIdx.x];
  __syncthreads();
}
__shared__ double staged[8];
#define STAGED(call) staged[threadIdx.x] = a[threadIdx.x], __syncthreads(), call, staged[threadIdx.x] = 0
extern "C" __global__ void reused_primal(PARAMETERS) { STAGED(early(staged, y)); }
extern "C" __global__ void reused_gradient(SHADOWED) { STAGED(__enzyme_autodiff((void *)early, staged, da, y, dy)); }
extern "C" __global__ void reused_tangent(SHADOWED) { STAGED(__enzyme_fwddiff((void *)early, staged, da, y, dy)); }

KERNELS(shuffles) KERNELS(part_of_a_warp) KERNELS(block_sum) KERNELS(dynamic_product) KERNELS(diffusion)
KERNELS(histogram) KERNELS(groups)

int main() {
  int failures = 0;
  CHECK(shuffles, 1, 32, 6), CHECK(part_of_a_warp, 1, 64, 43), CHECK(block_sum, 2, 64, 100);
  CHECK(dynamic_product, 5, 8, 0, 0, 8 * sizeof(double)), CHECK(diffusion, 2, 16, 5);
  CHECK(histogram, 3, 8), CHECK(again, 2, 8, 3), CHECK(reused, 1, 8), CHECK(groups, 2, 16);
  return failures != 0;
}
