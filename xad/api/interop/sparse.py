"""`sparse_jacobian` and `sparse_hessian`, which alone need SciPy, and import it when called."""

import importlib.util
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from xad.errors import XadError

if TYPE_CHECKING:
    from xad.api.interop.compressed import SparseHessian, SparseJacobian


def _require_scipy() -> None:
    if importlib.util.find_spec("scipy") is None:
        raise XadError("sparse derivatives need SciPy\n  help: pip install scipy")


def sparse_jacobian(
    fun: Callable[..., Any], pattern: Any = None, argnums: int = 0, *, check: bool = True
) -> "SparseJacobian":
    """Returns a function of the arguments of `fun`, which gives its Jacobian as a `csr_array`.

    `pattern` has a row for each element of the output, a column for each element of the argument
    `argnums`, and an entry wherever the Jacobian may have one. `check` spends a lane to test that.
    With no `pattern`, xad finds one, and extends it whenever that test fails.
    """
    _require_scipy()
    from xad.api.interop.compressed import SparseJacobian

    return SparseJacobian(fun, pattern, argnums, check)


def sparse_hessian(
    fun: Callable[..., Any], pattern: Any = None, argnums: int = 0, *, check: bool = True
) -> "SparseHessian":
    """Is like `sparse_jacobian`, for the Hessian of one float. One triangle is pattern enough."""
    _require_scipy()
    from xad.api.interop.compressed import SparseHessian

    return SparseHessian(fun, pattern, argnums, check)
