// A particle slows down in a material, whose cross-sections it looks up in a table at each step.
// How many steps it takes depends on the data.
#include "harness.cuh"

enum { POINTS = 64 };

__device__ void slow_down(const double *grid, const double *sections, const double *start, double *dose, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  double energy = start[i], total = 0;
  while (energy > grid[0]) {
    int low = 0, high = POINTS - 1;
    while (high - low > 1) {
      int middle = (low + high) / 2;
      if (grid[middle] > energy) high = middle;
      else low = middle;
    }
    double share = (energy - grid[low]) / (grid[high] - grid[low]);
    double section = sections[low] + share * (sections[high] - sections[low]);
    total += section * energy;
    energy *= exp(-section);
  }
  dose[i] = total;
}

extern "C" __global__ void primal(const double *grid, const double *sections, const double *start, double *dose, int n) {
  slow_down(grid, sections, start, dose, n);
}

extern "C" __global__ void __launch_bounds__(256, 2)
gradient(const double *grid, Array sections, Array start, Array dose, int n) {
  __enzyme_autodiff((void *)slow_down, enzyme_const, grid, sections.value, sections.shadow, start.value,
                    start.shadow, dose.value, dose.shadow, n);
}

extern "C" __global__ void __launch_bounds__(256, 2)
tangent(const double *grid, Array sections, Array start, Array dose, int n) {
  __enzyme_fwddiff((void *)slow_down, enzyme_const, grid, sections.value, sections.shadow, start.value,
                   start.shadow, dose.value, dose.shadow, n);
}

int main(int argc, char **argv) {
  int scale = scale_of(argc, argv), n = scale ? 256 * scale * scale : 100, blocks = (n + 63) / 64;
  Array grid(POINTS), sections(POINTS, 0.1, 0.02), start(n, 10, 15), dose(n);
  for (int k = 0; k < POINTS; k++) grid.value[k] = pow(1.05, k);
  return finish(
      scale, {sections, start}, dose,
      [&] { primal<<<blocks, 64>>>(grid.value, sections.value, start.value, dose.value, n); },
      [&] { gradient<<<blocks, 64>>>(grid.value, sections, start, dose, n); },
      [&] { tangent<<<blocks, 64>>>(grid.value, sections, start, dose, n); });
}
