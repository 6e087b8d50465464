"""The ops that exist only between the passes of `--lower-autodiff`.

Most of them work on a tape, which is a pointer to storage that lasts from a forward sweep to its
reverse sweep. An op has a `verify_` if its declaration does not already say all that must hold.
"""

from collections.abc import Iterable, Sequence

from xdsl.dialects.builtin import (
    DYNAMIC_INDEX,
    I64,
    ArrayAttr,
    DictionaryAttr,
    FlatSymbolRefAttrConstr,
    IndexType,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    UnitAttr,
    f64,
    i1,
    i64,
)
from xdsl.dialects.llvm import LLVMPointerType
from xdsl.ir import Block, Operation, Region, SSAValue
from xdsl.irdl import (
    ParsePropInAttrDict,
    irdl_op_definition,
    operand_def,
    opt_prop_def,
    opt_result_def,
    prop_def,
    region_def,
    result_def,
    traits_def,
    var_operand_def,
)
from xdsl.traits import IsolatedFromAbove, NoTerminator, SymbolTable

from xad.dialects.ad.attributes import CalleesAttr, OptionsAttr
from xad.dialects.base import IRDLOp
from xad.dialects.functions import signature, symbol_name
from xad.dialects.locations import error_at
from xad.dialects.ops import BranchOp, FuncOp, FunctionOp, ReturnOp, YieldOp
from xad.dialects.table.ops import require
from xad.dialects.types import (
    contents,
    element,
    is_float,
    is_integer,
    is_memref,
    is_plain_memref,
    is_pointer,
    is_tensor,
    rank_of,
    shape,
)
from xad.pipeline_options import PipelineOptions


def _require_same_types(op: Operation) -> None:
    types = {*op.operand_types, *op.result_types}
    require(len(types) == 1, "its operands and its result must have one type")


def _require_no_return(region: Region) -> None:
    require(region.blocks, "its region has no block")
    returns = any(isinstance(block.last_op, (ReturnOp, YieldOp)) for block in region.blocks)
    require(not returns, "control cannot come back from its region")


@irdl_op_definition
class StrongZeroMulOp(IRDLOp):
    """A product in which zero in either factor wins over infinity and NaN.

    The attribute `finite` names a factor, "lhs" or "rhs", that is known to be finite.
    """

    name = "ad.strong_zero_mul"
    lhs = operand_def()
    rhs = operand_def()
    result = result_def()
    assembly_format = "$lhs `,` $rhs attr-dict `:` functional-type(operands, results)"

    def verify_(self) -> None:
        _require_same_types(self)
        require(is_float(self.result.type), "it multiplies only floats")
        finite = self.attributes.get("finite", StringAttr("lhs"))
        is_factor = finite in (StringAttr("lhs"), StringAttr("rhs"))
        require(is_factor, "'finite' must be 'lhs' or 'rhs'")


@irdl_op_definition
class SurrogateOp(IRDLOp):
    """The value of `value` with the derivative of `model`, which computes the same another way."""

    name = "ad.surrogate"
    value = operand_def()
    model = operand_def()
    result = result_def()
    assembly_format = "$value `,` $model attr-dict `:` functional-type(operands, results)"

    def verify_(self) -> None:
        _require_same_types(self)


@irdl_op_definition
class FourierOp(IRDLOp):
    """Adds to `target` the discrete Fourier transform of `source`, or else its transpose.

    Both have the axes (row, part, point, inner), and are transformed along the points. The parts
    are the real and the imaginary. A signal that has only a real part has half a spectrum.
    On tensors the sum is the result. Memrefs must be dense, and must not overlap.
    """

    name = "ad.fourier"
    source = operand_def()
    target = operand_def()
    transposed = opt_prop_def(UnitAttr)
    result = opt_result_def()
    assembly_format = "$source `,` $target attr-dict `:` functional-type(operands, results)"
    irdl_options = (ParsePropInAttrDict(),)

    @property
    def signal(self) -> SSAValue:
        return self.target if self.transposed else self.source

    @property
    def spectrum(self) -> SSAValue:
        return self.source if self.transposed else self.target

    def verify_(self) -> None:
        types = self.operand_types
        are_tensors = all(map(is_tensor, types))
        require(are_tensors or all(map(is_plain_memref, types)), "it takes two dense arrays")
        results = (self.target.type,) if are_tensors else ()
        require(self.result_types == results, "it has a result like its target, only on tensors")
        scalar = contents(self.source.type)
        is_double = element(scalar) == f64 and scalar == contents(self.target.type)
        require(is_double, "it works only on f64")
        sizes = shape(self.signal.type)
        require(len(sizes) == 4 and min(sizes) > 0, "its arrays must have four static sizes")
        rows, parts, n, inner = sizes
        wanted = rows, 2, n // 2 + 1 if parts == 1 else n, inner
        fits = parts <= 2 and tuple(shape(self.spectrum.type)) == wanted
        require(fits, "its spectrum does not have the shape that goes with its signal")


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

    def verify_(self) -> None:
        count = len(self.parts)
        require(count >= 4 and count % 2 == 0, "it needs two parts of a value and of each argument")
        require(self.part.value.data in (0, 1), "'part' must be 0 (real) or 1 (imaginary)")
        _require_same_types(self)


@irdl_op_definition
class RowOp(IRDLOp):
    """One index of a memref's leading dimension, as a memref that has the identity layout too."""

    name = "ad.row"
    source = operand_def()
    index = operand_def(IndexType())
    result = result_def()
    assembly_format = "$source `[` $index `]` attr-dict `:` type($source) `to` type($result)"

    def verify_(self) -> None:
        source, row = self.source.type, self.result.type
        require(is_memref(source) and is_memref(row), "it takes and gives a memref")
        fits = rank_of(source) == rank_of(row) + 1 and contents(source) == contents(row)
        require(fits, f"{row} is not a row of {source}")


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

    def verify_(self) -> None:
        _require_no_return(self.body)


@irdl_op_definition
class TryOp(IRDLOp):
    """Up to the next `ad.end_try` of this block, calls unwind to these primal-only blocks."""

    name = "ad.try"
    cleanup = region_def()
    assembly_format = "attr-dict-with-keyword $cleanup"

    def verify_(self) -> None:
        _require_no_return(self.cleanup)
        starts_with_branch = isinstance(self.cleanup.blocks[0].last_op, BranchOp)
        require(starts_with_branch, "its first block must branch to the landing pad")
        following = self.next_op
        while following and not isinstance(following, EndTryOp):
            following = following.next_op
        require(following, "no 'ad.end_try' follows it in its block")


@irdl_op_definition
class EndTryOp(IRDLOp):
    """Ends the scope of the `ad.try` before it."""

    name = "ad.end_try"
    assembly_format = "attr-dict"

    def verify_(self) -> None:
        earlier = self.prev_op
        while earlier and not isinstance(earlier, TryOp):
            earlier = earlier.prev_op
        require(earlier, "no 'ad.try' comes before it in its block")


@irdl_op_definition
class TapeNewOp(IRDLOp):
    """An empty tape, which its holder must give to `ad.tape_free`."""

    name = "ad.tape_new"
    tape = result_def(LLVMPointerType())
    assembly_format = "attr-dict"


@irdl_op_definition
class TapeFreeOp(IRDLOp):
    """Releases a tape and what `ad.tape_alloc` took from it, and makes its deferred calls."""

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
    """Saves a value for the one `ad.pop` with the same tape id and slot.

    Each slot is a stack of its own. The blocks of a push and its pop mirror each other, as do their
    parents: they run equally often, in opposite orders.
    """

    name = "ad.push"
    tape = operand_def(LLVMPointerType())
    value = operand_def()
    tape_id = prop_def(IntegerAttr[I64])
    slot = prop_def(IntegerAttr[I64])
    assembly_format = "$tape `[` $tape_id `,` $slot `]` $value attr-dict `:` type($value)"


@irdl_op_definition
class PopOp(IRDLOp):
    """Takes the latest value that the `ad.push` with the same tape id and slot has saved."""

    name = "ad.pop"
    tape = operand_def(LLVMPointerType())
    tape_id = prop_def(IntegerAttr[I64])
    slot = prop_def(IntegerAttr[I64])
    value = result_def()
    assembly_format = "$tape `[` $tape_id `,` $slot `]` attr-dict `:` type($value)"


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

    def verify_(self) -> None:
        alignment = self.alignment.value.data
        require(alignment > 0 and alignment.bit_count() == 1, "its alignment must be a power of 2")
        type = self.memory.type
        require(is_pointer(type), "it gives a pointer or a memref")
        count = shape(type).count(DYNAMIC_INDEX) if is_memref(type) else 1
        require(len(self.sizes) == count, f"{type} needs {count} sizes")
        require(all(is_integer(size.type) for size in self.sizes), "its sizes must be integers")


@irdl_op_definition
class TapeDeferOp(IRDLOp):
    """Puts off the call `release(arguments)` until the tape is freed."""

    name = "ad.tape_defer"
    tape = operand_def(LLVMPointerType())
    arguments = var_operand_def()
    release = prop_def(FlatSymbolRefAttrConstr)
    assembly_format = "$tape `,` $release `(` $arguments `)` attr-dict `:` type($arguments)"


@irdl_op_definition
class TapeRecycleOp(IRDLOp):
    """Gives back memory, or null, from an `ad.tape_alloc` that has the mark `ad.recycled`."""

    name = "ad.tape_recycle"
    tape = operand_def(LLVMPointerType())
    memory = operand_def(LLVMPointerType())
    assembly_format = "$tape `,` $memory attr-dict"


@irdl_op_definition
class TapeKeepOp(IRDLOp):
    """Counts, as part of the tape, a block of the heap that will be freed only with it."""

    name = "ad.tape_keep"
    tape = operand_def(LLVMPointerType())
    size = operand_def(i64)
    assembly_format = "$tape `,` $size attr-dict"


@irdl_op_definition
class TapeZeroOp(IRDLOp):
    """Has `ad.tape_rewind` fill this memory with zeros."""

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
    """Copies bytes to the tape. An address of theirs, added to the result, leads to the copy.

    `estimate` is a guess at `size`, by which the tape planner weighs it.
    """

    name = "ad.snapshot"
    tape = operand_def(LLVMPointerType())
    start = operand_def(LLVMPointerType())
    size = operand_def(i64)
    estimate = prop_def(IntegerAttr[I64])
    origin = result_def(LLVMPointerType())
    assembly_format = "$tape `,` $start `,` $size `about` $estimate attr-dict"

    def verify_(self) -> None:
        require(self.estimate.value.data >= 0, "its estimate cannot be negative")


@irdl_op_definition
class SnapshotLoadOp(IRDLOp):
    """A value that was loaded from `address`, and can be loaded again from a snapshot."""

    name = "ad.snapshot_load"
    value = operand_def()
    origin = operand_def(LLVMPointerType())
    address = operand_def(LLVMPointerType())
    result = result_def()
    assembly_format = "operands attr-dict `:` type($value) `to` type($result)"

    def verify_(self) -> None:
        require(self.value.type == self.result.type, "its value and result must have one type")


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
    separate = opt_prop_def(ArrayAttr[StringAttr])
    """The caller's objects that it takes not to overlap, if it is the fast version."""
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
        original = SymbolTable.lookup_symbol(self, self.callee)
        fits = isinstance(original, FunctionOp) and signature(original) == signature(copies[0])
        require(fits, f"{self.callee} must be a function of this module, with its copy's type")
        entries = self.entries.data.values() if self.entries else ()
        for name in (*entries, *(self.global_shadows or ())):
            exists = isinstance(name, SymbolRefAttr) and SymbolTable.lookup_symbol(self, name)
            require(exists, f"{name} is not a symbol of this module")
        for op in self.body.walk():
            if isinstance(callees := op.attributes.get(CalleesAttr.name), CalleesAttr):
                is_known = all(number < len(copies) for number in callees.data)
                require(is_known, f"{callees} names a specialisation that it does not hold")


def verify_slots(ends: Iterable[PushOp | PopOp]) -> None:
    """Raises an error unless each slot has one push, and at most one pop, of the same type."""
    seen: dict[tuple[str, int, int], PushOp | PopOp] = {}
    remedy = "give each slot of a tape one 'ad.push' and one 'ad.pop', of the same type"
    for op in ends:
        key = op.name, op.tape_id.value.data, op.slot.value.data
        # The working copy of an inner derivative's sweep repeats the slots of its original.
        if not _is_in_working_copy(op) and seen.setdefault(key, op) is not op:
            raise error_at(op, f"this slot has another '{op.name}'", remedy)
    for (_, tape_id, slot), op in seen.items():
        push = seen.get((PushOp.name, tape_id, slot))
        if push is None or push.value.type != op.value.type:
            raise error_at(op, f"no 'ad.push' saves a value of type {op.value.type} here", remedy)


def _is_in_working_copy(op: Operation) -> bool:
    parent = op.parent_op()
    while parent and not isinstance(parent, DerivativeOp):
        parent = parent.parent_op()
    return parent is not None


OPS = (
    DerivativeOp,
    AccumulateOp,
    CheckpointOp,
    SnapshotOp,
    SnapshotLoadOp,
    StrongZeroMulOp,
    SurrogateOp,
    FourierOp,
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
    TapeRecycleOp,
    TapeKeepOp,
    TapeZeroOp,
)
