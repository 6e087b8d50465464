"""Backward slices, and their clones."""

from tests.analysis.snippets import Snippet
from xad.dialects.build import Builder
from xad.dialects.op_info import is_pure, never_wraps
from xad.ir.slices import SliceCloner, Slicer, is_speculatable_in


def loop():
    code = Snippet(
        "(%p: ptr, %n: i64, %test: i1)",
        """for %i < %n {
          %next = arith.addi %i, %c1 overflow<nsw> : i64
          %square = arith.muli %next, %next : i64
          %half = arith.divsi %n, %c2 : i64
          %ratio = arith.divsi %c8, %n : i64
          %loaded = load %p : i64
          %chosen = scf.if %test -> i64 {
            %inner = arith.subi %square, %n : i64
            scf.yield %inner : i64
          } else {
            scf.yield %n : i64
          }
        }
        return""",
    )
    return code, code.ops("scf.for")[0]


def test_only_what_cannot_trap_is_speculated():
    code, scope = loop()
    names = ["n", "square", "half", "ratio", "loaded"]
    assert [name for name in names if is_speculatable_in(scope, code[name])] == ["n", "half"]
    assert is_speculatable_in(scope, code["square"], [code["i"]])


def test_a_slice_ends_at_what_is_given():
    code, scope = loop()
    slicer = Slicer.out_of(scope, [code["next"]])
    assert code.names(slicer.slice([code["square"]])) == {"square", "next"}


def test_a_speculated_clone_loses_its_flags_and_the_original_keeps_them():
    code, scope = loop()
    for speculates in (True, False):
        given = {code["i"]: code["n"]}
        clone = SliceCloner.out_of(scope, Builder.at(scope), given, speculates=speculates)
        square = clone(code["square"]).op
        assert square.operands[0] is square.operands[1] is clone(code["next"])
        assert never_wraps(clone(code["next"]).op, "nsw") != speculates
    assert never_wraps(code["next"].op, "nsw")


def test_a_branch_is_cloned_with_its_arms_kept_to_themselves():
    code, scope = loop()
    slicer = Slicer.out_of(scope, [code["i"]], lambda op: is_pure(op) or op.name == "scf.if")
    assert slicer.can_compute(code["chosen"])
    clone = SliceCloner.out_of(scope, Builder.at(scope), {code["i"]: code["c0"]})
    branch = clone(code["chosen"]).op
    names = [op.name for op in branch.regions[0].block.ops]
    assert names == ["arith.addi", "arith.muli", "arith.subi", "scf.yield"]
    assert clone(code["square"]).op.parent is scope.parent
    code.module.verify()
