// Shuffles and their transposes, and the ways of adding to a shadow that threads share.
#include "portable.h"

#define CAST(T, x) __builtin_bit_cast(T, x)

namespace {
u32 exchange(u64 mask, u32 x, u32 source) { return xad_gpu_exchange(mask, x, source); }
float exchange(u64 mask, float x, u32 source) {
  return CAST(float, exchange(mask, CAST(u32, x), source));
}
u64 exchange(u64 mask, u64 x, u32 source) {
  u64 high = exchange(mask, u32(x >> 32), source);
  return high << 32 | exchange(mask, u32(x), source);
}
double exchange(u64 mask, double x, u32 source) {
  return CAST(double, exchange(mask, CAST(u64, x), source));
}

// Returns the lane that this one reads. Where that would be beyond its segment, it reads itself.
u32 source_of(int mode, u32 operand, u32 width) {
  int lane = xad_gpu_lane(), first = lane & -width, last = first + width - 1;
  int step = operand & (xad_gpu_warp_size() - 1);
  if (mode == INDEXED) return first + (step & (width - 1));
  if (mode == UP) return lane - step >= first ? lane - step : lane;
  int source = mode == DOWN ? lane + step : lane ^ step;
  return source <= last ? source : lane;
}

// Returns, in every lane, the sum over its segment. All lanes take part.
template <class T> T segment_sum(T x, u32 width) {
#pragma unroll
  for (u32 step = 32; step; step /= 2)
    if (step < width) x += exchange(whole_warp(), x, xad_gpu_lane() ^ step);
  return x;
}

// The transpose of a shuffle: returns the sum of `x` over the lanes that read this one. It is
// "regular" if all lanes have one operand and one width, and then takes a few steps rather than 32.
template <class T> T unshuffle(u64 mask, T x, int mode, u32 operand, u32 width) {
  bool is_regular = mode < PAIRED && __builtin_constant_p(operand) && __builtin_constant_p(width);
  mode %= PAIRED;
  u32 lane = xad_gpu_lane(), source = source_of(mode, operand, width);
  u64 present = xad_gpu_ballot(mask, true);
  if (!is_regular) {
    u32 key = (operand & 63) | width << 6;
    is_regular = !xad_gpu_ballot(mask, key != exchange(mask, key, __builtin_ctzll(present)));
  }
  if (is_regular && mode != INDEXED) {  // One other lane at most reads this one.
    u32 reader = mode == UP ? lane + operand : mode == DOWN ? lane - operand : lane ^ operand;
    reader &= xad_gpu_warp_size() - 1;
    u64 senders = xad_gpu_ballot(mask, source != lane);
    T sent = exchange(mask, x, reader);
    return (source == lane ? x : 0) + (senders >> reader & 1 ? sent : 0);
  }
  if (is_regular && present == whole_warp()) {
    T total = segment_sum(x, width);
    return source == lane ? total : 0;
  }
  T total = 0;
  for (; present; present &= present - 1) {
    u32 reader = __builtin_ctzll(present);
    T sent = exchange(mask, x, reader);
    total += exchange(mask, source, reader) == lane ? sent : 0;
  }
  return total;
}

void add_atomically(float *place, float x) { xad_gpu_atomic_add_f32(place, x); }
void add_atomically(double *place, double x) { xad_gpu_atomic_add_f64(place, x); }

template <class T> void add(T *place, T x) {
  if (xad_gpu_is_local(place)) *place += x;  // A thread's own stack takes no atomics.
  else add_atomically(place, x);
}

// Returns whether the lanes of each segment have one address, and that is not on their own stacks.
bool is_common(void *place, u32 width) {
  u64 first = exchange(whole_warp(), (u64)place, xad_gpu_lane() & -width);
  return !xad_gpu_ballot(whole_warp(), (u64)place != first || xad_gpu_is_local(place));
}

// Adds to a shadow with one atomic for each group of lanes that have the same address. The groups
// tried are the whole warp, and each row of the block.
template <class T> void add_by_warp(T *place, T x) {
  if (xad_gpu_active_lanes() == whole_warp()) {
    u32 width = xad_gpu_warp_size(), row = xad_gpu_index(BLOCK_SIZE);
    if (!is_common(place, width)) width = row < width && !(row & (row - 1)) && is_common(place, row) ? row : 1;
    x = segment_sum(x, width);
    if (xad_gpu_lane() & (width - 1)) return;
  }
  add(place, x);
}
}  // namespace

extern "C" {
#define SHUFFLE(T, name)                                                       \
  T xad_gpu_shuffle_##name(u64 mask, T x, int mode, u32 operand, u32 width) {  \
    return exchange(mask, x, source_of(mode % PAIRED, operand, width));        \
  }
#define FLOAT(T, name)                                                          \
  SHUFFLE(T, name)                                                              \
  T xad_gpu_unshuffle_##name(u64 mask, T x, int mode, u32 operand, u32 width) { \
    return unshuffle(mask, x, mode, operand, width);                            \
  }                                                                             \
  void xad_gpu_add_##name(T *place, T x) { add(place, x); }                     \
  void xad_gpu_add_by_warp_##name(T *place, T x) { add_by_warp(place, x); }
SHUFFLE(u32, i32) FLOAT(float, f32) FLOAT(double, f64)
}
