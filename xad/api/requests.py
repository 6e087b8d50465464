"""A request for a gradient, and the small function that makes it, in LLVM IR or in MLIR."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from xad.api.calls import llvm_parameter, llvm_result, llvm_type
from xad.api.signature import Parameter, Scalar, Signature


class Activity(StrEnum):
    """What becomes of an argument, in the words of the `ad` dialect."""

    CONST = "const"
    ACTIVE = "active"
    DUP = "dup"


_MARKERS = {Activity.CONST: "const", Activity.ACTIVE: "out", Activity.DUP: "dup"}


@dataclass(frozen=True)
class Request:
    """Reverse mode, seeded with 1, on a function of one result. That may be another request.

    It takes the function's arguments and then the shadows of the `dup` ones. It returns the
    function's result, if `with_value`, and then the adjoints of the `active` arguments.
    """

    of: "Signature | Request"
    activities: tuple[Activity, ...]
    with_value: bool

    @property
    def function(self) -> Signature:
        return signature_of(self.of)

    def positions(self, activity: Activity) -> list[int]:
        return [index for index, its in enumerate(self.activities) if its == activity]

    def chain(self) -> Iterator["Request"]:
        """The requests that this one is built on, innermost first, and then itself."""
        if isinstance(self.of, Request):
            yield from self.of.chain()
        yield self

    @cached_property
    def signature(self) -> Signature:
        parameters = self.function.parameters
        duplicated = (parameters[index] for index in self.positions(Activity.DUP))
        shadows = (Parameter(f"d_{parameter.name}", parameter.kind) for parameter in duplicated)
        active = (parameters[index].kind for index in self.positions(Activity.ACTIVE))
        adjoints = (kind for kind in active if isinstance(kind, Scalar))
        results = (*(self.function.results if self.with_value else ()), *adjoints)
        symbol = f"xad_gradient_{len(list(self.chain()))}"
        return Signature(self.function.name, symbol, (*parameters, *shadows), results)

    def operands(self) -> Iterator[tuple[Activity, list[int]]]:
        """For each argument of the function, the parameters that are its primal and its shadow."""
        shadows = iter(range(len(self.activities), len(self.signature.parameters)))
        for index, activity in enumerate(self.activities):
            yield activity, [index, next(shadows)] if activity == Activity.DUP else [index]


def signature_of(entry: Signature | Request) -> Signature:
    return entry.signature if isinstance(entry, Request) else entry


def _quoted(symbol: str) -> str:
    """A name that both LLVM and MLIR read back as `symbol`."""
    plain = (chr(b) if chr(b).isalnum() and b < 128 else f"\\{b:02X}" for b in symbol.encode())
    return f'@"{"".join(plain)}"'


def _llvm_function(request: Request) -> str:
    signature = request.signature
    values = [f"{llvm_parameter(p.kind)} %a{i}" for i, p in enumerate(signature.parameters)]
    operands = [f"ptr {_quoted(request.function.symbol)}"]
    operands += ["ptr @enzyme_primal_return"] * request.with_value
    for activity, parameters in request.operands():
        operands += [f"ptr @enzyme_{_MARKERS[activity]}", *(values[i] for i in parameters)]
    result = llvm_result(signature.results)
    call = f"(ptr, ...) @__enzyme_autodiff_xad({', '.join(operands)})"
    packed = f"{{ {', '.join(map(llvm_type, signature.results))} }}"
    if not signature.results:
        body = [f"call void {call}", "ret void"]
    elif len(signature.results) == 1:
        body = [f"%all = call {packed} {call}", f"%one = extractvalue {packed} %all, 0"]
        body += [f"ret {result} %one"]
    else:
        body = [f"%all = call {packed} {call}", f"ret {packed} %all"]
    return "\n".join([f"define {result} @{signature.symbol}({', '.join(values)}) {{", *body, "}"])


def as_llvm(request: Request) -> str:
    """A module that defines `request`, and those that it is built on."""
    chain = list(request.chain())
    markers = (*_MARKERS.values(), "primal_return")
    return "\n".join(
        [
            *(f"@enzyme_{marker} = external global i32" for marker in markers),
            "declare void @__enzyme_autodiff_xad(ptr, ...)",
            f"declare void {_quoted(chain[0].function.symbol)}()",
            *map(_llvm_function, chain),
        ]
    )


def as_mlir(request: Request, parameter_types: list[str], result_type: str) -> str:
    """A module that declares the innermost function, whose types are given, as `as_llvm` does."""
    chain, types = list(request.chain()), list(parameter_types)
    callee = _quoted(chain[0].function.symbol)
    functions = [f"func.func private {callee}({', '.join(types)}) -> {result_type}"]
    for step in chain:
        results = [result_type] * step.with_value
        results += [types[index] for index in step.positions(Activity.ACTIVE)]
        types += [types[index] for index in step.positions(Activity.DUP)]
        passed = [index for _, parameters in step.operands() for index in parameters]
        names, returned = ", ".join(f"%r{i}" for i in range(len(results))), ", ".join(results)
        functions.append(
            f"func.func @{step.signature.symbol}"
            f"({', '.join(f'%a{i}: {t}' for i, t in enumerate(types))}) -> ({returned}) {{\n"
            f"  %seed = arith.constant 1.0 : {result_type}\n"
            f"  {f'{names} = ' if results else ''}ad.autodiff {_quoted(step.function.symbol)}"
            f"({''.join(f'%a{i}, ' for i in passed)}%seed) args [{', '.join(step.activities)}]"
            f" results [{'active' if step.with_value else 'activenoneed'}]"
            f" : ({''.join(f'{types[i]}, ' for i in passed)}{result_type}) -> ({returned})\n"
            f"  return {f'{names} : {returned}' if results else ''}\n}}"
        )
        result_type = returned
    return "\n".join(functions)
