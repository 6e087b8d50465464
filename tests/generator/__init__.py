"""Random C programs that check their own derivatives: `python -m tests.generator --help`.

scope.py holds what a piece of code may refer to, expressions.py and statements.py write the code,
programs.py assembles it, harness.h judges it and runner.py builds and runs it. A new kind of
statement is one function in statements.py, under the name of the feature that switches it.
"""
