"""Evaluates the region of a global or an alias to an LLVM constant expression."""

from xdsl.ir import Attribute, Operation, Region, SSAValue

from xad.dialects.ops import ConstantOp, GEPOp, InsertElementOp, InsertValueOp
from xad.llvm.export.constants import aggregate, constant, members
from xad.llvm.export.instructions import flags
from xad.llvm.export.llvm import LITERALS, address_parts
from xad.llvm.export.state import ExportState
from xad.llvm.export.syntax import Unsupported
from xad.llvm.export.writer import blaming

# An aggregate stays a list while members are put in it, so that filling one takes linear time.
_Constant = str | list["_Constant"]

_CASTS = ("llvm.trunc", "llvm.ptrtoint", "llvm.inttoptr", "llvm.bitcast", "llvm.addrspacecast")
_BINARIES = ("llvm.add", "llvm.sub", "llvm.xor")
_UNIFORM = ("undef", "poison", "zeroinitializer")
_REMEDY = "compute the value in a function listed in llvm.mlir.global_ctors"


def _text(value: _Constant, type: Attribute) -> str:
    if isinstance(value, str):
        return value
    return aggregate(type, list(map(_text, value, members(type))))


def _opened(value: _Constant, type: Attribute, shared: bool) -> list[_Constant]:
    """Returns the members of `value` in a list that may be altered, copying it if `shared`."""
    if isinstance(value, list):
        return list(value) if shared else value
    if value not in _UNIFORM:
        raise Unsupported("cannot alter a member of a dense constant in an initialiser", _REMEDY)
    return [value] * len(members(type))


def _inserted(whole: _Constant, op: Operation, member: _Constant, position: list[int]) -> _Constant:
    """Returns `whole` with the member at `position` replaced, as the op `op` does."""
    container = op.operands[0]
    type = container.type
    result = inner = _opened(whole, type, not container.has_one_use())
    for index in position[:-1]:
        type = members(type)[index]
        opened = inner[index] = _opened(inner[index], type, True)
        inner = opened
    inner[position[-1]] = member
    return result


def initial_value(state: ExportState, region: Region) -> str:
    """Returns the text of the constant that `region` returns."""
    values: dict[SSAValue, _Constant] = {}

    def typed(value: SSAValue) -> str:
        return f"{state.type(value.type)} {_text(values[value], value.type)}"

    def evaluate(op: Operation) -> _Constant:
        name = op.name
        opcode = name.removeprefix("llvm.")
        if isinstance(op, ConstantOp):
            return constant(op.value, op.result.type)
        if name in LITERALS:
            return LITERALS[name](state, op)
        if isinstance(op, InsertValueOp):
            return _inserted(values[op.container], op, values[op.value], list(op.path))
        if isinstance(op, InsertElementOp) and (lane := str(values[op.index])).isdigit():
            return _inserted(values[op.vector], op, values[op.value], [int(lane)])
        if isinstance(op, GEPOp):
            return "{} ({})".format(*address_parts(state, op, typed))
        if name in _CASTS:
            return f"{opcode} ({typed(op.operands[0])} to {state.type(op.results[0].type)})"
        if name in _BINARIES:
            return f"{opcode}{flags(op)} ({', '.join(map(typed, op.operands))})"
        raise Unsupported(f"LLVM cannot evaluate '{name}' in an initialiser", _REMEDY)

    *body, terminator = region.block.ops
    for op in body:
        with blaming(op):
            value = evaluate(op)
        values[op.results[0]] = value
    if terminator.name != "llvm.return" or not terminator.operands:
        raise Unsupported("the initialiser returns no value", "end it with llvm.return")
    return _text(values[terminator.operands[0]], terminator.operands[0].type)
