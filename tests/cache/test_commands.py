"""The commands keep derivatives on disk, compile on all cores, and show their progress."""

import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import attempt, need, refused, run
from tests.tools.sources import CUBE, SLOPE_IN_MLIR, SLOPE_OF_CUBE, VALUE_OF_CUBE
from xad.frontend.fortran_modules import earlier_sources_needed
from xad.frontend.languages import Source

WITHOUT_XDSL = "import sys; sys.modules['xdsl.ir'] = None; import xad.tools.cc as c; exit(c.main())"


def build_without_xdsl(*arguments):
    return attempt(sys.executable, "-c", WITHOUT_XDSL, *arguments, env={"TMPDIR": "."})


def test_a_derivative_is_made_again_only_if_it_may_differ(write):
    files = write("main.c", SLOPE_OF_CUBE), write("cube.c", CUBE), "--explain"
    first = attempt("xad-cc", *files)
    write("main.c", SLOPE_OF_CUBE + "int unrelated(void) { return 1; }")
    second = build_without_xdsl(*files)
    assert (second.returncode, run("./a.out")) == (0, "12\n")
    assert second.stderr == first.stderr != ""

    assert build_without_xdsl(*files, "--strict-fp").returncode != 0
    write("cube.c", CUBE.replace("x * x * x", "x * x"))
    run("xad-cc", *files)
    assert run("./a.out") == "4\n"


def test_mlir_is_cached_and_a_file_with_no_request_needs_no_xdsl(write):
    run("xad-cc", write("a.mlir", SLOPE_IN_MLIR))
    assert build_without_xdsl("a.mlir").returncode == 0
    assert attempt("./a.out").returncode == 12
    assert build_without_xdsl(write("b.c", VALUE_OF_CUBE + CUBE)).returncode == 0


def with_clang(write, before):
    """An environment whose clang runs the shell command `before`, and then compiles."""
    need("clang-22")
    script = f'#!/bin/sh\n[ "$1" = --version ] || {{ {before}; }}\nexec clang-22 "$@"'
    Path(write("clang", script)).chmod(0o755)
    return {"XAD_CLANG": "./clang"}


def test_an_ordinary_source_takes_one_run_of_clang(write):
    source = write("a.c", f"#include <xad.h>\n{CUBE}")
    run("xad-cc", "-c", source, env=with_clang(write, "echo >> runs"))
    assert Path("runs").read_text() == "\n"


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="it needs two cores")
def test_sources_are_compiled_at_once_and_reported_in_order(write):
    # Each run of clang waits for the other to start.
    meet = "touch started$$; until [ $(ls started* | wc -l) -ge 2 ]; do sleep 0.02; done"
    sources = [write(f"{name}.c", f"#warning {name} speaks\nint {name};") for name in "ab"]
    done = attempt("xad-cc", "-c", *sources, env=with_clang(write, meet), timeout=60)
    assert done.returncode == 0 and Path("a.o").exists() and Path("b.o").exists()
    assert done.stderr.index("a speaks") < done.stderr.index("b speaks")


def test_the_first_source_to_fail_is_the_one_reported(write):
    message = refused("xad-cc", write("a.c", "#include <stdio.h>\nint ("), write("b.c", "int ("))
    assert message.startswith("a.c:2") and "b.c" not in message


def test_fortran_sources_wait_for_their_modules(write):
    texts = [
        "module Kinds\nend",
        "subroutine alone\nend",
        "module other\nend",
        "subroutine s\n  USE kinds, only: x\nend",
        "submodule (other) part\nend",
        "include 'anything.inc'",
    ]
    sources = [Source(write(f"{n}.f90", text), "fortran") for n, text in enumerate(texts)]
    assert earlier_sources_needed(sources, []) == [set(), set(), set(), {0}, {2}, {0, 2, 3, 4}]


def test_a_slow_build_shows_its_progress(write):
    screen, terminal = pty.openpty()
    environment = os.environ | with_clang(write, "sleep 2.3") | {"TERM": "xterm"}
    command = ["xad-cc", "-c", write("a.c", "#warning mind")]
    subprocess.run(command, env=environment, stderr=terminal, check=True, timeout=120)
    shown = os.read(screen, 1 << 16)
    os.close(screen), os.close(terminal)
    assert b"2 s  xad is compiling a.c" in shown
    assert b"\r\x1b[Ka.c:1:2: warning" in shown and shown.endswith(b"\r\x1b[K")
