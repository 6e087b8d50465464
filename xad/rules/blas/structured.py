"""Models of the routines of BLAS that have no rule of their own.

These are the ones for symmetric, triangular, banded and packed matrices, and the rotations. Those
of level 2 become loops, and those of level 3 become `gemm` on dense copies.
"""

from collections.abc import Callable
from dataclasses import replace

from xdsl.ir import Operation

from xad.dialects.build import Builder, Values
from xad.dialects.marks import Mark
from xad.ir.symbols import Symbols
from xad.rules.blas.code import Code, Scalar
from xad.rules.blas.matrices import (
    Matrix,
    add_outer_product,
    add_product,
    copy_of,
    dense_symmetric,
    dense_triangle,
    exchange,
    fill,
    product,
    scale,
    substitute,
)
from xad.rules.blas.models import Arguments, outline_call
from xad.rules.blas.routines import Library, arguments_of, fits, fortran_spellings, spellings
from xad.rules.registry import expands

Model = Callable[[Code, Arguments], Scalar]


def _models(routines: str) -> Callable[[Model], Model]:
    """Returns a decorator that registers the model of these routines."""

    def register(model: Model) -> Model:
        @expands(spellings(routines), fortran_spellings(routines), signature=fits)
        def expand(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
            if Mark.MODELLED not in op.attributes:
                return outline_call(op, b, symbols)
            library, routine = Library.of(op, symbols)
            c = Code(b, library)
            with c.scope(b):
                result = model(c, Arguments(c, arguments_of(op, b, library, routine)))
            return [c.value(0 if result is None else result, type) for type in op.result_types]

        return model

    return register


# Level 1


@_models("swap")
def _swap(_: Code, a: Arguments) -> None:
    exchange(a.vector("X", a.n), a.vector("Y", a.n))


@_models("asum")
def _asum(c: Code, a: Arguments) -> Scalar:
    x, total = a.vector("X", a.n), c.variable(0, c.library.real)
    for i in c.range(0, c.select(a.incx > 0, a.n, 0)):
        total.set(total.get() + abs(x[i]))
    return total.get()


def _transform(c: Code, a: Arguments, top: list[Scalar], bottom: list[Scalar]) -> None:
    """Multiplies each pair of elements by the matrix that has these two rows."""
    x, y = a.vector("X", a.n), a.vector("Y", a.n)
    for i in c.range(0, a.n):
        old_x, old_y = x[i], y[i]
        y[i] = bottom[0] * old_x + bottom[1] * old_y
        x[i] = top[0] * old_x + top[1] * old_y


@_models("rot")
def _rot(c: Code, a: Arguments) -> None:
    _transform(c, a, [a.alpha, a.beta], [-a.beta, a.alpha])


@_models("rotm")
def _rotm(c: Code, a: Arguments) -> None:
    h = a.vector("H", 5)
    form = h[0]  # It is -2 for the identity, -1 for a full matrix, and 0 or 1 for two entries.
    has_diagonal, has_rest = abs(form) > 0.5, form < 0.5
    top = [c.select(has_diagonal, h[1], 1.0), c.select(has_rest, h[3], 1.0)]
    bottom = [c.select(has_rest, h[2], -1.0), c.select(has_diagonal, h[4], 1.0)]
    with c.when(form > -1.5):
        _transform(c, a, top, bottom)


@_models("rotg")
def _rotg(c: Code, a: Arguments) -> None:
    first, second, cosine, sine = (a.vector(name, 1) for name in "ABCS")
    x, y = first[0], second[0]
    is_flat = abs(x) > abs(y)
    larger, smaller = c.swapped(is_flat, y, x)
    cosine[0], sine[0] = 1, 0
    with c.when(abs(larger) > 0):
        ratio = smaller / larger
        radius = larger * c.apply("math.sqrt", 1 + ratio * ratio)
        first[0], cosine[0], sine[0] = radius, x / radius, y / radius
        second[0] = c.select(is_flat, y / radius, 1.0)
        with c.when((is_flat | c.is_zero(x)) ^ True):
            second[0] = radius / x


# Level 2


def _banded(c: Code, a: Arguments, matrix: Matrix) -> Matrix:
    """Returns `matrix` in BLAS's band storage, where each line starts a step earlier."""
    first = c.select(matrix.is_by_rows, matrix.below, matrix.above)
    down, across = c.swapped(matrix.is_by_rows, 1, a.lda - 1)
    data = c.b.offset(matrix.data, c.value(first), matrix.type)
    return replace(matrix, data=data, down=down, across=across)


def _triangle(c: Code, a: Arguments, is_strict: Scalar = False) -> Matrix:
    """Returns the triangle of A, which is full, banded or packed as the parameters show."""
    is_upper = a.flag("uplo")
    if "AP" in a.values:
        return a.packed("AP", a.n).triangle(is_upper, is_strict)
    matrix = a.matrix("A", a.n, a.n)
    if "k" not in a.values:
        return matrix.triangle(is_upper, is_strict)
    return _banded(c, a, matrix.triangle(is_upper, False, a.k)).triangle(is_upper, is_strict, a.k)


def _add_image(y: Matrix, alpha: Scalar, matrix: Matrix, x: Matrix) -> None:
    """Adds alpha matrix x to `y`. With a copy for `x`, reverse mode need not tape its elements."""
    for i, j in matrix.entries():
        y[i] += alpha * x[j] * matrix[i, j]


@_models("gbmv")
def _gbmv(c: Code, a: Arguments) -> None:
    band = _banded(c, a, a.matrix("A", a.m, a.n).band(a.kl, a.ku))
    band = band.transposed(a.flag("transa"))
    with c.when(c.min(a.m, a.n) > 0):
        y = a.vector("Y", band.rows)
        scale(y, a.beta)
        _add_image(y, a.alpha, band, copy_of(a.vector("X", band.columns)))


@_models("symv|sbmv|spmv")
def _symv(c: Code, a: Arguments) -> None:
    x, y = copy_of(a.vector("X", a.n)), a.vector("Y", a.n)
    scale(y, a.beta)
    _add_image(y, a.alpha, _triangle(c, a), x)
    _add_image(y, a.alpha, _triangle(c, a, is_strict=True).T, x)


@_models("trmv|tbmv|tpmv")
def _trmv(c: Code, a: Arguments) -> None:
    x = a.vector("X", a.n)
    old = copy_of(x)
    with c.when(a.flag("diag") ^ True):
        fill(x, 0)
    _add_image(x, 1, _triangle(c, a, a.flag("diag")).transposed(a.flag("transa")), old)


@_models("tbsv|tpsv")
def _tbsv(c: Code, a: Arguments) -> None:
    substitute(a.vector("X", a.n), _triangle(c, a, a.flag("diag")).transposed(a.flag("transa")))


@_models("syr|spr")
def _syr(c: Code, a: Arguments) -> None:
    x = a.vector("X", a.n)
    add_outer_product(_triangle(c, a), a.alpha, x, x)


@_models("syr2|spr2")
def _syr2(c: Code, a: Arguments) -> None:
    x, y = a.vector("X", a.n), a.vector("Y", a.n)
    add_outer_product(_triangle(c, a), a.alpha, x, y)
    add_outer_product(_triangle(c, a), a.alpha, y, x)


# Level 3. To multiply from the right is to multiply the transposes from the left.


@_models("symm")
def _symm(_: Code, a: Arguments) -> None:
    right, out = (a.matrix(name, a.m, a.n).transposed(a.flag("side")) for name in "BC")
    left = dense_symmetric(a.matrix("A", out.rows, out.rows).triangle(a.flag("uplo")))
    add_product(out, a.alpha, left, right, a.beta)


@_models("trmm")
def _trmm(_: Code, a: Arguments) -> None:
    out = a.matrix("B", a.m, a.n).transposed(a.flag("side"))
    triangle = a.matrix("A", out.rows, out.rows).triangle(a.flag("uplo"), a.flag("diag"))
    left = dense_triangle(triangle).transposed(a.flag("transa") ^ a.flag("side"))
    add_product(out, a.alpha, left, copy_of(out), beta=0)


@_models("syr2k")
def _syr2k(c: Code, a: Arguments) -> None:
    stored = c.swapped(a.flag("transa"), a.n, a.k)
    left, right = (a.matrix(name, *stored).transposed(a.flag("transa")) for name in "AB")
    half = product(left, right.T)
    out = a.matrix("C", a.n, a.n).triangle(a.flag("uplo"))
    scale(out, a.beta)
    for i, j in out.entries():
        out[i, j] += a.alpha * (half[i, j] + half[j, i])
