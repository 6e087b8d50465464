"""The cache gives back code only if nothing that it was made from has changed."""

import os
import shutil
import sys
from pathlib import Path

import pytest

import xad
from tests.support import need, run
from xad.disk_cache import fingerprints

SCALED = '#include "scale.h"\ndouble f(double x) { return SCALE * x * x; }'
SLOPE = """
import sys, xad
print(xad.grad(xad.load(sys.argv[1]).f)(3.0), *{"xdsl", "llvmlite"} & set(sys.modules))
"""
SQUARE_IN_MLIR = """
func.func @f(%x: f64) -> f64 {
  %y = arith.mulf %x, %x : f64
  return %y : f64
}
"""


def value(*paths, flags=()):
    return xad.load(paths, flags).f(1.0)


@pytest.mark.parametrize(
    ("name", "text"), [("f.c", "double f(double x) { return x * x; }"), ("f.mlir", SQUARE_IN_MLIR)]
)
def test_a_second_process_compiles_nothing(write, folder, name, text):
    command = sys.executable, "-c", SLOPE, write(name, text)
    assert run(*command) == "6.0\n"
    entries = {path: path.stat().st_ino for path in folder.iterdir()}
    no_workers = f"import sys; sys.executable = '/bin/false'{SLOPE}"
    assert run(sys.executable, "-c", no_workers, name) == "6.0\n"
    assert entries == {path: path.stat().st_ino for path in folder.iterdir()}


def test_sources_headers_and_flags(write, jobs):
    write("my headers/scale.h", '#include "inner $#.h"\n#define SCALE (INNER + MORE)')
    inner = Path(write("my headers/inner $#.h", "#define INNER 2"))
    source, flags = write("f.c", SCALED), ["-I", "my headers", "-DMORE=0"]
    assert xad.grad(xad.load(source, flags).f)(1) == 4
    jobs.clear()
    assert xad.grad(xad.load(source, flags).f)(1) == 4
    assert not jobs

    times = inner.stat().st_atime_ns, inner.stat().st_mtime_ns
    inner.write_text("#define INNER 3")
    os.utime(inner, ns=times)
    assert xad.grad(xad.load(source, flags).f)(1) == 6
    assert value(source, flags=[*flags[:2], "-DMORE=1"]) == 4
    assert value(write("f.c", SCALED.replace("SCALE *", "-SCALE *")), flags=flags) == -3


def test_a_new_header_that_hides_another(write, monkeypatch):
    write("f.c", SCALED.replace("scale.h", "lib/scale.h"))
    write("late/lib/scale.h", "#define SCALE 2")
    write("early/lib/other.h", "")
    flags = ["-Iearly", "-Ilate"]
    assert value("f.c", flags=flags) == 2
    write("early/lib/scale.h", "#define SCALE 3")
    assert value("f.c", flags=flags) == 3
    write(
        "lib/scale.h", '#if __has_include("x.h")\n#define SCALE 5\n#else\n#define SCALE 4\n#endif'
    )
    assert value("f.c", flags=flags) == 4
    write("lib/x.h", "")
    assert value("f.c", flags=flags) == 5


def test_the_folder_and_the_environment(write, monkeypatch):
    source = Path(write("f.c", SCALED)).absolute()
    for scale in (2, 3):
        monkeypatch.chdir(source.parent)
        write(f"{scale}/include/scale.h", f"#define SCALE {scale}")
        monkeypatch.chdir(str(scale))
        assert value(source, flags=["-Iinclude"]) == scale
        monkeypatch.setenv("CPATH", str(Path("include").absolute()))
        assert value(source) == scale
        monkeypatch.delenv("CPATH")


def test_a_gradient_is_of_the_code_that_was_loaded(write):
    write("f.c", SCALED)
    write("scale.h", "#define SCALE 2")
    xad.load("f.c")
    cached = xad.load("f.c")
    write("scale.h", "#define SCALE 3")
    assert (xad.grad(cached.f)(1), xad.grad(xad.load("f.c").f)(1)) == (4, 6)


@pytest.mark.parametrize("linked", ["scale.o", "-lscale"])
def test_objects_and_libraries(write, linked):
    need("cc", "ar")
    write("f.c", "int scale(void); double f(double x) { return scale() * x; }")
    for scale in (2, 3):
        run("cc", "-fPIC", "-c", write("scale.c", f"int scale(void) {{ return {scale}; }}"))
        run("ar", "rcs", "libscale.a", "scale.o")
        f = xad.load("f.c", ["-L.", linked]).f
        assert (f(1), xad.grad(f)(1)) == (scale, scale)


def test_rust_modules(write, jobs):
    need("rustc")
    write("f.rs", 'mod k; #[no_mangle] pub extern "C" fn f(x: f64) -> f64 { x * k::SCALE }')
    for scale in (2, 3):
        write("k.rs", f"pub const SCALE: f64 = {scale}.0;")
        assert value("f.rs") == scale
    jobs.clear()
    assert (value("f.rs"), jobs) == (3, [])


def test_fortran_modules_and_includes(write, jobs):
    need("flang-22")
    write("f.f90", "real(8) function f(x)\nuse k\nreal(8) :: x\ninclude 'f.inc'\nend")
    for scale, offset in ((2, 0), (3, 0), (3, 1)):
        module = write("k.f90", f"module k\ninteger, parameter :: factor = {scale}\nend")
        run("flang-22", "-fsyntax-only", module)
        write("f.inc", f"f = factor * x + {offset}\n")
        assert value("f.f90") == scale + offset
    jobs.clear()
    assert (value("f.f90"), jobs) == (4, [])


def test_a_header_that_only_device_code_reads(write):
    need("clang-22")
    text = """
        #ifdef __CUDA_ARCH__
        #include "scale.h"
        #else
        #define SCALE 0
        #endif
        __global__ void scale(double *x) { *x *= SCALE; }
        extern "C" double f(double x) {
          double *on_device;
          cudaMalloc(&on_device, sizeof x);
          cudaMemcpy(on_device, &x, sizeof x, cudaMemcpyHostToDevice);
          scale<<<1, 1>>>(on_device);
          cudaMemcpy(&x, on_device, sizeof x, cudaMemcpyDeviceToHost);
          return x;
        }
    """
    for scale in (2, 3):
        write("scale.h", f"#define SCALE {scale}")
        assert value(write("f.cu", text), flags=["--gpu=cpu"]) == scale


def test_another_compiler_or_processor(write, jobs, monkeypatch):
    need("clang-22")
    source = write("f.c", "double f(double x) { return SCALE * x; }")
    monkeypatch.setenv("XAD_CLANG", "./clang")
    for scale in (2, 30):
        Path(write("clang", f'#!/bin/sh\nexec clang-22 -DSCALE={scale} "$@"')).chmod(0o755)
        assert value(source) == scale
    jobs.clear()
    monkeypatch.setattr(fingerprints, "_machine", lambda: "another")
    xad.load(source)
    assert jobs


def test_a_changed_checkout(write):
    shutil.copytree(Path(xad.__file__).parent, "xad")
    script = "import xad; print(xad.load('f.c').f())"
    write("f.c", "int f(void) { return OWN; }")
    languages = Path("xad/frontend/languages.py")
    text = languages.read_text()
    for own in (1, 22):  # Python takes bytecode as current if the size and the second are the same.
        languages.write_text(text.replace('"-Qunused-arguments",', f'"-DOWN={own}",'))
        assert run(sys.executable, "-B", "-c", script) == f"{own}\n"


def test_warnings_come_back_with_the_code(write, capsys, jobs):
    write("f.c", "#warning mind the gap\nint f(void) { return 1; }")
    for _ in range(2):
        xad.load("f.c")
        assert "mind the gap" in capsys.readouterr().err
    assert len(jobs) == 1
