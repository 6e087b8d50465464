"""Says which functions can have a high-level derivative.

Such a function computes on numbers and either tensors or memrefs, and all that it calls can be
inlined. Threads, checkpoints, pointers and custom rules need the run-time code, and vectors and
complex numbers are differentiated only after they have been lowered.
"""

from collections.abc import Callable, Iterator, Sequence

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ad.requests import Activity, RequestOp
from xad.dialects.functions import entry, is_defined, referenced
from xad.dialects.marks import Mark
from xad.dialects.ops import FuncCallOp, FuncOp, GenericOp, LoopOp
from xad.dialects.types import (
    POINTER,
    contents,
    is_array,
    is_float,
    is_memref,
    is_plain_memref,
    is_scalar,
    is_tensor,
    with_element,
)
from xad.graphs import reachable
from xad.ir.loops import asks_for_checkpoints
from xad.ir.reachability import reachable_ops
from xad.ir.symbols import Symbols
from xad.ir.walk import operations
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import RULES
from xad.transforms.arrays.rewriting import values_in
from xad.transforms.inline import inlined_size
from xad.transforms.shortcuts.equalities import value_when_equal

_DIALECTS = "affine arith cf func index linalg math memref scf tensor ub".split()
_ALSO = ("ad.abort_if", "ad.fourier", "bufferization.alloc_tensor")
_EXCEPT = """affine.parallel scf.parallel arith.bitcast tensor.bitcast func.constant
func.call_indirect memref.alloca_scope memref.atomic_rmw memref.generic_atomic_rmw
memref.view""".split()
_MOST_REPEATED_OPS = 3000
"""The most that inlining may add to a request, by copying functions that are called often."""


def is_self_contained(name: str, symbols: Symbols) -> bool:
    """Returns whether all that a function calls can be inlined into it."""
    count = 0
    for op in reachable_ops([name], symbols):
        count += 1
        if op.name in ("func.constant", "llvm.func"):
            return False
        if isinstance(op, FuncOp):
            has_rules = "xad_rules" in op.attributes or "xad_inactive" in op.attributes
            # A tape slot has one push and one pop, so a function that has some is never copied.
            if has_rules or not is_defined(op) or Mark.DERIVATIVE_ID in op.attributes:
                return False
    return inlined_size(name, symbols) <= count + _MOST_REPEATED_OPS


def is_high_level(name: str, symbols: Symbols) -> bool:
    """Returns whether a function and its callees have only what a high-level derivative takes."""
    ops = list(reachable_ops([name], symbols))
    if not all(_is_high_level_op(op, symbols) for op in ops):
        return False
    types = {x.type for op in ops if isinstance(op, FuncOp) for x in values_in(op)}
    if not all(map(_is_high_level_type, types)):
        return False
    if any(map(is_tensor, types)) and any(map(is_memref, types)):
        return False
    if not is_self_contained(name, symbols):
        return False
    # The check for overlap knows only the extents of these.
    return all(map(is_plain_memref, filter(is_memref, entry(symbols[name]).arg_types)))


def _is_high_level_op(op: Operation, symbols: Symbols) -> bool:
    if op.name in _EXCEPT or asks_for_checkpoints(op):
        return False
    if op.name == "scf.forall":  # Without results, it runs on threads.
        return bool(op.results)
    if op.name == "memref.get_global":
        return "constant" in symbols[referenced(op, "name") or ""].properties
    is_elementary = isinstance(RULES.find(op, symbols), ElementaryRule)
    return op.dialect_name() in _DIALECTS or op.name in _ALSO or is_elementary


def _is_high_level_type(type: Attribute) -> bool:
    if is_tensor(type) and type != with_element(type, contents(type)):  # It has an encoding.
        return False
    scalar = contents(type) if is_array(type) and hasattr(type, "shape") else type
    return is_scalar(scalar) and scalar != POINTER


def activity_test(copy: Operation, activities: Sequence[Activity]) -> Callable[[SSAValue], bool]:
    """Returns a quick test of whether a value may be active, for a function with no calls."""
    if any(is_memref(x.type) for x in values_in(copy)):
        return lambda _: True

    def consequences(value: SSAValue) -> Iterator[SSAValue]:
        for op in (use.operation for use in value.uses):
            # What a region takes or gives may reach any value of the op that has the region.
            whole = op if op.next_op else op.parent_op()
            if whole and whole is not copy:
                blocks = (block for region in whole.regions for block in region.blocks)
                made = *whole.results, *(x for block in blocks for x in block.args)
                yield from (x for x in made if is_float(x.type))

    pairs = zip(entry(copy).args, activities, strict=True)
    sources = (x for x, activity in pairs if not activity.startswith(Activity.CONST))
    return reachable(sources, consequences).__contains__


def needs_trials(copy: Operation, activities: Sequence[Activity]) -> bool:
    """Returns whether a structured function may have a short cut, whose trial needs the runtime."""
    tests = [op for op in operations(entry(copy)) if value_when_equal(op) is not None]
    compared = [x for op in tests for x in op.operands]
    return bool(tests) and any(map(activity_test(copy, activities), compared))


def may_split_short_cut(name: str, symbols: Symbols) -> bool:
    """Returns whether a function passes masks to or from its callees, and these can be inlined."""
    ops = list(reachable_ops([name], symbols))
    calls = (op for op in ops if isinstance(op, FuncCallOp))
    passed = (type for call in calls for type in (*call.operand_types, *call.result_types))
    has_masks = any(is_tensor(type) and contents(type) == i1 for type in passed)
    has_requests = any(isinstance(op, RequestOp) for op in ops)
    return has_masks and not has_requests and is_self_contained(name, symbols)


def has_scalar_loop(copy: Operation) -> bool:
    """Returns whether some loop of a function computes with floats, and never on whole arrays."""
    for loop in [op for op in copy.walk() if isinstance(op, LoopOp)]:
        arithmetic = (op for op in loop.walk() if op.dialect_name() in ("arith", "math"))
        has_floats = any(is_float(type) for op in arithmetic for type in op.operand_types)
        if has_floats and not any(isinstance(op, GenericOp) for op in loop.walk()):
            return True
    return False
