// The softened gravitational pull on each body from all the others.
#include "harness.cuh"

__device__ void pull(const double *__restrict__ bodies, double *__restrict__ forces, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const double *own = bodies + 4 * i;  // A position and a mass.
  double x = own[0], y = own[1], z = own[2], fx = 0, fy = 0, fz = 0;
  for (int j = 0; j < n; j++) {
    const double *other = bodies + 4 * j;
    double dx = other[0] - x, dy = other[1] - y, dz = other[2] - z;
    double near = rsqrt(dx * dx + dy * dy + dz * dz + 0.01), strength = other[3] * near * near * near;
    fx += strength * dx, fy += strength * dy, fz += strength * dz;
  }
  forces[3 * i] = fx, forces[3 * i + 1] = fy, forces[3 * i + 2] = fz;
}

extern "C" __global__ void primal(const double *bodies, double *forces, int n) { pull(bodies, forces, n); }

extern "C" __global__ void __launch_bounds__(256, 2)
gradient(Array bodies, Array forces, int n) {
  __enzyme_autodiff((void *)pull, bodies.value, bodies.shadow, forces.value, forces.shadow, n);
}

extern "C" __global__ void __launch_bounds__(256, 2)
tangent(Array bodies, Array forces, int n) {
  __enzyme_fwddiff((void *)pull, bodies.value, bodies.shadow, forces.value, forces.shadow, n);
}

int main(int argc, char **argv) {
  int scale = scale_of(argc, argv), n = scale ? 8 * scale * scale : 40, blocks = (n + 63) / 64;
  Array bodies(4 * n, 1), forces(3 * n);
  return finish(
      scale, {bodies}, forces, [&] { primal<<<blocks, 64>>>(bodies.value, forces.value, n); },
      [&] { gradient<<<blocks, 64>>>(bodies, forces, n); }, [&] { tangent<<<blocks, 64>>>(bodies, forces, n); });
}
