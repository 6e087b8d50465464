"""What can be decided about a GPU's derivative only once it is inlined in its kernel.

There the launch's indices and the bounds of loops are in sight. `sums` chooses how to add to each
shadow, `tapes` where each tape lives, and `clearing` when the shadows of shared memory are zeroed.
`outlining` and `allocators` serve a `gpu.launch` in MLIR.
"""
