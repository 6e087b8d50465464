"""Runs the self-checking programs in tests/programs/mpi, on as many ranks as `RANKS:` says."""

import re
from pathlib import Path

import pytest

from tests.support import run
from xad.runtime.mpi import remake

HERE = Path(__file__).parent
PROGRAMS = sorted((HERE.parent / "programs" / "mpi").glob("*.c*"))


def test_checked_in_runtime_is_fresh():
    assert not remake.stale_families(), "run `make bodies`"


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda source: source.name)
def test_program(source, mpi, tmp_path):
    counter = tmp_path / "libcounter.so"
    run(f"mpicc.{mpi.name}", "-shared", "-fPIC", HERE / "counter.c", "-o", counter)
    run(*mpi.build_command(source, counter), cwd=tmp_path)
    ranks = re.search(r"^// RANKS: (\d+)", source.read_text(), re.M)[1]
    mpi.run(ranks, "./program", cwd=tmp_path)
