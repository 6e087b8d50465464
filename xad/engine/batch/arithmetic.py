"""Vectorises the ops that do the same to each column: arithmetic, comparison, conversion and
selection."""

from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Values
from xad.dialects.flags import allow
from xad.dialects.op_info import canonical_name, integer_of
from xad.dialects.ops import (
    ExtractElementOp,
    InsertElementOp,
    InsertValueOp,
    MemberOp,
    SelectOp,
    ShuffleVectorOp,
)
from xad.dialects.types import is_memref, is_vector
from xad.engine.batch.writer import Writer
from xad.ir.addresses import member
from xad.ir.lanes import is_elementwise, scalar_types


def write_arithmetic(w: Writer, op: Operation) -> bool:
    """Writes the op if it has a vector form, and returns whether it did."""
    name = canonical_name(op)
    if isinstance(op, SelectOp) and not is_vector(op.condition.type):
        return _select(w, op)
    if name == "llvm.expect":
        w.define(op.results[0], w.wide(op.operands[0]))
        return True
    if isinstance(op, MemberOp):
        return _member(w, op)
    if isinstance(op, (ExtractElementOp, InsertElementOp)):
        return _element(w, op)
    if isinstance(op, ShuffleVectorOp):
        columns = [column for x in op.operands for column in w.columns(x)]
        w.define_columns(op.result, [columns[n] for n in op.lanes])
        return True
    if not is_elementwise(op):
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
    name = canonical_name(op)
    if name.startswith("arith.index_cast"):
        type = w.lanes.column_type(scalar_types(op.result_types[0])[0])
        return [w.b.resize(operands[0], type, signed=not name.endswith("ui"))]
    new = w.lanes.elementwise(w.b, op, operands, w.mask)
    if op in w.unit.relaxed:
        allow(new, "afn")
    return new.results


def _select(w: Writer, op: SelectOp) -> bool:
    if w.layout.shape(op.condition):
        (mask,) = w.columns(op.condition)
        w.define(op.result, w.lanes.blend(w.b, mask, w.wide(op.true_value), w.wide(op.false_value)))
    else:
        yes, no = (w.send([x], w.shapes(op.results)) for x in (op.true_value, op.false_value))
        pairs = zip(yes, no, strict=True)
        w.receive(op.results, [w.b.select(w.value(op.condition), *pair) for pair in pairs])
    return True


def _member(w: Writer, op: MemberOp) -> bool:
    """Extracts or inserts a member of an aggregate, which is a run of its columns."""
    type = op.container.type
    start = 0
    for index in op.path:
        start += sum(len(scalar_types(member(type, n)[1])) for n in range(index))
        type = member(type, index)[1]
    run = slice(start, start + len(scalar_types(type)))
    columns = list(w.columns(op.container))
    if isinstance(op, InsertValueOp):
        columns[run] = w.columns(op.value)
        w.define_columns(op.result, columns)
    else:
        w.define_columns(op.result, columns[run])
    return True


def _element(w: Writer, op: ExtractElementOp | InsertElementOp) -> bool:
    """Extracts or inserts an element of a vector, which is one of its columns."""
    columns = list(w.columns(op.vector))
    known = integer_of(op.index)

    def if_chosen(number: int, new: SSAValue, old: SSAValue) -> SSAValue:
        index = w.columns(op.index)[0] if w.layout.shape(op.index) else w.value(op.index)
        return w.b.select(w.b.compare("eq", index, number), new, old)

    if isinstance(op, InsertElementOp):
        (new,) = w.columns(op.value)
        if known is None:
            columns = [if_chosen(number, new, old) for number, old in enumerate(columns)]
        else:
            columns[known % len(columns)] = new  # An index out of range gives poison anyway.
        w.define_columns(op.result, columns)
        return True
    found = columns[(known or 0) % len(columns)]
    if known is None:
        for number, column in enumerate(columns):
            found = if_chosen(number, column, found)
    w.define_columns(op.result, [found])
    return True
