"""Rules across files and in optimised IR, and what xad.h's templates reject."""

import pytest

from tests.support import attempt, need, refused, run

PRIMAL = "double clip(double x) { return x < 1 ? x : 1; }\n"
RULE = """
double clip(double);
static double rule(double x, double dx) { return 7 * dx; }
void *__enzyme_register_derivative_clip[] = {clip, rule};
"""
MAIN = """
double clip(double), __enzyme_fwddiff(void *, ...);
static double f(double x) { return x * clip(x); }
int main(void) { return __enzyme_fwddiff(f, 3.0, 1.0) != 22; }
"""


def test_a_rule_alone_in_a_static_library_is_found(write):
    for name, text in {"clip.c": PRIMAL, "rule.c": RULE, "main.c": MAIN}.items():
        write(name, text)
    run("xad-cc", "-c", "clip.c", "rule.c")
    run("ar", "rcs", "libclip.a", "clip.o", "rule.o")
    run("xad-cc", "main.c", "-L.", "-lclip", "-o", "program")
    run("./program")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [(["-g"], "all.c:8: error: 'clip', which has a registered rule, was inlined"), ([], "no call")],
)
def test_a_rule_lost_to_clangs_inliner_is_reported(write, flags, expected):
    need("clang-22")
    write("all.c", PRIMAL + RULE + MAIN)
    run("clang-22", "-O2", *flags, "-S", "-emit-llvm", "all.c")
    assert expected in refused("xad-cc", "all.ll", "-o", "program")


def test_templates_reject_misuse_in_plain_words(write):
    misuses = {
        "gradient(f, 1.0)": "wrap each argument",
        "gradient(f, Active(1))": "wrap an integer in xad::Const",
        "gradient(f, Duplicated(x, 1.0))": "a shadow is memory to add to",
        "gradient(f, Active(x), Const(x))": "cannot be called with these arguments",
        "gradient([](double) { return 1; }, Active(x))": "returns a float or nothing",
        "fwddiff(f, Active(x))": "forward mode has no adjoints",
        "fwddiff(f, Duplicated(x, 1.0f))": "a shadow of the same type",
    }
    calls = "".join(f"void use{n}(double x) {{ {call}; }}\n" for n, call in enumerate(misuses))
    write("misuse.cpp", f"#include <xad.h>\nusing namespace xad;\ndouble f(double);\n{calls}")
    errors = attempt("xad-c++", "-c", "misuse.cpp").stderr.splitlines()
    assertions = "\n".join(line for line in errors if "static assertion failed" in line)
    assert [words for words in misuses.values() if words not in assertions] == []
