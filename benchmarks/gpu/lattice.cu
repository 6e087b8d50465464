// One step of a D2Q9 lattice-Boltzmann flow on a periodic grid: pull from the neighbours, and relax.
#include "harness.cuh"

__device__ void step(const double *from, double *to, int nx, int ny, double omega) {
  const int cx[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1}, cy[9] = {0, 0, 1, 0, -1, 1, 1, -1, -1};
  const double weight[9] = {4. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 9, 1. / 36, 1. / 36, 1. / 36, 1. / 36};
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= nx || y >= ny) return;
  double f[9], density = 0, ux = 0, uy = 0;
#pragma unroll
  for (int q = 0; q < 9; q++) {
    f[q] = from[(q * ny + (y - cy[q] + ny) % ny) * nx + (x - cx[q] + nx) % nx];
    density += f[q], ux += cx[q] * f[q], uy += cy[q] * f[q];
  }
  ux /= density, uy /= density;
#pragma unroll
  for (int q = 0; q < 9; q++) {
    double along = 3 * (cx[q] * ux + cy[q] * uy);
    double balance = weight[q] * density * (1 + along + along * along / 2 - 1.5 * (ux * ux + uy * uy));
    to[(q * ny + y) * nx + x] = f[q] + omega * (balance - f[q]);
  }
}

extern "C" __global__ void primal(const double *from, double *to, int nx, int ny) { step(from, to, nx, ny, 1.2); }

extern "C" __global__ void __launch_bounds__(256, 2)
gradient(const double *from, double *d_from, double *to, double *d_to, int nx, int ny) {
  __enzyme_autodiff((void *)step, enzyme_dup, from, d_from, enzyme_dup, to, d_to, nx, ny, enzyme_const, 1.2);
}

extern "C" __global__ void __launch_bounds__(256, 2)
tangent(const double *from, double *d_from, double *to, double *d_to, int nx, int ny) {
  __enzyme_fwddiff((void *)step, enzyme_dup, from, d_from, enzyme_dup, to, d_to, nx, ny, enzyme_const, 1.2);
}

int main(int argc, char **argv) {
  int scale = scale_of(argc, argv), nx = scale ? 32 * scale : 37, ny = scale ? nx : 11;
  Array from(9 * nx * ny, 0.11, 0.05), to(from.size);
  dim3 block(32, 4), grid((nx + 31) / 32, (ny + 3) / 4);
  return finish(
      scale, {from}, to, [&] { primal<<<grid, block>>>(from.value, to.value, nx, ny); },
      [&] { gradient<<<grid, block>>>(from.value, from.shadow, to.value, to.shadow, nx, ny); },
      [&] { tangent<<<grid, block>>>(from.value, from.shadow, to.value, to.shadow, nx, ny); });
}
