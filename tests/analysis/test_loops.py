"""Induction variables, privatisation, recomputation, and the groups that threads claim."""

import pytest

from tests.analysis.snippets import Snippet
from xad.analysis.access_groups import AccessGroups
from xad.analysis.induction_variables import Offset, induction_variables, stops_at_bound
from xad.analysis.recompute_legality import LoopBodyInfo


def test_the_steps_of_induction_variables():
    code = Snippet(
        "(%start: ptr, %n: i64, %s: i64)",
        """%ends:3 = for %i < %n iter_args(%p = %start, %k = %c0, %t = %c0) -> (ptr, i64, i64) {
          %further = field %p[16]
          %lower = arith.subi %k, %s overflow<nsw> : i64
          %triangle = arith.addi %t, %i : i64
          scf.yield %further, %lower, %triangle : ptr, i64, i64
        }
        return""",
    )
    steps = {value: step for value, (_, step) in induction_variables(*code.ops("scf.for")).items()}
    assert steps == {
        code["p"]: Offset(code["p"], 16, (), frozenset()),
        code["k"]: Offset(code["k"], 0, ((code["s"], -1),), frozenset({"nsw"})),
    }


@pytest.mark.parametrize(
    ("relation", "sign", "constant", "flags", "stops"),
    [
        ("lt", "u", 1, (), True),
        ("lt", "u", 3, (), False),
        ("lt", "u", 3, ("nuw",), True),
        ("gt", "s", 1, ("nsw",), False),
        ("ne", "", 3, (), False),
    ],
)
def test_a_step_may_wrap_past_its_bound(relation, sign, constant, flags, stops):
    assert stops_at_bound(relation, sign, Offset(None, constant, (), frozenset(flags))) == stops


@pytest.mark.parametrize(
    ("filled", "index", "is_private"),
    [("%m", "%k", True), ("%c8", "%c2", True), ("%c8", "%c8", False), ("%c8", "%k", False)],
)
def test_scratch_is_private_if_each_iteration_first_writes_what_it_reads(filled, index, is_private):
    code = Snippet(
        "(%x: f64, %n: i64, %m: i64, %k: i64) -> f64",
        f"""%scratch = alloca %m
        %total = for %i < %n iter_args(%s = %zero) -> (f64) {{
          for %j < {filled} {{
            %to = at %scratch[%j]
            store %x, %to : f64
          }}
          %from = at %scratch[{index}]
          %term = load %from : f64
          %next = arith.addf %s, %term : f64
          scf.yield %next : f64
        }}
        return %total : f64""",
    )
    facts = code.analyse("active const const const", "active")
    reads = facts.memory.accesses[code["term"].op]
    assert facts.privatisation.exposed(code["total"].op, reads) == ([] if is_private else reads)


@pytest.mark.parametrize(("target", "can_run_again"), [("%out", True), ("%state", False)])
def test_an_iteration_cannot_run_again_if_it_updates_what_it_reads(target, can_run_again):
    code = Snippet(
        "(%state: ptr {llvm.noalias}, %out: ptr {llvm.noalias}, %n: i64)",
        f"""for %i < %n {{
          %old = load %state : f64
          %new = math.sin %old : f64
          store %new, {target} : f64
        }}
        return""",
    )
    iteration = LoopBodyInfo(*code.ops("scf.for"), code.analyse("dup dup const"))
    assert iteration.needs_no_checkpoint() == can_run_again


@pytest.mark.parametrize(("offset", "may_meet"), [(8, False), (16, True)])
def test_neighbours_share_a_group_and_other_fields_never_meet_it(offset, may_meet):
    code = Snippet(
        "(%shadow: ptr, %x: f64, %n: i64)",
        f"""for %i < %n {{
          %even = arith.muli %i, %c2 : i64
          %here = at %shadow[%even]
          %beyond = field %here[32]
          "ad.accumulate"(%x, %here) : (f64, ptr) -> ()
          "ad.accumulate"(%x, %beyond) : (f64, ptr) -> ()
          %other = field %here[{offset}]
          store %zero, %other : f64
        }}
        return""",
    )
    (loop,) = code.ops("scf.for")
    groups = AccessGroups(loop, lambda _: False)
    sums, others = groups.all
    assert [len(group.members) for group in (sums, others)] == [2, 1]
    assert groups.may_meet(sums, others, loop) == may_meet
    access = sums.members[0]
    assert [
        level.ends_suffice for level in groups.planner.route(access.path, [access.pointer])
    ] == [True]
