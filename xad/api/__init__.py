"""The NumPy-facing functions. The main groups of files, from the top down:

transformations  gradients, jacobians, mapping, transforms, checking, custom, activities, points
functions        functions, partials, shortcuts, in_place, hidden_state, applications
kernels          native_calls, tapes, running, kernels, calls
arguments        arguments, layouts, conversion, lengths, trees, records
tracing          traces, operations, tracing
compiling        program, jobs, compilation, and the llvm_ and mlir_ files; thunks, debug_info
descriptions     prototypes, requests, signature
"""
