"""The way out: MLIR as LLVM IR, optimised, and compiled to an object or into this process."""
