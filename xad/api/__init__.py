"""The Python interface: loading native code, and transforming it in the manner of JAX.

Each subpackage imports only those below it:

    interop      Sparse derivatives, and the operators that the frameworks wrap.
    derivatives  The transformations that users call.
    staging      `jit`, which turns a traced function into IR; and beside it numpy_functions, which
                 writes NumPy's functions with the primitives of `traced`.
    modules      Loaded functions, their calls, and the fast path.
    execution    Native functions as pure maps on arrays, and running them.
    compiling    Programs, and the worker's jobs that read signatures and compile derivatives.
    values       Checking Python values, and laying them out in native memory.
    traced       The traces by which transformations compose.
    signatures   Signatures and requests, as plain data.
"""
