"""Lowers the affine dialect to scf, arith and memref."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import islice
from math import inf

from xdsl.dialects.builtin import i32
from xdsl.ir import Attribute, Operation, Region, SSAValue
from xdsl.ir.affine import AffineExpr

from xad.dialects.build import Builder, Values, array, erase
from xad.dialects.locations import error_at
from xad.dialects.table.signature import integers, nested_integers
from xad.dialects.types import INDEX, bits, is_float
from xad.dialects.upstream.affine_syntax import data_of, group_sizes, inputs_of
from xad.dialects.upstream.memref import ATOMIC_KINDS
from xad.ir.arrays import as_index, evaluate, mixed
from xad.ir.loops import terminator
from xad.transforms.arrays.rewriting import Lowering

_COMPARISONS = {">=": "sge", "<=": "sle", "==": "eq"}
# The identity of each reduction. Those of the signed minimum and maximum depend on the width.
_IDENTITIES = {
    "addf": 0.0, "mulf": 1.0, "maximumf": -inf, "maxnumf": -inf, "minimumf": inf, "minnumf": inf,
    "addi": 0, "muli": 1, "andi": -1, "ori": 0, "xori": 0, "maxu": 0, "minu": -1,
}  # fmt: skip


def _evaluate(b: Builder, expressions: Sequence[AffineExpr], dims: int, given: Values) -> Values:
    return [evaluate(b, expression, given[:dims], given[dims:]) for expression in expressions]


def _apply(b: Builder, op: Operation, name: str, given: Values) -> Values:
    """Builds the results of the map in the property `name`, for the operands `given`."""
    map = data_of(op, name)
    return _evaluate(b, map.results, map.num_dims, given)


def _extreme(b: Builder, which: str, values: Values) -> SSAValue:
    """Builds the signed "min" or "max" of `values`."""
    return reduce(partial(b.arith, f"{which}si"), values)


def _access(name: str, op: Operation, b: Builder) -> Values:
    """Lowers a load or a store to the op `name`, with its indices computed."""
    count = 1 if op.results else 2  # The memref, after the value if this is a store.
    indices = _apply(b, op, "map", op.operands[count:])
    return b.op(name, [*op.operands[:count], *indices], op.result_types).results


def _structured(
    op: Operation, b: Builder, name: str, operands: Values, **rest: Attribute
) -> Values:
    """Builds the scf op `name`, which takes over the regions and attributes of `op`."""
    regions = [op.detach_region(region) for region in op.regions]
    new = b.op(name, operands, op.result_types, regions, (), **rest)
    new.attributes = op.attributes
    return new.results


def _for(op: Operation, b: Builder) -> Values:
    rest = iter(op.operands)
    bounds: list[SSAValue] = []
    for name, which in (("lowerBoundMap", "max"), ("upperBoundMap", "min")):
        given = list(islice(rest, inputs_of(data_of(op, name))))
        bounds.append(_extreme(b, which, _apply(b, op, name, given)))
    step = b.constant(nested_integers(op.properties["step"]), INDEX)
    return _structured(op, b, "scf.for", [*bounds, step, *rest])


def _if(op: Operation, b: Builder) -> Values:
    affine_set = data_of(op, "condition")
    tests = [
        b.compare(
            _COMPARISONS[each.kind.value],
            *_evaluate(b, (each.lhs, each.rhs), affine_set.num_dims, op.operands),
        )
        for each in affine_set.constraints
    ]
    holds = reduce(partial(b.arith, "andi"), tests or [b.compare("eq", b.constant(0), 0)])
    return _structured(op, b, "scf.if", [holds])


def _reduction(op: Operation, b: Builder, kind: str, type: Attribute) -> tuple[SSAValue, Region]:
    """Returns the initial value of a reduction, and the region that combines two values."""
    if kind == "assign" or kind.endswith("f") != is_float(type):
        raise error_at(op, f"'{kind}' is no reduction of {type}", "use one such as addf or addi")
    half = 1 << (bits(type) - 1)
    start = b.constant((_IDENTITIES | {"maxs": -half, "mins": half - 1})[kind], type)
    inner = b.nested([type, type])
    name = f"{kind}i" if kind.endswith(("s", "u")) else kind  # "maxs" is `arith.maxsi`.
    combined = inner.arith(name, *inner.block.args)
    inner.op("scf.reduce.return", [combined])
    return start, Region(inner.block)


def _parallel(op: Operation, b: Builder) -> Values:
    rest = iter(op.operands)
    bounds: list[SSAValue] = []
    for side, which in (("lower", "max"), ("upper", "min")):
        given = list(islice(rest, inputs_of(data_of(op, f"{side}BoundsMap"))))
        values = iter(_apply(b, op, f"{side}BoundsMap", given))
        bounds += [_extreme(b, which, list(islice(values, n))) for n in group_sizes(op, side)]
    steps = [b.constant(step, INDEX) for step in nested_integers(op.properties["steps"])]
    kinds = zip(nested_integers(op.properties["reductions"]), op.result_types, strict=True)
    reductions = [_reduction(op, b, ATOMIC_KINDS[kind], type) for kind, type in kinds]
    last = terminator(op.regions[0].block)
    Builder.at(last).op("scf.reduce", last.operands, (), [region for _, region in reductions])
    erase(last)
    operands = [*bounds, *steps, *(start for start, _ in reductions)]
    sizes = array(i32, *[len(steps)] * 3, len(reductions))
    return _structured(op, b, "scf.parallel", operands, operandSegmentSizes=sizes)


def _basis(op: Operation, b: Builder, first: int, count: int) -> Values:
    """Returns the sizes of all but the outermost of `count` indices.

    The dynamic sizes are the operands from `first` on.
    """
    sizes = mixed(integers(op.properties["static_basis"]), op.operands[first:])
    return [as_index(b, size) for size in sizes[len(sizes) - count + 1 :]]


def _delinearise(op: Operation, b: Builder) -> Values:
    rest = op.operands[0]
    indices: list[SSAValue] = []
    for size in reversed(_basis(op, b, 1, len(op.results))):
        quotient = b.arith("floordivsi", rest, size)
        indices.append(b.arith("subi", rest, b.arith("muli", quotient, size)))
        rest = quotient
    return [rest, *reversed(indices)]


def _linearise(op: Operation, b: Builder) -> Values:
    count = integers(op.properties["operandSegmentSizes"])[0]
    total = op.operands[0]
    for index, size in zip(op.operands[1:count], _basis(op, b, count, count), strict=True):
        total = b.arith("addi", b.arith("muli", total, size), index)
    return [total]


LOWERINGS: dict[str, Lowering] = {
    "affine.apply": lambda op, b: _apply(b, op, "map", op.operands),
    "affine.min": lambda op, b: [_extreme(b, "min", _apply(b, op, "map", op.operands))],
    "affine.max": lambda op, b: [_extreme(b, "max", _apply(b, op, "map", op.operands))],
    "affine.load": partial(_access, "memref.load"),
    "affine.store": partial(_access, "memref.store"),
    "affine.vector_load": partial(_access, "vector.load"),
    "affine.vector_store": partial(_access, "vector.store"),
    "affine.yield": lambda op, b: b.op("scf.yield", op.operands).results,
    "affine.for": _for,
    "affine.if": _if,
    "affine.parallel": _parallel,
    "affine.delinearize_index": _delinearise,
    "affine.linearize_index": _linearise,
}
