"""The rules for `linalg.generic`, whose derivatives are generic ops too.

`shapes` brings each op into a form that has a rule, or else turns it into loops. `derivatives` has
the rule for an op on memrefs, and `tensors` that for one on tensors. Both use `bodies`, which
applies the rules of scalar ops inside the op.
"""

from xad.rules.linalg.shapes import simplify_generics
from xad.rules.linalg.tensors import GENERIC_ON_TENSORS

__all__ = ["GENERIC_ON_TENSORS", "simplify_generics"]
