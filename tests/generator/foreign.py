"""Functions in Fortran, MLIR and plain LLVM IR, for C to call or to differentiate directly.

Each is one loop that updates an array and a sum. Its body is three-address code, which is printed
in the foreign language for xad, and in C for the oracle.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from tests.generator.expressions import constant, number, operand, place
from tests.generator.scope import Scope
from tests.generator.statements import STATEMENTS, braces

_OPERATORS = {"add": "+", "sub": "-", "mul": "*", "div": "/"}


class Step(NamedTuple):
    result: str
    operation: str
    """One of the operators, "sin", or "constant"."""
    operands: tuple[str, ...]


@dataclass(frozen=True)
class Kernel:
    """`for i < n: element = x[i]; steps; x[i] = stored; sum += term`. It returns the sum."""

    name: str
    language: str
    parameters: tuple[str, ...]
    """The array x, the doubles s and t, and the integer n, in some order."""
    steps: tuple[Step, ...]
    stored: str
    term: str

    def signature(self, name: str) -> str:
        types = {"x": "double *", "n": "int "}
        return f"double {name}({', '.join(types.get(p, 'double ') + p for p in self.parameters)})"

    def call(self, **arguments: str) -> str:
        return f"{self.name}({', '.join(arguments[p] for p in self.parameters)})"


def new_kernel(random: Random, name: str, language: str) -> Kernel:
    steps: list[Step] = []

    def step(operation: str, *operands: str) -> str:
        steps.append(Step(f"v{len(steps)}", operation, operands))
        return steps[-1].result

    def value(depth: int) -> str:
        if depth == 0:
            return random.choice(["element", "element", "s", "t"])
        first, operation = value(depth - 1), random.choice(["add", "sub", "mul", "div", "sin"])
        if operation == "sin":
            return step("sin", step("add", first, "sum"))
        second = value(random.randrange(depth))
        if operation == "div":
            second = step("add", step("mul", second, second), step("constant", "1.25"))
        return step(operation, first, second)

    half = step("constant", "0.5")
    stored, term = step("mul", value(random.randint(1, 2)), half), step("mul", value(1), "s")
    return Kernel(name, language, tuple(random.sample("xstn", 4)), tuple(steps), stored, term)


def _infix(step: Step, exponent: str) -> str:
    if step.operation == "constant":
        return step.operands[0] + exponent
    if step.operation == "sin":
        return f"sin({step.operands[0]})"
    return f" {_OPERATORS[step.operation]} ".join(step.operands)


def in_c(kernel: Kernel) -> list[str]:
    body = [
        "double element = x[i];",
        *(f"double {step.result} = {_infix(step, '')};" for step in kernel.steps),
        f"x[i] = {kernel.stored}, sum += {kernel.term};",
    ]
    loop = braces("for (int i = 0; i < n; i++)", body)
    head = f"static {kernel.signature(kernel.name)}"
    return braces(head, ["double sum = 0;", *loop, "return sum;"])


def _in_fortran(kernel: Kernel, name: str) -> Iterator[str]:
    yield f"function {name}({', '.join(kernel.parameters)}) result(sum) bind(C)"
    yield "  use iso_c_binding, only: c_double, c_int"
    yield "  integer(c_int), value :: n"
    yield "  real(c_double), value :: s, t"
    yield f"  real(c_double) :: x(n), sum, element, {', '.join(s.result for s in kernel.steps)}"
    yield "  integer :: i"
    yield "  sum = 0"
    yield "  do i = 1, n"
    yield "    element = x(i)"
    yield from (f"    {step.result} = {_infix(step, 'd0')}" for step in kernel.steps)
    yield f"    x(i) = {kernel.stored}"
    yield f"    sum = sum + {kernel.term}"
    yield "  end do"
    yield "end function"


def _in_mlir(kernel: Kernel, name: str) -> Iterator[str]:
    types = {"x": "!llvm.ptr", "n": "i32"}
    parameters = ", ".join(f"%{p}: {types.get(p, 'f64')}" for p in kernel.parameters)
    yield f"func.func @{name}({parameters}) -> f64 {{"
    yield "  %zero = arith.constant 0.0 : f64"
    yield "  %first = arith.constant 0 : i32"
    yield "  %one = arith.constant 1 : i32"
    yield "  %total = scf.for %i = %first to %n step %one iter_args(%sum = %zero) -> (f64) : i32 {"
    yield "    %at = llvm.getelementptr %x[%i] : (!llvm.ptr, i32) -> !llvm.ptr, f64"
    yield "    %element = llvm.load %at : !llvm.ptr -> f64"
    for result, operation, operands in kernel.steps:
        op = {"constant": "arith.constant", "sin": "math.sin"}.get(operation, f"arith.{operation}f")
        listed = operands[0] if operation == "constant" else ", ".join(f"%{x}" for x in operands)
        yield f"    %{result} = {op} {listed} : f64"
    yield f"    llvm.store %{kernel.stored}, %at : f64, !llvm.ptr"
    yield f"    %next = arith.addf %sum, %{kernel.term} : f64"
    yield "    scf.yield %next : f64"
    yield "  }"
    yield "  return %total : f64"
    yield "}"


def _in_ir(kernel: Kernel, name: str) -> Iterator[str]:
    """It has none of the attributes that a front end would add, and relies on n being positive."""
    types = {"x": "ptr", "n": "i32"}
    parameters = ", ".join(f"{types.get(p, 'double')} %{p}" for p in kernel.parameters)
    yield f"define double @{name}({parameters}) {{"
    yield "entry:"
    yield "  br label %loop"
    yield "loop:"
    yield "  %i = phi i32 [0, %entry], [%following, %loop]"
    yield "  %sum = phi double [0.0, %entry], [%next, %loop]"
    yield "  %at = getelementptr double, ptr %x, i32 %i"
    yield "  %element = load double, ptr %at"
    for result, operation, operands in kernel.steps:
        if operation == "constant":
            yield f"  %{result} = fadd double {operands[0]}, 0.0"
        elif operation == "sin":
            yield f"  %{result} = call double @llvm.sin.f64(double %{operands[0]})"
        else:
            yield f"  %{result} = f{operation} double %{operands[0]}, %{operands[1]}"
    yield f"  store double %{kernel.stored}, ptr %at"
    yield f"  %next = fadd double %sum, %{kernel.term}"
    yield "  %following = add i32 %i, 1"
    yield "  %again = icmp slt i32 %following, %n"
    yield "  br i1 %again, label %loop, label %done"
    yield "done:"
    yield "  ret double %next"
    yield "}"


class Language(NamedTuple):
    file: str
    write: Callable[[Kernel, str], Iterator[str]]


LANGUAGES = {
    "fortran": Language("kernels.f90", _in_fortran),
    "mlir": Language("kernels.mlir", _in_mlir),
    "ir": Language("kernels.ll", _in_ir),
}


def _register_call(language: str) -> None:
    @STATEMENTS.add(language, 2)
    def foreign_call(scope: Scope) -> list[str]:
        kernel = new_kernel(scope.random, scope.program.fresh("@kernel"), language)
        scope.program.kernels.append(kernel)
        array = scope.random.choice(scope.buffers)
        call = kernel.call(x=array, s=number(scope, 1), t=operand(scope), n="n")
        return [f"{{ double t = {call}; {place(scope)} += {constant(scope)} * sin(0.3 * t); }}"]


for _language in LANGUAGES:
    _register_call(_language)
