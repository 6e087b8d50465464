"""Turns one `__enzyme_*` call into the `ad` op that it means."""

import re
from collections.abc import Callable, Sequence

from xdsl.dialects.builtin import UnitAttr
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ad.requests import (
    Activity,
    AugmentOp,
    AutodiffOp,
    FwddiffOp,
    RequestOp,
    ReverseOp,
)
from xad.dialects.build import Builder, Values
from xad.dialects.functions import (
    argument_attributes,
    callee_name,
    is_function,
    is_variadic,
    referenced,
    signature,
    symbol_name,
)
from xad.dialects.layout import size_of
from xad.dialects.locations import refusal
from xad.dialects.meaning import integer_of, producer
from xad.dialects.names import demangle
from xad.dialects.symbols import Symbols
from xad.dialects.types import (
    POINTER,
    holds_float,
    holds_pointer,
    is_aggregate,
    is_integer,
)
from xad.enzyme.arguments import Arguments, Given, Matcher, Mismatch
from xad.enzyme.fitting import fit, scalar_types, spell


def is_request(op: Operation) -> bool:
    return op.name == "llvm.call" and "__enzyme_" in (callee_name(op) or "")


def raise_request(call: Operation, symbols: Symbols) -> Values:
    """Writes the `ad` op before `call`, and gives what stands for the call's results."""
    try:
        return _Request(call, symbols).results()
    except Mismatch as mismatch:
        raise refusal(call, *mismatch.args) from None


class _Request:
    def __init__(self, call: Operation, symbols: Symbols) -> None:
        self.call, self.b = call, Builder.at(call)
        given = [Given(x, argument_attributes(call, n)) for n, x in enumerate(call.operands)]
        self.room = given.pop(0) if given and "llvm.sret" in given[0].attributes else None
        address = producer(given[0].value, "llvm.mlir.addressof") if given else None
        function = symbols.get(referenced(address, "global_name") or "") if address else None
        self.given, self.marks_structs = (
            given[1:],
            bool(given) and "llvm.noundef" in given[0].attributes,
        )
        found = re.search("__enzyme_(" + "|".join(_ENTRY_POINTS) + ")", callee_name(call) or "")
        if not found:
            known = ", ".join(f"__enzyme_{name}" for name in _ENTRY_POINTS)
            raise Mismatch(
                f"'{demangle(callee_name(call) or '')}' is not supported", f"use one of {known}"
            )
        self.write = _ENTRY_POINTS[found[1]]
        if found[1] == "virtualreverse" and given:
            self.given = given
        elif function is None or not is_function(function):
            raise Mismatch(
                "the function to differentiate is not known at compile time",
                "name it as the first argument; a wrapper that you name may call through the pointer",
            )
        elif is_variadic(function):
            raise Mismatch(
                "the function to differentiate is variadic",
                "differentiate a wrapper with fixed parameters",
            )
        else:
            self.function, self.outputs = function, signature(function).outputs

    def results(self) -> Values:
        values = self.write(self)
        types = [self.room.attributes["llvm.sret"]] if self.room else self.call.result_types
        if not types:
            return []
        if (result := fit(self.b, values, types[0])) is None:
            made = ", ".join(spell(t) for value in values for t in scalar_types(value.type))
            raise Mismatch(
                f"the call gives {made}, which does not fit the type that it is declared to return",
                "declare it to return a struct with just those members",
            )
        if self.room:
            self.b.store(result, self.room.value)
        return [] if self.room else [result]

    def match(self, is_reverse: bool, extra: int = 0, first: int = 0) -> Arguments:
        found = Matcher(self.function, is_reverse, self.marks_structs, self.b).match(
            self.given, first
        )
        if len(found.rest) > extra or any(item.marker for item in found.rest):
            raise Mismatch(
                f"the call has {len(found.rest) - extra} more argument(s) than '{demangle(symbol_name(self.function))}' takes",
                "only an enzyme_dup argument has a shadow; in reverse mode a float has none, and there is no seed",
            )
        if "width" in found.settings and integer_of(found.settings["width"]) != 1:
            raise Mismatch("only width 1 is supported", "make one call for each lane")
        return found

    def result_activities(
        self, flags: set[str], is_reverse: bool, keeps_primal: bool
    ) -> list[Activity]:
        keeps_primal = (keeps_primal or "primal_return" in flags) and "noret" not in flags
        return [
            Activity(self._activity(t, flags, is_reverse) + "noneed" * (not keeps_primal))
            for t in self.outputs
        ]

    def _activity(self, type: Attribute, flags: set[str], is_reverse: bool) -> str:
        is_packed = (
            self.marks_structs and is_integer(type) and size_of(type) == 8 and "dup_return" in flags
        )
        if "const_return" in flags or not (holds_float(type) or holds_pointer(type) or is_packed):
            return "const"
        return "active" if is_reverse and holds_float(type) else "dup"

    def emit(
        self,
        kind: type[RequestOp],
        found: Arguments,
        results: Sequence[Activity],
        more: Values = (),
    ) -> list[SSAValue]:
        name = symbol_name(self.function)
        plan = kind(name, (), found.activities, results, ())
        types = [type for _, type in plan.expected_results(self.function)]
        op = kind(name, [*found.operands, *more], found.activities, results, types)
        op.location = self.call.location
        if self.marks_structs and any(
            map(is_integer, (*signature(self.function).inputs, *self.outputs))
        ):
            op.attributes["xad_packed"] = UnitAttr()
        return list(self.b.insert(op).results)

    def seeds(self, results: Sequence[Activity], given: Sequence[Given]) -> list[SSAValue]:
        types = [
            type for type, activity in zip(self.outputs, results, strict=True) if activity.is_active
        ]
        if given:
            seed = fit(self.b, [item.value for item in given], types[0]) if types else None
            if not seed:
                raise Mismatch(
                    "the seed does not have the type of the function's result",
                    "pass one seed of that type, then the tape",
                )
            return [seed]
        if any(map(is_aggregate, types)):
            raise Mismatch(
                "the function returns a struct, so there is no one number to take the gradient of",
                "differentiate a wrapper that returns a scalar, or that writes the struct through an enzyme_dup pointer",
            )
        return [self.b.constant(1, type) for type in types]

    def adjoints(self, found: Arguments, values: Values) -> list[SSAValue]:
        by_value = iter(values)
        return [self.b.load(*where) if where else next(by_value) for where in found.adjoints]

    def autodiff(self) -> Values:
        found = self.match(is_reverse=True)
        results = [
            Activity(activity.replace("dup", "const"))
            for activity in self.result_activities(found.flags, True, False)
        ]
        values = self.emit(AutodiffOp, found, results, self.seeds(results, ()))
        kept = sum(activity.needs_primal for activity in results)
        return values[:kept] + self.adjoints(found, values[kept:])

    def fwddiff(self) -> Values:
        struct = argument_attributes(self.function, 0).get("llvm.sret")
        try:
            found = self.match(is_reverse=False)
        except Mismatch:
            if struct is None:
                raise
            return self._fwddiff_of_struct(struct)
        return self.emit(FwddiffOp, found, self.result_activities(found.flags, False, False))

    def _fwddiff_of_struct(self, struct: Attribute) -> Values:
        """For a function that returns in memory, when the caller passed no memory for it."""
        found, size = self.match(is_reverse=False, first=1), self.b.constant(size_of(struct))
        rooms = self.b.alloca(size), self.b.alloca(size)
        self.b.clear(rooms[1], size)
        found.activities.insert(0, Activity.DUP)
        found.operands[:0] = rooms
        self.emit(FwddiffOp, found, [])
        return [self.b.load(room, struct) for room in rooms["primal_return" not in found.flags :]]

    def augmentfwd(self) -> Values:
        found = self.match(is_reverse=True)
        tape, *values = self.emit(AugmentOp, found, self.result_activities(found.flags, True, True))
        if "allocated" not in found.settings:
            return [tape, *values]
        self.b.store(tape, self._tape_memory(found))
        return values

    def reverse(self) -> Values:
        found = self.match(is_reverse=True, extra=3)
        if "allocated" in found.settings:
            tape = self.b.load(self._tape_memory(found), POINTER)
        else:
            tape = found.settings.get("tape") or (found.rest.pop().value if found.rest else None)
        if not tape or tape.type != POINTER:
            raise Mismatch(
                "the last argument must be the tape", "pass what __enzyme_augmentfwd returned"
            )
        results = self.result_activities(found.flags, True, False)
        values = self.emit(ReverseOp, found, results, [*self.seeds(results, found.rest), tape])
        if "nofree" not in found.flags:
            self.b.op("ad.tape_free", (tape,))
        return self.adjoints(found, values)

    @staticmethod
    def _tape_memory(found: Arguments) -> SSAValue:
        memory, size = found.settings.get("tape"), integer_of(found.settings["allocated"])
        if (
            memory is None
            or memory.type != POINTER
            or (size is not None and size < size_of(POINTER))
        ):
            raise Mismatch(
                "enzyme_allocated needs enzyme_tape and room for the tape",
                "pass enzyme_allocated, n, enzyme_tape, p, where p has the n bytes that __enzyme_augmentsize gives",
            )
        return memory

    def augmentsize(self) -> Values:
        """The caller's memory holds only the handle of a tape."""
        return [self.b.constant(size_of(POINTER))]

    def virtualreverse(self) -> Values:
        """Calls are dispatched on the primal pointer, so a function or a vtable is its own shadow."""
        return [self.given[0].value]


_ENTRY_POINTS: dict[str, Callable[[_Request], Values]] = {
    method.__name__: method
    for method in (
        _Request.autodiff,
        _Request.fwddiff,
        _Request.augmentfwd,
        _Request.reverse,
        _Request.augmentsize,
        _Request.virtualreverse,
    )
}
