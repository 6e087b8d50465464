"""Keeps the functions that the trials of one request may call, and their harmless copies."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import cast

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute, Block, Operation

from xad.dialects.build import Builder
from xad.dialects.functions import add_llvm_attributes, entry, is_defined, signature, symbol_name
from xad.dialects.marks import Mark
from xad.dialects.ops import CallOp
from xad.dialects.types import POINTER
from xad.errors import XadError
from xad.graphs import reachable
from xad.ir.registrations import has_own_derivative, registered
from xad.ir.symbols import Symbols, inherit_tuning, private_function
from xad.ir.walk import operations

Prepare = Callable[[Operation], Operation]
"""Makes the working copy of a function."""


class Stage:
    """The functions that are written for the trials of one request."""

    def __init__(
        self,
        symbols: Symbols,
        functions: Mapping[str, Operation],
        prepare: Prepare,
        is_reverse: bool,
        is_on_device: bool,
    ) -> None:
        """`functions` has the working copy of each function that the request reaches."""
        self.symbols = symbols
        self.is_on_device = is_on_device
        self.rehearsals: dict[str, Operation] = {}
        """The copy without effects of each function that a path has called so far."""
        self._functions = functions
        self._prepare = prepare
        self._is_reverse = is_reverse
        self._own_body = cache(self._find_own_body)
        self._callees = cache(self._find_callees)

    def body_of(self, name: str) -> Operation | None:
        """Returns the working copy from which a function can be rehearsed, if there is one.

        For a library's function that is reached through a pointer, that is a wrapper around a call.
        """
        return self._own_body(name) or self._functions.get(name)

    def _find_own_body(self, name: str) -> Operation | None:
        function = self.symbols[name]
        if not has_own_derivative(function, self._is_reverse):
            return self._functions.get(name)
        if not (registered(function) and is_defined(function)):
            return None
        # A user's rule stands in for the derivative only. The value still comes from the body.
        plain = function.clone()
        del plain.attributes["xad_rules"]
        try:
            return None if has_own_derivative(plain, self._is_reverse) else self._prepare(plain)
        except XadError:  # The rule may exist because xad cannot read the body.
            return None

    def define(
        self,
        stem: str,
        block: Block,
        outputs: list[Attribute],
        like: Operation,
        is_inlined: bool = False,
    ) -> Operation:
        """Adds a function to the module, with the location and the target of `like`.

        Unless it is inlined, its stack lies below its caller's, which trials.c relies on.
        """
        function = private_function(self.symbols.unused(stem), block, outputs)
        function.location = like.location
        inherit_tuning(like, function)
        add_llvm_attributes(function, "alwaysinline" if is_inlined else "noinline")
        return self.symbols.add(function)

    def begin_copy(self, source: Operation) -> tuple[Operation, Builder]:
        """Returns an empty function for the rehearsal of `source`, and a builder for its body.

        It takes the state and the depth of calls, and then the parameters of `source`.
        """
        inputs, outputs = signature(source)
        b = Builder(Block(arg_types=[POINTER, i64, *inputs]), None, source.location)
        return self.define(f"{symbol_name(source)}_rehearsal", b.block, [*outputs], source), b

    def targets(self, call: CallOp) -> list[str]:
        """Returns the functions that a call may go to, and that can be rehearsed."""
        if Mark.FORK_CALL in call.attributes:
            return []
        if call.callee_name:
            names = [call.callee_name] if self._own_body(call.callee_name) else []
        else:
            symbols = self.symbols
            names = [n for n in self._functions if "xad_address_taken" in symbols[n].attributes]
        types = tuple(x.type for x in call.arguments), tuple(call.result_types)
        return [n for n in names if self.body_of(n) and signature(self.symbols[n]) == types]

    def reach(self, name: str) -> Collection[str]:
        """Returns a function and those that it calls, directly or not."""
        return reachable([name], self._callees)

    def _find_callees(self, name: str) -> list[str]:
        ops = operations(entry(cast(Operation, self.body_of(name))))
        return [target for op in ops if isinstance(op, CallOp) for target in self.targets(op)]
