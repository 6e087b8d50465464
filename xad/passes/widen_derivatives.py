"""Vectorises the derivatives of requests that have a width. See `engine/vector_mode.py`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from xdsl.ir import Operation

from xad.engine.derivative import Derivative
from xad.engine.overlaps.dispatch import SIZES_TEST
from xad.engine.vector_mode import widen
from xad.passes.base import DerivativePass


@dataclass(frozen=True)
class WidenDerivativesPass(DerivativePass):
    """Give each derivative its width: shadows vary by lane, and the primal is shared."""

    name = "widen-derivatives"

    def run(self, derivative: Derivative) -> None:
        if derivative.request.is_wide:
            entries = cast(Mapping[str, Operation], derivative.entries)
            sweeps = {name: function for name, function in entries.items() if name != SIZES_TEST}
            widened = widen(
                derivative.context,
                sweeps,
                derivative.primal_values,
                derivative.global_shadows,
                derivative.is_nested,
            )
            derivative.entries = {**entries, **widened}
            derivative.generated.clear()
            derivative.primal_values.clear()
            derivative.global_shadows.clear()
