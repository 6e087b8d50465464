"""Scalar evolution and the dependence test, on small loop nests."""

import itertools
import random

import pytest

from xad.analysis.dependences import Dependences, references
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.ops import ForOp
from xad.frontend.mlir import parse_mlir

NUMBERS = itertools.count()


def expression(text, lines):
    """Writes a sum of products, such as `i*n + j + -1`, and returns the name of its value."""

    def value(operation, left, right):
        name = f"%v{next(NUMBERS)}"
        lines.append(f"{name} = arith.{operation} {left}, {right} : i64")
        return name

    def operand(word):
        if word.isalpha():
            return f"%{word}"
        name = f"%v{next(NUMBERS)}"
        lines.append(f"{name} = arith.constant {word} : i64")
        return name

    total = operand("0")
    for term in text.split(" + "):
        product = operand("1")
        for word in term.split("*"):
            product = value("muli", product, operand(word))
        total = value("addi", total, product)
    return total


def nest(trips, load, store, guard="0 sle 0"):
    """Returns the loops of a nest, its load from `a[load]`, and its later store to `a[store]`."""
    lines = ["%zero = arith.constant 0 : i64", "%one = arith.constant 1 : i64"]
    lines.append("%extent = arith.maxsi %n, %zero : i64")
    for name, count in trips.items():
        bound = expression(count, lines)
        lines.append(f"scf.for %{name} = %zero to {bound} step %one : i64 {{")
    left, predicate, right = guard.split()
    sides = [expression(side, lines) for side in (left, right)]
    lines += [f"%runs = arith.cmpi {predicate}, {', '.join(sides)} : i64", "scf.if %runs {"]
    for name, index in ("from", expression(load, lines)), ("to", expression(store, lines)):
        lines.append(
            f"%{name} = llvm.getelementptr %a[{index}] : (!llvm.ptr, i64) -> !llvm.ptr, f64"
        )
    lines += ["%x = llvm.load %from : !llvm.ptr -> f64", "llvm.store %x, %to : f64, !llvm.ptr"]
    body = "\n".join(lines) + "}" * (len(trips) + 1)
    module = parse_mlir(
        f"func.func @f(%a: !llvm.ptr, %n: i64, %m: i64, %s: i64) {{\n{body}\nreturn }}", "nest.mlir"
    )
    read, write = (each for op in module.walk() for each in references(op) or ())
    return [op for op in module.walk() if isinstance(op, ForOp)], read, write


def is_overwritten(*description):
    _, read, write = nest(*description)
    return Dependences().later(read, write)


def test_a_store_ahead_of_the_loads_overwrites_none():
    assert is_overwritten({"i": "n"}, "i", "i + 1").is_absent
    assert is_overwritten({"i": "n"}, "i + 1", "i").is_unconditional
    assert is_overwritten({"i": "n"}, "i", "i").is_unconditional


def test_even_and_odd_elements_never_meet():
    assert is_overwritten({"i": "n"}, "2*i + 3", "2*i").is_absent


TRIANGLE = {"k": "n", "i": "n + -1*k + -1", "j": "n + -1*k + -1"}


@pytest.mark.parametrize("factor", ["i*n + k*n + n + k", "k*n + j + k + 1"])
def test_the_factors_of_an_elimination_are_final(factor):
    assert is_overwritten(TRIANGLE, factor, "i*n + k*n + n + j + k + 1").is_absent


def holds_at(dependences, answer, **sizes):
    def holds(polynomial):
        for atom in polynomial.atoms:
            name = dependences.evolution.definitions[atom].name_hint
            polynomial = polynomial.at(atom, sizes[name])
        return polynomial.constant >= 0

    return any(all(map(holds, case)) for case in answer.cases)


def test_a_leading_dimension_gives_a_condition():
    dependences = Dependences()
    loops, read, write = nest({"i": "m", "j": "n"}, "i*s + j", "i*s + j")
    answer = dependences.carried_by(loops[0], write, read)
    assert not holds_at(dependences, answer, n=4, s=4)
    assert holds_at(dependences, answer, n=4, s=3)
    assert not answer.is_likely


def test_the_extent_of_a_fortran_array_is_its_length():
    assert is_overwritten({"i": "n"}, "i + extent", "i").is_absent


def test_a_condition_holds_wherever_the_accesses_meet():
    generator, conditional = random.Random(8), 0
    for _ in range(25):
        load, store = (
            f"i*s + j + {generator.randint(-1, 1)}*{generator.choice('smn')}" for _ in range(2)
        )
        dependences = Dependences()
        loops, read, write = nest({"i": "m", "j": "n"}, load, store)
        answer = dependences.carried_by(loops[0], read, write)
        conditional += not (answer.is_absent or answer.is_unconditional)
        for m, n, s in itertools.product(range(4), range(4), range(-2, 6)):
            sizes, seen = {"m": m, "n": n, "s": s}, set()
            for i in range(m):
                if any(eval(store, {"i": i, "j": j, **sizes}) in seen for j in range(n)):
                    assert holds_at(dependences, answer, **sizes), (load, store, sizes)
                seen |= {eval(load, {"i": i, "j": j, **sizes}) for j in range(n)}
    assert conditional > 2


def test_three_dimensions_and_padded_rows():
    index = "i*m*n + 2*i*m + j*n + 2*j + k + 1"
    loops, read, write = nest({"i": "s", "j": "m", "k": "n"}, index, index)
    for loop in loops:
        assert Dependences().are_iterations_independent(loop, [read, write])


def test_a_branch_narrows_the_iterations():
    square = {"i": "n", "j": "n"}
    assert is_overwritten(square, "j*n + i", "i*n + j").is_unconditional
    assert is_overwritten(square, "j*n + i", "i*n + j", "j slt i").is_absent


def test_no_dependence_is_missed_in_random_nests():
    generator, absent = random.Random(5), 0
    for _ in range(40):
        names = ["i", "j", "i*n", "j*n", "n", "1"]
        load, store = (
            " + ".join(f"{generator.randint(-1, 2)}*{name}" for name in generator.sample(names, 3))
            for _ in range(2)
        )
        trips = {"i": "n", "j": generator.choice(["n", "i", "n + -1*i"])}
        if is_overwritten(trips, load, store).is_absent:
            absent += 1
            for n in range(6):
                seen = set()
                for i in range(n):
                    for j in range(eval(trips["j"], {"i": i, "n": n})):
                        seen.add(eval(load, {"i": i, "j": j, "n": n}))
                        assert eval(store, {"i": i, "j": j, "n": n}) not in seen, (load, store)
    assert absent > 2


def results(body):
    module = parse_mlir(f"func.func @f(%x: i32, %w: i64) {{\n{body}\nreturn }}", "values.mlir")
    values = (x for op in module.walk() for x in (*op.operands, *op.results))
    return ScalarEvolution(), {value.name_hint: value for value in values}


def test_only_flags_prove_that_narrow_arithmetic_is_exact():
    evolution, values = results("""
        %one = arith.constant 1 : i32
        %wrapping = arith.addi %x, %one : i32
        %signed = arith.addi %x, %one overflow<nsw> : i32""")
    assert (
        evolution[values["wrapping"]] == evolution[values["signed"]] == evolution[values["x"]] + 1
    )
    assert evolution.is_exact(values["signed"])
    assert not evolution.is_exact(values["wrapping"])


def test_the_low_word_of_an_index_and_of_an_unknown_word():
    evolution, values = results("""
        %wide = arith.extsi %x : i32 to i64
        %mask = arith.constant 4294967295 : i64
        %shift = arith.constant 32 : i64
        %sum = arith.addi %wide, %mask : i64
        %high = arith.shli %sum, %shift : i64
        %before = arith.shrsi %high, %shift : i64
        %field = arith.trunci %w : i64 to i32""")
    assert evolution[values["before"]] == evolution[values["x"]] - 1
    assert evolution[values["field"]] != evolution[values["w"]]
