"""Runs the compilers, and makes their LLVM IR or MLIR ready to be differentiated."""
