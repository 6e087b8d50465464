"""However a command fails: one message, no stray files or processes, and the old output intact."""

import os
import random
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cache.test_workers import FOR_A_GPU, has_ended, wait_until
from tests.support import attempt, need, refused, run
from tests.tools.sources import CUBE, SLOPE_IN_LLVM, SLOPE_IN_MLIR, SLOPE_OF_CUBE, VALUE_OF_CUBE
from xad import __version__
from xad.llvm import native

BITCODE = native.parse(SLOPE_IN_LLVM, "a.ll").as_bitcode()
NOISE = random.Random(1).randbytes(3000)
NEWER = 'define void @f() {\n  frobnicate\n}\n!0 = !{!"clang version 25.1.0"}\n'


@pytest.fixture(autouse=True)
def _leaves_things_as_they_were(write, monkeypatch):
    Path("scratch").mkdir()
    monkeypatch.setenv("TMPDIR", os.path.abspath("scratch"))
    monkeypatch.delenv("XAD_TRACEBACK")
    write("output", "old")
    yield
    assert Path("output").read_text() == "old"
    assert [name for name in os.listdir("scratch") if not name.startswith("xad-fault-")] == []
    assert not list(Path().glob(".xad-*"))


def one_message(*command, **options):
    message = refused(*command, **options)
    assert message.count("error") == 1 and message.count("\n") <= 8, message
    return message


def inject(write, statement):
    """An environment in which every Python runs `statement` in place of reading LLVM IR."""
    lines = ["import os", "from xad.llvm import native", "def broken(*_, **__):"]
    write("site/sitecustomize.py", "\n".join([*lines, f" {statement}", "native.parse = broken"]))
    return {"PYTHONPATH": os.pathsep.join([os.path.abspath("site"), *sys.path])}


@pytest.mark.parametrize(
    ("command", "name", "data", "message"),
    [
        ("xad-cc", "a.c", NOISE, "a.c: error: the file is binary"),
        ("xad-cc", "a.f90", NOISE, "a.f90: error: the file is binary"),
        ("xad-cc", "a.c", CUBE.encode("utf-16"), "a.c: error: the file is in UTF-16"),
        ("xad-cc", "a.c", b"", "a.c: error: there is no 'main'"),
        ("xad-cc", "a.ll", b"", "a.ll: error: the file is empty"),
        ("xad-cc", "a.o", b"", "a.o: error: the file is empty"),
        ("xad-cc", "a.bc", BITCODE[:800], "a.bc: error: cannot read the LLVM IR"),
        ("xad-cc", "a.ll", SLOPE_IN_LLVM[:150].encode(), "a.ll:6:7: error: expected type"),
        ("xad-cc", "a.ll", NEWER.encode(), "it is from clang 25, which is too new"),
        ("xad-cc", "a.ll", FOR_A_GPU.encode(), "the compiler stopped on a.ll: "),
        ("xad-opt", "a.mlir", b" \n", "a.mlir: error: the file is empty"),
        ("xad-opt", "a.mlir", SLOPE_IN_MLIR[:150].encode(), "a.mlir:7:10: error: "),
        ("xad-opt", "a.c", CUBE.encode(), "xad-opt reads MLIR and LLVM IR"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files(command, name, data, message):
    Path(name).write_bytes(data)
    assert message in one_message(command, name, "-o", "output")


def test_a_damaged_object(write):
    run("xad-cc", "-c", write("cube.c", CUBE))
    data = bytearray(Path("cube.o").read_bytes())
    data[data.index(b"BC\xc0\xde") + 500] ^= 4
    Path("cube.o").write_bytes(data)
    message = one_message("xad-cc", write("a.c", SLOPE_OF_CUBE), "cube.o", "-o", "output")
    assert message.startswith("cube.o: error: its section .xad.ir is damaged")


def test_a_crash_in_reading_is_the_files_fault(write):
    Path("a.bc").write_bytes(BITCODE)
    message = one_message("xad-cc", "a.bc", "-o", "output", env=inject(write, "os.abort()"))
    assert message.startswith("a.bc: error: the LLVM IR is damaged")


@pytest.mark.parametrize("command", [("xad-run",), ("xad-cc", "-o", "output")])
def test_bad_inline_assembly(write, command):
    write("a.c", 'int main(void) { __asm__("frobnicate"); }')
    assert "invalid instruction mnemonic 'frobnicate'" in one_message(*command, "a.c")


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ("-o absent/a.o", "absent/a.o: error: cannot write it: No such file"),
        ("-o scratch", "scratch: error: cannot write it: Is a directory"),
        ("-o - > /dev/full", "<stdout>: error: cannot write it: No space left"),
        ("-o - >&-", "<stdout>: error: cannot write it: Bad file descriptor"),
    ],
)
def test_an_unwritable_output(write, ending, message):
    write("a.c", CUBE)
    assert one_message("sh", "-c", f"xad-cc -E a.c {ending}").startswith(message)


def test_running_out_of_memory(write):
    environment = inject(write, "raise MemoryError")
    message = one_message("xad-cc", write("a.c", CUBE), "-o", "output", env=environment)
    assert message.startswith("error: out of memory while compiling a.c")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_linker_too(write, number):
    need("clang-22")
    Path(write("bin/cc", "#!/bin/sh\nsleep 1000 & echo $! > id; mv id pid; wait")).chmod(0o755)
    process = subprocess.Popen(
        ["xad-cc", write("a.c", CUBE + VALUE_OF_CUBE), "-o", "output"],
        env=os.environ | {"PATH": f"bin:{os.environ['PATH']}"},
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    wait_until(Path("pid").exists)
    process.send_signal(number)
    assert re.fullmatch(r"error: interrupted( by \w+)?\n", process.communicate(timeout=60)[1])
    assert process.returncode == 128 + number
    wait_until(lambda: has_ended(int(Path("pid").read_text())))


def reproducer_in(message):
    assert f"this is a fault in xad {__version__}, not in your program" in message
    return Path(re.search(r"with the folder (.*), which", message)[1])


@pytest.mark.parametrize(
    ("statement", "summary"), [("1 // 0", "ZeroDivisionError"), ("os.abort()", "crashed (Aborted)")]
)
def test_a_reproducer_needs_nothing_else(write, statement, summary):
    environment = inject(write, statement)
    write("project/include/cube.h", CUBE)
    source = os.path.abspath(write("project/a.c", f"#include <cube.h>\n{SLOPE_OF_CUBE}"))
    done = attempt("xad-cc", "-Iproject/include", source, "-o", "output", env=environment)
    assert (done.returncode, done.stderr.count("\n")) == (70, 2)
    assert summary in done.stderr
    folder = reproducer_in(done.stderr)
    report = (folder / "report.txt").read_text()
    assert f"xad {__version__}" in report and f"xad-cc -Iproject/include {source}" in report
    Path("project").rename("gone")
    assert summary in attempt(folder / "run.sh", env=environment).stderr
    run(folder / "run.sh")
    assert run(folder / "files" / "output") == "12\n"


def test_a_reproducer_has_standard_input(write):
    environment = inject(write, "1 // 0")
    done = attempt("xad-run", "-x", "c", "-", stdin=CUBE + VALUE_OF_CUBE, env=environment)
    assert run(reproducer_in(done.stderr) / "run.sh") == "8\n"


def test_a_reproducer_from_python(write):
    environment, source = inject(write, "1 // 0"), os.path.abspath(write("a.c", CUBE))
    script = "import sys, xad; xad.load(sys.argv[1])"
    folder = reproducer_in(attempt(sys.executable, "-c", script, source, env=environment).stderr)
    os.remove(source)
    assert (folder / "files" / "a.c").read_text() == CUBE
    assert "ZeroDivisionError" in attempt(folder / "run.sh", env=environment).stderr


@pytest.mark.parametrize("command", ["xad-cc", "xad-c++", "xad-opt", "xad-run"])
def test_help_and_version(command):
    assert run(command, "--version").splitlines()[0] == f"{command} {__version__}"
    assert run(command, "--help").startswith(f"usage: {command} ")
