"""Random programs that check their own derivatives: `python -m tests.generator --help`.

| Files | Job |
|---|---|
| scope.py | What a piece of code may refer to, and the two sizes of program. |
| expressions.py, statements.py, idioms.py, hazards.py | The C inside a function. |
| storage.py | The memory that a function starts with, its own or someone else's. |
| foreign.py | Functions in Fortran, MLIR and LLVM IR. |
| programs.py, requests.py, units.py | Programs, their derivatives, and the files of one build. |
| prelude.h, judge.h | What programs use, and the checks that they run. |
| runner.py, naive_cc.py | Builds, runs, and compares with the naive derivative. |

A new kind of statement is one function, under the name of the feature that switches it on.
"""
