"""Compiling in other processes: faults, threads, interrupts and progress."""

import os
import pty
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import xad
from tests.support import attempt, need, run
from xad.driver import workers

CUBE = "double f(double x) { return x * x * x; }"
FOR_A_GPU = """
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
define i32 @f() {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %id
}
"""
NESTED = 3_000_000


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("f.ll", FOR_A_GPU, "(?s)the compiler stopped on f.ll: .*Cannot select"),
        ("f.c", 'void f(void) { __asm__("frobnicate"); }', "(?s)f.c.*frobnicate"),
        ("f.ll", f"@x = external global {'{' * NESTED}i8{'}' * NESTED}", "Segmentation fault|nest"),
        ("f.c", "int absent(void); int f(void) { return absent(); }", "undefined symbol 'absent'"),
    ],
    ids=["instruction selection", "assembly", "deep nesting", "undefined symbol"],
)
def test_what_ends_llvm_is_an_error(write, name, text, message):
    with pytest.raises(xad.XadError, match=message):
        xad.load(write(name, text))
    assert xad.load(write("good.c", CUBE)).f(2) == 8


def test_a_crash_is_named():
    outcome = workers.carry_out(workers.Job("a test", "ctypes:string_at", (8,)))
    assert isinstance(outcome.error, RuntimeError)
    assert "the compiler crashed (Segmentation fault)" in str(outcome.error)


def test_threads(write, jobs):
    shared = xad.load(write("f.c", CUBE)).f

    def slopes(k):
        own = xad.load("f.c", [f"-Df=f{k}"])[f"f{k}"]
        return xad.grad(own)(k) + xad.grad(shared)(k)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(slopes, range(4))) == [6 * k * k for k in range(4)]
    assert len(set(map(repr, jobs))) == len(jobs)


def test_a_worker_that_has_gone_is_replaced(write):
    f = xad.load(write("f.c", CUBE)).f
    for worker in workers._pool._idle:
        worker._process.kill()
    assert xad.grad(f)(1) == 3


def test_a_fork_has_workers_of_its_own(write):
    script = """if True:
        import os, signal, xad
        f = xad.load("f.c").f
        child = os.fork()
        answer = f(2) if child else xad.grad(f)(2)
        if child:
            os.wait()
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
            answer += xad.grad(xad.grad(f))(1)
        print(answer)
    """
    write("f.c", CUBE)
    done = attempt(sys.executable, "-W", "error::ResourceWarning", "-c", script)
    assert (done.stdout, done.stderr) == ("12.0\n14.0\n", "")


def slow_load(write, seconds, **streams):
    """A process that loads with a clang which waits, and whose process id comes in a file."""
    need("clang-22")
    pause = f'[ "$1" = --version ] || {{ echo $$ > id; mv id pid; sleep {seconds}; }}'
    Path(write("clang", f'#!/bin/sh\n{pause}\nexec clang-22 "$@"')).chmod(0o755)
    write("f.c", CUBE)
    script = """if True:
        import os, signal, xad
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            xad.load("f.c")
        except KeyboardInterrupt:
            del os.environ["XAD_CLANG"]
            print("interrupted", xad.load("f.c").f(2))
    """
    Path("scratch").mkdir()
    environment = os.environ | {"XAD_CLANG": "./clang", "TMPDIR": "scratch", "TERM": "xterm"}
    return subprocess.Popen([sys.executable, "-c", script], env=environment, text=True, **streams)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


@pytest.mark.parametrize(
    ("ending", "printed"), [(signal.SIGINT, "interrupted 8.0\n"), (signal.SIGKILL, "")]
)
def test_an_interrupt_leaves_nothing_behind(write, ending, printed):
    process = slow_load(write, 1000, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    wait_until(Path("pid").exists)
    process.send_signal(ending)
    assert process.communicate(timeout=120) == (printed, "")
    wait_until(lambda: has_ended(int(Path("pid").read_text())))
    assert not os.listdir("scratch")


def test_progress_is_shown_on_a_terminal(write):
    screen, terminal = pty.openpty()
    assert slow_load(write, 2.3, stderr=terminal).wait(120) == 0
    shown = os.read(screen, 1 << 16)
    os.close(screen), os.close(terminal)
    assert b"2 s  xad is compiling f.c" in shown
    assert shown.endswith(b"\r\x1b[K")


def test_progress_is_shown_nowhere_else(write):
    process = slow_load(write, 2.3, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert process.communicate(timeout=120) == ("", "")


def test_an_interpreter_that_cannot_run_xad(write):
    write("f.c", CUBE)
    script = "import sys, xad; sys.executable = '/bin/false'; xad.load('f.c')"
    assert "XadError: error: cannot compile f.c" in attempt(sys.executable, "-c", script).stderr
    assert run(sys.executable, "-c", "import xad; print(xad.load('f.c').f(1))") == "1.0\n"
