"""Array-level MLIR: tensors, linalg, affine, vector and complex.

Before differentiation all of it becomes `linalg.generic` on memrefs, loops and plain arithmetic.
Afterwards, for native code, each generic op becomes loops or a call to BLAS.
"""
