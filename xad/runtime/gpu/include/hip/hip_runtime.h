// The device side of HIP, for machines without ROCm. With --rocm-path, its headers are used instead.
#pragma once
#pragma clang system_header

#include <__clang_cuda_math_forward_declares.h>
#include <__clang_hip_runtime_wrapper.h>

#include "../xad_vectors.h"
#include "../xad_atomics.h"

#define __launch_bounds__(most, ...) __attribute__((amdgpu_flat_work_group_size(1, most)))

extern "C" {
__device__ __attribute__((const)) unsigned xad_gpu_index(int), xad_gpu_warp_size();
__device__ void xad_gpu_barrier(), xad_gpu_fence(), xad_gpu_warp_barrier(unsigned long long);
__device__ unsigned xad_gpu_barrier_count(bool);
__device__ unsigned long long xad_gpu_ballot(unsigned long long, bool);
__device__ int xad_gpu_shuffle_i32(unsigned long long, int, int, unsigned, unsigned);
__device__ float xad_gpu_shuffle_f32(unsigned long long, float, int, unsigned, unsigned);
__device__ double xad_gpu_shuffle_f64(unsigned long long, double, int, unsigned, unsigned);
}

template <int First> struct xad_axes_ {
  __declspec(property(get = first)) unsigned x;
  __declspec(property(get = second)) unsigned y;
  __declspec(property(get = third)) unsigned z;
  static __device__ unsigned first() { return xad_gpu_index(First); }
  static __device__ unsigned second() { return xad_gpu_index(First + 1); }
  static __device__ unsigned third() { return xad_gpu_index(First + 2); }
  __device__ operator dim3() const { return {x, y, z}; }
};
static constexpr __device__ xad_axes_<0> threadIdx;
static constexpr __device__ xad_axes_<3> blockIdx;
static constexpr __device__ xad_axes_<6> blockDim;
static constexpr __device__ xad_axes_<9> gridDim;
static constexpr __device__ struct {
  __device__ operator int() const { return xad_gpu_warp_size(); }
} warpSize;

static inline __device__ void __syncthreads() { xad_gpu_barrier(); }
static inline __device__ int __syncthreads_count(int vote) { return xad_gpu_barrier_count(vote); }
static inline __device__ int __syncthreads_or(int vote) { return xad_gpu_barrier_count(vote) != 0; }
static inline __device__ int __syncthreads_and(int vote) { return xad_gpu_barrier_count(!vote) == 0; }
static inline __device__ void __syncwarp(unsigned long long mask = -1) { xad_gpu_warp_barrier(mask); }
static inline __device__ void __threadfence() { xad_gpu_fence(); }
static inline __device__ unsigned long long __ballot(int vote) { return xad_gpu_ballot(-1, vote); }
static inline __device__ int __any(int vote) { return __ballot(vote) != 0; }
static inline __device__ int __all(int vote) { return __ballot(!vote) == 0; }
template <class T> static inline __device__ T __ldg(const T *place) { return *place; }

#define XAD_SHUFFLE_(name, mode, T, suffix)                                                          \
  static inline __device__ T name##_sync(unsigned long long mask, T x, int n, int width = warpSize) { \
    return xad_gpu_shuffle_##suffix(mask, x, mode, n, width);                                        \
  }                                                                                                  \
  static inline __device__ T name(T x, int n, int width = warpSize) { return name##_sync(-1, x, n, width); }
#define XAD_SHUFFLES_(T, suffix)                                                   \
  XAD_SHUFFLE_(__shfl, 0, T, suffix) XAD_SHUFFLE_(__shfl_up, 1, T, suffix)         \
  XAD_SHUFFLE_(__shfl_down, 2, T, suffix) XAD_SHUFFLE_(__shfl_xor, 3, T, suffix)
XAD_SHUFFLES_(int, i32) XAD_SHUFFLES_(unsigned, i32) XAD_SHUFFLES_(float, f32) XAD_SHUFFLES_(double, f64)

// Enough of the host's side for a whole program to be parsed.
typedef enum hipError_t { hipSuccess } hipError_t;
typedef struct ihipStream_t *hipStream_t;
enum hipMemcpyKind { hipMemcpyHostToHost, hipMemcpyHostToDevice, hipMemcpyDeviceToHost, hipMemcpyDeviceToDevice, hipMemcpyDefault };
extern "C" {
hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared = 0, hipStream_t stream = 0);
hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments, size_t shared, hipStream_t stream);
hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind);
hipError_t hipMemset(void *memory, int byte, size_t size), hipFree(void *memory);
hipError_t hipDeviceSynchronize(), hipGetLastError();
const char *hipGetErrorString(hipError_t error);
}
template <class T> hipError_t hipMalloc(T **memory, size_t size);
template <class T> hipError_t hipMallocManaged(T **memory, size_t size);
#define hipLaunchKernelGGL(kernel, grid, block, shared, stream, ...) kernel<<<grid, block, shared, stream>>>(__VA_ARGS__)
