"""Typed classes for the ops that the compiler matches, with names for their operands.

    if isinstance(op, StoreOp):
        forward(op.value, op.ptr)

A class lists the ops that it covers, and `table.Table` makes it a base class of each. So one class
can stand for the same operation in several dialects, as `StoreOp` does for `llvm.store` and
`memref.store`, and importing this module loads no dialect. These classes are for matching only:
build ops with `build.Builder`.

An op also inherits from xDSL's class of the same name, so an accessor here must either have a name
that xDSL does not use, or mean what xDSL's does.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar, cast

from xdsl.dialects.builtin import DenseArrayBase, StringAttr, SymbolRefAttr
from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.base import (
    Op,
    attribute,
    integer_property,
    only_result,
    operand,
    operands_from,
    region,
)

# In the order of their numbers, which `arith` and `llvm` share.
INTEGER_PREDICATES: tuple[str, ...] = tuple("eq ne slt sle sgt sge ult ule ugt uge".split())
FLOAT_PREDICATES: tuple[str, ...] = tuple(
    "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
)

DYNAMIC_GEP_INDEX = -(1 << 31)
"""The entry of `rawConstantIndices` that stands for the next operand."""

_CLASSES: dict[str, list[type["TypedOp"]]] = defaultdict(list)


class TypedOp(Op):
    """The base of this module's classes. A subclass names its ops as `dialect="op op ..."`."""

    def __init_subclass__(cls, **names_by_dialect: str) -> None:
        super().__init_subclass__()
        for dialect, names in names_by_dialect.items():
            for name in names.split():
                # A subclass is defined after its bases, and must come before them in a class.
                _CLASSES[f"{dialect}.{name}"].insert(0, cls)


def typed_classes(name: str) -> Sequence[type[TypedOp]]:
    """Returns the classes of this module that cover the op called `name`."""
    return _CLASSES.get(name, ())


_OpT = TypeVar("_OpT", bound=Operation)


def defining_op(value: SSAValue, kind: type[_OpT]) -> _OpT | None:
    """Returns the op that defines `value`, if it is an instance of `kind`."""
    owner = value.owner
    return owner if isinstance(owner, kind) else None


def _symbol(op: Operation, name: str) -> str:
    return cast(SymbolRefAttr, op.properties[name]).root_reference.data


def _integers(op: Operation, name: str) -> tuple[int, ...]:
    return cast(DenseArrayBase, op.properties[name]).get_values()  # pyright: ignore


# Constants and arithmetic


class ConstantOp(TypedOp, arith="constant", llvm="mlir.constant"):
    """A constant. `op_info.constant_of` gives its number."""

    value = attribute("value")
    result = only_result()


class PoisonOp(TypedOp, ub="poison", llvm="mlir.poison mlir.undef"):
    """A value that may be anything."""

    result = only_result()


class ZeroOp(TypedOp, llvm="mlir.zero"):
    """A null pointer, or a value of any other type whose bits are all zero."""

    result = only_result()


class BinaryOp(
    TypedOp,
    arith="""addf subf mulf divf remf maximumf maxnumf minimumf minnumf addi subi muli divsi divui
    remsi remui ceildivsi ceildivui floordivsi andi ori xori shli shrsi shrui maxsi maxui minsi
    minui""",
    llvm="fadd fsub fmul fdiv frem add sub mul sdiv udiv srem urem and or xor shl ashr lshr",
):
    """Arithmetic on two operands of the result's type. `canonical_name` says which."""

    lhs = operand(0)
    rhs = operand(1)
    result = only_result()


class CastOp(
    TypedOp,
    arith="""extsi extui trunci extf truncf sitofp uitofp fptosi fptoui index_cast index_castui
    bitcast""",
    llvm="""sext zext trunc fpext fptrunc sitofp uitofp fptosi fptoui ptrtoint inttoptr
    addrspacecast bitcast""",
):
    """A conversion of a scalar or a vector to another type. `canonical_name` says which."""

    input = operand(0)
    result = only_result()


class BitcastOp(CastOp, arith="bitcast", llvm="bitcast"):
    """The same bits as another type."""


class PtrToIntOp(CastOp, llvm="ptrtoint"):
    """An address as an integer."""


class IntToPtrOp(CastOp, llvm="inttoptr"):
    """An integer as an address."""


class FreezeOp(TypedOp, llvm="freeze"):
    """Its input, or some fixed value if that is poison."""

    input = operand(0)
    result = only_result()


class CompareOp(TypedOp):
    """A comparison of integers, pointers or floats."""

    lhs = operand(0)
    rhs = operand(1)
    result = only_result()

    @property
    def predicate_name(self) -> str:
        """The predicate as LLVM spells it, such as "slt" or "oeq"."""
        names = FLOAT_PREDICATES if isinstance(self, CmpFOp) else INTEGER_PREDICATES
        return names[integer_property(self, "predicate")]


class CmpIOp(CompareOp, arith="cmpi", llvm="icmp"):
    """A comparison of integers or pointers."""


class CmpFOp(CompareOp, arith="cmpf", llvm="fcmp"):
    """A comparison of floats."""


class SelectOp(TypedOp, arith="select", llvm="select"):
    """`condition ? true_value : false_value`, lane by lane if the condition is a vector."""

    condition = operand(0)
    true_value = operand(1)
    false_value = operand(2)
    result = only_result()


# Aggregates and vectors


class MemberOp(TypedOp):
    """An op on one member of a struct or an array."""

    container = operand(0)
    result = only_result()

    @property
    def path(self) -> tuple[int, ...]:
        """The member's index at each level of nesting."""
        return _integers(self, "position")


class ExtractValueOp(MemberOp, llvm="extractvalue"):
    """One member of `container`."""


class InsertValueOp(MemberOp, llvm="insertvalue"):
    """`container` with one member replaced by `value`."""

    value = operand(1)


class ExtractElementOp(TypedOp, llvm="extractelement"):
    """One lane of a vector."""

    vector = operand(0)
    index = operand(1)
    result = only_result()


class InsertElementOp(TypedOp, llvm="insertelement"):
    """`vector` with one lane replaced by `value`."""

    vector = operand(0)
    value = operand(1)
    index = operand(2)
    result = only_result()


class ShuffleVectorOp(TypedOp, llvm="shufflevector"):
    """A choice of lanes from the concatenation of two vectors."""

    v1 = operand(0)
    v2 = operand(1)
    result = only_result()

    @property
    def lanes(self) -> tuple[int, ...]:
        """The source of each lane of the result. A negative one gives poison."""
        return _integers(self, "mask")


# Memory


class AccessOp(TypedOp):
    """A load, a store or an atomic update, through a pointer or of a memref's element."""

    ptr: SSAValue
    """The pointer or the memref."""
    indices: Sequence[SSAValue] = ()
    """The element of a memref. A pointer has none."""

    @property
    def is_plain(self) -> bool:
        """Whether the access is neither volatile nor atomic."""
        return "volatile_" not in self.properties and not integer_property(self, "ordering")


class LoadOp(AccessOp):
    """An `llvm.load` or a `memref.load`."""

    ptr = operand(0)
    result = only_result()


class LLVMLoadOp(LoadOp, llvm="load"):
    """A load through a pointer."""


class MemRefLoadOp(LoadOp, memref="load"):
    """A load of a memref's element."""

    indices = operands_from(1)


class StoreOp(AccessOp):
    """An `llvm.store` or a `memref.store`."""

    value = operand(0)
    ptr = operand(1)


class LLVMStoreOp(StoreOp, llvm="store"):
    """A store through a pointer."""


class MemRefStoreOp(StoreOp, memref="store"):
    """A store to a memref's element."""

    indices = operands_from(2)


class AtomicRMWOp(AccessOp):
    """An atomic update of memory with `value`, whose result is the old contents."""

    value: SSAValue
    result = only_result()

    @property
    def is_plain(self) -> bool:
        return False


class LLVMAtomicRMWOp(AtomicRMWOp, llvm="atomicrmw"):
    """An atomic update through a pointer."""

    ptr = operand(0)
    value = operand(1)


class MemRefAtomicRMWOp(AtomicRMWOp, memref="atomic_rmw"):
    """An atomic update of a memref's element."""

    value = operand(0)
    ptr = operand(1)
    indices = operands_from(2)


class CmpXchgOp(TypedOp, llvm="cmpxchg"):
    """An atomic store of `value`, made only if the memory holds `expected`."""

    ptr = operand(0)
    expected = operand(1)
    value = operand(2)
    result = only_result()


class GEPOp(TypedOp, llvm="getelementptr"):
    """The address of an element or a member of the `elem_type` at `ptr`."""

    ptr = operand(0)
    ssa_indices = operands_from(1)
    elem_type = attribute("elem_type")
    result = only_result()

    @property
    def indices(self) -> list[SSAValue | int]:
        """All the indices in order, whether they are constants or operands."""
        dynamic = iter(self.ssa_indices)
        entries = _integers(self, "rawConstantIndices")
        return [next(dynamic) if entry == DYNAMIC_GEP_INDEX else entry for entry in entries]


class AllocaOp(TypedOp, llvm="alloca"):
    """Stack memory for `size` values of `elem_type`."""

    size = operand(0)
    elem_type = attribute("elem_type")
    result = only_result()


class MemRefAllocationOp(TypedOp):
    """A `memref.alloc` or a `memref.alloca`."""

    result = only_result()


class MemRefAllocOp(MemRefAllocationOp, memref="alloc"):
    """A new memref on the heap."""


class MemRefAllocaOp(MemRefAllocationOp, memref="alloca"):
    """A new memref on the stack."""


class DeallocOp(TypedOp, memref="dealloc"):
    """The release of a memref on the heap."""

    memref = operand(0)


class MemRefCopyOp(TypedOp, memref="copy"):
    """A copy of every element of one memref to another."""

    source = operand(0)
    destination = operand(1)


class DimOp(TypedOp):
    """The size of one dimension of a memref or a tensor."""

    source = operand(0)
    index = operand(1)
    result = only_result()


class MemRefDimOp(DimOp, memref="dim"):
    """The size of one dimension of a memref."""


class TensorDimOp(DimOp, tensor="dim"):
    """The size of one dimension of a tensor."""


# Symbols and calls


class SymbolOp(TypedOp):
    """An op that defines or declares a symbol."""

    @property
    def symbol_name(self) -> str:
        return cast(StringAttr, self.properties["sym_name"]).data


class FunctionOp(SymbolOp):
    """A `func.func` or an `llvm.func`. The body of a declaration has no blocks."""

    body = region(0)


class FuncOp(FunctionOp, func="func"):
    """A function that may have any number of results, of any type."""


class LLVMFuncOp(FunctionOp, llvm="func"):
    """A function with LLVM's types, linkage and attributes."""


class GlobalOp(SymbolOp):
    """A global variable."""

    @property
    def is_constant(self) -> bool:
        return "constant" in self.properties


class LLVMGlobalOp(GlobalOp, llvm="mlir.global"):
    """A global variable, whose initial value is a property or is computed by `body`."""

    global_type = attribute("global_type")
    body = region(0)


class MemRefGlobalOp(GlobalOp, memref="global"):
    """A global memref."""


class AddressOfOp(TypedOp, llvm="mlir.addressof"):
    """The address of a global variable or a function."""

    result = only_result()

    @property
    def symbol_name(self) -> str:
        return _symbol(self, "global_name")


class GetGlobalOp(TypedOp, memref="get_global"):
    """A `memref.global` as a value."""

    result = only_result()

    @property
    def symbol_name(self) -> str:
        return _symbol(self, "name")


class CallOp(TypedOp, func="call_indirect"):
    """A direct or indirect call that does not end its block. An `llvm.invoke` is not one."""

    @property
    def callee_name(self) -> str | None:
        """The name of the function, or None if the call is indirect."""
        return _symbol(self, "callee") if "callee" in self.properties else None

    @property
    def callee_pointer(self) -> SSAValue | None:
        """The function that an indirect call goes to, or None if the call is direct."""
        return None if "callee" in self.properties else self._operands[0]

    @property
    def arguments(self) -> Sequence[SSAValue]:
        return self._operands if "callee" in self.properties else self._operands[1:]


class FuncCallOp(CallOp, func="call"):
    """A direct call to a `func.func`."""


class LLVMCallOp(CallOp, llvm="call"):
    """A direct or indirect call with LLVM's conventions."""


class InvokeOp(TypedOp, llvm="invoke"):
    """A call that branches to its first successor on return, and to its second on unwinding."""


class InlineAsmOp(TypedOp, llvm="inline_asm"):
    """Inline assembly."""


class ReturnOp(TypedOp, func="return", llvm="return"):
    """A return of its operands from the function."""


# Control flow


class BranchOp(TypedOp, cf="br", llvm="br"):
    """A jump that passes its operands to `successor`."""

    @property
    def successor(self) -> Block:
        return self.successors[0]


class CondBranchOp(TypedOp, cf="cond_br", llvm="cond_br"):
    """A jump to the first successor if `condition` holds, and otherwise to the second."""

    condition = operand(0)


class SwitchOp(TypedOp, cf="switch", llvm="switch"):
    """A jump to the successor that `flag` selects. The first successor is the default."""

    flag = operand(0)


class UnreachableOp(TypedOp, llvm="unreachable"):
    """A terminator that control never reaches."""


class StructuredOp(TypedOp):
    """An `scf.if`, `scf.for` or `scf.while`: all the control flow of differentiated code."""


class IfOp(StructuredOp, scf="if"):
    """A two-way branch. In the user's input, `false_region` may have no block."""

    condition = operand(0)
    true_region = region(0)
    false_region = region(1)


class LoopOp(StructuredOp):
    """An `scf.for` or an `scf.while`. `ir.loops` has the queries that serve both."""

    body = region(0)
    """The only region of an `scf.for`, or the first of an `scf.while`."""


class ForOp(LoopOp, scf="for"):
    """A loop from `lb` up to `ub`, which carries values that start as `iter_args`."""

    lb = operand(0)
    ub = operand(1)
    step = operand(2)
    iter_args = operands_from(3)


class WhileOp(LoopOp, scf="while"):
    """A loop that runs `before_region`, and `after_region` whenever it is to go round again."""

    before_region = region(0)
    after_region = region(1)

    @property
    def condition_op(self) -> "ConditionOp":
        """The terminator that decides whether the loop goes on."""
        return cast(ConditionOp, self.before_region.block.last_op)


class ConditionOp(TypedOp, scf="condition"):
    """The test of an `scf.while`. `args` go to the second region, or else become the results."""

    condition = operand(0)
    args = operands_from(1)


class YieldOp(TypedOp, scf="yield"):
    """The terminator that gives its operands to the enclosing `scf` op."""


class ParallelOp(TypedOp, scf="parallel"):
    """A nest of loops whose iterations may run in any order."""

    body = region(0)


class GenericOp(TypedOp, linalg="generic"):
    """A perfect loop nest over arrays. `ir.generics.Generic` is a fuller view of it."""

    body = region(0)
