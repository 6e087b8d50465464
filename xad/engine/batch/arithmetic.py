"""Ops that do the same to each column: arithmetic, comparisons, conversions and selection."""

from xdsl.dialects.builtin import StringAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Values
from xad.dialects.flags import allow
from xad.dialects.op_info import canonical_name, integer_of
from xad.dialects.table.signature import integers
from xad.dialects.types import is_memref, is_vector
from xad.engine.batch.writer import Writer
from xad.ir.addresses import member
from xad.ir.lanes import scalar_types
from xad.ir.slices import DIVISIONS

_ELEMENTWISE = frozenset({"ad.strong_zero_mul", "ad.surrogate", "ad.complex_part"}) | {
    f"llvm.{name}"
    for name in """freeze ptrtoint inttoptr smax smin umax umin ctpop bswap bitreverse fshl fshr
    fmuladd fma fabs sqrt copysign minnum maxnum minimum maximum floor ceil trunc round roundeven
    rint nearbyint exp exp2 log log2 log10 pow sin cos tan tanh""".split()
}


def write_arithmetic(w: Writer, op: Operation) -> bool:
    """Writes the op if it has a vector form."""
    name = canonical_name(op)
    if name == "arith.select" and not is_vector(op.operands[0].type):
        return _select(w, op)
    if name == "llvm.expect":
        w.define(op.results[0], w.wide(op.operands[0]))
        return True
    if name in ("llvm.extractvalue", "llvm.insertvalue"):
        return _member(w, op)
    if name in ("llvm.extractelement", "llvm.insertelement"):
        return _element(w, op)
    if name == "llvm.shufflevector":
        columns = [column for x in op.operands for column in w.columns(x)]
        w.define_columns(op.results[0], [columns[n] for n in integers(op.properties["mask"])])
        return True
    if not (name in _ELEMENTWISE or name.startswith(("arith.", "math."))):
        return False
    types = [scalar_types(x.type) for x in (*op.operands, *op.results)]
    if len({len(scalars) for scalars in types}) > 1 or any(map(is_memref, op.operand_types)):
        return False
    rows = zip(*(w.columns(x) for x in op.operands), strict=True)
    made = zip(*[_on_columns(w, op, list(row)) for row in rows], strict=True)
    for result, columns in zip(op.results, made, strict=True):
        w.define_columns(result, columns)
    return True


def _on_columns(w: Writer, op: Operation, operands: list[SSAValue]) -> Values:
    b, name = w.b, canonical_name(op)
    types = [w.lanes.column_type(scalar_types(type)[0]) for type in op.result_types]
    if name.startswith("arith.index_cast"):
        return [b.resize(operands[0], types[0], signed=not name.endswith("ui"))]
    if w.mask and name.endswith(DIVISIONS):
        operands[1] = b.select(w.mask, operands[1], b.constant(1, operands[1].type))
    properties = {n: value for n, value in op.properties.items() if not n.endswith("_attrs")}
    if "intrin" in properties:
        properties["intrin"] = StringAttr(name)
    new = b.op(op.name, operands, types, (), (), **properties)
    new.attributes |= op.attributes
    if op in w.unit.relaxed:
        allow(new, "afn")
    return new.results


def _select(w: Writer, op: Operation) -> bool:
    condition, yes, no = op.operands
    (result,) = op.results
    if w.layout.form(condition):
        w.define(result, w.lanes.blend(w.b, w.columns(condition)[0], w.wide(yes), w.wide(no)))
    else:
        sides = zip(*(w.send([x], w.forms([result])) for x in (yes, no)), strict=True)
        w.receive([result], [w.b.select(w.value(condition), *pair) for pair in sides])
    return True


def _member(w: Writer, op: Operation) -> bool:
    """A member of an aggregate is a run of its columns."""
    type, start = op.operands[0].type, 0
    for index in integers(op.properties["position"]):
        start += sum(len(scalar_types(member(type, n)[1])) for n in range(index))
        type = member(type, index)[1]
    columns, run = list(w.columns(op.operands[0])), slice(start, start + len(scalar_types(type)))
    if op.name == "llvm.insertvalue":
        columns[run] = w.columns(op.operands[1])
    w.define_columns(op.results[0], columns if op.name == "llvm.insertvalue" else columns[run])
    return True


def _element(w: Writer, op: Operation) -> bool:
    """An element of a vector is one of its columns."""
    b, (vector, *inserted, index) = w.b, op.operands
    columns, known = list(w.columns(vector)), integer_of(index)
    found = columns[(known or 0) % len(columns)]
    if known is not None and inserted:
        (columns[known % len(columns)],) = w.columns(inserted[0])
    for number, column in enumerate(columns if known is None else ()):
        which = w.columns(index)[0] if w.layout.form(index) else w.value(index)
        is_chosen = b.compare("eq", which, number)
        if inserted:
            columns[number] = b.select(is_chosen, w.columns(inserted[0])[0], column)
        else:
            found = b.select(is_chosen, column, found)
    w.define_columns(op.results[0], columns if inserted else [found])
    return True
