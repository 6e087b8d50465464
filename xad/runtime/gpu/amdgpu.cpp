// The portable primitives on AMD's GPUs, where the lanes of a wavefront run in step.
#include "portable.h"

extern "C" {
u32 xad_gpu_index(int which) {
#define AXIS(axis, n)                                                   \
  case THREAD + n: return __builtin_amdgcn_workitem_id_##axis();        \
  case BLOCK + n: return __builtin_amdgcn_workgroup_id_##axis();        \
  case BLOCK_SIZE + n: return __builtin_amdgcn_workgroup_size_##axis(); \
  case GRID_SIZE + n: return __builtin_amdgcn_grid_size_##axis() / __builtin_amdgcn_workgroup_size_##axis();
  switch (which) { AXIS(x, 0) AXIS(y, 1) AXIS(z, 2) }
  __builtin_unreachable();
}
u32 xad_gpu_lane() { return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0)); }
u32 xad_gpu_warp_size() { return __builtin_amdgcn_wavefrontsize(); }
u32 xad_gpu_dynamic_size() {  // The dispatch packet has the size of all the group's memory.
  auto packet = (const __attribute__((address_space(4))) u32 *)__builtin_amdgcn_dispatch_ptr();
  return packet[7] - __builtin_amdgcn_groupstaticsize();
}

void xad_gpu_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
u32 xad_gpu_barrier_count(bool vote) {
  [[clang::loader_uninitialized]] static __attribute__((address_space(3))) u32 votes;
  __atomic_store_n(&votes, 0, __ATOMIC_RELAXED);
  xad_gpu_barrier();
  __atomic_fetch_add(&votes, vote, __ATOMIC_RELAXED);
  xad_gpu_barrier();
  u32 count = __atomic_load_n(&votes, __ATOMIC_RELAXED);
  xad_gpu_barrier();
  return count;
}
u32 xad_gpu_barrier_unaligned(bool, bool vote) { return xad_gpu_barrier_count(vote); }
void xad_gpu_warp_barrier(u64) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
u64 xad_gpu_ballot(u64 mask, bool vote) { return mask & __builtin_amdgcn_ballot_w64(vote); }
u64 xad_gpu_active_lanes() { return __builtin_amdgcn_ballot_w64(true); }
u32 xad_gpu_exchange(u64, u32 x, u32 source) { return __builtin_amdgcn_ds_bpermute(4 * source, x); }
void xad_gpu_fence() { __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent"); }
void xad_gpu_pause() { __builtin_amdgcn_s_sleep(16); }

#define ADD(place, x) __scoped_atomic_fetch_add(place, x, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)
void xad_gpu_atomic_add_f32(float *place, float x) { ADD(place, x); }
void xad_gpu_atomic_add_f64(double *place, double x) { ADD(place, x); }
bool xad_gpu_is_local(const void *place) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void *)place);
}

void xad_gpu_stop(const char *) { __builtin_trap(); }  // Printing takes ROCm's libraries.
}
