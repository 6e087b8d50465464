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
from xad.ir.name_patterns import Containing
from xad.ir.symbols import Symbols, private_function
from xad.rules.opaque import InactiveRule
from xad.rules.registry import RULES, expands

_WITH_RULES = {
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
}
_WITH_MODELS = {
    "swap": "n X incx Y incy",
    "asum": "n X incx",
    "rot": "n X incx Y incy alpha beta",
    "rotm": "n X incx Y incy H",
    "rotg": "A B C S",
    "gbmv": "layout transa m n kl ku alpha A lda X incx beta Y incy",
    "symv": "layout uplo n alpha A lda X incx beta Y incy",
    "sbmv": "layout uplo n k alpha A lda X incx beta Y incy",
    "spmv": "layout uplo n alpha AP X incx beta Y incy",
    "trmv": "layout uplo transa diag n A lda X incx",
    "tbmv": "layout uplo transa diag n k A lda X incx",
    "tpmv": "layout uplo transa diag n AP X incx",
    "tbsv": "layout uplo transa diag n k A lda X incx",
    "tpsv": "layout uplo transa diag n AP X incx",
    "syr": "layout uplo n alpha X incx A lda",
    "spr": "layout uplo n alpha X incx AP",
    "syr2": "layout uplo n alpha X incx Y incy A lda",
    "spr2": "layout uplo n alpha X incx Y incy AP",
    "symm": "layout side uplo m n alpha A lda B ldb beta C ldc",
    "trmm": "layout side uplo transa diag m n alpha A lda B ldb",
    "syr2k": "layout uplo transa n k alpha A lda B ldb beta C ldc",
}
PARAMETERS = {name: text.split() for name, text in (_WITH_RULES | _WITH_MODELS).items()}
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

_FUNCTIONS = ("dot", "nrm2", "asum")
"""The routines that return a number."""
FORTRAN_ADAPTER = "xad_adapter_"
"""The prefix of the functions that call a Fortran routine with CBLAS's parameters."""


def spellings(
    routine: str, prefix: str = f"(?:scipy_)?cblas_|{FORTRAN_ADAPTER}(?:scipy_)?"
) -> Containing:
    """Returns a pattern for a routine's keys: by default, those with CBLAS's parameters.

    `routine` may be several names, with `|` between them.
    """
    return Containing(routine.split("|"), rf"@({prefix})([sd])({routine})(_?(?:64_?)?)")


def fortran_spellings(routine: str) -> Containing:
    return spellings(routine, "(?:scipy_)?")


_BY_VALUE = spellings("|".join(PARAMETERS))
_BY_REFERENCE = fortran_spellings("|".join(PARAMETERS))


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
        if _BY_VALUE.fullmatch(key):
            count = dict(zip(PARAMETERS[routine], op.operand_types, strict=False)).get("n", i32)
            integer = count if is_integer(count) else i32
        else:
            prefix = FORTRAN_ADAPTER + prefix
            integer = i64 if "64" in suffix else i32
        return Library(symbols, prefix, letter, suffix, integer), routine

    @property
    def real(self) -> Attribute:
        return f32 if self.letter == "s" else f64

    def name(self, routine: str) -> str:
        return f"{self.prefix}{self.letter}{routine}{self.suffix}"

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
        name = self.name(routine)
        if not name.startswith(FORTRAN_ADAPTER):
            self.declare(name, routine, self.inputs(routine))
        elif name not in self.symbols:
            self.symbols.add(self._adapter(name, routine, b))
        return b.call(self.symbols[name], [arguments[p] for p in PARAMETERS[routine]]).results

    def declare(self, name: str, routine: str, inputs: tuple[Attribute, ...]) -> Operation:
        output = next(iter(self.outputs(routine)), None)
        return self.symbols.declare(name, inputs, output, ["nounwind"])

    def _adapter(self, name: str, routine: str, caller: Builder) -> Operation:
        """Returns a function with CBLAS's parameters that calls the Fortran routine."""
        b = Builder(Block(arg_types=self.inputs(routine)), None, caller.location)
        pairs = zip(PARAMETERS[routine], b.block.args, strict=True)
        pointers = [_by_reference(b, p, value) for p, value in pairs if p != "layout"]
        letters = len([p for p in PARAMETERS[routine] if p in OPTIONS and p != "layout"])
        results = call_fortran(b, self, routine, pointers, letters).results
        b.op("func.return", results[: len(self.outputs(routine))])
        adapter = private_function(name, b.block, self.outputs(routine))
        adapter.attributes["xad_library"] = UnitAttr()
        return adapter


def call_fortran(
    b: Builder, library: Library, routine: str, pointers: Values, letters: int
) -> Operation:
    """Calls a Fortran routine, of whose arguments so many are strings of one letter."""
    # Fortran takes the length of each string after the other arguments. C may have left them out.
    inputs = (POINTER,) * len(pointers) + (i64,) * letters
    name = library.name(routine).removeprefix(FORTRAN_ADAPTER)
    function = library.declare(name, routine, inputs)
    lengths = [b.constant(1, type) for type in signature(function).inputs[len(pointers) :]]
    return b.call(function, [*pointers, *lengths])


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


def _is_by_value(op: Operation) -> bool:
    return _BY_VALUE.fullmatch(f"@{callee_name(op)}") is not None


def fits(op: Operation, symbols: Symbols) -> bool:
    """Returns whether a call has the routine's signature, or else is to some namesake."""
    library, routine = Library.of(op, symbols)
    outputs = library.outputs(routine)
    if _is_by_value(op):
        return (op.operand_types, op.result_types) == (library.inputs(routine), outputs)
    count = len([p for p in PARAMETERS[routine] if p != "layout"])
    pointers, lengths = op.operand_types[:count], op.operand_types[count:]
    has_result = not outputs or op.result_types == outputs
    return pointers == (POINTER,) * count and all(map(is_integer, lengths)) and has_result


def arguments_of(op: Operation, b: Builder, library: Library, routine: str) -> dict[str, SSAValue]:
    """Returns the arguments of a call by name, as CBLAS takes them."""
    if _is_by_value(op):
        return dict(zip(PARAMETERS[routine], op.operands, strict=True))
    parameters = [p for p in PARAMETERS[routine] if p != "layout"]
    arguments = {"layout": b.constant(OPTIONS["layout"][0], i32)}
    for parameter, pointer in zip(parameters, op.operands, strict=False):
        arguments[parameter] = _by_value(b, parameter, pointer, library.type_of(parameter))
    return arguments


@expands(fortran_spellings("|".join(_WITH_RULES)), signature=fits)
def _adapt(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands a call to a Fortran routine into loads of its scalars and a call to its adapter."""
    library, routine = Library.of(op, symbols)
    results = library.call(b, routine, arguments_of(op, b, library, routine))
    # Headers made by f2c give subroutines a result, which means nothing.
    return results or [b.zero(type) for type in op.result_types]


# These return an index or a block size.
RULES.add(
    InactiveRule(),
    re.compile(r"@(scipy_)?((cblas_)?i[sd]amax|ilaenv)_?(64_?)?"),
    signature="[pi]+->i",
)
