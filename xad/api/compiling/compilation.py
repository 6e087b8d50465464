"""The worker's view of a program, which answers questions about it and compiles its entries."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from llvmlite.binding import Linkage, ModuleRef

from xad.api.compiling import guarding
from xad.api.compiling.llvm_functions import LlvmFunctions
from xad.api.compiling.llvm_requests import as_llvm
from xad.api.compiling.llvm_state import effects_of
from xad.api.compiling.thunks import thunks
from xad.api.signatures.requests import FREE, Entry
from xad.api.signatures.signature import Signature
from xad.dialects.names import ON_MEMREFS
from xad.driver import linkage, resolve_requests
from xad.driver.program import link_modules
from xad.errors import NoSuchFunction, XadError
from xad.llvm import native
from xad.llvm.native import Target
from xad.pipeline_options import PipelineOptions

if TYPE_CHECKING:
    from xad.api.compiling.mlir_functions import MlirFunctions


@dataclass
class Compilation:
    """A program as unoptimised LLVM IR and MLIR.

    `exported` are the symbols that the loaded program offers to the code that is loaded beside it.
    """

    name: str
    unoptimised: ModuleRef
    mlir: "list[MlirFunctions]"
    declared: Sequence[Signature]
    exported: Collection[str]
    target: Target
    choices: PipelineOptions
    private: Collection[str] = ()
    """The symbols of `unoptimised` that the loaded program does not have."""

    @cached_property
    def _llvm(self) -> LlvmFunctions:
        return LlvmFunctions(self.unoptimised)

    def _mlir_with(self, name: str) -> "MlirFunctions | None":
        return next((file for file in self.mlir if name in file.names()), None)

    def names(self) -> list[str]:
        """Returns the names of the functions that the user wrote."""
        own = (name for name in self._llvm.names() if not name.startswith("xad_"))
        return sorted({name.removesuffix(ON_MEMREFS) for name in own})

    def signature(self, name: str) -> Signature:
        """Returns the signature of the function with this name or symbol."""
        file = self._mlir_with(name)
        declared = {signature.name: signature for signature in self.declared}.get(name)
        if file is not None:
            is_renamed = name + ON_MEMREFS in (each.name for each in self.unoptimised.functions)
            effects = effects_of(self.unoptimised, name + ON_MEMREFS if is_renamed else name)
            return replace(file.signature(name, declared), effects=effects)
        if found := self._llvm.signature(name, declared):
            return found
        names = self.names()
        listed = ", ".join(names if len(names) <= 12 else [*names[:12], "..."])
        raise NoSuchFunction(
            f"{self.name}: error: there is no function named '{name}'\n"
            f"  help: it has {listed or 'none'}; a static or inline function that nothing calls "
            "is not compiled"
        )

    def module(self, entry: Entry) -> ModuleRef:
        """Returns an optimised module that exports a thunk for each native function of `entry`."""
        symbols = [signature.symbol for signature in entry.native_signatures()]
        for name in (rule.symbols[0] for rule in entry.rules):
            if self._mlir_with(name):
                raise XadError(
                    f"{self.name}: error: '{name}' is in MLIR, which has no registered rules\n"
                    "  help: use xad.custom_jvp around it"
                )
        if file := self._mlir_with(entry.function.symbol):
            module = native.optimised(file.module(entry), 3, self.target)
        else:
            module = self._from_llvm(entry, symbols)
        own = (variable for variable in module.global_variables if not variable.is_declaration)
        shadows = [str(variable) for variable in own if "_shadow" in variable.name]
        are_shared = ["thread_local" not in shadow for shadow in shadows]
        if FREE in entry.native_signatures() and not all(are_shared):
            raise XadError("a tape that has the shadow of a thread's variable cannot leave it")
        reach = guarding.reach_of(self.unoptimised, entry.function.communicates)
        text = thunks(entry, reach, any(are_shared))
        module = link_modules([module, native.parse(text, self.name)])
        linkage.set_linkages(module, dict.fromkeys(symbols, Linkage.internal))
        return guarding.guarded(module, guarding.uses_cxx(self.unoptimised))

    def _from_llvm(self, entry: Entry, symbols: list[str]) -> ModuleRef:
        """Compiles `entry` from a copy of the program. A plain call needs only a wrapper."""
        symbol = entry.function.symbol
        text = as_llvm(entry, *self._llvm.convention(symbol))
        if symbol in self.exported and not entry.transforms:
            return native.parse(text, self.name)
        module = self.unoptimised.clone()
        # The linker joins a declaration only to a definition that is not private.
        linkage.expose(module, [symbol, *(name for rule in entry.rules for name in rule.symbols)])
        texts = (text, *(rule.text for rule in entry.rules))
        module = link_modules([module, *(native.parse(t, self.name, beside=module) for t in texts)])
        return resolve_requests.derivative_side(
            module, symbols, self.target, self.choices, self.private
        )
