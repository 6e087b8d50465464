"""Build files that were written for Enzyme work with only the compiler changed."""

import pytest

from tests.support import need, refused, run
from xad.errors import XadError
from xad.frontend.enzyme_flags import without_enzyme_flags
from xad.frontend.source_attributes import translate


@pytest.mark.parametrize(
    "flags",
    [
        "-fplugin=/opt/ClangEnzyme-18.so -fpass-plugin=LLVMEnzyme-16.so",
        "-Xclang -load -Xclang lib/ClangEnzyme-14.so -flegacy-pass-manager",
        "-Xflang -load -Xflang FlangEnzyme-20.so",
        "-Wl,--load-pass-plugin=LLDEnzyme-18.so -Wl,-mllvm -Wl,-load=LLDEnzyme-18.so",
        "-mllvm -enzyme-loose-types -mllvm --enzyme-inline=1 -Wl,-mllvm,-enzyme-print",
        "-Xclang -mllvm -Xclang -enzyme-emptyfn-inactive=0",
    ],
)
def test_the_flags_of_the_plugin_are_dropped(flags):
    assert without_enzyme_flags(["-O2", *flags.split(), "main.c"]) == (["-O2", "main.c"], {})


def test_other_flags_are_kept_and_options_that_change_results_are_read():
    kept = "-fplugin=Other.so -mllvm -inline-threshold=9 -Xclang -load -Xclang a.so ClangEnzyme.c"
    given = f"{kept} -Wl,-mllvm,-enzyme-truncate-all=64to32,-zdefs"
    expected = [*kept.split(), "-Wl,-zdefs"], {"truncate-all": "64to32"}
    assert without_enzyme_flags(given.split()) == expected


def test_a_pragma_moves_into_its_loop_and_no_line_moves():
    text = '#pragma enzyme checkpoint("binomial", n / 2)\n#pragma unroll\nfor (f(a, b);;) g();\n'
    lines = translate(text, "loop.c").split("\n")
    assert lines[1] == "#pragma unroll"
    assert lines[2].startswith("for (f(a, b);;) if (__enzyme_set_checkpointing")
    assert lines[2].endswith("(4, n / 2), 0) {} else  g();")


@pytest.mark.parametrize(
    "line", ['[[enzyme::checkpoint("weekly")]] for (;;);', "[[using enzyme: inactive]] int f();"]
)
def test_an_attribute_that_cannot_be_honoured_is_an_error(line):
    with pytest.raises(XadError, match=r"model\.cpp:2: error"):
        translate(f"\n{line}", "model.cpp")


def test_find_package_and_truncate_all(write):
    need("cmake", "make")
    write(
        "CMakeLists.txt",
        """
        cmake_minimum_required(VERSION 3.16)
        project(model NONE)
        set(CMAKE_C_COMPILER xad-cc)
        find_package(Enzyme 0.0.79 REQUIRED)
        add_custom_target(model ALL COMMAND xad-cc
          -fplugin=$<TARGET_FILE:ClangEnzyme-18> -mllvm -enzyme-truncate-all=64to32 main.c -o main)
        add_dependencies(model ClangEnzymeFlags LLDEnzymeFlags)
        """,
    )
    write("main.c", "int main(int count, char **words) { return count + 1e-9 != count; }")
    run("cmake", ".", f"-DEnzyme_DIR={run('xad-cc', '--print-enzyme-dir').strip()}")
    run("make")
    run("./main")


def test_an_implicit_interface_cannot_pass_a_descriptor(write):
    text = """program main
      use enzyme
      real :: x(2), dx(2)
      call enzyme_autodiff(square, x, dx)
    contains
      subroutine square(x)
        real :: x(:)
        x = x**2
      end subroutine
    end program
    """
    error = refused("xad-cc", write("model.f90", text))
    assert "model.f90:4: error" in error and "assumed-shape" in error


def test_a_directive_in_an_included_file_is_not_dropped(write):
    write("body.inc", "continue\n!$enzyme inactive\n")
    source = write("model.f90", "subroutine f\n  include 'body.inc'\nend\n")
    assert "body.inc:2: error" in refused("xad-cc", "-c", source)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("kept = __enzyme_todense(load, store);", "cannot follow this dense pointer"),
        ("__enzyme_todense(load, store, 1);", "do not fit"),
        ("__enzyme_truncate_op_func(load, 32, 64);", "a narrower one"),
        ("__enzyme_context(n);", "not a constant"),
    ],
)
def test_a_misused_call_is_an_error_at_its_line(write, statement, message):
    text = f"""void *__enzyme_todense(void *, void *, ...), *__enzyme_context(int), *kept;
    void *__enzyme_truncate_op_func(void *, int, int);
    double load(long offset) {{ return 0; }} void store(double value, long offset) {{}}
    int main(int n, char **words) {{ {statement} }}
    """
    error = refused("xad-cc", write("model.c", text))
    assert "model.c:4: error" in error and message in error
