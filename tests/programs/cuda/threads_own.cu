// What one thread does alone: libdevice's maths, tapes with and without a bound, recursion,
// FLAGS: --gpu=cpu
// constant memory, structs, and derivatives by its own variables.
// `TAPE` says where the gradient keeps its tape.
#include "pairs.cuh"

__constant__ double coefficients[3];

__device__ void maths(PARAMETERS) {  // TAPE: registers
  int i = across();
  double x = a[i], z = b[i], s, c;
  sincos(x, &s, &c);
  y[i] = s * c + exp(x) * log(z) + pow(x, z) + tanh(x) * erf(z) + atan2(x, z) + cbrt(x) + rsqrt(z) + hypot(x, z) +
         sinpi(x) * cospi(z) + normcdf(x) + normcdfinv(z) + erfinv(x) + erfcinv(z) + erfcx(x) + rcbrt(z) +
         norm3d(x, z, 1) + rhypot(x, z) + __dmul_rn(x, z) + __drcp_rn(x) + pow(x, 3) + fmax(x, z) + lgamma(x) +
         coefficients[i % 3] * log1p(x);
}

__device__ void unrolled(PARAMETERS) {  // TAPE: registers
  double x = a[across()];
  for (int k = 0; k < 6; k++) x = x * x * 0.5 + 0.3;
  y[across()] = x;
}

__device__ void counted(PARAMETERS) {  // TAPE: local
  double x = a[across()];
  for (int k = 0; k < 200; k++) x = 0.99 * x + 0.01 * cos(x);
  y[across()] = x;
}

__device__ void capped(PARAMETERS) {  // TAPE: local
  double x = a[across()];
  for (int k = 0; k < min(n, 100); k++) x = 0.99 * x + 0.01 * cos(x);
  y[across()] = x;
}

__device__ void converging(PARAMETERS) {  // TAPE: local
  double x = a[across()];
#pragma nounroll
  for (int k = 0; k < 150; k++) {
    if (x > 2) break;
    x += 0.1 * x * x;
  }
  y[across()] = x;
}

__device__ void unbounded(PARAMETERS) {  // TAPE: arena
  double x = a[across()];
  for (int k = 0; k < n; k++) x = 0.999 * x + 0.001 * cos(x);
  while (x < 3) x += 0.002 * x * x;
  y[across()] = x;
}

__device__ double nested(double x, int depth) { return depth ? sin(nested(x, depth - 1)) * x + nested(x, 0) : x; }
__device__ void recursive(PARAMETERS) { y[across()] = nested(a[across()], n); }

__device__ void structs(PARAMETERS) {
  double2 pair = ((const double2 *)a)[across() / 2];
  double scratch[8];
  for (int k = 0; k < n; k++) scratch[k] = pair.x * __ldg(b + k);
  ((double2 *)y)[across()] = make_double2(scratch[m] * scratch[across() % n], pair.y * pair.x);
}

KERNELS(maths) KERNELS(unrolled) KERNELS(counted) KERNELS(capped) KERNELS(converging) KERNELS(unbounded)
KERNELS(recursive) KERNELS(structs)

__device__ float fast(float x) { return __expf(x) * __sinf(x) + __fdividef(1, x) + sqrtf(x) * rsqrtf(x + 1); }
__device__ double energy(const double *v, int n) {
  double sum = 0;
  for (int k = 0; k < n; k++) sum += v[k] * v[k];
  return sum;
}

__device__ double ruled(double x) { return x; }
__device__ double rule(double, double dx) { return 21 * dx; }
XAD_REGISTER_DERIVATIVE(ruled, rule);

template <class T> __global__ void by_own_variables(T *out, int n) {
  double v[4] = {1, 2, 3, 4}, dv[4] = {};
  __enzyme_autodiff((void *)energy, v, dv, n);
  out[0] = dv[n - 1];
  out[1] = std::get<0>(xad::gradient(fast, xad::Active(0.5f)));
  out[2] = __enzyme_fwddiff((void *)ruled, 1.0, 2.0);
}

int main() {
  int failures = 0;
  double given[3] = {1, 2, 3};
  require(cudaMemcpyToSymbol(coefficients, given, sizeof given));
  CHECK(maths, 2, 4), CHECK(unrolled, 2, 4), CHECK(counted, 2, 4), CHECK(capped, 2, 4, 500);
  CHECK(converging, 2, 4), CHECK(unbounded, 2, 4, 700), CHECK(recursive, 2, 4, 5), CHECK(structs, 2, 4, 6, 2);
  Array out(3);
  run([&] { by_own_variables<<<1, 1>>>(out.value, 3); });
  double slope = exp(0.5) * (sin(0.5) + cos(0.5)) - 4 + 0.5 / sqrt(0.5) * pow(1.5, -1.5);
  failures += mismatch("own", "a gradient", out.value[0], 6, 0) + mismatch("own", "a slope", out.value[1], slope, 1e-5);
  failures += mismatch("own", "a rule's tangent", out.value[2], 42, 0);
  return failures != 0;
}
