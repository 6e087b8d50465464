"""`check_grads`, which compares derivatives with central finite differences."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from xad.api.derivatives.linearise import FlatCall, Fun, title
from xad.api.derivatives.transforms import jvp, vjp
from xad.api.signatures.signature import Array, is_differentiable
from xad.api.traced.tracing import Value, as_value
from xad.api.values import pytrees
from xad.errors import XadError

Flat = Callable[..., Sequence[Value]]
"""A function from float arrays to a sequence of float arrays."""

_STEPS_AND_TOLERANCES = {4: (1e-2, 1e-2), 8: (1e-5, 1e-5)}
"""The default step and tolerance, by the size in bytes of the coarsest float."""


class WrongDerivative(XadError, AssertionError):
    """The error of a failed check. It is an `AssertionError` too, as in JAX."""


class _Checker:
    """Checks one function along random directions, which are the same on every run."""

    def __init__(
        self, name: str, modes: Sequence[str], step: float, atol: float, rtol: float
    ) -> None:
        self.name = name
        self.modes = modes
        self.step = step
        self.atol = atol
        self.rtol = rtol
        self.random = np.random.default_rng(0)

    def _like(self, values: Sequence[Any]) -> list[Array]:
        return [self.random.standard_normal(np.shape(x)).astype(as_value(x).dtype) for x in values]

    def _compare(self, found: Any, wanted: Any, scale: Any, path: Sequence[str]) -> None:
        gap = np.abs(found - wanted)
        if not np.all(gap <= self.atol + self.rtol * scale):
            at = np.argmax(np.nan_to_num(gap - self.rtol * scale, nan=np.inf))
            raise WrongDerivative(
                f"{self.name}: {' over '.join(path)} gives {np.ravel(found)[at]:.9g}, and finite "
                f"differences give {np.ravel(wanted)[at]:.9g}\n"
                "  help: check any custom rule; near a kink or a pole, try another point or eps"
            )

    def check(self, f: Flat, point: Sequence[Array], order: int, inner: Sequence[str] = ()) -> None:
        """Checks each mode at `point`, and then the modes of those derivatives up to `order`.

        `inner` names the modes that `f` is already made of.
        """
        tangents = self._like(point)
        ahead, behind = (
            f(*(np.asarray(x + sign * self.step * t) for x, t in zip(point, tangents, strict=True)))
            for sign in (1, -1)
        )
        slopes = [np.subtract(a, b) / (2 * self.step) for a, b in zip(ahead, behind, strict=True)]
        cotangents = self._like(slopes)
        derivatives: dict[str, Flat] = {
            "fwd": lambda *x: jvp(f, x, tangents)[1],
            "rev": lambda *x: vjp(f, *x)[1](_typed(cotangents, ahead)),
        }
        for mode in self.modes:
            found = derivatives[mode](*point)
            path = [f"'{mode}'", *inner]
            if mode == "fwd":
                for ours, theirs in zip(found, slopes, strict=True):
                    self._compare(ours, theirs, np.abs(theirs), path)
            else:
                # The dot-product test: <J^T c, t> must equal <c, J t>.
                ours = sum(np.vdot(x, t) for x, t in zip(found, tangents, strict=True))
                terms = np.concatenate(
                    [np.ravel(s * c) for s, c in zip(slopes, cotangents, strict=True)]
                )
                self._compare(ours, terms.sum(), np.linalg.norm(terms), path)
            if order > 1:
                self.check(derivatives[mode], point, order - 1, path)


def _typed(values: Sequence[Array], likes: Sequence[Any]) -> list[Array]:
    return [x.astype(as_value(like).dtype) for x, like in zip(values, likes, strict=True)]


def _floats(tree: Any) -> list[Value]:
    return [x for x in pytrees.leaves(tree) if is_differentiable(as_value(x).dtype)]


def check_grads(
    fun: Fun,
    args: Sequence[Any],
    order: int = 1,
    modes: Sequence[str] = ("fwd", "rev"),
    atol: float | None = None,
    rtol: float | None = None,
    eps: float | None = None,
) -> None:
    """Raises unless the derivatives of `fun` at `args` agree with finite differences.

    Each mode is applied to each other, up to `order`, along random directions in all the floats.
    """
    if order < 1 or not modes or not set(modes) <= {"fwd", "rev"}:
        raise XadError(f"{title(fun)}: order must be at least 1, and modes some of ('fwd', 'rev')")
    point = FlatCall(fun, args, {}, None)

    def flat(*values: Value) -> list[Value]:
        rest = iter(values)
        pairs = zip(point.leaves, point.active, strict=True)
        return _floats(point.call([next(rest) if is_active else x for x, is_active in pairs]))

    inputs = [np.asarray(x) for x in _floats(point.leaves)]
    if not (inputs and (outputs := flat(*inputs))):
        raise XadError(
            f"{title(fun)}: there is nothing to check, since it must take and give floats"
        )
    size = min(np.asarray(x).itemsize for x in (*inputs, *outputs))
    step, tolerance = _STEPS_AND_TOLERANCES[size]
    tolerances = (tolerance if given is None else given for given in (atol, rtol))
    _Checker(title(fun), modes, eps or step, *tolerances).check(flat, inputs, order)
