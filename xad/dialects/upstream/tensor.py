"""The tensor dialect."""

from math import prod

from xdsl.dialects.builtin import DYNAMIC_INDEX, IndexType, TensorType, UnrankedTensorType, i64
from xdsl.dialects.tensor import Tensor
from xdsl.ir import Operation

from xad.dialects.table import directives
from xad.dialects.table.ops import MAY_TRAP, PURE, TERMINATOR, Table, require
from xad.dialects.table.properties import ARRAY, flag, integer, integer_list
from xad.dialects.table.regions import check_body
from xad.dialects.table.signature import integers, nested_integers
from xad.dialects.types import element, is_tensor, shape


def _agree(one: int, other: int) -> bool:
    """Returns whether two sizes may be equal at run time."""
    return one == other or DYNAMIC_INDEX in (one, other)


def _check_indices(op: Operation) -> None:
    place = 1 if op.name == "tensor.insert" else 0  # The inserted scalar comes first.
    rank = len(shape(op.operands[place].type))
    require(len(op.operands) - place - 1 == rank, f"expected {rank} indices")


def _check_sizes(op: Operation) -> None:
    needed = shape(op.results[0].type).count(DYNAMIC_INDEX)
    sizes = op.operands[1:] if op.name == "tensor.splat" else op.operands
    require(len(sizes) == needed, f"expected {needed} dynamic sizes")


def _check_count(op: Operation) -> None:
    sizes = shape(op.results[0].type)
    require(DYNAMIC_INDEX not in sizes, "the shape must be static")
    require(len(op.operands) == prod(sizes), f"expected {prod(sizes)} elements")


def _check_elements(op: Operation) -> None:
    types = {element(t) for t in (*op.operand_types, *op.result_types) if is_tensor(t)}
    require(len(types) == 1, "the tensors must have the same element type")


def _check_cast(op: Operation) -> None:
    old, new = shape(op.operands[0].type), shape(op.results[0].type)
    require(len(old) == len(new) and all(map(_agree, old, new)), "the shapes must agree")


def _check_cast_of_any_rank(op: Operation) -> None:
    types = op.operands[0].type, op.results[0].type
    tensors = [type for type in types if isinstance(type, (TensorType, UnrankedTensorType))]
    require(len(tensors) == 2, "expected two tensors")
    scalars = {tensor.element_type for tensor in tensors}
    require(len(scalars) == 1, "the tensors must have the same element type")
    if all(isinstance(tensor, TensorType) for tensor in tensors):
        _check_cast(op)


def _check_slice(op: Operation) -> None:
    """Checks the offsets, sizes and strides of a slice against the two tensors' shapes."""
    if op.name.endswith("insert_slice"):
        part, whole = shape(op.operands[0].type), shape(op.operands[1].type)
    else:
        part, whole = shape(op.results[0].type), shape(op.operands[0].type)
    lists = [integers(op.properties[name]) for name in _STRIDED]
    require({len(each) for each in lists} == {len(whole)}, "expected an entry for each dimension")
    # A slice may drop dimensions of size one.
    is_same = [n for n in lists[1] if n != 1] == [n for n in part if n != 1]
    require(is_same and len(part) <= len(whole), "the sizes do not match the slice's type")
    for limit, start, size, step in zip(whole, *lists, strict=True):
        if size and DYNAMIC_INDEX not in (limit, start, size, step):
            is_inside = 0 <= start < limit and 0 <= start + (size - 1) * step < limit
            require(is_inside, "the slice runs out of bounds")


def _check_in_parallel(op: Operation) -> None:
    parent = op.parent_op()
    require(parent is None or parent.name == "scf.forall.in_parallel", "it must end an scf.forall")


def _check_groups(op: Operation) -> None:
    """Checks the `reassociation` of a `collapse_shape` or an `expand_shape`."""
    many, few = shape(op.operands[0].type), shape(op.results[0].type)
    if op.name == "tensor.expand_shape":
        many, few = few, many
    # Collapsing to rank zero has no groups, and is checked as one group of size one.
    groups = nested_integers(op.properties["reassociation"]) or [list(range(len(many)))]
    is_whole = [axis for group in groups for axis in group] == list(range(len(many)))
    require(is_whole and len(groups) == len(few or [1]), "the groups do not match the ranks")
    for group, size in zip(groups, few or [1], strict=True):
        sizes = [many[axis] for axis in group]
        fits = size == (DYNAMIC_INDEX if DYNAMIC_INDEX in sizes else prod(sizes))
        require(fits, "the sizes of a group do not match the dimension that it stands for")


def _check_yield(op: Operation) -> None:
    type = op.results[0].type
    check_body(op.regions[0], [IndexType()] * len(shape(type)), "tensor.yield", [element(type)])


def _check_pad(op: Operation) -> None:
    sides = [integers(op.properties[name]) for name in _PADDING]
    rows = (shape(op.results[0].type), shape(op.operands[0].type), *sides)
    require(len(set(map(len, rows))) == 1, "expected an entry for each dimension")
    for total, *parts in zip(*rows, strict=True):
        require(DYNAMIC_INDEX in parts or _agree(total, sum(parts)), "the sizes do not add up")


def _check_concat(op: Operation) -> None:
    axis = nested_integers(op.properties["dim"])
    result = shape(op.results[0].type)
    shapes = [shape(type) for type in op.operand_types]
    is_ranked = {len(each) for each in shapes} == {len(result)} and 0 <= axis < len(result)
    require(is_ranked, "the tensors must have one rank, which is greater than 'dim'")
    for n, (total, *parts) in enumerate(zip(result, *shapes, strict=True)):
        known = parts
        if n == axis:
            known = [] if DYNAMIC_INDEX in parts else [sum(parts)]
        require(len({total, *known} - {DYNAMIC_INDEX}) <= 1, "the sizes do not add up")


def _check_reshape(op: Operation) -> None:
    old, listed, new = (shape(type) for type in (*op.operand_types, *op.result_types))
    require(listed == (len(new),), "the shape must have an entry for each dimension of the result")
    require(DYNAMIC_INDEX in old + new or prod(old) == prod(new), "the sizes do not agree")


_STRIDED = ("static_offsets", "static_sizes", "static_strides")
_PADDING = ("static_low", "static_high")
_LIST = integer_list(i64).required
_TABLE = Table(
    "tensor",
    Tensor,
    inherit=False,
    region=directives.REGION,
    output=directives.mixed_list("static_output_shape", 1, i64),
    **{name: directives.mixed_list(name, term, i64) for term, name in enumerate(_PADDING, 1)},
    **{
        f"out{term}": directives.mixed_list(name, term, i64)
        for term, name in enumerate(_STRIDED, 1)
    },
    **{
        f"in{term}": directives.mixed_list(name, term, i64) for term, name in enumerate(_STRIDED, 2)
    },
)
_add = _TABLE.add

_add("empty", "index* -> X", "(%0) {} : !X", PURE, _check_sizes)
_add("from_elements", "element(X)* -> X", " %0 {} : !X", PURE, _check_count)
_add("splat", "element(X), index* -> X", " %0`[%1]` {} : !X", PURE, _check_sizes)
_add("generate", "index* -> X; 1 region", " %0 &region {} : !X", (), _check_sizes, _check_yield)
_add("yield", "T ->", " %0 {} : !T", TERMINATOR)
_add("extract", "X, index* -> element(X)", " %0[%1] {} : !X", MAY_TRAP, _check_indices)
_add("insert", "element(X), X, index* -> X", " %0 into %1[%2] {} : !X", MAY_TRAP, _check_indices)
_add("dim", "X, index -> index", " {} %0, %1 : !X", MAY_TRAP)
_add("rank", "X -> index", " %0 {} : !X", PURE)
_add("cast", "S -> T", " %0 {} : !S to !T", PURE, _check_cast_of_any_rank)
_add("bitcast", "X -> Y", " %0 {} : !X to !Y", PURE, _check_cast)
_add("reshape", "X, T -> Y", " %0(%1) {} : !fn", MAY_TRAP, _check_reshape)
for _name, _signature, _syntax in (
    ("extract_slice", "X, index*, index*, index* -> Y", " %0&out1 &out2 &out3 {} : !X to !Y"),
    (
        "insert_slice",
        "X, Y, index*, index*, index* -> Y",
        " %0 into %1&in2 &in3 &in4 {} : !X into !Y",
    ),
):
    _checks = directives.check_mixed(*_STRIDED), _check_elements, _check_slice
    _add(_name, _signature, _syntax, MAY_TRAP, *_checks, **dict.fromkeys(_STRIDED, _LIST))
_add(
    "parallel_insert_slice",
    "X, Y, index*, index*, index* ->",
    " %0 into %1&in2 &in3 &in4 {} : !X into !Y",
    (),
    directives.check_mixed(*_STRIDED),
    _check_elements,
    _check_slice,
    _check_in_parallel,
    **dict.fromkeys(_STRIDED, _LIST),
)
_add(
    "collapse_shape",
    "X -> Y",
    " %0 $reassociation {} : !X into !Y",
    PURE,
    _check_elements,
    _check_groups,
    reassociation=ARRAY.required,
)
_add(
    "expand_shape",
    "X, index* -> Y",
    " %0 $reassociation output_shape &output {} : !X into !Y",
    PURE,
    directives.check_mixed("static_output_shape"),
    _check_elements,
    _check_groups,
    reassociation=ARRAY.required,
    static_output_shape=_LIST,
)
_add(
    "pad",
    "X, index*, index* -> Y; 1 region",
    " %0 $nofold low&static_low high&static_high &region {} : !X to !Y",
    (),
    directives.check_mixed(*_PADDING),
    _check_elements,
    _check_yield,
    _check_pad,
    nofold=flag("nofold"),
    **dict.fromkeys(_PADDING, _LIST),
)
_add(
    "concat",
    "X* -> Y",
    " $dim %0 {} : !fn",
    PURE,
    _check_elements,
    _check_concat,
    dim=integer(i64).after("dim(", ")").required,
)

TENSOR = _TABLE.dialect()
