"""Compiles LLVM modules into this process, with ORC.

A loaded module behaves as a shared library that is never closed: its constructors run as it loads,
its addresses stay valid, and its destructors and `atexit` handlers run when the process exits.
"""

import ctypes
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

import llvmlite.binding as llvm
from llvmlite.binding import Linkage, ModuleRef, ValueKind, ValueRef

from xad.errors import XadError
from xad.llvm import native, runtimes

_GLOBAL = r'@(?:"[^"\n]*"|[-\w$.]+)'
# ORC emulates `thread_local`, and has a record with this prefix in the place of each variable.
_PER_THREAD = "__emutls_v."

# ORC keeps exit handlers to itself, and C's `exit` would skip them: these go to the C library.
_EXIT_HANDLERS = ("atexit", "__cxa_atexit")
_EXIT_SUPPORT = """
define internal i32 @xad_atexit(ptr %handler) {
  %status = call i32 @xad_at_process_exit(ptr %handler, ptr null, ptr null)
  ret i32 %status
}
define internal i32 @xad___cxa_atexit(ptr %handler, ptr %argument, ptr %library) {
  %status = call i32 @xad_at_process_exit(ptr %handler, ptr %argument, ptr null)
  ret i32 %status
}
declare i32 @xad_at_process_exit(ptr, ptr, ptr)
"""

_serials = itertools.count()


@cache
def _engine() -> llvm.LLJIT:
    native.initialise()
    runtimes.open_all()
    # It must choose its own target machine: with any other, `thread_local` goes wrong.
    return llvm.create_lljit_compiler(suppress_errors=True)


def _in_library(library: ctypes.CDLL, name: str) -> int | None:
    try:
        return ctypes.addressof(ctypes.c_char.in_dll(library, name))
    except ValueError:
        return None


def _in_process(name: str) -> int | None:
    return _in_library(ctypes.pythonapi, name)


def _symbol(value: ValueRef) -> str:
    """Returns the linker's name for `value`. A leading byte 1 tells LLVM not to decorate it."""
    return value.name.removeprefix("\x01")


def _declarations(module: ModuleRef) -> list[ValueRef]:
    values = (*module.functions, *module.global_variables)
    return [v for v in values if v.is_declaration and not v.name.startswith("llvm.")]


class Library:
    """A module in memory. `libraries` are the shared libraries that were opened for it."""

    def __init__(self, module: ModuleRef, libraries: Sequence[ctypes.CDLL]) -> None:
        self._name = module.name
        self.libraries = libraries
        values = (*module.functions, *module.global_variables)
        self._defined = {_symbol(value) for value in values if not value.is_declaration}
        self._dylib = f"xad_{next(_serials)}"

    def find(self, symbol: str) -> int | None:
        """Returns the address of a function or a global that the module exports, or None."""
        if symbol.removeprefix(_PER_THREAD) not in self._defined:
            return None
        try:
            tracker = _engine().lookup(self._dylib, symbol)
        except RuntimeError:
            return None
        tracker.detach()  # Closing a tracker would unload the module.
        return tracker[symbol]

    def address(self, symbol: str) -> int:
        """Returns the address of a symbol, and raises an error if the module lacks it."""
        if (found := self.find(symbol)) is None:
            raise XadError(
                f"{self._name}: error: there is no function or global named '{symbol}'\n"
                "  help: check the spelling, and that it is neither static nor private"
            )
        return found


def load(
    module: ModuleRef,
    symbols: Mapping[str, int] | None = None,
    libraries: Iterable[str] = (),
    imports: Sequence[Library] = (),
) -> Library:
    """Compiles `module`, which is left as it was, for this processor, and runs its constructors.

    A name that it only declares is sought in `symbols`, then in the loaded modules `imports`, then
    in the shared `libraries` (paths or sonames), and then in the process.
    """
    engine = _engine()
    native.verify(module)
    check_target(module)
    opened = list(_open(list(libraries)))
    named = _in_libraries(module, opened)
    bound = named | _bind(module, symbols or {}, imports)

    builder = llvm.JITLibraryBuilder().add_ir(_adapt(module, bound)).add_current_process()
    for name, address in bound.items():
        builder.import_symbol(name, address)
    builder.import_symbol("xad_at_process_exit", _in_process("__cxa_atexit"))
    builder.export_symbol("xad_finalise")  # Asking for one symbol compiles them all.
    library = Library(module, opened)
    try:
        tracker = builder.link(engine, library._dylib)
    except RuntimeError as error:
        raise _link_error(module, bound, error) from None
    tracker.detach()
    ctypes.pythonapi["__cxa_atexit"](ctypes.c_void_p(tracker["xad_finalise"]), None, None)
    return library


def check_target(module: ModuleRef) -> None:
    """Raises an error if `module` is for another architecture than this machine's."""
    host = llvm.get_process_triple()
    if module.triple.partition("-")[0] != host.partition("-")[0]:
        raise XadError(
            f"{module.name}: error: code for '{module.triple}' cannot run on this machine\n"
            f"  help: build it for '{host}'"
        )


def _open(paths: Sequence[str]) -> Iterator[ctypes.CDLL]:
    for path, library in runtimes.open_named(paths).items():
        if isinstance(library, OSError):
            raise XadError(
                f"error: cannot load the library '{path}': {library}\n"
                "  help: give the path of a shared library, or add its folder to LD_LIBRARY_PATH"
            )
        yield library


def _in_libraries(module: ModuleRef, libraries: Sequence[ctypes.CDLL]) -> dict[str, int]:
    """Returns the addresses of the names that `module` is to take from `libraries`.

    Their functions come before the process's, such as the OpenMP that PyTorch brings, except that
    it may replace the C library's, such as `malloc`. Their variables come after, as they do for
    the libraries' own code.
    """
    found: dict[str, int] = {}
    c_library = ctypes.CDLL("libc.so.6") if libraries else ctypes.pythonapi
    for value, library in itertools.product(_declarations(module), libraries):
        name = _symbol(value)
        if address := _in_library(library, name):
            if value.value_kind != ValueKind.function:
                found.setdefault(name, _in_process(name) or address)
            elif address != _in_library(c_library, name):
                found.setdefault(name, address)
    return found


def _bind(
    module: ModuleRef, symbols: Mapping[str, int], imports: Sequence[Library]
) -> dict[str, int]:
    """Returns addresses for the declarations that `symbols` or `imports` supply."""
    bound: dict[str, int] = {}
    for name in map(_symbol, _declarations(module)):
        if name in symbols:
            bound[name] = symbols[name]
            continue
        for library, symbol in itertools.product(imports, (name, _PER_THREAD + name)):
            if symbol not in bound and (address := library.find(symbol)):
                bound[symbol] = address
    return bound


def _adapt(module: ModuleRef, bound: Mapping[str, int]) -> str:
    """Returns the text of `module` with exit handlers redirected, and absent weak symbols null.

    ORC aborts on a null address. Renaming first keeps the substitutions out of users' strings.
    """
    module = module.clone()
    for index, value in enumerate(_declarations(module)):
        name = _symbol(value)
        if name in _EXIT_HANDLERS:
            value.name = f"xad_{name}"
        elif value.linkage == Linkage.external_weak and not (bound.get(name) or _in_process(name)):
            value.name = f"xad_absent_{index}"
    replaced = r"@xad_(?:absent_\d+|atexit|__cxa_atexit)\b"
    text = re.sub(rf"^(?:declare .*)?{replaced}.*", "", str(module), flags=re.M)
    return re.sub(r"@xad_absent_\d+", "null", text) + _EXIT_SUPPORT + _finaliser(text)


def _finaliser(text: str) -> str:
    """Returns a function `xad_finalise`, which calls the destructors of the module `text`."""
    table = re.search(r"^@llvm\.global_dtors = .*", text, re.M)
    entries = re.findall(rf"i32 (\d+), ptr ({_GLOBAL})", table[0]) if table else []
    entries.sort(key=lambda entry: int(entry[0]))
    calls = "".join(f"  call void {destructor}()\n" for _, destructor in reversed(entries))
    return f"define void @xad_finalise() {{\n{calls}  ret void\n}}\n"


def _link_error(module: ModuleRef, bound: Mapping[str, int], error: RuntimeError) -> XadError:
    """Returns an error that names the undefined symbols. ORC itself says only that it failed."""
    uses = Counter(re.findall(_GLOBAL, str(module)))
    missing = [
        f"'{_symbol(value)}'"
        for value in _declarations(module)
        if _symbol(value) not in bound
        and value.name not in ("__dso_handle", *_EXIT_HANDLERS)
        and value.linkage != Linkage.external_weak
        and _in_process(_symbol(value)) is None
        and uses[re.findall(_GLOBAL, str(value))[0]] > 1
    ]
    problem = f"undefined symbol {', '.join(missing)}" if missing else f"cannot load: {error}"
    return runtimes.unlinked(module.name, problem)
