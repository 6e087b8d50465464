// The vendors' intrinsics and simplest library functions, in portable terms.
//
// A definition here takes the place of the function with its name, less `xad_`. In the name of an
// intrinsic, `_` stands for `.`.
#include "portable.h"

#define CAST(T, x) __builtin_bit_cast(T, x)

extern "C" {
#define AXIS(axis, n)                                                                        \
  u32 xad_llvm_nvvm_read_ptx_sreg_tid_##axis() { return xad_gpu_index(THREAD + n); }         \
  u32 xad_llvm_nvvm_read_ptx_sreg_ctaid_##axis() { return xad_gpu_index(BLOCK + n); }        \
  u32 xad_llvm_nvvm_read_ptx_sreg_ntid_##axis() { return xad_gpu_index(BLOCK_SIZE + n); }    \
  u32 xad_llvm_nvvm_read_ptx_sreg_nctaid_##axis() { return xad_gpu_index(GRID_SIZE + n); }   \
  u32 xad_llvm_amdgcn_workitem_id_##axis() { return xad_gpu_index(THREAD + n); }             \
  u32 xad_llvm_amdgcn_workgroup_id_##axis() { return xad_gpu_index(BLOCK + n); }
AXIS(x, 0) AXIS(y, 1) AXIS(z, 2)
u64 xad___ockl_get_local_id(u32 axis) { return xad_gpu_index(THREAD + axis); }
u64 xad___ockl_get_group_id(u32 axis) { return xad_gpu_index(BLOCK + axis); }
u64 xad___ockl_get_local_size(u32 axis) { return xad_gpu_index(BLOCK_SIZE + axis); }
u64 xad___ockl_get_num_groups(u32 axis) { return xad_gpu_index(GRID_SIZE + axis); }
u32 xad_llvm_nvvm_read_ptx_sreg_laneid() { return xad_gpu_lane(); }
u32 xad_llvm_nvvm_read_ptx_sreg_warpsize() { return 32; }

// Barriers and votes

static void require_first(u32 barrier) {
  if (barrier) xad_gpu_stop("error: xad supports barrier 0 only\n  help: use __syncthreads()");
}
void xad_llvm_nvvm_barrier0() { xad_gpu_barrier(); }
void xad_llvm_nvvm_barrier_cta_sync_aligned_all(u32 n) { require_first(n), xad_gpu_barrier(); }
void xad_llvm_nvvm_barrier_cta_sync_all(u32 n) { require_first(n), xad_gpu_barrier(); }
void xad_llvm_amdgcn_s_barrier() { xad_gpu_barrier(); }
u32 xad_llvm_nvvm_barrier0_popc(u32 vote) { return xad_gpu_barrier_count(vote); }
u32 xad_llvm_nvvm_barrier0_or(u32 vote) { return xad_gpu_barrier_count(vote) != 0; }
u32 xad_llvm_nvvm_barrier0_and(u32 vote) { return xad_gpu_barrier_count(!vote) == 0; }
u32 xad_llvm_nvvm_barrier_cta_red_popc_aligned_all(u32 n, bool vote) {
  return require_first(n), xad_gpu_barrier_count(vote);
}
bool xad_llvm_nvvm_barrier_cta_red_or_aligned_all(u32 n, bool vote) {
  return require_first(n), xad_gpu_barrier_count(vote) != 0;
}
bool xad_llvm_nvvm_barrier_cta_red_and_aligned_all(u32 n, bool vote) {
  return require_first(n), xad_gpu_barrier_count(!vote) == 0;
}
void xad_llvm_nvvm_bar_warp_sync(u32 mask) { xad_gpu_warp_barrier(mask); }
void xad_llvm_amdgcn_wave_barrier() { xad_gpu_warp_barrier(-1); }
u32 xad_llvm_nvvm_activemask() { return xad_gpu_active_lanes(); }
u32 xad_llvm_nvvm_vote_ballot_sync(u32 mask, bool vote) { return xad_gpu_ballot(mask, vote); }
bool xad_llvm_nvvm_vote_any_sync(u32 mask, bool vote) { return xad_gpu_ballot(mask, vote); }
bool xad_llvm_nvvm_vote_all_sync(u32 mask, bool vote) { return !xad_gpu_ballot(mask, !vote); }
bool xad_llvm_nvvm_vote_uni_sync(u32 mask, bool vote) {
  return !xad_gpu_ballot(mask, vote) | !xad_gpu_ballot(mask, !vote);
}
void xad_llvm_nvvm_membar_gl() { xad_gpu_fence(); }
void xad_llvm_nvvm_membar_cta() { xad_gpu_fence(); }

// Shuffles. CUDA's headers send a double as two integers, whose derivatives could not be added,
// so their overloads for it are replaced too.

#define SHUFFLE(name, MODE, overload)                                                        \
  u32 xad_llvm_nvvm_shfl_sync_##name##_i32(u32 mask, u32 x, u32 operand, u32 segments) {     \
    return xad_gpu_shuffle_i32(mask, x, MODE, operand, 32 - (segments >> 8 & 31));           \
  }                                                                                          \
  float xad_llvm_nvvm_shfl_sync_##name##_f32(u32 mask, float x, u32 operand, u32 segments) { \
    return xad_gpu_shuffle_f32(mask, x, MODE, operand, 32 - (segments >> 8 & 31));           \
  }                                                                                          \
  double xad_##overload(u32 mask, double x, u32 operand, u32 width) {                        \
    return xad_gpu_shuffle_f64(mask, x, MODE, operand, width);                               \
  }
SHUFFLE(idx, INDEXED, _Z11__shfl_syncjdii)
SHUFFLE(up, UP, _Z14__shfl_up_syncjdji)
SHUFFLE(down, DOWN, _Z16__shfl_down_syncjdji)
SHUFFLE(bfly, BUTTERFLY, _Z15__shfl_xor_syncjdii)
u32 xad_llvm_amdgcn_ds_bpermute(u32 offset, u32 x) {
  return xad_gpu_shuffle_i32(-1, x, INDEXED, offset / 4, xad_gpu_warp_size());
}

// What libdevice computes exactly

#define NV(name) xad___nv_##name
#define EXACT(T, f)                                                       \
  T NV(fabs##f)(T x) { return __builtin_fabs##f(x); }                     \
  T NV(sqrt##f)(T x) { return __builtin_sqrt##f(x); }                     \
  T NV(floor##f)(T x) { return __builtin_floor##f(x); }                   \
  T NV(ceil##f)(T x) { return __builtin_ceil##f(x); }                     \
  T NV(trunc##f)(T x) { return __builtin_trunc##f(x); }                   \
  T NV(fmin##f)(T x, T y) { return __builtin_fmin##f(x, y); }             \
  T NV(fmax##f)(T x, T y) { return __builtin_fmax##f(x, y); }             \
  T NV(copysign##f)(T x, T y) { return __builtin_copysign##f(x, y); }     \
  T NV(fma##f)(T x, T y, T z) { return __builtin_fma##f(x, y, z); }       \
  T NV(fma##f##_rn)(T x, T y, T z) { return __builtin_fma##f(x, y, z); }  \
  T __nv_sinpi##f(T), __nv_cospi##f(T);                                   \
  void NV(sincospi##f)(T x, T *s, T *c) { *s = __nv_sinpi##f(x), *c = __nv_cospi##f(x); }
EXACT(double, ) EXACT(float, f)
float __nv_fast_sinf(float), __nv_fast_cosf(float);
void NV(fast_sincosf)(float x, float *s, float *c) { *s = __nv_fast_sinf(x), *c = __nv_fast_cosf(x); }
float NV(saturatef)(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }
float NV(double2float_rn)(double x) { return x; }

#define CLASSES(T, suffix)                                      \
  int NV(isnan##suffix)(T x) { return __builtin_isnan(x); }     \
  int NV(isinf##suffix)(T x) { return __builtin_isinf(x) != 0; } \
  int NV(signbit##suffix)(T x) { return __builtin_signbit(x); }
CLASSES(double, d) CLASSES(float, f)
int NV(isfinited)(double x) { return __builtin_isfinite(x); }
int NV(finitef)(float x) { return __builtin_isfinite(x); }

int NV(float_as_int)(float x) { return CAST(int, x); }
u32 NV(float_as_uint)(float x) { return CAST(u32, x); }
float NV(int_as_float)(int x) { return CAST(float, x); }
float NV(uint_as_float)(u32 x) { return CAST(float, x); }
u64 NV(double_as_longlong)(double x) { return CAST(u64, x); }
double NV(longlong_as_double)(u64 x) { return CAST(double, x); }
u32 NV(double2loint)(double x) { return CAST(u64, x); }
u32 NV(double2hiint)(double x) { return CAST(u64, x) >> 32; }
double NV(hiloint2double)(u32 high, u32 low) { return CAST(double, (u64)high << 32 | low); }

#define ORDER(T, prefix)                                   \
  T NV(prefix##min)(T x, T y) { return x < y ? x : y; }    \
  T NV(prefix##max)(T x, T y) { return x > y ? x : y; }
ORDER(int, ) ORDER(u32, u) ORDER(long long, ll) ORDER(u64, ull)
int NV(abs)(int x) { return x < 0 ? -(u32)x : x; }
long long NV(llabs)(long long x) { return x < 0 ? -(u64)x : x; }
#define BITS(T, ll)                                                     \
  int NV(popc##ll)(T x) { return __builtin_popcount##ll(x); }           \
  int NV(ffs##ll)(T x) { return __builtin_ffs##ll(x); }                 \
  int NV(clz##ll)(T x) { return x ? __builtin_clz##ll(x) : 8 * sizeof x; }
BITS(u32, ) BITS(u64, ll)
}
