"""Rewrites all array arithmetic as `linalg.generic`: named ops, softmax, and arith on tensors."""

from math import inf

from xdsl.dialects.builtin import DenseIntOrFPElementsAttr, TensorType, UnitAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.affine_maps import is_linear, plain_axes, projection
from xad.dialects.build import Builder, Values, replace
from xad.dialects.marks import Mark
from xad.dialects.names import ANY_WIDTH
from xad.dialects.op_info import integer_property, is_transcendental
from xad.dialects.ops import GenericOp
from xad.dialects.types import contents, element, is_float, is_tensor, rank_of, shape
from xad.graphs import reachable
from xad.ir.arrays import (
    allocate,
    as_index,
    empty,
    evaluate,
    require_at_run_time,
    size_of_axis,
    sizes_of,
)
from xad.ir.generics import Generic, GenericBuilder, Operand, assign, new_generic, whole, write
from xad.ir.symbols import Symbols
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import RULES


def generalise(module: Operation, symbols: Symbols) -> None:
    """Rewrites the ops, and marks the maths in them as free to come from a vector library."""
    for op in list(module.walk(region_first=True)):
        if op.dialect_name() == "linalg" and op.regions:
            replace(op, _generic(op, Builder.at(op)))
        elif op.name == "linalg.softmax":
            replace(op, _softmax(op, Builder.at(op)))
        elif _is_elementwise(op, symbols) and (results := _elementwise(op, Builder.at(op))):
            replace(op, results)
    for generic in [op for op in module.walk() if isinstance(op, GenericOp)]:
        for op in generic.walk():
            if op.dialect_name() == "math" and is_transcendental(op):
                op.attributes[ANY_WIDTH] = UnitAttr()


def require_same_shape(b: Builder, op: Operation, arrays: Values) -> None:
    """Builds tests that `arrays` have the same sizes at run time, blaming `op` otherwise."""
    first, *others = (sizes_of(b, x) for x in arrays)
    for sizes in others:
        for pair in zip(first, sizes, strict=True):
            require_at_run_time(b, op, pair[0], "eq", pair[1], _mismatch(op))


def _mismatch(op: Operation) -> str:
    return f"the sizes of the arrays in this '{op.name}' do not agree"


def _require_sizes(generic: Generic, b: Builder) -> None:
    """Builds tests of the dynamic sizes, which the verifier could not check."""
    if all(min(shape(x.value.type), default=0) >= 0 for x in generic.operands if x.map.results):
        return
    trips = generic.trips(b)
    for value, map in generic.operands:
        for axis, (loop, index) in enumerate(zip(plain_axes(map), map.results, strict=True)):
            size = size_of_axis(b, value, axis)
            if loop is not None:
                require_at_run_time(b, generic.op, size, "eq", trips[loop], _mismatch(generic.op))
            elif is_linear(index):
                last = [b.exact("subi", as_index(b, n), 1) for n in trips]
                farthest = evaluate(b, index, last)
                for end in last:  # If any loop is empty, nothing is accessed.
                    farthest = b.select(b.compare("slt", end, 0), end, farthest)
                require_at_run_time(b, generic.op, farthest, "slt", size, _mismatch(generic.op))


def _generic(op: Operation, b: Builder) -> Values:
    """Rebuilds a structured op as a generic op, or as one for each output where it can."""
    generic = Generic(op)
    _require_sizes(generic, b)
    if len(op.results) > 1 and _can_split(generic):
        return [_one_output(generic, b, index) for index in range(len(generic.outs))]
    new = new_generic(b, generic.ins, generic.outs, op.detach_region(0))
    new.properties |= {n: x for n, x in op.properties.items() if n == "iterator_types"}
    new.attributes = {n: x for n, x in op.attributes.items() if not n.startswith("linalg.")}
    return new.results


def _can_split(generic: Generic) -> bool:
    """Returns whether no output depends on what the op has written to another."""

    def sources(value: SSAValue) -> Values:
        return (
            value.op.operands if isinstance(value, OpResult) and value.op in generic.inner else ()
        )

    is_own = (
        set(generic.olds).intersection(reachable([value], sources)) <= {old}
        for value, old in zip(generic.yielded, generic.olds, strict=True)
    )
    return generic.is_pure and any(is_float(out.scalar) for out in generic.outs) and all(is_own)


def _one_output(generic: Generic, b: Builder, index: int) -> SSAValue:
    """Builds a generic op that computes only the output `index`."""
    builder = GenericBuilder(b, generic.outs[index])
    given: dict[SSAValue, SSAValue] = {x: builder.read(operand) for x, operand in generic.read()}
    values = generic.inline(
        builder.b, given | {generic.olds[index]: builder.olds[0]}, builder.counter
    )
    return builder.finish([values[index]], lambda: generic.operands).results[0]


def _softmax(op: Operation, b: Builder) -> Values:
    """Builds `exp(x - max) / sum`.

    The maximum only keeps the exponentials in range, and so is marked as having no derivative.
    """
    source, target = op.operands
    axis = integer_property(op, "dimension")
    require_same_shape(b, op, op.operands)
    rank = rank_of(source.type)
    sizes = sizes_of(b, source)
    scalar = contents(source.type)
    if not is_tensor(source.type):
        source = b.value(
            "bufferization.to_tensor", [source], TensorType(scalar, shape(source.type))
        )
    others = [n for n in range(rank) if n != axis]

    def fold(name: str, start: float, terms: SSAValue) -> Operand:
        first = assign(b, b.constant(start, scalar), empty(b, scalar, [sizes[n] for n in others]))
        out = Operand(first.results[0], projection(rank, others))
        total = write(b, [whole(terms)], out, lambda b, x, old: b.arith(name, old, x))
        if name == "maximumf":
            first.attributes[Mark.CONSTANT_FILL] = total.attributes[Mark.CONSTANT_FILL] = UnitAttr()
        return out.at(total.results[0])

    (powers,) = write(
        b,
        [whole(source), fold("maximumf", -inf, source)],
        whole(empty(b, scalar, sizes)),
        lambda b, x, largest, _: b.value("math.exp", [b.arith("subf", x, largest)]),
    ).results
    out = target if op.results else empty(b, scalar, sizes)
    pair = [whole(powers), fold("addf", 0.0, powers)]
    results = write(b, pair, whole(out), lambda b, x, total, _: b.arith("divf", x, total)).results
    if op.results:
        return results
    return b.op("bufferization.materialize_in_destination", [*results, target]).results


def _is_elementwise(op: Operation, symbols: Symbols) -> bool:
    """Returns whether `op` applies a scalar operation to each element of tensors."""
    if not (op.results and is_tensor(op.results[0].type)):
        return False
    is_arithmetic = op.dialect_name() in ("arith", "math") or op.name == "tensor.bitcast"
    return is_arithmetic or (not op.regions and isinstance(RULES.find(op, symbols), ElementaryRule))


def _elementwise(op: Operation, b: Builder) -> Values | None:
    """Builds a generic op for each result. Returns None for a constant that is not a splat."""
    type = op.results[0].type
    if op.name == "arith.constant":
        dense = op.properties["value"]
        if not (isinstance(dense, DenseIntOrFPElementsAttr) and len(dense) and dense.is_splat()):
            return None
        if isinstance(number := next(iter(dense.iter_values())), tuple):
            parts = [b.constant(part, contents(element(type))) for part in number]
            scalar = b.value("complex.create", parts, element(type))
        else:
            scalar = b.constant(number, element(type))
        return assign(b, scalar, allocate(b, type, shape(type))).results
    if op.name == "arith.select" and not is_tensor(op.operands[0].type):
        return b.branch(op.operands[0], lambda _: op.operands[1:2], lambda _: op.operands[2:])
    arrays = [x for x in op.operands if is_tensor(x.type)]
    require_same_shape(b, op, arrays)
    ins = [whole(operand, rank_of(type)) for operand in op.operands]
    sizes = sizes_of(b, arrays[0])

    def one(result: OpResult) -> SSAValue:
        def body(b: Builder, *given: SSAValue) -> SSAValue:
            if op.name == "tensor.bitcast":
                return b.value("arith.bitcast", given[:1], element(type))
            types = [element(each) for each in op.result_types]
            scalar = op.create(
                operands=given[:-1],
                result_types=types,
                properties=op.properties,
                attributes=op.attributes,
                location=op.location,
            )
            return b.insert(scalar).results[result.index]

        return write(b, ins, whole(allocate(b, result.type, sizes)), body).results[0]

    return list(map(one, op.results))
