"""xad-cc and xad-c++ on one command line: stages, flags, languages and bad input."""

import ctypes
import sys
from pathlib import Path

import pytest

from tests.support import attempt, need, refused, run
from tests.tools.sources import CUBE, SLOPE_OF_CUBE, VALUE_OF_CUBE
from xad.driver.elf import Elf


def section(path, name):
    return Elf(path, Path(path).read_bytes()).section(name)


def test_several_files_are_differentiated_together(write):
    run("xad-cc", write('é "main".c', SLOPE_OF_CUBE), write("cube.c", CUBE))
    assert run("./a.out") == "12\n"
    assert not section("a.out", ".debug_line")


def test_debug_information_is_kept_on_request(write):
    run("xad-cc", "-g", "-c", write("cube.c", CUBE))
    assert b"cube" in section("cube.o", ".debug_str")


def test_shared_library(write):
    request = "double __enzyme_fwddiff(void *, ...);\n"
    request += "double slope(double x) { return __enzyme_fwddiff((void *)cube, x, 1.0); }\n"
    run("xad-cc", "-O2", "-shared", write("lib.c", CUBE + request), "-o", "lib.so")
    slope = ctypes.CDLL(str(Path("lib.so").resolve())).slope
    slope.restype, slope.argtypes = ctypes.c_double, [ctypes.c_double]
    assert slope(3) == 27


def test_static_program_with_assembly(write):
    write("data.S", '.data\n.globl seven\nseven: .long SEVEN\n.section .note.GNU-stack,""\n')
    write("main.c", "extern int seven; int main(void) { return seven; }")
    run("xad-cc", "-static", "-DSEVEN=7", "main.c", "data.S", "-o", "program")
    assert attempt("./program").returncode == 7
    assert not section("program", ".interp")


def test_assembly_and_ir(write):
    write("cube.c", CUBE)
    assert "cube:" in run("xad-cc", "-S", "cube.c", "-o", "-")
    assert "fmul double" in run("xad-cc", "-O1", "-S", "-emit-llvm", "cube.c", "-o", "-")
    run("xad-cc", "-c", "-emit-llvm", "cube.c")
    run("xad-cc", "cube.bc", "-x", "c", "-", stdin=VALUE_OF_CUBE)
    assert run("./a.out") == "8\n"


@pytest.mark.parametrize(
    ("level", "macros"),
    [
        ("-O0", {"__NO_INLINE__"}),
        ("-O3", {"__OPTIMIZE__"}),
        ("-Os", {"__OPTIMIZE__", "__OPTIMIZE_SIZE__"}),
    ],
)
def test_each_level_keeps_its_macros(level, macros):
    defined = set(run("xad-cc", level, "-E", "-dM", "-", stdin="").split())
    assert defined & {"__NO_INLINE__", "__OPTIMIZE__", "__OPTIMIZE_SIZE__"} == macros


def test_response_file_and_dependencies(write):
    write("a folder/two.h", "#define TWO 2\n")
    write("main.c", '#include "two.h"\nint main(void) { return TWO + THREE; }')
    run(
        "xad-cc", "@" + write("flags", '-I "a folder" -D THREE=3 -MMD'), "-c", "main.c", "-o", "m.o"
    )
    assert Path("m.d").read_text().startswith("m.o: main.c a\\ folder/two.h")
    run("cc", "m.o")
    assert attempt("./a.out").returncode == 5


def test_c_and_mlir_link_together(write):
    write(
        "cube.MLIR",
        """
        func.func @cube(%x: f64) -> f64 {
          %three = arith.constant 3.0 : f64
          %cube = math.powf %x, %three : f64
          return %cube : f64
        }
        """,
    )
    run("xad-cc", "cube.MLIR", write("main.c", VALUE_OF_CUBE))
    assert run("./a.out") == "8\n"


@pytest.mark.parametrize(
    ("compiler", "name", "text"),
    [
        ("rustc", "a b.rs", 'fn main() { println!("{}", vec![4, 4].iter().sum::<i32>()); }'),
        ("flang-22", "a.F90", "print '(I0)', sum([4, 4])\nend\n"),
    ],
)
def test_other_languages_bring_their_runtimes(write, compiler, name, text):
    need(compiler)
    run("xad-cc", "-c", write(name, text), "-o", "a.o")
    run("xad-cc", "a.o")
    assert run("./a.out") == run("xad-run", name) == "8\n"
    assert not section("a.o", ".debug_line")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no input files"),
        (["absent.c"], "absent.c: error: no such file"),
        (["broken.c"], "broken.c:1:"),
        (["broken.ll"], "broken.ll:1:"),
        (["cube.c"], "main"),
        (["cube.c", "-I"], "'-I' needs a value"),
        (["cube.c", "-fsanitize=address"], "does not support '-fsanitize=address'"),
        (["cube.c", "-emit-llvm"], "add -S or -c"),
        (["-x", "cobol", "cube.c"], "unknown language 'cobol'"),
        (["-"], "name its language with -x"),
        (["-c", "cube.c", "broken.c"], "-o names one output"),
        (["-c", "cube.c", "-o", "cube.c"], "would overwrite this input"),
        (["-c", "cube.c", "-o", "absent/cube.o"], "absent/cube.o: error: cannot write it"),
        (["@loop"], "includes itself"),
    ],
)
def test_a_refusal_leaves_the_output_as_it_was(write, arguments, message):
    files = {
        "cube.c": CUBE,
        "broken.c": "int (",
        "broken.ll": "define",
        "loop": "@loop",
        "out": "old",
    }
    for name, text in files.items():
        write(name, text)
    assert message in refused("xad-cc", "-o", "out", *arguments, stdin="")
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_a_plain_compilation_imports_neither_xdsl_nor_numpy(write):
    script = "import sys, xad.tools.cc as cc; cc.main(); print(*sys.modules)"
    imported = run(sys.executable, "-c", script, "-c", write("cube.c", CUBE)).split()
    assert Path("cube.o").exists()
    assert not {"xdsl", "numpy"} & set(imported)
