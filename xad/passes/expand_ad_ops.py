"""Spells the remaining `ad` ops in upstream dialects. It comes last, after all nesting."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from typing import cast

from xdsl.context import Context
from xdsl.dialects.builtin import ArrayAttr, ModuleOp, StringAttr, i32
from xdsl.ir import Block, Operation, Region

from xad.dialects.build import Builder, Values, array, erase, integer, replace
from xad.dialects.functions import CALLS, callee_name, llvm_attributes
from xad.dialects.llvm import LLVMStructType
from xad.dialects.llvm.attributes import ATOMIC_ADD
from xad.dialects.op_info import integer_property
from xad.dialects.types import POINTER, element, is_vector, shape
from xad.ir.descriptors import pointer_to, row_of
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols, private_function, text_global
from xad.passes.base import XadPass
from xad.rules.add_adjoints import REORDERABLE

_NOTES = (
    "family",
    "fused",
    "constant",
    "long",
    "seen",
    "internal",
    "stable",
    "site",
    "undoes",
    "pure",
    "inert",
    "only_reads",
    "opaque",
    "replayed",
    "unseen",
    "reverse",
    "runs",
    "pinned",
    "writes",
    "rounds",
    "checks_bits",
)
"""Attributes by which one stage speaks to another."""


def _scale(op: Operation, b: Builder, _: Symbols) -> Values:
    """A product can go wrong only if one factor is zero and the other is not finite."""
    finite = cast(StringAttr, op.attributes.get("finite", StringAttr(""))).data
    suspects = {"lhs": op.operands[:1], "rhs": op.operands[1:]}.get(finite, op.operands)
    is_zero = reduce(partial(b.arith, "ori"), (b.compare("oeq", x, 0) for x in suspects))
    product = b.arith("mulf", *op.operands, fastmath=REORDERABLE)
    return [b.select(is_zero, b.zero(product.type), product)]


def _fail(op: Operation, b: Builder, symbols: Symbols) -> Values:
    def text(at: Builder, words: str) -> Values:
        name = symbols.unused("xad_message")
        symbols.add(text_global(name, words))
        return [at.address(name)]

    if "xad_fail" not in symbols:
        body = Builder(Block(arg_types=[POINTER]))
        function = symbols.add(private_function("xad_fail", body.block, ()))
        function.attributes["passthrough"] = ArrayAttr(
            map(StringAttr, ("cold", "noinline", "noreturn", "nounwind"))
        )
        dprintf = symbols.declare("dprintf", [i32, POINTER], i32, variadic=True)
        body.call(dprintf, [body.constant(2, i32), *text(body, "%s\n"), *body.block.args])
        body.call(symbols.declare("exit", [i32]), [body.constant(1, i32)])
        body.op("func.return")
    message = cast(StringAttr, op.properties["message"]).data
    b.when(op.operands[0], lambda at: at.call(symbols["xad_fail"], text(at, message)))
    return []


def _accumulate(op: Operation, b: Builder, _: Symbols) -> Values:
    value, pointer = op.operands[0], pointer_to(b, op.operands[1:])
    count, scalar = shape(value.type)[0] if is_vector(value.type) else 0, element(value.type)
    adding = {"bin_op": integer(ATOMIC_ADD), "ordering": integer(2)}
    for index, part in enumerate([b.lane(value, n) for n in range(count)] or [value]):
        b.value("llvm.atomicrmw", (b.offset(pointer, index, scalar), part), scalar, **adding)
    return []


def _leave(op: Operation, b: Builder, _: Symbols) -> Values:
    return b.op("scf.execute_region", regions=[op.detach_region(0)]).results


def _try(op: Operation, _: Builder, symbols: Symbols) -> Values:
    calls, step = list[Operation](), op
    while (step := cast(Operation, step.next_op)).name != "ad.end_try":
        calls += (
            inner for inner in step.walk() if inner.name in CALLS and _may_throw(inner, symbols)
        )
    for call in calls:
        _invoke(call, op.regions[0].clone())
    return []


def _may_throw(call: Operation, symbols: Symbols) -> bool:
    callee = symbols.get(callee_name(call) or "")
    return not (callee and "nounwind" in llvm_attributes(callee))


def _invoke(call: Operation, cleanup: Region) -> None:
    """The first block of `cleanup` only branches to the landing pad: the invoke replaces that."""
    outer, branch, types = Builder.at(call), terminator(cleanup.blocks[0]), call.result_types
    b, normal = Builder.at(branch), outer.nested()
    properties = {n: value for n, value in call.properties.items() if n in _SHARED_WITH_INVOKE}
    properties["operandSegmentSizes"] = array(i32, len(call.operands), 0, len(branch.operands), 0)
    packed = [LLVMStructType.of(types)] if len(types) > 1 else types
    successors = normal.block, branch.successors[0]
    results = b.op(
        "llvm.invoke", (*call.operands, *branch.operands), packed, (), successors, **properties
    ).results
    erase(branch)
    cleanup.add_block(normal.block)
    normal.op(
        "scf.yield",
        [normal.extract(results[0], n) for n in range(len(types))] if len(types) > 1 else results,
    )
    replace(call, outer.op("scf.execute_region", (), types, [cleanup]).results)


_SHARED_WITH_INVOKE = (
    "callee",
    "var_callee_type",
    "CConv",
    "arg_attrs",
    "res_attrs",
    "op_bundle_sizes",
)

_EXPANSIONS: dict[str, Callable[[Operation, Builder, Symbols], Values]] = {
    "ad.strong_zero_mul": _scale,
    "ad.surrogate": lambda op, *_: op.operands[:1],
    "ad.complex_part": lambda op, *_: [op.operands[integer_property(op, "part")]],
    "ad.row": lambda op, b, _: [row_of(b, op.operands[0], op.operands[1], op.results[0].type)],
    "ad.accumulate": _accumulate,
    "ad.abort_if": _fail,
    "ad.leave": _leave,
    "ad.try": _try,
    "ad.end_try": lambda *_: [],
}


@dataclass(frozen=True)
class ExpandAdOpsPass(XadPass):
    """Expand guarded products, run-time errors and unwinding into upstream dialects."""

    name = "expand-ad-ops"

    def transform(self, ctx: Context, op: ModuleOp) -> None:
        symbols = Symbols(op)
        for inner in list(op.walk(region_first=True)):
            for note in _NOTES if inner.attributes else ():
                inner.attributes.pop(f"xad_{note}", None)
            if inner.name in _EXPANSIONS:
                replace(inner, _EXPANSIONS[inner.name](inner, Builder.at(inner), symbols))
