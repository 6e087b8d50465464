"""The rules for BLAS, whose derivatives call the same BLAS as the program does.

`routines` knows how the routines are spelled, `views` writes matrix algebra as calls to them, and
`derivatives` has the mathematics.
"""

from xad.rules.blas import derivatives

__all__ = ["derivatives"]
