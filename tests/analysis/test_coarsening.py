"""The points-to analysis of programs in which everything may point at everything."""

import pytest

from tests.analysis.snippets import Snippet
from xad.analysis import coarsening


def pool(count):
    """Returns a function with a pool of blocks that all point at each other, and two apart."""
    lines = ["%pool = alloca %c16", "%slot = at %pool[%i]", "%apart = alloca %c1"]
    for n in range(count):
        lines += [
            f"%block{n} = alloca %c2",
            f"store %block{n}, %slot : ptr",
            f"%any{n} = load %slot : ptr",
            f"store %any{n}, %any{n} : ptr",
        ]
    lines += [
        "%idle = alloca %c1",
        "store %x, %apart : f64",
        "%kept = load %apart : f64",
        "%first = field %block0[8]",
        "store %kept, %first : f64",
        "%next = load %any0 : ptr",
        "%some = field %next[8]",
        "%found = load %some : f64",
        "return %found : f64",
    ]
    return Snippet("(%x: f64, %i: i64) -> f64", "\n".join(lines))


def graph_size(memory):
    return sum(map(len, memory.successors.values()))


def test_a_small_pool_loses_nothing():
    code = pool(20)
    facts = code.analyse("active const", "active")
    assert len(facts.memory.targets(code["any0"])) == 20
    assert len(facts.shadowed) == 21 + 1  # The blocks, the pool, and the float that stands apart.


def test_a_large_pool_is_merged_and_nothing_else():
    code = pool(300)
    facts = code.analyse("active const", "active")
    memory = facts.memory
    assert len(memory.targets(code["any0"])) <= 8
    assert graph_size(memory) < 20 * len(memory.program.owner)
    assert code["x"] in facts.active
    (apart,), (idle,) = memory.targets(code["apart"]), memory.targets(code["idle"])
    assert facts.overwrites.is_single(apart) and idle not in facts.shadowed
    (merged,) = memory.targets(code["block0"])
    assert not facts.overwrites.is_single(merged)


def test_only_what_a_crowded_pointer_reaches_loses_its_fields(monkeypatch):
    monkeypatch.setattr(coarsening, "_MOST_CELLS", 1)
    code = pool(300)
    memory = code.analyse("active const", "active").memory
    (apart,), (merged,) = memory.targets(code["apart"]), memory.targets(code["block0"])
    assert memory.is_blurred(merged) and not memory.is_blurred(apart)


@pytest.mark.parametrize("most_cells", [64, 1])
def test_the_coarsest_analysis_still_finds_the_flow(monkeypatch, most_cells):
    monkeypatch.setattr(coarsening, "_FREE_STEPS", 0)
    monkeypatch.setattr(coarsening, "_STEPS_PER_OP", 0)
    monkeypatch.setattr(coarsening, "_MOST_CELLS", most_cells)
    code = pool(10)
    facts = code.analyse("active const", "active")
    assert facts.program.coarsening.is_coarsest
    assert len(facts.memory.targets(code["any0"])) == 1
    assert code["x"] in facts.active


@pytest.mark.parametrize(("declared", "is_active"), [("any pointer", False), ("char", True)])
def test_in_a_pool_only_an_undeclared_pointer_may_hold_a_float(monkeypatch, declared, is_active):
    monkeypatch.setattr(coarsening.Coarsening, "has_begun", True)
    code = Snippet(
        "(%x: f64, %i: i64) -> f64",
        f"""%pool = alloca %c16
        %any = llvm.getelementptr %pool[%i] : (ptr, i64) -> ptr, i8
        llvm.store %x, %any {{xad_tbaa = ["double"]}} : f64, ptr
        %link = llvm.load %any {{xad_tbaa = ["{declared}"]}} : ptr -> ptr
        return %x : f64""",
    )
    assert (code["link"] in code.analyse("active const", "active").varied) == is_active
