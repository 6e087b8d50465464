"""From portable device code to a target: NVIDIA's GPUs, AMD's, or threads on the CPU."""
