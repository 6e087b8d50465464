"""The rules for ops and functions that have no derivative.

`InactiveRule` is for those that are known to need none, such as `printf`. `OpaqueRule` is for
everything that xad knows nothing about: it assumes the worst of the op's effects, and reports an
error if anything active can reach it.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from xdsl.dialects.builtin import UnitAttr, UnregisteredOp, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.analysis.coarsening import is_initialised_elsewhere
from xad.analysis.memory_model import ANYWHERE, ObjectKind
from xad.analysis.points_to import Memory
from xad.analysis.points_to_solver import can_be_address
from xad.dialects.functions import (
    callee_name,
    is_defined,
    is_private,
    llvm_attributes,
    symbol_name,
)
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.op_info import canonical_name, is_pure
from xad.dialects.ops import (
    AddressOfOp,
    BitcastOp,
    CallOp,
    FuncOp,
    InvokeOp,
    LLVMGlobalOp,
    PtrToIntOp,
    defining_op,
)
from xad.dialects.types import holds_float, holds_pointer, is_pointer
from xad.ir.data_flow import inputs_of
from xad.ir.reachability import reachable_ops
from xad.ir.symbols import Symbols
from xad.rules.registry import RULES
from xad.rules.sweeps import Forward, Rule


@dataclass
class InactiveRule(Rule):
    """The rule for an op that affects no derivative, such as printing, counting or locking.

    The op runs once, in the forward sweep.
    """

    writes: Iterable[int] | None = ()
    """The operands through which it writes integers or text. None stands for every pointer."""
    within: int | None = None
    """The operand into whose memory its result points."""
    gives_text: bool = False
    """Whether its result points at characters that the library owns."""

    def describe(self, op: Operation, memory: Memory) -> None:
        for index, operand in enumerate(op.operands):
            if is_pointer(operand.type) and (self.writes is None or index in self.writes):
                memory.overwrite_integers(op, operand)
        for result in op.results:
            if self.within is not None:
                memory.derive(op.operands[self.within], result, 0, 1)
            elif holds_pointer(result.type):
                is_text = self.gives_text or Mark.TEXT in op.attributes
                memory.point(result, memory.new_text(op) if is_text else memory.unknown, ANYWHERE)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if self.within is not None and op.results and s.has_shadow(op.results[0]):
            base, result = op.operands[self.within], op.results[0]
            start, end = (s.b.resize(s.value(pointer), i64) for pointer in (base, result))
            # The shadow is as far into the operand's shadow as the result is into the operand.
            moved = s.b.offset(s.shadow(base), s.b.arith("subi", end, start))
            s.shadows[result] = s.b.select(s.b.compare("eq", end, 0), s.value(result), moved)


def mark_inactive(op: Operation) -> Operation:
    """Marks one op as passing on no derivative, whatever its kind, and returns it."""
    op.attributes[Mark.INTEGERS_ONLY] = UnitAttr()
    return op


def mark_opaque(op: Operation) -> None:
    """Has an op treated as unknown, though a rule is registered for its name."""
    op.attributes[Mark.OPAQUE] = UnitAttr()


def _addresses(op: Operation) -> Iterator[SSAValue]:
    """Yields the inputs that are pointers, or integers made from pointers."""
    return (x for x in inputs_of(op) if holds_pointer(x.type) or defining_op(x, PtrToIntOp))


def _effects(op: Operation, symbols: Symbols) -> str:
    """Returns what an op may do to memory, as LLVM's `memory(...)` attribute spells it."""
    if is_pure(op):
        return "none"
    if isinstance(op, CallOp):
        declared = symbols.get(op.callee_name or "")
        attributes = (llvm_attributes(declared) if declared else {}) | llvm_attributes(op)
        return attributes.get("memory", "readwrite")
    if any(_addresses(op)):
        return "argmem: readwrite"
    return "readwrite" if op.regions else "none"


def may_read_globals(op: Operation, symbols: Symbols) -> bool:
    """Returns whether unknown code may read other memory than its arguments lead to."""
    parts = _effects(op, symbols).split(", ")
    return any("read" in part and ":" not in part for part in parts)


class OpaqueRule(Rule):
    """The rule of last resort, which is right as long as nothing varied can reach the op."""

    def describe(self, op: Operation, memory: Memory) -> None:
        effects = _effects(op, memory.program.symbols)
        writes = [part for part in effects.split(", ") if "write" in part]
        for result in op.results:
            for operand in inputs_of(op):
                memory.compute(operand, result)
            if holds_pointer(result.type):
                memory.point(result, memory.unknown, ANYWHERE)
        for address in _addresses(op):
            for result in op.results:
                if can_be_address(result.type) and holds_pointer(result.type):
                    memory.derive(address, result, 0, 1)
            if writes:
                memory.watch(address, lambda object, _: memory.leak(object))
            elif effects != "none":
                memory.watch(address, lambda object, _: memory.contents(object))
        if any(not part.startswith(("errnomem", "inaccessiblemem")) for part in writes):
            memory.clobbers.append(op)

    def check(self, op: Operation, facts: Facts) -> None:
        callee = facts.program.symbols.get(op.callee_name or "") if isinstance(op, CallOp) else None
        owner = facts.program.owner[op]
        if callee and "returns_twice" in llvm_attributes(callee) and owner in facts.differentiated:
            problem = f"'{symbol_name(callee)}' returns twice, which a derivative cannot follow"
            raise facts.program.error_at(op, problem, "call it outside the differentiated function")
        # A function that never returns, such as a callback that aborts, has no early exit for this.
        if callee and "noreturn" in llvm_attributes(callee):
            return
        if owner.is_inactive or not (what := what_reaches(op, facts)):
            return
        if callee is None:
            name = op.op_name.data if isinstance(op, UnregisteredOp) else canonical_name(op)
            name = "inline assembly" if name == "llvm.inline_asm" else f"'{name}'"
            remedy = "write this step another way, or move it into a function that has a rule"
            raise facts.program.error_at(op, f"{what} {name}, which has no derivative rule", remedy)
        name = demangle(symbol_name(callee))
        if is_defined(callee):
            problem, remedy = "is variadic", "pass the values in an array, or as fixed parameters"
        elif isinstance(callee, FuncOp):
            problem, remedy = "has no body", "define it in this module"
        else:
            problem, remedy = "has no body and no derivative rule", _WAYS_TO_DIFFERENTIATE
            if _LINEAR_ALGEBRA.fullmatch(name):
                remedy = _WAYS_FOR_LINEAR_ALGEBRA
        raise facts.program.error_at(op, f"{what} '{name}', which {problem}", remedy)


_WAYS_TO_DIFFERENTIATE = (
    "add the source that defines it to the build, register a rule for it with"
    " __enzyme_register_gradient, or declare it inactive with __enzyme_inactivefn"
)
_LINEAR_ALGEBRA = re.compile(
    r"(scipy_)?((LAPACKE|cblas)_\w+"
    r"|[sdcz](ge|gb|gg|gt|sy|sb|sp|st|he|po|pb|pp|tr|or|un)[a-z]{2,4}_(64_)?)"
)
"""The names of routines of BLAS and LAPACK. Fortran's have a precision and a kind of matrix."""
_WAYS_FOR_LINEAR_ALGEBRA = (
    "use one of the routines that docs/blas.md lists, add this one's source to the build, or"
    " register a rule for it with __enzyme_register_gradient"
)


def what_reaches(op: Operation, facts: Facts) -> str | None:
    """Returns the start of an error that says how a derivative reaches an op, if one does."""
    has_effects = _effects(op, facts.program.symbols) != "none"
    if has_effects:  # It could store a varied input anywhere, whether or not its result matters.
        floats = (x for x in inputs_of(op) if holds_float(x.type) or defining_op(x, BitcastOp))
        takes_active = any(x in facts.varied for x in floats)
    else:
        takes_active = any(result in facts.active for result in op.results)
    if takes_active:
        return "an active value reaches"
    if any(map(facts.has_shadow_address, op.results)) or (
        has_effects and any(map(facts.reaches_varied, _addresses(op)))
    ):
        return "a pointer to active memory reaches"
    if op in facts.memory.clobbers and (name := _visible_global(op, facts)):
        return f"the active global '{demangle(name)}' may be read or written by"
    return None


def _visible_global(op: Operation, facts: Facts) -> str | None:
    """Returns an active global that unknown code can name, or can reach by calling back."""
    targets = (object for x in _addresses(op) for object in facts.memory.targets(x))
    calls_back = any(object.origin is ObjectKind.FUNCTION for object in targets)
    named = None if calls_back else _globals_named_by(op, facts.program.symbols)
    for object in facts.shadowed:
        if object.origin is ObjectKind.GLOBAL and object.site:
            name = symbol_name(object.site)
            if (calls_back or not is_private(object.site)) and (named is None or name in named):
                return name
    return None


def _globals_named_by(op: Operation, symbols: Symbols) -> set[str] | None:
    """Returns the globals that a call can name, if all the code that it runs is in sight.

    That is so for a program's own variadic function that prints a message.
    """
    callee = symbols.get(op.callee_name or "") if isinstance(op, CallOp) else None
    if callee is None or not is_defined(callee):
        return None
    ops = list(reachable_ops([symbol_name(callee)], symbols))
    for call in (each for each in ops if isinstance(each, (CallOp, InvokeOp))):
        function = symbols.get(callee_name(call) or "")
        if function is None or not (is_defined(function) or RULES.find(call, symbols)):
            return None
    names = {each.symbol_name for each in ops if isinstance(each, AddressOfOp)}
    # A pointer in a variable of the program could lead to any other global.
    variables = [each for name in names if isinstance(each := symbols[name], LLVMGlobalOp)]
    own = (variable for variable in variables if not is_initialised_elsewhere(variable))
    return None if any(holds_pointer(variable.global_type) for variable in own) else names


OPAQUE = OpaqueRule()
WRITES_INTEGERS = InactiveRule(None)
"""The rule for a function that may write integers or text through any of its pointers."""

# These ops neither carry a derivative nor write memory that the program can read.
RULES.add(
    Rule(),
    "arith.constant ub.poison llvm.mlir.zero",
    "cf.assert llvm.fence llvm.stackrestore",
    "llvm.assume llvm.prefetch llvm.sideeffect llvm.donothing llvm.is.constant llvm.objectsize",
    "llvm.trap llvm.debugtrap llvm.ubsantrap llvm.stacksave llvm.eh.typeid.for",
    "memref.dim memref.rank ad.abort_if ad.leave ad.try ad.end_try",
)
