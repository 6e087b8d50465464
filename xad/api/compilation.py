"""What only the compiling process knows of a program: its functions, and the code to call them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from llvmlite.binding import ModuleRef

from xad.api.calls import thunk
from xad.api.llvm_functions import LlvmFunctions
from xad.api.requests import Request, as_llvm, signature_of
from xad.api.signature import Signature
from xad.backend import native
from xad.backend.native import Target
from xad.choices import Choices
from xad.driver import derive, linking
from xad.driver.program import link_modules
from xad.errors import NoSuchFunction

if TYPE_CHECKING:
    from xad.api.mlir_functions import MlirFunctions


@dataclass
class Compilation:
    """`exported` are the symbols that the loaded program offers to the code beside it."""

    name: str
    unoptimised: ModuleRef
    mlir: "list[MlirFunctions]"
    declared: Sequence[Signature]
    exported: Collection[str]
    target: Target
    choices: Choices

    @cached_property
    def _llvm(self) -> LlvmFunctions:
        return LlvmFunctions(self.unoptimised)

    def _mlir_with(self, name: str) -> "MlirFunctions | None":
        return next((file for file in self.mlir if name in file.names()), None)

    def names(self) -> list[str]:
        """Those of the functions that the user wrote."""
        return sorted(name for name in self._llvm.names() if not name.startswith("xad_"))

    def signature(self, name: str) -> Signature:
        file = self._mlir_with(name)
        declared = {signature.name: signature for signature in self.declared}.get(name)
        if file is not None and declared is None:
            return file.signature(name)
        if found := self._llvm.signature(name, declared):
            return found
        names = self.names()
        listed = ", ".join(names[:12]) + ", ..." * (len(names) > 12)
        raise NoSuchFunction(
            f"{self.name}: error: there is no function named '{name}'\n"
            f"  help: it has {listed or 'none'}; a static or inline function that nothing calls "
            "is not compiled"
        )

    def module(self, entry: Signature | Request) -> ModuleRef:
        """An optimised module that defines the thunk of a function or a gradient."""
        signature = signature_of(entry)
        throws = any(f.name.startswith(("_Z", "__cxa_")) for f in self.unoptimised.functions)
        caller = native.parse(thunk(signature, throws), self.name)
        caller.get_function("xad_callee").name = signature.symbol
        if isinstance(entry, Request):
            module = self._gradient(entry)
        elif signature.symbol in self.exported:
            return caller
        else:  # The program keeps it to itself, or has only inlined it.
            module = derive.derivative_side(
                self.unoptimised.clone(), [signature.symbol], self.target, self.choices
            )
        return link_modules([module, caller])

    def _gradient(self, request: Request) -> ModuleRef:
        symbol = next(request.chain()).function.symbol
        if file := self._mlir_with(symbol):
            return native.optimised(file.gradient(request), 3, self.target)
        module = self.unoptimised.clone()
        # The linker joins a declaration only to a definition that is not private.
        linking.expose(module, [symbol])
        module = link_modules([module, native.parse(as_llvm(request), self.name, beside=module)])
        return derive.derivative_side(module, [request.signature.symbol], self.target, self.choices)
