"""Makes functions compute in a narrower float format, for Enzyme's `__enzyme_truncate_*` calls.

`__enzyme_truncate_op_func(f, 64, 32)` becomes the address of a copy of `f` and of its callees. In
those, each operation on doubles rounds its operands and its result:

    %z = fadd double %x, %y    becomes    %z = rounded(fadd double rounded(%x), rounded(%y))

Enzyme's `mem` forms keep values narrow between operations, in an opaque form. Here that form is
the rounded number itself, so they need no code of their own. Rounding has the derivative 1.
"""

import re
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from xad.errors import XadError
from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.call_sites import CallSite, replace_calls
from xad.frontend.prepare.inactive import private_copy
from xad.llvm.text.instructions import (
    Call,
    FloatCompare,
    Instruction,
    located,
    parse_all,
    rewrite_calls,
)
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.places import error_at
from xad.llvm.text.syntax import Operand


class _Format(NamedTuple):
    """The bits of a float's exponent, and of its significand without the hidden one."""

    exponent: int
    significand: int


_BY_WIDTH = {64: _Format(11, 52), 32: _Format(8, 23), 16: _Format(5, 10)}
_TYPES = {_BY_WIDTH[64]: "double", _BY_WIDTH[32]: "float", _BY_WIDTH[16]: "half"}
_ARITHMETIC = ("fadd", "fsub", "fmul", "fdiv", "frem")
_INFINITY = "0x7FF0000000000000"
_FORMATS = "64, 32 or 16, or for the narrow format the bits of its exponent and significand"


def _format(numbers: list[int | None]) -> _Format | None:
    """Returns the format with this width, or with these two counts of bits."""
    match numbers:
        case [int(width)]:
            return _BY_WIDTH.get(width)
        case [int(exponent), int(significand)] if exponent >= 2 and significand >= 1:
            return _Format(exponent, significand)
        case _:
            return None


class _Truncation:
    """Rewrites functions so that their operations on one type round to a narrower format."""

    def __init__(self, module: TextModule, type: str, narrow: _Format) -> None:
        self.module = module
        self.type = type
        self.narrow = narrow
        self._ruled = enzyme_abi.registered_functions(module)
        self._copies: dict[str, str] = {}
        self._numbers = count()

    @staticmethod
    def of(
        module: TextModule, wide: _Format | None, narrow: _Format | None
    ) -> "_Truncation | None":
        """Returns the truncation from `wide` to `narrow`, or None if there is no such thing."""
        if wide is None or narrow is None or wide not in _TYPES:
            return None
        fits = narrow.exponent <= wide.exponent and narrow.significand <= wide.significand
        return _Truncation(module, _TYPES[wide], narrow) if fits else None

    def _applies_to(self, type: str) -> bool:
        return re.fullmatch(rf"{self.type}|<\d+ x {self.type}>", type) is not None

    def _define(self, name: str, type: str, lines: list[str]) -> Symbol:
        self.module.define(name, type, f"{type} %x", lines)
        return self.module.symbols[name]

    def rounder(self, type: str) -> str:
        """Returns the function that rounds a scalar or a vector of this type."""
        spelled = re.sub(r"\W", "", type)
        name = f"@xad_rounded_{spelled}_{self.narrow.exponent}_{self.narrow.significand}"
        if name in self.module.symbols:
            return name
        if lanes := re.match(r"<(\d+)", type):
            scalar = self.type
            lines = [f"%v0 = freeze {type} poison"]
            for n in range(int(lanes[1])):
                lines += (
                    f"%x{n} = extractelement {type} %x, i64 {n}",
                    f"%y{n} = call {scalar} {self.rounder(scalar)}({scalar} %x{n})",
                    f"%v{n + 1} = insertelement {type} %v{n}, {scalar} %y{n}, i64 {n}",
                )
            lines.append(f"ret {type} %v{lanes[1]}")
        elif (type, self.narrow) == ("double", _BY_WIDTH[32]):
            lines = ["%narrow = fptrunc double %x to float", "%y = fpext float %narrow to double"]
            lines.append("ret double %y")
        else:
            # The sum is exact. Its second term is inactive, which gives it the derivative 1.
            error = self._define(f"{name}_error", type, self._rounding_error())
            enzyme_abi.register(self.module, "inactivefn", error)
            lines = [f"%error = call {type} {error.name}({type} %x)"]
            lines += f"%y = fadd {type} %x, %error", f"ret {type} %y"
        return self._define(name, type, lines).name

    def _rounding_error(self) -> list[str]:
        """Returns instructions that give the nearest narrow number to `%x`, less `%x`."""
        self.module.declare("@llvm.ldexp.f64.i32", "double", "double, i32")
        self.module.declare("@llvm.rint.f64", "double", "double")
        self.module.declare("@llvm.fabs.f64", "double", "double")
        bias = 2 ** (self.narrow.exponent - 1) - 1
        largest = (2 - 2.0**-self.narrow.significand) * 2.0**bias
        widen, shrink = ("bitcast",) * 2 if self.type == "double" else ("fpext", "fptrunc")
        return [
            f"%wide = {widen} {self.type} %x to double",
            "%bits = bitcast double %wide to i64",
            "%high = lshr i64 %bits, 52",
            "%word = trunc i64 %high to i32",
            "%biased = and i32 %word, 2047",
            "%own = sub i32 %biased, 1023",
            # Below the least normal number, the spacing stays as it is there.
            f"%is_tiny = icmp slt i32 %own, {1 - bias}",
            f"%exponent = select i1 %is_tiny, i32 {1 - bias}, i32 %own",
            f"%up = sub i32 {self.narrow.significand}, %exponent",
            "%down = sub i32 0, %up",
            "%scaled = call double @llvm.ldexp.f64.i32(double %wide, i32 %up)",
            "%whole = call double @llvm.rint.f64(double %scaled)",
            "%nearest = call double @llvm.ldexp.f64.i32(double %whole, i32 %down)",
            "%size = call double @llvm.fabs.f64(double %nearest)",
            f"%overflows = fcmp ogt double %size, {largest:.17e}",
            f"%infinite = fmul double %nearest, {_INFINITY}",
            "%finite = fsub double %nearest, %wide",
            "%gap = select i1 %overflows, double %infinite, double %finite",
            f"%error = {shrink} double %gap to {self.type}",
            f"ret {self.type} %error",
        ]

    def copy_of(self, function: Symbol) -> str:
        """Returns a truncated copy of `function`, which calls copies of its callees."""
        if function.name not in self._copies:
            copy = private_copy(self.module, function, "xad_truncated")
            self._copies[function.name] = copy.name
            self.rewrite(copy, copies_callees=True)
        return self._copies[function.name]

    def rewrite(self, function: Symbol, copies_callees: bool) -> None:
        """Makes the operations of `function` round."""
        self._numbers = count(function.body.count("%xad.rounded."))
        instructions = parse_all(function.body)
        calls = [each.call for each in instructions if each.call and copies_callees]
        lines = [line for each in instructions for line in self._rewritten(each)]
        function.body = "\n".join(lines)
        for call in calls:
            if call.callee.startswith("%") or "__enzyme_" in call.callee:
                problem = "xad cannot truncate a request, or a call through a pointer"
                remedy = "call the function by its name, and truncate inside a request, not around"
                raise error_at(self.module, function, str(call), problem, remedy)
        if copies_callees:
            function.body = rewrite_calls(function.body, self._has_operations, self._call_of_copy)

    def _has_operations(self, name: str) -> bool:
        """Returns whether a callee is truncated inside. Any other is one operation."""
        if name not in self.module.symbols:
            return True
        callee = self.module.symbols[self.module.aliasee(name)]
        return bool(callee.body) and callee.name not in self._ruled

    def _call_of_copy(self, call: Call) -> str:
        if not call.callee.startswith("@xad_rounded_"):
            call.callee = self.copy_of(self.module.symbols[self.module.aliasee(call.callee)])
        return str(call)

    def _rewritten(self, each: Instruction) -> list[str]:
        """Returns the lines that stand for one instruction."""
        lines: list[str] = []
        place = located(each.location)

        def define(instruction: str, name: str = "") -> str:
            name = name or f"%xad.rounded.{next(self._numbers)}"
            lines.append(f"  {name} = {instruction}{place}")
            return name

        def rounded(type: str, value: str, name: str = "") -> str:
            return define(f"call {type} {self.rounder(type)}({type} {value})", name)

        def operation(opcode: str, type: str, lhs: str, rhs: str) -> str:
            return define(f"{opcode} {type} {rounded(type, lhs)}, {rounded(type, rhs)}")

        def rounded_argument(argument: Operand) -> Operand:
            if not self._applies_to(argument.type):
                return argument
            return argument._replace(value=rounded(argument.type, argument.value))

        call = each.call
        if each.opcode in _ARITHMETIC and self._applies_to(type := each.type_at(0)):
            result = operation(each.opcode, type, each.value_at(0), each.fields[1])
            rounded(type, result, each.result)
        elif isinstance(each, FloatCompare) and self._applies_to(each.operands[0].type):
            lhs, rhs = map(rounded_argument, each.operands)
            define(f"fcmp {each.predicate} {lhs}, {rhs.value}", each.result)
        elif not call or not self._applies_to(type := call.signature[0]):
            return [each.line]
        elif call.callee.startswith("@llvm.fmuladd."):  # The source has two operations here.
            a, b, c = (argument.value for argument in call.arguments)
            rounded(type, operation("fadd", type, operation("fmul", type, a, b), c), each.result)
        elif self._has_operations(call.callee) or "__enzyme_" in call.callee:
            return [each.line]
        else:
            call = replace(call, arguments=list(map(rounded_argument, call.arguments)))
            if call.opcode == "invoke":  # Nothing can follow it, but the next operation rounds.
                return [*lines, str(call)]
            call.result = f"%xad.rounded.{next(self._numbers)}"
            lines.append(str(call))
            rounded(type, call.result, each.result)
        return lines


def lower_truncations(module: TextModule) -> None:
    """Replaces each call of `__enzyme_truncate_*` and of `__enzyme_expand_mem_value`."""
    replace_calls(module, "__enzyme_(truncate|expand)_mem_value", _value)
    replace_calls(module, "__enzyme_truncate_(op|mem)_func", _function)


def _truncation_at(site: CallSite) -> _Truncation:
    numbers = [site.integer_at(n) for n in range(1, len(site.call.arguments))]
    if found := _Truncation.of(site.module, _format(numbers[:1]), _format(numbers[1:])):
        return found
    raise site.error(
        "the call does not name a float format and then a narrower one",
        f"give constants: {_FORMATS}",
    )


def _function(site: CallSite) -> str:
    function = site.function_at(0)
    if function is None or not function.body or site.call.signature[0] != "ptr":
        raise site.error(
            "the function to truncate is not known at compile time, or has no body",
            "name it as the first argument, and declare the result as a pointer to a function",
        )
    copy = _truncation_at(site).copy_of(function)
    return site.replaced_by(f"{site.call.result} = getelementptr i8, ptr {copy}, i64 0")


def _value(site: CallSite) -> str:
    """Rounds a value. That leaves one which is already narrow as it is, so it also expands."""
    truncation = _truncation_at(site)
    type, value = truncation.type, site.call.arguments[0]
    if {value.type, site.call.signature[0]} != {type}:
        raise site.error(f"the call must take and return a {type}", "declare it so")
    rounder = truncation.rounder(type)
    return site.replaced_by(f"{site.call.result} = call {type} {rounder}({type} {value.value})")


def truncate_all(module: TextModule, formats: str) -> None:
    """Truncates every function in place. `formats` is like "64to32;11-52to5-10"."""
    functions = [each for each in module.functions() if "@xad_rounded_" not in each.name]
    for item in formats.split(";"):
        found = re.fullmatch(r"(\d+(?:-\d+)?)to(\d+(?:-\d+)?)", item)
        pair = [_format([*map(int, side.split("-"))]) for side in found.groups()] if found else []
        truncation = _Truncation.of(module, *pair) if pair else None
        if truncation is None:
            raise XadError(
                f"error: '{item}' in -enzyme-truncate-all does not narrow a float format\n"
                "  help: write it as 64to32, or as 11-52to8-23"
            )
        for function in functions:
            truncation.rewrite(function, copies_callees=False)
