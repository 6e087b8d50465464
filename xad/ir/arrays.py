"""Builds the sizes, indices and elements of tensors and memrefs, alike for both."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from xdsl.dialects.builtin import DYNAMIC_INDEX, MemRefType, TensorType, i32, i64
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.ir.affine import AffineConstantExpr, AffineDimExpr, AffineExpr, AffineSymExpr

from xad.dialects.build import Builder, Values, array
from xad.dialects.locations import describe
from xad.dialects.op_info import integer_of
from xad.dialects.table.signature import integers
from xad.dialects.types import INDEX, contents, is_complex, is_tensor, shape
from xad.ir.tensor_sizes import Axis, origin_of_size

Size = int | SSAValue
"""A size or an index: a number if it is known at compile time, and otherwise a value."""

MISSHAPEN_DERIVATIVE = "a tangent or a seed does not have the shape of its value"
WINDOW = ("static_offsets", "static_sizes", "static_strides")
_OPERATORS = {"+": "addi", "*": "muli", "floordiv": "floordivsi", "ceildiv": "ceildivsi"}


def as_index(b: Builder, size: Size) -> SSAValue:
    return b.constant(size, INDEX) if isinstance(size, int) else size


def add(b: Builder, x: Size, y: Size) -> Size:
    if isinstance(x, int):
        return x + y if isinstance(y, int) else b.exact("addi", y, x)
    return b.exact("addi", x, y)


def multiply(b: Builder, x: Size, y: Size) -> Size:
    if isinstance(x, int):
        return x * y if isinstance(y, int) else b.exact("muli", y, x)
    return b.exact("muli", x, y)


def mixed(static: Iterable[int], dynamic: Iterable[SSAValue]) -> list[Size]:
    """Returns the numbers `static`, with each dynamic one replaced by the next of `dynamic`."""
    rest = iter(dynamic)
    return [next(rest) if n == DYNAMIC_INDEX else n for n in static]


def static(sizes: Iterable[Size]) -> list[int]:
    """Returns the shape that a type with these `sizes` has."""
    return [size if isinstance(size, int) else DYNAMIC_INDEX for size in sizes]


def dynamic(sizes: Iterable[Size]) -> list[SSAValue]:
    """Returns the sizes that are known only at run time."""
    return [size for size in sizes if not isinstance(size, int)]


def size_of_axis(b: Builder, whole: SSAValue, axis: int) -> Size:
    """Returns the size of one axis of an array, from the op that made it where possible."""
    if (size := shape(whole.type)[axis]) >= 0:
        return size
    origin = origin_of_size(whole, axis)
    if not isinstance(origin, Axis):
        # A type that leaves a size open needs a value for it, even if that is a constant.
        return as_index(b, origin)
    name = "tensor.dim" if is_tensor(origin.array.type) else "memref.dim"
    return b.value(name, (origin.array, b.constant(origin.number, INDEX)), INDEX)


def sizes_of(b: Builder, whole: SSAValue) -> list[Size]:
    return [size_of_axis(b, whole, axis) for axis in range(len(shape(whole.type)))]


def dimensions(b: Builder, whole: SSAValue) -> list[SSAValue]:
    """Returns the sizes of an array, all as values."""
    return [as_index(b, size) for size in sizes_of(b, whole)]


def plain_memref(like: Attribute, element: Attribute | None = None) -> Attribute:
    """Returns the memref type with the shape of `like` and the identity layout."""
    return MemRefType(element or contents(like), shape(like))


def open_sizes(b: Builder, type: Attribute, sizes: Sequence[Size]) -> list[SSAValue]:
    """Returns, as values, the `sizes` of the axes that are dynamic in `type`."""
    return [as_index(b, size) for size, n in zip(sizes, shape(type), strict=True) if n < 0]


def allocate(b: Builder, type: Attribute, sizes: Sequence[Size]) -> SSAValue:
    """Builds an uninitialised tensor or memref."""
    given = open_sizes(b, type, sizes)
    if is_tensor(type):
        return b.value("tensor.empty", given, type)
    return b.value("memref.alloc", given, type, operandSegmentSizes=array(i32, len(given), 0))


def allocate_like(b: Builder, like: SSAValue, element: Attribute | None = None) -> SSAValue:
    """Builds an uninitialised tensor, or a memref with the identity layout, sized as `like` is."""
    kind = TensorType if is_tensor(like.type) else MemRefType
    return allocate(b, kind(element or contents(like.type), shape(like.type)), sizes_of(b, like))


def empty(b: Builder, element: Attribute, sizes: Sequence[Size]) -> SSAValue:
    """Builds an uninitialised tensor."""
    return allocate(b, TensorType(element, static(sizes)), sizes)


def cast_to(b: Builder, whole: SSAValue, type: Attribute) -> SSAValue:
    name = "tensor.cast" if is_tensor(type) else "memref.cast"
    return whole if whole.type == type else b.value(name, [whole], type)


def zero(b: Builder, type: Attribute) -> SSAValue:
    if is_complex(type):
        return b.value("complex.create", [b.zero(contents(type))] * 2, type)
    return b.zero(type)


def load(b: Builder, whole: SSAValue, at: Iterable[Size]) -> SSAValue:
    name = "tensor.extract" if is_tensor(whole.type) else "memref.load"
    return b.value(name, [whole, *(as_index(b, n) for n in at)], contents(whole.type))


def store(b: Builder, value: SSAValue, whole: SSAValue, at: Iterable[Size]) -> Values:
    """Builds a store of one element. Returns the new tensor, or nothing for a memref."""
    operands = [value, whole, *(as_index(b, n) for n in at)]
    if is_tensor(whole.type):
        return [b.value("tensor.insert", operands, whole.type)]
    return b.op("memref.store", operands).results


def window_of(op: Operation) -> list[list[Size]]:
    """Returns the offsets, the sizes and the strides of a slice or a subview."""
    arrays = 2 if op.name == "tensor.insert_slice" else 1
    rest = iter(op.operands[arrays:])
    return [mixed(integers(op.properties[name]), rest) for name in WINDOW]


def slicing(
    b: Builder, name: str, arrays: Values, window: Sequence[Sequence[Size]], type: Attribute
) -> SSAValue:
    """Builds the op `name` on a `window` of offsets, sizes and strides. Strides default to 1."""
    window = [*window, [1] * len(window[0])][:3]
    given = [dynamic(each) for each in window]
    properties = {key: array(i64, *static(x)) for key, x in zip(WINDOW, window, strict=True)}
    properties["operandSegmentSizes"] = array(i32, *[1] * len(arrays), *map(len, given))
    return b.value(name, [*arrays, *(x for each in given for x in each)], type, **properties)


def evaluate(b: Builder, expression: AffineExpr, dims: Values, symbols: Values = ()) -> SSAValue:
    """Builds the value of an affine expression, for the given dimensions and symbols."""
    if isinstance(expression, AffineDimExpr):
        return dims[expression.position]
    if isinstance(expression, AffineSymExpr):
        return symbols[expression.position]
    if isinstance(expression, AffineConstantExpr):
        return b.constant(expression.value, INDEX)
    binary = cast(Any, expression)
    x, y = (evaluate(b, side, dims, symbols) for side in (binary.lhs, binary.rhs))
    if (token := binary.kind.get_token()) == "mod":
        # Affine `mod` is never negative, unlike `arith.remsi`.
        return b.arith("subi", x, b.arith("muli", b.arith("floordivsi", x, y), y))
    return (b.exact if token in "+*" else b.arith)(_OPERATORS[token], x, y)


def for_each_index(
    b: Builder,
    sizes: Sequence[Size],
    visit: Callable[[Builder, Values], object],
    outer: Values = (),
) -> None:
    """Builds a nest of loops over `sizes`, in whose body `visit` is given the indices."""
    if len(outer) == len(sizes):
        visit(b, outer)
    else:
        count = as_index(b, sizes[len(outer)])
        b.loop(count, lambda b, index: for_each_index(b, sizes, visit, (*outer, index)))


def require_at_run_time(
    b: Builder, op: Operation, x: Size, predicate: str, y: Size, problem: str
) -> None:
    """Builds a test that ends the program, blaming `op`, unless `x predicate y` holds."""
    known = [n if isinstance(n, int) else integer_of(n) for n in (x, y)]
    if predicate == "eq" and (x is y or (known[0] is not None and known[0] == known[1])):
        return
    holds = b.compare(predicate, as_index(b, x), as_index(b, y))
    b.abort_if(b.negation(holds), describe(op, problem, "pass arrays whose shapes agree"))
