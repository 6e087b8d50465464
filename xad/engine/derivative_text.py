"""Converts between a `Derivative` and its form in the IR, the `ad.derivative` op.

While passes run, the working copies are outside the module and what is known about their ops is
in tables. If it were in attributes then, every op that a rewrite copies or rebuilds would carry a
stale one. So `save` writes the op and the attributes before the module is handed to anyone else,
and `restore` takes them out again.
"""

from collections.abc import Iterator
from typing import cast

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, StringAttr, SymbolRefAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.ad.attributes import CalleesAttr, PrimalAttr, SpecialisationAttr
from xad.dialects.ad.internal import DerivativeOp
from xad.dialects.functions import symbol_name
from xad.dialects.marks import Mark
from xad.dialects.op_info import integer_property
from xad.engine.batch.wrappers import Entry
from xad.engine.derivative import Derivative
from xad.engine.overlaps.dispatch import SIZES_TEST
from xad.engine.vector_mode import wide_entry
from xad.ir.tape import derivatives


def save(derivative: Derivative) -> DerivativeOp:
    """Returns an op that takes over the working copies, and writes the tables as attributes."""
    if derivative.callees:
        numbers = {copy: number for number, copy in enumerate(derivative.copies)}
        for copy, number in numbers.items():
            copy.attributes[SpecialisationAttr.name] = SpecialisationAttr(number)
        for call, copies in derivative.callees.items():
            callees = tuple(numbers[copy] for copy in copies.values())
            call.attributes[CalleesAttr.name] = CalleesAttr(callees)

    if derivative.primal_values:
        for op in _generated_ops(derivative):
            values = enumerate(_defined_by(op))
            if shared := tuple(n for n, value in values if value in derivative.primal_values):
                op.attributes[PrimalAttr.name] = PrimalAttr(shared)

    saved = DerivativeOp(derivative.id, derivative.copies, derivative.stage, derivative.options)
    if derivative.entries:
        saved.entries = DictionaryAttr(
            {
                name: _reference(entry.function if isinstance(entry, Entry) else entry)
                for name, entry in derivative.entries.items()
            }
        )
    if derivative.separate:
        saved.separate = ArrayAttr(map(StringAttr, sorted(derivative.separate)))
    if derivative.global_shadows:
        saved.global_shadows = ArrayAttr(map(_reference, derivative.global_shadows))
    return saved


def restore(derivative: Derivative, saved: DerivativeOp, is_widened: bool) -> None:
    """Fills a new derivative from what `save` wrote, and takes the working copies back."""
    symbols = derivative.symbols
    derivative.stage = saved.last_pass.data
    derivative.separate = frozenset(path.data for path in saved.separate or ())
    derivative.copies = copies = list(saved.body.block.ops)
    for copy in copies:
        copy.detach()
        copy.attributes.pop(SpecialisationAttr.name, None)
        for op in copy.walk():
            if isinstance(numbers := op.attributes.pop(CalleesAttr.name, None), CalleesAttr):
                derivative.callees[op] = {symbol_name(copies[n]): copies[n] for n in numbers.data}

    for function in derivatives(symbols.module):
        if integer_property(function, Mark.DERIVATIVE_ID) == derivative.id:
            derivative.generated.append(function)
    for op in _generated_ops(derivative):
        if isinstance(shared := op.attributes.pop(PrimalAttr.name, None), PrimalAttr):
            values = enumerate(_defined_by(op))
            derivative.primal_values.update(value for n, value in values if n in shared.data)

    entries = dict[str, Operation | Entry]()
    for name, reference in saved.entries.data.items() if saved.entries else ():
        function = symbols[cast(SymbolRefAttr, reference).root_reference.data]
        if is_widened and name != SIZES_TEST:
            request, is_nested = derivative.request, derivative.is_nested
            entries[name] = wide_entry(request, name, function, symbols, is_nested)
        else:
            entries[name] = function
    derivative.entries = entries
    for reference in saved.global_shadows or ():
        derivative.global_shadows.append(symbols[reference.root_reference.data])


def _reference(symbol: Operation) -> SymbolRefAttr:
    return SymbolRefAttr(symbol_name(symbol))


def _generated_ops(derivative: Derivative) -> Iterator[Operation]:
    for function in derivative.generated:
        yield from function.walk()


def _defined_by(op: Operation) -> Iterator[SSAValue]:
    yield from op.results
    for region in op.regions:
        for block in region.blocks:
            yield from block.args
