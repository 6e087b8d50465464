"""Checks a user's rule against its function, and wraps it in the one form that the engine calls.

Enzyme accepts many signatures for a rule. The wrappers, or adapters, have these:
    forward     (arguments, shadows) -> (result, shadow)
    augmented   (arguments, shadows) -> (result, shadow, tape...)
    reverse     (arguments, shadows, seed, tape...) -> (an adjoint for each argument)

Every argument has a place in each list, whatever its type, and an adapter leaves unused what its
rule has no use for.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.analysis.effects import ModRef, parameter_writes
from xad.dialects.build import Builder, Values
from xad.dialects.functions import (
    argument_attributes,
    entry,
    is_defined,
    is_variadic,
    signature,
    symbol_name,
)
from xad.dialects.layout import align_of, size_of
from xad.dialects.locations import error_at
from xad.dialects.types import POINTER, holds_float, holds_pointer
from xad.errors import XadError
from xad.ir.symbols import Symbols, inherit_tuning, private_function
from xad.transforms.enzyme.coercion import assemble, c_type, quoted, scalar_types, scalars
from xad.transforms.enzyme.parameters import (
    has_pieces_at,
    is_plain_integer,
    packs_floats,
    starts_pair,
)

Types = Sequence[Attribute]


def _flat(types: Types) -> list[Attribute]:
    """Returns the types of the scalars in values of these types, in order."""
    return [scalar for type in types for scalar in scalar_types(type)]


def _listed(types: Types) -> str:
    return ", ".join(map(c_type, types))


def _spilled(b: Builder, type: Attribute) -> SSAValue:
    """Returns stack memory for one value of this type."""
    return b.alloca(b.constant(size_of(type)), max(align_of(type), 16))


class _Slot(NamedTuple):
    """What a rule takes in one position: an argument of the function, or its shadow."""

    parameter: int
    is_shadow: bool


class _UserRule:
    """One function of a registration, seen as C sees it: its result is not a parameter."""

    def __init__(
        self, op: Operation, primal: Operation, role: str, by_pointer: Collection[int] = ()
    ) -> None:
        """Reads the rule `op`, which takes the function's parameters `by_pointer` by address."""
        self.op = op
        self.primal = primal
        self.role = role
        self.types = [
            POINTER if n in by_pointer else type for n, type in enumerate(signature(primal).inputs)
        ]
        """The types of the function's parameters, as the rule takes them."""
        self.by_pointer = by_pointer
        self.sret = argument_attributes(op, 0).get("llvm.sret")
        """The type of its result, if it returns that through a hidden first parameter."""
        self.first = 0 if self.sret is None else 1
        self.inputs = signature(op).inputs[self.first :]
        self.returned = _flat([self.sret] if self.sret else signature(op).outputs)
        self.slots = self._match()
        self.rest = _flat([self._source_type(n) for n in range(len(self.slots), len(self.inputs))])
        """The scalars that it takes after the arguments and their shadows."""

    def error_at(self, problem: str, remedy: str) -> XadError:
        subject = f"{quoted(self.op)}, the {self.role} rule for {quoted(self.primal)},"
        site = self.op if is_defined(self.op) else self.primal
        return error_at(site, f"{subject} {problem}", remedy)

    def _copied_struct(self, position: int) -> Attribute | None:
        """Returns the type of a parameter that is a struct passed in memory, or else None."""
        return argument_attributes(self.op, self.first + position).get("llvm.byval")

    def _source_type(self, position: int) -> Attribute:
        return self._copied_struct(position) or self.inputs[position]

    def _starts_pair(self, index: int, position: int) -> bool:
        """Returns whether two parameters are one struct, given where the rule takes the first."""
        own = self.first + position
        for known in (starts_pair(self.primal, index), starts_pair(self.op, own)):
            if known is not None:
                return known
        return has_pieces_at(self.primal, index) and has_pieces_at(self.op, own)

    def _form(self, integers_have_shadows: bool) -> list[_Slot]:
        """Returns what the rule should take: each argument, and then its shadow if it has one."""
        form, index = list[_Slot](), 0
        while index < len(self.types):
            # Both halves of a struct in registers come before both halves of its shadow.
            group = range(index, index + (2 if self._starts_pair(index, len(form)) else 1))
            if any(holds_pointer(self.types[n]) for n in group):
                has_shadow = True
            elif all(is_plain_integer(self.primal, n) for n in group):
                has_shadow = integers_have_shadows
            else:
                has_shadow = self.role.endswith("forward")
            form += (_Slot(n, is_shadow=False) for n in group)
            if has_shadow:
                form += (_Slot(n, is_shadow=True) for n in group)
            index = group.stop
        return form

    def _match(self) -> list[_Slot]:
        """Returns the form that the rule has, or raises an error that says what it should take.

        Enzyme gives integers a shadow too, so a rule may take one for each, or for none.
        """
        types, forms = self.types, [self._form(False), self._form(True)]
        takes_more = self.role in ("reverse", "split_forward")
        for form in sorted(forms, key=len, reverse=True):
            given = self.inputs[: len(form) if takes_more else None]
            if list(given) == [types[slot.parameter] for slot in form] and not is_variadic(self.op):
                for position, slot in enumerate(form):
                    if slot.is_shadow and self.role == "reverse" and self._copied_struct(position):
                        raise self.error_at(
                            "takes a shadow by value, so its adjoint would be lost",
                            "take the shadow of a large struct by pointer",
                        )
                return form
        wanted = _listed([types[slot.parameter] for slot in forms[0]])
        remedy = "follow each pointer with its shadow"
        if self.role.endswith("forward"):
            remedy += ", and each float with its tangent"
        if "llvm.sret" in argument_attributes(self.primal, 0):
            remedy += "; take a large struct result as a pointer and its shadow, first"
        verb = "start with" if takes_more else "take"
        raise self.error_at(f"must {verb} ({wanted}), but takes ({_listed(self.inputs)})", remedy)

    def call(self, b: Builder, primals: Values, shadows: Values, rest: Values = ()) -> Values:
        """Calls the rule, and returns the scalars of its result."""
        integers = {n for n in range(len(primals)) if is_plain_integer(self.primal, n)}
        copied = integers.difference(self.by_pointer)
        arguments = [
            shadows[n] if is_shadow and n not in copied else primals[n]
            for n, is_shadow in self.slots
        ]
        parts = (scalar for value in rest for scalar in scalars(b, value))
        for position in range(len(self.slots), len(self.inputs)):
            value = assemble(b, self._source_type(position), parts)
            arguments.append(_stored(b, value) if self._copied_struct(position) else value)
        # What the rule ignores is left unused in the adapter, so that it need not be taped.
        if is_defined(self.op):
            for position, parameter in enumerate(entry(self.op).args[self.first :]):
                if not (parameter.first_use or self._copied_struct(position)):
                    arguments[position] = b.zero(parameter.type)
        sret = [_spilled(b, self.sret)] if self.sret else []
        results = b.call(self.op, [*sret, *arguments]).results
        results = [b.load(sret[0], self.sret)] if self.sret else results
        return [scalar for value in results for scalar in scalars(b, value)]


def _stored(b: Builder, value: SSAValue) -> SSAValue:
    memory = _spilled(b, value.type)
    b.store(value, memory)
    return memory


class _Adapter:
    """An adapter that is being written. It takes the arguments, their shadows, and `more`."""

    def __init__(self, rule: _UserRule, symbols: Symbols, more: Types = ()) -> None:
        self.rule = rule
        self.symbols = symbols
        inputs = signature(rule.primal).inputs
        self.b = Builder(Block(arg_types=[*inputs, *inputs, *more]), None, rule.op.location)
        given, count = list(self.b.block.args), len(inputs)
        self.primals: list[SSAValue] = list(given[:count])
        self.shadows: list[SSAValue] = list(given[count : 2 * count])
        self.more = given[2 * count :]

    def take(self, types: Types, parts: Iterator[SSAValue]) -> list[SSAValue]:
        """Builds a value of each type from the next scalars."""
        return [assemble(self.b, type, parts) for type in types]

    def pass_by_pointer(self) -> None:
        """Puts in memory the arguments that the rule takes so, each with a zeroed shadow."""
        for index in self.rule.by_pointer:
            self.shadows[index] = _stored(self.b, self.b.zero(self.primals[index].type))
            self.primals[index] = _stored(self.b, self.primals[index])

    def value_of_function(self, omission: str, remedy: str) -> Values:
        """Calls the function itself, for a rule that does not give its result."""
        primal, count = self.rule.primal, len(self.primals)
        if any(ModRef.FLOATS in parameter_writes(primal, n, self.symbols) for n in range(count)):
            raise self.rule.error_at(
                f"{omission}, and calling the function for the value would repeat its writes to"
                " memory",
                remedy,
            )
        return self.b.call(primal, self.b.block.args[:count]).results

    def finish(self, results: Values) -> Operation:
        """Returns `results` from the adapter, and adds it to the module."""
        self.b.op("func.return", results)
        name = self.symbols.unused(f"{symbol_name(self.rule.primal)}_{self.rule.role}_rule")
        function = private_function(name, self.b.block, [value.type for value in results])
        function.location = self.rule.op.location
        inherit_tuning(self.rule.op, function)
        return self.symbols.add(function)


def forward_adapter(primal: Operation, forward: Operation, symbols: Symbols) -> Operation:
    """Wraps a forward rule, which may return the value and the tangent, or just the tangent."""
    return _finish_forward(_Adapter(_UserRule(forward, primal, "forward"), symbols), ())


def split_forward_adapter(
    primal: Operation, augmented: Operation, forward: Operation, symbols: Symbols
) -> Operation:
    """Wraps an augmented rule, and a forward rule that takes its tape, as one forward rule."""
    first = _UserRule(augmented, primal, "augmented")
    second = _UserRule(forward, primal, "split_forward")
    tape, _ = _returned_tape(first, second.rest)
    adapter = _Adapter(second, symbols)
    parts = iter(first.call(adapter.b, adapter.primals, adapter.shadows))
    return _finish_forward(
        adapter, adapter.take(tape, parts) or [*map(adapter.b.zero, second.rest)]
    )


def _finish_forward(adapter: _Adapter, tape: Values) -> Operation:
    """Calls the adapter's forward rule, and returns the result and its tangent."""
    rule, primal = adapter.rule, adapter.rule.primal
    outputs = signature(primal).outputs
    result = _flat(outputs)
    if rule.returned not in (result, result * 2):
        forms = f"the tangent ({_listed(result)}), or a struct of the value and the tangent"
        raise rule.error_at(
            f"returns ({_listed(rule.returned)})", f"return {forms if result else 'nothing'}"
        )
    parts = iter(rule.call(adapter.b, adapter.primals, adapter.shadows, tape))
    first = adapter.take(outputs, parts)
    if rule.returned != result:
        return adapter.finish(first + adapter.take(outputs, parts))
    if not (any(holds_float(t) or holds_pointer(t) for t in outputs) or packs_floats(primal)):
        return adapter.finish([*first, *map(adapter.b.zero, outputs)])
    remedy = "return a struct of the value and the tangent"
    return adapter.finish([*adapter.value_of_function("returns only the tangent", remedy), *first])


def reverse_adapters(
    primal: Operation,
    augmented: Operation,
    reverse: Operation,
    by_pointer: Collection[int],
    symbols: Symbols,
) -> tuple[Operation, Operation]:
    """Checks an augmented rule and a reverse rule against each other, and wraps both."""
    first = _UserRule(augmented, primal, "augmented", by_pointer)
    second = _UserRule(reverse, primal, "reverse", by_pointer)
    inputs, outputs = signature(primal)
    if packs_floats(primal) or any(packs_floats(primal, n) for n in range(len(inputs))):
        raise second.error_at(
            "cannot give adjoints for a small struct that mixes floats with integers",
            "pass that struct by pointer",
        )
    seeds = [type for type in outputs if holds_float(type)]
    if second.rest[: len(_flat(seeds))] != _flat(seeds):
        raise second.error_at(
            f"takes no seed ({_listed(_flat(seeds))}) after the arguments",
            "take the arguments, then the adjoint of the result, then the tape if there is one",
        )
    floats = [type for type in second.types if holds_float(type)]
    if second.returned != _flat(floats):
        raise second.error_at(
            f"must return ({_listed(_flat(floats))}), but returns ({_listed(second.returned)})",
            "return the adjoint of each float argument, in a struct if there are several",
        )
    taken = second.rest[len(_flat(seeds)) :]
    tape, result_count = _returned_tape(first, taken)
    # A struct passed in memory is gone by the reverse sweep, so its value goes on the tape.
    copied = {
        n: type
        for n in range(len(inputs))
        if (type := argument_attributes(primal, n).get("llvm.byval"))
    }

    adapter = _Adapter(first, symbols)
    saved = [adapter.b.load(adapter.primals[n], type) for n, type in copied.items()]
    adapter.pass_by_pointer()
    parts = iter(first.call(adapter.b, adapter.primals, adapter.shadows))
    saved += adapter.take(tape, parts)[: len(taken)] or map(adapter.b.zero, taken)
    if result_count:
        results = adapter.take(outputs, parts)
    else:
        results = adapter.value_of_function("returns no result", "return it, after the tape if any")
    shadows = adapter.take(outputs, parts) if result_count == 2 else map(adapter.b.zero, outputs)
    forward = adapter.finish([*results, *shadows, *saved])

    adapter = _Adapter(second, symbols, [*outputs, *(value.type for value in saved)])
    given = iter(adapter.more[len(outputs) :])
    for index in copied:
        adapter.primals[index] = _stored(adapter.b, next(given))
    adapter.pass_by_pointer()
    parts = iter(
        second.call(
            adapter.b, adapter.primals, adapter.shadows, [*adapter.more[: len(seeds)], *given]
        )
    )

    def adjoint(index: int, type: Attribute) -> SSAValue:
        if index in by_pointer:
            return adapter.b.load(adapter.shadows[index], type)
        return assemble(adapter.b, type, parts) if holds_float(type) else adapter.b.zero(type)

    return forward, adapter.finish([adjoint(index, type) for index, type in enumerate(inputs)])


def _returned_tape(augmented: _UserRule, taken: Types) -> tuple[Types, int]:
    """Works out what an augmented rule returns, given the tape that the reverse rule takes.

    Returns the scalars of its tape, and how many of the result and its shadow follow that.
    Either rule may leave out a tape that the other has as a pointer.
    """
    result = _flat(signature(augmented.primal).outputs)
    needs_shadow = POINTER in result
    least = 2 if needs_shadow else 1
    tapes = [taken]
    if taken == [POINTER]:
        tapes.append([])
    elif not taken:
        tapes.append([POINTER])
    for tape, count in product(tapes, (least, 2)):
        if augmented.returned == [*tape, *result * count]:
            return tape, count
    # What has the type of the result is the result, and so cannot be a tape alone.
    if augmented.returned in tapes and augmented.returned != result and not needs_shadow:
        return augmented.returned, 0
    wanted = _listed([*taken, *result * least])
    raise augmented.error_at(
        f"must return ({wanted}), but returns ({_listed(augmented.returned)})",
        "return a struct of the tape that the reverse rule takes, the result, and the shadow of"
        " a result that is a pointer",
    )
