"""How compile time and memory grow with a program: `python benchmarks/scaling.py [SHAPE...]`.

Each shape is written at a usual size and at ten times that, in C and in MLIR, and built in both
modes. Each derivative is run and checked against a finite difference. Time is the processor's, for
all processes, and memory is the peak of the largest.
"""

import argparse
import ctypes
import math
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, product
from pathlib import Path
from typing import NamedTuple


class Step(NamedTuple):
    """y = sin(y) * x + offset"""

    offset: float


class If(NamedTuple):
    """Tests y < bound."""

    bound: float
    then: "Body"
    otherwise: "Body"


class Loop(NamedTuple):
    """Runs n times."""

    body: "Body"


class Call(NamedTuple):
    function: int


Body = list[Step | If | Loop | Call]


class Program(NamedTuple):
    """Functions of x, y and n that return y. A derivative is asked of the last `requests`."""

    functions: list[Body]
    requests: int = 1


def steps(size: int) -> Body:
    return [Step(k / size) for k in range(1, size + 1)]


def nest(size: int, around: Callable[[Step, Body], Body]) -> Program:
    body: Body = [Step(2.0)]
    for k in range(size, 0, -1):
        body = around(Step(k / size), body)
    return Program([body])


def call_chain(size: int) -> Program:
    return Program([steps(2), *([Step(k / size), Call(k), Step(0.5)] for k in range(size))])


def functions(size: int) -> Program:
    leaves: list[Body] = [[Loop([step])] for step in steps(size)]
    return Program([*leaves, [Call(k) for k in range(size)]])


SHAPES: dict[str, tuple[int, Callable[[int], Program]]] = {
    "statements": (500, lambda n: Program([steps(n)])),
    "branches": (100, lambda n: Program([[If(1.5 - s[0], [s], [Step(0.5)]) for s in steps(n)]])),
    "loops": (30, lambda n: Program([[Loop([step]) for step in steps(n)]])),
    "functions": (30, functions),
    "call-depth": (30, call_chain),
    "requests": (10, lambda n: Program([[Loop([step])] for step in steps(n)], n)),
    "else-if": (50, lambda n: nest(n, lambda step, rest: [If(step[0] - 0.0001, [step], rest)])),
    "nested-ifs": (20, lambda n: nest(n, lambda s, rest: [s, If(2 + s[0], rest, []), s])),
    "nested-loops": (3, lambda n: nest(n, lambda step, rest: [step, Loop(rest)])),
}


def _c_lines(body: Body) -> Iterator[str]:
    for statement in body:
        match statement:
            case Step(offset):
                yield f"y = sin(y) * x + {offset};"
            case Call(function):
                yield f"y = f{function}(x, y, n);"
            case Loop(inner):
                yield from ("for (long i = 0; i < n; i++) {", *_c_lines(inner), "}")
            case If(bound, then, [If()] as rest):
                yield from (f"if (y < {bound}) {{", *_c_lines(then), "} else", *_c_lines(rest))
            case If(bound, then, otherwise):
                yield from (f"if (y < {bound}) {{", *_c_lines(then), "} else {")
                yield from (*_c_lines(otherwise), "}")


def in_c(program: Program, mode: str) -> str:
    lines = ["#include <math.h>", "extern int enzyme_const;"]
    lines += [f"double __enzyme_{mode}(void *, ...);"]
    for k, body in enumerate(program.functions):
        lines += [f"__attribute__((noinline)) double f{k}(double x, double y, long n) {{"]
        lines += [*_c_lines(body), "return y; }"]
    given = f"x, {'1.0, ' * (mode == 'fwddiff')}enzyme_const, y, n"
    for k in range(len(program.functions))[-program.requests :]:
        lines += [f"double d{k}(double x, double y, long n) {{"]
        lines += [f"return __enzyme_{mode}((void *)f{k}, {given}); }}"]
    return "\n".join(lines)


def in_mlir(program: Program, mode: str) -> str:
    lines, serials = list[str](), count()
    head = "(%x: f64, %y: f64, %n: index) -> f64 {"

    def value(op: str) -> str:
        name = f"%v{next(serials)}"
        lines.append(f"{name} = {op}")
        return name

    def region(body: Body, y: str, end: str) -> None:
        for statement in body:
            match statement:
                case Step(offset):
                    y = value(f"arith.mulf {value(f'math.sin {y} : f64')}, %x : f64")
                    y = value(f"arith.addf {y}, {value(f'arith.constant {offset:e} : f64')} : f64")
                case Call(function):
                    y = value(f"func.call @f{function}(%x, {y}, %n) : (f64, f64, index) -> f64")
                case Loop(inner):
                    own = f"%y{next(serials)}"
                    bounds = f"{own}i = %first to %n step %next"
                    y = value(f"scf.for {bounds} iter_args({own} = {y}) -> f64 {{")
                    region(inner, own, "scf.yield")
                case If(bound, then, otherwise):
                    limit = value(f"arith.constant {bound:e} : f64")
                    is_below = value(f"arith.cmpf olt, {y}, {limit} : f64")
                    chosen = value(f"scf.if {is_below} -> f64 {{")
                    region(then, y, "scf.yield")
                    lines.append("else {")
                    region(otherwise, y, "scf.yield")
                    y = chosen
        lines.append(f"{end} {y} : f64 }}")

    for k, body in enumerate(program.functions):
        lines += [f"func.func @f{k}{head}"]
        lines += ["%first = arith.constant 0 : index", "%next = arith.constant 1 : index"]
        region(body, "%y", "return")
    given, word, types = {
        "autodiff": ("%x, %y, %n, %one", "active", "f64, f64, index, f64"),
        "fwddiff": ("%x, %one, %y, %n", "dup", "f64, f64, f64, index"),
    }[mode]
    for k in range(len(program.functions))[-program.requests :]:
        lines += [f"func.func @d{k}{head}", "%one = arith.constant 1.0 : f64"]
        lines += [f"%d = ad.{mode} @f{k}({given}) args [{word}, const, const]"]
        lines += [f"results [{word}noneed] : ({types}) -> f64", "return %d : f64 }"]
    return "\n".join(lines)


WRITERS = {"c": in_c, "mlir": in_mlir}


def check(library: Path, program: Program) -> None:
    kind = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double, ctypes.c_double, ctypes.c_long)
    loaded, last = ctypes.CDLL(str(library)), len(program.functions) - 1
    f, d = (kind((f"{name}{last}", loaded)) for name in "fd")
    for x, y in ((0.3, 0.05), (0.7, 0.93)):
        expected = (f(x + 1e-7, y, 1) - f(x - 1e-7, y, 1)) / 2e-7
        if not math.isclose(d(x, y, 1), expected, rel_tol=1e-5, abs_tol=1e-7):
            raise AssertionError(f"{library.name}: {d(x, y, 1)} is not {expected}")


def measure(program: Program, source: Path, mode: str) -> tuple[float, float]:
    """Seconds and megabytes."""
    source.write_text(WRITERS[source.suffix[1:]](program, mode))
    library = Path(f"{source}.so")
    command = ["xad-cc", "-O2", "-shared", str(source), "-o", str(library)]
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    if status:
        return math.nan, math.nan
    check(library, program)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=list(SHAPES), help=", ".join(SHAPES))
    parser.add_argument("--factor", type=int, default=10, help="how much larger the second is")
    parser.add_argument("--languages", nargs="+", default=list(WRITERS))
    parser.add_argument("--modes", nargs="+", default=["fwddiff", "autodiff"])
    options = parser.parse_args()
    sys.setrecursionlimit(100_000)
    print("| Shape | Size | Language | Mode | Seconds | MB |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for shape, language, mode in product(options.shapes, options.languages, options.modes):
            usual, make = SHAPES[shape]
            sizes = usual, usual * options.factor
            (t0, m0), (t1, m1) = (
                measure(make(n), Path(folder, f"{shape}-{n}-{mode}.{language}"), mode)
                for n in sizes
            )
            cells = [shape, f"{sizes[0]} → {sizes[1]}", language, mode]
            cells += [f"{t0:.1f} → {t1:.1f}", f"{m0:.0f} → {m1:.0f}"]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
