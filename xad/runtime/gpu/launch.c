// The simulator for a launch in MLIR, which has no other need of CUDA's runtime.
#include "simulator.c"

extern const Entry xad_gpu_entries[];

// The block holds the six sizes, and then the kernel's arguments.
void xad_gpu_launch(const char *name, uint64_t *block) {
  const Entry *kernel = xad_gpu_entries;
  while (strcmp(kernel->name, name)) kernel++;
  double threads = (double)block[3] * block[4] * block[5];
  if (!threads || !block[0] || !block[1] || !block[2]) return;
  dim3 grid = {block[0], block[1], block[2]}, team = {block[3], block[4], block[5]};
  if (threads > 1024 || (block[0] | block[1] | block[2]) >> 31 || xad_gpu_run(kernel, grid, team, (void *[]){&block}, 0)) {
    fprintf(stderr, "error: this launch is too large\n  help: use at most 1024 threads in a block\n");
    exit(1);
  }
}
