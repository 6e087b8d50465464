// The qualifiers and the small vector types that CUDA and HIP have in common.
#pragma once

#if defined(__CUDA__) || defined(__HIP__)
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#else
#define __host__
#define __device__
#define __global__
#endif
#define __forceinline__ inline __attribute__((always_inline))
#define __align__(n) __attribute__((aligned(n)))

#define XAD_VECTORS_(T, name)                                                                    \
  typedef struct name##1 { T x; } name##1;                                                       \
  typedef struct __align__(2 * sizeof(T)) name##2 { T x, y; } name##2;                           \
  typedef struct name##3 { T x, y, z; } name##3;                                                 \
  typedef struct __align__(sizeof(T) > 4 ? 16 : 4 * sizeof(T)) name##4 { T x, y, z, w; } name##4; \
  XAD_MAKER_(name##1, (T x), x) XAD_MAKER_(name##2, (T x, T y), x, y)                            \
  XAD_MAKER_(name##3, (T x, T y, T z), x, y, z) XAD_MAKER_(name##4, (T x, T y, T z, T w), x, y, z, w)
#define XAD_MAKER_(type, parameters, ...) \
  static inline __host__ __device__ type make_##type parameters { type v = {__VA_ARGS__}; return v; }
XAD_VECTORS_(signed char, char) XAD_VECTORS_(unsigned char, uchar)
XAD_VECTORS_(short, short) XAD_VECTORS_(unsigned short, ushort)
XAD_VECTORS_(int, int) XAD_VECTORS_(unsigned, uint)
XAD_VECTORS_(long, long) XAD_VECTORS_(unsigned long, ulong)
XAD_VECTORS_(long long, longlong) XAD_VECTORS_(unsigned long long, ulonglong)
XAD_VECTORS_(float, float) XAD_VECTORS_(double, double)

typedef struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  __host__ __device__ constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  __host__ __device__ constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
  __host__ __device__ constexpr operator uint3() const { return {x, y, z}; }
#endif
} dim3;
