"""Making requests explicit: a template or a helper may hide the function or the markers.

Such wrappers are inlined until each request shows its constants. Only the functions involved are
touched, and only by passes that never put one float in place of an equal one.
"""

import re
from collections import defaultdict
from itertools import pairwise

import llvmlite.binding as llvm

from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.enzyme_abi import Definitions
from xad.frontend.prepare.optimisation import allow_optimisation, parse
from xad.frontend.prepare.optimisation_barriers import pin, unpin
from xad.frontend.prepare.pointees import record_declared_pointees
from xad.llvm import native
from xad.llvm.text.calls import Call, calls_in, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import LOCAL, globals_in, locals_in, plain

_MAX_DEPTH = 64
_MAX_TEXT = 20_000_000
_SMALL_LINES = 60
"""Up to this size, a function with no request may be plumbing, such as std::forward."""
_BEFORE_CONSTANT = ("enzyme_width", "enzyme_byref", "enzyme_xad_callee")
_MOVE = re.compile(
    rf"  (?:{LOCAL} = )?(?:load|store|getelementptr|phi|select|insertvalue|extractvalue|[sz]ext"
    r"|trunc|ptrtoint|inttoptr|bitcast|freeze|.*@llvm\.mem(?:cpy|move)\S*) "
)
_READ = re.compile(r"(?:load|getelementptr|extractvalue|inttoptr|bitcast) ")


class _Search:
    """Finds, in the module as it now is, the calls that hide part of a request."""

    def __init__(self, listing: TextModule) -> None:
        self.listing = listing
        self.entry_points = enzyme_abi.entry_points(listing)
        self.markers = enzyme_abi.markers(listing)
        self.users = defaultdict[str, set[str]](set)
        for function in listing.functions():
            for name in globals_in(function.body):
                self.users[name].add(function.name)
        self.requesters = set[str]()
        pending = list(self.entry_points)
        while pending:
            found = self.users[pending.pop()] - self.requesters
            self.requesters |= found
            pending += found
        self.kept = enzyme_abi.registered_functions(listing) | self.entry_points

    def can_inline(self, name: str) -> bool:
        symbol = self.listing.symbols.get(name)
        if not symbol or not symbol.is_function or not symbol.body or name in self.kept:
            return False
        return self._is_involved(symbol)

    def _is_involved(self, function: Symbol) -> bool:
        return function.name in self.requesters or function.body.count("\n") < _SMALL_LINES

    def suspects(self) -> list[Symbol]:
        """The functions that name an entry point or a marker."""
        names = {user for name in (*self.entry_points, *self.markers) for user in self.users[name]}
        functions = (self.listing.symbols[name] for name in sorted(names - self.entry_points))
        return list(filter(self._is_involved, functions))

    def requests(self, function: Symbol) -> list[Call]:
        return list(calls_in(function.body, self.entry_points.__contains__))

    def unsettled(self, function: Symbol) -> set[str]:
        """The operands of requests that must be constants and are not, and markers gone astray."""
        values, found = Definitions(function, self.markers), set[str]()
        for request in self.requests(function):
            listed = [argument.value for argument in request.arguments]
            needed = listed[enzyme_abi.function_position(request.arguments) :][:1]
            needed += [b for a, b in pairwise(listed) if values.marker(a) in _BEFORE_CONSTANT]
            found.update(value for value in needed if value.startswith("%"))
        held = {name for name in values.instructions if values.marker(name)} | set(self.markers)
        for line in function.body.split("\n"):
            names = locals_in(line) + globals_in(line)
            is_copy = bool(names) and names[0] in held and line.startswith(f"  {names[0]} = ")
            if not (is_copy or "#dbg_" in line or self.entry_points.intersection(names)):
                found.update(held.intersection(names))
        return found

    def connected(self, function: Symbol, seeds: set[str]) -> set[str]:
        """The values that data may be moved to or from, starting at `seeds`."""
        known = {*Definitions(function, {}).instructions, *self.markers}
        known.update(parameter.value for parameter in function.parameters)
        neighbours = defaultdict[str, list[str]](list)
        for line in filter(_MOVE.match, function.body.split("\n")):
            names = [name for name in locals_in(line) + globals_in(line) if name in known]
            for name in names:
                neighbours[name] += names
        found, pending = set[str](), list(seeds)
        while pending:
            if (name := pending.pop()) not in found:
                found.add(name)
                pending += neighbours[name]
        return found

    def takes_function(self, function: Symbol) -> bool:
        """Whether one of the requests in `function` differentiates whatever the caller passes."""
        values = Definitions(function, {})
        for request in self.requests(function):
            for operand in request.arguments[enzyme_abi.function_position(request.arguments) :][:1]:
                value = operand.value
                while _READ.match(line := values.instructions.get(value, "")):
                    sources = re.findall(rf"(?:ptr|i64|[\]}}]) ({LOCAL})", line)
                    value = sources[0] if sources else ""
                if value.startswith("%") and value not in values.instructions:
                    return True
        return False


class _Round:
    """One round of marking calls to be inlined."""

    def __init__(self, search: _Search) -> None:
        self.search = search
        self.changed = set[str]()
        self.given_markers = set[str]()

    def _mark(self, caller: Symbol, callees: set[str] | None, values: set[str] | None) -> None:
        search, definitions = self.search, Definitions(caller, self.search.markers)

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
        """Inline the calls that `unsettled` values pass through, and `function` if they leave."""
        values = self.search.connected(function, unsettled)
        self._mark(function, None, values)
        boundary = [parameter.value for parameter in function.parameters]
        boundary += re.findall(rf"^  ret .* ({LOCAL})", function.body, re.M)
        if values.intersection(boundary):
            for caller in sorted(self.search.users[function.name]):
                self._mark(self.search.listing.symbols[caller], {function.name}, None)


def _clean(listing: TextModule, names: set[str], inline: bool, target: native.Target) -> TextModule:
    for name in names:
        record_declared_pointees(listing, listing.symbols[name])
        allow_optimisation(listing, listing.symbols[name])
    pinned = pin(listing, enzyme_abi.registered_functions(listing) if inline else ())
    module, builder = parse(listing), native.pass_builder(0, target)
    if inline:
        inliner = llvm.create_new_module_pass_manager()
        inliner.add_always_inliner_pass()
        inliner.run(module, builder)
    chosen = {plain(name) for name in (*names, *(t for t, p in pinned.items() if p[0] in names))}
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


def settle_requests(listing: TextModule, target: native.Target) -> TextModule:
    """`listing` with the function and markers of each request in sight, where that can be done.

    A wrapper makes no sense until it is inlined, so it is left for dead unless something calls it.
    """
    cleaned, wrappers = set[str](), set[str]()
    search, previous = _Search(listing), None
    for _ in range(_MAX_DEPTH):
        marking, fresh = _Round(search), set[str]()
        found = [(function, search.unsettled(function)) for function in search.suspects()]
        for function, unsettled in found:
            if unsettled and function.name in cleaned:
                marking.uncover(function, unsettled)
            elif unsettled:
                fresh.add(function.name)
        names = fresh | marking.changed
        bodies = {name: listing.symbols[name].body for name in names}
        # A recursive wrapper either stays as it is or grows without end.
        is_stuck = bodies == previous or sum(map(len, bodies.values())) > _MAX_TEXT
        if not names or (is_stuck and not fresh):
            break
        previous = None if fresh else bodies
        cleaned |= names
        wrappers |= marking.given_markers
        listing = _clean(listing, names, bool(marking.changed), target)
        search = _Search(listing)
    wrappers.update(f.name for f in search.suspects() if search.takes_function(f))
    for name in wrappers.intersection(listing.symbols) - {"@main"}:
        listing.symbols[name].make_internal()
    return listing
