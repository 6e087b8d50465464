"""Ops of the llvm dialect that compute a value and touch no memory."""

from xdsl.dialects import llvm as xdsl_llvm
from xdsl.dialects.builtin import IntegerAttr, VectorType, i32, i64
from xdsl.ir import Attribute, Operation
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.utils.exceptions import VerifyException

from xad.dialects.llvm.attributes import (
    FCMP_PREDICATES,
    ICMP_PREDICATES,
    OPAQUE,
    OVERFLOW_FLAGS,
    FastMathAttr,
)
from xad.dialects.llvm.types import LLVMArrayType, LLVMStructType
from xad.dialects.ops import InsertValueOp, MemberOp
from xad.dialects.table.directives import check_narrower, check_same_shape, check_wider
from xad.dialects.table.ops import MAY_TRAP, PURE, Table, require
from xad.dialects.table.properties import (
    ANY,
    SYMBOL,
    Property,
    enumeration,
    flag,
    integer_list,
    stripped,
)
from xad.dialects.table.signature import integers, scalar_of
from xad.dialects.table.syntax import ParseState, inferred

FASTMATH = stripped(FastMathAttr, FastMathAttr("none"))
DEREFERENCEABLE = stripped(OPAQUE["dereferenceable"]).after("dereferenceable")


def bit_flags(flags: dict[str, int], separator: str) -> Property:
    """Returns a kind for an i32 of `flags`, written as keywords with `separator` between them."""

    def read(parser: Parser) -> Attribute | None:
        bits = 0
        while word := parser.parse_optional_keyword_in(flags):
            bits |= flags[word]
            if not parser.parse_optional_characters(separator.strip()):
                break
        return IntegerAttr(bits, i32) if bits else None

    def write(printer: Printer, value: IntegerAttr) -> None:
        words: list[str] = []
        left = value.value.data
        for word, bits in flags.items():
            if left & bits == bits:
                words.append(word)
                left &= ~bits
        printer.print_string(separator.join(words))

    return Property(IntegerAttr, read, write, IntegerAttr(0, i32))


def member_type(type: Attribute, position: list[int]) -> Attribute:
    """Returns the type at `position` inside nested structs and arrays."""
    for index in position:
        if isinstance(type, LLVMStructType) and 0 <= index < len(type.types):
            type = type.types.data[index]
        elif isinstance(type, LLVMArrayType) and 0 <= index < type.size.data:
            type = type.type
        else:
            raise VerifyException(f"{type} has no member {index}")
    return type


def _infer_member(parser: Parser, parsed: ParseState) -> None:
    position = integers(parsed.attributes["position"])
    parsed.bindings["U"] = member_type(parsed.bindings["T"], position)


def _infer_shuffle(parser: Parser, parsed: ParseState) -> None:
    lanes = len(integers(parsed.attributes["mask"]))
    parsed.bindings["W"] = VectorType(scalar_of(parsed.bindings["V"]), [lanes])


def _check_member(op: Operation) -> None:
    assert isinstance(op, MemberOp)
    member = op.value if isinstance(op, InsertValueOp) else op.result
    expected = member_type(op.container.type, list(op.path))
    require(member.type == expected, "the value does not have the type of that member")


def _predicate(words: dict[int, str]) -> Property:
    """Returns a kind for a quoted predicate. MLIR puts an underscore before true and false."""
    spelled = {
        number: f'"_{word}"' if word in ("true", "false") else f'"{word}"'
        for number, word in words.items()
    }
    return enumeration(spelled).required


VALUES = Table(
    "llvm", xdsl_llvm.LLVM, member=inferred(_infer_member), shuffled=inferred(_infer_shuffle)
)
_add = VALUES.add

_OVERFLOW = bit_flags(OVERFLOW_FLAGS, ", ").after("overflow<", ">")
_INT, _FLOAT = "I, I -> I", "F, F -> F"
_add("add sub mul shl", _INT, " %0, %1 $overflowFlags {} : !I", PURE, overflowFlags=_OVERFLOW)
_add("udiv sdiv", _INT, " $isExact %0, %1 {} : !I", MAY_TRAP, isExact=flag("exact"))
_add("lshr ashr", _INT, " $isExact %0, %1 {} : !I", PURE, isExact=flag("exact"))
_add("urem srem", _INT, " %0, %1 {} : !I", MAY_TRAP)
_add("and xor", _INT, " %0, %1 {} : !I", PURE)
_add("or", _INT, " $isDisjoint %0, %1 {} : !I", PURE, isDisjoint=flag("disjoint"))
_add("fadd fsub fmul fdiv frem", _FLOAT, " %0, %1 {} : !F", PURE, fastmathFlags=FASTMATH)
_add("fneg", "F -> F", " %0 {} : !F", PURE, fastmathFlags=FASTMATH)

_COMPARE = " $predicate %0, %1 {} : "
_add("icmp", "T, T -> bool(T)", _COMPARE + "!T", PURE, predicate=_predicate(ICMP_PREDICATES))
_add(
    "fcmp",
    "F, F -> bool(F)",
    _COMPARE + "!F",
    PURE,
    predicate=_predicate(FCMP_PREDICATES),
    fastmathFlags=FASTMATH,
)
_add("select", "B, T, T -> T", " %0, %1, %2 {} : !B, !T", PURE, fastmathFlags=FASTMATH)
_add("freeze", "T -> T", " %0 {} : !T", PURE)

_TYPES = " {} : !0 to !r"
_CAST = " %0" + _TYPES
_add(
    "trunc", "I -> J", " %0 $overflowFlags" + _TYPES, PURE, check_narrower, overflowFlags=_OVERFLOW
)
_add("zext", "I -> J", " $nonNeg" + _CAST, PURE, check_wider, nonNeg=flag("nneg"))
_add("sext", "I -> J", _CAST, PURE, check_wider)
_add("fpext", "F -> G", _CAST, PURE, check_wider)
_add("fptrunc", "F -> G", _CAST, PURE, check_narrower)
_add("uitofp", "I -> F", " $nonNeg" + _CAST, PURE, check_same_shape, nonNeg=flag("nneg"))
_add("sitofp", "I -> F", _CAST, PURE, check_same_shape)
_add("fptosi fptoui", "F -> I", _CAST, PURE, check_same_shape)
_add("ptrtoint", "P -> I", _CAST, PURE, check_same_shape)
_add("inttoptr", "I -> P", " %0 $dereferenceable" + _TYPES, PURE, dereferenceable=DEREFERENCEABLE)
_add("addrspacecast", "P -> Q", _CAST, PURE, check_same_shape)
_add("bitcast", "T -> U", _CAST, PURE)

_POSITION = integer_list(i64).required
_MEMBER = "%0$position {} : !T&member"
_add("extractvalue", "T -> U", f" {_MEMBER}", PURE, _check_member, position=_POSITION)
_add("insertvalue", "T, U -> T", f" %1, {_MEMBER}", PURE, _check_member, position=_POSITION)
_add("extractelement", "V, I -> element(V)", " %0[%1 : !I] {} : !V", PURE)
_add("insertelement", "V, element(V), I -> V", " %1, %0[%2 : !I] {} : !V", PURE)
_add(
    "shufflevector",
    "V, V -> W",
    " %0, %1 $mask {} : !V&shuffled",
    PURE,
    mask=integer_list(i32).required,
)

_add("mlir.constant", "-> T", "($value) {} : !T", PURE, value=ANY.required)
_add("mlir.undef mlir.poison mlir.zero", "-> T", " {} : !T", PURE)
_add("mlir.addressof", "-> P", " $global_name {} : !P", PURE, global_name=SYMBOL.required)
_add("dso_local_equivalent", "-> P", " $function_name {} : !P", PURE, function_name=SYMBOL.required)
_add(
    "blockaddress",
    "-> P",
    " $block_addr {} : !P",
    PURE,
    block_addr=stripped(OPAQUE["blockaddress"]).required,
)
