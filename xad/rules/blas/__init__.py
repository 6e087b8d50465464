"""The rules for BLAS, whose derivatives call the same BLAS as the program does.

`routines` knows how the routines are spelled. The general ones have rules in `derivatives`, which
writes its algebra with `views`. The others have models in `structured`. A model (`models`) is
written in the language of `code` and `matrices`, which the rules for LAPACK share.
"""

from xad.rules.blas import derivatives, structured

__all__ = ["derivatives", "structured"]
