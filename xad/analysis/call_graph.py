"""The code that one request reaches, as private working copies in structured form.

The user's functions are never changed: a call that carries no derivative still goes to them.
While a budget lasts each call site has a copy of its own, which makes the analyses sensitive to
context without their knowing.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Block, Operation, SSAValue

from xad.dialects.functions import argument_attributes, entry, is_function, referenced, signature
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.errors import XadError
from xad.graphs import reachable
from xad.ir.fork_calls import CONCURRENT
from xad.ir.loops import terminator
from xad.ir.symbols import Symbols
from xad.ir.walk import operations

_COPY_BUDGET = 3000
"""Ops that may be spent on further copies of functions."""


@dataclass(eq=False)
class CallGraphNode:
    name: str
    """The symbol that this is a copy of."""
    op: Operation
    caller: "CallGraphNode | None"
    """The first to call it."""
    is_inactive: bool
    """The user declared that what it, or a function that calls it, computes is constant."""
    sites: list[Operation] = field(default_factory=list)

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
        return [*self.body.args, *(result for op in self.ops for result in op.results)]

    def callers(self) -> Iterator["CallGraphNode"]:
        """This function, then the chain of first callers."""
        function: CallGraphNode | None = self
        while function:
            yield function
            function = function.caller


def _returned_bytes(op: Operation) -> int | None:
    """The size of the result in memory that a function gives, or that a call expects."""
    type = argument_attributes(op, 0).get("llvm.sret")
    return size_of(type) if type else None


class CallGraph:
    def __init__(
        self,
        symbols: Symbols,
        request: Operation,
        prepare: Callable[[Operation], Operation],
        assigned: Mapping[Operation, Mapping[str, Operation]] = {},
    ) -> None:
        """`prepare` makes the first copy of a function."""
        self._assigned = assigned
        self._nodes: dict[Operation, CallGraphNode] = {}
        self.symbols = symbols
        self.functions: list[CallGraphNode] = []
        self.owner: dict[Operation, CallGraphNode] = {}
        self.callees: dict[Operation, dict[str, CallGraphNode]] = {}
        self._earlier: dict[Operation, dict[str, CallGraphNode]] = {}
        self._prepare = prepare
        self._latest: dict[tuple[str, bool], CallGraphNode] = {}
        self._budget = _COPY_BUDGET
        self.root = self.callee(request, referenced(request, "callee") or "")
        self.is_concurrent = CONCURRENT in symbols[self.root.name].attributes
        """Whether other threads make the same request meanwhile, on the same memory."""

    def callee(self, site: Operation, name: str) -> CallGraphNode:
        """The copy of the function `name` that `site` calls."""
        caller = self.owner.get(site)
        function = self._earlier.get(site, {}).get(name)
        if function is None and (copy := self._assigned.get(site, {}).get(name)):
            function = self._nodes.get(copy) or self._add(name, copy, caller)
        function = function or next(
            (f for f in (caller.callers() if caller else ()) if f.name == name), None
        )
        if function is None:
            function = self._copy(name, caller)
        function.sites.append(site)
        self.callees.setdefault(site, {})[name] = function
        return function

    def reopen(self) -> None:
        """Makes ready for another analysis, after ops were added. Each call keeps its copy."""
        for function in self.functions:
            del function.ops
            function.sites = [site for site in function.sites if site not in self.owner]
        self.owner = {op: function for function in self.functions for op in function.ops}
        self._earlier = self.callees
        self.callees = {site: self._earlier[site] for site in self.root.sites}

    def _is_inactive(self, name: str, caller: CallGraphNode | None) -> bool:
        if caller and caller.is_inactive:
            return True
        return "xad_inactive" in self.symbols[name].attributes

    def _copy(self, name: str, caller: CallGraphNode | None) -> CallGraphNode:
        """Returns a new copy of a function, or the latest one if no more can be afforded."""
        latest = self._latest.get((name, self._is_inactive(name, caller)))
        if latest is None:
            return self._add(name, self._prepare(self.symbols[name]), caller)
        # A tape slot has one push and one pop, so the sweeps of a derivative are never copied.
        if len(latest.ops) > self._budget or "xad_derivative_id" in latest.op.attributes:
            return latest
        self._budget -= len(latest.ops)
        return self._add(name, latest.op.clone(), caller)

    def _add(self, name: str, copy: Operation, caller: CallGraphNode | None) -> CallGraphNode:
        function = CallGraphNode(name, copy, caller, self._is_inactive(name, caller))
        self._latest[name, function.is_inactive] = function
        self._nodes[copy] = function
        self.functions.append(function)
        self.owner |= dict.fromkeys(function.ops, function)
        return function

    def reach(self, ops: Iterable[Operation]) -> dict[CallGraphNode, None]:
        """The functions that these ops call, directly or not."""

        def called(ops: Iterable[Operation]) -> Iterator[CallGraphNode]:
            return (f for op in ops for f in self.callees.get(op, {}).values())

        return reachable(called(ops), lambda function: called(function.ops))

    @cached_property
    def _address_taken(self) -> list[Operation]:
        module: ModuleOp = self.symbols.module
        names = dict.fromkeys(
            referenced(op, "global_name")
            for op in module.walk()
            if op.name == "llvm.mlir.addressof"
        )
        names |= dict.fromkeys(
            n for n, op in self.symbols.items() if "xad_address_taken" in op.attributes
        )
        return [op for name in names if (op := self.symbols.get(name or "")) and is_function(op)]

    def candidates(self, call: Operation) -> list[Operation]:
        """The functions that a pointer from outside might name, going by their types."""
        types = (tuple(call.operand_types[1:]), tuple(call.result_types))
        alike = (f for f in self._address_taken if signature(f) == types)
        return [f for f in alike if _returned_bytes(call) in (None, _returned_bytes(f))]

    def describe(self, op: Operation, problem: str, remedy: str, severity: str = "error") -> str:
        """A diagnostic with the chain of calls from the request to `op`."""
        callers = self.owner[op].callers() if op in self.owner else ()
        return describe(op, problem, remedy, [function.sites[0] for function in callers], severity)

    def error_at(self, op: Operation, problem: str, remedy: str) -> XadError:
        return XadError(self.describe(op, problem, remedy))
