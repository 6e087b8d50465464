"""Thunks, through which Python calls generated functions with no calling convention of its own.

A thunk reads a block of 64-bit words. The first two are a range of items, and it makes one call for
each. Then each parameter has a source and a step, and a memref its sizes and strides as well.
The source is where to find the address of an array whose rows are a step apart. A parameter that
varies by lane has a row for each lane of each item, and any other has a row for each item.
With no source, the step is the value itself. Each lane's results go to a record of words.

A thunk runs under the guard (guarding.py). It returns null, or else the text of an error for Python
to free. If that starts with a space, the function's name belongs before it.
"""

from xad.api.signatures.llvm_text import Body, lanes_of, llvm_parameter, llvm_type, result_types
from xad.api.signatures.requests import TAPE, Entry, FlatParameter, NativeSignature, is_spread
from xad.api.signatures.signature import Kind, Memref, Pointer

WORD = 8
SHARED_STATE = "xad_has_shadow_globals"
"""Defined by code that keeps derivatives in global variables, and so must not run twice at once.

A global's shadow is a global only if the function returns its address or stores it in an argument.
"""

_GUARD = """
declare ptr @xad_guard_call(i32, ptr, ptr)
declare void @xad_catching(ptr, ptr)
"""
_GUARDED = """
define internal void @{symbol}_caught(ptr %pair) {{
  call void @xad_catching(ptr @{symbol}_items, ptr %pair)
  ret void
}}
define ptr @{thunk}(ptr %block, ptr %results) {{
  %pair = alloca [2 x ptr]
  store ptr %block, ptr %pair
  %second = getelementptr ptr, ptr %pair, i64 1
  store ptr %results, ptr %second
  %error = call ptr @xad_guard_call(i32 {reach}, ptr @{symbol}_caught, ptr %pair)
  ret ptr %error
}}
"""


def thunk_symbol(stage: NativeSignature) -> str:
    return f"{stage.symbol}_thunk"


def result_words(kind: Kind) -> int:
    return 3 + 2 * len(kind.shape) if isinstance(kind, Memref) else 1


class _Parameter:
    """Reads its words before the loop, and finds its rows within it."""

    def __init__(self, b: Body, slot: FlatParameter, start: int) -> None:
        self.b, self.slot = b, slot
        source, self.immediate = (b.offset("%block", WORD * (start + n)) for n in (0, 1))
        source = b.value(f"load ptr, ptr {source}")
        self.is_immediate = b.value(f"icmp eq ptr {source}, null")
        self.base = b.value(f"load ptr, ptr {self._or_immediate(source)}")
        step = b.value(f"load i64, ptr {self.immediate}")
        self.step = b.value(f"select i1 {self.is_immediate}, i64 0, i64 {step}")
        rank = len(slot.kind.shape) if isinstance(slot.kind, Memref) else 0
        self.end = start + 2 + 2 * rank
        places = (b.offset("%block", WORD * n) for n in range(start + 2, self.end))
        self.extents = [f"i64 {b.value(f'load i64, ptr {place}')}" for place in places]

    def _or_immediate(self, pointer: str) -> str:
        return self.b.value(f"select i1 {self.is_immediate}, ptr {self.immediate}, ptr {pointer}")

    def _row(self, row: str) -> list[str]:
        b, kind = self.b, self.slot.kind
        address = b.offset(self.base, b.value(f"mul i64 {row}, {self.step}"))
        if isinstance(kind, Pointer) and self.slot != TAPE:  # A tape is passed as a number is.
            return [f"ptr {address}"]
        if isinstance(kind, Memref):
            data = f"ptr {b.offset(address, -(kind.offset or 0) * kind.dtype.itemsize)}"
            return [data, data, f"i64 {kind.offset or 0}", *self.extents]
        value = b.value(f"load {llvm_type(kind)}, ptr {self._or_immediate(address)}, align 1")
        return [f"{llvm_parameter(kind)} {value}"]

    def operands(self, lanes: list[str]) -> list[str]:
        if is_spread(self.slot):
            return [operand for lane in lanes for operand in self._row(lane)]
        if self.slot.per_lane:
            return [f"i64 {self.step}", *self._row(lanes[0])]
        return self._row("%item")


def _items(stage: NativeSignature) -> str:
    """The function that makes the calls. It is given the block and the results as a pair."""
    b, parameters = Body(), list[_Parameter]()
    b.do("%block = load ptr, ptr %pair", f"%results = load ptr, ptr {b.offset('%pair', WORD)}")
    first, last = (b.value(f"load i64, ptr {b.offset('%block', n)}") for n in (0, WORD))
    for slot in stage.parameters:
        parameters.append(_Parameter(b, slot, parameters[-1].end if parameters else 2))
    b.do("br label %test", "test:", f"%item = phi i64 [{first}, %start], [%next, %advance]")
    more = b.value(f"icmp slt i64 %item, {last}")
    b.do(f"br i1 {more}, label %body, label %end", "body:")
    start = b.value(f"mul i64 %item, {stage.width}")
    lanes = [b.value(f"add i64 {start}, {lane}") for lane in range(stage.width)]
    call = f"@{stage.symbol}({', '.join(x for p in parameters for x in p.operands(lanes))})"
    types = result_types(stage)
    values = b.call(types, call)
    sizes = [WORD * result_words(slot.kind) for slot in stage.results]
    records = [b.offset("%results", b.value(f"mul i64 {lane}, {sum(sizes)}")) for lane in lanes]
    for (n, lane), type, value in zip(
        lanes_of(stage.results, len(lanes)), types, values, strict=True
    ):
        b.do(f"store {type} {value}, ptr {b.offset(records[lane], sum(sizes[:n]))}, align 1")
    b.do("br label %advance", "advance:", "%next = add i64 %item, 1", "br label %test")
    b.do("end:", "ret void")
    return b.define(f"internal void @{stage.symbol}_items(ptr %pair)")


def thunks(entry: Entry, reach: int, has_shared_state: bool) -> str:
    """A module with a thunk for each stage. `reach` is a `guarding.Reach`."""
    parts = [_GUARD, f"@{SHARED_STATE} = constant i8 1" * has_shared_state]
    for stage in entry.stages():
        parts += f"declare void @{stage.symbol}()", _items(stage)
        parts.append(_GUARDED.format(symbol=stage.symbol, thunk=thunk_symbol(stage), reach=reach))
    return "\n".join(parts)
