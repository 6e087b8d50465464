"""Vectorises a unit, and writes the functions through which a request calls the result.

They take and give scalars, so the caller need not have the same vector registers.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.ad.requests import LaneLayout, NamedType
from xad.dialects.build import Builder, Values
from xad.dialects.functions import entry
from xad.engine.batch.cache_planning import plan_caches
from xad.engine.batch.gather_cache import free_cache, new_cache
from xad.engine.batch.rows import InterleavedRows
from xad.engine.batch.shape_analysis import VectorisationUnit
from xad.engine.batch.vectoriser import Vectoriser
from xad.ir import lane_abi
from xad.ir.lanes import Lanes, VectorShape, WideValue


class WideSignature(NamedTuple):
    """How the parameters and the results of a function for one lane are widened."""

    inputs: Sequence[NamedType]
    outputs: Sequence[NamedType]


class Entry(NamedTuple):
    """A wrapper around vectorised code."""

    function: Operation
    sides: WideSignature
    unit: VectorisationUnit

    def call(self, b: Builder, operands: Values) -> list[Values]:
        """Writes a call with a request's operands, and returns the lanes of each result."""
        inputs, outputs = self.sides
        width = self.unit.width
        groups = lane_abi.group(operands, inputs, width)
        arguments: list[SSAValue] = []
        for item, given, shape in zip(inputs, groups, _shapes(self.unit, inputs), strict=True):
            arguments += lane_abi.unstack(b, item, given, shape, width)
        # A wrapper never stacks its results.
        apart = (item._replace(layout=min(item.layout, LaneLayout.APART)) for item in outputs)
        return lane_abi.group(b.call(self.function, arguments).results, apart, width)


def _shapes(unit: VectorisationUnit, inputs: Iterable[NamedType]) -> list[VectorShape]:
    return [lane_abi.shape_of(item, unit.keeps_memrefs) for item in inputs]


def vectorise(
    unit: VectorisationUnit,
    roots: Mapping[Operation, WideSignature],
    check: Callable[[Vectoriser], None] = lambda _: None,
    rename_tape: Callable[[int], int] = lambda number: number,
) -> dict[Operation, Entry]:
    """Vectorises a unit, and returns a wrapper for each of its `roots`.

    `check` may raise `Unvectorisable`, once the analysis is done and before anything is written.
    `rename_tape` gives the new id of each tape.
    """
    vectoriser = Vectoriser(
        unit, {f: _shapes(unit, s.inputs) for f, s in roots.items()}, rename_tape
    )
    check(vectoriser)
    # In split mode, the reverse sweep would find on its tape the caches of an earlier call.
    has_caches = unit.is_final_tangent or (unit.is_final_adjoint and len(roots) == 1)
    caches = {f: plan_caches(vectoriser.layout, f) if has_caches else {} for f in roots}
    vectoriser.run()
    return {
        f: Entry(_write_wrapper(vectoriser, f, s, caches[f]), s, unit) for f, s in roots.items()
    }


def _write_wrapper(
    vectoriser: Vectoriser,
    root: Operation,
    sides: WideSignature,
    caches: Mapping[SSAValue, Attribute],
) -> Operation:
    """Writes the wrapper for one root. It owns the caches of the parameters in `caches`."""
    unit = vectoriser.unit
    lanes = Lanes(unit.width, Block(), unit.keeps_memrefs)
    inputs = list(zip(sides.inputs, _shapes(unit, sides.inputs), strict=True))
    function = vectoriser.declare(
        root,
        "lanes",
        [type for pair in inputs for type in lane_abi.unstacked_types(*pair, lanes)],
        [o.type for o in sides.outputs for _ in range(unit.width if o.layout else 1)],
    )
    b = Builder(entry(function), None, root.location)
    rest = iter(b.block.args)
    given = [lane_abi.to_wide(b, *pair, lanes, rest) for pair in inputs]
    copied: dict[SSAValue, InterleavedRows] = {}
    for index, parameter in enumerate(entry(root).args):
        if type := caches.get(parameter):
            given[index] = new_cache(b, unit, given[index], type)
        elif size := vectoriser.layout.size(parameter):
            is_zero = parameter in unit.zero_rows
            copied[parameter] = rows = InterleavedRows(b, unit, given[index], size, is_zero)
            given[index] = WideValue(parameter.type, VectorShape.INTERLEAVED, [rows.copy])
    _, results = vectoriser.call(b, lanes, root, given)
    for parameter, rows in copied.items():
        rows.release(b, vectoriser.layout.is_written(parameter))
    for parameter, wide in zip(entry(root).args, given, strict=True):
        if parameter in caches:
            free_cache(b, unit, wide, caches[parameter])
    pairs = zip(sides.outputs, results, strict=True)
    b.op("func.return", [x for pair in pairs for x in lane_abi.from_wide(b, *pair, lanes)])
    return function
