"""The state that the parts of the vectoriser share while they write one function."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.marks import Mark
from xad.engine.batch.interleaving import Interleaving
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import Lanes, VectorShape, WideValue, uniform


class Writer:
    """A builder, with the mask and with what stands for each value of the old function."""

    def __init__(self, layout: Interleaving, b: Builder) -> None:
        self.layout = layout
        self.unit = layout.unit
        self.b = b
        self.lanes = Lanes(self.unit.width, b.block, self.unit.keeps_memrefs)
        self.mask: SSAValue | None = None
        """The lanes that are running, of which there is always one. None for all."""
        self.is_covered = False
        """Whether all that is read through a cache is known to be in it."""
        self.uniforms: dict[SSAValue, SSAValue] = {}
        self.wides: dict[SSAValue, WideValue] = {}
        self.heap: list[SSAValue] = []
        """Memory to free on returning."""

    @contextmanager
    def into(self, b: Builder, mask: SSAValue | None) -> Iterator[None]:
        """Writes with another builder and mask for a while."""
        outer = self.b, self.mask
        self.b, self.mask = b, mask
        yield
        self.b, self.mask = outer

    def value(self, old: SSAValue) -> SSAValue:
        """Returns what stands for a value that is uniform."""
        return self.uniforms[old]

    def values(self, olds: Values) -> list[SSAValue]:
        return [self.uniforms[old] for old in olds]

    def wide(self, old: SSAValue) -> WideValue:
        return self.wides.get(old) or uniform(self.uniforms[old])

    def columns(self, old: SSAValue) -> Values:
        return self.lanes.columns(self.b, self.wide(old))

    def define(self, old: SSAValue, wide: WideValue) -> None:
        """Makes `wide` stand for a value, in the shape that the analysis gave that."""
        shape = self.layout.shape(old)
        parts = self.lanes.parts(self.b, wide, shape)
        if shape:
            self.wides[old] = WideValue(old.type, shape, parts)
        else:
            self.uniforms[old] = parts[0]

    def define_columns(self, old: SSAValue, columns: Values) -> None:
        self.define(old, self.lanes.varying(self.b, old.type, columns))

    def send(self, values: Iterable[SSAValue], shapes: Iterable[VectorShape]) -> list[SSAValue]:
        """Returns the parts in which values cross the edge of a region or a function."""
        pairs = zip(values, shapes, strict=True)
        return [p for x, shape in pairs for p in self.lanes.parts(self.b, self.wide(x), shape)]

    def shapes(self, values: Iterable[SSAValue]) -> list[VectorShape]:
        return [self.layout.shape(x) for x in values]

    def receive(self, values: Iterable[SSAValue], parts: Iterable[SSAValue]) -> None:
        """Makes parts that `send` gave stand for values on the other side."""
        parts = iter(parts)
        for x in values:
            self.define(x, self.lanes.take(parts, x.type, self.layout.shape(x)))

    def copy(self, op: Operation) -> None:
        """Writes an op that runs once for all lanes."""
        _copy(op, self.b, self.uniforms)

    def lane_by_lane(self, ops: Sequence[Operation]) -> None:
        """Writes a loop that runs these ops for each lane in turn, which vectorises anything."""
        results = [result for op in ops for result in op.results]
        inputs = list(dict.fromkeys(x for op in ops for x in inputs_of(op) if x not in results))
        wanted = [x for x in results if any(use.operation not in ops for use in x.uses)]

        def run(b: Builder, _: SSAValue, given: Values) -> Values:
            values = dict(zip(inputs, given, strict=True))
            for op in ops:
                _copy(op, b, values).attributes.pop(Mark.RELOADABLE, None)
            return [values[x] for x in wanted]

        types = [x.type for x in wanted]
        made = self.lanes.each(self.b, self.mask, [self.wide(x) for x in inputs], types, run)
        for old, wide in zip(wanted, made, strict=True):
            self.define(old, wide)


def _copy(op: Operation, b: Builder, values: dict[SSAValue, SSAValue]) -> Operation:
    if op.regions:
        return b.insert(op.clone(values))
    new = b.like(op, [values[x] for x in op.operands])
    values |= zip(op.results, new.results, strict=True)
    return new
