"""The rules for flang's runtime library.

The functions that compute or move floats have bodies in runtime/bodies instead. Those here are
inactive, or read numbers in, which makes constants of them.
"""

from functools import partial

from xdsl.dialects.builtin import f32, f64, i8, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.memory_model import ANYWHERE, Access, ConcreteType, ObjectKind
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.dialects.types import POINTER
from xad.ir.name_patterns import Prefixed
from xad.ir.symbols import Symbols
from xad.rules.allocation import AllocationRule
from xad.rules.elementary import rule
from xad.rules.opaque import InactiveRule, mark_inactive
from xad.rules.registry import CONSUMERS, EXPANSIONS, RULES, expands
from xad.rules.series import erfcx_slope
from xad.rules.string_conversion import as_constant, forget_derivative
from xad.rules.surrogates import is_marked_inactive


def _runtime(names: str) -> Prefixed:
    """Returns a pattern for the runtime's functions with these names, which may be patterns."""
    return Prefixed("@_FortranA", "|".join(names.split()))


class FillsDescriptorRule(InactiveRule):
    """The rule for a function that allocates a result of integers, logicals or text.

    Its first operand is the descriptor that it fills in.
    """

    def describe(self, op: Operation, memory: Memory) -> None:
        memory.overwrite_integers(op, op.operands[0])
        memory.point(op, memory.unknown, ANYWHERE)
        memory.access(Access(op, op.operands[0], 8, ConcreteType.POINTER, True, op))


RULES.add(
    AllocationRule(ObjectKind.HEAP, [0]), "@AllocateValidatedPointerPayload", signature="i+->p"
)
rule(_runtime(r"ErfcScaled\d+"), erfcx_slope, overflows=True)
rule(_runtime(r"Nearest\d+"), lambda x, is_up, y: 1)
rule(_runtime(r"(Spacing|IsNaN)\d+ (Exponent|Ceiling|Floor|Nint)\d+_\d+"), None)

RULES.add(
    FillsDescriptorRule(),
    _runtime(r"""
        (Find|Max|Min)loc\w* (All|Any|Count|Parity|IAll|IAny|IParity)Dim M(ax|in)valCharacter
        Trim Adjust[lr] Repeat Index Scan Verify LenTrim Character(Compare|Max|Min)
    """),
)
RULES.add(FillsDescriptorRule(), "@\1_FortranAFindloc")  # See fortran_searches.c.
RULES.add(
    InactiveRule(),
    _runtime(r"""
        Size SizeDim LboundDim IsAssumedSize IsContiguousUpTo PointerIsAssociated(With)?
        ClassIs SameTypeAs ExtendsTypeOf All Any Count Parity I(All|Any|Parity)\d+
        (Sum|Product|Maxval|Minval|DotProduct|Mod|Modulo)Integer\d+ DotProductLogical Selected\w+
        (Index|Scan|Verify|LenTrim|CharacterCompareScalar)\d CpuTime SystemClock\w+ ArgumentCount
        RandomInit RandomSeed(Put|DefaultPut) (Stop|Pause)Statement(Text)? Flush MapException
        io(Output(?!DerivedType)|Set|Enable|End|Begin(?!Internal\w*Output))\w+
    """),
)
RULES.add(InactiveRule([0]), _runtime(r"Lbound Ubound Shape ioBeginInternal\w*Output"))
RULES.add(InactiveRule([1]), _runtime(r"ioInput(Integer|Logical|Ascii|Character) ioGet\w+"))
RULES.add(InactiveRule([2]), _runtime(r"ioInquire\w+"))


def _forget(b: Builder, pointer: SSAValue, type: Attribute, count: int) -> None:
    """Makes constants of `count` floats that the library has just stored."""
    for n in range(count):
        forget_derivative(b, b.offset(pointer, n * size_of(type)), type)


@expands(_runtime(r"ioInput(Real|Complex)(32|64)"))
def _read_scalar(op: Operation, b: Builder, _: Symbols) -> Values | None:
    if is_marked_inactive(op):
        return None
    name, call = callee_name(op) or "", mark_inactive(b.like(op, op.operands))
    type = f32 if name.endswith("32") else f64
    _forget(b, op.operands[1], type, 2 if "Complex" in name else 1)
    return call.results


# The layout of a descriptor, as runtime/bodies/fortran.h has it.
_RANK, _TYPE_CODE = 20, 21
_FIRST_EXTENT, _FIRST_STRIDE, _DIMENSION_BYTES = 32, 40, 24
_DERIVED = 42
_FLOATS = {27: (f32, 1), 28: (f64, 1), 34: (f32, 2), 35: (f64, 2)}
"""For each type code of reals or complex numbers, the type and number of an element's floats."""


def _overwrite_array(position: int, op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Expands a call that fills an array, whose elements are then constants.

    The array's descriptor is the operand at `position`. Its rank and type are known only at run
    time.
    """
    if is_marked_inactive(op):
        return None
    call, descriptor = mark_inactive(b.like(op, op.operands)), op.operands[position]
    base = b.load(descriptor, POINTER)
    mark_inactive(b.move(base, base, b.constant(0)))  # Stands for the writing of integers and text.
    rank, code = (b.resize(b.load(b.offset(descriptor, at), i8), i64) for at in (_RANK, _TYPE_CODE))

    message = describe(op, "a whole derived type is read here", "read its components one by one")

    def dimension(b: Builder, k: SSAValue) -> Values:
        """Loads the extent of dimension `k`, and its stride in bytes."""
        start = b.offset(descriptor, b.exact("muli", k, _DIMENSION_BYTES))
        fields = _FIRST_EXTENT, _FIRST_STRIDE
        return [as_constant(b, b.load(b.offset(start, at), i64)) for at in fields]

    def step(b: Builder, k: SSAValue, rest: SSAValue, offset: SSAValue) -> Values:
        """Takes the index in dimension `k` out of a flat index, and adds its share to an offset."""
        extent, stride = dimension(b, k)
        distance = b.arith("muli", b.arith("remui", rest, extent), stride)
        return b.arith("divui", rest, extent), b.arith("addi", offset, distance)

    def visit(b: Builder, index: SSAValue) -> None:
        b.abort_if(b.compare("eq", code, _DERIVED), message)
        element = b.offset(base, b.loop(rank, step, [index, b.constant(0)])[1])
        for known, floats in _FLOATS.items():
            b.when(b.compare("eq", code, known), lambda b, f=floats: _forget(b, element, *f))

    (count,) = b.loop(
        rank, lambda b, k, n: [b.arith("muli", n, dimension(b, k)[0])], [b.constant(1)]
    )
    b.loop(count, visit)
    return call.results


EXPANSIONS.add(partial(_overwrite_array, 0), _runtime("RandomNumber RandomSeed(Get|Size)"))
CONSUMERS.add(True, _runtime("RandomNumber"))
EXPANSIONS.add(partial(_overwrite_array, 1), _runtime("ioInputDescriptor"))
