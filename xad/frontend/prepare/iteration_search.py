"""Writes the function that finds the next iteration in which a comparison may change its result.

The function bounds both sides of each comparison over a whole range of iterations. It passes over
a range in which no result can change, and doubles the next one. Otherwise it halves the range. So
it takes logarithmic time, and needs no formula for the answer, even where an index wraps around.

Bounds are signed 128-bit integers. An operation is bounded by its values at the corners, which is
right where it is monotone. A range in which it may not be, or may overflow, is in doubt.
"""

import re
from collections.abc import Container, Sequence
from itertools import count, product
from typing import NamedTuple

from xad.llvm.text.instructions import Instruction
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import Operand

_CASTS = ("sext", "zext", "trunc", "ptrtoint", "freeze")
_DIVISIONS = ("sdiv", "udiv", "srem", "urem")
_TYPES = {"i8": 8, "i16": 16, "i32": 32, "i64": 64, "ptr": 64}


class Assumption(NamedTuple):
    """An `icmp` and the result that it is taken to have."""

    predicate: str
    type: str
    operands: list[str]
    result: bool


class _Bounds(NamedTuple):
    low: str
    high: str


def _result_type(each: Instruction) -> str:
    if each.opcode == "getelementptr":
        return each.type_at(1)
    is_conversion = each.opcode in _CASTS and each.opcode != "freeze"
    return each.fields[0].rpartition(" to ")[2] if is_conversion else each.type_at(0)


def is_monotone(each: Instruction, operands: list[str], varying: Container[str]) -> bool:
    """Returns whether an instruction on integers or addresses can be bounded."""
    if each.call or _result_type(each) not in _TYPES:
        return False
    last = operands[-1]
    match each.opcode:
        case "getelementptr":
            return len(operands) == 2 and each.type_at(2) in _TYPES
        case "shl" | "ashr" | "lshr":
            return last.isdigit()
        case "and":  # With one run of ones, it only clears the low bits of a small number.
            return last.isdigit() and re.fullmatch("1+0*", f"{int(last):b}") is not None
        case "or":
            return "disjoint" in each.flags
        case "xor":
            return last == "-1"
        case opcode if opcode in _DIVISIONS:
            return last not in varying
        case opcode:
            return opcode in ("add", "sub", "mul", *_CASTS)


class _Writer:
    """Writes the instructions that decide whether a range of iterations is in doubt."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.passed: list[Operand] = []
        """The values from outside the loop, which become the parameters `%a0`, `%a1`, ..."""
        self.bounds: dict[str, _Bounds] = {}
        self.doubt = "false"
        self._numbers = count()

    def emit(self, instruction: str) -> str:
        name = f"%v{next(self._numbers)}"
        self.lines.append(f"{name} = {instruction}")
        return name

    def doubt_if(self, predicate: str, lhs: str, rhs: str | int) -> None:
        holds = self.emit(f"icmp {predicate} i128 {lhs}, {rhs}")
        self.doubt = self.emit(f"or i1 {self.doubt}, {holds}")

    def given(self, type: str, value: str) -> _Bounds:
        """Returns the bounds of a value, which is passed in unless it has bounds already."""
        if value not in self.bounds and value.removeprefix("-").isdigit():
            return _Bounds(value, value)
        if value not in self.bounds:
            number = self.emit(f"freeze {type} %a{len(self.passed)}")
            self.passed.append(Operand(type, (), value))
            if type == "ptr":
                number = self.emit(f"ptrtoint ptr {number} to i64")
            wide = self.emit(f"sext i{_TYPES[type]} {number} to i128")
            self.bounds[value] = _Bounds(wide, wide)
        return self.bounds[value]

    def corners(self, opcode: str, lhs: _Bounds, rhs: _Bounds) -> _Bounds:
        pairs = dict.fromkeys(product(lhs, rhs))
        low, *others = (self.emit(f"{opcode} i128 {x}, {y}") for x, y in pairs)
        high = low
        for other in others:
            low = self.emit(f"call i128 @llvm.smin.i128(i128 {low}, i128 {other})")
            high = self.emit(f"call i128 @llvm.smax.i128(i128 {high}, i128 {other})")
        return _Bounds(low, high)

    def define(self, name: str, type: str, bounds: _Bounds) -> None:
        """Gives a value its bounds, which are in doubt if its type would wrap around."""
        limit = 1 << (_TYPES[type] - 1)
        self.doubt_if("slt", bounds.low, -limit)
        self.doubt_if("sge", bounds.high, limit)
        self.bounds[name] = bounds

    def bound(self, each: Instruction, operands: list[str]) -> _Bounds:
        """Returns the bounds of an instruction that `is_monotone`."""
        opcode = each.opcode
        if opcode == "getelementptr":
            size = self.emit(f"getelementptr {each.fields[0]}, ptr null, i64 1")
            size = self.emit(f"ptrtoint ptr {size} to i128")
            index = self.given(each.type_at(2), operands[1])
            offset = self.corners("mul", index, _Bounds(size, size))
            return self.corners("add", self.given("ptr", operands[0]), offset)
        lhs, rhs = (self.given(each.type_at(0), operands[n]) for n in (0, -1))
        if opcode in ("zext", "lshr", "and", "udiv", "urem", "srem"):
            self.doubt_if("slt", lhs.low, 0)
        if opcode == "and":
            self.doubt_if("sge", lhs.high, 1 << int(rhs.low).bit_length())
        if opcode in _DIVISIONS:
            return self._divide(lhs, rhs.low, wants_remainder=opcode.endswith("rem"))
        if opcode in _CASTS:
            return lhs
        return self.corners({"or": "add", "lshr": "ashr"}.get(opcode, opcode), lhs, rhs)

    def _divide(self, dividend: _Bounds, divisor: str, wants_remainder: bool) -> _Bounds:
        """Divides in 64 bits, since 128 would need a library. What does not fit is in doubt."""
        self.doubt_if("sle", divisor, 0)
        positive = self.emit(f"call i128 @llvm.smax.i128(i128 {divisor}, i128 1)")
        short = self.emit(f"trunc i128 {positive} to i64")
        quotients: list[str] = []
        for end in dividend:
            quotient = self.emit(f"sdiv i64 {self.emit(f'trunc i128 {end} to i64')}, {short}")
            quotients.append(self.emit(f"sext i64 {quotient} to i128"))
        if not wants_remainder:
            return _Bounds(*quotients)
        self.doubt_if("ne", *quotients)  # The remainder falls back to zero in between.
        whole = self.emit(f"mul i128 {quotients[0]}, {positive}")
        return self.corners("sub", dividend, _Bounds(whole, whole))

    def check(self, assumption: Assumption) -> None:
        """Puts the range in doubt unless the comparison has its assumed result all through it."""
        lhs, rhs = (self.given(assumption.type, each) for each in assumption.operands)
        gap = self.corners("sub", lhs, rhs)
        predicate = assumption.predicate
        if predicate.startswith("u"):
            self.doubt_if("slt", lhs.low, 0)
            self.doubt_if("slt", rhs.low, 0)
            predicate = f"s{predicate[1:]}"
        if (predicate, assumption.result) in (("eq", False), ("ne", True)):
            # Zero lies between the bounds just if, as unsigned numbers, 0 - low <= high - low.
            length = self.emit(f"sub i128 {gap.high}, {gap.low}")
            self.doubt_if("ule", self.emit(f"sub i128 0, {gap.low}"), length)
            return
        for end in gap:
            holds = self.emit(f"icmp {predicate} i128 {end}, 0")
            self.doubt_if("ne", self.emit(f"zext i1 {holds} to i128"), int(assumption.result))


def write_search(
    module: TextModule,
    counter: str,
    start: Operand,
    step: int,
    slice: Sequence[tuple[Instruction, list[str]]],
    assumptions: Sequence[Assumption],
) -> str:
    """Returns a call that gives the first value of `counter`, from `start` on, that is in doubt.

    `slice` has the instructions, each with its operands, from which the assumptions are computed.
    """
    writer = _Writer()
    # `start` is itself in the slice, where it means the increment in the iterations to come.
    origin = writer.given(start.type, start.value)
    del writer.bounds[start.value]
    last = writer.emit(f"sub i128 {writer.emit('add i128 %first, %length')}, 1")
    steps = writer.corners("mul", _Bounds("%first", last), _Bounds(str(step), str(step)))
    writer.define(counter, start.type, writer.corners("add", origin, steps))
    needed = {name for assumption in assumptions for name in assumption.operands}
    for each, operands in reversed(slice):
        needed.update(operands if each.result in needed else ())
    for each, operands in slice:
        if each.result in needed:
            writer.define(each.result, _result_type(each), writer.bound(each, operands))
    for assumption in assumptions:
        writer.check(assumption)

    lines = [
        "br label %search",
        "search:",
        "%first = phi i128 [ 0, %entry ], [ %beyond, %advance ], [ %first, %narrow ]",
        "%length = phi i128 [ 1, %entry ], [ %double, %advance ], [ %half, %narrow ]",
        *writer.lines,
        f"br i1 {writer.doubt}, label %narrow, label %advance",
        "advance:",
        "%beyond = add i128 %first, %length",
        "%double = shl i128 %length, 1",
        "br label %search",
        "narrow:",
        "%half = lshr i128 %length, 1",
        "%is_found = icmp eq i128 %half, 0",
        "br i1 %is_found, label %done, label %search",
        "done:",
        f"%skipped = trunc i128 %first to {start.type}",
        f"%distance = mul {start.type} %skipped, {step}",
        f"%next = add {start.type} %a0, %distance",
        f"ret {start.type} %next",
    ]
    for extreme in ("smin", "smax"):
        module.declare(f"@llvm.{extreme}.i128", "i128", "i128, i128")
    name = module.fresh("xad_next_iteration")
    parameters = ", ".join(f"{each.type} %a{n}" for n, each in enumerate(writer.passed))
    module.define(name, start.type, parameters, lines)
    return f"call {start.type} {name}({', '.join(map(str, writer.passed))})"
