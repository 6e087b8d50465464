"""Calls the routines of runtime/bodies/numpy.c, which have loops that depend on their data.

They are loaded functions like any other, so the engine derives their derivatives, and `jit`
compiles them together with their callers.
"""

from functools import cache
from math import prod

import numpy as np

from xad.api.compiling.program import own_program
from xad.api.modules.functions import Function
from xad.api.signatures.prototypes import parse_prototype
from xad.api.traced.operations import broadcast, reshape
from xad.api.traced.traces import BatchTrace
from xad.api.traced.tracing import Value

_PARAMETERS = {
    "order": "const double x[n], out int64_t order[n], scratch int64_t spare[n], int64_t n",
    "order_integers": "const int64_t x[n], out int64_t order[n], "
    "scratch int64_t spare[n], int64_t n",
    "solve": "const double a[n][n], const double b[n][m], out double x[n][m], "
    "scratch double lu[n][n], int64_t n, int64_t m",
    "pivots": "const double a[n][n], out double pivots[n], scratch double lu[n][n], int64_t n",
    "cholesky": "const double a[n][n], out double l[n][n], int64_t n",
}


@cache
def _function(name: str) -> Function:
    return Function(own_program(), parse_prototype(f"void xad_numpy_{name}({_PARAMETERS[name]})"))


def call(name: str, *operands: Value) -> Value:
    """Returns the output of a routine, for each index of the operands' leading dimensions."""
    function = _function(name)
    rank = 1 if name.startswith("order") else 2
    leading = np.broadcast_shapes(*(x.shape[:-rank] for x in operands))
    if not leading:
        return function(*operands)
    stacks = (broadcast(x, leading + x.shape[-rank:]) for x in operands)
    rows = [reshape(x, (prod(leading), *x.shape[-rank:])) for x in stacks]
    with BatchTrace() as trace:
        output, _ = trace.unwrap(function(*(trace.wrap(x, True) for x in rows)))
    return reshape(output, leading + output.shape[1:])
