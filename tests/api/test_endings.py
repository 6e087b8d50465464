"""Native code that would end the process raises an error instead, and can be called again."""

import ctypes
import sys
from pathlib import Path

import numpy as np
import pytest

import xad
from tests.support import attempt, need, need_openmp, run
from xad.api.compiling import program
from xad.runtime.guard import remake

FOLDER = Path(__file__).with_name("endings")


@pytest.fixture(scope="module")
def cube():
    return xad.load(FOLDER / "endings.c").cube


def check(function, endings, transforms=(xad.grad,)):
    """`function` is the cube, but for the arguments that `endings` has a message for."""
    for transformed in (function, *(transform(function) for transform in transforms)):
        for x, message in [*endings.items()] * 2:
            with pytest.raises(xad.XadError, match=message):
                transformed(x)
    assert function(2.0) == pytest.approx(8)
    assert xad.grad(function)(2.0) == pytest.approx(12)


def test_the_checked_in_guard_is_fresh():
    assert not remake.stale_files(), "run `make bodies`"


def test_c(cube):
    endings = {
        10.5: r"cube\(x\) failed the assertion `x < 10` at .*endings.c:23",
        11.5: r"called exit\(0\)",
        12.5: r"called abort\(\), after it printed:\ntoo dense: 12.5",
        13.5: r"called _exit\(3\)",
        14.5: "called abort",
        15.5: "far too dense",
    }
    transforms = (
        xad.grad,
        xad.hessian,
        lambda f: lambda x: xad.vjp(f, x),
        lambda f: lambda x: xad.vmap(xad.grad(f))(np.array([1.0] * 9 + [x])),
    )
    check(cube, endings, transforms)
    assert xad.hessian(cube)(2.0) == pytest.approx(12)


def test_the_tape_is_released(cube):
    def resident_megabytes():
        return int(Path("/proc/self/statm").read_text().split()[1]) / 256

    before = resident_megabytes()
    for _ in range(200):
        with pytest.raises(xad.XadError):
            xad.vjp(cube, 11.5)
    assert resident_megabytes() - before < 20


def test_cxx():
    model = xad.load(FOLDER / "endings.cpp", ["-pthread"])
    thrown = r"threw a C\+\+ exception: too dense"
    for _ in range(2):
        with pytest.raises(xad.XadError, match=r"called exit\(4\)"):
            model.cube(10.5)
    check(model.cube, {11.5: thrown, 12.5: thrown})
    check(model.in_threads, {-1.0: "called abort", 12.5: thrown})


def test_fortran(capfd):
    need("flang-22")
    model = xad.load(FOLDER / "endings.f90")
    endings = {
        10.5: "fatal Fortran runtime error.*REPEAT",
        11.5: "Bad character",
        12.5: "No such file",
        13.5: "reached `error stop 7`",
        14.5: 'reached `stop "too dense"`',
    }
    check(model.cube, endings)
    model.greet()
    assert "still open" in capfd.readouterr().out


def test_rust():
    need("rustc")
    endings = {
        10.5: "(?s)panicked.*endings.rs:8.*index out of bounds",
        12.5: "too dense",
        13.5: r"called exit\(0\)",
    }
    check(xad.load(FOLDER / "endings.rs").cube, endings)


def test_openmp():
    need_openmp()
    cubes, x = xad.load(FOLDER / "teams.c", ["-fopenmp"]).cubes, np.linspace(1, 2, 20)
    for function, wanted in ((cubes, (x**3).sum()), (xad.grad(cubes), 3 * x**2)):
        for bad, message in {10: "assertion", 11: "abort", 12: "exit"}.items():
            for place in (0, 7, 19, slice(None)):
                with pytest.raises(xad.XadError, match=message):
                    function(np.where(np.isin(x, x[place]), bad, x), 20)
                assert np.allclose(function(x, 20), wanted)


@pytest.mark.parametrize("is_linked", [True, False])
def test_a_library_that_xad_did_not_compile(write, monkeypatch, is_linked):
    need("cc")
    monkeypatch.setattr(program, "can_map_files", lambda: is_linked)
    library = """
        #include <stdio.h>
        #include <stdlib.h>
        void require(int holds) { if (!holds) fputs("illegal value\\n", stderr), exit(0); }
    """
    run("cc", "-shared", "-fPIC", "-Wl,-z,now", write("require.c", library), "-o", "librequire.so")
    text = "void require(int); double cube(double x) { require(x < 10); return x * x * x; }"
    check(xad.load([write("f.c", text), "librequire.so"]).cube, {11.0: "illegal value"})


def test_a_callback_catches_the_errors_of_its_own_calls(write, cube):
    def safe_cube(x):
        try:
            return cube(x)
        except xad.XadError:
            return -1.0

    apply = xad.load(
        write("f.c", "double apply(double f(double), double x) { return f(x); }")
    ).apply
    callback = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(safe_cube)
    assert (apply(callback, 11.5), apply(callback, 2.0)) == (-1, 8)


def test_threads_that_cannot_be_left_never_end_with_status_zero(write):
    text = """
        #include <pthread.h>
        #include <stdlib.h>
        static pthread_barrier_t both;
        static void *other(void *fails) {
          if (fails) exit(0);
          pthread_barrier_wait(&both);
          return 0;
        }
        void meet(long fails) {
          pthread_t id;
          pthread_barrier_init(&both, 0, 2), pthread_create(&id, 0, other, (void *)fails);
          pthread_barrier_wait(&both), pthread_join(id, 0);
        }
    """
    script = f"import xad; xad.load({write('f.c', text)!r}, ['-pthread']).meet(1)"
    done = attempt(sys.executable, "-c", script, timeout=120)
    assert done.returncode == 1 and "called exit(0)" in done.stderr
