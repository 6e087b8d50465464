"""Has Numba compile a function, and all that it calls, without optimising the LLVM IR.

After `x == 1` an optimiser puts 1 for `x`, and the derivative by `x` is gone. Numba keeps only the
optimised IR of what it has compiled, so xad compiles copies. A copy of a function sees copies of
the functions that it names, and the originals stay as they were.
"""

# pyright: reportMissingImports=false, reportAttributeAccessIssue=false
# pyright: reportPrivateImportUsage=false

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numba
from llvmlite.binding import parse_assembly
from numba.core.ccallback import CFunc
from numba.core.codegen import CPUCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.dispatcher import Dispatcher
from numba.core.registry import cpu_target
from numba.extending import overload
from numba.np.ufunc.dufunc import DUFunc

from xad.api.staging.numba_ir import RECURSIVE_CALLEE

_LIBRARIES = ("numba", "numpy", "math", "cmath")
"""Numba knows the functions of these packages by their identity, so they cannot be copied."""


@contextmanager
def unoptimised() -> Iterator[None]:
    """Turns Numba's optimiser off. Its lock keeps other threads from compiling meanwhile."""

    def set_data_layout(library: Any, module: Any) -> None:
        module.data_layout = library.codegen._data_layout

    with global_compiler_lock:
        passes = CPUCodeLibrary._optimize_functions, CPUCodeLibrary._optimize_final_module
        CPUCodeLibrary._optimize_functions = set_data_layout
        CPUCodeLibrary._optimize_final_module = lambda _: None
        try:
            yield
        finally:
            CPUCodeLibrary._optimize_functions, CPUCodeLibrary._optimize_final_module = passes


def _names(code: CodeType) -> set[str]:
    """Returns the globals and the attributes that some code uses, also in its inner functions."""
    inner = (_names(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)


def _is_library(module: str | None) -> bool:
    return (module or "").partition(".")[0] in _LIBRARIES


def python_of(original: Dispatcher | CFunc | DUFunc) -> Any:
    """Returns the Python function that Numba compiles."""
    if isinstance(original, DUFunc):
        return original._dispatcher.py_func
    return original._pyfunc if isinstance(original, CFunc) else original.py_func


def _reads_variables(python: FunctionType) -> bool:
    """Returns whether a function has a closure, or uses any global but a library's module."""
    scope = python.__globals__
    values = (scope[name] for name in _names(python.__code__) & scope.keys())
    are_fixed = (isinstance(value, ModuleType) and _is_library(value.__name__) for value in values)
    return bool(python.__closure__) or not all(are_fixed)


class Copies:
    """Makes one copy of each function, which has none of the original's signatures or threads."""

    def __init__(self) -> None:
        self._made: dict[Any, Any] = {}
        self.with_variables: list[Any] = []
        """The originals in which Numba may have frozen a value that has since changed."""

    def of(self, original: Dispatcher | CFunc | DUFunc) -> Any:
        """Returns the copy of a function that Numba compiles."""
        if original in self._made:
            return self._made[original]
        python = python_of(original)
        if isinstance(original, DUFunc):
            compiler = numba.vectorize(identity=original.identity)
        else:
            is_cfunc = isinstance(original, CFunc)
            options = (original._compiler if is_cfunc else original).targetoptions
            kept = {key: options[key] for key in ("error_model", "fastmath") if key in options}
            compiler = numba.njit(locals=getattr(original, "locals", {}), **kept)
        blank = _blank(python)
        # It is registered before it is filled, since it may call itself.
        copy = self._made[original] = compiler(blank)
        self._fill(blank, python)
        self._note([original])
        return copy

    def addresses(self) -> list[int]:
        """Returns the addresses by which Numba's code refers to the copies as Python objects."""
        return [id(copy) for copy in self._made.values()]

    def llvm_of(self, library: Any) -> str:
        """Returns the IR of a library, with the copies that it calls only by recursion."""
        module = parse_assembly(library.get_llvm_str())
        dispatchers = (copy for copy in self._made.values() if isinstance(copy, Dispatcher))
        versions = (version for each in dispatchers for version in each.overloads.values())
        pending = {version.fndesc.mangled_name: version for version in versions}
        while True:
            variables = {x.name.removeprefix(RECURSIVE_CALLEE) for x in module.global_variables}
            missing = (variables & pending.keys()) - {x.name for x in module.functions}
            if not missing:
                return str(module)
            module.link_in(parse_assembly(pending.pop(min(missing)).library.get_llvm_str()))

    def _note(self, originals: Iterable[Any]) -> None:
        self.with_variables += (x for x in originals if _reads_variables(python_of(x)))

    def _fill(self, blank: FunctionType, python: FunctionType) -> None:
        """Gives a function from `_blank` its globals and its closure."""
        names = _names(python.__code__)
        blank.__globals__.update(self._scope(python.__globals__, names, ()))
        for cell, given in zip(blank.__closure__ or (), python.__closure__ or (), strict=True):
            cell.cell_contents = self._seen(given.cell_contents, names, ())

    def _scope(
        self, scope: dict[str, Any], names: set[str], path: tuple[ModuleType, ...]
    ) -> dict[str, Any]:
        return scope | {name: self._seen(scope[name], names, path) for name in names & scope.keys()}

    def _seen(self, value: Any, names: set[str], path: tuple[ModuleType, ...]) -> Any:
        """Returns what a copy that uses these `names` sees in place of a value.

        `path` has the modules through which it was found, since modules may import each other.
        """
        if isinstance(value, Dispatcher | DUFunc):
            return self.of(value)
        if isinstance(value, FunctionType) and not _is_library(value.__module__):
            return self._overloaded(value)
        if isinstance(value, ModuleType) and not (_is_library(value.__name__) or value in path):
            scope = self._scope(vars(value), names, (*path, value))
            if any(scope[name] is not member for name, member in vars(value).items()):
                value = ModuleType(value.__name__)
                vars(value).update(scope)
        return value

    def _overloaded(self, function: FunctionType) -> FunctionType:
        """Returns the copy of a plain function that has an `overload` or is `register_jitable`."""
        if function not in self._made:
            cpu_target.typing_context.refresh()
            known = cpu_target.typing_context._get_global_type(function)
            templates = getattr(known, "templates", ())
            can_copy = templates and all(hasattr(each, "_overload_func") for each in templates)
            self._made[function] = _blank(function) if can_copy else function
            for template in templates if can_copy else ():
                self._add_overload(self._made[function], template)
        return self._made[function]

    def _add_overload(self, stub: FunctionType, template: Any) -> None:
        def choose(*types: Any, **named: Any) -> Any:
            chosen = template._overload_func(*types, **named)
            if not isinstance(chosen, FunctionType):
                return chosen
            copy = _blank(chosen)
            self._fill(copy, chosen)
            return copy

        self._note(chosen for chosen, _ in template._impl_cache.values() if chosen)
        overload(stub, template._jit_options, strict=False)(choose)


def _blank(python: FunctionType) -> FunctionType:
    """Returns a function with the same code, whose globals and closure are still empty."""
    cells = tuple(CellType() for _ in python.__closure__ or ())
    scope = {"__name__": python.__module__}
    blank = FunctionType(python.__code__, scope, python.__name__, python.__defaults__, cells)
    blank.__kwdefaults__ = python.__kwdefaults__
    return blank
