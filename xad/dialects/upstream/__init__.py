"""xDSL's dialects, completed with the ops, flags and syntax of MLIR 22.

An op that xDSL has is replaced by a subclass, so that xDSL's accessors and rewrite patterns still
apply to it. docs/extending.md lists the exceptions.
"""
