"""Makes a program's LLVM IR ready to be differentiated, without xDSL.

There are three stages. `isolate_requests` moves each `__enzyme_*` request into a function of its
own, and lists the steps that lead to that. `extract` copies what those functions reach, and
`optimisation` simplifies the copy without changing its derivatives.
"""
