"""xad: an automatic-differentiation compiler.

>>> model = xad.load("model.c")
>>> xad.grad(model.loss)(x, len(x))
"""

from importlib import import_module
from typing import TYPE_CHECKING

from xad.errors import XadError

if TYPE_CHECKING:
    from xad.api.functions import load
    from xad.api.gradients import grad, value_and_grad

__all__ = ["XadError", "grad", "load", "value_and_grad"]
__version__ = "0.1.0"

# Imported on first use, because NumPy and LLVM take a while and the commands often need neither.
_HOMES = {"load": "functions", "grad": "gradients", "value_and_grad": "gradients"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'xad' has no attribute '{name}'")
    found = globals()[name] = getattr(import_module(f"xad.api.{_HOMES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
