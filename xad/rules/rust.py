"""The rules for what Rust's standard library keeps out of line.

Its generic code, such as `Vec` and the iterators, is in the program's own IR and needs no rule.
"""

import re

from xdsl.ir import Attribute, Operation

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import ObjectKind
from xad.dialects.build import Builder, Values
from xad.dialects.functions import argument_attributes, callee_name, enclosing_function, entry
from xad.dialects.layout import size_of
from xad.dialects.types import POINTER
from xad.ir.name_patterns import Prefixed
from xad.ir.runtime_calls import call_runtime
from xad.ir.std_names import RUST_TO_STRING
from xad.ir.symbols import Symbols
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.channels import RUST_WRITES_FILE
from xad.rules.opaque import WRITES_INTEGERS, InactiveRule, OpaqueRule
from xad.rules.registry import RULES, expands
from xad.rules.rust_strings import through_temporary


def _shim(name: str) -> Prefixed:
    """Returns a pattern for an entry point of the allocator. Newer releases mangle its name."""
    return Prefixed("@_", rf"(R\w+___rustc\d+__)?_(rust|rdl|rg)_{name}")


def _within(paths: str) -> Prefixed:
    """Returns a pattern for the functions and impls in these modules, in either mangling."""
    spellings: list[str] = []
    for names in (path.split("::") for path in paths.split()):
        counted = "".join(f"{len(name)}_?{name}" for name in names)
        spellings += (
            rf"R[^C]*C(s\w*?_)?{counted}",
            f"ZN{counted}",
            rf"ZN\d+_\$LT\${'..'.join(names)}",
        )
    return Prefixed("@_", f"({'|'.join(spellings)}).*")


class TextRule(OpaqueRule):
    """The rule for formatting and parsing, which may read anything but change only text.

    They may call back into the program, so their effects are described as unknown.
    """

    def check(self, op: Operation, facts: Facts) -> None:
        pass


_TEXT = _within(
    "core::fmt core::str core::unicode core::num::dec2flt core::num::imp::dec2flt"
    " core::slice::memchr alloc::fmt alloc::str alloc::string std::io::stdio"
)

RULES.add(AllocationRule(ObjectKind.HEAP, [0]), _shim("alloc"))
RULES.add(AllocationRule(ObjectKind.HEAP, [0], zeroes=True), _shim("alloc_zeroed"))
RULES.add(ReleaseRule(), _shim("dealloc"))
RULES.add(
    InactiveRule(),
    _shim(r"no_alloc_shim_is_unstable\w*"),
    _within(
        "std::io::stdio::_print std::io::stdio::_eprint std::time std::sys::random"
        " std::panicking::panic_count core::slice::sort::stable::drift::sqrt_approx"
        " std::sys::thread_local::destructors std::sys::thread_local::guard std_detect"
    ),
)
RULES.add(WRITES_INTEGERS, _within("std::sys::sync::mutex std::sys::sync::rwlock"))
RULES.add(TextRule(), _TEXT, RUST_TO_STRING, RUST_WRITES_FILE)


def _sibling(shim: str, name: str) -> str:
    """Returns another entry point of the allocator, mangled as its `realloc`, `shim`, is."""

    def spell(found: re.Match[str]) -> str:
        length, plain = found[1], found[2] + name
        return f"{len(plain)}_{plain}" if length else plain

    return re.sub(r"(\d+_)?(__[a-z]+_)realloc$", spell, shim)


@expands(_shim("realloc"), signature="piii->p")
def _reallocate(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands `realloc` into a new block and a copy, since the reverse sweep may want the old."""
    old, old_size, alignment, size = op.operands

    def call(b: Builder, name: str, arguments: Values, output: Attribute | None = None) -> Values:
        return call_runtime(b, symbols, _sibling(callee_name(op) or "", name), arguments, output)

    def move(b: Builder) -> None:
        b.move(new, old, b.arith("minui", old_size, size))
        call(b, "dealloc", [old, old_size, alignment])

    (new,) = call(b, "alloc", [size, alignment], POINTER)
    b.when(b.compare("ne", new, b.zero(POINTER)), move)
    return [new]


@expands(_TEXT, RUST_TO_STRING)
def _return_by_copy(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Has a result in memory written to a temporary, and then copied to where it belongs.

    The copy clears the shadow of whatever the result replaces.
    """
    if (results := through_temporary(op, b, symbols)) is not None:
        return results
    function = symbols[callee_name(op) or ""]
    type = argument_attributes(function, 0).get("llvm.sret") if op.operands else None
    if type is None:
        return None
    start = Builder.at_start(entry(enclosing_function(op)))
    size = start.constant(size_of(type))
    result = start.alloca(size)
    b.like(op, [result, *op.operands[1:]])
    b.move(op.operands[0], result, size)
    return []
