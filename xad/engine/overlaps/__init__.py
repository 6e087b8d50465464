"""The versions of a derivative, and the tests that choose among them by where the memory is.

On entry a request measures the caller's memory that it is about to use (`inspector`), and compares
the extents (`dispatch`). It then calls one of up to three versions (`versions`):

- The *fast* version runs if nothing that is written overlaps anything else. It is optimised as if
  each pointer were `restrict`.
- The *usual* version runs if memory overlaps, but its shadows do so in the same way.
- The *general* version runs otherwise. Each of its accesses asks the shadow map where the
  derivative of its bytes is (`owners`).

A version is written only if it would differ from the usual one. `analysis/separation.py` decides
that for the fast version, and `analysis/aliasing.py` for the general one.
"""
