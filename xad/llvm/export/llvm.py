"""Prints the ops of the llvm dialect that compute values and access memory."""

import re
from collections.abc import Callable

from xdsl.ir import Operation, SSAValue

from xad.dialects.llvm.attributes import (
    ATOMIC_OPERATIONS,
    NO_WRAP_FLAGS,
    ORDERINGS,
)
from xad.dialects.ops import DYNAMIC_GEP_INDEX
from xad.llvm.export.instructions import print_binaries, print_casts
from xad.llvm.export.state import ExportState
from xad.llvm.export.syntax import alignment, choice, number, numbers, prop, quoted, word
from xad.llvm.export.writer import Writer, prints

_BINARIES = "add sub mul udiv sdiv urem srem and or xor shl lshr ashr fadd fsub fmul fdiv frem"
_CASTS = """trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr bitcast
addrspacecast"""
print_binaries("llvm", {name: name for name in _BINARIES.split()})
print_casts("llvm", {name: name for name in _CASTS.split()})

_ACCESS = "alignment volatile_ syncscope"
_PLAIN_ACCESS = f"{_ACCESS} ordering nontemporal invariant"


def _opcode(op: Operation) -> str:
    return op.name.removeprefix("llvm.")


def _symbol(op: Operation, name: str) -> str:
    return prop(op, name).root_reference.data


def _block_address(state: ExportState, op: Operation) -> str:
    function, tag = re.findall(
        r"function = (@.*?), tag = <id = (\d+)>", prop(op, "block_addr").data
    )[0]
    return f"blockaddress({function}, %tag{tag})"


# The ops, besides `llvm.mlir.constant`, that stand for a constant.
LITERALS: dict[str, Callable[[ExportState, Operation], str]] = {
    "llvm.mlir.undef": lambda state, op: "undef",
    "llvm.mlir.poison": lambda state, op: "poison",
    "ub.poison": lambda state, op: "poison",
    "llvm.mlir.zero": lambda state, op: "zeroinitializer",
    "llvm.mlir.addressof": lambda state, op: state.name(_symbol(op, "global_name")),
    "func.constant": lambda state, op: state.name(_symbol(op, "value")),
    "llvm.blockaddress": _block_address,
    "llvm.dso_local_equivalent": lambda state, op: (
        f"dso_local_equivalent {state.name(_symbol(op, 'function_name'))}"
    ),
}


@prints(*LITERALS, knows="value global_name function_name block_addr")
def _literal(w: Writer, op: Operation) -> None:
    w.bind(op.results[0], LITERALS[op.name](w.state, op))


@prints("llvm.freeze", "llvm.extractelement", "llvm.insertelement")
def _operands_only(w: Writer, op: Operation) -> None:
    w.define(op, f"{_opcode(op)} {w.operands(op)}")


@prints("llvm.extractvalue", "llvm.insertvalue", knows="position")
def _member(w: Writer, op: Operation) -> None:
    position = ", ".join(map(str, numbers(op, "position")))
    w.define(op, f"{_opcode(op)} {w.operands(op)}, {position}")


@prints("llvm.shufflevector", knows="mask")
def _shuffle(w: Writer, op: Operation) -> None:
    mask = [f"i32 {'poison' if lane < 0 else lane}" for lane in numbers(op, "mask")]
    w.define(op, f"shufflevector {w.operands(op)}, <{len(mask)} x i32> <{', '.join(mask)}>")


def address_parts(
    state: ExportState, op: Operation, typed: Callable[[SSAValue], str]
) -> tuple[str, str]:
    """Returns the opcode with its flags, and the operands, of a `getelementptr`.

    `typed` gives the text of an operand, which differs between an instruction and a constant.
    """
    given = number(op, "noWrapFlags")
    flags = "".join(f" {flag}" for flag, bits in NO_WRAP_FLAGS.items() if given & bits == bits)
    base, *dynamic = map(typed, op.operands)
    rest = iter(dynamic)
    indices = (
        next(rest) if index == DYNAMIC_GEP_INDEX else f"i32 {index}"
        for index in numbers(op, "rawConstantIndices")
    )
    opcode = "getelementptr" + flags.replace("inbounds nusw", "inbounds")
    return opcode, ", ".join([state.type(prop(op, "elem_type")), base, *indices])


@prints("llvm.getelementptr", knows="elem_type noWrapFlags rawConstantIndices")
def _address(w: Writer, op: Operation) -> None:
    w.define(op, " ".join(address_parts(w.state, op, w.typed)))


@prints("llvm.alloca", knows="alignment elem_type inalloca")
def _alloca(w: Writer, op: Operation) -> None:
    (count,), (result,) = op.operands, op.results
    text = f"{word(op, 'inalloca', 'inalloca ')}{w.type(prop(op, 'elem_type'))}, {w.typed(count)}"
    text += alignment(op) + w.type(result.type).removeprefix("ptr").replace(" ", ", ")
    w.bind(result, w.alloca(text, w.value(count).isdigit() and "inalloca" not in op.properties))


def _ordering(op: Operation, *names: str) -> str:
    """Returns the scope of an atomic op, and the orderings in its properties `names`."""
    scope = prop(op, "syncscope")
    text = "" if scope is None else f" syncscope({quoted(scope.data)})"
    return text + "".join(f" {choice(ORDERINGS, op, name)}" for name in names)


@prints("llvm.load", "llvm.store", knows=_PLAIN_ACCESS)
def _load_or_store(w: Writer, op: Operation) -> None:
    ordering = _ordering(op, "ordering") if number(op, "ordering") else ""
    atomic = " atomic" if ordering else ""
    loaded = f" {w.type(op.results[0].type)}," if op.results else ""
    head = f"{_opcode(op)}{atomic}{word(op, 'volatile_', ' volatile')}{loaded}"
    w.define(op, f"{head} {w.operands(op)}{ordering}{alignment(op)}{w.state.access_metadata(op)}")


@prints("llvm.atomicrmw", knows=f"{_ACCESS} bin_op ordering")
def _atomic_update(w: Writer, op: Operation) -> None:
    head = (
        f"atomicrmw{word(op, 'volatile_', ' volatile')} {choice(ATOMIC_OPERATIONS, op, 'bin_op')}"
    )
    w.define(op, f"{head} {w.operands(op)}{_ordering(op, 'ordering')}{alignment(op)}")


@prints("llvm.cmpxchg", knows=f"{_ACCESS} weak success_ordering failure_ordering")
def _exchange(w: Writer, op: Operation) -> None:
    head = f"cmpxchg{word(op, 'weak', ' weak')}{word(op, 'volatile_', ' volatile')}"
    orderings = _ordering(op, "success_ordering", "failure_ordering")
    w.define(op, f"{head} {w.operands(op)}{orderings}{alignment(op)}")


@prints("llvm.fence", knows="syncscope ordering")
def _fence(w: Writer, op: Operation) -> None:
    w.do(f"fence{_ordering(op, 'ordering')}")


@prints("llvm.va_arg")
def _next_argument(w: Writer, op: Operation) -> None:
    w.define(op, f"va_arg {w.operands(op)}, {w.type(op.results[0].type)}")
