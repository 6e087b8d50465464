"""Thunks, through which Python calls generated functions with no calling convention of its own.

A thunk reads a block of 64-bit words. The first two are a range of items, and it makes one call for
each. Then each parameter has a source and a step, and a memref its sizes and strides as well.
The source is where to find the address of an array whose rows are a step apart. A parameter that
varies by lane has a row for each lane of each item, and any other has a row for each item.
With no source, the step is the value itself. Each lane's results go to a record of words.

A thunk returns null, or else text for Python to free: that of a check which failed, or, with 1
added to its address, that of a C++ exception.
"""

from xad.api.descriptions.llvm_text import Body, lanes_of, llvm_parameter, llvm_type, result_types
from xad.api.descriptions.requests import Entry, Slot, Stage, is_spread
from xad.api.descriptions.signature import Kind, Memref, Pointer

WORD = 8
SHARED_STATE = "xad_has_shadow_globals"
"""Defined by code that keeps derivatives in global variables, and so must not run twice at once."""

ESCAPE = "xad_escape"
"""Given a message, it returns that from the thunk that this thread is in."""

_LIBC = "declare ptr @strdup(ptr)"
_CATCH = """
thrown:
  %exception = landingpad { ptr, i32 } catch ptr @_ZTISt9exception catch ptr null
  %object = extractvalue { ptr, i32 } %exception, 0
  %selector = extractvalue { ptr, i32 } %exception, 1
  %standard = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTISt9exception)
  %caught = call ptr @__cxa_begin_catch(ptr %object)
  %has_what = icmp eq i32 %selector, %standard
  br i1 %has_what, label %ask, label %report
ask:
  %methods = load ptr, ptr %caught
  %entry = getelementptr ptr, ptr %methods, i64 2
  %method = load ptr, ptr %entry
  %what = call ptr %method(ptr %caught)
  br label %report
report:
  %text = phi ptr [%what, %ask], [@xad_nothing, %thrown]
  %copy = call ptr @strdup(ptr %text)
  call void @__cxa_end_catch()
  %tagged = getelementptr i8, ptr %copy, i64 1
  ret ptr %tagged
"""
_CXX = """
@_ZTISt9exception = external constant ptr
@xad_nothing = private constant i8 0
declare i32 @llvm.eh.typeid.for.p0(ptr)
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
"""
_ESCAPE = f"""
@xad_landing = internal thread_local global ptr null
@xad_failure = internal thread_local global ptr null
declare i32 @_setjmp(ptr) returns_twice
declare void @_longjmp(ptr, i32) noreturn

define void @{ESCAPE}(ptr %message) {{
  %landing = load ptr, ptr @xad_landing
  %is_outside = icmp eq ptr %landing, null
  br i1 %is_outside, label %outside, label %inside
inside:
  store ptr %message, ptr @xad_failure
  call void @_longjmp(ptr %landing, i32 1)
  unreachable
outside:
  ret void
}}

define internal ptr @xad_guarded(ptr %thunk, ptr %block, ptr %results) noinline {{
  %landing = alloca [64 x i64], align 16
  %outer = load ptr, ptr @xad_landing
  store ptr %landing, ptr @xad_landing
  %jumps = call i32 @_setjmp(ptr %landing) returns_twice
  %is_first = icmp eq i32 %jumps, 0
  br i1 %is_first, label %run, label %failed
run:
  %outcome = call ptr %thunk(ptr %block, ptr %results)
  store ptr %outer, ptr @xad_landing
  ret ptr %outcome
failed:
  store ptr %outer, ptr @xad_landing
  %message = load ptr, ptr @xad_failure
  %copy = call ptr @strdup(ptr %message)
  ret ptr %copy
}}
"""


def thunk_symbol(stage: Stage) -> str:
    return f"{stage.symbol}_thunk"


def result_words(kind: Kind) -> int:
    return 3 + 2 * len(kind.shape) if isinstance(kind, Memref) else 1


class _Parameter:
    """Reads its words before the loop, and finds its rows within it."""

    def __init__(self, b: Body, slot: Slot, start: int) -> None:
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
        if isinstance(kind, Pointer):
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


def _thunk(stage: Stage, symbol: str, catch: bool) -> str:
    b, parameters = Body(), list[_Parameter]()
    first, last = (b.value(f"load i64, ptr {b.offset('%block', n)}") for n in (0, WORD))
    for slot in stage.parameters:
        parameters.append(_Parameter(b, slot, parameters[-1].end if parameters else 2))
    b.do("br label %test", "test:", f"%item = phi i64 [{first}, %start], [%next, %advance]")
    more = b.value(f"icmp slt i64 %item, {last}")
    b.do(f"br i1 {more}, label %body, label %end", "body:")
    start = b.value(f"mul i64 %item, {stage.width}")
    lanes = [b.value(f"add i64 {start}, {lane}") for lane in range(stage.width)]
    call = f"@{stage.symbol}({', '.join(x for p in parameters for x in p.operands(lanes))})"
    if catch:
        call = f"{call} to label %returned unwind label %thrown\nreturned:"
    types = result_types(stage)
    values = b.call(types, call, "invoke" if catch else "call")
    sizes = [WORD * result_words(slot.kind) for slot in stage.results]
    records = [b.offset("%results", b.value(f"mul i64 {lane}, {sum(sizes)}")) for lane in lanes]
    for (n, lane), type, value in zip(
        lanes_of(stage.results, len(lanes)), types, values, strict=True
    ):
        b.do(f"store {type} {value}, ptr {b.offset(records[lane], sum(sizes[:n]))}, align 1")
    b.do("br label %advance", "advance:", "%next = add i64 %item, 1", "br label %test")
    b.do("end:", "ret ptr null", _CATCH * catch)
    personality = "personality ptr @__gxx_personality_v0" * catch
    return b.define(f"{symbol}(ptr %block, ptr %results) {personality}")


def _guarded(stage: Stage, catch: bool) -> str:
    b, inner = Body(), f"ptr @{stage.symbol}_unguarded"
    b.do(f"ret ptr {b.value(f'call ptr @xad_guarded({inner}, ptr %block, ptr %results)')}")
    outer = b.define(f"ptr @{thunk_symbol(stage)}(ptr %block, ptr %results)")
    return f"{outer}\n{_thunk(stage, f'internal {inner}', catch)}"


def thunks(entry: Entry, catch: bool, escapes: bool, has_shared_state: bool) -> str:
    """A module with a thunk for each stage. With `escapes`, it also defines `ESCAPE`."""
    parts = [_LIBC, _CXX * catch, _ESCAPE * escapes]
    parts.append(f"@{SHARED_STATE} = constant i8 1" * has_shared_state)
    for stage in entry.stages():
        own = f"ptr @{thunk_symbol(stage)}"
        parts.append(f"declare void @{stage.symbol}()")
        parts.append(_guarded(stage, catch) if escapes else _thunk(stage, own, catch))
    return "\n".join(parts)
