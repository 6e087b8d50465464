"""A quick, seeded slice of the random programs, and checks that their judges can fail."""

from tests.generator.programs import FEATURES, write_program
from tests.generator.runner import Report, Runner, compare
from tests.generator.scope import LARGE, SMALL
from tests.support import need

SLICE = range(80)


def verdicts(runner, seeds):
    need("cc")
    return {seed: verdict for unit in runner.verdicts(seeds) for seed, verdict in unit.items()}


def test_the_slice_has_every_feature():
    programs = (write_program(seed, FEATURES, SMALL) for seed in SLICE)
    assert set().union(*(program.features for program in programs)) == FEATURES


def test_small_programs_agree(tmp_path):
    need("flang-22")
    assert verdicts(Runner(tmp_path), SLICE) == dict.fromkeys(SLICE, "ok")


def test_large_programs_agree(tmp_path):
    runner = Runner(tmp_path, LARGE, features=FEATURES - {"fortran"}, per_unit=1, switches=True)
    assert verdicts(runner, range(3, 5)) == {3: "ok", 4: "ok"}


def test_a_wrong_derivative_is_caught_and_kept(tmp_path):
    stand_in = tmp_path / "wrong-cc"  # It differentiates a function with one sign changed.
    stand_in.write_text("#!/bin/sh\nsed -i 's/+ p\\[0/- p[0/' programs.c\nexec xad-cc \"$@\"\n")
    stand_in.chmod(0o755)
    runner = Runner(tmp_path, compiler=(str(stand_in),), features=frozenset())
    (verdict,) = verdicts(runner, range(7, 8)).values()
    assert verdict.startswith("failed: in ")
    assert "// Seed 7" in (tmp_path / "seed7" / "programs.c").read_text()


def test_a_small_difference_from_the_naive_form_is_caught():
    naive = Report("ok", [1.0, 2.0])
    assert compare(Report("ok", [1.0, 2.0 + 1e-13]), naive, has_floats=False) == "ok"
    assert "naive form" in compare(Report("ok", [1.0, 2.0 + 1e-8]), naive, has_floats=False)
