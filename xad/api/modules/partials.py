"""Compiles the partial derivatives of `load(rules=...)` to rules that hold inside native code.

A formula such as `lambda x: 1 / (1 + np.exp(-x))` is run once on `_Symbol` objects, whose
operations write LLVM IR. From that come a forward, an augmented and a reverse rule, which are
registered as a C program would register them.
"""

import struct
from collections.abc import Callable, Sequence
from typing import Any, NoReturn, cast

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from xad.api.signatures.llvm_text import FunctionBody, llvm_parameter, llvm_result, llvm_type
from xad.api.signatures.requests import Registration, quoted
from xad.api.signatures.signature import Scalar, Signature, is_differentiable
from xad.errors import XadError

Partial = Callable[..., Any] | str | None
"""A formula in the function's arguments, the name of a native function of them, or zero."""

_INSTRUCTIONS = {
    np.add: "fadd",
    np.subtract: "fsub",
    np.multiply: "fmul",
    np.divide: "fdiv",
    np.negative: "fneg",
}
_COMPARISONS = {
    np.less: "olt",
    np.less_equal: "ole",
    np.greater: "ogt",
    np.greater_equal: "oge",
    np.equal: "oeq",
    np.not_equal: "une",
}
_LIBM = {
    **{name: name for name in "sqrt cbrt exp expm1 log log1p sin cos tan sinh cosh tanh".split()},
    **{f"arc{name}": f"a{name}" for name in "sin cos tan tan2 sinh cosh tanh".split()},
    **{"power": "pow", "absolute": "fabs", "maximum": "fmax", "minimum": "fmin"},
}
_DOUBLE = Scalar(np.dtype(np.float64))


def _error(function: Signature, problem: str, remedy: str) -> XadError:
    return XadError(f"the rule for {function} {problem}\n  help: {remedy}")


class _Writer(FunctionBody):
    """Writes the body of one rule, which computes in double precision."""

    def __init__(self, function: Signature, declarations: dict[str, str]) -> None:
        super().__init__()
        self.function, self.declarations = function, declarations
        self.arguments = [
            f"{llvm_parameter(p.kind)} %a{n}" for n, p in enumerate(function.parameters)
        ]
        self.parameters = [argument.replace(" %", " noundef %") for argument in self.arguments]

    def reject(self, what: str) -> NoReturn:
        remedy = f"keep to arithmetic, comparisons and NumPy's where, {', '.join(_LIBM)}"
        raise _error(self.function, f"uses {what}", f"{remedy}; or name a native function")

    def converted(self, value: str, source: Any, target: Any) -> str:
        """Converts `value` between two kinds of scalar, of which one is a double."""
        old, new = llvm_type(source), llvm_type(target)
        verb = {"f": "fpext", "i": "sitofp"}.get(source.dtype.kind, "uitofp")
        verb = verb if target == _DOUBLE else "fptrunc"
        return value if old == new else self.value(f"{verb} {old} {value} to {new}")

    def double(self, operand: Any) -> str:
        """Returns a symbol or a Python number as a typed operand."""
        if isinstance(operand, _Symbol):
            return f"double {operand.name}"
        if np.ndim(operand) or not np.isreal(operand):
            self.reject("a value that is not one number")
        return f"double 0x{struct.pack('>d', operand).hex().upper()}"

    def native(self, symbol: str, result: str, arguments: Sequence[str]) -> str:
        """Declares and calls a function."""
        types = ", ".join(argument.rpartition(" ")[0] for argument in arguments)
        self.declarations[symbol] = f"declare {result} {quoted(symbol)}({types})"
        return self.value(f"call {result} {quoted(symbol)}({', '.join(arguments)})")

    def call_with_own_arguments(self, function: Signature) -> str:
        """Calls `function` with the arguments of the rule itself."""
        return self.native(function.symbol, llvm_type(function.results[0]), self.arguments)

    def times_partial(self, partial: Callable[..., Any] | Signature, factor: str) -> "_Symbol":
        """Returns `factor` times the partial. Zero wins over a partial that is not finite."""
        if isinstance(partial, Signature):
            slope = _Symbol(
                self,
                self.converted(self.call_with_own_arguments(partial), partial.results[0], _DOUBLE),
            )
        else:
            kinds = enumerate(parameter.kind for parameter in self.function.parameters)
            slope = partial(
                *(_Symbol(self, self.converted(f"%a{n}", k, _DOUBLE)) for n, k in kinds)
            )
        given: Any = _Symbol(self, factor)
        is_lost = (given == 0) * (1 - (abs(slope) < np.inf))
        return given * np.where(is_lost, 0.0, cast(Any, slope))


class _Symbol(NDArrayOperatorsMixin):
    """A double in a rule. A truth value is 1 or 0."""

    def __init__(self, writer: _Writer, name: str) -> None:
        self.writer, self.name = writer, name

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        writer = self.writer
        if method != "__call__" or options:
            writer.reject(f"numpy.{ufunc.__name__} in place or with options")
        if ufunc is np.square:
            return inputs[0] * inputs[0]
        operands = list(map(writer.double, inputs))
        listed = ", ".join(operands).replace(", double", ",")
        if ufunc in _INSTRUCTIONS:
            return _Symbol(writer, writer.value(f"{_INSTRUCTIONS[ufunc]} {listed}"))
        if ufunc in _COMPARISONS:
            truth = writer.value(f"fcmp {_COMPARISONS[ufunc]} {listed}")
            return _Symbol(writer, writer.value(f"uitofp i1 {truth} to double"))
        if ufunc.__name__ not in _LIBM:
            writer.reject(f"numpy.{ufunc.__name__}")
        return _Symbol(writer, writer.native(_LIBM[ufunc.__name__], "double", operands))

    def __array_function__(self, function: Any, _: Any, given: Any, named: Any) -> Any:
        writer = self.writer
        if function is not np.where or len(given) != 3:
            writer.reject(f"numpy.{function.__name__}")
        condition, *choices = map(writer.double, given)
        truth = writer.value(f"fcmp une {condition}, 0.0")
        return _Symbol(writer, writer.value(f"select i1 {truth}, {', '.join(choices)}"))

    def __bool__(self) -> NoReturn:
        self.writer.reject("an argument as a Python number, as `if` and the math module do")

    __float__ = __int__ = __bool__


def _is_numeric(function: Signature) -> bool:
    """Returns whether `function` takes only numbers, and returns one float."""
    kinds = (*(parameter.kind for parameter in function.parameters), *function.results)
    is_float = len(function.results) == 1 and is_differentiable(function.results[0].dtype)
    return is_float and all(isinstance(kind, Scalar) for kind in kinds)


def _forward_rule(writer: _Writer, partials: dict[int, Any]) -> str:
    """Returns the rule that gives the result and its tangent, a sum over the partials."""
    function = writer.function
    result = llvm_type(function.results[0])
    value = writer.call_with_own_arguments(function)
    total = _Symbol(writer, "0.0")
    parameters = list(writer.parameters)
    for position, partial in partials.items():
        kind = function.parameters[position].kind
        parameters[position] += f", {llvm_type(kind)} noundef %d{position}"
        if partial is not None:
            tangent = writer.converted(f"%d{position}", kind, _DOUBLE)
            total = total + writer.times_partial(partial, tangent)
    tangent = writer.converted(total.name, _DOUBLE, function.results[0])
    writer.do(f"ret {writer.pack([result, result], [value, tangent])}")
    return writer.define(f"internal {{ {result}, {result} }} @xad_forward({', '.join(parameters)})")


def _augmented_rule(writer: _Writer) -> str:
    """Returns the forward sweep. It saves nothing, since the reverse rule gets the arguments."""
    result = llvm_type(writer.function.results[0])
    writer.do(f"ret {result} {writer.call_with_own_arguments(writer.function)}")
    return writer.define(f"internal {result} @xad_augmented({', '.join(writer.parameters)})")


def _reverse_rule(writer: _Writer, partials: dict[int, Any]) -> str:
    """Returns the rule that gives each float argument's adjoint from the result's seed."""
    function = writer.function
    seed = writer.converted("%seed", function.results[0], _DOUBLE)
    types: list[str] = []
    adjoints: list[str] = []
    for position, partial in partials.items():
        kind = function.parameters[position].kind
        adjoint = "0.0" if partial is None else writer.times_partial(partial, seed).name
        types.append(llvm_type(kind))
        adjoints.append(writer.converted(adjoint, _DOUBLE, kind))
    writer.do(f"ret {writer.pack(types, adjoints)}")
    parameters = [*writer.parameters, f"{llvm_type(function.results[0])} noundef %seed"]
    return writer.define(f"internal {llvm_result(types)} @xad_reverse({', '.join(parameters)})")


def _rules(function: Signature, partials: dict[int, Any]) -> tuple[str, ...]:
    """Returns the three rules, and then the declarations of the functions that they call."""
    declarations: dict[str, str] = {}
    return (
        _forward_rule(_Writer(function, declarations), partials),
        _augmented_rule(_Writer(function, declarations)),
        _reverse_rule(_Writer(function, declarations), partials),
        *declarations.values(),
    )


def _table(kind: str, symbol: str, *rules: str) -> str:
    """Returns the global variable that registers `rules` for the function `symbol`."""
    items = ", ".join(f"ptr {quoted(name)}" for name in (symbol, *rules))
    name = quoted(f"__enzyme_register_{kind}_{symbol}")
    return f"{name} = global [{1 + len(rules)} x ptr] [{items}]"


def registration(
    function: Signature, given: Partial | Sequence[Partial], find: Callable[[str], Signature]
) -> Registration:
    """Returns the rules that give `function` a partial for each of its floats.

    `find` looks up the native functions that `given` names.
    """
    floats = [n for n, p in enumerate(function.parameters) if is_differentiable(p.kind.dtype)]
    if not (floats and _is_numeric(function)):
        remedy = "write the rules in C, register them as xad.h shows, and load that file too"
        raise _error(function, "needs a function from numbers to one float", remedy)
    listed = given if isinstance(given, tuple | list) else [given]
    if len(listed) != len(floats) or not all(
        isinstance(p, str | None) or callable(p) for p in listed
    ):
        remedy = "give a tuple that has a formula, a function's name or None for each float"
        raise _error(function, f"must have {len(floats)} partial derivatives", remedy)
    partials = [find(partial) if isinstance(partial, str) else partial for partial in listed]
    natives = [function, *(partial for partial in partials if isinstance(partial, Signature))]
    types = [[llvm_type(parameter.kind) for parameter in each.parameters] for each in natives]
    for native, its_types in zip(natives, types, strict=True):
        if its_types != types[0] or not _is_numeric(native):
            raise _error(function, f"names {native}", "that must take the same, and give a float")
    tables = (
        _table("derivative", function.symbol, "xad_forward"),
        _table("gradient", function.symbol, "xad_augmented", "xad_reverse"),
    )
    text = "\n".join([*_rules(function, dict(zip(floats, partials, strict=True))), *tables])
    return Registration(tuple(native.symbol for native in natives), text)
