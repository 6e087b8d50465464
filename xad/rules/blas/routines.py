"""The names and parameters of BLAS's routines, in CBLAS and in Fortran.

Rules know only CBLAS's parameters. A call to a Fortran routine is expanded to load its scalars and
call an adapter that has those parameters, and the derivative calls such adapters in turn.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from xdsl.dialects.builtin import UnitAttr, f32, f64, i8, i32, i64
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name, signature
from xad.dialects.types import POINTER, is_integer
from xad.ir.symbols import Symbols, private_function
from xad.rules.opaque import mark_opaque
from xad.rules.registry import expands

PARAMETERS = {
    name: parameters.split()
    for name, parameters in {
        "dot": "n X incx Y incy",
        "nrm2": "n X incx",
        "axpy": "n alpha X incx Y incy",
        "scal": "n alpha X incx",
        "copy": "n X incx Y incy",
        "gemv": "layout transa m n alpha A lda X incx beta Y incy",
        "ger": "layout m n alpha X incx Y incy A lda",
        "trsv": "layout uplo transa diag n A lda X incx",
        "gemm": "layout transa transb m n k alpha A lda B ldb beta C ldc",
        "syrk": "layout uplo transa n k alpha A lda beta C ldc",
        "trsm": "layout side uplo transa diag m n alpha A lda B ldb",
    }.items()
}
"""CBLAS's parameters for each routine, with arrays in capitals. Fortran has no layout."""

OPTIONS = {
    "layout": (102, 101, ""),
    "transa": (111, 112, "NT"),
    "transb": (111, 112, "NT"),
    "uplo": (122, 121, "LU"),
    "diag": (131, 132, "NU"),
    "side": (141, 142, "LR"),
}
"""CBLAS's numbers for an option when it is off and when it is on, and Fortran's letters."""

CONJUGATE_NO_TRANSPOSE = 114
"""OpenBLAS's extra value for a transpose, or the letter R. For real numbers it means off."""

_FUNCTIONS = ("dot", "nrm2")
"""The routines that return a number."""
_ADAPTER = "xad_adapter_"


def spellings(
    routine: str, prefix: str = f"(?:scipy_)?cblas_|{_ADAPTER}(?:scipy_)?"
) -> re.Pattern[str]:
    """Returns a pattern for a routine's keys: by default, those with CBLAS's parameters."""
    return re.compile(rf"@({prefix})([sd])({routine})(_?(?:64_?)?)")


_BY_VALUE = spellings("|".join(PARAMETERS))
_BY_REFERENCE = spellings("|".join(PARAMETERS), "(?:scipy_)?")


@dataclass
class Library:
    """The routines of one precision and one width of integer, spelled one way."""

    symbols: Symbols
    prefix: str
    letter: str
    suffix: str
    integer: Attribute

    @staticmethod
    def of(op: Operation, symbols: Symbols) -> "tuple[Library, str]":
        """Returns the library and the routine that `op` calls."""
        key = f"@{callee_name(op)}"
        found = cast(re.Match[str], _BY_VALUE.fullmatch(key) or _BY_REFERENCE.fullmatch(key))
        prefix, letter, routine, suffix = found.groups()
        if found.re is _BY_VALUE:
            counts = op.operand_types[PARAMETERS[routine].index("n") :][:1]
            integer = counts[0] if counts and is_integer(counts[0]) else i32
        else:
            prefix = _ADAPTER + prefix
            integer = i64 if "64" in suffix else i32
        return Library(symbols, prefix, letter, suffix, integer), routine

    @property
    def real(self) -> Attribute:
        return f32 if self.letter == "s" else f64

    def type_of(self, parameter: str) -> Attribute:
        if parameter.isupper():
            return POINTER
        if parameter in ("alpha", "beta"):
            return self.real
        return i32 if parameter in OPTIONS else self.integer

    def inputs(self, routine: str) -> tuple[Attribute, ...]:
        return tuple(map(self.type_of, PARAMETERS[routine]))

    def outputs(self, routine: str) -> tuple[Attribute, ...]:
        return (self.real,) if routine in _FUNCTIONS else ()

    def call(self, b: Builder, routine: str, arguments: Mapping[str, SSAValue]) -> Values:
        """Calls a routine with arguments by name, declaring it or its adapter if need be."""
        name = f"{self.prefix}{self.letter}{routine}{self.suffix}"
        if not name.startswith(_ADAPTER):
            self._declare(name, routine, self.inputs(routine))
        elif name not in self.symbols:
            self.symbols.add(self._adapter(name, routine, b))
        return b.call(self.symbols[name], [arguments[p] for p in PARAMETERS[routine]]).results

    def _declare(self, name: str, routine: str, inputs: tuple[Attribute, ...]) -> Operation:
        output = next(iter(self.outputs(routine)), None)
        return self.symbols.declare(name, inputs, output, ["nounwind"])

    def _adapter(self, name: str, routine: str, caller: Builder) -> Operation:
        """Returns a function with CBLAS's parameters that calls the Fortran routine."""
        b = Builder(Block(arg_types=self.inputs(routine)), None, caller.location)
        pairs = zip(PARAMETERS[routine], b.block.args, strict=True)
        pointers = [_by_reference(b, p, value) for p, value in pairs if p != "layout"]
        # Fortran takes the length of each string after the other arguments.
        letters = len([p for p in PARAMETERS[routine] if p in OPTIONS and p != "layout"])
        inputs = (POINTER,) * len(pointers) + (i64,) * letters
        function = self._declare(name.removeprefix(_ADAPTER), routine, inputs)
        lengths = [b.constant(1, type) for type in signature(function).inputs[len(pointers) :]]
        results = b.call(function, [*pointers, *lengths]).results
        b.op("func.return", results[: len(self.outputs(routine))])
        adapter = private_function(name, b.block, self.outputs(routine))
        adapter.attributes["xad_library"] = UnitAttr()
        return adapter


def _by_reference(b: Builder, parameter: str, value: SSAValue) -> SSAValue:
    """Returns an argument as Fortran takes it.

    An integer fills 64 bits, which libraries with either width of integer can read.
    """
    if parameter.isupper():
        return value
    if parameter in OPTIONS:
        off, _, letters = OPTIONS[parameter]
        value = b.select(b.compare("eq", value, off), *(b.constant(ord(c), i8) for c in letters))
    elif is_integer(value.type):
        value = b.resize(value, i64)
    slot = b.alloca(b.constant(8))
    b.store(value, slot)
    return slot


def _by_value(b: Builder, parameter: str, pointer: SSAValue, type: Attribute) -> SSAValue:
    """Returns an argument of a Fortran call as CBLAS takes it."""
    if parameter not in OPTIONS:
        return pointer if parameter.isupper() else b.load(pointer, type)
    off, on, letters = OPTIONS[parameter]
    lower_case = b.arith("ori", b.load(pointer, i8), 32)
    is_off = b.compare("eq", lower_case, ord(letters[0].lower()))
    if parameter.startswith("trans"):
        is_off = b.arith("ori", is_off, b.compare("eq", lower_case, ord("r")))
    return b.select(is_off, b.constant(off, i32), b.constant(on, i32))


@expands(_BY_VALUE)
def _check_signature(op: Operation, _: Builder, symbols: Symbols) -> None:
    library, routine = Library.of(op, symbols)
    if (op.operand_types, op.result_types) != (library.inputs(routine), library.outputs(routine)):
        mark_opaque(op)  # Some other function has the name.


@expands(_BY_REFERENCE)
def _adapt(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Expands a call to a Fortran routine into loads of its scalars and a call to its adapter."""
    library, routine = Library.of(op, symbols)
    parameters = [p for p in PARAMETERS[routine] if p != "layout"]
    pointers, lengths = op.operand_types[: len(parameters)], op.operand_types[len(parameters) :]
    if pointers != (POINTER,) * len(parameters) or not all(map(is_integer, lengths)):
        return None
    if routine in _FUNCTIONS and op.result_types != library.outputs(routine):
        return None
    arguments = {"layout": b.constant(OPTIONS["layout"][0], i32)}
    for parameter, pointer in zip(parameters, op.operands, strict=False):
        arguments[parameter] = _by_value(b, parameter, pointer, library.type_of(parameter))
    # Headers made by f2c give subroutines a result, which means nothing.
    return library.call(b, routine, arguments) or [b.zero(type) for type in op.result_types]
