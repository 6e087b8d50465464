"""Rewrites array-level MLIR: the tensor, linalg, affine, vector and complex dialects.

`generalise` and `fusion` bring all arithmetic on arrays into the one op that has rules,
`linalg.generic`. `lowering` goes on to memrefs, loops and plain arithmetic: after a high-level
derivative has been written, or before any other. Last, for native code, `loops` turns each generic
op into loops or a matrix product.
"""
