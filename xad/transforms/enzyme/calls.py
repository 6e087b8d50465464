"""Turns one `__enzyme_*` call into the `ad` op that it means.

    __enzyme_autodiff(f, x, dx)    becomes    ad.autodiff @f(%x, %dx), with a seed of 1

`_Request` has a method for each of Enzyme's entry points. Each matches the arguments, works out the
results' activities, and writes the op. The results are then fitted to whatever type the caller
declared the entry point to return.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from xdsl.dialects.builtin import UnitAttr, i1, i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ad.requests import (
    Activity,
    AugmentOp,
    AutodiffOp,
    BatchOp,
    FwddiffOp,
    FwdsplitOp,
    LaneLayout,
    RequestOp,
    ReverseOp,
)
from xad.dialects.build import Builder, Values, array
from xad.dialects.functions import (
    argument_attributes,
    callee_name,
    is_function,
    is_variadic,
    signature,
    symbol_name,
)
from xad.dialects.layout import size_of
from xad.dialects.llvm import LLVMArrayType
from xad.dialects.locations import error_at
from xad.dialects.marks import Mark
from xad.dialects.names import demangle
from xad.dialects.op_info import integer_of
from xad.dialects.ops import LLVMCallOp, ZeroOp
from xad.dialects.types import POINTER, holds_float, holds_pointer, is_aggregate, is_integer
from xad.ir.addresses import symbol_at
from xad.ir.symbols import Symbols
from xad.limits import VALUE_BYTES
from xad.transforms.enzyme.arguments import Arguments, ConstantMatcher, Matcher
from xad.transforms.enzyme.batches import BatchMatcher
from xad.transforms.enzyme.coercion import c_type, fit, quoted, reinterpret, scalar_types
from xad.transforms.enzyme.parameters import is_from_clang, packs_floats
from xad.transforms.enzyme.values import CallArgument, Mismatch
from xad.transforms.enzyme.wrappers import inactive_version, returning_by_value, with_callbacks

_RESULT_FLAGS = ("const_return", "active_return", "dup_return")


def is_request(op: Operation) -> bool:
    """Returns whether an op calls one of Enzyme's entry points, whose names may be mangled."""
    return isinstance(op, LLVMCallOp) and "__enzyme_" in (op.callee_name or "")


def raise_request(call: Operation, symbols: Symbols) -> Values:
    """Writes the `ad` op before `call`, and returns what stands for the call's results."""
    try:
        return _Request(call, symbols).results()
    except Mismatch as mismatch:
        error, stub = error_at(call, *mismatch.args), call.parent_op()
        if not (stub and "xad_may_not_fit" in stub.attributes):
            raise error from None
    # It is one of the requests for a function that is chosen at run time, and may never be made.
    b = Builder.at(call)
    b.abort_if(b.constant(1, i1), str(error))
    return [b.poison(type) for type in call.result_types]


def _function_at(value: SSAValue, symbols: Symbols) -> Operation | None:
    symbol = symbols.get(symbol_at(value))
    return symbol if symbol and is_function(symbol) else None


def _is_null(value: SSAValue) -> bool:
    return integer_of(value) == 0 or isinstance(value.owner, ZeroOp)


def _operands_by_parameter(found: Arguments) -> Iterator[list[SSAValue]]:
    """Yields the operands for each of the function's parameters: a primal, and any shadows."""
    counts = {LaneLayout.SHARED: 1, LaneLayout.APART: found.width, LaneLayout.STACKED: 2}
    operands = iter(found.operands)
    for activity in found.activities:
        count = 0 if activity.is_batched else 1
        if activity.is_batched or activity.is_dup:
            count += counts[activity.layout]
        yield list(islice(operands, count))


def _check_sizes(types: Sequence[Attribute]) -> None:
    if any(is_aggregate(type) and size_of(type) > VALUE_BYTES for type in types):
        raise Mismatch(
            f"a value of more than {VALUE_BYTES:,} bytes is passed whole, which is xad's limit",
            "pass a pointer to it",
        )


class _Request:
    """One call that is being rewritten."""

    def __init__(self, call: Operation, symbols: Symbols) -> None:
        self.call = call
        self.symbols = symbols
        self.b = Builder.at(call)
        given = [CallArgument(x, argument_attributes(call, n)) for n, x in enumerate(call.operands)]
        self.sret = given.pop(0) if given and "llvm.sret" in given[0].attributes else None
        """The memory for the call's result, if it is returned that way."""
        self.named = given[:1]
        """The argument that names the function, unless the call has none."""
        self.given = given[1:]

    def results(self) -> Values:
        """Writes the request, and returns its results in the form that the call declares."""
        _check_sizes([*self.call.operand_types, *self.call.result_types])
        values = self._answer()
        types = [self.sret.attributes["llvm.sret"]] if self.sret else self.call.result_types
        if not types:
            return []
        result, holder = fit(self.b, values, types[0]), self.call.parent_op()
        if result is None and holder and "xad_result_unused" in holder.attributes:
            result = self.b.zero(types[0])
        if result is None:
            made = ", ".join(c_type(t) for value in values for t in scalar_types(value.type))
            declared = ", ".join(map(c_type, scalar_types(types[0])))
            raise Mismatch(
                f"the call gives ({made}), but is declared to return ({declared})",
                "declare it to return just those members, or mark what is active: a struct that"
                " mixes floats with integers may need enzyme_out, enzyme_dup or enzyme_dup_return",
            )
        if self.sret:
            self.b.store(result, self.sret.value)
        return [] if self.sret else [result]

    def _answer(self) -> Values:
        """Finds the entry point and the function, and calls the method for that entry point."""
        name = callee_name(self.call) or ""
        if not (found := re.search("__enzyme_(" + "|".join(_ENTRY_POINTS) + ")", name)):
            known = ", ".join(f"__enzyme_{name}" for name in _ENTRY_POINTS if "xad" not in name)
            remedy = f"use one of {known}"
            if "__enzyme_set_fixed_point" in name:
                remedy = "make the loop's body the step of __enzyme_fixed_point (docs/implicit.md)"
            raise Mismatch(f"'{demangle(name)}' is not supported", remedy)
        write = _ENTRY_POINTS[found[1]]
        if found[1] == "virtualreverse" and self.named:
            return write(self)
        function = _function_at(self.named[0].value, self.symbols) if self.named else None
        if function is None:
            raise Mismatch(
                "the function to differentiate is none that this program defines",
                "add its source to the build, and name it as the first argument or pass its"
                " address there",
            )
        if is_variadic(function):
            raise Mismatch(
                "the function to differentiate is variadic",
                "differentiate a wrapper with fixed parameters",
            )
        _check_sizes([*signature(function).inputs, *signature(function).outputs])
        # As with Enzyme, the caller may pass the memory for a large result as a first argument.
        forms = [function]
        if "llvm.sret" in argument_attributes(function, 0):
            forms.insert(0, returning_by_value(function, self.symbols))
        mismatches: list[Mismatch] = []
        for self.function in forms:
            try:
                return write(self)
            except Mismatch as mismatch:
                mismatches.append(mismatch)
        raise mismatches[0]

    def match(self, is_reverse: bool, extra: int = 0, has_tape: bool = False) -> Arguments:
        """Matches the arguments. Up to `extra` for each lane may follow those of the function."""
        found = Matcher(self.function, self.call, is_reverse, self.b).match(self.given)
        if len(found.rest) > extra * found.width or any(item.marker for item in found.rest):
            remedy = "only an enzyme_dup argument has a shadow"
            if found.width > 1:
                remedy += f", or at this width {found.width} of them"
            if is_reverse:
                remedy += "; in reverse mode a float has none"
            if is_reverse and not extra:
                remedy += ", and there is no seed"
            problem = f"the call has more arguments than {quoted(self.function)} takes"
            raise Mismatch(problem, remedy)
        for marker in ("allocated", "tape"):
            if marker in found.settings and not has_tape:
                raise Mismatch(
                    f"enzyme_{marker} is for split mode, and this call has no tape", "remove it"
                )
        return found

    def result_activities(
        self, flags: set[str], is_reverse: bool, keeps_primal: bool = False
    ) -> list[Activity]:
        """Returns the activity of each result, from its type and the call's flags."""
        for clash in (_RESULT_FLAGS, ("primal_return", "noret")):
            if len(both := [f"enzyme_{flag}" for flag in clash if flag in flags]) > 1:
                raise Mismatch(f"{' and '.join(both)} contradict each other", "keep one")
        keeps_primal = (keeps_primal or "primal_return" in flags) and "noret" not in flags
        suffix = "" if keeps_primal else "noneed"
        return [
            Activity(self._activity(type, flags, is_reverse) + suffix)
            for type in signature(self.function).outputs
        ]

    def _activity(self, type: Attribute, flags: set[str], is_reverse: bool) -> str:
        """Returns "const", "active" or "dup" for a result, which any flag must agree with."""
        asked = next((flag for flag in _RESULT_FLAGS if flag in flags), None)
        # A small struct that mixes floats with integers is returned as one integer.
        may_pack = is_from_clang(self.function) and size_of(type) == 8 and asked == "dup_return"
        has_float = (
            holds_float(type) or packs_floats(self.function) or (is_integer(type) and may_pack)
        )
        if asked == "const_return":
            return "const"
        natural = "active" if is_reverse and has_float else "dup"
        natural = natural if has_float or holds_pointer(type) else "const"
        if asked and asked != f"{natural}_return":
            mode = "reverse" if is_reverse else "forward"
            raise Mismatch(
                f"enzyme_{asked} does not suit the result of {quoted(self.function)},"
                f" ({c_type(type)}), in {mode} mode",
                f"use enzyme_{natural}_return, or no marker",
            )
        return natural

    def emit(
        self,
        kind: type[RequestOp],
        found: Arguments,
        results: Sequence[Activity],
        more: Values = (),
        marks: Sequence[str] = (),
    ) -> list[SSAValue]:
        """Writes the `ad` op, with `more` after its arguments, and returns its results."""
        function = self.function
        # The sweeps of split mode must agree, and only one of them might see the constant.
        if kind in (AutodiffOp, FwddiffOp, BatchOp) and (known := self._callbacks(found)):
            function = with_callbacks(function, known, self.symbols)
        name = symbol_name(function)
        plan = kind(name, (), found.activities, results, (), found.width)
        types = [type for _, type in plan.expected_results(function)]
        op = kind(name, [*found.operands, *more], found.activities, results, types, found.width)
        op.location = self.call.location
        op.attributes |= dict.fromkeys(marks, UnitAttr())
        if found.dense:
            own = enumerate(_operands_by_parameter(found))
            dense = (index for index, operands in own if not found.dense.isdisjoint(operands))
            op.attributes[Mark.DENSE_ARGUMENTS] = array(i64, *dense)
        inputs, outputs = signature(function)
        pairs = zip((*inputs, *outputs), (*found.activities, *results), strict=True)
        is_derivative = kind is not BatchOp
        if is_derivative and any(is_integer(type) and not a.is_const for type, a in pairs):
            op.attributes["xad_packed"] = UnitAttr()
        return list(self.b.insert(op).results)

    def _callbacks(self, found: Arguments) -> dict[int, str]:
        """Returns the parameters for which the call passes a known function, and its name."""
        known = dict[int, str]()
        for index, operands in enumerate(_operands_by_parameter(found)):
            function = _function_at(operands[0], self.symbols)
            if function and found.activities[index] is not Activity.VECTOR:
                known[index] = symbol_name(function)
        return known

    def seeds(self, results: Sequence[Activity], found: Arguments) -> list[SSAValue]:
        """Returns the adjoint of the result for each lane: what the call gives, or else 1."""
        given, width = found.rest, found.width
        pairs = zip(signature(self.function).outputs, results, strict=True)
        types = [type for type, activity in pairs if activity.is_active]
        if given and not types:
            raise Mismatch(
                f"there is a seed, but {quoted(self.function)} has no active result",
                "pass only the arguments and the tape",
            )
        if given:
            values = [item.whole(self.b) for item in given]
            whole = LLVMArrayType(width, types[0]) if width > 1 else types[0]
            if not (seed := fit(self.b, values, whole, exactly=True)):
                raise Mismatch(
                    f"the seed must be ({', '.join(map(c_type, scalar_types(whole)))})",
                    "pass one seed of the result's type for each lane, then the tape",
                )
            return [self.b.extract(seed, n) for n in range(width)] if width > 1 else [seed]
        if any(is_aggregate(type) or is_integer(type) for type in types):
            raise Mismatch(
                "the function returns a struct, so there is no one number to take the gradient of",
                "differentiate a wrapper that returns a scalar, or give __enzyme_reverse a seed",
            )
        return [self.b.constant(1, type) for type in types for _ in range(width)]

    def adjoints(self, found: Arguments, values: Values) -> list[SSAValue]:
        """Returns the adjoints of the `enzyme_out` arguments, as the caller's types."""
        by_value = iter(values)
        adjoints = [self.b.load(*where) if where else next(by_value) for where in found.adjoints]
        for index, type in found.repacked.items():
            adjoints[index] = reinterpret(self.b, adjoints[index], type)
        return adjoints

    def autodiff(self) -> Values:
        is_seeded = any(item.marker == "xad_seeded" for item in self.given)
        found = self.match(is_reverse=True, extra=1 if is_seeded else 0)
        results = self.result_activities(found.flags, is_reverse=True)
        if "dup_return" in found.flags and results:
            raise Mismatch(
                "memory that the function returns cannot be seeded within one call",
                "use __enzyme_augmentfwd and __enzyme_reverse, or write it through an argument",
            )
        results = [Activity(activity.replace("dup", "const")) for activity in results]
        values = self.emit(AutodiffOp, found, results, self.seeds(results, found))
        kept = len([activity for activity in results if activity.needs_primal])
        return values[:kept] + self.adjoints(found, values[kept:])

    def fwddiff(self) -> Values:
        found = self.match(is_reverse=False)
        return self.emit(FwddiffOp, found, self.result_activities(found.flags, is_reverse=False))

    def error_estimate(self) -> Values:
        found = self.match(is_reverse=False)
        results = self.result_activities(found.flags, is_reverse=False)
        return self.emit(FwddiffOp, found, results, marks=[Mark.ESTIMATES_ERROR])

    def augmentfwd(self) -> Values:
        found = self.match(is_reverse=True, has_tape=True)
        memory = self._tape_memory(found) if found.settings.keys() & {"allocated", "tape"} else None
        results = self.result_activities(found.flags, is_reverse=True, keeps_primal=True)
        tape, *values = self.emit(AugmentOp, found, results)
        if memory is None:
            return [tape, *values]
        self.b.store(tape, memory)
        return values

    def reverse(self) -> Values:
        # A seed may come in two pieces, and then there is the tape.
        found = self.match(is_reverse=True, extra=3, has_tape=True)
        tape, results = self._tape(found), self.result_activities(found.flags, is_reverse=True)
        values = self.emit(ReverseOp, found, results, [*self.seeds(results, found), tape])
        self._release(tape, found)
        return self.adjoints(found, values)

    def fwdsplit(self) -> Values:
        found = self.match(is_reverse=False, extra=1, has_tape=True)
        results = self.result_activities(found.flags, is_reverse=False)
        if len(found.rest) == 1 and _is_null(found.rest[0].value):  # There was no augmented call.
            return self.emit(FwddiffOp, found, results)
        tape = self._tape(found)
        if found.rest:
            raise Mismatch("the call is given two tapes", "pass one")
        values = self.emit(FwdsplitOp, found, results, [tape])
        self._release(tape, found)
        return values

    def _tape(self, found: Arguments) -> SSAValue:
        """Returns the tape that a call is given: in memory, after a marker, or as its last
        argument.
        """
        if "allocated" in found.settings:
            return self.b.load(self._tape_memory(found), POINTER)
        tape = found.settings.get("tape") or (found.rest.pop().value if found.rest else None)
        if not tape or tape.type != POINTER or integer_of(tape) == 0:
            raise Mismatch(
                "the last argument must be the tape", "pass what __enzyme_augmentfwd returned"
            )
        return tape

    def _release(self, tape: SSAValue, found: Arguments) -> None:
        if "nofree" not in found.flags:
            self.b.op("ad.tape_free", (tape,))

    @staticmethod
    def _tape_memory(found: Arguments) -> SSAValue:
        """Returns the memory in which the caller has asked for the tape to be kept."""
        memory, size = found.settings.get("tape"), found.settings.get("allocated")
        is_small = size is None or integer_of(size) in range(size_of(POINTER))
        if memory is None or memory.type != POINTER or is_small:
            raise Mismatch(
                "enzyme_allocated and enzyme_tape go together, with room for the tape",
                "pass enzyme_allocated, n, enzyme_tape, p, where p has the n bytes that"
                " __enzyme_augmentsize gives",
            )
        return memory

    def batch(self) -> Values:
        found = BatchMatcher(self.function, self.call, False, self.b).match(self.given)
        if found.rest or found.flags - {"runtime_activity"} or found.settings.keys() - {"width"}:
            raise Mismatch(
                f"the call has more arguments than {quoted(self.function)} takes",
                f"pass {found.width} value(s) for an enzyme_vector argument, which is the default,"
                " and one for an enzyme_scalar",
            )
        return self.emit(BatchOp, found, [Activity.VECTOR] * len(signature(self.function).outputs))

    def call_inactive(self) -> Values:
        found = ConstantMatcher(self.function, self.call, False, self.b).match(self.given)
        if found.rest or found.flags or found.settings:
            raise Mismatch(
                f"the call has more arguments than {quoted(self.function)} takes",
                "pass only the function's own arguments, with no markers or shadows",
            )
        return self.b.call(inactive_version(self.function, self.symbols), found.operands).results

    def augmentsize(self) -> Values:
        """Returns the size of a pointer, since the caller's memory holds only a tape's handle."""
        return [self.b.constant(size_of(POINTER))]

    def virtualreverse(self) -> Values:
        """Returns its argument: calls dispatch on the primal, so a vtable is its own shadow."""
        return [self.named[0].value]

    def xad_free(self) -> Values:
        """Releases a tape of the function that will not be reversed again."""
        self.b.op("ad.tape_free", (self.given[0].value,))
        return []


_ENTRY_POINTS: dict[str, Callable[[_Request], Values]] = {
    method.__name__: method
    for method in (
        _Request.autodiff,
        _Request.fwddiff,
        _Request.error_estimate,
        _Request.augmentfwd,
        _Request.reverse,
        _Request.fwdsplit,
        _Request.batch,
        _Request.call_inactive,
        _Request.augmentsize,
        _Request.virtualreverse,
        _Request.xad_free,
    )
}
