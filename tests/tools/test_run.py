"""xad-run, and how every command ends."""

import signal
import subprocess
import sys

import pytest

from tests.support import attempt, refused, run
from tests.tools.sources import CUBE, SLOPE_OF_CUBE, VALUE_OF_CUBE

ECHO = """
#include <stdio.h>
#include <stdlib.h>
static void last(void) { printf("end"); }
int main(int argc, char **argv) {
  atexit(last);
  for (int i = 0; i < argc; i++) printf("%s ", argv[i]);
  return STATUS;
}
"""

ENTRIES = """
func.func @scale(%v: memref<?x2xf32>, %by: f32) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %first = memref.load %v[%c0, %c0] : memref<?x2xf32>
  %scaled = arith.mulf %first, %by : f32
  memref.store %scaled, %v[%c0, %c0] : memref<?x2xf32>
  %rows = memref.dim %v, %c0 : memref<?x2xf32>
  return %scaled, %rows : f32, index
}
"""


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("-DSTATUS=3 echo.c one --help", "echo.c one --help end"),
        ("echo.c -DSTATUS=3 -1", "echo.c -1 end"),
        ("echo.c -D STATUS=3 -- echo.c -O2", "echo.c echo.c -O2 end"),
    ],
)
def test_main_has_its_arguments_and_status(write, line, printed):
    write("echo.c", ECHO)
    done = attempt("xad-run", *line.split())
    assert (done.returncode, done.stdout, done.stderr) == (3, printed, "")


def test_objects_that_carry_ir_are_differentiated(write):
    run("xad-cc", "-c", write("cube.c", CUBE))
    assert run("xad-run", write("main.c", SLOPE_OF_CUBE), "cube.o") == "12\n"


def test_plain_libraries_are_loaded(write):
    run("cc", "-c", "-fPIC", write("cube.c", CUBE))
    run("ar", "rcs", "libstatic.a", "cube.o")
    run("cc", "-shared", "cube.o", "-o", "libshared.so")
    for library in ("-lstatic", "-lshared"):
        assert run("xad-run", write("main.c", VALUE_OF_CUBE), "-L.", library) == "8\n"


def test_entry_of_c(write):
    assert run("xad-run", "--entry", "cube", write("cube.c", CUBE), "-1.5") == "-3.375\n"


def test_entry_with_a_memref_and_several_results(write):
    printed = run("xad-run", write("a.mlir", ENTRIES), "--entry", "scale", "[[1,2],[3,4]]", "0.1")
    assert printed == "0.1\n2\nv = [[0.1, 2.0], [3.0, 4.0]]\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cube.c", "there is no 'main'"),
        ("main.c", "undefined symbol 'cube'"),
        ("cube.c --entry square 1", "no function named 'square'"),
        ("cube.c --entry cube", "cube(x) takes 1 arguments, not 0"),
        ("cube.c --entry cube two", "'x' must be a number, not 'two'"),
        ("-c cube.c", "use xad-cc"),
    ],
)
def test_refusals(write, line, message):
    write("cube.c", CUBE)
    write("main.c", VALUE_OF_CUBE)
    assert message in refused("xad-run", *line.split())


def tool(main):
    script = f"import sys, time; from xad.tools.common import run_tool; sys.exit(run_tool({main}))"
    return sys.executable, "-c", script


@pytest.mark.parametrize("traceback", ["", "1"])
def test_an_internal_fault_says_that_it_is_xads(traceback, write):
    done = attempt(*tool("lambda: 1 // 0"), env={"XAD_TRACEBACK": traceback, "TMPDIR": "."})
    assert done.returncode == 70
    assert "this is a fault in xad" in done.stderr
    assert ("Traceback" in done.stderr) == bool(traceback)


def test_work_may_recurse_deeply():
    run(*tool("lambda: (down := lambda n: n and min(map(down, [n - 1])))(20_000)"))


def test_an_interrupt_is_one_line():
    command = tool("lambda: [time.sleep(0.1) or print(flush=True) for _ in range(600)]")
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A shell may ignore it.
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1] == b"error: interrupted\n"
    assert process.returncode == 130


def test_a_closed_pipe_is_no_error():
    command = tool("lambda: [print('line') for _ in range(10**7)]")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
