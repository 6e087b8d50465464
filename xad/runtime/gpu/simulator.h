// What the two halves of the simulator share with each other and with the compiled kernels.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "include/cuda_runtime.h"

// A kernel or a variable of one file's device code. A list of them ends with no name.
typedef struct {
  const char *name;
  void *address;    // That of a kernel takes the list of its arguments' addresses.
  uint64_t size;    // For a kernel, of the file's static shared memory with its shadows.
  bool cooperates;  // Whether the threads of a block share memory or wait for each other.
  uint16_t most_threads;   // The kernel's launch bound, or 0.
  uint32_t static_shared;  // The part of `size` that the kernel uses, and a GPU would count.
} Entry;

cudaError_t xad_gpu_run(const Entry *kernel, dim3 grid, dim3 block, void **arguments, size_t shared);
