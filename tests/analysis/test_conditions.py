"""What follows from the outcome of a condition, and the bounds on trip counts that this gives."""

import pytest

from tests.analysis.snippets import Snippet
from xad.analysis.trip_bounds import trip_bound
from xad.ir.conditions import implied_comparisons

TESTS = """
%true = arith.constant true
%false = arith.constant false
%small = arith.cmpi ult, %i, %n : i64
%first = arith.cmpi eq, %i, %c0 : i64
%large = arith.xori %small, %true : i1
%both = arith.andi %large, %first : i1
%either = arith.select %small, %true, %first : i1
return"""


@pytest.mark.parametrize(
    ("condition", "outcome", "expected"),
    [
        ("small", True, ["i ult n"]),
        ("large", True, ["i uge n"]),
        ("both", True, ["i uge n", "i eq c0"]),
        ("both", False, []),
        ("either", False, ["i uge n", "i ne c0"]),
        ("either", True, []),
    ],
)
def test_the_comparisons_that_must_hold(condition, outcome, expected):
    code = Snippet("(%i: i64, %n: i64)", TESTS)
    found = implied_comparisons(code[condition], outcome)
    assert [f"{x.lhs.name_hint} {x.sign}{x.relation} {x.rhs.name_hint}" for x in found] == expected


@pytest.mark.parametrize(("predicate", "offset"), [("slt", -1), ("ne", -1), ("sle", 0)])
def test_a_loop_that_floats_may_end_early_is_bounded_by_its_count(predicate, offset):
    code = Snippet(
        "(%x: ptr, %n: i64)",
        f"""%trips = scf.while (%i = %c0) : (i64) -> i64 {{
          %place = at %x[%i]
          %value = load %place : f64
          %is_zero = arith.cmpf oeq, %value, %zero : f64
          %next = arith.addi %i, %c1 : i64
          %has_more = arith.cmpi {predicate}, %next, %n : i64
          %false = arith.constant false
          %again = arith.select %is_zero, %false, %has_more : i1
          scf.condition(%again) %next : i64
        }} do {{
        ^bb0(%count: i64):
          scf.yield %count : i64
        }}
        return""",
    )
    last, atoms = trip_bound(*code.ops("scf.while"))
    ((atom, value),) = atoms.items()
    assert value is code["n"]
    assert (last.slope(atom).constant, last.offset) == (1, offset)
