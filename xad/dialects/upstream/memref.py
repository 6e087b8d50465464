"""The memref dialect."""

from xdsl.dialects.builtin import (
    DYNAMIC_INDEX,
    AffineMapAttr,
    BoolAttr,
    ContainerType,
    DenseIntOrFPElementsAttr,
    IntegerAttr,
    MemRefType,
    StringAttr,
    TensorType,
    UnitAttr,
    i32,
    i64,
)
from xdsl.dialects.memref import MemRef
from xdsl.ir import Attribute, Operation
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.table import directives
from xad.dialects.table.ops import MAY_TRAP, TERMINATOR, Table, require
from xad.dialects.table.properties import (
    INTEGER,
    NAME,
    SYMBOL,
    Property,
    enumeration,
    flag,
    integer,
    integer_list,
    keywords,
    numbered,
)
from xad.dialects.table.signature import SEGMENTS, integers
from xad.dialects.table.syntax import Directive, ParseState, PrintState, inferred

ATOMIC_KINDS = numbered(
    "addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins minu mulf muli ori xori"
)


def _ranked(type: Attribute) -> MemRefType:
    require(isinstance(type, MemRefType), f"expected a ranked memref, not {type}")
    return type  # pyright: ignore[reportReturnType]


def _read_initial_value(parser: Parser, parsed: ParseState) -> None:
    """Reads a global's initial value, whose type follows from that of the global."""
    if parser.parse_optional_keyword("uninitialized"):
        parsed.attributes["initial_value"] = UnitAttr()
        return
    type = _ranked(parsed.attributes["type"])
    parser.parse_keyword("dense")
    tensor = TensorType(type.element_type, type.shape)
    parsed.attributes["initial_value"] = parser.parse_dense_int_or_fp_elements_attr(tensor)  # pyright: ignore[reportArgumentType]


def _write_initial_value(printer: Printer, state: PrintState) -> None:
    if isinstance(value := state.op.properties["initial_value"], DenseIntOrFPElementsAttr):
        value.print_without_type(printer)
    else:
        printer.print_string("uninitialized")


def _check_access(op: Operation) -> None:
    """Checks that the memref is followed by an index for each of its dimensions."""
    place = max(i for i, type in enumerate(op.operand_types) if type.name.endswith("memref"))
    rank = _ranked(op.operands[place].type).get_num_dims()
    require(len(op.operands) - place - 1 == rank, f"expected {rank} indices")


def _check_sizes(op: Operation) -> None:
    """Checks that an allocation has an operand for each dynamic size."""
    needed = _ranked(op.results[0].type).get_shape().count(DYNAMIC_INDEX)
    # A `realloc` has no segments: all its operands but the first are sizes.
    given = integers(op.properties.get(SEGMENTS)) or [len(op.operands) - 1]
    require(given[0] == needed, f"expected {needed} dynamic sizes")


def _check_elements(op: Operation) -> None:
    types = (*op.operand_types, *op.result_types)
    elements = {type.get_element_type() for type in types if isinstance(type, ContainerType)}
    require(len(elements) == 1, "the memrefs must have the same element type")


def _infer_same(parser: Parser, parsed: ParseState) -> None:
    parsed.results = parsed.types[0]


def _choice(yes: str, no: str) -> Property:
    """Returns a kind for a boolean that is written as one of two keywords."""
    return keywords({yes: BoolAttr.from_bool(True), no: BoolAttr.from_bool(False)}).required


_STRIDED = ("static_offsets", "static_sizes", "static_strides")
_TABLE = Table(
    "memref",
    MemRef,
    inherit=True,
    initial=Directive(
        _read_initial_value,
        _write_initial_value,
        lambda state: "initial_value" in state.op.properties,
        ("initial_value",),
    ),
    same=inferred(_infer_same),
    region=directives.REGION,
    **{name: directives.mixed_list(name, term, i64) for term, name in enumerate(_STRIDED, 1)},
)
_add = _TABLE.add

_ACCESS = {
    "alignment": INTEGER,
    "nontemporal": Property(IntegerAttr, default=BoolAttr.from_bool(False)),
}
_add("load", "M, index* -> element(M)", " %0[%1] {} : !M", (), _check_access, **_ACCESS)
_add("store", "element(M), M, index* ->", " %0, %1[%2] {} : !M", (), _check_access, **_ACCESS)
_add(
    "atomic_rmw",
    "element(M), M, index* -> element(M)",
    " $kind %0, %1[%2] {} : (!0, !M) -> !r",
    (),
    _check_access,
    kind=enumeration(ATOMIC_KINDS).required,
)
_add(
    "generic_atomic_rmw",
    "M, index* -> element(M); 1 region",
    " %0[%1] : !M &region {}",
    (),
    _check_access,
)
_add("atomic_yield", "T ->", " %0 {} : !T", TERMINATOR)
_add(
    "prefetch",
    "M, index* ->",
    " %0[%1], $isWrite, locality<$localityHint>, $isDataCache {} : !M",
    (),
    _check_access,
    isWrite=_choice("write", "read"),
    localityHint=integer(i32).required,
    isDataCache=_choice("data", "instr"),
)

_ALLOCATE = "(%0)`[%1]` {} : !M"
_add("alloc alloca", "index*, index* -> M", _ALLOCATE, (), _check_sizes, alignment=INTEGER)
_add("realloc", "M, index? -> N", " %0`(%1)` {} : !M to !N", (), _check_sizes, alignment=INTEGER)
_add("dealloc", "M ->", " %0 {} : !M")
_add("copy", "M, N ->", " %0, %1 {} : !M to !N", (), _check_elements)
_add("cast memory_space_cast", "M -> N", " %0 {} : !M to !N", (), _check_elements)
_add("dim", "M, index -> index", " {} %0, %1 : !M")
_add("rank", "M -> index", " %0 {} : !M")
_add("extract_aligned_pointer_as_index", "M -> index", " %0 : !M -> !r {}")
_add("distinct_objects", "M* -> M*", " %0 {} : !0&same")
for _name, _syntax in {
    "subview": " %0&static_offsets &static_sizes &static_strides",
    "reinterpret_cast": " %0 to offset: &static_offsets, sizes: &static_sizes,"
    " strides: &static_strides",
}.items():
    _add(
        _name,
        "M, index*, index*, index* -> N",
        _syntax + " {} : !M to !N",
        (),
        directives.check_mixed(*_STRIDED),
        _check_elements,
        **dict.fromkeys(_STRIDED, integer_list(i64).required),
    )
_add("reshape", "M, N -> T", " %0(%1) {} : !fn", MAY_TRAP)
_add(
    "transpose",
    "M -> N",
    " %0 $permutation {} : !M to !N",
    MAY_TRAP,
    permutation=Property(
        AffineMapAttr,
        lambda parser: AffineMapAttr(parser.parse_affine_map()),
        lambda printer, value: printer.print_string(str(value.data)),
    ).required,
)

_add("get_global", "-> M", " $name : !M {}", name=SYMBOL.required)
_add(
    "global",
    "->",
    " $sym_visibility $constant $sym_name : $type `= &initial` {}",
    sym_name=NAME,
    sym_visibility=Property(StringAttr, lambda parser: parser._parse_optional_string_attr()),
    constant=flag("constant"),
    type=Property(MemRefType, lambda parser: parser.parse_optional_type()).required,
    initial_value=Property((UnitAttr, DenseIntOrFPElementsAttr)),
    alignment=INTEGER,
)

_TABLE.keep(
    """alloca_scope alloca_scope.return assume_alignment collapse_shape dma_start dma_wait
    expand_shape extract_strided_metadata view"""
)

MEMREF = _TABLE.dialect()
