"""The rule for `linalg.generic` on memrefs, whose derivatives are generic ops too.

`shapes` brings each op into a form that has a rule, or else turns it into loops. `derivatives` has
the rule, and `bodies` applies the rules of scalar ops inside it.
"""

from xad.rules.linalg import derivatives
from xad.rules.linalg.shapes import simplify_generics

__all__ = ["derivatives", "simplify_generics"]
