"""Compilers, and their LLVM IR or MLIR into xDSL."""
