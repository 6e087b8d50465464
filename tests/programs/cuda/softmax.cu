// A softmax in single precision, through dynamic shared memory and fast maths.
#define SCALAR float
#include "whole_launch.cuh"
__device__ void softmax(const float *__restrict__ x, const float *__restrict__ g,
                        float *__restrict__ y, int n) {
  extern __shared__ float buf[];
  x += blockIdx.x * n, y += blockIdx.x * n;
  int t = threadIdx.x;
  float m = -INFINITY;
  for (int j = t; j < n; j += blockDim.x) m = fmaxf(m, __ldg(&x[j]));
  buf[t] = m;
  __syncthreads();
  for (int s = blockDim.x / 2; s; s >>= 1) {
    if (t < s) buf[t] = fmaxf(buf[t], buf[t + s]);
    __syncthreads();
  }
  m = buf[0];
  __syncthreads();
  float sum = 0;
  for (int j = t; j < n; j += blockDim.x) sum += y[j] = __expf(x[j] - m);
  buf[t] = sum;
  __syncthreads();
  for (int s = blockDim.x / 2; s; s >>= 1) {
    if (t < s) buf[t] += buf[t + s];
    __syncthreads();
  }
  for (int j = t; j < n; j += blockDim.x) y[j] = __fdividef(y[j], buf[0]) * g[j] * 20;
}
KERNELS(softmax, float, softmax)
int main() { return CHECK(softmax, {3, 8, 21, 32}); }
