"""The call graph of one request, whose nodes are working copies of the functions that it reaches.

The memory analysis builds the graph as it goes, since only it knows where an indirect call leads.
While a budget lasts each call site has a copy of its own, which makes the analyses sensitive to
context without their knowing. A recursive call goes back to the copy that is already running.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.coarsening import Coarsening
from xad.dialects.functions import (
    argument_attributes,
    call_arguments,
    entry,
    referenced,
    signature,
)
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.dialects.marks import Mark
from xad.dialects.op_info import constant_of
from xad.dialects.ops import AddressOfOp, CallOp, FunctionOp
from xad.dialects.types import is_float
from xad.errors import XadError
from xad.graphs import reachable
from xad.ir.loops import terminator
from xad.ir.reachability import requesters
from xad.ir.symbols import Symbols
from xad.ir.walk import operations

_COPY_BUDGET = 3000
"""Ops that may be spent on further copies of functions."""


@dataclass(eq=False)
class CallGraphNode:
    """One working copy of a function."""

    name: str
    """The symbol that this is a copy of."""
    op: Operation
    caller: "CallGraphNode | None"
    """The first function that was found to call it."""
    is_inactive: bool
    """Whether the user declared it inactive, or a function that calls it."""
    literals: tuple[int, ...] = ()
    """The positions of the floats that its calls give as literals, if that spares it trials."""
    sites: list[Operation] = field(default_factory=list)
    """The calls that go to it. The first site of the root is the request."""

    @property
    def kind(self) -> Hashable:
        """What two copies must have in common for one to serve the calls of both."""
        return self.name, self.is_inactive, self.literals

    @property
    def body(self) -> Block:
        return entry(self.op)

    @property
    def returned(self) -> list[SSAValue]:
        return list(terminator(self.body).operands)

    @cached_property
    def ops(self) -> list[Operation]:
        return list(operations(self.body))

    def values(self) -> list[SSAValue]:
        """Returns its parameters and the results of its ops."""
        return [*self.body.args, *(result for op in self.ops for result in op.results)]

    def callers(self) -> Iterator["CallGraphNode"]:
        """Yields this function, and then the chain of first callers."""
        function: CallGraphNode | None = self
        while function:
            yield function
            function = function.caller


def _returned_bytes(op: Operation) -> int | None:
    """Returns the size of the result in memory that a function gives or a call expects."""
    type = argument_attributes(op, 0).get("llvm.sret")
    return size_of(type) if type else None


def _literals(site: Operation, function: Operation) -> tuple[int, ...]:
    """Returns `CallGraphNode.literals` for a call of a function."""
    if Mark.TESTS_PARAMETERS not in function.attributes or not isinstance(site, CallOp):
        return ()
    floats = ((n, x) for n, x in enumerate(site.arguments) if is_float(x.type))
    return tuple(n for n, x in floats if constant_of(x) is not None)


class CallGraph:
    """The working copies that a request reaches, and the calls between them."""

    def __init__(
        self,
        symbols: Symbols,
        request: Operation,
        prepare: Callable[[Operation], Operation],
        assigned: Mapping[Operation, Mapping[str, Operation]] = {},
        shares_callees: bool = False,
    ) -> None:
        """`prepare` returns the first working copy of a function. Further ones are its clones.

        `assigned` has the copies that calls were given by an earlier graph, by the callees' names.
        """
        self.symbols = symbols
        self.functions: list[CallGraphNode] = []
        self.owner: dict[Operation, CallGraphNode] = {}
        """The function that holds each op."""
        self.callees: dict[Operation, dict[str, CallGraphNode]] = {}
        """For each call, the copy of each function that it may go to."""
        self._prepare = prepare
        self._assigned = assigned
        self._nodes: dict[Operation, CallGraphNode] = {}
        self._latest: dict[tuple[str, bool], dict[tuple[int, ...], CallGraphNode]] = {}
        """The latest copies of each function, active or not, by their `literals`."""
        self.coarsening = Coarsening(symbols)
        """What the memory analysis of this program has had to give up."""
        self._budget = 0 if shares_callees else _COPY_BUDGET
        self.root = self.callee(request, referenced(request, "callee") or "")
        self.is_concurrent = Mark.CONCURRENT in symbols[self.root.name].attributes
        """Whether other threads make the same request meanwhile, on the same memory."""

    def callee(self, site: Operation, name: str) -> CallGraphNode:
        """Records that `site` calls the function `name`, and returns the copy that it goes to."""
        function = self._find_callee(site, name)
        function.sites.append(site)
        self.callees.setdefault(site, {})[name] = function
        return function

    def _find_callee(self, site: Operation, name: str) -> CallGraphNode:
        caller = self.owner.get(site)
        if copy := self._assigned.get(site, {}).get(name):
            return self._nodes.get(copy) or self._add(name, copy, site)
        for running in caller.callers() if caller else ():
            if running.name == name:
                return running
        return self._copy(name, site)

    def assignment(self) -> dict[Operation, dict[str, Operation]]:
        """Returns the copies that the calls and the request go to, as `assigned` takes them."""
        return {
            site: {name: function.op for name, function in functions.items()}
            for site, functions in self.callees.items()
        }

    def share(self, first: CallGraphNode, others: Iterable[CallGraphNode]) -> None:
        """Sends the calls of some copies of a function to another. Call `reopen` next."""
        for other in others:
            for site in other.sites:
                self.callees[site][other.name] = first

    def reopen(self) -> None:
        """Makes ready for another analysis, which finds the functions anew.

        Each call keeps its copy, to which ops may have been added.
        """
        request = self.root.sites[0]
        self._assigned = {**self._assigned, **self.assignment()}
        self.functions = []
        self.owner = {}
        self.callees = {}
        self._nodes = {}
        self._latest = {}
        self.root = self.callee(request, self.root.name)

    def _is_inactive(self, name: str, caller: CallGraphNode | None) -> bool:
        if caller and caller.is_inactive:
            return True
        return "xad_inactive" in self.symbols[name].attributes

    def _copy(self, name: str, site: Operation) -> CallGraphNode:
        """Returns a new copy of a function, or the latest one if no more can be afforded."""
        copies = self._latest.get((name, self._is_inactive(name, self.owner.get(site))))
        if not copies:
            return self._add(name, self._prepare(self.symbols[name]), site)
        model = next(iter(copies.values())).op
        latest = copies.get(_literals(site, model))
        if latest is None:
            return self._add(name, model.clone(), site)
        # A tape slot has one push and one pop, so the sweeps of a derivative are never copied.
        if len(latest.ops) > self._budget or Mark.DERIVATIVE_ID in latest.op.attributes:
            return latest
        self._budget -= len(latest.ops)
        return self._add(name, latest.op.clone(), site)

    def _add(self, name: str, copy: Operation, site: Operation) -> CallGraphNode:
        caller = self.owner.get(site)
        is_inactive = self._is_inactive(name, caller)
        function = CallGraphNode(name, copy, caller, is_inactive, _literals(site, copy))
        self._latest.setdefault((name, is_inactive), {})[function.literals] = function
        self._nodes[copy] = function
        self.functions.append(function)
        self.owner |= dict.fromkeys(function.ops, function)
        return function

    def reach(self, ops: Iterable[Operation]) -> dict[CallGraphNode, None]:
        """Returns the functions that these ops call, directly or not."""

        def called_by(ops: Iterable[Operation]) -> Iterator[CallGraphNode]:
            return (callee for op in ops for callee in self.callees.get(op, {}).values())

        return reachable(called_by(ops), lambda function: called_by(function.ops))

    @cached_property
    def _address_taken(self) -> list[Operation]:
        symbols = self.symbols
        names = [op.symbol_name for op in symbols.module.walk() if isinstance(op, AddressOfOp)]
        # The front end marks those whose address is taken in code that was not imported.
        names += [name for name, op in symbols.items() if "xad_address_taken" in op.attributes]
        # A program may hand both a function and its gradient to an optimiser. The function cannot
        # be calling that gradient, or the derivative would contain itself.
        outer = requesters(self.root.name, symbols)
        found = (symbols.get(name) for name in dict.fromkeys(names) if name not in outer)
        return [op for op in found if isinstance(op, FunctionOp)]

    def candidates(self, call: Operation) -> list[Operation]:
        """Returns the functions that an indirect call might go to, going by their types alone."""
        types = tuple(argument.type for argument in call_arguments(call)), tuple(call.result_types)
        return [
            function
            for function in self._address_taken
            if signature(function) == types
            and _returned_bytes(call) in (None, _returned_bytes(function))
        ]

    def describe(self, op: Operation, problem: str, remedy: str, severity: str = "error") -> str:
        """Returns a diagnostic with the chain of calls from the request to `op`."""
        callers = self.owner[op].callers() if op in self.owner else ()
        return describe(op, problem, remedy, [function.sites[0] for function in callers], severity)

    def error_at(self, op: Operation, problem: str, remedy: str) -> XadError:
        return XadError(self.describe(op, problem, remedy))
