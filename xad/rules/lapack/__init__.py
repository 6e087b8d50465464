"""The rules for LAPACK, whose derivatives call the same LAPACK and BLAS as the program does.

Each routine that a program may call has a model, in `dense` or `banded`, for all its spellings
(`interface`). The dense models rest on a few factorisations, which the library computes. Each of
those has its tangent written once, in `factorisations`, as a linear map that `tangent_maps` can
also transpose. `rule` makes that a rule for both modes.
"""

from xad.rules.lapack import banded, dense

__all__ = ["banded", "dense"]
