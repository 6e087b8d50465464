"""Forward mode for rounding errors, which `__enzyme_error_estimate` asks for.

An error stands wherever a tangent would, so loads, stores, calls and branches keep their rules.
Only arithmetic differs. For `z = op(a, b, ...)` it follows Enzyme's formula:

    error(z) = max(ulp(z), sum over active a of |error(a) * a / z * dz/da|)

An op whose rule computes tangents in any other way, as those of BLAS do, is refused.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial, reduce

from xdsl.dialects.builtin import IntegerType, f64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.dialects.ad.internal import SurrogateOp
from xad.dialects.build import Builder
from xad.dialects.functions import callee_name
from xad.dialects.linalg.named import convert
from xad.dialects.locations import own_position
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.op_info import canonical_name
from xad.dialects.types import bits, is_float, is_vector, with_element
from xad.engine.calls import CallRule
from xad.engine.fork_join import ForkCallRule
from xad.ir.symbols import text_global
from xad.rules.accesses import LoadRule, StoreRule
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.arith import ConversionRule
from xad.rules.copies import MemTransferRule
from xad.rules.data_movement import DataMovementRule
from xad.rules.elementary import ElementaryRule, Slope, times_partial
from xad.rules.globals import AddressOfRule
from xad.rules.integers import IntegerArithmeticRule
from xad.rules.opaque import InactiveRule, mark_inactive
from xad.rules.sweeps import Forward, Rule
from xad.rules.trials import TrialCallRule

_ONLY_MOVE_VALUES = (
    AddressOfRule,
    AllocationRule,
    CallRule,
    DataMovementRule,
    ForkCallRule,
    InactiveRule,
    IntegerArithmeticRule,
    LoadRule,
    MemTransferRule,
    ReleaseRule,
    StoreRule,
    TrialCallRule,
)
_OPCODES = {f"arith.{name}f": f"f{name}" for name in ("add", "sub", "mul", "div", "rem", "neg")}
_OPCODES |= {"arith.extf": "fpext", "arith.truncf": "fptrunc"}


def error_rules(facts: Facts, rules: Callable[[Operation], Rule]) -> Callable[[Operation], Rule]:
    """Returns the rules that carry errors where `rules` carry tangents."""

    @cache
    def rule_for(op: Operation) -> Rule:
        rule = rules(op)
        computes_float = len(op.results) == 1 and is_float(op.results[0].type)
        if isinstance(rule, (ElementaryRule, ConversionRule)):
            is_operation = computes_float and not isinstance(op, SurrogateOp)
            return _ErrorRule(rule) if is_operation else rule
        values = (*op.operands, *op.results)
        is_active = any(x in facts.active or facts.has_shadow_address(x) for x in values)
        has_own_tangent = type(rule).tangent is not Rule.tangent and op.dialect_name() != "scf"
        if is_active and has_own_tangent and not isinstance(rule, _ONLY_MOVE_VALUES):
            name = demangle(callee_name(op) or canonical_name(op))
            problem = f"xad has no estimate of the rounding error of '{name}'"
            raise facts.program.error_at(op, problem, "write it as plain loops and arithmetic")
        return rule

    return rule_for


@dataclass
class _ErrorRule(Rule):
    """The rule for the error of one float operation."""

    rule: Rule
    """The rule for its tangent."""

    def _slopes(self, op: Operation, s: Forward) -> list[tuple[SSAValue, Slope]]:
        if isinstance(self.rule, ElementaryRule):
            return [(x, slope) for x, slope, _ in self.rule.active_slopes(op, s)]
        return [(op.operands[0], 1)]

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if not s.has_shadow(op.results[0]):
            return
        b, z = s.b, s.value(op.results[0])
        terms = [b.zero(z.type)]
        for x, slope in self._slopes(op, s):
            ratio = b.arith("divf", convert(b, s.value(x), z.type), z)
            # An exact operand adds nothing, even where z is zero.
            scaled = b.value("ad.strong_zero_mul", (convert(b, s.shadow(x), z.type), ratio))
            terms.append(b.value("math.absf", (times_partial(b, scaled, slope, True, True),)))
        error = b.arith("maximumf", _ulp(b, z), reduce(partial(b.arith, "addf"), terms))
        s.shadows[op.results[0]] = error
        _log(op, s, z, error)


def _ulp(b: Builder, z: SSAValue) -> SSAValue:
    """Returns the distance from `z` to `z` with its last bit flipped."""
    pattern = b.bitcast(z, with_element(z.type, IntegerType(bits(z.type))))
    neighbour = b.bitcast(b.arith("xori", pattern, 1), z.type)
    return b.value("math.absf", (b.arith("subf", z, neighbour),))


def _log(op: Operation, s: Forward, value: SSAValue, error: SSAValue) -> None:
    """Calls the program's `enzymeLogError`, if it has one."""
    symbols, b = s.context.symbols, s.b

    def find_log() -> Operation | None:
        return next((f for f in symbols.values() if Mark.ERROR_LOG in f.attributes), None)

    def address_of(text: str) -> SSAValue:
        def add() -> str:
            name = symbols.unused("xad_error_text")
            symbols.add(text_global(name, text))
            return name

        return b.address(s.context.once((_log, text), add))

    log = s.context.once(_log, find_log)
    if log is None or is_vector(value.type):
        return
    name = canonical_name(op)
    callee = "" if name in _OPCODES else callee_name(op) or name.rpartition(".")[2]
    texts = _OPCODES.get(name, "call"), callee, own_position(op), s.facts.program.owner[op].name, ""
    numbers = convert(b, value, f64), convert(b, error, f64)
    mark_inactive(b.call(log, [*numbers, *map(address_of, texts)]))
