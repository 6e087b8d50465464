"""The rules for the C library, apart from its mathematics (`libm.py`) and copies (`copies.py`).

A key that starts with "@" names a function. `__init__.py` says which kind of rule to choose.
"""

import errno
from collections.abc import Mapping

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation

from xad.analysis.memory_model import ANYWHERE, Access, ConcreteType, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.locations import describe
from xad.dialects.types import POINTER
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.rules.allocation import AllocationRule, AllocSizeRule, ReleaseRule
from xad.rules.opaque import WRITES_INTEGERS, InactiveRule, mark_inactive
from xad.rules.registry import CONSUMERS, RULES, expands
from xad.rules.string_conversion import forget_bytes
from xad.rules.surrogates import is_marked_inactive
from xad.rules.sweeps import Rule


def functions(names: str) -> str:
    """Returns the keys for the functions with these names, which are separated by spaces."""
    return " ".join(f"@{name}" for name in names.split())


def _add(rule: Rule, names_by_signature: Mapping[str, str]) -> None:
    for signature, names in names_by_signature.items():
        RULES.add(rule, functions(names), signature=signature)


# The list gives the operands whose product is the size.
RULES.add(AllocationRule(ObjectKind.HEAP, [0]), "@malloc @valloc", signature="i->p")
RULES.add(AllocationRule(ObjectKind.HEAP, [0, 1], zeroes=True), "@calloc", signature="ii->p")
RULES.add(AllocationRule(ObjectKind.HEAP, [1]), "@aligned_alloc @memalign", signature="ii->p")
_add(ReleaseRule(), {"p->": "free", "pi->": "free_sized"})
RULES.add(AllocSizeRule(), "@malloc_usable_size", signature="p->i")

# These write no memory that the program reads.
_add(
    InactiveRule(),
    {
        "->i": """
            rand random lrand48 mrand48 arc4random getpid clock fegetround getchar pthread_self
            sched_yield
        """,
        "->f": "drand48",
        "->p": """
            __errno_location __ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc tmpfile tmpfile64
        """,
        "i->": "srand srandom srand48",
        "i->i": """
            putchar putchar_unlocked isatty sleep usleep abs labs llabs toupper tolower fesetround
            feclearexcept fetestexcept feraiseexcept sysconf arc4random_uniform close fsync
            isalnum isalpha isdigit islower isprint ispunct isspace isupper isxdigit
        """,
        "i->p": "strerror",
        "ii->i": "div ldiv lldiv",
        "ii->f": "difftime",
        "iii->i": "lseek lseek64",
        "ip->i": "putc fputc putc_unlocked ungetc",
        "ip->p": "fdopen",
        "ipi->i": "write",
        "ipii->i": "pwrite pwrite64",
        "p->": "perror rewind",
        "p->i": """
            puts fflush fclose fileno putenv strlen wcslen atoi atol atoll atexit getc fgetc feof
            ferror ftell ftello ftello64 unlink
        """,
        "p->f": "atof nan nanf nanl",
        "pi->i": "strnlen creat",
        "pii?->i": "open open64",
        "pii->i": "fseek fseeko fseeko64",
        "piip->i": "fwrite fwrite_unlocked",
        "pp->i": "fputs fputs_unlocked strcmp strcasecmp strcoll wcscmp strspn strcspn vprintf",
        "pp->p": "fopen fopen64",
        "ppi->i": "setenv strncmp strncasecmp memcmp bcmp",
        "ppp->i": "vfprintf __cxa_atexit __cxa_thread_atexit",
        "p.*->i?": "printf wprintf fprintf fwprintf __fprintf_chk __vfprintf_chk",
        "ip.*->i": "dprintf vdprintf __printf_chk __vprintf_chk",
        "ip.*->": "syslog",
    },
)
# These write integers or text through their first operand.
_add(
    InactiveRule([0]),
    {
        "p->i": "time rand_r nrand48 jrand48",
        "p->f": "erand48",
        "pii?->i": "getrandom getentropy",
        "pp.*->i": "sprintf vsprintf",
        "pip.*->i": "snprintf vsnprintf swprintf strftime strfromd strfromf",
        "pii.*->i": "__sprintf_chk __snprintf_chk __vsnprintf_chk",
    },
)
_add(InactiveRule(gives_text=True), {"p->p": "getenv secure_getenv"})
_add(WRITES_INTEGERS, {"ip->i": "clock_gettime getrusage", "pp->i": "gettimeofday nanosleep"})
_add(
    InactiveRule([0], within=0),
    {"pp->p": "strcpy strcat stpcpy", "ppi->p": "strncpy strncat", "pip->p": "fgets"},
)
_add(InactiveRule([2], within=2), {"fip->p": "gcvt"})
_add(
    InactiveRule(within=0),
    {"pii->p": "memchr", "pi->p": "strchr strrchr", "pp->p": "strstr strpbrk"},
)


class AllocatesTextRule(InactiveRule):
    """The rule for a function that stores a pointer to new text through its first operand."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.point(op, memory.new_text(op), ANYWHERE)
        memory.access(Access(op, op.operands[0], 8, ConcreteType.POINTER, True, op))


RULES.add(AllocatesTextRule(), "@asprintf", signature="pp.*->i")


@expands(functions("fread fread_unlocked"), signature="piip->i")
def _read_items(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Keeps the call, and then makes constants of the bytes that it has read."""
    if is_marked_inactive(op):
        return None
    (count,) = mark_inactive(b.like(op, op.operands)).results
    forget_bytes(b, op.operands[0], b.arith("muli", count, op.operands[1]))
    return [count]


@expands(functions("read pread pread64 recv"), signature="ipii?->i")
def _read_bytes(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Does the same for a call that returns a number of bytes, or -1."""
    if is_marked_inactive(op):
        return None
    (count,) = mark_inactive(b.like(op, op.operands)).results
    forget_bytes(b, op.operands[1], b.arith("maxsi", count, 0))
    return [count]


CONSUMERS.add(True, functions("fread fread_unlocked read recv"))


@expands(functions("setjmp _setjmp sigsetjmp __sigsetjmp"), signature="pi?->i")
def _set_jump(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Keeps `setjmp`, and stops the program if it returns a second time, which no tape follows."""
    if is_marked_inactive(op):
        return None
    (status,) = mark_inactive(b.like(op, op.operands)).results
    message = describe(
        op,
        "a longjmp has come back to this setjmp, inside differentiated code",
        "call setjmp outside the derivative call, or in a function that has no active values",
    )
    b.abort_if(b.compare("ne", status, 0), message)
    return [status]


@expands("@realloc", signature="pi->p")
def _reallocate(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands `realloc` into a new block and a copy, since the reverse sweep may want the old."""
    old, size = op.operands
    (new,) = call_runtime(b, symbols, "malloc", [size], POINTER)

    def move(b: Builder) -> None:
        (had,) = call_runtime(b, symbols, "malloc_usable_size", [old], i64)
        b.move(new, old, b.arith("minui", had, size))
        call_runtime(b, symbols, "free", [old])

    null = b.zero(POINTER)
    b.when(b.arith("andi", b.compare("ne", old, null), b.compare("ne", new, null)), move)
    return [new]


@expands("@posix_memalign", signature="pii->i")
def _allocate_through_pointer(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands `posix_memalign` into an allocation that returns its memory, and a store."""
    slot, alignment, size = op.operands
    (new,) = call_runtime(b, symbols, "memalign", [alignment, size], POINTER)
    type = op.results[0].type
    b.store(new, slot)
    failed = b.compare("eq", new, b.zero(POINTER))
    return [b.select(failed, b.constant(errno.ENOMEM, type), b.constant(0, type))]
