"""The rules for the C++ runtime, and for what libstdc++ and libc++ keep out of their headers.

The parts that move active values, or pointers to them, have bodies in runtime/bodies instead.
`strings.py` has `std::string`.
"""

# pyright: reportUnusedImport=false
import re

from xdsl.dialects.builtin import f32, f64, f80, i64
from xdsl.ir import Operation

from xad.analysis.memory_model import ANYWHERE, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.dialects.types import POINTER
from xad.ir.name_patterns import Prefixed
from xad.ir.std_names import INPUT_STREAM, READS_BUFFER, TAG, mangled
from xad.ir.symbols import Symbols
from xad.rules import strings  # noqa: F401  # Its patterns are narrower, and so come first.
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.opaque import WRITES_INTEGERS, InactiveRule, mark_inactive
from xad.rules.registry import RULES, expands
from xad.rules.string_conversion import as_constant, forget_bytes, forget_derivative, point_into
from xad.rules.surrogates import is_marked_inactive
from xad.rules.sweeps import Forward, Rule

_STD = r"St(?:3__1|7__cxx11|3_V2)?"
_FLOATS = {"f": f32, "d": f64, "e": f80}
"""The float types, by their letters in a mangled name."""
_COUNT_READ = 8
"""Where both libraries keep an input stream's `gcount()`."""


def _members(classes: str) -> Prefixed:
    """Returns a pattern for all members of these classes of `std`, and for functions so named."""
    return mangled(rf"(?:NK?)?{_STD}\d+(?:{'|'.join(classes.split())})(?![a-z_]).*")


# Every form of `operator new` and `operator delete`.
RULES.add(AllocationRule(ObjectKind.HEAP, [0]), re.compile(r"@_Zn[wa]m.*"))
RULES.add(ReleaseRule(), re.compile(r"@_Zd[la]Pv.*"))
RULES.add(WRITES_INTEGERS, "@__cxa_guard_acquire @__cxa_guard_release @__cxa_guard_abort")
RULES.add(InactiveRule(), "@__cxa_pure_virtual @__cxa_deleted_virtual")
RULES.add(InactiveRule(within=0), "@__dynamic_cast")
RULES.add(
    InactiveRule(),
    "@__cxa_free_exception @__cxa_end_catch @__cxa_init_primary_exception",
    re.compile(r"@_ZNSt15__exception_ptr13exception_ptr(9_M_addref|10_M_release)Ev"),
)
RULES.add(
    InactiveRule(),
    _members(r"""
        _Hash_bytes _Fnv_hash_bytes __hash_memory __next_prime _Rb_tree_black_count
        _Sp_make_shared_tag __shared_weak_count __shared_count type_info uncaught_exceptions?
        chrono ctype sto[ifd] stou?ll? stold this_thread
    """),
)
RULES.add(
    InactiveRule([0]),
    re.compile(r"@_ZNKSt8__detail20_Prime_rehash_policy.*"),
    re.compile(r"@_ZNSt3__16__sortIRNS_6__lessI(\w)\1EEP[^fde].*"),
)
RULES.add(
    WRITES_INTEGERS,
    _members(r"""
        exception bad_\w+? future_error
        (?:logic|domain|length|runtime|range|overflow|underflow|system)_error
        invalid_argument out_of_range random_device (?:recursive_)?mutex to_chars __gslice_to_index
    """),
)


_THROWN = "the exceptions that the request throws"
"""A node of the points-to graph."""


class ExceptionRule(Rule):
    """The rule for a call that gives an exception's memory to a throw or a handler.

    The runtime owns that memory, so an active value in it has its shadow in the shadow map. See
    transforms/local_throws.py for how the handler is reached.
    """

    def describe(self, op: Operation, memory: Memory) -> None:
        (exception,) = op.results
        if callee_name(op) == "__cxa_allocate_exception":
            object = memory.new_object(ObjectKind.CONST, op)
            memory.wiped.add(object)  # The end of its handler frees it.
            memory.point(exception, object)
            memory.derive(exception, _THROWN)
        else:  # A handler is given a base class, which may be anywhere in the object.
            memory.derive(_THROWN, exception, 0, 1)
            memory.point(exception, memory.unknown, ANYWHERE)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if s.facts.may_be_mapped(op.results[0]):
            s.set_shadow(op.results[0], s.b.zero(POINTER), may_be_null=True)


RULES.add(ExceptionRule(), "@__cxa_allocate_exception @__cxa_begin_catch @__cxa_get_exception_ptr")


class StreamRule(InactiveRule):
    """The rule for a stream or a locale, whose pointers lead to the library's own memory."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        if op.operands:
            memory.watch(op.operands[0], lambda object, _: memory.leak(object))


RULES.add(StreamRule(None), mangled(READS_BUFFER))
RULES.add(
    StreamRule([0]),
    re.compile(r"@_ZNK?S[od].*|@_Z(St|NSt3__1)lsI.*(basic_ostream|RSo).*"),
    _members(r"""
        basic_o?(?:string|f)?stream basic_i(?:string|f)stream basic_iostream basic_ios ios_base
        basic_(?:stream|string|file)buf __basic_file __ostream_insert endl ends flush
        __put_character_sequence
        locale use_facet has_facet
    """),
)
RULES.add(StreamRule(None), re.compile(r"@_ZNK?Si.*"), _members("basic_istream"))
RULES.add(StreamRule([0]), re.compile(rf"@_ZN{_STD}6localeaS.*"))


@expands(mangled(rf"N{INPUT_STREAM}(10_M_extractI[fde]EERSiRT_|rs{TAG}ER[fde])"))
def _read_number(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Expands `stream >> x`. The number is a constant, whatever was in its place before."""
    if is_marked_inactive(op):
        return None
    code = re.findall(rf"(?:extractI|rs{TAG}ER)(.)", callee_name(op) or "")[0]
    call, place = mark_inactive(b.like(op, op.operands)), op.operands[1]
    forget_derivative(b, place, _FLOATS[code])
    return call.results


@expands(mangled(rf"N{INPUT_STREAM}(4read|8readsome){TAG}EPc."))
def _read_bytes(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Expands `stream.read(buffer, n)`, after which the bytes that were read are constants."""
    if is_marked_inactive(op):
        return None
    call, (stream, buffer) = mark_inactive(b.like(op, op.operands)), op.operands[:2]
    forget_bytes(b, buffer, as_constant(b, b.load(b.offset(stream, _COUNT_READ), i64)))
    return call.results


@expands(mangled(r"St10from_charsPKcS0_R[fde].*"))
def _parse_number(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Expands `std::from_chars`, which returns the number's end and an error code.

    On an error it stores nothing, and the variable keeps its derivative.
    """
    if is_marked_inactive(op):
        return None
    type = _FLOATS[re.findall(r"S0_R(.)", callee_name(op) or "")[0]]
    (result,) = mark_inactive(b.like(op, op.operands)).results
    succeeded = b.compare("eq", b.extract(result, 1), 0)
    b.when(succeeded, lambda b: forget_derivative(b, op.operands[2], type))
    end = point_into(b, op.operands[0], b.extract(result, 0))
    return [b.pack(result.type, (end, b.extract(result, 1)))]
