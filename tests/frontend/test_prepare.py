"""Requests are made explicit, and the working copy holds just what they reach."""

import re
import sys

import pytest

from tests.support import need, run
from xad.dialects.locations import Frame, frames
from xad.driver.resolve_requests import read_llvm
from xad.errors import XadError
from xad.frontend.languages import FRONT_ENDS, Settings, Source, language_of
from xad.llvm import native
from xad.llvm.importer import import_module

DECLARATIONS = """
    #ifdef __cplusplus
    extern "C"
    #endif
    double __enzyme_autodiff(void *, ...);
"""


@pytest.fixture
def prepared(write):
    """Gives the ops of a source file, as `xad-opt` reads it."""

    def prepared(name, text, *flags):
        source = Source(write(name, DECLARATIONS + text), language_of(name))
        data = FRONT_ENDS[source.language](source, Settings(flags))
        return list(read_llvm(data, name).walk())

    return prepared


def name_in(op, key):
    found = op.properties.get(key)
    return getattr(found, "root_reference", found).data if found else ""


def calls(ops, part):
    return [op for op in ops if part in name_in(op, "callee")]


def requests(ops):
    """For each request, its operands: a symbol's name, a number, or "_" for a parameter."""

    def shown(owner):
        properties = getattr(owner, "properties", {})
        if "global_name" in properties:
            return name_in(owner, "global_name")
        return properties["value"].value.data if "value" in properties else "_"

    return [[shown(value.owner) for value in op.operands] for op in calls(ops, "__enzyme_")]


def function(ops, name):
    return next(op for op in ops if op.name == "llvm.func" and name_in(op, "sym_name") == name)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_templates_and_forwarding_are_seen_through(prepared, level):
    need("c++")
    text = """
    #include <tuple>
    namespace markers { long enzyme_dup; }
    static char enzyme_const;
    extern int enzyme_out;
    extern "C" double f(double *x, int n) { return x[n]; }
    extern "C" double g(double x) { return x * x; }
    template <class F, class... A> double inner(F &&f, A &&...a) {
      return __enzyme_autodiff((void *)f, static_cast<A &&>(a)...);
    }
    template <class F, class... A> double outer(F f, A... a) { return inner(f, a...); }
    double never_called(double (*h)(double), double x) { return __enzyme_autodiff((void *)h, x); }
    double first(double *x, double *dx) {
      return outer(f, markers::enzyme_dup, x, dx, enzyme_const, 3);
    }
    double second(double x) {
      auto request = [](auto... a) { return __enzyme_autodiff((void *)g, a...); };
      return std::apply(request, std::make_tuple(enzyme_out, x));
    }
    double third(double x) { return outer(+[](double y) { return y * y; }, x); }
    """
    found = requests(prepared("wrappers.cpp", text, level))
    assert found[:2] == [["f", "enzyme_dup", "_", "_", "enzyme_const", 3], ["g", "enzyme_out", "_"]]
    assert len(found) == 3 and "__invoke" in found[2][0]


def test_exported_wrapper_that_is_given_markers(prepared):
    text = """
    extern int enzyme_const, enzyme_out, enzyme_width;
    double f(double x) { return x; }
    double wrapper(int marker, int width, double x) {
      return __enzyme_autodiff(f, enzyme_width, width, marker, x);
    }
    double user(double x) { return wrapper(1 ? enzyme_out : enzyme_const, 2, x); }
    """
    assert requests(prepared("m.c", text)) == [["f", "enzyme_width", 2, "enzyme_out", "_"]]


def test_function_chosen_at_run_time_is_not_dropped(prepared):
    text = """
    double f(double), g(double);
    double user(int which, double x) { return __enzyme_autodiff(which ? f : g, x); }
    """
    assert requests(prepared("m.c", text)) == [["_", "_"]]


def test_recursive_wrapper_keeps_its_request(prepared):
    text = """
    double f(double);
    static double nested(double (*g)(double), double x, int n) {
      return n ? nested(g, x, n - 1) * nested(g, x + 1, n - 1) : __enzyme_autodiff(g, x);
    }
    double user(double x, int n) { return nested(f, x, n); }
    """
    assert requests(prepared("m.c", text)) == [["_", "_"]]


@pytest.mark.parametrize("flags", [(), ("-g",)])
def test_request_keeps_its_place_in_the_source(prepared, flags):
    text = """
    static double slope(double (*f)(double), double x) { return __enzyme_autodiff(f, x); }
    double square(double x) { return x * x; }
    double user(double x) { return slope(square, x); }
    """
    (request,) = calls(prepared("m.c", text, *flags), "__enzyme_")
    assert frames(request) == [Frame("m.c:6:61", "slope"), Frame("m.c:8:32", "user")]


def test_registered_functions_stay_calls(prepared):
    text = """
    static inline __attribute__((always_inline)) double same(double x) { return x; }
    __attribute__((annotate("enzyme_inactive"))) static double one(double x) { return 1; }
    double rule(double x, double dx) { return 0; }
    void *__enzyme_register_derivative[] = {same, rule};
    double f(double x) { return same(x) * one(x); }
    static double slope(double (*f)(double), double x) { return __enzyme_autodiff(f, x); }
    double user(double x) { return slope(f, x); }
    """
    ops = prepared("m.c", text)
    (product,) = (op for op in function(ops, "f").walk() if op.name == "llvm.fmul")
    assert [name_in(value.owner, "callee") for value in product.operands] == ["same", "one"]
    assert "__enzyme_inactivefn_1" in [name_in(op, "sym_name") for op in ops]


@pytest.mark.parametrize("flags", [("-O2",), ("-O0", "-g")])
def test_pointees_come_from_the_source(prepared, flags):
    text = """
    typedef const float real;
    double f(real *restrict a, double *b, long double *c, int *d, double **e, void *g) {
      return *a + *b + *c + *d + **e + *(double *)g;
    }
    """
    listed = function(prepared("m.c", text, *flags), "f").properties["arg_attrs"]
    found = [getattr(each.data.get("xad.pointee"), "data", None) for each in listed]
    assert found == ["float", "double", "long double", None, None, None]


def test_pointees_come_from_the_request(prepared):
    text = """
    extern int enzyme_const, enzyme_dup;
    float scale[4];
    void f(void *to, void *from, int n, void *by) { __builtin_memcpy(to, from, n); }
    void user(int n) {
      double to[3], shadow[3];
      char from[24];
      __enzyme_autodiff(f, enzyme_dup, to + 1, shadow, enzyme_const, from, n, scale, scale);
    }
    """
    listed = function(prepared("m.c", text), "f").properties["arg_attrs"]
    found = [getattr(each.data.get("xad.pointee"), "data", None) for each in listed]
    assert found == ["double", None, None, "float"]


def test_only_small_loops_are_unrolled_and_later_optimisation_is_unharmed(prepared):
    text = """
    double small(double x) {
      double powers[4] = {1}, sum = 0;
      for (int i = 1; i < 4; i++) powers[i] = powers[i - 1] * x;
      for (int i = 0; i < 4; i++) sum += powers[i];
      return sum;
    }
    void large(double *x, int n) {
    #pragma clang loop vectorize(enable) unroll_count(4)
      for (int i = 0; i < n; i++) x[i] *= 3;
    }
    double plain(double *x, int n) {
      double sum = 0;
      for (int i = 0; i < n; i++) sum += x[i];
      return sum;
    }
    """
    ops = prepared("m.c", text, "-march=haswell")
    assert not {"llvm.alloca", "llvm.br"} & {op.name for op in function(ops, "small").walk()}
    for name in ("large", "plain"):
        (load,) = (op for op in function(ops, name).walk() if op.name == "llvm.load")
        assert str(load.results[0].type) == "f64"

    module = native.parse(FRONT_ENDS["c"](Source("m.c", "c"), Settings(["-march=haswell"])), "m.c")
    native.optimise(module, 3, native.Target.generic())
    assert str(module.get_function("plain")).count("fadd") > 4


def test_roots_limit_the_import():
    table = ", ".join(f"double {n}.0" for n in range(1000))
    text = f"""
    @large = constant [1000 x double] [{table}]
    @table = constant [2 x ptr] [ptr @listed, ptr @large]
    define void @listed() {{ ret void }}
    define void @unused(<vscale x 2 x double> %x) {{ ret void }}
    define ptr @root() {{ ret ptr @table }}
    """
    text = str(native.parse(text, "m.ll"))
    ops = {name_in(op, "sym_name"): op for op in import_module(text, ["root"]).ops}
    assert set(ops) == {"large", "table", "listed", "root"}
    assert "value" not in ops["large"].properties
    with pytest.raises(XadError, match=re.escape("cannot read a scalable vector\n  in 'unused'")):
        import_module(text)


def test_unreadable_instruction_is_located(prepared):
    text = """
    int f(int x) {
      asm goto("" : : : : out);
      return x;
    out:
      return 0;
    }
    """
    with pytest.raises(
        XadError, match=r"m\.c:7:3: error: xad cannot read the instruction 'callbr'"
    ):
        prepared("m.c", text)


def test_program_without_requests_needs_no_xdsl():
    script = """if True:
    import sys
    from xad.llvm import native
    from xad.pipeline_options import PipelineOptions
    from xad.driver.resolve_requests import resolve_requests
    text = "@enzyme_dup = external global i32 define ptr @f() { ret ptr @enzyme_dup }"
    parsed = native.parse(text, "m.ll")
    module = resolve_requests(parsed, 2, native.Target.generic(), PipelineOptions())
    print("xdsl" in sys.modules, module.get_global_variable("enzyme_dup").is_declaration)
    """
    assert run(sys.executable, "-c", script) == "False 0\n"
