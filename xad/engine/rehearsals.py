"""A dry run of a function that has a rule, which finds whether it reads what it writes.

At a width a rule runs once for each lane. If its input overlaps its output, the second lane starts
from what the first has written. Only the function knows how long its arrays are, so a copy of it,
and of the functions that it calls, reports each address to runtime/bodies/rehearsal.c:

    out[i] = g(in[i]);    becomes    note_read(&in[i], 8); note_write(&out[i], 8);

The copy writes no output, so LLVM drops the arithmetic that then has no use.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from xdsl.dialects.builtin import (
    I32,
    ArrayAttr,
    DenseArrayBase,
    DictionaryAttr,
    FunctionType,
    StringAttr,
    SymbolRefAttr,
    UnitAttr,
    i32,
    i64,
)
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder, array, erase
from xad.dialects.functions import (
    callee_name,
    entry,
    is_function,
    is_library,
    is_variadic,
    signature,
    symbol_name,
)
from xad.dialects.llvm import LinkageAttr, LLVMFunctionType
from xad.dialects.marks import Mark
from xad.dialects.ops import CallOp, GEPOp, InvokeOp, LLVMLoadOp, LLVMStoreOp, SelectOp
from xad.dialects.types import POINTER, stored_size
from xad.graphs import reachable
from xad.ir.memory_intrinsics import as_mem_set, as_mem_transfer
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import inherit_tuning, private_function
from xad.rules.sweeps import DiffContext

_STATE_BYTES = 48
"""The size of `Rehearsal` in rehearsal.c."""
_PREFIX = "xad_rehearsal_"

Outputs = Mapping[int, bool]
"""The parameters that point into outputs, and for each whether it is the one being checked."""


def rehearsal(
    function: Operation, outputs: Sequence[int], message: str, context: DiffContext
) -> Operation:
    """Returns a function that stops with `message` if `function` would read a byte that it writes.

    Both take the same arguments. `outputs` are the positions of the parameters through which
    `function` writes. It must never read through those, and must have no other effect.
    """
    symbols = context.symbols
    b = Builder(Block(arg_types=signature(function).inputs), None, function.location)
    state = b.alloca(b.constant(_STATE_BYTES))
    # One output at a time, since the span from one output to another may take in all of memory.
    for checked in outputs:
        copy = _instrumented(function, {index: index == checked for index in outputs}, context)
        b.clear(state, b.constant(_STATE_BYTES))
        run = b.nested()
        run.call(copy, [state, *b.block.args])
        (again,) = call_runtime(run, symbols, f"{_PREFIX}next", [state], i32)
        b.repeat_while([], run.block, run.compare("ne", again, 0), [])
        (overlaps,) = call_runtime(b, symbols, f"{_PREFIX}finish", [state], i32)
        b.abort_if(b.compare("ne", overlaps, 0), message)
    b.op("func.return")
    check = private_function(symbols.unused(f"{symbol_name(function)}.check"), b.block, ())
    inherit_tuning(function, check)
    return symbols.add(check)


def _instrumented(function: Operation, outputs: Outputs, context: DiffContext) -> Operation:
    """Returns the copy of a function, which takes the run's state before its own parameters."""
    key = ("rehearsal", function, *outputs.items())
    if key in context.made:
        return context.made[key]
    # It is recorded before its calls are rewritten, since it may call itself.
    copy = context.made[key] = context.symbols.add(_copy_with_state(function, context))
    state, *parameters = entry(copy).args
    is_checked: dict[SSAValue, bool] = {}
    # A pointer that may lead into the checked output counts as doing so.
    for index in sorted(outputs, key=outputs.__getitem__):
        is_checked |= dict.fromkeys(reachable([parameters[index]], _derived), outputs[index])
    for op in list(copy.walk()):
        if isinstance(op, (CallOp, InvokeOp)):
            _instrument_call(op, state, is_checked, context)
        else:
            _instrument_access(op, state, is_checked, context)
    return copy


def _copy_with_state(function: Operation, context: DiffContext) -> Operation:
    """Clones a function under a new name, and gives it a pointer as a new first parameter."""
    copy, (inputs, results) = function.clone(), signature(function)
    name = context.symbols.unused(f"{symbol_name(function)}.rehearsal")
    copy.properties["sym_name"] = StringAttr(name)
    copy.attributes.pop("xad_rules", None)
    copy.properties.pop("comdat", None)
    if isinstance(copy.properties["function_type"], FunctionType):
        copy.properties["function_type"] = FunctionType.from_lists([POINTER, *inputs], results)
    else:
        result = next(iter(results), None)
        copy.properties["function_type"] = LLVMFunctionType([POINTER, *inputs], result)
        copy.properties["linkage"] = LinkageAttr("internal")
    entry(copy).insert_arg(POINTER, 0)
    _allow_for_state(copy)
    return copy


def _allow_for_state(op: Operation) -> None:
    """Brings the attributes of a function or a call into line with its new first parameter."""
    for table in (op.properties, op.attributes):
        if own := cast(ArrayAttr[Attribute] | None, table.get("arg_attrs")):
            table["arg_attrs"] = ArrayAttr([DictionaryAttr({"llvm.noalias": UnitAttr()}), *own])
        # What it promised about memory no longer holds, as it now writes to the state.
        if promises := cast(ArrayAttr[Attribute] | None, table.get("passthrough")):
            table["passthrough"] = ArrayAttr(x for x in promises if '"memory"' not in str(x))
    op.attributes.pop(Mark.PURE, None)


def _derived(pointer: SSAValue) -> Iterator[SSAValue]:
    """Yields the pointers that are made from this one by an offset, a selection or a branch."""
    for use in pointer.uses:
        op = use.operation
        # A branch's last operands are the arguments of its successors.
        passed = [argument for block in op.successors for argument in block.args]
        if (position := use.index - len(op.operands) + len(passed)) >= 0:
            yield passed[position]
        elif isinstance(op, (GEPOp, SelectOp)):
            yield op.result


def _note(
    b: Builder,
    state: SSAValue,
    verb: str,
    address: SSAValue,
    size: SSAValue | int,
    context: DiffContext,
) -> None:
    """Reports a "read" or a "write" of `size` bytes."""
    length = b.constant(size) if isinstance(size, int) else b.resize(size, i64, signed=False)
    call_runtime(b, context.symbols, _PREFIX + verb, [state, address, length])


def _instrument_access(
    op: Operation, state: SSAValue, is_checked: Mapping[SSAValue, bool], context: DiffContext
) -> None:
    """Reports what a load, a store or a copy touches, and erases it if it writes an output."""
    b = Builder.at(op)
    if isinstance(op, LLVMLoadOp):
        _note(b, state, "read", op.ptr, stored_size(op.result.type), context)
        return
    if transfer := as_mem_transfer(op):
        _note(b, state, "read", transfer.source, transfer.length, context)
    if isinstance(op, LLVMStoreOp):
        target, size = op.ptr, stored_size(op.value.type)
    elif write := transfer or as_mem_set(op):
        target, size = write.destination, write.length
    else:
        return
    if target in is_checked:
        if is_checked[target]:
            _note(b, state, "write", target, size, context)
        erase(op)


def _instrument_call(
    op: Operation, state: SSAValue, is_checked: Mapping[SSAValue, bool], context: DiffContext
) -> None:
    """Sends a call to the callee's own copy, or else reports what is known of its accesses."""
    b, callee = Builder.at(op), context.symbols.get(callee_name(op) or "")
    if callee is None or not is_function(callee):
        return
    arguments = op.operands[: len(signature(callee).inputs)]
    if not (is_library(callee) or is_variadic(callee)):
        outputs = {n: is_checked[x] for n, x in enumerate(arguments) if x in is_checked}
        op.properties["callee"] = SymbolRefAttr(
            symbol_name(_instrumented(callee, outputs, context))
        )
        op.operands = [state, *op.operands]
        if segments := cast(DenseArrayBase[I32] | None, op.properties.get("operandSegmentSizes")):
            count, *others = segments.get_values()
            op.properties["operandSegmentSizes"] = array(i32, count + 1, *others)
        _allow_for_state(op)
        return

    # Nothing says how far a function with no body goes, beyond the first byte that it is given.
    for pointer in (x for x in arguments if x.type == POINTER):
        if is_checked.get(pointer, True):
            _note(b, state, "write" if pointer in is_checked else "read", pointer, 1, context)
