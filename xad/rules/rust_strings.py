"""Expands the calls in which Rust's standard library would allocate a `String`'s characters.

Generic code treats a `String` as a vector, and gives its shadow a buffer of its own. The library's
`format!`, `write!`, `to_string` and `clone` would leave the two with one buffer, or with different
capacities. So they are made to write to a temporary string, which is then appended by code that the
analysis can see.
"""

import re

from xdsl.dialects.builtin import UnitAttr, i64
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.dialects.types import POINTER
from xad.ir.addresses import initial_addresses, symbol_at
from xad.ir.runtime_calls import call_runtime, scratch
from xad.ir.symbols import Symbols
from xad.rules.string_conversion import as_constant

_CAPACITY, _POINTER, _LENGTH, _SIZE = 0, 8, 16, 24
"""A `String`'s layout in every release that mangles the names of its allocator."""
_DEALLOC = re.compile(r"(_R\w+___rustc)14___rust_dealloc")
_GIVES_STRING = re.compile(
    r".*(12format_inner|String.*Clone\S*5clone|12to_(upp|low)ercase|14spec_to_string\w*)(17h\w+E)?"
)
_FORMATS = re.compile(r".*4core3fmt5write(17h\w+E)?")
_WRITES_TO_STRING = re.compile(r".*(6string\w*6String|string\.\.String).*9write_str(17h\w+E)?")
_EXPANDED = "xad_to_temporary"


def through_temporary(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Expands a call that makes or lengthens a string. Returns None for any other."""
    name = callee_name(op) or ""
    is_new = bool(_GIVES_STRING.fullmatch(name))
    is_appended = _FORMATS.fullmatch(name) and _is_string_writer(op.operands[1], symbols)
    if _EXPANDED in op.attributes or not (is_new or is_appended):
        return None
    allocator = next((found[1] for each in symbols if (found := _DEALLOC.fullmatch(each))), None)
    if allocator is None:
        return None
    string, temporary = op.operands[0], scratch(b, _SIZE)
    _make_empty(b, string if is_new else temporary)
    call = b.like(op, [temporary, *op.operands[1:]])
    call.attributes[_EXPANDED] = UnitAttr()
    _append(b, symbols, allocator, string, temporary)
    return call.results


def _is_string_writer(vtable: SSAValue, symbols: Symbols) -> bool:
    """Returns whether the vtable of a `dyn Write` is that of `String`."""
    table = symbols.get(symbol_at(vtable))
    methods = initial_addresses(table) if table else ()
    return any(_WRITES_TO_STRING.fullmatch(name) for _, name, _ in methods)


def _make_empty(b: Builder, string: SSAValue) -> None:
    # An empty vector's pointer is its alignment, and never null.
    dangling = b.value("llvm.inttoptr", [b.constant(1)], POINTER)
    for offset, value in ((_CAPACITY, b.zero(i64)), (_POINTER, dangling), (_LENGTH, b.zero(i64))):
        b.store(value, b.offset(string, offset), 8)


def _parts(b: Builder, string: SSAValue) -> Values:
    """Loads a string's capacity, pointer and length. The numbers are never the bits of floats."""
    capacity, length = (b.load(b.offset(string, at), i64, 8) for at in (_CAPACITY, _LENGTH))
    text = b.load(b.offset(string, _POINTER), POINTER, 8)
    return as_constant(b, capacity), text, as_constant(b, length)


def _append(b: Builder, symbols: Symbols, allocator: str, string: SSAValue, more: SSAValue) -> None:
    """Moves the characters of `more` to the end of `string`."""

    def release(b: Builder, text: SSAValue, capacity: SSAValue) -> None:
        name, arguments = f"{allocator}14___rust_dealloc", [text, capacity, b.constant(1)]
        b.when(b.compare("ne", capacity, 0), lambda b: call_runtime(b, symbols, name, arguments))

    def grow(b: Builder) -> Values:
        larger = b.arith("maxui", b.arith("muli", capacity, 2), total)
        name = f"{allocator}12___rust_alloc"
        (new,) = call_runtime(b, symbols, name, [larger, b.constant(1)], POINTER)
        b.abort_if(b.compare("eq", new, b.zero(POINTER)), "error: there is no memory for a string")
        b.move(new, text, length)
        release(b, text, capacity)
        b.store(larger, b.offset(string, _CAPACITY), 8)
        b.store(new, b.offset(string, _POINTER), 8)
        return [new]

    capacity, text, length = _parts(b, string)
    added_capacity, added, added_length = _parts(b, more)
    total = b.arith("addi", length, added_length)
    (roomy,) = b.branch(b.compare("ugt", total, capacity), grow, lambda _: [text])
    b.move(b.offset(roomy, length), added, added_length)
    b.store(total, b.offset(string, _LENGTH), 8)
    release(b, added, added_capacity)
