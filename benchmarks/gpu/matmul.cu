// A product of square matrices, a tile at a time through shared memory.
#include "harness.cuh"

enum { TILE = 16 };

__device__ void multiply(const double *a, const double *b, double *c, int n) {
  __shared__ double left[TILE][TILE], right[TILE][TILE];
  int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
  double sum = 0;
  for (int start = 0; start < n; start += TILE) {
    left[y][x] = row < n && start + x < n ? a[row * n + start + x] : 0;
    right[y][x] = start + y < n && column < n ? b[(start + y) * n + column] : 0;
    __syncthreads();
    for (int k = 0; k < TILE; k++) sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  if (row < n && column < n) c[row * n + column] = sum;
}

extern "C" __global__ void primal(const double *a, const double *b, double *c, int n) { multiply(a, b, c, n); }

extern "C" __global__ void __launch_bounds__(256, 2)
gradient(Array a, Array b, Array c, int n) {
  __enzyme_autodiff((void *)multiply, a.value, a.shadow, b.value, b.shadow, c.value, c.shadow, n);
}

extern "C" __global__ void __launch_bounds__(256, 2)
tangent(Array a, Array b, Array c, int n) {
  __enzyme_fwddiff((void *)multiply, a.value, a.shadow, b.value, b.shadow, c.value, c.shadow, n);
}

int main(int argc, char **argv) {
  int scale = scale_of(argc, argv), n = scale ? TILE * scale : 19, tiles = (n + TILE - 1) / TILE;
  Array a(n * n), b(n * n), c(n * n);
  dim3 block(TILE, TILE), grid(tiles, tiles);
  return finish(
      scale, {a, b}, c, [&] { primal<<<grid, block>>>(a.value, b.value, c.value, n); },
      [&] { gradient<<<grid, block>>>(a, b, c, n); }, [&] { tangent<<<grid, block>>>(a, b, c, n); });
}
