// How threads add to shadows. `ADDS` says what the gradient holds: no atomics, atomics behind a
// FLAGS: --gpu=cpu
// test at run time, atomics after a warp's sum, or atomics alone.
#include "pairs.cuh"

__device__ void own(PARAMETERS) {  // ADDS: plain
  if (int i = across(); i < n) y[i] = sin(a[i]) * a[i];
}
__device__ void strided(PARAMETERS) {  // ADDS: plain
  for (int i = across(); i < n; i += gridDim.x * blockDim.x) y[i] = a[i] * a[i];
}
__device__ void rows(PARAMETERS) {  // ADDS: plain
  int i = across();
  if (i >= n) return;
  double product = 1;
  for (int j = 0; j < m; j++) product *= a[i * m + j];
  y[i] = product;
}
__device__ void members(PARAMETERS) {  // ADDS: plain
  int i = across();
  y[i] = a[3 * i] * a[3 * i + 1] * a[3 * i + 2];
}
__device__ void transposed(PARAMETERS) {  // ADDS: plain
  int x = across(), row = down();
  if (x < n && row < m) y[row * n + x] = exp(a[x * m + row]);
}
__device__ void volume(PARAMETERS) {  // ADDS: plain
  int x = across(), row = down(), z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x < n && row < m && z < 3) y[(z * m + row) * n + x] = exp(a[(z * m + row) * n + x]);
}

// Periodic neighbours, as lattice codes spell them.
__device__ void by_remainder(PARAMETERS) {  // ADDS: plain
  int i = across(), cells = n * m, x = i % n, row = i / n;
  if (i >= cells) return;
  y[i] = a[i] * a[cells + row * n + (x + 1) % n] * a[2 * cells + (row + m - 1) % m * n + (x + n - 1) % n];
}
__device__ void by_choice(PARAMETERS) {  // ADDS: plain
  int x = across(), row = down();
  if (x >= n || row >= m) return;
  int left = x ? x - 1 : n - 1, right = x + 1 == n ? 0 : x + 1, above = row - 1;
  if (above < 0) above += m;
  y[row * n + x] = a[3 * (row * n + left)] * a[3 * (above * n + right) + 1] * a[3 * (above * n + x) + 2];
}
__device__ int wrapped(int x, int n) { return (x % n + n) % n; }
__device__ void by_two_remainders(PARAMETERS) {  // ADDS: plain
  int x = across(), row = down();
  if (x < n && row < m) y[row * n + x] = a[wrapped(row - 1, m) * n + wrapped(x + 1, n)] * a[(m + row) * n + wrapped(x - 1, n)];
}
template <int NX, int NY> __device__ void fixed(PARAMETERS) {
  int i = across(), x = i % NX, row = i / NX;
  if (i >= NX * NY) return;
  y[i] = a[i] * a[(NY + row) * NX + (x + NX - 1) % NX] * a[(2 * NY + (row + 1) % NY) * NX + x] *
         a[(3 * NY + (row + NY - 1) % NY) * NX + (x + 1) % NX];
}
__device__ void by_masks(PARAMETERS) { fixed<16, 8>(a, b, y, n, m); }  // ADDS: plain
__device__ void by_constants(PARAMETERS) { fixed<12, 10>(a, b, y, n, m); }  // ADDS: plain
__device__ void in_depth(PARAMETERS) {  // ADDS: plain
  int i = across(), x = i % n, row = i / n % m, z = i / (n * m), cells = n * m * n;
  if (i < cells) y[i] = a[i] * a[cells + ((z + 1) % n * m + (row + m - 1) % m) * n + (x + 1) % n];
}

__constant__ int steps[2][3] = {{0, 1, -1}, {1, -1, 0}};
__device__ void by_table(PARAMETERS) {  // ADDS: plain
  int x = across(), row = down();
  if (x >= n || row >= m) return;
  double product = 1;
  for (int q = 0; q < 3; q++) product *= a[(q * m + (row - steps[1][q] + m) % m) * n + (x - steps[0][q] + n) % n];
  y[row * n + x] = product;
}

// Whether these are the thread's own depends on the arguments or the launch.
__device__ void two_inputs(PARAMETERS) {  // ADDS: tested
  if (int i = across(); i < n) y[i] = a[i] * b[i];
}
__device__ void by_stride(PARAMETERS) {  // ADDS: tested
  if (int i = across(); i < n) y[i] = sin(a[i * m]);
}
__device__ void folded(PARAMETERS) {  // ADDS: tested
  int i = across();
  y[i] = sin(a[i % n]);
}

// These are not.
__device__ void stencil(PARAMETERS) {  // ADDS: atomic
  int i = across();
  y[i] = a[i] * a[i + 1];
}
__device__ void clamped(PARAMETERS) {  // ADDS: atomic
  if (int i = across(); i < n) y[i] = sin(a[max(i - 1, 0)]);
}
__device__ void halved(PARAMETERS) {  // ADDS: atomic
  int i = across();
  y[i] = sin(a[i / 2]);
}
__device__ void hashed(PARAMETERS) {  // ADDS: atomic
  int i = across();
  y[i] = sin(a[i * 2654435761u >> 27]);
}
__device__ void by_column(PARAMETERS) {  // ADDS: atomic
  int x = across(), row = down();
  if (x < n && row < m) y[row * n + x] = sin(a[x] + row);
}
__device__ void scaled(PARAMETERS) {  // ADDS: warp
  if (int i = across(); i < n) y[i] = sin(i * *a);
}

// A launch may have threads that the kernel cannot tell apart, if they only add.
__device__ void totalled(PARAMETERS) {
  atomicAdd(y, a[threadIdx.x] * a[threadIdx.x]);
}

KERNELS(own) KERNELS(strided) KERNELS(rows) KERNELS(members) KERNELS(transposed) KERNELS(volume)
KERNELS(by_remainder) KERNELS(by_choice) KERNELS(by_two_remainders) KERNELS(by_masks)
KERNELS(by_constants) KERNELS(in_depth) KERNELS(two_inputs) KERNELS(by_stride) KERNELS(folded)
KERNELS(stencil) KERNELS(clamped) KERNELS(halved) KERNELS(hashed) KERNELS(by_column) KERNELS(scaled)
KERNELS(totalled) KERNELS(by_table)

int main() {
  int failures = 0;
  dim3 tiles(2, 2), tile(4, 3);
  CHECK(own, 3, 8, 21), CHECK(strided, 2, 4, 29), CHECK(rows, 2, 8, 13, 5), CHECK(members, 2, 8);
  CHECK(transposed, tiles, tile, 7, 5), CHECK(volume, {2, 2, 2}, {2, 2, 2}, 3, 4);
  CHECK(by_remainder, 5, 8, 7, 5), CHECK(by_choice, tiles, tile, 7, 5);
  CHECK(by_two_remainders, tiles, tile, 7, 5), CHECK(by_masks, 5, 32), CHECK(by_constants, 4, 32);
  CHECK(in_depth, 2, 32, 3, 4), CHECK(by_table, tiles, tile, 7, 5);
  for (int overlap : {-1, 0, 1, 20, 21}) CHECK(two_inputs, 3, 8, 21, 0, 0, overlap);
  for (int stride : {0, 1, 3}) CHECK(by_stride, 3, 8, 21, stride);
  for (int period : {5, 23, 24}) CHECK(folded, 3, 8, period);
  CHECK(stencil, 3, 8), CHECK(clamped, 3, 8, 21), CHECK(halved, 3, 8), CHECK(hashed, 3, 16);
  CHECK(by_column, tiles, tile, 7, 5), CHECK(scaled, 2, 48, 90), CHECK(totalled, 3, {4, 2});
  return failures != 0;
}
