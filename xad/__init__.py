"""xad: an automatic-differentiation compiler.

>>> model = xad.load("model.c")
>>> xad.grad(model.loss)(x, len(x))
"""

from importlib import import_module
from typing import TYPE_CHECKING

from xad.errors import XadError

if TYPE_CHECKING:
    from xad.api.derivatives.activities import (
        Active,
        Const,
        Duplicated,
        DuplicatedV,
        autodiff,
        fwddiff,
    )
    from xad.api.derivatives.checking import check_grads
    from xad.api.derivatives.custom import custom_jvp, custom_vjp
    from xad.api.derivatives.gradients import grad, value_and_grad
    from xad.api.derivatives.jacobians import hessian, hvp, jacfwd, jacobian, jacrev
    from xad.api.derivatives.jit import jit
    from xad.api.derivatives.transforms import eval_shape, jvp, pure, vjp
    from xad.api.derivatives.vmap import vmap
    from xad.api.interop.sparse import sparse_hessian, sparse_jacobian
    from xad.api.modules.functions import load

__all__ = [
    "Active",
    "Const",
    "Duplicated",
    "DuplicatedV",
    "XadError",
    "autodiff",
    "check_grads",
    "custom_jvp",
    "custom_vjp",
    "eval_shape",
    "fwddiff",
    "grad",
    "hessian",
    "hvp",
    "jacfwd",
    "jacobian",
    "jacrev",
    "jit",
    "jvp",
    "load",
    "pure",
    "sparse_hessian",
    "sparse_jacobian",
    "value_and_grad",
    "vjp",
    "vmap",
]
__version__ = "0.1.0"

# Imported on first use, because NumPy and LLVM take a while and the commands often need neither.
_NAMES = {
    "derivatives.activities": "Active Const Duplicated DuplicatedV autodiff fwddiff",
    "derivatives.checking": "check_grads",
    "derivatives.custom": "custom_jvp custom_vjp",
    "modules.functions": "load",
    "derivatives.gradients": "grad value_and_grad",
    "derivatives.jacobians": "hessian hvp jacfwd jacobian jacrev",
    "derivatives.jit": "jit",
    "derivatives.vmap": "vmap",
    "interop.sparse": "sparse_hessian sparse_jacobian",
    "derivatives.transforms": "eval_shape jvp pure vjp",
}
_HOMES = {name: home for home, names in _NAMES.items() for name in names.split()}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'xad' has no attribute '{name}'")
    found = globals()[name] = getattr(import_module(f"xad.api.{_HOMES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
