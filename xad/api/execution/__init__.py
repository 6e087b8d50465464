"""Kernels, which are native functions as pure maps on arrays, and running them."""
