"""The linalg dialect.

`ops` has the syntax. `named` says which generic op each named one stands for, and `generics` reads
and writes those.
"""
