"""Spells the kinds of a signature in LLVM IR, and helps to write a function's body as text."""

from collections.abc import Iterator, Sequence
from itertools import count

from xad.api.signatures.requests import FlatParameter, NativeSignature
from xad.api.signatures.signature import Kind, Memref, Pointer, Scalar

_FLOATS = {2: "half", 4: "float", 8: "double"}


def llvm_type(kind: Kind) -> str:
    if isinstance(kind, Pointer):
        return "ptr"
    if isinstance(kind, Memref):  # MLIR's descriptor: allocation, base, offset, sizes and strides.
        rank = len(kind.shape)
        return (
            f"{{ ptr, ptr, i64, [{rank} x i64], [{rank} x i64] }}" if rank else "{ ptr, ptr, i64 }"
        )
    if kind.dtype.kind == "f":
        return _FLOATS[kind.dtype.itemsize]
    return "i1" if kind.dtype.kind == "b" else f"i{8 * kind.dtype.itemsize}"


def llvm_parameter(kind: Kind) -> str:
    """Returns the type of a parameter, with the extension that C expects of small integers."""
    if isinstance(kind, Scalar) and kind.dtype.kind != "f" and kind.dtype.itemsize < 4:
        return f"{llvm_type(kind)} {'signext' if kind.dtype.kind == 'i' else 'zeroext'}"
    return llvm_type(kind)


def llvm_result(types: Sequence[str]) -> str:
    """Returns the type that a function returns if its results have these `types`."""
    if len(types) > 1:
        return f"{{ {', '.join(types)} }}"
    return types[0] if types else "void"


def lanes_of(flats: Sequence[FlatParameter], width: int) -> Iterator[tuple[int, int]]:
    """Yields the position and the lane of each value in which these results are returned."""
    for index, flat in enumerate(flats):
        yield from ((index, lane) for lane in range(width if flat.per_lane else 1))


def result_types(signature: NativeSignature) -> list[str]:
    return [
        llvm_type(signature.results[n].kind)
        for n, _ in lanes_of(signature.results, signature.width)
    ]


class FunctionBody:
    """The instructions of a function that is being written."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._names = count()

    def do(self, *instructions: str) -> None:
        self.lines += instructions

    def value(self, instruction: str) -> str:
        """Adds an instruction, and returns the name of its result."""
        name = f"%v{next(self._names)}"
        self.do(f"{name} = {instruction}")
        return name

    def offset(self, pointer: str, distance: int | str) -> str:
        return self.value(f"getelementptr i8, ptr {pointer}, i64 {distance}")

    def pack(self, types: Sequence[str], values: Sequence[str]) -> str:
        """Returns one typed operand that holds all of `values`, as a function returns them."""
        whole = llvm_result(types)
        packed = "poison"
        if len(values) < 2:
            return " ".join([whole, *values])
        for index, (type, value) in enumerate(zip(types, values, strict=True)):
            packed = self.value(f"insertvalue {whole} {packed}, {type} {value}, {index}")
        return f"{whole} {packed}"

    def call(self, types: Sequence[str], rest: str) -> list[str]:
        """Adds a call, of which `rest` follows the type, and returns its results one by one."""
        whole = llvm_result(types)
        if not types:
            self.do(f"call void {rest}")
            return []
        result = self.value(f"call {whole} {rest}")
        if len(types) == 1:
            return [result]
        return [self.value(f"extractvalue {whole} {result}, {n}") for n in range(len(types))]

    def define(self, header: str) -> str:
        return "\n".join([f"define {header} {{", "start:", *self.lines, "}"])
