"""Keeps the tangents that a loop reads again and again side by side, though the caller's are not.

Nothing says how long a shadow is, so it cannot be transposed beforehand. Instead each column goes
into a direct-mapped cache when it is first gathered. That needs shadows that nothing writes.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import cast

from xdsl.dialects.builtin import ArrayAttr, StringAttr, i64
from xdsl.ir import Attribute, Operation, OpResult, SSAValue

from xad.analysis.affine import Affines
from xad.batch.forms import Unit, inputs_of, transfers
from xad.batch.interleaving import COPIES, Interleaving
from xad.batch.lanes import Form, Lanes, Wide, is_address, is_dense
from xad.dialects.build import Builder, Values
from xad.dialects.functions import entry
from xad.dialects.layout import size_of
from xad.dialects.loops import LOOPS, terminator
from xad.dialects.meaning import is_plain_load, is_pure, kind
from xad.dialects.types import POINTER, is_float, is_vector
from xad.graphs import reachable

_NARROWEST, _FEWEST_ENTRIES, _MOST_BYTES = 4, 16, 1 << 21


def _is_repeated(load: Operation, root: Operation, unit: Unit) -> bool:
    """Whether it is a load of a float that may well read the same place several times."""
    type = load.results[0].type
    if not (is_float(type) and is_dense(type)) or is_vector(type) or size_of(type) > 8:
        return False
    around, op = list[Operation](), load
    while (op := cast(Operation, op.parent_op())).name != "func.func":
        around += [op] * (op.name in LOOPS and op not in unit.strips)
    if op is not root or len(around) != 1:
        return op is not root or bool(around)
    return not Affines(around[0]).is_regular(load.operands[0])


def _may_be_written(op: Operation, layout: Interleaving) -> Iterator[SSAValue]:
    if transfers(op, layout.unit) is None and not (is_pure(op) or is_plain_load(op)):
        given = op.operands[:1] if kind(op) in COPIES else inputs_of(op)
        yield from (x for x in given if is_address(x.type) and layout.forms[x])


def plan_caches(layout: Interleaving, root: Operation) -> dict[SSAValue, Attribute]:
    """Marks the pointers that have a cache. Gives the parameters, each with its type of float."""
    unit, onward, back = layout.unit, defaultdict(list), defaultdict(list)
    written = (x for op in unit.ops for x in _may_be_written(op, layout))
    if unit.width < _NARROWEST or not all(map(layout.is_private, written)):
        return {}
    for source, target in (pair for op in unit.ops for pair in transfers(op, unit) or ()):
        onward[source].append(target)
        back[target].append(source)
    caches: dict[SSAValue, Attribute] = {}
    for parameter in entry(root).args:
        if parameter.type != POINTER or layout.form(parameter) is not Form.STRIDED:
            continue
        nodes = reachable([cast(Hashable, parameter)], onward.__getitem__)
        users = (use.operation for x in nodes if isinstance(x, SSAValue) for use in x.uses)
        loads = {op: None for op in users if is_plain_load(op) and _is_repeated(op, root, unit)}
        types = {load.results[0].type for load in loads}
        is_closed = nodes.keys().isdisjoint(terminator(entry(root)).operands) and all(
            layout.form(x) is Form.STRIDED and nodes.keys() >= set(back[x]) for x in nodes
        )
        if is_closed and len(types) == 1:
            layout.cached |= nodes.keys() | loads.keys()
            caches[parameter] = types.pop()
    return caches


def new_cache(
    b: Builder, wide: Wide, type: Attribute, width: int, allocate: Callable[[SSAValue], SSAValue]
) -> Wide:
    """Its parts go on with its memory, which holds columns and then tags, and its last index."""
    column = size_of(type) * width
    most = 1 << (_MOST_BYTES // column).bit_length() - 1
    wanted = b.arith("minui", b.arith("divui", wide.parts[1], size_of(type)), most)
    wanted = b.arith("subi", b.arith("maxui", wanted, _FEWEST_ENTRIES), 1)
    last = b.arith("shrui", b.constant(-1), b.value("math.ctlz", (wanted,)))
    count = b.arith("addi", last, 1)
    memory = allocate(b.arith("muli", count, column + 8))
    b.clear(b.offset(memory, b.arith("muli", count, column)), b.arith("muli", count, 8))
    return Wide(wide.type, Form.CACHED, [*wide.parts, memory, last])


def cached_load(b: Builder, lanes: Lanes, load: Operation, pointer: Wide) -> SSAValue:
    first, _, memory, last = pointer.parts
    type, address = load.results[0].type, b.resize(first, i64)
    column, size = lanes.column_type(type), size_of(type)
    offset = b.arith("andi", address, b.exact("muli", last, size))
    tags = b.offset(memory, b.exact("muli", b.exact("addi", last, 1), size * lanes.width))
    tag = b.offset(tags, b.exact("muli", offset, 8 // size))
    place = b.offset(memory, b.exact("muli", offset, lanes.width))

    def apart(access: SSAValue | Operation) -> None:
        op = access.op if isinstance(access, OpResult) else cast(Operation, access)
        if region := cast(Sequence[Attribute], load.attributes.get("xad_region")):
            op.attributes["xad_region"] = ArrayAttr([next(iter(region)), StringAttr("cache")])

    def read(b: Builder, _: SSAValue, given: Values) -> Values:
        return b.like(load, given).results

    def fill(b: Builder) -> None:
        apart(b.store(lanes.each(b, None, [pointer], [type], read)[0].parts[0], place))
        apart(b.store(address, tag))

    apart(known := b.load(tag, i64))
    b.when(b.rarely(b.compare("ne", known, address)), fill)
    apart(found := b.load(place, column))
    return found
