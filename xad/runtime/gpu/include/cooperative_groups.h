// Of cooperative groups, the block and its tiles, for --gpu=cpu.
#pragma once

namespace cooperative_groups {
struct thread_block {
  static __device__ void sync() { __syncthreads(); }
  static __device__ unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  static __device__ unsigned num_threads() { return size(); }
  static __device__ unsigned thread_rank() { return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z); }
  static __device__ dim3 thread_index() { return threadIdx; }
  static __device__ dim3 group_index() { return blockIdx; }
  static __device__ dim3 group_dim() { return blockDim; }
};

template <unsigned Size, class Parent = void> struct thread_block_tile {
  static_assert(Size && Size <= 32 && !(Size & (Size - 1)), "a tile is a power of two, within a warp");
  static __device__ constexpr unsigned size() { return Size; }
  static __device__ constexpr unsigned num_threads() { return Size; }
  static __device__ unsigned thread_rank() { return thread_block::thread_rank() % Size; }
  static __device__ unsigned meta_group_rank() { return thread_block::thread_rank() / Size; }
  static __device__ unsigned meta_group_size() { return (thread_block::size() + Size - 1) / Size; }
  static __device__ void sync() { __syncwarp(mask()); }
  static __device__ int any(int vote) { return __any_sync(mask(), vote); }
  static __device__ int all(int vote) { return __all_sync(mask(), vote); }
  template <class T> static __device__ T shfl(T x, int source) { return __shfl_sync(mask(), x, source, Size); }
  template <class T> static __device__ T shfl_up(T x, unsigned by) { return __shfl_up_sync(mask(), x, by, Size); }
  template <class T> static __device__ T shfl_down(T x, unsigned by) { return __shfl_down_sync(mask(), x, by, Size); }
  template <class T> static __device__ T shfl_xor(T x, unsigned bits) { return __shfl_xor_sync(mask(), x, bits, Size); }

 private:
  static __device__ unsigned mask() { return ~0u >> (32 - Size) << (thread_block::thread_rank() % 32 / Size * Size); }
};

inline __device__ thread_block this_thread_block() { return {}; }
template <unsigned Size> __device__ thread_block_tile<Size> tiled_partition(thread_block) { return {}; }
template <class Group> __device__ void sync(const Group &group) { group.sync(); }
}  // namespace cooperative_groups
