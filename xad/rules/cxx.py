"""The C++ runtime, and the parts of libstdc++ and libc++ that are not in their headers.

Those parts that move active values, or pointers to them, have bodies in runtime/bodies instead.
"""

import re
from functools import partial

from xdsl.dialects.builtin import f32, f64, f80, i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.cells import Origin
from xad.analysis.memory import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.dialects.symbols import Symbols
from xad.dialects.types import POINTER
from xad.rules.allocation import Allocation, Release
from xad.rules.models import is_inert
from xad.rules.opaque import WRITES_INTEGERS, Inert, inert
from xad.rules.registry import EXPANSIONS, RULES, expands
from xad.rules.text import as_constant, forget_derivative

_STD = r"St(?:3__1|7__cxx11|3_V2)?"


def _members(classes: str) -> re.Pattern[str]:
    """The mangled names of everything in these classes of `std`, and of functions so named."""
    return re.compile(rf"@_Z(?:NK?)?{_STD}\d+(?:{'|'.join(classes.split())})(?![a-z_]).*")


RULES.add(Allocation(Origin.HEAP, [0]), re.compile(r"@_Zn[wa]m.*"))
RULES.add(Release(), re.compile(r"@_Zd[la]Pv.*"))
RULES.add(WRITES_INTEGERS, "@__cxa_guard_acquire @__cxa_guard_release @__cxa_guard_abort")
RULES.add(Inert(), "@__cxa_pure_virtual @__cxa_deleted_virtual")
RULES.add(Inert(within=0), "@__dynamic_cast")
RULES.add(
    Inert(),
    _members(r"""
        _Hash_bytes _Fnv_hash_bytes __hash_memory __next_prime _Rb_tree_black_count
        _Sp_make_shared_tag __shared_weak_count __shared_count type_info uncaught_exceptions?
        chrono ctype sto[ifd] stou?ll? stold this_thread
    """),
    re.compile(r"@_ZNK(Ss|St(3__1|7__cxx11)12basic_string).*"),
)
RULES.add(
    Inert([0]),
    re.compile(r"@_ZNKSt8__detail20_Prime_rehash_policy.*"),
    re.compile(r"@_ZNSt3__16__sortIRNS_6__lessI(\w)\1EEP[^fde].*"),
)
RULES.add(
    WRITES_INTEGERS,
    _members(r"""
        exception bad_\w+? (?:logic|domain|length|runtime|range|overflow|underflow|system)_error
        invalid_argument out_of_range random_device (?:recursive_)?mutex to_chars __gslice_to_index
    """),
)


class Stream(Inert):
    """A stream or a locale, whose pointers lead to the library's own memory."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        if op.operands:
            memory.watch(op.operands[0], lambda object, _: memory.leak(object))


RULES.add(
    Stream([0]),
    re.compile(r"@_ZNK?S[od].*|@_Z(St|NSt3__1)lsI.*(basic_ostream|RSo).*"),
    _members(r"""
        basic_o?(?:string|f)?stream basic_i(?:string|f)stream basic_iostream basic_ios ios_base
        basic_(?:stream|string|file)buf __basic_file __ostream_insert endl ends flush
        locale use_facet has_facet
    """),
)
RULES.add(Stream(None), re.compile(r"@_ZNK?Si.*"), _members("basic_istream"))


@expands(re.compile(r"@_ZN(Si|St3__113basic_istream\w+?EE)(10_M_extractI[fde]EERSiRT_|rsER[fde])"))
def _read_number(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """A number that is read from a stream is a constant, whatever was in its place."""
    if is_inert(op):
        return None
    code = re.findall(r"(?:extractI|rsER)(.)", callee_name(op) or "")[0]
    call, place = inert(b.like(op, op.operands)), op.operands[1]
    forget_derivative(b, place, {"f": f32, "d": f64, "e": f80}[code])
    return call.results


# Strings. The library may write to their characters, and move them, in the middle of an object
# that has a shadow. Storing the new pointer again brings that shadow up to date.

_SHORT_TEXT = 16
"""Where libstdc++ keeps a short text, and libc++ the pointer to a long one."""


def _edit_strings(edited: tuple[int, ...], op: Operation, b: Builder, _: Symbols) -> Values | None:
    if is_inert(op):
        return None
    strings = [op.operands[n] for n in edited]
    is_libcxx = "St3__1" in (callee_name(op) or "")
    slots = [b.offset(string, _SHORT_TEXT * is_libcxx) for string in strings]
    for slot in slots:
        text = b.load(slot, POINTER)
        inert(b.move(text, text, b.constant(0, i64)))
    call = inert(b.like(op, op.operands))
    for string, slot in zip(strings, slots, strict=True):
        text = as_constant(b, b.load(slot, POINTER))
        b.store(text if is_libcxx else _recognise(b, text, b.offset(string, _SHORT_TEXT)), slot)
    if op.result_types != (POINTER,):
        return call.results
    result = as_constant(b, call.results[0])
    return [_recognise(b, result, op.operands[0]) if edited else result]


def _recognise(b: Builder, pointer: SSAValue, known: SSAValue) -> SSAValue:
    """`pointer`, in a form that shows where it may point."""
    return b.select(b.compare("eq", pointer, known), known, pointer)


_STRING = r"St(?:3__1|7__cxx11)12basic_stringI\w+?EE"
for _edited, _names in (
    ((0, 1), rf"N{_STRING}(4swap|aS|6assign|C[12])E[RO]S\d_(RKS\d_)?"),
    ((), rf"N{_STRING}9_M_create.*"),
    ((0,), rf"N{_STRING}(?!\d+_S_).*|NK{_STRING}6substr.*"),
    ((0,), r"NKR?St(3__1|7__cxx11)\d+basic_[io]?string(buf|stream)\w+3strEv"),
    ((0,), r"NSt3__19to_(w?)string.*|(St|NSt3__1)plI\w+basic_string.*"),
    ((1,), r"St(7getline|rs)I\w+basic_string.*"),
):
    EXPANSIONS.add(partial(_edit_strings, _edited), re.compile(f"@_Z(?:{_names})"))
RULES.add(WRITES_INTEGERS, re.compile(rf"@_ZN{_STRING}.*"))
