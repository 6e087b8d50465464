"""A builder that writes IR in few words.

    b = Builder.at(op)
    total = b.arith("addi", b.load(pointer, i64), 1)
    b.when(b.compare("slt", total, 0), lambda b: b.store(total, pointer))

It uses `arith` and `scf` where they have an op, and `llvm` for pointers, aggregates and lanes.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, cast

from xdsl.dialects import arith
from xdsl.dialects.builtin import (
    DenseArrayBase,
    DenseIntOrFPElementsAttr,
    FloatAttr,
    FunctionType,
    IntegerAttr,
    LocationAttr,
    StringAttr,
    SymbolRefAttr,
    VectorType,
    i1,
    i8,
    i32,
    i64,
)
from xdsl.ir import Attribute, Block, Operation, OpResult, Region, SSAValue, SSAValues, Use

from xad.dialects.layout import fields
from xad.dialects.llvm.attributes import NO_WRAP_FLAGS
from xad.dialects.op_info import integer_of
from xad.dialects.ops import DYNAMIC_GEP_INDEX, FLOAT_PREDICATES, INTEGER_PREDICATES
from xad.dialects.registry import op_class
from xad.dialects.types import (
    INDEX,
    POINTER,
    bits,
    element,
    is_float,
    is_integer,
    is_memref,
    is_vector,
    shape,
    with_element,
)

Values = Sequence[SSAValue]
Body = Callable[..., Values | None]
"""A function that fills a region, from a builder and the arguments, and returns what it yields."""

NO_SIGNED_WRAP = arith.IntegerOverflowAttr([arith.IntegerOverflowFlag.NSW])


@cache
def integer(value: int, type: Attribute = i64) -> Attribute:
    """Returns an integer attribute. Attributes are cached, because xDSL is slow to make them."""
    return IntegerAttr(value, cast(Any, type), truncate_bits=True)


@cache
def array(type: Attribute, *values: int) -> Attribute:
    """Returns a dense array of integers of `type`."""
    return DenseArrayBase.from_list(cast(Any, type), values)


@cache
def _number(value: str, type: Attribute) -> Attribute:
    """Returns the attribute for a constant. `value` is text, as a cache takes -0.0 for 0.0."""
    scalar = cast(Any, element(type))
    attribute = FloatAttr(float(value), scalar) if is_float(type) else integer(int(value), scalar)
    if scalar != type:
        return DenseIntOrFPElementsAttr.from_list(
            cast(Any, type), [cast(Any, attribute).value.data]
        )
    return attribute


class Builder:
    """An insertion point: before the op `before`, or else at the end of `block`."""

    def __init__(
        self, block: Block, before: Operation | None = None, location: LocationAttr | None = None
    ) -> None:
        self.block = block
        self.before = before
        self.location = location
        self._constants: dict[Attribute, OpResult] = {}

    @staticmethod
    def at(op: Operation) -> "Builder":
        """Returns a builder that inserts before `op`, with its location."""
        return Builder(cast(Block, op.parent), op, op.location)

    @staticmethod
    def after(op: Operation) -> "Builder":
        """Returns a builder that inserts after `op`, with its location."""
        return Builder(cast(Block, op.parent), op.next_op, op.location)

    @staticmethod
    def after_value(value: SSAValue) -> "Builder":
        """Returns a builder at the first place where `value` is available."""
        owner = value.owner
        return Builder.at_start(owner) if isinstance(owner, Block) else Builder.after(owner)

    @staticmethod
    def at_start(block: Block) -> "Builder":
        return Builder(block, block.first_op)

    def nested(self, arg_types: Iterable[Attribute] = ()) -> "Builder":
        """Returns a builder for a new block that is not attached yet."""
        return Builder(Block(arg_types=arg_types), None, self.location)

    def insert(self, op: Operation) -> Operation:
        if self.before is None:
            self.block.add_op(op)
        else:
            self.block.insert_op_before(op, self.before)
        return op

    def op(
        self,
        name: str,
        /,
        operands: Values = (),
        types: Sequence[Attribute] = (),
        regions: Sequence[Region] = (),
        successors: Sequence[Block] = (),
        **properties: Attribute,
    ) -> Operation:
        """Builds the op called `name`. Keyword arguments are its properties."""
        return self.insert(
            op_class(name).create(
                operands=operands,
                result_types=types,
                properties=properties,
                regions=regions,
                successors=successors,
                location=self.location,
            )
        )

    def value(
        self, name: str, /, operands: Values, type: Attribute | None = None, **properties: Attribute
    ) -> SSAValue:
        """Builds an op and returns its one result, by default of the first operand's type."""
        types = (operands[0].type if type is None else type,)
        return self.op(name, operands, types, (), (), **properties).results[0]

    def like(self, op: Operation, operands: Values) -> Operation:
        """Builds a copy of an op on other operands. Its regions, if any, are copied unchanged."""
        return self.insert(
            op.create(
                operands=operands,
                result_types=op.result_types,
                properties=op.properties,
                attributes=op.attributes,
                regions=[region.clone() for region in op.regions],
                location=op.location,
            )
        )

    # Constants

    def constant(self, value: float, type: Attribute = i64) -> SSAValue:
        """Builds a constant, with `value` in every lane if `type` is a vector."""
        if is_vector(type) and bits(type) > 64:  # xDSL has no dense constants of these.
            return self.splat(self.constant(value, element(type)), type)
        number = _number(repr(value), type)
        # A quarter of all ops would be constants if none were used twice.
        known = self._constants.get(number)
        if known is None or known.op.parent is not self.block:
            known = self._constants[number] = self.op(
                "arith.constant", (), [type], value=number
            ).results[0]
        return known

    def zero(self, type: Attribute) -> SSAValue:
        if is_float(type) or (is_integer(type) and not (is_vector(type) and bits(type) > 64)):
            return self.constant(0, type)
        return self.value("llvm.mlir.zero", (), type)

    def poison(self, type: Attribute) -> SSAValue:
        return self.value("ub.poison", (), type)

    def address(self, symbol: str) -> SSAValue:
        """Builds the address of a global variable or a function."""
        return self.value("llvm.mlir.addressof", (), POINTER, global_name=SymbolRefAttr(symbol))

    # Integers and comparisons

    def arith(self, name: str, lhs: SSAValue, rhs: SSAValue | int, **flags: Attribute) -> SSAValue:
        """Builds the binary op `arith.<name>`."""
        rhs = self.constant(rhs, lhs.type) if isinstance(rhs, int) else rhs
        return self.value(f"arith.{name}", (lhs, rhs), None, **flags)

    def exact(self, name: str, lhs: SSAValue, rhs: SSAValue | int) -> SSAValue:
        """Builds integer arithmetic that is known not to overflow, or omits it if it is a no-op."""
        if (rhs if isinstance(rhs, int) else integer_of(rhs)) == (1 if name == "muli" else 0):
            return lhs
        return self.arith(name, lhs, rhs, overflowFlags=NO_SIGNED_WRAP)

    def compare(self, predicate: str, lhs: SSAValue, rhs: SSAValue | float) -> SSAValue:
        """Builds a comparison of numbers, of pointers, or of the data pointers of memrefs."""
        rhs = rhs if isinstance(rhs, SSAValue) else self.constant(rhs, lhs.type)
        if is_memref(lhs.type):
            lhs, rhs = (
                self.value("memref.extract_aligned_pointer_as_index", (side,), INDEX)
                for side in (lhs, rhs)
            )
        if is_float(lhs.type):
            name, number = "arith.cmpf", FLOAT_PREDICATES.index(predicate)
        else:
            name = "arith.cmpi" if is_integer(lhs.type) else "llvm.icmp"
            number = INTEGER_PREDICATES.index(predicate)
        return self.value(name, (lhs, rhs), with_element(lhs.type, i1), predicate=integer(number))

    def negation(self, condition: SSAValue) -> SSAValue:
        return self.arith("xori", condition, 1)

    def rarely(self, condition: SSAValue) -> SSAValue:
        """Returns `condition`, with a hint to LLVM that it is usually false."""
        return self.value("llvm.intr.expect", (condition, self.constant(0, i1)))

    def select(self, condition: SSAValue, yes: SSAValue, no: SSAValue) -> SSAValue:
        return self.value("arith.select", (condition, yes, no), yes.type)

    def resize(self, value: SSAValue, type: Attribute, signed: bool = True) -> SSAValue:
        """Converts an integer, an index or an address to an integer of another type."""
        if value.type == type:
            return value
        if value.type == POINTER:
            return self.value("llvm.ptrtoint", (value,), type)
        if INDEX in (value.type, type):
            return self.value("arith.index_cast", (value,), type)
        if bits(type) < bits(value.type):
            return self.value("arith.trunci", (value,), type)
        return self.value("arith.extsi" if signed else "arith.extui", (value,), type)

    def bitcast(self, value: SSAValue, type: Attribute) -> SSAValue:
        return value if value.type == type else self.value("llvm.bitcast", (value,), type)

    # Aggregates and memory

    def extract(self, aggregate: SSAValue, index: int) -> SSAValue:
        """Builds one member of a struct or an array."""
        type = fields(aggregate.type)[index][1]
        return self.value("llvm.extractvalue", (aggregate,), type, position=array(i64, index))

    def pack(self, type: Attribute, members: Iterable[SSAValue]) -> SSAValue:
        """Builds a struct or an array from its members."""
        whole = self.value("llvm.mlir.poison", (), type)
        for index, member in enumerate(members):
            whole = self.value("llvm.insertvalue", (whole, member), position=array(i64, index))
        return whole

    def lane(self, vector: SSAValue, index: SSAValue | int) -> SSAValue:
        """Builds one lane of a vector."""
        index = self.constant(index) if isinstance(index, int) else index
        return self.value("llvm.extractelement", (vector, index), element(vector.type))

    def vector(self, type: Attribute, lanes: Iterable[SSAValue]) -> SSAValue:
        """Builds a vector from its first lanes. The rest are poison."""
        whole = self.poison(type)
        for index, lane in enumerate(lanes):
            whole = self.value("llvm.insertelement", (whole, lane, self.constant(index)))
        return whole

    def shuffle(self, first: SSAValue, second: SSAValue, mask: Sequence[int]) -> SSAValue:
        type = VectorType(element(first.type), [len(mask)])
        return self.value("llvm.shufflevector", (first, second), type, mask=array(i32, *mask))

    def splat(self, scalar: SSAValue, type: Attribute) -> SSAValue:
        first = self.vector(type, [scalar])
        return self.shuffle(first, first, [0] * shape(type)[0])

    def offset(self, pointer: SSAValue, index: SSAValue | int, type: Attribute = i8) -> SSAValue:
        """Builds C's `pointer + index` for a pointer to `type`. It must stay in one object."""
        if index == 0:
            return pointer
        index = self.constant(index) if isinstance(index, int) else index
        return self.value(
            "llvm.getelementptr",
            (pointer, index),
            elem_type=type,
            rawConstantIndices=array(i32, DYNAMIC_GEP_INDEX),
            noWrapFlags=integer(NO_WRAP_FLAGS["inbounds"], i32),
        )

    def displace(self, pointer: SSAValue, distance: SSAValue) -> SSAValue:
        """Returns a pointer so many bytes further on, which may lie outside the object."""
        moved = cast(OpResult, self.offset(pointer, distance))
        moved.op.properties["noWrapFlags"] = integer(0, i32)
        return moved

    def load(self, pointer: SSAValue, type: Attribute, alignment: int = 1) -> SSAValue:
        return self.value("llvm.load", (pointer,), type, alignment=integer(alignment))

    def store(self, value: SSAValue, pointer: SSAValue, alignment: int = 1) -> Operation:
        return self.op("llvm.store", (value, pointer), alignment=integer(alignment))

    def alloca(self, size: SSAValue, alignment: int = 16) -> SSAValue:
        """Builds an allocation of `size` bytes on the stack."""
        properties = {"elem_type": i8, "alignment": integer(alignment)}
        return self.value("llvm.alloca", (size,), POINTER, **properties)

    def clear(self, pointer: SSAValue, size: SSAValue) -> Operation:
        """Builds a `memset` of `size` bytes to zero."""
        operands = (pointer, self.constant(0, i8), size)
        return self.op("llvm.intr.memset", operands, isVolatile=integer(0, i1))

    def move(self, target: SSAValue, source: SSAValue, size: SSAValue) -> Operation:
        """Builds a `memmove` of `size` bytes."""
        return self.op("llvm.intr.memmove", (target, source, size), isVolatile=integer(0, i1))

    # Calls and control flow

    def call(self, function: Operation, arguments: Values) -> Operation:
        """Builds a call to a `func.func` or an `llvm.func`."""
        callee = SymbolRefAttr(cast(StringAttr, function.properties["sym_name"]))
        type = cast(Any, function.properties["function_type"])
        if isinstance(type, FunctionType):
            return self.op("func.call", arguments, type.outputs.data, callee=callee)
        results = () if type.output.name == "llvm.void" else (type.output,)
        call = self.op(
            "llvm.call",
            arguments,
            results,
            callee=callee,
            operandSegmentSizes=array(i32, len(arguments), 0),
            op_bundle_sizes=array(i32),
        )
        if type.is_variadic:
            call.properties["var_callee_type"] = type
        for name in ("CConv", "arg_attrs", "res_attrs"):
            if name in function.properties:
                call.properties[name] = function.properties[name]
        return call

    def call_through(
        self, pointer: SSAValue, arguments: Values, types: Sequence[Attribute] = ()
    ) -> Operation:
        """Builds an indirect call, whose results have the given types."""
        sizes = array(i32, 1 + len(arguments), 0)
        return self.op(
            "llvm.call",
            (pointer, *arguments),
            types,
            op_bundle_sizes=array(i32),
            operandSegmentSizes=sizes,
        )

    def abort_if(self, condition: SSAValue, message: str) -> None:
        """Builds a test that ends the program with `message` if `condition` holds."""
        self.op("ad.abort_if", (condition,), message=StringAttr(message))

    def finish(self, values: Values | None = None) -> Region:
        """Ends this builder's block with an `scf.yield`, and returns a region that holds it."""
        self.op("scf.yield", values or ())
        return Region(self.block)

    def join(self, condition: SSAValue, yes: Region, no: Region) -> Operation:
        """Builds an `scf.if` from two finished regions."""
        types = cast(Operation, yes.block.last_op).operand_types
        return self.op("scf.if", (condition,), types, (yes, no))

    def branch(self, condition: SSAValue, yes: Body, no: Body = lambda _: ()) -> Values:
        """Builds an `scf.if` whose regions `yes` and `no` fill, and returns its results."""
        first, second = self.nested(), self.nested()
        return self.join(condition, first.finish(yes(first)), second.finish(no(second))).results

    def when(self, condition: SSAValue | None, action: Callable[["Builder"], object]) -> None:
        """Builds `action` under `condition`, or unconditionally if that is None."""
        if condition is None:
            action(self)
        else:
            inner = self.nested()
            action(inner)
            self.join(condition, inner.finish(), self.nested().finish())

    def repeat(self, count: SSAValue, initial: Values, body: Region) -> Operation:
        """Builds an `scf.for` from 0 to `count` in steps of 1, from a finished region."""
        bounds = (self.constant(0, count.type), count, self.constant(1, count.type))
        return self.op("scf.for", (*bounds, *initial), [v.type for v in initial], (body,))

    def loop(self, count: SSAValue, body: Body, initial: Values = ()) -> Values:
        """Builds an `scf.for` from 0 to `count`, and returns its results.

        `body` takes a builder, the induction variable and the iter args.
        """
        inner = self.nested([count.type, *(v.type for v in initial)])
        return self.repeat(count, initial, inner.finish(body(inner, *inner.block.args))).results

    def repeat_while(
        self, initial: Values, body: Block, again: SSAValue, nexts: Values
    ) -> Operation:
        """Builds an `scf.while` that runs `body`, and again on `nexts` while `again` holds."""
        Builder(body).op("scf.condition", (again, *nexts))
        back = self.nested(body.arg_types)
        return self.op(
            "scf.while", initial, body.arg_types, (Region(body), back.finish(back.block.args))
        )


def replace(op: Operation, values: Values = ()) -> None:
    """Replaces the results of `op` with `values`, and erases it."""
    for old, new in zip(op.results, values, strict=True):
        old.replace_all_uses_with(new)
    erase(op)


def redirect(uses: Iterable[Use], value: SSAValue) -> None:
    """Has these uses take `value` in place of what they took."""
    for use in uses:
        use.operation.operands[use.index] = value


def rewrite_uses(value: SSAValue, write: Callable[[Builder], SSAValue]) -> None:
    """Has the users of a value take what `write` computes from it, just after its definition."""
    uses = list(value.uses)
    redirect(uses, write(Builder.after_value(value)))


def add_results(op: Operation, types: Sequence[Attribute]) -> Values:
    """Appends results to a branch or a loop in place, and returns the new ones."""
    added = [OpResult(type, op, index) for index, type in enumerate(types, len(op.results))]
    op.results = SSAValues((*op.results, *added))
    return added


def erase(op: Operation) -> None:
    """Erases `op`. Whatever still uses its results must be erased too."""
    op.detach()
    op.drop_all_references()


def move_ops(source: Block, b: Builder) -> list[SSAValue]:
    """Moves all of a block's ops but its terminator to `b`, and returns what that yielded."""
    *ops, terminator = source.ops
    for op in ops:
        op.detach()
        b.insert(op)
    operands = list(terminator.operands)
    erase(terminator)
    return operands
