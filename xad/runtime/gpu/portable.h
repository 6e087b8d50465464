// The primitives that device code uses while it is differentiated, whichever GPU it was written
// for. vendors.cpp defines each vendor's intrinsics in terms of them, and nvptx.cpp, amdgpu.cpp and
// the simulator define them for each target.
// xad/ir/gpu_calls.py has the same names and numbers.
#pragma once

typedef unsigned u32;
typedef unsigned long long u64;
#define PURE __attribute__((const))

enum Index { THREAD = 0, BLOCK = 3, BLOCK_SIZE = 6, GRID_SIZE = 9 };  // Add the axis, 0 to 2.
enum Shuffle { INDEXED, UP, DOWN, BUTTERFLY, PAIRED };  // The last is added to one of the others.

extern "C" {
// Each target defines these. A mask has a bit for each lane of the warp.
PURE u32 xad_gpu_index(int which);
PURE u32 xad_gpu_lane(void);
PURE u32 xad_gpu_warp_size(void);
PURE u32 xad_gpu_dynamic_size(void);
void xad_gpu_barrier(void);
u32 xad_gpu_barrier_count(bool vote);
// Counts votes too. Threads that are not `is_working` may wait at any such call.
u32 xad_gpu_barrier_unaligned(bool is_working, bool vote);
void xad_gpu_warp_barrier(u64 mask);
u64 xad_gpu_ballot(u64 mask, bool vote);
u64 xad_gpu_active_lanes(void);
u32 xad_gpu_exchange(u64 mask, u32 value, u32 source);
void xad_gpu_fence(void);
void xad_gpu_pause(void);
void xad_gpu_atomic_add_f32(float *place, float amount);
void xad_gpu_atomic_add_f64(double *place, double amount);
PURE bool xad_gpu_is_local(const void *place);
void xad_gpu_stop(const char *message);

// warps.cpp defines these, once they have been differentiated.
u32 xad_gpu_shuffle_i32(u64 mask, u32 value, int mode, u32 operand, u32 width);
float xad_gpu_shuffle_f32(u64 mask, float value, int mode, u32 operand, u32 width);
double xad_gpu_shuffle_f64(u64 mask, double value, int mode, u32 operand, u32 width);
}

static inline u64 whole_warp() { return ~0ull >> (64 - xad_gpu_warp_size()); }

static inline u32 rank(int place, int size) {
  return xad_gpu_index(place) + xad_gpu_index(size) *
         (xad_gpu_index(place + 1) + xad_gpu_index(size + 1) * xad_gpu_index(place + 2));
}
static inline u32 thread_in_block() { return rank(THREAD, BLOCK_SIZE); }
static inline u32 threads_in_block() {
  return xad_gpu_index(BLOCK_SIZE) * xad_gpu_index(BLOCK_SIZE + 1) * xad_gpu_index(BLOCK_SIZE + 2);
}
