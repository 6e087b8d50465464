"""Ops that exist only between the stages of `--lower-autodiff`."""

from collections.abc import Sequence

from xdsl.dialects.builtin import (
    I64,
    ArrayAttr,
    DictionaryAttr,
    FlatSymbolRefAttrConstr,
    IndexType,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    i1,
    i64,
)
from xdsl.dialects.llvm import LLVMPointerType
from xdsl.ir import Block, Operation, Region
from xdsl.irdl import (
    ParsePropInAttrDict,
    irdl_op_definition,
    operand_def,
    opt_prop_def,
    prop_def,
    region_def,
    result_def,
    traits_def,
    var_operand_def,
)
from xdsl.traits import IsolatedFromAbove, NoTerminator

from xad.dialects.ad.attributes import CalleesAttr, OptionsAttr
from xad.dialects.base import IRDLOp
from xad.dialects.functions import symbol_name
from xad.dialects.ops import FuncOp
from xad.dialects.table.ops import require
from xad.pipeline_options import PipelineOptions


@irdl_op_definition
class StrongZeroMulOp(IRDLOp):
    """A product in which zero in either factor wins over infinity and NaN."""

    name = "ad.strong_zero_mul"
    lhs = operand_def()
    rhs = operand_def()
    result = result_def()
    assembly_format = "$lhs `,` $rhs attr-dict `:` functional-type(operands, results)"


@irdl_op_definition
class SurrogateOp(IRDLOp):
    """The value of `value` with the derivative of `model`, which computes the same another way."""

    name = "ad.surrogate"
    value = operand_def()
    model = operand_def()
    result = result_def()
    assembly_format = "$value `,` $model attr-dict `:` functional-type(operands, results)"


@irdl_op_definition
class ComplexPartOp(IRDLOp):
    """One part of the value of a complex function, with the derivative of that function.

    The operands are the real and imaginary parts of the value, and then those of each argument.
    """

    name = "ad.complex_part"
    parts = var_operand_def()
    function = prop_def(StringAttr)
    part = prop_def(IntegerAttr[I64])
    result = result_def()
    assembly_format = "$parts attr-dict `:` functional-type($parts, results)"
    irdl_options = (ParsePropInAttrDict(),)


@irdl_op_definition
class RowOp(IRDLOp):
    """One index of a memref's leading dimension, as a memref that has the identity layout too."""

    name = "ad.row"
    source = operand_def()
    index = operand_def(IndexType())
    result = result_def()
    assembly_format = "$source `[` $index `]` attr-dict `:` type($source) `to` type($result)"


@irdl_op_definition
class AbortIfOp(IRDLOp):
    """If the condition holds, prints the message and ends the process."""

    name = "ad.abort_if"
    condition = operand_def(i1)
    message = prop_def(StringAttr)
    assembly_format = "$condition `,` $message attr-dict"


@irdl_op_definition
class LeaveOp(IRDLOp):
    """Primal-only blocks from which control never comes back: a throw, a panic, an exit."""

    name = "ad.leave"
    body = region_def()
    assembly_format = "attr-dict-with-keyword $body"


@irdl_op_definition
class TryOp(IRDLOp):
    """Up to the next `ad.end_try` of this block, calls unwind to these primal-only blocks."""

    name = "ad.try"
    cleanup = region_def()
    assembly_format = "attr-dict-with-keyword $cleanup"


@irdl_op_definition
class EndTryOp(IRDLOp):
    name = "ad.end_try"
    assembly_format = "attr-dict"


@irdl_op_definition
class TapeNewOp(IRDLOp):
    """An empty tape, which its holder must give to `ad.tape_free`."""

    name = "ad.tape_new"
    tape = result_def(LLVMPointerType())
    assembly_format = "attr-dict"


@irdl_op_definition
class TapeFreeOp(IRDLOp):
    """Releases a tape, with the memory that it lent and the memory that it adopted."""

    name = "ad.tape_free"
    tape = operand_def(LLVMPointerType())
    assembly_format = "$tape attr-dict"


@irdl_op_definition
class TapeRewindOp(IRDLOp):
    """Starts a reverse sweep: rewinds the tape to its end, and zeroes what `ad.tape_zero` named."""

    name = "ad.tape_rewind"
    tape = operand_def(LLVMPointerType())
    assembly_format = "$tape attr-dict"


@irdl_op_definition
class PushOp(IRDLOp):
    """Saves a value for the one `ad.pop` with the same family and slot.

    Each slot is a stack of its own. A family is the slots of one tape. The blocks of a push and
    its pop mirror each other, as do their parents: they run equally often, in opposite orders.
    """

    name = "ad.push"
    tape = operand_def(LLVMPointerType())
    value = operand_def()
    family = prop_def(IntegerAttr[I64])
    slot = prop_def(IntegerAttr[I64])
    assembly_format = "$tape `[` $family `,` $slot `]` $value attr-dict `:` type($value)"


@irdl_op_definition
class PopOp(IRDLOp):
    name = "ad.pop"
    tape = operand_def(LLVMPointerType())
    family = prop_def(IntegerAttr[I64])
    slot = prop_def(IntegerAttr[I64])
    value = result_def()
    assembly_format = "$tape `[` $family `,` $slot `]` attr-dict `:` type($value)"


@irdl_op_definition
class TapeAllocOp(IRDLOp):
    """Uninitialised memory that lives as long as the tape.

    A pointer's size is given in bytes, and a memref's by its dynamic dimensions.
    """

    name = "ad.tape_alloc"
    tape = operand_def(LLVMPointerType())
    sizes = var_operand_def()
    alignment = prop_def(IntegerAttr[I64])
    memory = result_def()
    assembly_format = (
        "$tape `(` $sizes `)` `align` $alignment attr-dict `:` functional-type($sizes, results)"
    )


@irdl_op_definition
class TapeDeferOp(IRDLOp):
    """Puts off the call `release(arguments)` until the tape is freed."""

    name = "ad.tape_defer"
    tape = operand_def(LLVMPointerType())
    arguments = var_operand_def()
    release = prop_def(FlatSymbolRefAttrConstr)
    assembly_format = "$tape `,` $release `(` $arguments `)` attr-dict `:` type($arguments)"


@irdl_op_definition
class TapeZeroOp(IRDLOp):
    """Has memory zeroed at the tape's turn."""

    name = "ad.tape_zero"
    tape = operand_def(LLVMPointerType())
    memory = operand_def(LLVMPointerType())
    size = operand_def(i64)
    assembly_format = "$tape `,` $memory `,` $size attr-dict"


@irdl_op_definition
class CheckpointOp(IRDLOp):
    """Asks that the loop around it be checkpointed. Zero leaves a number to xad."""

    name = "ad.checkpoint"
    snapshots = operand_def(i64)
    period = operand_def(i64)
    assembly_format = "$snapshots `,` $period attr-dict"


@irdl_op_definition
class SnapshotOp(IRDLOp):
    """Copies bytes to the tape. An address of theirs, added to the result, leads to the copy."""

    name = "ad.snapshot"
    tape = operand_def(LLVMPointerType())
    start = operand_def(LLVMPointerType())
    size = operand_def(i64)
    estimate = prop_def(IntegerAttr[I64])
    origin = result_def(LLVMPointerType())
    assembly_format = "$tape `,` $start `,` $size `about` $estimate attr-dict"


@irdl_op_definition
class SnapshotLoadOp(IRDLOp):
    """A value that was loaded from `address`, and can be loaded again from a snapshot."""

    name = "ad.snapshot_load"
    value = operand_def()
    origin = operand_def(LLVMPointerType())
    address = operand_def(LLVMPointerType())
    result = result_def()
    assembly_format = "operands attr-dict `:` type($value) `to` type($result)"


@irdl_op_definition
class AccumulateOp(IRDLOp):
    """Adds floats to memory that other threads may be adding to.

    With the attribute `atomic` it is for a device, which has no runtime for claims on memory.
    With `packed` the floats may be out of line.
    """

    name = "ad.accumulate"
    value = operand_def()
    address = var_operand_def()
    """A pointer, or a memref and its indices."""
    assembly_format = "$value `to` $address attr-dict `:` type($value) `to` type($address)"


@irdl_op_definition
class DerivativeOp(IRDLOp):
    """A derivative that is being made, from `--clone-callees` until `--lower-requests`.

    Its region holds working copies of `callee` and of the functions that it reaches. They keep
    their names but are not symbols: a call still names the module's own function. The requests
    that it answers carry its id, as do its tape slots and the functions written for it.
    """

    name = "ad.derivative"
    number = prop_def(IntegerAttr[I64])
    callee = prop_def(FlatSymbolRefAttrConstr)
    last_pass = prop_def(StringAttr)
    options = prop_def(OptionsAttr)
    entries = opt_prop_def(DictionaryAttr)
    """The functions that requests will call, by the name of the request op."""
    global_shadows = opt_prop_def(ArrayAttr[SymbolRefAttr])
    """The globals that were made as shadows, until the derivative is widened."""
    body = region_def("single_block")
    traits = traits_def(NoTerminator(), IsolatedFromAbove())
    irdl_options = (ParsePropInAttrDict(),)
    assembly_format = "$number `of` $callee `after` $last_pass attr-dict-with-keyword $body"

    def __init__(
        self, id: int, copies: Sequence[Operation], last_pass: str, options: PipelineOptions
    ) -> None:
        properties = {
            "number": IntegerAttr(id, i64),
            "callee": SymbolRefAttr(symbol_name(copies[0])),
            "last_pass": StringAttr(last_pass),
            "options": OptionsAttr(options),
        }
        super().__init__(properties=properties, regions=[Region(Block(copies))])

    @property
    def id(self) -> int:
        return self.number.value.data

    def verify_(self) -> None:
        copies = list(self.body.block.ops)
        require(all(isinstance(op, FuncOp) for op in copies), "it may hold only 'func.func' ops")
        names = [symbol_name(copy) for copy in copies]
        root = self.callee.root_reference.data
        require(names[:1] == [root], f"its first function must be the copy of {self.callee}")
        for op in self.body.walk():
            if isinstance(callees := op.attributes.get(CalleesAttr.name), CalleesAttr):
                is_known = all(number < len(copies) for number in callees.data)
                require(is_known, f"{callees} names a specialisation that it does not hold")


OPS = (
    DerivativeOp,
    AccumulateOp,
    CheckpointOp,
    SnapshotOp,
    SnapshotLoadOp,
    StrongZeroMulOp,
    SurrogateOp,
    ComplexPartOp,
    RowOp,
    AbortIfOp,
    LeaveOp,
    TryOp,
    EndTryOp,
    TapeNewOp,
    TapeFreeOp,
    TapeRewindOp,
    PushOp,
    PopOp,
    TapeAllocOp,
    TapeDeferOp,
    TapeZeroOp,
)
