"""Getting a program's LLVM IR ready to be differentiated, without xDSL.

`wrappers` makes each `__enzyme_*` request explicit, `stubs` moves it into a function of its own,
`working_copy` takes out what those reach, and `optimisation` simplifies that without changing
its derivatives.
"""
