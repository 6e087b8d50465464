"""The `ad` dialect.

The requests and the implicit solves are its public part. The other ops exist only between the
stages of `--lower-autodiff`, and may change from one release to the next.
"""

from xdsl.ir import Dialect

from xad.dialects.ad import attributes, implicit, internal, requests
from xad.dialects.ad.requests import Activity, AutodiffOp, BatchOp, FwddiffOp

AD = Dialect("ad", [*requests.OPS, *implicit.OPS, *internal.OPS], list(attributes.ATTRIBUTES))

__all__ = ["AD", "Activity", "AutodiffOp", "BatchOp", "FwddiffOp"]
