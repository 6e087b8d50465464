"""The rules for the C library, apart from its mathematics (`libm.py`) and copies (`copies.py`).

A key that starts with "@" names a function. `__init__.py` says which kind of rule to choose.
"""

import errno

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
from xad.rules.registry import PARAMETERS, RULES, expands
from xad.rules.string_conversion import forget_bytes
from xad.rules.surrogates import is_marked_inactive


def functions(names: str) -> str:
    """Returns the keys for the functions with these names, which are separated by spaces."""
    return " ".join(f"@{name}" for name in names.split())


# The list gives the operands whose product is the size.
RULES.add(AllocationRule(ObjectKind.HEAP, [0]), "@malloc @valloc")
RULES.add(AllocationRule(ObjectKind.HEAP, [0, 1], zeroes=True), "@calloc")
RULES.add(AllocationRule(ObjectKind.HEAP, [1]), "@aligned_alloc @memalign")
# Programs have functions of their own with some of these names, and other parameters.
PARAMETERS.add("ii.*", "@calloc @aligned_alloc @memalign")
PARAMETERS.add("pii?", "@open @open64 @creat")
PARAMETERS.add("i", "@close")
RULES.add(ReleaseRule(), "@free @free_sized")
RULES.add(AllocSizeRule(), "@malloc_usable_size")

# These write no memory that the program reads.
RULES.add(
    InactiveRule(),
    functions("""
        printf fprintf dprintf vprintf vfprintf __printf_chk __fprintf_chk puts fputs putchar putc
        fputc fwrite write fflush perror fopen fclose fileno setenv putenv isatty
        rand srand random srandom drand48 lrand48 mrand48 srand48 getpid clock sleep usleep
        strlen strnlen strcmp strncmp strcasecmp memcmp bcmp strspn strcspn atoi atol atof
        abs labs llabs toupper tolower nan nanf nanl __errno_location __ctype_b_loc
        fegetround fesetround feclearexcept fetestexcept feraiseexcept sysconf
        __cxa_atexit atexit __cxa_thread_atexit __vfprintf_chk __vprintf_chk vdprintf syslog
        strncasecmp strcoll strerror atoll wcslen wcscmp __ctype_tolower_loc __ctype_toupper_loc
        isalnum isalpha isdigit islower isprint ispunct isspace isupper isxdigit
        getc fgetc getchar ungetc feof ferror fseek ftell rewind tmpfile fputs_unlocked
        putc_unlocked putchar_unlocked fwrite_unlocked div ldiv lldiv difftime
        arc4random arc4random_uniform pthread_self sched_yield
        open open64 creat close lseek lseek64 fseeko fseeko64 ftello ftello64 fopen64 tmpfile64
        wprintf fwprintf fdopen pwrite pwrite64 fsync unlink
    """),
)
# These write integers or text through their first operand.
RULES.add(
    InactiveRule([0]),
    functions("""
        sprintf snprintf vsnprintf __sprintf_chk __snprintf_chk time rand_r erand48
        __vsnprintf_chk vsprintf strftime nrand48 jrand48 getrandom getentropy
        swprintf strfromd strfromf
    """),
)
RULES.add(InactiveRule(gives_text=True), functions("getenv secure_getenv"))
RULES.add(WRITES_INTEGERS, functions("clock_gettime gettimeofday nanosleep getrusage"))
RULES.add(InactiveRule([0], within=0), functions("strcpy strncpy strcat strncat stpcpy fgets"))
RULES.add(InactiveRule([2], within=2), "@gcvt")
RULES.add(InactiveRule(within=0), functions("memchr strchr strrchr strstr strpbrk"))


class AllocatesTextRule(InactiveRule):
    """The rule for a function that stores a pointer to new text through its first operand."""

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.point(op, memory.new_text(op), ANYWHERE)
        memory.access(Access(op, op.operands[0], 8, ConcreteType.POINTER, True, op))


RULES.add(AllocatesTextRule(), "@asprintf")


@expands(functions("fread fread_unlocked"), takes="piip")
def _read_items(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Keeps the call, and then makes constants of the bytes that it has read."""
    if is_marked_inactive(op):
        return None
    (count,) = mark_inactive(b.like(op, op.operands)).results
    forget_bytes(b, op.operands[0], b.arith("muli", count, op.operands[1]))
    return [count]


@expands(functions("read pread pread64 recv"), takes="ipii?")
def _read_bytes(op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Does the same for a call that returns a number of bytes, or -1."""
    if is_marked_inactive(op):
        return None
    (count,) = mark_inactive(b.like(op, op.operands)).results
    forget_bytes(b, op.operands[1], b.arith("maxsi", count, 0))
    return [count]


@expands(functions("setjmp _setjmp sigsetjmp __sigsetjmp"), takes="pi?")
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


@expands("@realloc", takes="pi")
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


@expands("@posix_memalign", takes="pii")
def _allocate_through_pointer(op: Operation, b: Builder, symbols: Symbols) -> Values:
    """Expands `posix_memalign` into an allocation that returns its memory, and a store."""
    slot, alignment, size = op.operands
    (new,) = call_runtime(b, symbols, "memalign", [alignment, size], POINTER)
    type = op.results[0].type
    b.store(new, slot)
    failed = b.compare("eq", new, b.zero(POINTER))
    return [b.select(failed, b.constant(errno.ENOMEM, type), b.constant(0, type))]
