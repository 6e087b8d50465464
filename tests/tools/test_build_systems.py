"""What build systems ask of a compiler, apart from compiling and linking."""

from tests.support import need, run

MAIN = """#include "model.h"
int main(void) { return __enzyme_autodiff((void *)model, 3.0) != 6; }
"""
HEADER = "double __enzyme_autodiff(void *, ...), model(double);\n"
MODEL = "double model(double x) { return x * x; }\n"


def test_meson_builds_a_request_on_a_function_in_a_library(write, tmp_path):
    need("meson", "ninja")
    write("main.c", MAIN), write("model.h", HEADER), write("model.c", MODEL)
    library = "static_library('model', 'model.c')"
    write("meson.build", f"project('fit', 'c')\nexecutable('fit', 'main.c', link_with: {library})")
    run("env", "CC=xad-cc", "meson", "setup", "build", cwd=tmp_path)
    run("ninja", "-C", "build", cwd=tmp_path)
    run(tmp_path / "build" / "fit")


def test_a_precompiled_header_and_dependencies_by_way_of_the_preprocessor(write, tmp_path):
    write("main.c", MAIN), write("model.h", HEADER), write("model.c", MODEL)
    run("xad-cc", "-x", "c-header", "model.h", cwd=tmp_path)
    flags = "-include-pch", "model.h.pch", "-Wp,-MD,main.dep"
    run("xad-cc", *flags, "-c", "main.c", cwd=tmp_path)
    assert (tmp_path / "main.dep").read_text().startswith("main.o:")
    run("xad-cc", "main.o", "model.c", "-o", "fit", cwd=tmp_path)
    run(tmp_path / "fit")


def test_fortran_is_preprocessed_by_flang(write, tmp_path):
    """CMake's Ninja generator does this to every source, to find which modules it uses."""
    need("flang-22")
    write("size.f90", "integer, parameter :: n = SIZE\nend\n")
    assert "= 12" in run("xad-cc", "-cpp", "-DSIZE=12", "-E", "size.f90", cwd=tmp_path)
