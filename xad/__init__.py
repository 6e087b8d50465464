"""xad: an automatic-differentiation compiler."""

from xad.errors import XadError

__all__ = ["XadError"]
__version__ = "0.1.0"
