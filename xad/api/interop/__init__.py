"""Sparse derivatives, and the operators that PyTorch, JAX and TensorFlow wrap."""
