"""Compiles an operator to native code that XLA can call, by way of runtime/bodies/xla.c.

`jit` turns all that an operator does in Python, such as copying and making shadows, into one native
function. That takes the inputs, then any constants, and then room for the outputs.
"""

import ctypes
from functools import cache

import numpy as np

from xad.api.compiling.program import own_program
from xad.api.interop.operators import Operator
from xad.api.signatures.signature import Array
from xad.api.staging.jitted import Jitted
from xad.api.traced.operations import blank
from xad.errors import XadError

_kept: list[object] = []
"""The targets and their constants, since nothing tells when XLA has finished with them."""


@cache
def handler() -> ctypes.c_void_p:
    """Returns the address of the one handler, which takes a target's address as its attribute."""
    return ctypes.c_void_p.from_address(own_program("xla").address("xad_xla_handler"))


def target_of(operator: Operator) -> Array | None:
    """Returns the `Target` of xla.c for an operator, or None if it has to run in Python."""
    # A batch would lose its width under `jit`, and a higher order takes long to compile again.
    is_simple = operator.transformations in ((), ("jvp",), ("vjp",))
    if operator.purity or not (is_simple and operator.outputs):
        return None
    try:
        call = Jitted(operator.function, (), ())._pure_call(
            [blank(*x) for x in operator.inputs], {}
        )
        pure = call.primitive.pure
        callee = pure.callee
    except XadError:  # If that is not only about `jit`, it will be raised again from Python.
        return None
    assert pure.entry.source is not None
    if callee.lock or not pure.entry.source.adaptors or call.shapes() != list(operator.outputs):
        return None
    returned = len(pure.entry.function.results)
    constants = call.inputs[len(operator.inputs) : len(call.inputs) - len(pure.outputs) + returned]
    thunk = ctypes.cast(callee.thunk, ctypes.c_void_p).value
    words = [thunk, returned, len(constants), *(x.ctypes.data for x in constants)]
    target = np.array(words, np.int64)
    _kept.append((target, constants))
    return target
