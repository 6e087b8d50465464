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
from xad.ir.arrays import allocate_like, plain_memref, require_at_run_time, sizes_of, zero
from xad.ir.generics import assign
from xad.ir.symbols import Symbols, private_function
from xad.transforms.arrays.batches import call_in_order
from xad.transforms.arrays.tensors import row, stack

_APART = {
    Activity.DUP_V: Activity.DUP,
    Activity.DUP_NONEED_V: Activity.DUP_NONEED,
    Activity.BUFFER: Activity.VECTOR,
}


def lower_tensor_requests(symbols: Symbols) -> None:
    adapters: dict[tuple[str, tuple[bool, ...]], Operation] = {}
    for op in [op for op in symbols.module.walk() if isinstance(op, RequestOp)]:
        function = symbols[op.function_name]
        has_tensors = any(is_tensor(type) for side in signature(function) for type in side)
        if not (has_tensors or any(map(is_tensor, (*op.operand_types, *op.result_types)))):
            continue
        if not isinstance(op, AutodiffOp | FwddiffOp | BatchOp):
            raise error_at(op, f"'{op.name}' takes no tensors", "use ad.autodiff, or pass memrefs")
        if has_tensors and isinstance(op, BatchOp):
            replace(op, call_in_order(op, function, Builder.at(op)))
            continue
        outputs = zip(signature(function).outputs, op.result_activities, strict=True)
        key = op.function_name, tuple(is_tensor(type) and a.is_active for type, a in outputs)
        if has_tensors and key not in adapters:
            adapters[key] = _adapter(function, key[1], symbols)
        replace(op, _Request(op, function).through(adapters.get(key, function)))


def _as_tensor(b: Builder, memref: SSAValue, type: Attribute) -> SSAValue:
    return b.value("bufferization.to_tensor", [memref], type, restrict=UnitAttr())


def _as_buffer(b: Builder, tensor: SSAValue, **flags: Attribute) -> SSAValue:
    return b.value("bufferization.to_buffer", [tensor], plain_memref(tensor.type), **flags)


def _adapter(function: Operation, is_written: Sequence[bool], symbols: Symbols) -> Operation:
    """It takes memrefs, and last one for each result that `is_written` rather than returned."""
    inputs, outputs = signature(function)
    written = [type for type, flag in zip(outputs, is_written, strict=True) if flag]
    types = [plain_memref(type) if is_tensor(type) else type for type in (*inputs, *written)]
    b = Builder(Block(arg_types=types), None, function.location)
    given = zip(b.block.args, inputs, strict=False)
    call = b.call(function, [_as_tensor(b, x, t) if is_tensor(t) else x for x, t in given])
    targets, returned = iter(b.block.args[len(inputs) :]), list[SSAValue]()
    for result, flag in zip(call.results, is_written, strict=True):
        if flag:
            b.op("bufferization.materialize_in_destination", [result, next(targets)])
        else:
            returned.append(_as_buffer(b, result) if is_tensor(result.type) else result)
    b.op("func.return", returned)
    name = symbol_name(function)
    adapter = private_function(
        symbols.unused(f"{name}_on_buffers"), b.block, [x.type for x in returned]
    )
    adapter.location, adapter.attributes["xad_source"] = function.location, StringAttr(name)
    own = DictionaryAttr({"llvm.noalias": UnitAttr()})
    marks = [own if is_tensor(type) else DictionaryAttr({}) for type in (*inputs, *written)]
    adapter.properties["arg_attrs"] = ArrayAttr(marks)
    return symbols.add(adapter)


class _Request:
    def __init__(self, op: RequestOp, function: Operation) -> None:
        self.op, self.b, self.width = op, Builder.at(op), op.lane_count
        self.given, (self.inputs, self.outputs) = iter(op.operands), signature(function)
        self.operands, self.words = list[SSAValue](), list[Activity]()
        self.adjoints: list[Values | None] = []
        """For each active argument: the shadows of a tensor, or None for a number."""
        self.written: list[SSAValue] = []

    def _next(self, type: Attribute, layout: LaneLayout) -> list[SSAValue]:
        return list(islice(self.given, len(NamedType("", type, layout).spelled(self.width))))

    def _copies(self, primal: SSAValue, tensors: Values) -> Values:
        """Buffers for tangents or seeds, each of which must have the shape of `primal`."""
        b, problem = self.b, "a tangent or a seed does not have the shape of its value"
        for tensor in tensors:
            for x, y in zip(sizes_of(b, primal)[::-1], sizes_of(b, tensor)[::-1], strict=False):
                require_at_run_time(b, self.op, x, "eq", y, problem)
        return [_as_buffer(b, tensor) for tensor in tensors]

    def _argument(self, type: Attribute, word: Activity) -> None:
        b, primal = self.b, [] if word.is_batched else [next(self.given)]
        lanes = self._next(type, word.layout) if word.is_dup or word.is_batched else []
        if is_tensor(type):
            lanes = self._copies(primal[0], lanes)
            primal = [_as_buffer(b, primal[0], read_only=UnitAttr())]
        elif word in _APART and not is_pointer(type):
            lanes, word = [row(b, lanes[0], n, type) for n in range(self.width)], _APART[word]
        if word.is_active and is_tensor(type):
            lanes = [allocate_like(b, primal[0]) for _ in range(self.width)]
            for shadow in lanes:
                assign(b, zero(b, contents(type)), shadow)
            self.adjoints.append(lanes)
            word = Activity.DUP
        elif word.is_active:
            self.adjoints.append(None)
        self.operands += [*primal, *lanes]
        self.words.append(word)

    def through(self, function: Operation) -> Values:
        op, seeds, words = self.op, list[SSAValue](), list[Activity]()
        for type, word in zip(self.inputs, op.arg_activities, strict=True):
            self._argument(type, word)
        for type, word in zip(self.outputs, op.result_activities, strict=True):
            lanes = self._next(type, word.layout) if word.is_active else []
            if word.is_active and is_tensor(type):
                self.written.append(allocate_like(self.b, lanes[0]))
                self.operands += [self.written[-1], *self._copies(lanes[0], lanes)]
                self.words.append(Activity.DUP)
            else:
                seeds += lanes
                word = _APART.get(word, word)
                words.append(Activity(word.replace("noneed", "")) if is_tensor(type) else word)
        parts = symbol_name(function), [*self.operands, *seeds], self.words, words
        expected = op.__class__(*parts[:1], (), *parts[2:], (), self.width).expected_results(
            function
        )
        new = self.b.insert(op.__class__(*parts, [type for _, type in expected], self.width))
        new.location, new.attributes = op.location, op.attributes
        return list(self._results(iter(new.results)))

    def _own(self, value: SSAValue, type: Attribute) -> SSAValue:
        if not is_tensor(type):
            return value
        tensor = _as_tensor(self.b, value, type)
        self.b.op("memref.dealloc", [value])
        return tensor

    def _results(self, made: Iterator[SSAValue]) -> Iterator[SSAValue]:
        written, adjoints = iter(self.written), iter(self.adjoints)
        for type, word in zip(self.outputs, self.op.result_activities, strict=True):
            if not word.is_batched and (word.needs_primal or is_tensor(type)):
                is_written = is_tensor(type) and word.is_active
                primal = self._own(next(written if is_written else made), type)
                yield from [primal] * word.needs_primal
            if word.is_dup or word.is_batched:
                lanes = [self._own(x, type) for x in islice(made, self.width)]
                yield from [stack(self.b, lanes)] if word in _APART else lanes
        for type, word in zip(self.inputs, self.op.arg_activities, strict=True):
            if word.is_active:
                yield from (self._own(x, type) for x in next(adjoints) or islice(made, self.width))
