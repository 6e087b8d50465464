"""Turns the sweeps of a high-level derivative into one short function."""

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Operation, OpResult, SSAValue

from xad.dialects.ad.internal import AbortIfOp, PushOp, SurrogateOp
from xad.dialects.build import Builder, erase, replace
from xad.dialects.functions import entry, symbol_name
from xad.dialects.marks import Mark, remove_marks
from xad.dialects.names import ANY_WIDTH, ONLY_IN_TAIL
from xad.dialects.op_info import producer
from xad.dialects.ops import ForOp, FuncCallOp, GenericOp, IfOp
from xad.dialects.types import is_tensor
from xad.engine.derivative import Derivative
from xad.engine.tape.arrays import tape_into_arrays
from xad.engine.tape.layout import lay_out
from xad.ir import loops
from xad.ir.conditions import negated_in
from xad.ir.data_flow import branch_results
from xad.ir.generics import assign
from xad.ir.symbols import Symbols
from xad.ir.tensor_sizes import keeps_sizes
from xad.transforms.arrays.fusion import fuse
from xad.transforms.arrays.raise_affine import raise_to_affine
from xad.transforms.arrays.rewriting import rewrite
from xad.transforms.arrays.specialise import named
from xad.transforms.inline import inline
from xad.transforms.relax_primal import relax_primal
from xad.transforms.simplify import simplify


def merge_sweeps(derivative: Derivative, on_tensors: bool) -> Operation:
    """Returns the derivative's entry point, with its sweeps inlined and its tape in arrays."""
    symbols = derivative.symbols
    function = derivative.entries[derivative.request.name]
    assert isinstance(function, Operation)
    for call in [op for op in entry(function).ops if isinstance(op, FuncCallOp)]:
        sweeps = symbols[call.callee_name or ""]
        if sweeps in derivative.generated:
            inline(call, sweeps.regions[0], call.operands)
            erase(symbols.pop(symbol_name(sweeps)))
    simplify(function)
    tape_into_arrays(function, symbols, on_tensors)
    if not derivative.options.strict_fp:
        relax_primal([function])
    return function


def tidy(function: Operation, symbols: Symbols, fuses: bool, is_last: bool) -> None:
    """Removes what only the engine needed, and simplifies the rest.

    Unless it `is_last`, another request takes this function, and needs its `ad` ops as they are.
    """
    has_tape = any(isinstance(op, PushOp) for op in function.walk())
    if is_last or not has_tape:
        del function.attributes[Mark.DERIVATIVE_ID], function.attributes["xad_source"]
    for op in list(entry(function).walk()):
        is_constant = Mark.CONSTANT_FILL in op.attributes
        remove_marks(op)
        op.attributes.pop("xad_alias_scope", None)
        if is_constant and not is_last:
            op.attributes[Mark.CONSTANT_FILL] = UnitAttr()
        if isinstance(op, SurrogateOp) and is_last:
            replace(op, [op.value])
    simplify(function)
    if fuses:
        # Fusion can leave an op with a result that nothing reads, or two ops that are equal.
        for _ in range(2):
            fuse(function, is_last)
            simplify(function)
    if has_tape and is_last:
        lay_out([function], symbols, indexes=True)


def make_idiomatic(function: Operation, is_affine: bool) -> None:
    """Writes a finished derivative as MLIR's own passes, and its readers, expect it."""
    for op in list(function.walk()):
        op.attributes.pop(ANY_WIDTH, None)
        op.attributes.pop(ONLY_IN_TAIL, None)
        if isinstance(op, AbortIfOp):
            _as_assertion(op)
        elif isinstance(op, ForOp):
            _yield_in_place(op)
    rewrite(function, {"linalg.generic": named})
    if is_affine:
        raise_to_affine(function)


def _as_assertion(op: AbortIfOp) -> None:
    b = Builder.at(op)
    negation = producer(op.condition, "arith.xori")
    b.op("cf.assert", [negated_in(op.condition) or b.negation(op.condition)], msg=op.message)
    erase(op)
    if negation and not negation.results[0].first_use:
        true = negation.operands[1]
        erase(negation)
        if isinstance(true, OpResult) and not true.first_use:
            erase(true.op)


def _yield_in_place(loop: ForOp) -> None:
    """Has each iteration leave its tensors in those that it was given, as bufferisation asks."""
    ending = loops.terminator(loops.body(loop))
    for index, arg in enumerate(loops.iter_args(loop)):
        if (
            is_tensor(arg.next.type)
            and _destination(arg.next) is not arg.current
            and keeps_sizes(arg)
        ):
            (ending.operands[index],) = assign(Builder.at(ending), arg.next, arg.current).results


def _destination(tensor: SSAValue) -> SSAValue:
    """Returns the first of the tensors that a chain of ops in destination-passing style updates."""
    while isinstance(tensor, OpResult):
        op = tensor.op
        if isinstance(op, (GenericOp, ForOp)):  # Their last operands go with their results.
            tensor = op.operands[tensor.index - len(op.results)]
        elif op.name in ("tensor.insert", "tensor.insert_slice"):
            tensor = op.operands[1]
        elif isinstance(op, IfOp):
            yes, no = map(_destination, branch_results(tensor))
            return yes if yes is no else tensor
        else:
            break
    return tensor
