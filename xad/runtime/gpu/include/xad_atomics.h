// The atomic functions of CUDA and HIP, which order nothing.
#pragma once

#define XAD_ATOMIC_(T, name, builtin) \
  static inline __device__ T atomic##name(T *place, T x) { return __atomic_##builtin(place, x, __ATOMIC_RELAXED); }
#define XAD_INTEGER_ATOMICS_(T)                                                                 \
  XAD_ATOMIC_(T, Add, fetch_add) XAD_ATOMIC_(T, Sub, fetch_sub) XAD_ATOMIC_(T, Exch, exchange_n) \
  XAD_ATOMIC_(T, Min, fetch_min) XAD_ATOMIC_(T, Max, fetch_max)                                 \
  XAD_ATOMIC_(T, And, fetch_and) XAD_ATOMIC_(T, Or, fetch_or) XAD_ATOMIC_(T, Xor, fetch_xor)    \
  static inline __device__ T atomicCAS(T *place, T old, T x) {                                  \
    __atomic_compare_exchange_n(place, &old, x, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);     \
    return old;                                                                                 \
  }
XAD_INTEGER_ATOMICS_(int) XAD_INTEGER_ATOMICS_(unsigned)
XAD_INTEGER_ATOMICS_(long long) XAD_INTEGER_ATOMICS_(unsigned long long)
XAD_ATOMIC_(float, Add, fetch_add) XAD_ATOMIC_(double, Add, fetch_add)

template <class T, class U> static inline __device__ T atomicAdd_block(T *place, U x) { return atomicAdd(place, x); }
template <class T, class U> static inline __device__ T atomicAdd_system(T *place, U x) { return atomicAdd(place, x); }
static inline __device__ float atomicExch(float *place, float x) {
  return __builtin_bit_cast(float, atomicExch((int *)place, __builtin_bit_cast(int, x)));
}
static inline __device__ unsigned atomicInc(unsigned *place, unsigned limit) {
  for (unsigned old = 0, seen;; old = seen)
    if ((seen = atomicCAS(place, old, old >= limit ? 0 : old + 1)) == old) return old;
}
static inline __device__ unsigned atomicDec(unsigned *place, unsigned limit) {
  for (unsigned old = 0, seen;; old = seen)
    if ((seen = atomicCAS(place, old, !old || old > limit ? limit : old - 1)) == old) return old;
}
