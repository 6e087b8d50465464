"""Loaded code behaves the same as a shared library and, where there is no linker, in the JIT."""

import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest

import xad
from tests.support import need, need_openmp, run
from xad.api.compiling import program
from xad.driver.artefacts import Bitcode, SharedObject

STATE = """
#include <stdexcept>
#include <vector>
static std::vector<double> weights(3, 2.0);
thread_local double gain = 1;
extern "C" {
double y0 = 1, index = 1;  // The C library has functions of these names.
void set(double a, double b) { weights[0] = a; y0 = index = b; }
void set_gain(double value) { gain = value; }
double f(double x) {
  if (x < 0) throw std::domain_error("negative");
  return gain * weights[0] * y0 * index * x * x;
}
}
"""
WITHOUT_PIC = """
@count = internal thread_local(localexec) global double 2.0
@opterr = external dso_local global i32
define dso_local double @f(double %x) {
  %one = load i32, ptr @opterr
  %scale = sitofp i32 %one to double
  %two = load double, ptr @count
  %y = fmul double %x, %two
  %z = fmul double %y, %scale
  ret double %z
}
!llvm.module.flags = !{!0}
!0 = !{i32 7, !"PIE Level", i32 2}
"""


@pytest.fixture(params=[SharedObject, Bitcode])
def load(request, monkeypatch):
    monkeypatch.setattr(program, "can_map_files", lambda: request.param is SharedObject)

    def load(*arguments):
        module = xad.load(*arguments)
        assert isinstance(module._Module__program._build.image, request.param)
        return module

    return load


def test_constructors_threads_exceptions_and_variables(write, load):
    first, second = load(write("state.cpp", STATE)), load("state.cpp")
    slopes = xad.grad(first.f), xad.grad(second.f)
    first.set(3, 2)
    second.set_gain(5)
    assert [slope(1) for slope in slopes] == [24, 20]
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(slopes[1], 1).result() == 4
    for function in (first.f, slopes[0]):
        with pytest.raises(xad.XadError, match="threw"):
            function(-1)


def test_ir_that_was_made_for_an_executable(write, load):
    f = load(write("f.ll", WITHOUT_PIC)).f
    assert (f(3), xad.grad(f)(3)) == (6, 2)


def test_openmp(write, load):
    need_openmp()
    text = """
        #include <omp.h>
        void mark(int *seen) {
        #pragma omp parallel num_threads(2)
          seen[omp_get_thread_num()] = 1;
        }
    """
    with suppress(OSError):  # PyTorch brings this other OpenMP, which has the same names.
        ctypes.CDLL("libgomp.so.1", ctypes.RTLD_GLOBAL)
    load(write("mark.c", text), ["-fopenmp"]).mark(seen := np.zeros(2, np.int32))
    assert seen.tolist() == [1, 1]


def test_shared_libraries(write, load, request, monkeypatch):
    need("cc")
    name = f"scale_{request.node.callspec.id}"
    write("lib/scale.c", f"int {name}(void) {{ return 7; }}")
    run("cc", "-shared", "-fPIC", "lib/scale.c", "-o", f"lib/lib{name}.so")
    write("f.c", f"int {name}(void); double f(double x) {{ return {name}() * x; }}")
    f = load("f.c", ["-Llib", f"-l{name}"]).f
    monkeypatch.chdir("/")
    assert (f(1), xad.grad(f)(1)) == (7, 7)


def test_libraries_stay_hidden_from_the_process(write, load, request):
    """TensorFlow crashes if it finds another LLVM there."""
    need("cc")
    name = f"hidden_{request.node.callspec.id}"
    write("lib.c", f"int {name} = 3; int get_{name}(void) {{ return {name}; }}")
    run("cc", "-shared", "-fPIC", "lib.c", "-o", f"lib{name}.so")
    declared = f"extern int {name}; int get_{name}(void);"
    write("f.c", f"{declared} double f(double x) {{ {name} = 5; return get_{name}() * x; }}")
    assert xad.grad(load("f.c", ["-L.", f"-l{name}"]).f)(1) == 5
    assert not hasattr(ctypes.CDLL(None), name)


def test_a_library_that_does_not_say_what_it_needs(write, load, request):
    need("cc")
    top, base = (f"{part}_{request.node.callspec.id}" for part in ("top", "base"))
    write(f"{top}.c", f"int {base}(void); int {top}(void) {{ return {base}() + 1; }}")
    write(f"{base}.c", f"int {base}(void) {{ return 3; }}")
    for name in (top, base):
        run("cc", "-shared", "-fPIC", f"{name}.c", "-o", f"lib{name}.so")
    write("f.c", f"int {top}(void); double f(double x) {{ return {top}() * x; }}")
    assert xad.grad(load("f.c", ["-L.", f"-l{top}", f"-l{base}"]).f)(1) == 4


def test_destructors_run_at_exit(write):
    text = '#include <stdio.h>\n__attribute__((destructor)) void bye(void) { puts("bye"); }'
    write("bye.c", text)
    assert run(sys.executable, "-c", "import xad; xad.load('bye.c')") == "bye\n"


def test_ir_needs_no_tools(write):
    script = "import xad; print(xad.grad(xad.load('f.ll').f)(3))"
    write("f.ll", WITHOUT_PIC)
    for _ in range(2):
        assert run(sys.executable, "-c", script, env={"PATH": "/nowhere"}) == "2.0\n"
