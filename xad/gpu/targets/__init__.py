"""Lowers portable device code for a target: NVIDIA's GPUs, AMD's, or threads on the CPU."""
