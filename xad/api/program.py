"""A program in this process, which finds its functions and compiles their gradients beside it."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from llvmlite.binding import ModuleRef

from xad.api.calls import Callee
from xad.api.llvm_functions import LlvmFunctions
from xad.api.requests import Request, as_llvm, signature_of
from xad.api.signature import Signature
from xad.backend import native
from xad.driver import derive, linking
from xad.driver.loader import load_here, plan_here
from xad.driver.options import Options
from xad.driver.program import link_modules, load_source, target_of
from xad.driver.stack import on_deep_stack
from xad.errors import XadError
from xad.frontend.languages import Settings, Source

if TYPE_CHECKING:
    from xad.api.mlir_functions import MlirFunctions


class NoSuchFunction(XadError, AttributeError):
    """An `AttributeError` too, so that `hasattr` and `getattr` with a default work on modules."""


class Program:
    """The files of `options`, compiled and loaded. `declared` are the user's own signatures."""

    def __init__(self, options: Options, declared: Sequence[Signature] = ()) -> None:
        self.name = ", ".join(item.path for item in (*options.sources, *options.binaries))
        self._options = options
        self._mlir: list[MlirFunctions] = []
        self._declared = {signature.name: signature for signature in declared}
        on_deep_stack(self._load)
        for name in self._declared:
            self.signature(name)

    def _load_source(self, source: Source, settings: Settings) -> ModuleRef:
        if source.language != "mlir":
            return load_source(source, settings)
        from xad.api.mlir_functions import MlirFunctions  # Imports xDSL, which is slow to start.

        self._mlir.append(MlirFunctions(source.path, settings))
        return self._mlir[-1].program()

    def _load(self) -> None:
        self._plan = plan_here(self._options, self._load_source)
        self._unoptimised = derive.expose_state(link_modules(self._plan.modules))
        self._target = target_of(self._unoptimised, self._options)
        self._throws = any(f.name.startswith(("_Z", "__cxa_")) for f in self._unoptimised.functions)
        module = derive.resolve_requests(
            self._unoptimised.clone(), self._plan.level, self._target, self._options.choices
        )
        self._library = load_here(module, self._plan, self._options)

    @cached_property
    def _llvm(self) -> LlvmFunctions:
        return LlvmFunctions(self._unoptimised)

    def _mlir_with(self, name: str) -> "MlirFunctions | None":
        return next((file for file in self._mlir if name in file.names()), None)

    def names(self) -> list[str]:
        """Those of the functions that the user wrote."""
        return sorted(name for name in self._llvm.names() if not name.startswith("xad_"))

    def signature(self, name: str) -> Signature:
        file, declared = self._mlir_with(name), self._declared.get(name)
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

    def callee(self, entry: Signature | Request) -> Callee:
        """What calls a function or a gradient, which is compiled now if need be."""
        signature = signature_of(entry)
        return on_deep_stack(lambda: Callee(signature, self._address(entry), self._throws))

    def _address(self, entry: Signature | Request) -> int:
        symbol = signature_of(entry).symbol
        if isinstance(entry, Request):
            module = self._gradient(entry)
        elif address := self._library.find(symbol):
            return address
        else:  # The program keeps it to itself, or has only inlined it.
            module = derive.derivative_side(
                self._unoptimised.clone(), [symbol], self._target, self._options.choices
            )
        return load_here(module, self._plan, self._options, [self._library]).address(symbol)

    def _gradient(self, request: Request) -> ModuleRef:
        symbol = next(request.chain()).function.symbol
        if file := self._mlir_with(symbol):
            return native.optimised(file.gradient(request), 3, self._target)
        module = self._unoptimised.clone()
        # The linker joins a declaration only to a definition that is not private.
        linking.expose(module, [symbol])
        module = link_modules([module, native.parse(as_llvm(request), self.name, beside=module)])
        return derive.derivative_side(
            module, [request.signature.symbol], self._target, self._options.choices
        )
