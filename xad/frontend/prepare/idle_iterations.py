"""Makes loops skip the iterations that do nothing, which gives sparse derivatives their speed.

With a unit vector from `__enzyme_todense` as its seed, the derivative of a banded function is

    for (i = 0; i < n; i++) {
      t = a * (i == column) + b * ((i + 1) % n == column);
      if (t != 0) add_entry(i, column, t);
    }

This assumes that each equality on the counter fails, and that the loop goes on. If an iteration
then has no effect, `i++` becomes a search for the next one in which an assumption may not hold.
Zero times anything counts as zero, as it does everywhere in a derivative.
"""

import operator
import struct

from xad.frontend.prepare.iteration_search import Assumption, is_monotone, write_search
from xad.llvm.text.instructions import Choice, FloatCompare, Instruction
from xad.llvm.text.loops import Loop, innermost_loops, successors
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand, split, split_type

_ZERO = "0.000000e+00"
_KEEP_ZERO = ("fneg", "fpext", "fptrunc", "uitofp", "sitofp", "zext", "sext", "fdiv")
"""The instructions that give zero if their first operand is zero."""
_EFFECTS = ("store", "invoke", "fence", "atomicrmw", "cmpxchg", "va_arg")
_HARMLESS_CALLS = {"memory(none)", "memory(errnomem: write)"}
_RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}


def skip_idle_iterations(module: TextModule, function: Symbol) -> None:
    """Rewrites those innermost loops of an optimised function that are mostly idle."""
    for loop in innermost_loops(function):
        phis = [each for each in loop.blocks[loop.header] if each.opcode == "phi"]
        if len(phis) != 1:  # Any value but the counter would have to be carried over the gaps.
            continue
        (counter,) = phis
        following = _incoming(counter)[loop.latch]
        iteration = _IdleIteration(module, loop, counter.result)
        increment = iteration.definitions.get(following)
        if not increment or increment.opcode != "add" or increment.value_at(0) != counter.result:
            continue
        step = increment.fields[1]
        is_counted = step.removeprefix("-").isdigit() and counter.type_at(0) in ("i32", "i64")
        if not (is_counted and iteration.is_idle()):
            continue
        start = Operand(counter.type_at(0), (), following)
        call = write_search(
            module, counter.result, start, int(step), iteration.slice, iteration.assumptions
        )
        name = f"%xad.next.{function.body.count('%xad.next.')}"
        branch = loop.blocks[loop.latch][-1].line
        edge = f"[ {following}, {loop.latch} ]"
        skipping = counter.line.replace(edge, f"[ {name}, {loop.latch} ]")
        # Another block may end with the same branch, so the search starts at the latch's label.
        before, label, rest = function.body.partition(f"\n{loop.latch[1:]}:")
        rest = rest.replace(f"\n{branch}", f"\n  {name} = {call}\n{branch}", 1)
        function.body = (before + label + rest).replace(counter.line, skipping)


def _incoming(phi: Instruction) -> dict[str, str]:
    """Returns the value of a phi for each predecessor."""
    pairs = (split(edge[2:-2]) for edge in (phi.value_at(0), *phi.fields[1:]))
    return {label: value for value, label in pairs}


def _number(value: str) -> float | None:
    """Returns the float that a constant is, or None for any other value."""
    try:
        is_bits = value.startswith("0x")
        return struct.unpack(">d", bytes.fromhex(value[2:]))[0] if is_bits else float(value)
    except (ValueError, struct.error):
        return None


class _IdleIteration:
    """Folds the constants in one iteration of a loop, under the assumptions that it makes."""

    def __init__(self, module: TextModule, loop: Loop, counter: str) -> None:
        self.module = module
        self.loop = loop
        self.definitions = {
            x.result: x for block in loop.blocks.values() for x in block if x.result
        }
        self.assumptions: list[Assumption] = []
        self.slice: list[tuple[Instruction, list[str]]] = []
        """The integers that follow from the counter alone, each with its folded operands."""
        self._varying = {counter}
        self._folded: dict[str, str] = {}
        self._edges: set[tuple[str, str]] = set()
        self._stays_if: dict[str, bool] = {}
        """For the condition of each branch out of the loop, the value that stays inside."""
        for block in loop.blocks.values():
            stays = [each in loop.blocks for each in successors(block)]
            if block[-1].opcode == "br" and not all(stays):
                self._stays_if[block[-1].value_at(0)] = stays[0]

    def is_idle(self) -> bool:
        """Returns whether the iteration has no effect, and leads to the next."""
        for label, block in self.loop.blocks.items():
            if label != self.loop.header and all(to != label for _, to in self._edges):
                continue
            for each in block[:-1]:
                if self._has_effect(each):
                    return False
                if each.result and each.result not in self._varying:
                    self._folded[each.result] = self._fold(each, label) or each.result
            targets = successors(block)
            if block[-1].opcode == "br" and len(targets) == 2:
                condition = self._value(block[-1].value_at(0))
                targets = {"true": targets[:1], "false": targets[1:]}.get(condition, targets)
            if block[-1].opcode in _EFFECTS or any(
                each not in self.loop.blocks for each in targets
            ):
                return False
            self._edges.update((label, target) for target in targets)
        return len(self.assumptions) > 1  # One is that the loop goes on.

    def _has_effect(self, each: Instruction) -> bool:
        if each.opcode != "call":
            return each.opcode in _EFFECTS or not {"volatile", "atomic"}.isdisjoint(each.flags)
        callee = self.module.symbols.get(each.call.callee) if each.call else None
        attributes = self.module.attributes(callee.suffix) if callee else []
        is_harmless = "willreturn" in attributes and not _HARMLESS_CALLS.isdisjoint(attributes)
        return not (is_harmless or each.calls("@llvm.experimental.noalias", "@llvm.assume"))

    def _value(self, value: str) -> str:
        return self._folded.get(value, value)

    def _operands(self, each: Instruction) -> list[str]:
        """Returns the folded operands of a call, a cast, a comparison or arithmetic."""
        if each.call:
            values = [argument.value for argument in each.call.arguments]
        elif each.opcode == "getelementptr":
            values = [each.value_at(n) for n in range(1, len(each.fields))]
        elif each.opcode in ("icmp", "fcmp"):
            values = [split_type(each.fields[0].partition(" ")[2])[1], each.fields[1]]
        elif len(each.fields) == 1 and each.opcode not in ("fneg", "freeze"):
            values = [each.value_at(0).rpartition(" to ")[0]]
        else:
            values = [each.value_at(0), *each.fields[1:]]
        return list(map(self._value, values))

    def _follows_counter(self, operands: list[str]) -> bool:
        others = set(operands) - self._varying
        return len(others) < len(set(operands)) and others.isdisjoint(self.definitions)

    def _fold(self, each: Instruction, label: str) -> str | None:
        """Returns the constant or the earlier value that an instruction gives, if that is known."""
        if isinstance(each, Choice):
            return self._choice(each, label)
        operands = self._operands(each)
        zeros = [value == "false" or _number(value) == 0 for value in operands]
        if each.opcode == "icmp":
            return self._assume(each, operands)
        if isinstance(each, FloatCompare):
            relation = _RELATIONS.get(each.predicate[1:])
            numbers = [n for n in map(_number, operands) if n is not None and n == n]
            return str(relation(*numbers)).lower() if relation and len(numbers) == 2 else None
        if each.opcode in ("and", "or", "xor") and each.type_at(0) == "i1":
            return _logic(each.opcode, *operands)
        if self._follows_counter(operands) and is_monotone(each, operands, self._varying):
            self._varying.add(each.result)
            self.slice.append((each, operands))
            return None
        if each.opcode in _KEEP_ZERO or each.calls("@llvm.fabs"):
            is_zero = zeros[0]
        elif each.calls("@llvm.fmuladd", "@llvm.fma."):
            is_zero = any(zeros[:2]) and zeros[2]
        else:
            is_zero = {"fmul": any(zeros), "fadd": all(zeros), "fsub": all(zeros)}.get(each.opcode)
        if not is_zero:
            return None
        return "0" if each.opcode in ("zext", "sext") else _ZERO

    def _choice(self, choice: Choice, label: str) -> str | None:
        if choice.opcode == "phi":
            edges = _incoming(choice).items()
            sources = [value for source, value in edges if (source, label) in self._edges]
        else:
            condition, *sources = (self._value(choice.value_at(n)) for n in range(3))
            sources = {"true": sources[:1], "false": sources[1:]}.get(condition, sources)
        values = {_ZERO if each == f"-{_ZERO}" else each for each in map(self._value, sources)}
        return values.pop() if len(values) == 1 else None

    def _assume(self, compare: Instruction, operands: list[str]) -> str | None:
        """Returns the usual result of a comparison on the counter, and notes the assumption."""
        predicate, _, rest = compare.fields[0].partition(" ")
        type = split_type(rest)[0]
        usual = self._stays_if.get(compare.result, {"eq": False, "ne": True}.get(predicate))
        if usual is None or not self._follows_counter(operands):
            return None
        self.assumptions.append(Assumption(predicate, type, operands, usual))
        return str(usual).lower()


def _logic(opcode: str, lhs: str, rhs: str) -> str | None:
    """Folds `and`, `or` or `xor` on booleans."""
    for known, other in ((lhs, rhs), (rhs, lhs)):
        if known == ("true" if opcode == "and" else "false"):
            return other
        if known in ("true", "false") and opcode != "xor":
            return known
    return "false" if opcode == "xor" and lhs == rhs else None
