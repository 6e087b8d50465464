"""Generates thunks: functions of one fixed type, through which Python calls generated code.

A thunk takes a block of 64-bit words, and makes one call for each item in a range:

    first item, end item, source of the results,
    then for each parameter: source, stride, and for a memref its sizes and strides

A *source* is the address of a word that holds the address of an array, whose rows are `stride`
bytes apart. A parameter that varies by lane has a row for each lane of each item, and any other has
a row for each item. If the source is null, the stride word holds the value itself. Each lane of
each item gets a record of words in the array of results.

A thunk runs under the guard (guarding.py). It returns null, or else the text of an error for Python
to free. If that text starts with a space, the function's name belongs before it.
"""

from math import prod

from xad.api.signatures.llvm_text import (
    FunctionBody,
    lanes_of,
    llvm_parameter,
    llvm_type,
    result_types,
)
from xad.api.signatures.requests import TAPE, Entry, FlatParameter, NativeSignature, is_spread
from xad.api.signatures.signature import Kind, Memref, Pointer, Shape

WORD = 8
SHARED_STATE = "xad_has_shadow_globals"
"""A symbol defined by code that keeps derivatives in globals, and so must not run twice at once.

A global's shadow is a global only if the function returns its address or stores it in an argument.
"""

_GUARD = """
declare ptr @xad_guard_call(i32, ptr, ptr)
declare void @xad_catching(ptr, ptr)
declare ptr @memcpy(ptr, ptr, i64)
declare ptr @memset(ptr, i32, i64)
declare void @free(ptr)
"""
_GUARDED = """
define internal void @{symbol}_caught(ptr %block) {{
  call void @xad_catching(ptr @{symbol}_items, ptr %block)
  ret void
}}
define ptr @{thunk}(ptr %block) {{
  %error = call ptr @xad_guard_call(i32 {reach}, ptr @{symbol}_caught, ptr %block)
  ret ptr %error
}}
"""
_HEADER_WORDS = 3
_MOST_COPIED = 1 << 14


def thunk_symbol(signature: NativeSignature) -> str:
    return f"{signature.symbol}_thunk"


def copied_shape(kind: Kind) -> Shape | None:
    """Returns the shape of a result that is a small tensor, whose elements go in the record.

    That costs less than making Python the owner of its memory.
    """
    if not (isinstance(kind, Memref) and kind.is_tensor):
        return None
    shape = tuple(size for size in kind.shape if isinstance(size, int))
    return shape if shape == kind.shape and 0 < prod(shape) <= _MOST_COPIED else None


def result_words(kind: Kind) -> int:
    """Returns the size of a result in a record. Any other memref takes a whole descriptor."""
    if not isinstance(kind, Memref):
        return 1
    if (shape := copied_shape(kind)) is not None:
        return -(-prod(shape) * kind.dtype.itemsize // WORD)
    return 3 + 2 * len(kind.shape)


def _store_result(b: FunctionBody, kind: Kind, value: str, address: str) -> None:
    type = llvm_type(kind)
    if not isinstance(kind, Memref) or (shape := copied_shape(kind)) is None:
        b.do(f"store {type} {value}, ptr {address}, align 1")
        return
    allocation, base, offset = (b.value(f"extractvalue {type} {value}, {n}") for n in range(3))
    size = kind.dtype.itemsize
    first = b.offset(base, b.value(f"mul i64 {offset}, {size}"))
    b.value(f"call ptr @memcpy(ptr {address}, ptr {first}, i64 {prod(shape) * size})")
    b.do(f"call void @free(ptr {allocation})")


class _Parameter:
    """Emits the reads of one parameter's words before the loop, and of its rows inside it."""

    def __init__(self, b: FunctionBody, flat: FlatParameter, start: int) -> None:
        self.b, self.flat = b, flat
        source, self.immediate = (b.offset("%block", WORD * (start + n)) for n in (0, 1))
        source = b.value(f"load ptr, ptr {source}")
        self.is_immediate = b.value(f"icmp eq ptr {source}, null")
        self.base = b.value(f"load ptr, ptr {self._or_immediate(source)}")
        stride = b.value(f"load i64, ptr {self.immediate}")
        self.stride = b.value(f"select i1 {self.is_immediate}, i64 0, i64 {stride}")
        rank = len(flat.kind.shape) if isinstance(flat.kind, Memref) else 0
        self.end = start + 2 + 2 * rank
        places = (b.offset("%block", WORD * n) for n in range(start + 2, self.end))
        self.extents = [f"i64 {b.value(f'load i64, ptr {place}')}" for place in places]

    def _or_immediate(self, pointer: str) -> str:
        return self.b.value(f"select i1 {self.is_immediate}, ptr {self.immediate}, ptr {pointer}")

    def _row(self, row: str) -> list[str]:
        """Returns the operands that pass one row."""
        b, kind = self.b, self.flat.kind
        address = b.offset(self.base, b.value(f"mul i64 {row}, {self.stride}"))
        if isinstance(kind, Pointer) and self.flat != TAPE:  # A tape is passed as a number is.
            return [f"ptr {address}"]
        if isinstance(kind, Memref):
            data = f"ptr {b.offset(address, -(kind.offset or 0) * kind.dtype.itemsize)}"
            return [data, data, f"i64 {kind.offset or 0}", *self.extents]
        value = b.value(f"load {llvm_type(kind)}, ptr {self._or_immediate(address)}, align 1")
        return [f"{llvm_parameter(kind)} {value}"]

    def operands(self, lanes: list[str]) -> list[str]:
        """Returns the operands of one call. `lanes` has the number of each lane's row."""
        if is_spread(self.flat):
            return [operand for lane in lanes for operand in self._row(lane)]
        if self.flat.per_lane:
            first = self._row(lanes[0])
            if self.flat.is_cleared:
                size = self.b.value(f"mul i64 {self.stride}, {len(lanes)}")
                self.b.value(f"call ptr @memset({first[0]}, i32 0, i64 {size})")
            return [f"i64 {self.stride}", *first]
        return self._row("%item")


def _item_loop(signature: NativeSignature) -> str:
    """Returns the function that reads the block and makes the call for each item."""
    b = FunctionBody()
    first = b.value("load i64, ptr %block")
    end = b.value(f"load i64, ptr {b.offset('%block', WORD)}")
    source = b.value(f"load ptr, ptr {b.offset('%block', 2 * WORD)}")
    b.do(f"%results = load ptr, ptr {source}")
    parameters: list[_Parameter] = []
    for flat in signature.parameters:
        parameters.append(_Parameter(b, flat, parameters[-1].end if parameters else _HEADER_WORDS))

    b.do("br label %test", "test:", f"%item = phi i64 [{first}, %start], [%next, %advance]")
    has_more = b.value(f"icmp slt i64 %item, {end}")
    b.do(f"br i1 {has_more}, label %body, label %end", "body:")
    first_row = b.value(f"mul i64 %item, {signature.width}")
    rows = [b.value(f"add i64 {first_row}, {lane}") for lane in range(signature.width)]
    operands = [operand for parameter in parameters for operand in parameter.operands(rows)]
    types = result_types(signature)
    values = b.call(types, f"@{signature.symbol}({', '.join(operands)})")

    sizes = [WORD * result_words(flat.kind) for flat in signature.results]
    records = [b.offset("%results", b.value(f"mul i64 {row}, {sum(sizes)}")) for row in rows]
    places = lanes_of(signature.results, signature.width)
    for (index, lane), value in zip(places, values, strict=True):
        address = b.offset(records[lane], sum(sizes[:index]))
        _store_result(b, signature.results[index].kind, value, address)
    b.do("br label %advance", "advance:", "%next = add i64 %item, 1", "br label %test")
    b.do("end:", "ret void")
    return b.define(f"internal void @{signature.symbol}_items(ptr %block)")


def thunks(entry: Entry, reach: int, has_shared_state: bool) -> str:
    """Returns a module with a thunk for each native function. `reach` is a `guarding.Reach`."""
    parts = [_GUARD]
    if has_shared_state:
        parts.append(f"@{SHARED_STATE} = constant i8 1")
    for signature in entry.native_signatures():
        symbol = signature.symbol
        parts += f"declare void @{symbol}()", _item_loop(signature)
        parts.append(_GUARDED.format(symbol=symbol, thunk=thunk_symbol(signature), reach=reach))
    return "\n".join(parts)
