"""The vector dialect, for vectors of fixed length."""

from math import prod
from typing import Any, cast

from xdsl.dialects.builtin import (
    AffineMapAttr,
    ArrayAttr,
    BoolAttr,
    StringAttr,
    VectorType,
    i1,
    i64,
)
from xdsl.dialects.vector import CombiningKindAttr, CombiningKindFlag, Vector
from xdsl.ir import Attribute, Operation
from xdsl.ir.affine import AffineMap
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.affine_maps import maps_in, plain_axes
from xad.dialects.table import directives
from xad.dialects.table.opaque import opaque_attributes
from xad.dialects.table.ops import PURE, TERMINATOR, Table, require
from xad.dialects.table.properties import ARRAY, INTEGER, Property, integer_list, stripped
from xad.dialects.table.syntax import Directive, ParseState, PrintState, inferred
from xad.dialects.types import element, is_tensor, is_vector, shape, total_bits
from xad.dialects.upstream.arith import FASTMATH

_ATTRIBUTES = opaque_attributes("vector", "iterator_type punctuation")


def mask_axes(permutation: AffineMap) -> list[int]:
    """Returns the axes of a transfer's vector that its mask has, in the order of the array's axes.

    An axis that is broadcast has no part in the mask.
    """
    array_axes = {
        axis: array_axis
        for axis, array_axis in enumerate(plain_axes(permutation))
        if array_axis is not None
    }
    return sorted(array_axes, key=array_axes.__getitem__)


def _infer_transfer(parser: Parser, parsed: ParseState) -> None:
    """Fills in the default properties of a transfer, and the type of its mask."""
    vector, base = parsed.bindings["V"], parsed.bindings["T"]
    rank = len(shape(vector))
    attributes = parsed.attributes
    if "permutation_map" not in attributes:
        default = AffineMap.minor_identity(len(shape(base)), rank)
        attributes["permutation_map"] = AffineMapAttr(default)
    permutation = cast(AffineMapAttr, attributes["permutation_map"]).data
    attributes.setdefault("in_bounds", ArrayAttr([BoolAttr.from_bool(False)] * rank))
    mask = VectorType(i1, [shape(vector)[axis] for axis in mask_axes(permutation)] or [1])
    parsed.types[3] = [mask] * len(parsed.operands[3])


def _infer_written(parser: Parser, parsed: ParseState) -> None:
    parsed.results = [base] if is_tensor(base := parsed.bindings["T"]) else []


def _infer_outer(parser: Parser, parsed: ParseState) -> None:
    left, right = parsed.bindings["V"], parsed.bindings["T"]
    sizes = shape(left) + (shape(right) if is_vector(right) else ())
    parsed.bindings["W"] = VectorType(element(left), sizes)


def _infer_shuffled(parser: Parser, parsed: ParseState) -> None:
    source = parsed.bindings["V"]
    count = len(cast(Any, parsed.attributes["mask"]))
    parsed.results = [VectorType(element(source), [count, *shape(source)[1:]])]


def _infer_elements(parser: Parser, parsed: ParseState) -> None:
    parsed.results = [element(parsed.bindings["V"])] * prod(shape(parsed.bindings["V"]))


def _read_traits(parser: Parser, parsed: ParseState) -> None:
    """Reads the dictionary of a `vector.contract`, or an alias for one."""
    parsed.attributes |= cast(Any, parser.parse_attribute()).data
    words = (word.data for word in cast(Any, parsed.attributes["iterator_types"]))
    parsed.attributes["iterator_types"] = ArrayAttr(map(_ATTRIBUTES["iterator_type"], words))


def _write_traits(printer: Printer, state: PrintState) -> None:
    words = (word.data for word in cast(Any, state.op.properties["iterator_types"]))
    spelled: dict[str, Attribute] = {"iterator_types": ArrayAttr(map(StringAttr, words))}
    printer.print_attr_dict(state.op.properties | spelled)


def _read_masked(parser: Parser, parsed: ParseState) -> None:
    """Reads the region of a `vector.mask`, which may leave out its terminator."""
    parsed.regions.append(region := parser.parse_region())
    last = region.block.last_op
    if last is None or last.name != "vector.yield":
        region.block.add_op(
            _TABLE.ops["vector.yield"].create(operands=last.results if last else ())
        )


def _infer_passed(parser: Parser, parsed: ParseState) -> None:
    """Gives the pass-through operand of a `vector.mask` the type of the first result."""
    parsed.types[1] = list(parsed.results or ())[: len(parsed.operands[1])]


def _check(op: Operation) -> None:
    types = [t for t in (*op.operand_types, *op.result_types) if isinstance(t, VectorType)]
    require(all(prod(shape(t)) > 0 for t in types), "a vector must have some elements")
    if op.name == "vector.bitcast":
        require(len(set(map(total_bits, types))) == 1, "the vectors must have as many bits")
    if op.name == "vector.reduction":
        require(types[0].element_type == op.results[0].type, "the result must be an element")
    if op.name == "vector.contract":
        axes = (axis for map in maps_in(op.properties["indexing_maps"]) for axis in plain_axes(map))
        require(None not in axes, "each index must be one of the loops")
    require(not any(t.get_num_scalable_dims() for t in types), "scalable vectors are not supported")


_KIND = stripped(CombiningKindAttr)
_ADD = _KIND.defaulting(CombiningKindAttr(CombiningKindFlag.ADD))
_LIST, _ARRAY = integer_list(i64).required, ARRAY.required
_TABLE = Table(
    "vector",
    Vector,
    extracted=directives.mixed_list("static_position", 1, i64),
    inserted=directives.mixed_list("static_position", 2, i64),
    transfer=inferred(_infer_transfer),
    written=inferred(_infer_written),
    outer=inferred(_infer_outer),
    shuffled=inferred(_infer_shuffled),
    elements=inferred(_infer_elements),
    passed=inferred(_infer_passed),
    traits=Directive(
        _read_traits, _write_traits, covers=("indexing_maps", "iterator_types", "kind")
    ),
    masked=Directive(_read_masked, directives.REGION.write),
)


def _add(names: str, signature: str, syntax: str, traits: Any = PURE, **kinds: Property) -> None:  # noqa: ANN401
    """Adds a row with the checks that all ops of this dialect have."""
    mixed = [directives.check_mixed("static_position")] if "static_position" in kinds else []
    _TABLE.add(names, signature, syntax, traits, _check, *mixed, **kinds)


_add("broadcast", "T -> V", " %0 {} : !T to !V")
_add("shape_cast bitcast", "V -> W", " %0 {} : !V to !W")
_add("transpose", "V -> W", " %0, $permutation {} : !V to !W", permutation=_LIST)
_add("shuffle", "V, W -> T", " %0, %1 $mask {} : !V, !W&shuffled", mask=_LIST)
_add("interleave", "V, V -> W", " %0, %1 {} : !V -> !W")
_add("deinterleave", "V -> W, W", " %0 {} : !V -> !W")
_add("from_elements", "element(V)* -> V", " %0 {} : !V")
_add("to_elements", "V -> element(V)*", " %0 {} : !V&elements")
_add("step", "-> V", " {} : !V")
_add("extract", "V, index* -> T", " %0&extracted {} : !T from !V", static_position=_LIST)
_add("insert", "T, V, index* -> V", " %0, %1 &inserted {} : !T into !V", static_position=_LIST)
_SLICE = {"offsets": _ARRAY, "strides": _ARRAY}
_add("extract_strided_slice", "V -> W", " %0 {} : !V to !W", sizes=_ARRAY, **_SLICE)
_add("insert_strided_slice", "V, W -> W", " %0, %1 {} : !V into !W", **_SLICE)

_add("fma", "V, V, V -> V", " %0, %1, %2 {} : !V")
_add(
    "reduction",
    "V, T? -> T",
    " $kind, %0`, %1` $fastmath {} : !V into !T",
    kind=_KIND.required,
    fastmath=FASTMATH,
)
_add(
    "multi_reduction",
    "V, T -> T",
    " $kind, %0, %1 {} $reduction_dims : !V to !T",
    kind=_KIND.required,
    reduction_dims=_LIST,
)
_add(
    "scan",
    "V, W -> V, W",
    " $kind, %0, %1 {} : !V, !W",
    kind=_KIND.required,
    reduction_dim=INTEGER.required,
    inclusive=INTEGER.required,
)
_add("outerproduct", "V, T, W? -> W", " %0, %1`, %2` {} : !V, !T&outer", kind=_ADD.required)
_add(
    "contract",
    "V, W, T -> T",
    " &traits %0, %1, %2 {} : !V, !W into !T",
    indexing_maps=_ARRAY,
    iterator_types=_ARRAY,
    kind=_ADD.required,
)

_add("create_mask", "index* -> V", " %0 {} : !V")
_add("constant_mask", "-> V", " $mask_dim_sizes {} : !V", mask_dim_sizes=_LIST)
_add("mask", "B, T? -> T*; 1 region", " %0`, %1` &masked {} : !B `-> !r`&passed", ())
_add("yield", "T* ->", " {} `%0 : !0`", TERMINATOR)

_ACCESS = {"alignment": INTEGER, "nontemporal": INTEGER}
for _names, _signature, _syntax in (
    ("load", "M, index* -> V", " %0[%1] {} : !M, !V"),
    ("store", "V, M, index* ->", " %0, %1[%2] {} : !M, !V"),
    ("maskedload expandload", "M, index*, B, V -> V", " %0[%1], %2, %3 {} : !M, !B, !V into !r"),
    ("maskedstore compressstore", "M, index*, B, V ->", " %0[%1], %2, %3 {} : !M, !B, !V"),
    ("gather", "T, index*, I, B, V -> V", " %0[%1] [%2], %3, %4 {} : !T, !I, !B, !V into !r"),
    ("scatter", "T, index*, I, B, V -> T?", " %0[%1] [%2], %3, %4 {} : !T, !I, !B, !V `-> !r`"),
):
    _add(_names, _signature, _syntax, (), **_ACCESS)
_TRANSFER = {"permutation_map": Property(AffineMapAttr).required, "in_bounds": _ARRAY}
_add(
    "transfer_read",
    "T, index*, element(T), B? -> V",
    " %0[%1], %2`, %3` {} : !T, !V&transfer",
    (),
    **_TRANSFER,
)
_add(
    "transfer_write",
    "V, T, index*, B? -> T?",
    " %0, %1[%2]`, %3` {} : !V, !T&transfer&written",
    (),
    **_TRANSFER,
)
_add(
    "print",
    "T? ->",
    " `%0 : !0` $stringLiteral $punctuation {}",
    (),
    stringLiteral=Property(StringAttr).after("str "),
    punctuation=stripped(_ATTRIBUTES["punctuation"], _ATTRIBUTES["punctuation"]("newline"))
    .after("punctuation ")
    .required,
)

VECTOR = _TABLE.dialect([CombiningKindAttr, *_ATTRIBUTES.values()])
