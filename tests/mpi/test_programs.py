"""Runs the self-checking programs in tests/programs/mpi, on as many ranks as `RANKS:` says."""

import re
from pathlib import Path

import pytest

from tests.support import attempt, need, run
from xad.runtime.mpi import remake

HERE = Path(__file__).parent
CHECKPOINTS = HERE.parent / "programs" / "mpi" / "checkpoints.c"
PROGRAMS = sorted(set(CHECKPOINTS.parent.glob("*.c*")) - {CHECKPOINTS})


def test_checked_in_runtime_is_fresh():
    assert not remake.stale_files(), "run `make bodies`"


@pytest.mark.parametrize(
    ("source", "mpi"),
    [(source, ("mpich", "openmpi")[n % 2]) for n, source in enumerate(PROGRAMS)],
    indirect=["mpi"],
    ids=lambda value: getattr(value, "name", value),
)
def test_program(source, mpi, tmp_path):
    """They take turns between the libraries, whose runtimes have one source."""
    run(*mpi.build_command(source, mpi.counter), cwd=tmp_path)
    ranks = re.search(r"^// RANKS: (\d+)", source.read_text(), re.M)[1]
    mpi.run(ranks, "./program", cwd=tmp_path)


def test_checkpointed_loops(mpich, tmp_path):
    built = attempt(*mpich.build_command(CHECKPOINTS, mpich.counter), cwd=tmp_path)
    assert (built.returncode, built.stderr) == (0, "")  # A marker that is not obeyed would warn.
    mpich.run(3, "./program", cwd=tmp_path)
    mpich.run(3, "./program", "without-budget", cwd=tmp_path)


def test_datatypes_under_both_libraries(mpi, tmp_path):
    run(*mpi.build_command(PROGRAMS[0].with_name("datatypes.c")), cwd=tmp_path)
    mpi.run(2, "./program", cwd=tmp_path)


def test_fortran(mpich, tmp_path):
    need("flang-22")
    run(*mpich.build_command(PROGRAMS[0].with_name("ring.f90"), "-lmpichfort"), cwd=tmp_path)
    mpich.run(2, "./program", cwd=tmp_path)


def test_example_gives_one_answer_on_any_number_of_ranks(openmpi, tmp_path):
    run(*openmpi.build_command(HERE.parents[1] / "examples" / "heat_inverse.c"), cwd=tmp_path)
    one, three = (openmpi.run(ranks, "./program", cwd=tmp_path).splitlines() for ranks in (1, 3))
    assert one[:3] == three[:3]
    assert re.fullmatch(r"worst error in the conductivity, on 3 ranks: 0\.0\d+%", three[-1])


def test_communicators_that_were_not_seen_being_made(mpich, tmp_path):
    """They are duplicated in the derivative, with the help of a rank that sends nothing."""
    source = PROGRAMS[0].with_name("point_to_point.c")
    run(*mpich.build_command(source, "-DONLY_IDLE_RANK"), cwd=tmp_path)
    mpich.run(3, "./program", cwd=tmp_path, env={"XAD_MPI_LAZY": "1"})
