"""The linalg dialect.

`ops` has the syntax and the verifiers. `named` gives the indexing maps and the body that each named
op stands for. `xad.ir.generics` reads and builds generic ops.
"""
