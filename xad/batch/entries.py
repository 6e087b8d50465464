"""Functions through which a request calls vectorised code.

They take and give scalars, so the caller need not have the same vector registers.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.batch import boundary
from xad.batch.caching import free_cache, new_cache, plan_caches
from xad.batch.forms import Unit
from xad.batch.lanes import Form, Lanes
from xad.batch.vectoriser import Vectoriser
from xad.dialects.ad.requests import Described, Layout
from xad.dialects.build import Builder, Values
from xad.dialects.functions import entry


class Sides(NamedTuple):
    """How the parameters and the results of a function for one lane are widened."""

    inputs: Sequence[Described]
    outputs: Sequence[Described]


class Entry(NamedTuple):
    function: Operation
    sides: Sides
    unit: Unit

    def call(self, b: Builder, operands: Values) -> list[Values]:
        """Takes a request's operands, and gives the lanes of each result."""
        (inputs, outputs), width = self.sides, self.unit.width
        given = zip(
            inputs, boundary.group(operands, inputs, width), _forms(self.unit, inputs), strict=True
        )
        arguments = [x for each in given for x in boundary.unstack(b, *each, width)]
        apart = (o._replace(layout=min(o.layout, Layout.APART)) for o in outputs)
        return boundary.group(b.call(self.function, arguments).results, apart, width)


def _forms(unit: Unit, inputs: Iterable[Described]) -> list[Form]:
    return [boundary.form_of(item, unit.keeps_memrefs) for item in inputs]


def vectorise(
    unit: Unit,
    roots: Mapping[Operation, Sides],
    check: Callable[[Vectoriser], None] = lambda _: None,
    family: Callable[[int], int] = lambda number: number,
) -> dict[Operation, Entry]:
    """`check` may object, once the analysis is done and before anything is written."""
    vectoriser = Vectoriser(unit, {f: _forms(unit, s.inputs) for f, s in roots.items()}, family)
    check(vectoriser)
    caches = {f: plan_caches(vectoriser.layout, f) if unit.is_final_tangent else {} for f in roots}
    vectoriser.run()
    return {f: Entry(_enter(vectoriser, f, s, caches[f]), s, unit) for f, s in roots.items()}


def _enter(
    vectoriser: Vectoriser, root: Operation, sides: Sides, caches: Mapping[SSAValue, Attribute]
) -> Operation:
    unit = vectoriser.unit
    lanes = Lanes(unit.width, Block(), unit.keeps_memrefs)
    inputs = list(zip(sides.inputs, _forms(unit, sides.inputs), strict=True))
    function = vectoriser.declare(
        root,
        "lanes",
        [type for pair in inputs for type in boundary.unstacked_types(*pair, lanes)],
        [o.type for o in sides.outputs for _ in range(unit.width if o.layout else 1)],
    )
    b = Builder(entry(function), None, root.location)
    rest = iter(b.block.args)
    given = [boundary.to_wide(b, *pair, lanes, rest) for pair in inputs]
    for index, parameter in enumerate(entry(root).args):
        if type := caches.get(parameter):
            given[index] = new_cache(b, unit, given[index], type)
    _, results = vectoriser.call(b, lanes, root, given)
    for wide in given:
        if wide.form is Form.CACHED:
            free_cache(b, unit, wide)
    pairs = zip(sides.outputs, results, strict=True)
    b.op("func.return", [x for pair in pairs for x in boundary.from_wide(b, *pair, lanes)])
    return function
