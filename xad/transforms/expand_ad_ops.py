"""Rewrites the `ad` ops that are left at the end of the pipeline in upstream dialects.

They stay until then because each has a rule, which an outer derivative may need.
"""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any, cast

from xdsl.dialects.builtin import ModuleOp, StringAttr, i32
from xdsl.ir import Block, Operation, Region, SSAValue

from xad.dialects.ad.internal import (
    AbortIfOp,
    AccumulateOp,
    ComplexPartOp,
    EndTryOp,
    LeaveOp,
    RowOp,
    StrongZeroMulOp,
    SurrogateOp,
    TryOp,
)
from xad.dialects.build import Builder, Values, array, erase, integer, replace
from xad.dialects.functions import add_llvm_attributes, llvm_attributes
from xad.dialects.llvm import LLVMStructType
from xad.dialects.llvm.attributes import ATOMIC_ADD
from xad.dialects.marks import remove_marks
from xad.dialects.ops import CallOp
from xad.dialects.types import POINTER, element, is_vector, shape
from xad.ir.descriptors import pointer_to, row_of
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols, private_function, text_global
from xad.rules.add_adjoints import REORDERABLE

FAIL = "xad_fail"
"""The function that prints a message and ends the process."""

_MONOTONIC = 2
"""LLVM's number for that atomic ordering."""
_STANDARD_ERROR = 2

_SHARED_WITH_INVOKE = (
    "callee",
    "var_callee_type",
    "CConv",
    "arg_attrs",
    "res_attrs",
    "op_bundle_sizes",
)


def expand_ad_ops(module: ModuleOp) -> None:
    """Expands the module's `ad` ops, and removes the marks from all its ops."""
    symbols = Symbols(module)
    for op in list(module.walk(region_first=True)):
        if op.attributes:
            remove_marks(op)
        if expand := _EXPANSIONS.get(type(op)):
            replace(op, expand(op, Builder.at(op), symbols))


def _expand_strong_zero_mul(op: StrongZeroMulOp, b: Builder, _: Symbols) -> Values:
    # A product can go wrong only if one factor is zero and the other is not finite. So if one is
    # known to be finite, only that one need be tested for zero.
    finite = op.attributes.get("finite")
    if finite == StringAttr("lhs"):
        factors = [op.lhs]
    elif finite == StringAttr("rhs"):
        factors = [op.rhs]
    else:
        factors = [op.lhs, op.rhs]
    is_zero = reduce(partial(b.arith, "ori"), (b.compare("oeq", factor, 0) for factor in factors))
    product = b.arith("mulf", op.lhs, op.rhs, fastmath=REORDERABLE)
    return [b.select(is_zero, b.zero(product.type), product)]


def _expand_surrogate(op: SurrogateOp, *_: object) -> Values:
    return [op.value]


def _expand_complex_part(op: ComplexPartOp, *_: object) -> Values:
    return [op.parts[op.part.value.data]]


def _expand_row(op: RowOp, b: Builder, _: Symbols) -> Values:
    return [row_of(b, op.source, op.index, op.result.type)]


def _expand_abort_if(op: AbortIfOp, b: Builder, symbols: Symbols) -> Values:
    if FAIL not in symbols:
        _define_fail(symbols)
    b.when(op.condition, lambda b: b.call(symbols[FAIL], [_string(b, op.message.data, symbols)]))
    return []


def _string(b: Builder, text: str, symbols: Symbols) -> SSAValue:
    name = symbols.unused("xad_message")
    symbols.add(text_global(name, text))
    return b.address(name)


def _define_fail(symbols: Symbols) -> None:
    b = Builder(Block(arg_types=[POINTER]))
    function = symbols.add(private_function(FAIL, b.block, ()))
    add_llvm_attributes(function, "cold", "noinline", "noreturn", "nounwind")
    dprintf = symbols.declare("dprintf", [i32, POINTER], i32, variadic=True)
    b.call(dprintf, [b.constant(_STANDARD_ERROR, i32), _string(b, "%s\n", symbols), *b.block.args])
    b.call(symbols.declare("exit", [i32]), [b.constant(1, i32)])
    b.op("func.return")


def lanes_of(b: Builder, value: SSAValue) -> list[SSAValue]:
    """Returns the lanes of a vector, or a scalar by itself."""
    if not is_vector(value.type):
        return [value]
    return [b.lane(value, index) for index in range(shape(value.type)[0])]


def _expand_accumulate(op: AccumulateOp, b: Builder, _: Symbols) -> Values:
    """Writes an atomic addition for each lane."""
    pointer = pointer_to(b, op.address)
    scalar = element(op.value.type)
    adding = {"bin_op": integer(ATOMIC_ADD), "ordering": integer(_MONOTONIC)}
    for index, lane in enumerate(lanes_of(b, op.value)):
        b.value("llvm.atomicrmw", (b.offset(pointer, index, scalar), lane), scalar, **adding)
    return []


def _expand_leave(op: LeaveOp, b: Builder, _: Symbols) -> Values:
    return b.op("scf.execute_region", regions=[op.detach_region(0)]).results


def _expand_try(op: TryOp, _: Builder, symbols: Symbols) -> Values:
    """Turns each call that may throw, up to the `ad.end_try`, into an invoke of the cleanup."""
    calls = list[CallOp]()
    following = cast(Operation, op.next_op)
    while not isinstance(following, EndTryOp):
        calls += (inner for inner in following.walk() if isinstance(inner, CallOp))
        following = cast(Operation, following.next_op)
    for call in calls:
        callee = symbols.get(call.callee_name or "")
        if not (callee and "nounwind" in llvm_attributes(callee)):
            _call_to_invoke(call, op.cleanup.clone())
    return []


def _call_to_invoke(call: Operation, cleanup: Region) -> None:
    """Replaces a call with an `scf.execute_region` that invokes it, and holds `cleanup`.

    The first block of `cleanup` only branches to the landing pad. The invoke replaces that branch.
    """
    outer = Builder.at(call)
    normal = outer.nested()
    branch = terminator(cleanup.blocks[0])
    properties = {
        name: value for name, value in call.properties.items() if name in _SHARED_WITH_INVOKE
    }
    properties["operandSegmentSizes"] = array(i32, len(call.operands), 0, len(branch.operands), 0)
    # A `func.func` with several results returns them as a struct.
    types = call.result_types
    is_packed = len(types) > 1
    invoke = Builder.at(branch).op(
        "llvm.invoke",
        (*call.operands, *branch.operands),
        [LLVMStructType.of(types)] if is_packed else types,
        (),
        (normal.block, branch.successors[0]),
        **properties,
    )
    erase(branch)
    cleanup.add_block(normal.block)
    results: Values = invoke.results
    if is_packed:
        results = [normal.extract(results[0], index) for index in range(len(types))]
    normal.op("scf.yield", results)
    replace(call, outer.op("scf.execute_region", (), types, [cleanup]).results)


_EXPANSIONS: dict[type[Operation], Callable[[Any, Builder, Symbols], Values]] = {
    StrongZeroMulOp: _expand_strong_zero_mul,
    SurrogateOp: _expand_surrogate,
    ComplexPartOp: _expand_complex_part,
    RowOp: _expand_row,
    AccumulateOp: _expand_accumulate,
    AbortIfOp: _expand_abort_if,
    LeaveOp: _expand_leave,
    TryOp: _expand_try,
    EndTryOp: lambda *_: [],
}
