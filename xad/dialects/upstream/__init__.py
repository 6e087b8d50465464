"""xDSL's dialects, completed to the ops, flags and syntax of MLIR 22.

An op that xDSL has is replaced by a subclass, so its accessors and rewrite patterns still apply.
"""
