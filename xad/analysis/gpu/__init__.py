"""Analyses of one GPU kernel, after its derivatives have been inlined in it.

`races` decides which additions to shadows need no atomic. `analysis/dependences` cannot decide that
for typical kernels, since isl has no division by an unknown, as in `a[(x + 1) % n + row * n]`. So
`indices` reads addresses with such quotients and remainders in them, and `inequalities` and
`separation` reason about them with products of unknowns. `kernel` says which values are uniform.
"""
