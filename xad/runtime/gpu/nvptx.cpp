// The portable primitives on NVIDIA's GPUs.
#include "portable.h"

extern "C" {
void __assertfail(const char *message, const char *file, u32 line, const char *function, u64 unit);

u32 xad_gpu_index(int which) {
#define AXES(first, name)                                 \
  case first: return __nvvm_read_ptx_sreg_##name##_x();     \
  case first + 1: return __nvvm_read_ptx_sreg_##name##_y(); \
  case first + 2: return __nvvm_read_ptx_sreg_##name##_z();
  switch (which) { AXES(THREAD, tid) AXES(BLOCK, ctaid) AXES(BLOCK_SIZE, ntid) AXES(GRID_SIZE, nctaid) }
  __builtin_unreachable();
}
u32 xad_gpu_lane() { return __nvvm_read_ptx_sreg_laneid(); }
u32 xad_gpu_warp_size() { return 32; }
u32 xad_gpu_dynamic_size() {
  u32 size;
  asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(size));
  return size;
}

void xad_gpu_barrier() { __syncthreads(); }
u32 xad_gpu_barrier_count(bool vote) { return __nvvm_bar0_popc(vote); }
u32 xad_gpu_barrier_unaligned(bool, bool vote) {
  u32 count;
  asm volatile("{ .reg .pred vote; setp.ne.u32 vote, %1, 0; barrier.red.popc.u32 %0, 0, vote; }"
               : "=r"(count) : "r"(u32(vote)) : "memory");
  return count;
}
void xad_gpu_warp_barrier(u64 mask) { __nvvm_bar_warp_sync(mask); }
u64 xad_gpu_ballot(u64 mask, bool vote) { return __nvvm_vote_ballot_sync(mask, vote); }
u64 xad_gpu_active_lanes() { return __nvvm_activemask(); }
u32 xad_gpu_exchange(u64 mask, u32 x, u32 source) { return __nvvm_shfl_sync_idx_i32(mask, x, source, 31); }
void xad_gpu_fence() { __nvvm_membar_gl(); }
void xad_gpu_pause() { asm volatile("nanosleep.u32 1000;"); }

void xad_gpu_atomic_add_f32(float *place, float x) { __atomic_fetch_add(place, x, __ATOMIC_RELAXED); }
void xad_gpu_atomic_add_f64(double *place, double x) { __atomic_fetch_add(place, x, __ATOMIC_RELAXED); }
bool xad_gpu_is_local(const void *place) { return __nvvm_isspacep_local(place); }

// The driver prints the message, and the launch fails with cudaErrorAssert.
void xad_gpu_stop(const char *message) {
  __assertfail(message, "xad", 0, "a derivative", 1);
  __builtin_trap();
}
}
