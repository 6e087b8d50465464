"""What xad cannot honour or cannot know of a request is an error that gives its place."""

from pathlib import Path

import pytest

from tests.support import attempt, need, refused, run

REQUEST = """
double __enzyme_autodiff(void *, ...), f(double);
int main(void) { return __enzyme_autodiff(f, 1.0) != 1; }
"""
IDENTITY = "double f(double x) { return x; }"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"__attribute__((enzyme_inactiv)) {IDENTITY}", "attribute 'enzyme_inactiv'"),
        (f'__attribute__((annotate("enzyme_frozen"))) {IDENTITY}', "'enzyme_frozen'"),
        ("struct __attribute__((enzyme_inactive)) Log { double last; };", "'enzyme_inactive'"),
        ("double f(double x) { [[enzyme::inactive]] double y = x; return y; }", "local variable"),
        ("#pragma enzyme sparse", "#pragma enzyme"),
        ('#pragma enzyme checkpoint("revolve", 4)', "before a loop"),
    ],
)
def test_a_directive_in_c_is_never_dropped(write, line, message):
    error = refused("xad-cc", write("model.c", f"#include <math.h>\n{line}{REQUEST}"))
    assert "model.c:2: error" in error and message in error


def test_a_directive_in_fortran_is_never_dropped(write):
    source = write("model.f90", "subroutine f\n  !dir$ enzyme inactive\nend\n")
    assert "model.f90:2: error" in refused("xad-cc", "-c", source)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('define void @g() "enzyme_frozen" { ret void }', "'enzyme_frozen' on the symbol 'g'"),
        (
            'define ptr @g(ptr "enzyme_inactive" %p) { ret ptr %p }',
            "cannot follow an inactive pointer in 'g'",
        ),
    ],
)
def test_a_directive_in_ir_is_never_dropped(write, text, message):
    assert message in refused("xad-cc", "-c", write("model.ll", text))


def test_attributes_hold_in_a_system_header_without_warnings_and_across_objects(write):
    write("frozen.h", "[[enzyme::inactive]] double frozen(double);")
    write("frozen.c", "double frozen(double x) { return x; }")
    write("main.c", f"#include <frozen.h>\ndouble f(double x) {{ return x * frozen(x); }}{REQUEST}")
    run("xad-cc", "-w", "-isystem", ".", "-MD", "-c", "frozen.c", "main.c")
    run("xad-cc", "frozen.o", "main.o", "-o", "program")
    run("./program")
    with open("main.d") as rules:
        assert "frozen.h" in rules.read()


def test_a_static_registration_is_kept(write):
    write(
        "frozen.h",
        "static double frozen(double x) { return x; }\n"
        "static void *const __enzyme_inactivefn_frozen[] = {frozen};",
    )
    write("main.c", f"#include <frozen.h>\ndouble f(double x) {{ return x * frozen(x); }}{REQUEST}")
    for flags in (["-I."], ["-MMD", "-isystem", Path.cwd()]):
        run("xad-cc", *flags, "main.c", "-o", "program")
        run("./program")
    assert "frozen.h" not in Path("program.d").read_text()


def test_an_integer_of_unknown_sign_is_not_widened_by_a_guess(write):
    text = """
    declare double @__enzyme_autodiff(ptr, ...)
    define double @f(double %x, i64 %n) { ret double %x }
    define i32 @main(i32 %count) {
      %n = sub i32 1, %count
      call double (ptr, ...) @__enzyme_autodiff(ptr @f, double 1.0, i32 %n)
      ret i32 0
    }
    """
    run("xad-cc", write("widen.ll", text), "-o", "program")
    run("./program")
    assert "whether it is signed" in refused("./program", "more")


def test_a_tangent_of_another_variant_panics(write):
    need("rustc")
    text = """
    #[xad::autodiff_forward(slope, Dual, DualOnly)]
    fn f(x: Option<f64>) -> f64 { x.unwrap_or(0.0) }
    fn main() { slope(Some(1.0), None); }
    """
    run("xad-cc", write("variant.rs", text), "-o", "program")
    done = attempt("./program")
    assert done.returncode and "`x` must have the same variant" in done.stderr
