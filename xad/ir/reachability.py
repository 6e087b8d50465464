"""Finds the code that a function may reach by name, with no analysis."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from xdsl.ir import Operation

from xad.dialects.ad.requests import BatchOp, RequestOp
from xad.dialects.functions import referenced, symbol_name
from xad.dialects.ops import AddressOfOp
from xad.graphs import reachable
from xad.ir.symbols import Symbols


def reachable_symbols(names: Iterable[str], symbols: Symbols) -> Collection[str]:
    """Returns these names, and those of all that their symbols call or take the address of."""

    def named_by(name: str) -> Iterator[str]:
        for op in symbols[name].walk():
            for property in ("callee", "value", "global_name"):
                other = referenced(op, property)
                if other and other in symbols:
                    yield other

    return reachable(names, named_by)


def reachable_ops(names: Iterable[str], symbols: Symbols) -> Iterator[Operation]:
    """Yields the ops of these symbols, and of all that they call or take the address of."""
    for name in reachable_symbols(names, symbols):
        yield from symbols[name].walk()


def named_addresses(functions: Iterable[Operation], symbols: Symbols) -> list[AddressOfOp]:
    """Returns the ops that take a symbol's address in these functions, or in all that they name."""
    ops = reachable_ops(map(symbol_name, functions), symbols)
    return [op for op in ops if isinstance(op, AddressOfOp)]


def requesters(name: str, symbols: Symbols) -> Collection[str]:
    """Returns the functions that ask for a derivative of `name`, directly or through calls."""
    callers = defaultdict[str, list[str]](list)
    direct = list[str]()
    for caller, function in symbols.items():
        for op in function.walk():
            if callee := referenced(op, "callee"):
                callers[callee].append(caller)
                if callee == name and isinstance(op, RequestOp):
                    direct.append(caller)
    return reachable(direct, callers.__getitem__)


def nested_callees(requests: list[RequestOp], symbols: Symbols) -> set[str]:
    """Returns the functions whose derivatives one of these requests may differentiate again."""
    outer = [request for request in requests if not isinstance(request, BatchOp)]
    return _requested_within(outer, symbols) if len(requests) > 1 else set()


def batched_callees(requests: list[RequestOp], symbols: Symbols) -> set[str]:
    """Returns the functions whose derivatives one of these requests may run in many lanes."""
    return _requested_within([each for each in requests if isinstance(each, BatchOp)], symbols)


def _requested_within(requests: Iterable[RequestOp], symbols: Symbols) -> set[str]:
    roots = (request.function_name for request in requests)
    return {op.function_name for op in reachable_ops(roots, symbols) if isinstance(op, RequestOp)}
