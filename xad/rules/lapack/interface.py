"""The names and parameters of LAPACK's routines, in Fortran and in LAPACKE, and calls to them."""

import re
from collections.abc import Callable, Mapping
from typing import cast

from xdsl.dialects.builtin import i8, i32, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.types import POINTER, is_integer
from xad.ir.name_patterns import Containing
from xad.ir.symbols import Symbols
from xad.rules.blas.code import Code, Scalar
from xad.rules.blas.models import Arguments, outline_call
from xad.rules.blas.routines import FORTRAN_ADAPTER, Library, call_fortran
from xad.rules.opaque import mark_inactive
from xad.rules.registry import expands
from xad.rules.surrogates import is_marked_inactive

PARAMETERS = {
    name: parameters.split()
    for names, parameters in {
        "getrf": "m n A lda IPIV INFO",
        "getrs": "trans n nrhs A lda IPIV B ldb INFO",
        "gesv": "n nrhs A lda IPIV B ldb INFO",
        "getri": "n A lda IPIV WORK lwork INFO",
        "potrf potri": "uplo n A lda INFO",
        "potrs posv": "uplo n nrhs A lda B ldb INFO",
        "trtrs": "uplo trans diag n nrhs A lda B ldb INFO",
        "trtri": "uplo diag n A lda INFO",
        "geqrf gelqf": "m n A lda TAU WORK lwork INFO",
        "orgqr orglq": "m n k A lda TAU WORK lwork INFO",
        "ormqr ormlq": "side trans m n k A lda TAU C ldc WORK lwork INFO",
        "gels": "trans m n nrhs A lda B ldb WORK lwork INFO",
        "syev": "jobz uplo n A lda W WORK lwork INFO",
        "syevd": "jobz uplo n A lda W WORK lwork IWORK liwork INFO",
        "sygv": "itype jobz uplo n A lda B ldb W WORK lwork INFO",
        "stev": "jobz n D E Z ldz WORK INFO",
        "gesvd": "jobu jobvt m n A lda S U ldu VT ldvt WORK lwork INFO",
        "gesdd": "jobz m n A lda S U ldu VT ldvt WORK lwork IWORK INFO",
        "gbtrf": "m n kl ku AB ldab IPIV INFO",
        "gbtrs": "trans n kl ku nrhs AB ldab IPIV B ldb INFO",
        "gbsv": "n kl ku nrhs AB ldab IPIV B ldb INFO",
        "pbtrf": "uplo n kd AB ldab INFO",
        "pbtrs pbsv": "uplo n kd nrhs AB ldab B ldb INFO",
        "tbtrs": "uplo trans diag n kd nrhs AB ldab B ldb INFO",
        "gttrf": "n DL D DU DU2 IPIV INFO",
        "gttrs": "trans n nrhs DL D DU DU2 IPIV B ldb INFO",
        "gtsv": "n nrhs DL D DU B ldb INFO",
        "pttrf": "n D E INFO",
        "pttrs ptsv": "n nrhs D E B ldb INFO",
        "lacpy": "uplo m n A lda B ldb",
        "laset": "uplo m n alpha beta A lda",
    }.items()
    for name in names.split()
}
"""Fortran's parameters for each routine, with arrays in capitals."""

WORKSPACE = ("WORK", "lwork", "IWORK", "liwork")
_LETTERS = ("trans", "uplo", "diag", "side", "jobz", "jobu", "jobvt")
_WITHOUT_LAYOUT = ("gttrf", "pttrf")

Model = Callable[[Code, Arguments], Scalar]
"""Writes what a routine does, and returns its `info`, or None for success."""


def _spellings(routines: str) -> Containing:
    return Containing(
        routines.split("|"),
        rf"@(?P<vendor>(?:scipy_)?)(?P<lapacke>LAPACKE_)?(?P<letter>[sd])(?P<routine>{routines})"
        r"(?P<work>_work)?(?P<suffix>_?(?:64_?)?)",
    )


def _type_of(parameter: str, library: Library) -> Attribute:
    """Returns the type of a parameter that is passed by value."""
    return i8 if parameter in _LETTERS else library.type_of(parameter)


def _parameters(name: re.Match[str]) -> list[str]:
    """Returns the parameters of a routine in one spelling, without the lengths of strings."""
    routine = name["routine"]
    if not name["lapacke"]:
        return PARAMETERS[routine]
    left_out = ["INFO"] if name["work"] else ["INFO", *WORKSPACE]
    layout = [] if routine in _WITHOUT_LAYOUT else ["layout"]
    superdiagonal = ["SUPERB"] if routine == "gesvd" and not name["work"] else []
    return [*layout, *(p for p in PARAMETERS[routine] if p not in left_out), *superdiagonal]


def _library(call: Operation, name: re.Match[str], symbols: Symbols) -> Library:
    """Returns the Fortran library that the model of a call uses."""
    suffix, integer = name["suffix"], i64 if "64" in name["suffix"] else i32
    if name["lapacke"]:
        suffix = "_64_" if "64" in suffix else "_"
        integer = i64 if call.result_types == (i64,) else i32
    return Library(symbols, FORTRAN_ADAPTER + name["vendor"], name["letter"], suffix, integer)


def _fits(call: Operation, name: re.Match[str], library: Library) -> bool:
    """Returns whether a call has LAPACK's arguments, or else is to some namesake."""
    parameters, types = _parameters(name), call.operand_types
    if name["lapacke"]:
        return types == tuple(_type_of(parameter, library) for parameter in parameters)
    pointers, lengths = types[: len(parameters)], types[len(parameters) :]
    return pointers == (POINTER,) * len(parameters) and all(map(is_integer, lengths))


def call_lapack(c: Code, routine: str, arguments: Mapping[str, Scalar]) -> tuple[Scalar, Operation]:
    """Calls a Fortran routine with scalars by value, and returns its `info` and the call."""
    info = c.variable(0)
    pointers = list[SSAValue]()
    for parameter in PARAMETERS[routine]:
        given = info.address if parameter == "INFO" else arguments[parameter]
        pointers.append(given if parameter.isupper() else c.variable(given).address)
    letters = sum(parameter in _LETTERS for parameter in PARAMETERS[routine])
    call = call_fortran(c.b, c.library, routine, pointers, letters)
    return c.scalar(c.b.load(info.address, c.library.integer)), call


def query(c: Code, routine: str, scalars: Mapping[str, Scalar]) -> tuple[Scalar, Scalar, Scalar]:
    """Asks a routine for the lengths of its `WORK` and its `IWORK`. Returns those and `info`."""
    work, iwork = c.variable(0, c.library.real), c.variable(0)
    arrays = dict.fromkeys(filter(str.isupper, PARAMETERS[routine]), c.variable(0).address)
    workspace = {"WORK": work.address, "lwork": -1, "IWORK": iwork.address, "liwork": -1}
    info, call = call_lapack(c, routine, {**scalars, **arrays, **workspace})
    mark_inactive(call)
    return work.get(), c.scalar(c.b.load(iwork.address, c.library.integer)), info


def call_with_workspace(c: Code, routine: str, arguments: Mapping[str, Scalar]) -> Scalar:
    """Calls a Fortran routine with a workspace of its own, if it takes one. Returns `info`."""
    if "lwork" in PARAMETERS[routine]:
        size, integers, _ = query(c, routine, arguments)
        # In single precision the answer may have been rounded down.
        length = c.scalar(c.b.value("arith.fptosi", [(size * 1.0001).value], i64)) + 1
        if routine == "gesdd":  # It does not say.
            integers = 8 * arguments["n"]
        work = c.allocate(length, size_of(c.library.real))
        workspace = {"WORK": work, "lwork": length, "IWORK": c.allocate(integers, 8)}
        arguments = {**arguments, **workspace, "liwork": integers}
    return call_lapack(c, routine, arguments)[0]


def _run_unless_query(c: Code, a: Arguments, routine: str, model: Model) -> Scalar:
    """Answers a call that takes a workspace. The model leaves the rest of that alone."""
    scalars = {p: getattr(a, p) for p in PARAMETERS[routine] if p.islower()}
    for name in scalars:
        if name.startswith("ld"):  # That of a row-major matrix would fail Fortran's test.
            height = c.max(a.m, a.n) if "m" in scalars else a.n
            scalars[name] = c.select(a.flag("layout"), c.max(height, 1), scalars[name])
    size, integers, status = query(c, routine, scalars)
    a.vector("WORK", 1)[0] = size
    is_real_call = a.lwork >= 0
    if "liwork" in scalars:
        a.vector("IWORK", 1, c.library.integer)[0] = integers
        is_real_call &= a.liwork >= 0
    info = c.variable(status)
    with c.when(is_real_call & c.equal(status, 0)):
        outcome = model(c, a)
        info.set(0 if outcome is None else outcome)
    return info.get()


def _write_model(call: Operation, name: re.Match[str], c: Code, model: Model) -> Values:
    """Writes the model in place of a call, and returns the call's results."""
    values = dict(zip(_parameters(name), call.operands, strict=False))
    if not name["lapacke"]:
        for parameter in filter(str.islower, list(values)):
            values[parameter] = c.b.load(values[parameter], _type_of(parameter, c.library))
    a = Arguments(c, values)
    info = _run_unless_query(c, a, name["routine"], model) if "lwork" in values else model(c, a)
    info = 0 if info is None else info
    if "INFO" in values:
        a.vector("INFO", 1, c.library.integer)[0] = info
    # Headers made by f2c give subroutines a result, which means nothing.
    return [c.value(info if name["lapacke"] else 0, type) for type in call.result_types]


def models(routines: str, **options: object) -> Callable[[Callable[..., Scalar]], Callable]:
    """Returns a decorator that registers the model of these routines, to be given `options`."""
    pattern = _spellings(routines)

    def name_of(call: Operation) -> re.Match[str]:
        return cast(re.Match[str], pattern.fullmatch(f"@{callee_name(call)}"))

    def fits(call: Operation, symbols: Symbols) -> bool:
        name = name_of(call)
        return _fits(call, name, _library(call, name, symbols))

    def register(model: Callable[..., Scalar]) -> Callable:
        @expands(pattern, signature=fits)
        def expand(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
            if is_marked_inactive(op):
                return None
            if Mark.MODELLED not in op.attributes:
                return outline_call(op, b, symbols)
            name = name_of(op)
            c = Code(b, _library(op, name, symbols))
            with c.scope(b):
                return _write_model(op, name, c, lambda c, a: model(c, a, **options))

        return model

    return register
