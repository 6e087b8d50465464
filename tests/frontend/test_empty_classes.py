"""In C++ IR from another compiler, no marker of an empty class is taken for the next argument's."""

import pytest

from tests.support import need, refused, run
from xad.frontend.prepare.empty_parameters import record_empty_parameters
from xad.frontend.prepare.struct_abi import record_structs
from xad.llvm import native
from xad.llvm.text.module import TextModule

START = """
extern "C" double __enzyme_autodiff(void *, ...);
extern "C" int printf(const char *, ...);
extern int enzyme_const, enzyme_out, enzyme_dup;
struct Tag {};
struct Two { double x, y; };
struct Floats { float x, y; };
enum Mode { fast };
double tagged(Tag, double x) { return x * x; }
"""
FUNCTIONS = """
double between(Two p, Tag, const double *x, Tag) { return p.y * x[0]; }
double no_tag(Two p, Mode m, const Tag &, Floats a, Floats b, double (*f)(int)) { return a.x; }
struct Class { double member(Tag, double x); double y; };
double Class::member(Tag, double x) { return x * y; }
extern "C" double unmangled(double y, Tag, double x) { return x * y; }
extern "C" double local(double x) { Tag t; return tagged(t, x); }
void *all[] = {(void *)between, (void *)no_tag, (void *)unmangled, (void *)local};
"""


def foreign_ir(write, text, *flags):
    need("clang++-22")
    run("clang++-22", *flags, "-S", "-emit-llvm", write("a.cpp", START + text))
    return "a.ll"


@pytest.mark.parametrize(
    ("flags", "unmangled"), [(["-O0"], "0 1 2"), (["-O2", "-g"], "1"), (["-O2"], None)]
)
def test_empty_parameters_are_found(write, flags, unmangled):
    with open(foreign_ir(write, FUNCTIONS, *flags)) as file:
        module = TextModule(str(native.parse(file.read(), "a.ll")))
    record_structs(module)

    def gaps(name):
        (function,) = (each for each in module.functions() if name in each.name)
        record_empty_parameters(module, function)
        return module.attribute(function, "xad_empty_before")

    assert (gaps("tagged"), gaps("member"), gaps("unmangled")) == ("0", "1", unmangled)
    assert {"2", "3"} <= set(gaps("between").split())
    assert (gaps("no_tag"), gaps("local")) == (None, None)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_marker_that_can_be_read_in_two_ways_is_an_error(write, level):
    text = (
        "double g(double x) { return __enzyme_autodiff((void *)tagged, enzyme_const, Tag{}, x); }"
    )
    message = refused("xad-cc", "-S", foreign_ir(write, text, level, "-gline-tables-only"))
    assert message.startswith("a.cpp:9") and "empty class" in message


def test_markers_that_are_clear(write):
    text = """
    double last(Two p, const double *x, double c, Tag) { return p.y * c * x[0] * x[0]; }
    int main() {
      double x = 3, dx = 0;
      __enzyme_autodiff((void *)last, enzyme_const, Two{1, 2}, &x, &dx, enzyme_const, 5.0,
                        enzyme_const, Tag{});
      printf("%g %g %g %g", dx,
             __enzyme_autodiff((void *)tagged, enzyme_const, Tag{}, enzyme_out, x),
             __enzyme_autodiff((void *)tagged, enzyme_out, x),
             __enzyme_autodiff((void *)tagged, Tag{}, x));
    }
    """
    assert run("xad-run", foreign_ir(write, text, "-O0")) == "60 6 6 6"
