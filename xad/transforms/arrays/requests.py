"""Turns requests that take or give tensors into requests on numbers and memrefs.

An active tensor becomes memory with a zeroed shadow, and an active result an output whose shadow
holds the seed. The function that is differentiated is then an adapter around the user's.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, StringAttr, UnitAttr
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.ad.requests import (
    Activity,
    AutodiffOp,
    BatchOp,
    FwddiffOp,
    LaneLayout,
    NamedType,
    RequestOp,
)
from xad.dialects.build import Builder, Values, replace
from xad.dialects.functions import signature, symbol_name
from xad.dialects.locations import error_at
from xad.dialects.types import contents, is_pointer, is_tensor
from xad.ir.arrays import (
    MISSHAPEN_DERIVATIVE,
    allocate,
    allocate_like,
    plain_memref,
    require_at_run_time,
    sizes_of,
    zero,
)
from xad.ir.generics import assign
from xad.ir.symbols import Symbols, private_function
from xad.transforms.arrays.batches import call_in_order
from xad.transforms.arrays.tensors import row, stack

# For each activity whose lanes are stacked, the one that has a value for each lane.
_APART = {
    Activity.DUP_V: Activity.DUP,
    Activity.DUP_NONEED_V: Activity.DUP_NONEED,
    Activity.BUFFER: Activity.VECTOR,
}


def lower_tensor_requests(symbols: Symbols) -> None:
    """Replaces each request that has tensors by one on memrefs and numbers."""
    adapters: dict[tuple[str, tuple[bool, ...]], Operation] = {}
    for op in [op for op in symbols.module.walk() if isinstance(op, RequestOp)]:
        function = symbols[op.function_name]
        has_tensors = any(is_tensor(type) for side in signature(function) for type in side)
        if not (has_tensors or any(map(is_tensor, (*op.operand_types, *op.result_types)))):
            continue
        if not isinstance(op, AutodiffOp | FwddiffOp | BatchOp):
            raise error_at(op, f"'{op.name}' takes no tensors", "use ad.autodiff, or pass memrefs")
        if has_tensors and isinstance(op, BatchOp):
            replace(op, call_in_order(op, function, function, Builder.at(op)))
            continue
        outputs = zip(signature(function).outputs, op.result_activities, strict=True)
        is_written = tuple(is_tensor(type) and activity.is_active for type, activity in outputs)
        key = op.function_name, is_written
        if has_tensors and key not in adapters:
            adapters[key] = _adapter(function, is_written, symbols)
        replace(op, _Request(op, function).through(adapters.get(key, function)))


def as_tensor(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    """Converts a memref that nothing else uses to `type`, if that is a tensor's."""
    if not is_tensor(type):
        return value
    return b.value("bufferization.to_tensor", [value], type, restrict=UnitAttr())


def as_buffer(b: Builder, value: SSAValue, **flags: Attribute) -> SSAValue:
    """Converts a value to a memref, if it is a tensor."""
    if not is_tensor(value.type):
        return value
    return b.value("bufferization.to_buffer", [value], plain_memref(value.type), **flags)


def _adapter(function: Operation, is_written: Sequence[bool], symbols: Symbols) -> Operation:
    """Adds a function that calls `function`, with memrefs in place of its tensors.

    Each result that `is_written` goes to a further memref argument, rather than being returned.
    """
    inputs, outputs = signature(function)
    written = [type for type, flag in zip(outputs, is_written, strict=True) if flag]
    types = [plain_memref(type) if is_tensor(type) else type for type in (*inputs, *written)]
    b = Builder(Block(arg_types=types), None, function.location)
    given = zip(b.block.args, inputs, strict=False)
    call = b.call(function, [as_tensor(b, x, t) for x, t in given])
    targets = iter(b.block.args[len(inputs) :])
    returned: list[SSAValue] = []
    for result, flag in zip(call.results, is_written, strict=True):
        if flag:
            b.op("bufferization.materialize_in_destination", [result, next(targets)])
        else:
            returned.append(as_buffer(b, result))
    b.op("func.return", returned)
    name = symbol_name(function)
    adapter = private_function(
        symbols.unused(f"{name}_on_buffers"), b.block, [x.type for x in returned]
    )
    adapter.location = function.location
    adapter.attributes["xad_source"] = function.attributes.get("xad_source", StringAttr(name))
    own = DictionaryAttr({"llvm.noalias": UnitAttr()})
    marks = [own if is_tensor(type) else DictionaryAttr({}) for type in (*inputs, *written)]
    adapter.properties["arg_attrs"] = ArrayAttr(marks)
    return symbols.add(adapter)


class _Request:
    """The rewriting of one request, which collects the operands of the new one."""

    def __init__(self, op: RequestOp, function: Operation) -> None:
        self.op = op
        self.b = Builder.at(op)
        self.width = op.lane_count
        self.inputs, self.outputs = signature(function)
        self.given = iter(op.operands)
        self.operands: list[SSAValue] = []
        self.activities: list[Activity] = []
        self.adjoints: list[Values | None] = []
        """For each active argument: the shadows of a tensor, or None for a number."""
        self.written: list[SSAValue] = []

    def _next(self, type: Attribute, layout: LaneLayout) -> list[SSAValue]:
        """Takes the old operands that stand for all lanes of one value."""
        return list(islice(self.given, len(NamedType("", type, layout).spelled(self.width))))

    def _copies(self, primal: SSAValue, tensors: Values) -> Values:
        """Returns buffers for tangents or seeds, each of which must have the shape of `primal`."""
        b = self.b
        for tensor in tensors:
            for x, y in zip(sizes_of(b, primal)[::-1], sizes_of(b, tensor)[::-1], strict=False):
                require_at_run_time(b, self.op, x, "eq", y, MISSHAPEN_DERIVATIVE)
        return [as_buffer(b, tensor) for tensor in tensors]

    def _argument(self, type: Attribute, activity: Activity) -> None:
        """Takes the old operands for one argument, and adds the new ones."""
        b = self.b
        primal = [] if activity.is_batched else [next(self.given)]
        lanes = self._next(type, activity.layout) if activity.is_dup or activity.is_batched else []
        if is_tensor(type):
            lanes = self._copies(primal[0], lanes)
            primal = [as_buffer(b, primal[0], read_only=UnitAttr())]
        elif activity in _APART and not is_pointer(type):
            lanes = [row(b, lanes[0], lane, type) for lane in range(self.width)]
            activity = _APART[activity]
        if activity.is_active and is_tensor(type):
            lanes = [allocate_like(b, primal[0]) for _ in range(self.width)]
            for shadow in lanes:
                assign(b, zero(b, contents(type)), shadow)
            self.adjoints.append(lanes)
            activity = Activity.DUP
        elif activity.is_active:
            self.adjoints.append(None)
        self.operands += [*primal, *lanes]
        self.activities.append(activity)

    def through(self, function: Operation) -> Values:
        """Builds the new request, on `function`, and returns the results of the old one."""
        op = self.op
        seeds: list[SSAValue] = []
        activities: list[Activity] = []
        for type, activity in zip(self.inputs, op.arg_activities, strict=True):
            self._argument(type, activity)
        for type, activity in zip(self.outputs, op.result_activities, strict=True):
            lanes = self._next(type, activity.layout) if activity.is_active else []
            if activity.is_active and is_tensor(type):
                sizes = sizes_of(self.b, lanes[0])
                self.written.append(allocate(self.b, plain_memref(lanes[0].type), sizes))
                self.operands += [self.written[-1], *self._copies(lanes[0], lanes)]
                self.activities.append(Activity.DUP)
            else:
                seeds += lanes
                activity = _APART.get(activity, activity)
                # A tensor's primal is always returned, so that its buffer can be freed.
                activities.append(
                    Activity(activity.replace("noneed", "")) if is_tensor(type) else activity
                )
        kind = op.__class__
        name = symbol_name(function)
        model = kind(name, (), self.activities, activities, (), self.width)
        types = [type for _, type in model.expected_results(function)]
        operands = [*self.operands, *seeds]
        new = self.b.insert(kind(name, operands, self.activities, activities, types, self.width))
        new.location = op.location
        new.attributes = op.attributes
        return list(self._results(iter(new.results)))

    def _own(self, value: SSAValue, type: Attribute) -> SSAValue:
        """Converts a buffer that the request owns to a tensor, if `type` is one, and frees it."""
        if not is_tensor(type):
            return value
        tensor = as_tensor(self.b, value, type)
        self.b.op("memref.dealloc", [value])
        return tensor

    def _results(self, made: Iterator[SSAValue]) -> Iterator[SSAValue]:
        """Yields the results of the old request, from those that the new one `made`."""
        written, adjoints = iter(self.written), iter(self.adjoints)
        for type, activity in zip(self.outputs, self.op.result_activities, strict=True):
            if not activity.is_batched and (activity.needs_primal or is_tensor(type)):
                is_written = is_tensor(type) and activity.is_active
                primal = self._own(next(written if is_written else made), type)
                if activity.needs_primal:
                    yield primal
            if activity.is_dup or activity.is_batched:
                lanes = [self._own(x, type) for x in islice(made, self.width)]
                yield from [stack(self.b, lanes)] if activity in _APART else lanes
        for type, activity in zip(self.inputs, self.op.arg_activities, strict=True):
            if activity.is_active:
                yield from (self._own(x, type) for x in next(adjoints) or islice(made, self.width))
