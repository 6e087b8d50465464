"""Finding a compiler, and working without one."""

import importlib.util
import shutil
import sys
from pathlib import Path

import pytest

from tests.support import attempt, missing, need, refused, run
from tests.tools.sources import CUBE, SLOPE_IN_CXX, SLOPE_IN_LLVM, SLOPE_IN_MLIR, SLOPE_OF_CUBE

WITHOUT_ZIG = (
    "import sys; sys.modules['ziglang'] = None; from xad.tools.{} import main; sys.exit(main())"
)


def only(*programs):
    """An environment whose PATH has nothing but `programs`."""
    need(*programs)
    folder = Path("bin").absolute()
    folder.mkdir()
    for program in programs:
        (folder / program).symlink_to(shutil.which(program))
    return {"PATH": str(folder), "XAD_CLANG": ""}


@pytest.mark.parametrize(
    ("programs", "main", "text", "printed"),
    [
        (("cc", "ld"), "main.c", SLOPE_OF_CUBE, "12\n"),
        (("cc", "c++", "ld"), "main.cpp", SLOPE_IN_CXX, "14\n"),
        ((), "main.c", SLOPE_OF_CUBE, "12\n"),
    ],
    ids=["gcc", "g++", "nothing"],
)
def test_zig_stands_in_for_clang(write, programs, main, text, printed):
    if importlib.util.find_spec("ziglang") is None:
        missing("ziglang")
    files = write(main, text), write("cube.c", CUBE)
    done = attempt(shutil.which("xad-cc"), "-v", "-MD", *files, env=only(*programs))
    assert done.returncode == 0, done.stderr
    assert "ziglang/zig " in done.stderr
    assert run("./a.out") == printed


@pytest.mark.parametrize(("name", "text"), [("a.ll", SLOPE_IN_LLVM), ("a.mlir", SLOPE_IN_MLIR)])
def test_ir_runs_with_no_compiler(write, name, text):
    done = attempt(sys.executable, "-c", WITHOUT_ZIG.format("run"), write(name, text), env=only())
    assert (done.returncode, done.stderr) == (12, "")


@pytest.mark.parametrize(
    ("name", "remedy"), [("a.c", "pip install ziglang"), ("a.rs", "rustc"), ("a.f90", "flang")]
)
def test_a_missing_compiler_is_named(write, name, remedy):
    command = sys.executable, "-c", WITHOUT_ZIG.format("cc"), write(name, "")
    assert remedy in refused(*command, env=only())


@pytest.mark.parametrize(("flag", "name"), [("--gpu=cpu", "a.cu"), ("--cuda-device-only", "a.hip")])
def test_gpu_code_asks_for_a_real_clang(write, flag, name):
    message = refused(shutil.which("xad-cc"), flag, "-c", write(name, "int x;"), env=only())
    assert "install clang 22" in message


def test_a_clang_that_is_too_new_is_refused(write):
    Path(write("clang", "#!/bin/sh\necho clang version 99.0.0\n")).chmod(0o755)
    message = refused("xad-cc", write("cube.c", CUBE), env={"XAD_CLANG": "./clang"})
    assert "XAD_CLANG is './clang', which is not a clang from 14 to 22" in message
