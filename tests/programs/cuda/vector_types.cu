// float3 and float4 in shared memory and across a call, with constant and device variables.
#define SCALAR float
#include "whole_launch.cuh"
__constant__ float soft[2] = {0.5f, 0.25f};
__device__ float gain = 1.5f;
__device__ int calls;
__device__ float3 operator-(float3 a, float3 b) {
  return make_float3(a.x - b.x, a.y - b.y, a.z - b.z);
}
__device__ __noinline__ float3 pull(float4 p, float4 q, float3 acc) {
  float3 r = make_float3(q.x, q.y, q.z) - make_float3(p.x, p.y, p.z);
  float inv = rsqrtf(r.x * r.x + r.y * r.y + r.z * r.z + soft[0]), s = q.w * inv * inv * inv;
  return {acc.x + r.x * s, acc.y + r.y * s, acc.z + r.z * s};
}
__device__ void nbody(const float4 *pos, const float4 *vel, float4 *out, int n) {
  extern __shared__ float4 sh[];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 me = pos[i];
  float3 acc = {0, 0, 0};
  for (int tile = 0; tile < n; tile += blockDim.x) {
    sh[threadIdx.x] = pos[tile + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < blockDim.x; j++) acc = pull(me, sh[j], acc);
    __syncthreads();
  }
  atomicAdd(&calls, 1);
  float4 v = vel[i];
  v.x += acc.x * gain;
  v.y += acc.y * soft[1];
  v.z += acc.z;
  out[i] = v;
}
KERNELS(nbody, float4, nbody)
int main() {
  float g = 2;
  cudaMemcpyToSymbol(gain, &g, 4);
  return CHECK(nbody, {3, 8, 24, 8 * 16}, 32);
}
