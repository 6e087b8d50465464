"""Makes requests explicit, where a template or a helper hides the function or the markers.

    template <class... A> double gradient(A... a) { return __enzyme_autodiff(a...); }

Such wrappers are inlined until each request shows its constants. This takes rounds through LLVM,
since each round shows what to inline next; a program with no wrapper takes none. Only the
functions involved are touched, and only by passes that never swap one float for an equal one.
"""

from collections import defaultdict
from itertools import pairwise

import llvmlite.binding as llvm

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.markers import MarkedValues, markers_of
from xad.frontend.prepare.optimisation import allow_optimisation, parse
from xad.frontend.prepare.optimisation_barriers import pin, unpin
from xad.frontend.prepare.pointees import record_declared_pointees
from xad.graphs import reachable
from xad.llvm import native
from xad.llvm.text.definitions import Definitions
from xad.llvm.text.instructions import (
    Call,
    Cast,
    GetElementPtr,
    Load,
    Return,
    calls_in,
    find,
    parse_all,
    rewrite_calls,
)
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import globals_in, plain

_MAX_DEPTH = 64
_MAX_TEXT = 20_000_000
_SMALL_LINES = 60
"""Up to this size, a function with no request may be plumbing, such as std::forward."""
_BEFORE_CONSTANT = ("enzyme_width", "enzyme_byref", "enzyme_xad_callee", "enzyme_context")
"""The markers whose next argument must be a constant."""
_MOVES_DATA = {
    *Cast.OPCODES, "load", "store", "getelementptr", "phi", "select", "insertvalue", "extractvalue",
}  # fmt: skip


class _Search:
    """Finds, in the module as it now is, the calls that hide part of a request."""

    def __init__(self, module: TextModule) -> None:
        self.module = module
        self.entry_points = enzyme_abi.entry_points(module)
        self.markers = markers_of(module)
        self.users = defaultdict[str, set[str]](set)
        for function in module.functions():
            for name in globals_in(function.body):
                self.users[name].add(function.name)
        self.requesters = set[str]()
        """The functions that make a request, directly or not."""
        pending = list(self.entry_points)
        while pending:
            found = self.users[pending.pop()] - self.requesters
            self.requesters |= found
            pending += found
        self.kept = enzyme_abi.registered_functions(module) | self.entry_points

    def can_inline(self, name: str) -> bool:
        symbol = self.module.symbols.get(name)
        if not symbol or not symbol.is_function or not symbol.body or name in self.kept:
            return False
        return self._is_involved(symbol)

    def _is_involved(self, function: Symbol) -> bool:
        return function.name in self.requesters or function.body.count("\n") < _SMALL_LINES

    def suspects(self) -> list[Symbol]:
        """Returns the functions that name an entry point or a marker."""
        names = {user for name in (*self.entry_points, *self.markers) for user in self.users[name]}
        functions = (self.module.symbols[name] for name in sorted(names - self.entry_points))
        return list(filter(self._is_involved, functions))

    def requests(self, function: Symbol) -> list[Call]:
        return list(calls_in(function.body, self.entry_points.__contains__))

    def unsettled(self, function: Symbol) -> set[str]:
        """Returns the values of `function` that hide part of a request.

        They are operands that must be constants and are not, and markers that go elsewhere than
        straight to a request.
        """
        values = MarkedValues(function, self.markers)
        found: set[str] = set()
        for request in self.requests(function):
            listed = [argument.value for argument in request.arguments]
            needed = listed[enzyme_abi.function_position(request.arguments) :][:1]
            needed += [b for a, b in pairwise(listed) if values.marker(a) in _BEFORE_CONSTANT]
            found.update(value for value in needed if value.startswith("%"))
        markers = {name for name in values.names if values.marker(name)} | set(self.markers)
        for each in parse_all(function.body):
            if each.opcode and each.result not in markers:
                used = each.names_used
                if self.entry_points.isdisjoint(used):
                    found.update(markers.intersection(used))
        return found

    def connected(self, function: Symbol, seeds: set[str]) -> set[str]:
        """Returns the values that data may be moved to or from, starting at `seeds`."""
        known = {*Definitions(function).names, *self.markers}
        known.update(parameter.value for parameter in function.parameters)
        neighbours = defaultdict[str, list[str]](list)
        for each in parse_all(function.body):
            if each.opcode in _MOVES_DATA or each.calls("@llvm.memcpy", "@llvm.memmove"):
                names = [name for name in (each.result, *each.names_used) if name in known]
                for name in names:
                    neighbours[name] += names
        return set(reachable(seeds, neighbours.__getitem__))

    def takes_function(self, function: Symbol) -> bool:
        """Returns whether a request in `function` differentiates whatever the caller passes."""
        values = Definitions(function)
        parameters = {parameter.value for parameter in function.parameters}

        def source_of(value: str) -> list[str]:
            match values[value]:
                case Load(address=source) | GetElementPtr(base=source):
                    return [source]
                case Cast(opcode="inttoptr" | "bitcast", source=source):
                    return [source]
                case other:
                    return [other.value_at(0)] if other.opcode == "extractvalue" else []

        for request in self.requests(function):
            named = request.arguments[enzyme_abi.function_position(request.arguments) :][:1]
            if not parameters.isdisjoint(reachable((each.value for each in named), source_of)):
                return True
        return False


class _Round:
    """One round of marking calls to be inlined."""

    def __init__(self, search: _Search) -> None:
        self.search = search
        self.changed = set[str]()
        self.given_markers = set[str]()

    def _mark(self, caller: Symbol, callees: set[str] | None, values: set[str] | None) -> None:
        """Marks the calls of `callees` that take or give `values`. None stands for any."""
        search = self.search
        definitions = MarkedValues(caller, self.search.markers)

        def wanted(callee: str) -> bool:
            chosen = callees is None or callee in callees
            return chosen and callee != caller.name and search.can_inline(callee)

        def mark(call: Call) -> str:
            passed = [argument.value for argument in call.arguments]
            if values is None or values.intersection((call.result, *passed)):
                call.suffix = f" alwaysinline{call.suffix}"
                self.changed.add(caller.name)
                if call.callee in search.requesters and any(map(definitions.marker, passed)):
                    self.given_markers.add(call.callee)
            return str(call)

        caller.body = rewrite_calls(caller.body, wanted, mark)

    def uncover(self, function: Symbol, unsettled: set[str]) -> None:
        """Inlines the calls that `unsettled` values go through, and `function` if they leave."""
        values = self.search.connected(function, unsettled)
        self._mark(function, None, values)
        boundary = [parameter.value for parameter in function.parameters]
        boundary += (each.value for each in find(function.body, Return))
        if values.intersection(boundary):
            for caller in sorted(self.search.users[function.name]):
                self._mark(self.search.module.symbols[caller], {function.name}, None)


def inline_and_simplify(
    text_module: TextModule, names: set[str], inline: bool, target: native.Target
) -> TextModule:
    """Returns the module with the marked calls inlined, and constants propagated in `names`."""
    for name in names:
        record_declared_pointees(text_module, text_module.symbols[name])
        allow_optimisation(text_module, text_module.symbols[name])
    pinned = pin(text_module, enzyme_abi.registered_functions(text_module) if inline else ())
    module = parse(text_module)
    builder = native.pass_builder(0, target)
    if inline:
        inliner = llvm.create_new_module_pass_manager()
        inliner.add_always_inliner_pass()
        inliner.run(module, builder)
    chosen = set(map(plain, names))
    chosen.update(plain(body) for body, original in pinned.items() if original.name in names)
    for function in module.functions:
        if function.name in chosen:
            passes = llvm.create_new_function_pass_manager()
            for _ in range(2):
                passes.add_sroa_pass()
                passes.add_sccp_pass()
            passes.run(function, builder)
    cleaned = TextModule(str(module))
    unpin(cleaned, pinned)
    return cleaned


def settle_requests(module: TextModule, target: native.Target) -> TextModule:
    """Returns the module with each request's function and markers in sight, where possible.

    A wrapper makes no sense until it is inlined, so it is made internal, and dies unless called.
    """
    cleaned: set[str] = set()
    wrappers: set[str] = set()
    search = _Search(module)
    previous: dict[str, str] | None = None
    for _ in range(_MAX_DEPTH):
        # A function is first only simplified, which is often enough. Inlining comes next round.
        marking = _Round(search)
        fresh: set[str] = set()
        found = [(function, search.unsettled(function)) for function in search.suspects()]
        for function, unsettled in found:
            if unsettled and function.name in cleaned:
                marking.uncover(function, unsettled)
            elif unsettled:
                fresh.add(function.name)
        names = fresh | marking.changed
        bodies = {name: module.symbols[name].body for name in names}
        # A recursive wrapper either stays as it is or grows without end.
        is_stuck = bodies == previous or sum(map(len, bodies.values())) > _MAX_TEXT
        if not names or (is_stuck and not fresh):
            break
        previous = None if fresh else bodies
        cleaned |= names
        wrappers |= marking.given_markers
        module = inline_and_simplify(module, names, bool(marking.changed), target)
        search = _Search(module)
    wrappers.update(f.name for f in search.suspects() if search.takes_function(f))
    for name in wrappers.intersection(module.symbols) - {"@main"}:
        module.symbols[name].make_internal()
    return module
