"""Uniformity and races in small kernels, and the prover beneath them."""

import pytest

from tests.analysis.snippets import Snippet
from xad.analysis.gpu.inequalities import Atoms, ConstraintSystem, Symbol
from xad.analysis.gpu.kernel import BLOCK, Kernel
from xad.analysis.gpu.races import RaceAnalysis
from xad.analysis.polynomials import Polynomial
from xad.ir import gpu_calls
from xad.ir.gpu_calls import Index


def kernel(body):
    """Returns a kernel in which each thread `%i` below `%n` adds to `%a[%index]`."""
    lines = []
    for name, which in ("thread", Index.THREAD), ("block", Index.BLOCK), ("size", Index.BLOCK_SIZE):
        lines += [
            f"%{name}_number = arith.constant {int(which)} : i32",
            f"%{name} = llvm.call @{gpu_calls.INDEX}(%{name}_number) : (i32) -> i32",
        ]
    queries = "\n".join(lines)
    code = Snippet(
        "(%a: ptr, %n: i32, %m: i32)",
        f"""{queries}
        %one = arith.constant 1 : i32
        %two = arith.constant 2 : i32
        %first = arith.muli %block, %size : i32
        %i = arith.addi %first, %thread : i32
        %inside = arith.cmpi slt, %i, %n : i32
        scf.if %inside {{
          %next = arith.addi %i, %one overflow<nsw> : i32
          %index = arith.{body} : i32
          %wide = arith.extsi %index : i32 to i64
          %place = at %a[%wide]
          llvm.call @add(%place, %zero) : (ptr, f64) -> ()
        }} else {{
          scf.yield
        }}
        return""",
        f"llvm.func @{gpu_calls.INDEX}(i32) -> i32\nllvm.func @add(ptr, f64)",
    )
    return code, Kernel(code.function, code.symbols)


def test_uniformity():
    code, view = kernel("addi %i, %m")
    names = ["n", "size", "first", "i"]
    assert [name for name in names if view.is_uniform(code[name])] == ["n", "size"]
    assert [name for name in names if view.is_uniform(code[name], BLOCK)] == ["n", "size", "first"]


@pytest.mark.parametrize(
    ("index", "answer"),
    [
        ("addi %i, %m", "never"),
        ("remsi %next, %n", "never"),
        ("muli %i, %m overflow<nsw>", "tested"),
        ("divsi %i, %two", "races"),
        ("addi %first, %m", "races"),
    ],
)
def test_whether_threads_race(index, answer):
    _, view = kernel(index)
    races = RaceAnalysis(view, view.calls("add"))
    clauses = races.race_free_if(*races.additions)
    if clauses is None:
        assert answer == "races"
    else:
        assert answer == ("tested" if clauses else "never")


def test_the_prover_multiplies_facts_by_atoms():
    atoms = Atoms()
    n, m, row, x = (Polynomial.atom(atoms.number(name, True, Symbol())) for name in "nmrx")
    known = ConstraintSystem(atoms, [n, m, row, x, n - 1 - x, m - 1 - row])
    assert known.holds(m * n - 1 - (row * n + x))
    assert not known.holds(m * n - 2 - (row * n + x))
    assert divmod(row * n + x, n) == (row, x)
