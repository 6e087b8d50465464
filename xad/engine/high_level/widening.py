"""Gives a finished derivative on tensors its width, by making vectors of the elements that vary.

    %dy = generic(%x, %dx) { cos(x) * dx } : tensor<200xf64>
    // becomes, at width 8,
    %c = generic(%x) { cos(x) } : tensor<200xf64>
    %dy = generic(%c, %dx) { splat(c) * dx } : tensor<200xvector<8xf64>>

No shape or index changes, and the primal runs once. Every loop is vector code, however short or
irregular it is.
"""

from collections.abc import Iterator, Sequence
from typing import cast

from xdsl.dialects.builtin import FunctionType, TensorType, UnitAttr, VectorType
from xdsl.ir import Attribute, BlockArgument, Operation, OpResult, SSAValue, Use

from xad.dialects.ad.internal import FourierOp
from xad.dialects.ad.requests import LaneLayout, NamedType, RequestOp
from xad.dialects.affine_maps import is_permutation
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import entry, symbol_name
from xad.dialects.names import DERIVATIVE_TERM
from xad.dialects.op_info import constant_of, is_division_or_root, is_transcendental, producer
from xad.dialects.ops import ForOp, GenericOp, IfOp, ReturnOp, SelectOp, YieldOp
from xad.dialects.types import contents, element, is_float, is_tensor, shape
from xad.graphs import reachable
from xad.ir import lane_abi
from xad.ir.arrays import allocate_like, sizes_of
from xad.ir.data_flow import forwarded_to
from xad.ir.generics import (
    Generic,
    GenericBuilder,
    erase_unused,
    fill_value_of,
    filled,
    new_generic,
    whole,
    write,
)
from xad.ir.lanes import is_elementwise
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols, private_function
from xad.transforms.arrays.rewriting import set_type
from xad.transforms.arrays.tensors import row, stack


class _Unsupported(Exception):
    """Raised if a value that varies by lane goes to an op that has no vector form here."""


def _targets(use: Use) -> Sequence[SSAValue]:
    """Returns the values that vary by lane if this operand does."""
    op, value = use.operation, use.operation.operands[use.index]
    if isinstance(op, GenericOp):
        generic = Generic(op)
        output = use.index - len(generic.ins)
        return [generic.body.args[use.index], *([op.results[output]] if output >= 0 else [])]
    if op.name == "linalg.yield":
        generic = Generic(cast(Operation, op.parent_op()))
        return [generic.op.results[use.index], generic.olds[use.index]]
    if is_elementwise(op) or isinstance(op, FourierOp):
        return op.results
    if isinstance(op, ReturnOp) or op.name == "tensor.dim":
        return []
    if is_float(value.type) and op.dialect_name() == "tensor":
        return op.results
    is_passed_on = isinstance(op, YieldOp) and isinstance(op.parent_op(), (ForOp, IfOp))
    if is_float(value.type) and (is_passed_on or isinstance(op, ForOp)):
        return forwarded_to(use)
    raise _Unsupported


def _varying(parameters: Sequence[SSAValue]) -> set[SSAValue]:
    """Returns the values that differ from lane to lane if these parameters do."""
    found = set(reachable(parameters, lambda x: [y for use in x.uses for y in _targets(use)]))
    if any(is_tensor(x.type) and not is_float(x.type) for x in found):
        raise _Unsupported  # A vector of booleans is not laid out as an array is.
    return found


class _Widener:
    """The rewriting of one function, whose `varying` values differ from lane to lane."""

    def __init__(self, function: Operation, varying: set[SSAValue], width: int) -> None:
        self._function = function
        self._width = width
        self.varying = varying

    def run(self) -> None:
        shared = [use for op in self._function.walk() for use in self._shared_uses(op)]
        for value in self.varying:
            set_type(value, _wide_type(value.type, self._width))
        for use in shared:
            operands = use.operation.operands
            operands[use.index] = self._splat(Builder.at(use.operation), operands[use.index])
        body = entry(self._function)
        types = FunctionType.from_lists(body.arg_types, terminator(body).operand_types)
        self._function.properties["function_type"] = types

    def _shared_uses(self, op: Operation) -> Iterator[Use]:
        """Yields the operands that all lanes share, and that `op` must now have as vectors."""
        if not any(x in self.varying for x in (*op.results, *_results_around(op))):
            return
        for index, operand in enumerate(op.operands):
            is_condition = isinstance(op, SelectOp) and index == 0
            is_data = is_float(operand.type) or (is_elementwise(op) and not is_condition)
            if is_data and operand not in self.varying:
                use = Use(op, index)
                if not self.varying.isdisjoint(_targets(use)):
                    yield use

    def _splat(self, b: Builder, value: SSAValue) -> SSAValue:
        """Builds a number or a tensor that has `value` in every lane."""
        type = _wide_type(value.type, self._width)
        if not is_tensor(type):
            number = constant_of(value)
            return b.constant(number, type) if number is not None else b.splat(value, type)
        if number := fill_value_of(value):
            return filled(b, self._splat(b, number), type, sizes_of(b, value))
        room = allocate_like(b, value, contents(type))
        if producer(value, "tensor.empty"):
            return room
        return write(b, [whole(value)], whole(room), lambda b, x, _: self._splat(b, x)).results[0]


def _split_off_costly(generic: Generic, varying: set[SSAValue]) -> None:
    """Moves each costly partial derivative to an op of its own, which LLVM can vectorise."""
    ranging = [x for x in generic.operands if is_tensor(x.value.type) and is_permutation(x.map)]
    if not ranging or varying.isdisjoint(generic.op.results):
        return
    for op in generic.inner:
        if not (is_transcendental(op) or is_division_or_root(op)) or op.results[0] in varying:
            continue
        (partial,) = op.results
        b = Builder.at(generic.op)
        out = ranging[0].at(allocate_like(b, ranging[0].value, partial.type))
        nest = GenericBuilder(b, out)
        if value := _recomputed(partial, generic, nest):
            ins = [*generic.ins, out.at(nest.finish([value]).results[0])]
            partial.replace_all_uses_with(generic.body.insert_arg(partial.type, len(generic.ins)))
            new = new_generic(b, ins, generic.outs, generic.op.detach_region(0))
            replace(generic.op, new.results)
            generic = Generic(new)
    erase_unused(generic.body)


def _results_around(op: Operation) -> Sequence[SSAValue]:
    parent = op.parent_op()
    return parent.results if parent and op.next_op is None else ()


def _recomputed(value: SSAValue, generic: Generic, nest: GenericBuilder) -> SSAValue | None:
    """Writes a value of a generic's body again in `nest`, if only plain arithmetic makes it."""

    def sources(x: SSAValue) -> Sequence[SSAValue]:
        return x.op.operands if isinstance(x, OpResult) and x.op.parent is generic.body else ()

    needed = reachable([value], sources)
    ops = [op for op in generic.inner if any(x in needed for x in op.results)]
    if any(op.regions for op in ops) or any(old in needed for old in generic.olds):
        return None
    arguments = (x for x in needed if isinstance(x, BlockArgument) and x.block is generic.body)
    copies: dict[SSAValue, SSAValue] = {x: nest.read(generic.operands[x.index]) for x in arguments}
    for op in ops:
        nest.b.insert(op.clone(copies))
    return copies[value]


def _wide_type(type: Attribute, width: int) -> Attribute:
    vector = VectorType(element(type), [width])
    return TensorType(vector, shape(type)) if is_tensor(type) else vector


def _packed(b: Builder, lanes: Values) -> SSAValue:
    """Builds one vector, or one tensor of vectors, from a number or a tensor for each lane."""
    type = _wide_type(lanes[0].type, len(lanes))
    if not is_tensor(type):
        return b.vector(type, lanes)
    nest = GenericBuilder(b, whole(allocate_like(b, lanes[0], contents(type))))
    elements = [nest.read(whole(lane)) for lane in lanes]
    return nest.finish([nest.b.vector(contents(type), elements)]).results[0]


def _unpacked(b: Builder, wide: SSAValue, item: NamedType, width: int) -> Values:
    """Does the opposite of `_packed`, for a result of the type of `item`."""
    if wide.type == item.type:
        return [wide] * width
    if not is_tensor(wide.type):
        return [b.lane(wide, lane) for lane in range(width)]
    rooms = [whole(allocate_like(b, wide, contents(item.type))) for _ in range(width)]
    nest = GenericBuilder(b, *rooms)
    vector = nest.read(whole(wide))
    return nest.finish([nest.b.lane(vector, lane) for lane in range(width)]).results


def call_widened(request: RequestOp, derivative: Operation, symbols: Symbols) -> Values | None:
    """Answers a wide request with vector code made from `derivative`, which is for one lane.

    Returns the request's results, or None if the derivative has no such form.
    """
    callee, width = symbols[request.function_name], request.lane_count
    inputs, outputs = list(request.lane_operands(callee)), list(request.lane_results(callee))
    name = symbols.unused(f"{symbol_name(derivative)}_x{width}")
    function = private_function(name, derivative.regions[0].clone(), ())
    function.location = derivative.location
    body = entry(function)
    parameters = [x for x, item in zip(body.args, inputs, strict=True) if item.layout]
    try:
        varying = _varying(parameters)
    except _Unsupported:
        return None
    returned = zip(terminator(body).operands, outputs, strict=True)
    if any(x in varying and not item.layout for x, item in returned):
        return None
    for op in [op for op in function.walk() if isinstance(op, GenericOp)]:
        generic = Generic(op)
        if len([x for x, _ in generic.factors if x in varying]) == 1:
            generic.inner[0].attributes[DERIVATIVE_TERM] = UnitAttr()
        _split_off_costly(generic, varying)
    _Widener(function, _varying(parameters), width).run()
    symbols.add(function)

    b = Builder.at(request)
    arguments: list[SSAValue] = []
    for item, given in zip(inputs, lane_abi.group(request.operands, inputs, width), strict=True):
        if item.layout is LaneLayout.STACKED:
            given = [row(b, given[0], lane, item.type) for lane in range(width)]
        arguments.append(_packed(b, given) if item.layout else given[0])
    results: list[SSAValue] = []
    for item, result in zip(outputs, b.call(function, arguments).results, strict=True):
        lanes = _unpacked(b, result, item, width) if item.layout else [result]
        results += [stack(b, lanes)] if item.layout is LaneLayout.STACKED else lanes
    return results
