"""Sums, extrema and decisions, and what derivatives need of a sum."""

import pytest

from tests.analysis.snippets import Snippet
from xad.analysis import reductions
from xad.analysis.decisions import deciding_operands
from xad.analysis.differential_use import is_needed
from xad.ir import loops
from xad.ir.generics import Generic

FMA = "%next = llvm.intr.fma(%x, %x, %s) : (f64, f64, f64) -> f64"
BRANCH = """%next = scf.if %test -> f64 {
  %more = arith.addf %s, %x : f64
  scf.yield %more : f64
} else {
  scf.yield OTHERWISE : f64
}"""
NEST = """%next = for %j < %n iter_args(%t = %s) -> (f64) {
  %more = arith.addf %t, %x : f64
  scf.yield %more : f64
}"""


def carried(body):
    """Returns the value `%s` of a loop whose body computes `%next`."""
    code = Snippet(
        "(%x: f64, %n: i64, %test: i1)",
        f"""%large = arith.constant 6755399441055744.0 : f64
        %total = for %i < %n iter_args(%s = %zero) -> (f64) {{
          {body}
          scf.yield %next : f64
        }}
        return""",
    )
    return loops.iter_args(code["total"].op)[0]


@pytest.mark.parametrize(
    ("body", "length"),
    [
        ("%next = arith.addf %x, %s : f64", 1),
        ("%less = arith.subf %s, %x : f64\n%next = arith.addf %less, %x : f64", 2),
        ("%next = math.fma %x, %x, %s : f64", 1),
        (FMA, 1),
        (BRANCH.replace("OTHERWISE", "%s"), 0),
        (NEST, 0),
    ],
)
def test_sums_and_the_lengths_of_their_chains(body, length):
    arg = carried(body)
    assert reductions.is_sum(arg)
    assert len(reductions.float_sum_chain(arg)) == length


@pytest.mark.parametrize(
    "body",
    [
        "%next = arith.subf %x, %s : f64",
        "%next = arith.addf %s, %s : f64",
        "%next = math.fma %s, %x, %x : f64",
        "%next = arith.addf %s, %x : f64\n%seen = math.sin %next : f64",
        "%next = arith.addf %s, %large : f64",
        BRANCH.replace("OTHERWISE", "%zero"),
    ],
)
def test_what_is_no_sum(body):
    assert not reductions.is_sum(carried(body))


def test_only_a_flag_lets_a_sum_be_reordered():
    assert reductions.is_reorderable(carried("%next = arith.addf %s, %x fastmath<reassoc> : f64"))
    assert not reductions.is_reorderable(carried("%next = arith.addf %s, %x : f64"))


def test_a_running_maximum_has_a_candidate():
    maximum = "%next = arith.maximumf %s, %x : f64"
    assert reductions.running_extremum(carried(maximum)).name_hint == "x"
    assert reductions.running_extremum(carried(f"{maximum}\n%seen = math.sin %s : f64")) is None


@pytest.mark.parametrize(("step", "count"), [("addf %old, %x", 1), ("mulf %old, %x", 0)])
def test_the_additions_of_a_generic_op(step, count):
    code = Snippet(
        "(%a: memref<4xf64>, %out: memref<f64>)",
        f"""linalg.generic {{
          indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
          iterator_types = ["reduction"]
        }} ins(%a : memref<4xf64>) outs(%out : memref<f64>) {{
        ^body(%x: f64, %old: f64):
          %new = arith.{step} : f64
          linalg.yield %new : f64
        }}
        return""",
    )
    assert len(reductions.additions(Generic(*code.ops("linalg.generic")))) == count


@pytest.mark.parametrize(
    ("between", "target", "is_one"),
    [("", "%p", True), ("", "%q", False), ("store %x, %q : f64", "%p", False)],
)
def test_an_accumulation_is_not_interrupted(between, target, is_one):
    code = Snippet(
        "(%x: f64, %p: ptr, %q: ptr)",
        f"""%old = load %p : f64
        {between}
        %new = arith.addf %old, %x fastmath<reassoc> : f64
        store %new, {target} : f64
        return""",
    )
    assert (reductions.accumulation(code.ops("llvm.store")[-1]) is not None) == is_one


@pytest.mark.parametrize(
    ("body", "decides"),
    [
        ("%op = math.floor %x : f64", True),
        ("%op = arith.fptosi %x : f64 to i64", True),
        ("%op = math.fma %x, %y, %large : f64", True),
        ("%op = math.sin %x : f64", False),
        ("%op = arith.cmpf ogt, %x, %y : f64\n%max = arith.select %op, %x, %y : f64", False),
        ("%op = arith.cmpf ogt, %x, %y : f64\n%step = arith.select %op, %x, %zero : f64", True),
    ],
)
def test_decisions(body, decides):
    large = "%large = arith.constant 6755399441055744.0 : f64"
    code = Snippet("(%x: f64, %y: f64)", f"{large}\n{body}\nreturn")
    assert bool(deciding_operands(code["op"].op)) == decides


@pytest.mark.parametrize(
    ("use", "needed"),
    [
        ("arith.mulf %s, %k", False),
        ("math.fma %x, %x, %s", False),
        ("arith.mulf %s, %x", True),
        ("math.log %s", True),
    ],
)
def test_a_derivative_does_not_need_a_value_that_is_used_linearly(use, needed):
    code = Snippet(
        "(%x: f64, %k: f64) -> f64",
        f"%s = math.sin %x : f64\n%result = {use} : f64\nreturn %result : f64",
    )
    facts = code.analyse("active const", "activenoneed")
    assert is_needed(code["s"], facts, lambda _: None) == needed
