"""Lowers array-level MLIR: the tensor, linalg, affine, vector and complex dialects.

Before differentiation, `lowering` turns all of it into `linalg.generic` on memrefs, loops and plain
arithmetic. Afterwards, for native code, `loops` turns each generic op into loops or a call to BLAS.
"""
