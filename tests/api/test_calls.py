"""Loading code, and calling it with Python's values."""

import sys
from pathlib import Path

import numpy as np
import pytest

import xad
from tests.support import need, run

X = np.array([1.0, 2.0, 3.0])
READ_ONLY = np.broadcast_to(2.0, 3)

BARE = """
define double @second(ptr %x, i64 %n) {
  %at = getelementptr double, ptr %x, i64 1
  %value = load double, ptr %at
  ret double %value
}
"""


def test_import_is_light():
    imported = run(sys.executable, "-c", "import sys, xad; print(*sys.modules)").split()
    assert not {"xdsl", "llvmlite", "numpy"} & set(imported)
    assert all(hasattr(xad, name) for name in xad.__all__)


@pytest.mark.parametrize(
    ("y", "product"),
    [(X, 14), ([1, 0, 2], 7), ((1, 0, 2.5), 8.5), (np.arange(6.0)[::-2], 14), (READ_ONLY, 12)],
)
def test_arrays_lists_and_views(model, y, product):
    assert model.dot(X, y, 3) == model.dot(X, n=np.int64(3), y=y) == product


def test_writes_reach_the_caller(model):
    contiguous, strided, listed = X.copy(), np.arange(6.0), [1, 2, 3]
    for x in (contiguous, strided[1::2], listed):
        model.square_all(x, 3)
    assert contiguous.tolist() == listed == [1, 4, 9]
    assert strided.tolist() == [0, 1, 2, 9, 4, 25]


def test_scalars_and_other_pointers(model):
    assert (model.pick(True, -100, 7), model.pick(False, 1, 200)) == (100, 200)
    assert model.weighted(X.astype(np.float32), 3, 0.5) == 7
    assert model.by_pointer(np.array([(2.0, 4.0)], "f8,f8")) == 8
    assert model.by_pointer(None) == -1


def test_static_functions(model):
    assert model.cube(2) == 8


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("dot", (X, X.astype(np.float32), 3), "'y' must be an array of float64, not of float32"),
        ("dot", (X, None, 3), "'y' must be an array of float64, not None"),
        ("dot", (X, ["a"], 3), "'y' must hold float64 values"),
        ("dot", (X, [[1], [2, 3]], 3), "'y' must have rows of one length"),
        ("dot", (X, X, 3.0), "'n' must be an integer, not 3.0"),
        ("dot", (X, X, -1), "'n' must fit in uint64"),
        ("dot", (X, X), r"dot\(x, y, n\) is missing 'n'"),
        ("dot", (X, X, 3, 3), "takes 3 arguments, not 4"),
        ("power", (X, 2), "'x' must be a float64 number"),
        ("power", (10**400, 2), "'x' must fit in float64"),
        ("square_all", (READ_ONLY, 3), "'x' is read-only"),
        ("through_scratch", (1, X, X, [0.5], 1), "'order' must hold int32 values"),
        ("by_pointer", ([1.0, 2.0],), "'pair' points at a type that is not known"),
        ("by_value", (X,), "passes a struct"),
        ("absent", (), "no function named 'absent'"),
    ],
)
def test_wrong_arguments_are_named(model, name, arguments, message):
    with pytest.raises(xad.XadError, match=message):
        getattr(model, name)(*arguments)


def test_a_module_lists_its_functions(model):
    assert {"dot", "cube"} <= set(dir(model))
    assert not hasattr(model, "absent")


def test_files_and_flags(write):
    write("a.c", "int b(void); int a(void) { return A + b(); }")
    assert xad.load(["a.c", write("b.c", "int b(void) { return 2; }")], flags=["-DA=40"]).a() == 42
    with pytest.raises(xad.XadError, match=r"a\.c:1:\d+: error"):
        xad.load("a.c")


def test_cxx_names_and_exceptions(write):
    text = """
        namespace physics { double energy(const double &speed) { return speed * speed / 2; } }
        double twice(double x) { return 2 * x; }
        float twice(float x) { return 2 * x; }
        int fail(int code) { if (code) throw code; return 5; }
    """
    model = xad.load(write("model.cpp", text))
    assert (model.energy(4), model["_Z5twicef"](4)) == (8, 8)
    with pytest.raises(xad.XadError, match="several functions are named 'twice'"):
        model.twice(1)
    with pytest.raises(xad.XadError, match="threw a C"):
        model.fail(1)
    assert model.fail(0) == 5


@pytest.mark.parametrize(
    ("compiler", "name", "text"),
    [
        (
            "rustc",
            "model.rs",
            """
            #[no_mangle]
            pub unsafe extern "C" fn squares(x: *const f64, n: usize) -> f64 {
                std::slice::from_raw_parts(x, n).iter().map(|v| v * v).sum()
            }
            """,
        ),
        (
            "flang-22",
            "model.f90",
            """
            real(8) function squares(x, n)
              integer :: n
              real(8) :: x(n)
              squares = sum(x * x)
            end function
            """,
        ),
    ],
)
def test_other_languages(write, compiler, name, text):
    need(compiler)
    squares = xad.load(write(name, text)).squares
    assert squares(X, 3) == 14
    assert xad.grad(squares)(X, 3).tolist() == [2, 4, 6]


def test_declared_signatures(write):
    write("bare.ll", BARE)
    assert xad.load("bare.ll").second(X, 3) == 2
    second = xad.load("bare.ll", signatures=["double second(const double x[n], size_t n)"]).second
    assert second([4, 5], 2) == 5
    with pytest.raises(xad.XadError, match=r"'x' must have shape \(4,\), not \(3,\)"):
        second(X, 4)


@pytest.mark.parametrize(
    ("prototype", "message"),
    [
        ("double second(double *x, int n)", r"it is double \(ptr, i64\)"),
        ("double second(real *x, long n)", "'real' is not one of"),
        ("double third(void)", "no function named 'third'"),
        ("second", "not a C prototype"),
    ],
)
def test_wrong_declarations(write, prototype, message):
    with pytest.raises(xad.XadError, match=message):
        xad.load(write("bare.ll", BARE), signatures=[prototype])


def test_a_declared_length_can_be_left_out_of_a_function_with_no_outputs():
    signatures = ["double dot(const double x[n], const double y[n], size_t n)"]
    assert xad.load(Path(__file__).with_name("model.c"), signatures=signatures).dot(X, X) == X @ X
