"""`jit`: a Python function is traced once for each kind of call, and compiled as one program.

graph.py records the primitives, fusion.py decides which results need arrays of their own, and
tensor_ir.py writes them as MLIR. A call of native code becomes a `func.call` of an adaptor, which
foreign_calls.py writes. The result is a native function like any other, so its derivatives are the
engine's. jitted.py has the object that users call.
"""
