"""Offers xad's dialects and passes to `xdsl-opt`, which finds this through an entry point.

`xdsl-opt` imports this module whenever it starts, so each entry is loaded only when it is used.
"""

from functools import partial
from importlib import import_module

from xdsl.ir import Dialect
from xdsl.passes import ModulePass
from xdsl.universe import Universe

_PASSES = {
    "lower-autodiff": "LowerAutodiffPass",
    "lower-arrays": "LowerArraysPass",
    "lower-linalg": "LowerLinalgPass",
    "raise-requests": "RaiseRequestsPass",
    "differentiate": "DifferentiatePass",
    "differentiate-high-level": "DifferentiateHighLevelPass",
}
"""The passes that make sense on their own. xDSL refuses to start if a name is taken twice."""


def _dialect(name: str) -> Dialect:
    return getattr(import_module(f"xad.dialects.{name}"), name.upper())


def _pass(name: str) -> type[ModulePass]:
    return getattr(import_module("xad.passes"), name)


UNIVERSE = Universe(
    all_dialects={name: partial(_dialect, name) for name in ("ad", "enzyme")},
    all_passes={flag: partial(_pass, name) for flag, name in _PASSES.items()},
)
