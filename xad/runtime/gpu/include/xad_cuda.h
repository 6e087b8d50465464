// What every .cu file starts with under --gpu=cpu, in place of the toolkit's headers. The device's
// functions are clang's own, as in a build for a GPU.
#pragma once
#pragma clang system_header

#define CUDA_VERSION 10020  // For later ones, clang adds intrinsics that need the toolkit.
#define __CUDACC__
#include <__clang_cuda_math_forward_declares.h>

#include <assert.h>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "cuda_runtime.h"

#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))

#include <__clang_cuda_builtin_vars.h>
#include <__clang_cuda_libdevice_declares.h>
#include <__clang_cuda_device_functions.h>
#include <__clang_cuda_math.h>

extern "C" {
__device__ int printf(const char *, ...);
__device__ void *malloc(size_t) __attribute__((nothrow, malloc));
__device__ void free(void *) __attribute__((nothrow));
__device__ void __assert_fail(const char *, const char *, unsigned, const char *) __attribute__((nothrow, noreturn));
}

#define XAD_INDEX_(name)                                                                   \
  __device__ inline __cuda_builtin_##name##_t::operator dim3() const { return {x, y, z}; } \
  __device__ inline __cuda_builtin_##name##_t::operator uint3() const { return {x, y, z}; }
XAD_INDEX_(threadIdx) XAD_INDEX_(blockIdx) XAD_INDEX_(blockDim) XAD_INDEX_(gridDim)

#include <__clang_cuda_cmath.h>
#include <__clang_cuda_intrinsics.h>
#include <__clang_cuda_complex_builtins.h>

#undef CUDA_VERSION
#define CUDA_VERSION CUDART_VERSION

#include "xad_atomics.h"

#define XAD_ORDER_(T, A, B)                                                          \
  static inline __host__ __device__ T min(A a, B b) { return (T)b < (T)a ? b : a; }  \
  static inline __host__ __device__ T max(A a, B b) { return (T)b > (T)a ? b : a; }
#define XAD_SIGNS_(T) \
  XAD_ORDER_(unsigned T, unsigned T, unsigned T) XAD_ORDER_(unsigned T, T, unsigned T) XAD_ORDER_(unsigned T, unsigned T, T)
XAD_SIGNS_(int) XAD_SIGNS_(long) XAD_SIGNS_(long long)
XAD_ORDER_(long, long, long) XAD_ORDER_(long long, long long, long long)
#define XAD_FLOAT_ORDER_(T, A, B)                                                      \
  static inline __host__ __device__ T min(A a, B b) { return ::fmin(T(a), T(b)); }     \
  static inline __host__ __device__ T max(A a, B b) { return ::fmax(T(a), T(b)); }
XAD_FLOAT_ORDER_(float, float, float) XAD_FLOAT_ORDER_(double, double, double)
XAD_FLOAT_ORDER_(double, float, double) XAD_FLOAT_ORDER_(double, double, float)
static inline __host__ int min(int a, int b) { return b < a ? b : a; }
static inline __host__ int max(int a, int b) { return b > a ? b : a; }
#if !__GLIBC_PREREQ(2, 42)
static inline __host__ double rsqrt(double x) { return 1 / sqrt(x); }
static inline __host__ float rsqrtf(float x) { return 1 / sqrtf(x); }
#endif
static inline __device__ float rsqrt(float x) { return rsqrtf(x); }
static inline __device__ void sincos(float x, float *s, float *c) { sincosf(x, s, c); }
