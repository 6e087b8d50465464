"""The rewrites that finish a derivative on a GPU, once it is inlined in its kernel.

Only there are the launch's indices and the bounds of loops in sight. `atomics` chooses how to add
to each shadow, `tapes` where each tape lives, and `zero_shared_memory` when the shadows of shared
memory are zeroed. `departures` removes barriers that are not needed. They rest on `analysis/gpu`.
`outlining` and `allocators` serve a `gpu.launch` in MLIR.
"""
