"""An image is compiled code as a value, which one process makes and another loads.

Loading one needs no LLVM, unless there was no linker to make it a shared library.
"""

import ctypes
import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from xad.driver.link import Plan
from xad.driver.options import Options
from xad.errors import XadError
from xad.llvm import runtimes

if TYPE_CHECKING:
    from xad.llvm import jit

SONAME = "libxad-5d0c1f7e4b9a48d2a6e3c8b7f1029e64.so"
"""What every program is linked as. Each load replaces it, in the program and in its derivatives."""
OWN = "xad.own."
"""What the alias of each of a program's definitions starts with; build_artefacts.py says why."""


@dataclass(frozen=True)
class SharedObject:
    """A shared library. Its `libraries` are opened first, so that the loader need not seek them."""

    data: bytes
    libraries: tuple[str, ...]


@dataclass(frozen=True)
class Bitcode:
    """Optimised IR, from which LLVM has generated code once without stopping."""

    data: bytes
    plan: Plan
    options: Options


Image = SharedObject | Bitcode


class Code(Protocol):
    """An image that has been loaded. It stays in memory until the process ends."""

    def find(self, symbol: str) -> int | None: ...


@dataclass(frozen=True)
class _Opened:
    library: ctypes.CDLL

    def find(self, symbol: str) -> int | None:
        try:
            return ctypes.cast(self.library[symbol], ctypes.c_void_p).value
        except AttributeError:
            return None


def can_map_files() -> bool:
    """Returns whether a shared library can be opened from the temporary folder."""
    try:
        return not os.statvfs(tempfile.gettempdir()).f_flag & os.ST_NOEXEC
    except OSError:
        return False


class Instance:
    """One load of a program, with variables of its own, and the code that is added to it.

    It may use what the instance `beside` defines, which must have been loaded with `is_global`.
    """

    def __init__(
        self, name: str, program: Image, beside: "Instance | None" = None, is_global: bool = False
    ) -> None:
        self._name = name
        self._scope = os.RTLD_GLOBAL if is_global else os.RTLD_LOCAL
        self._soname = f"libxad-{os.urandom(16).hex()}.so"
        self._jitted: list[jit.Library] = list(beside._jitted) if beside else []
        self.libraries: list[ctypes.CDLL] = []
        """The shared libraries that were opened for it."""
        if isinstance(program, Bitcode):
            self._jitted.append(self._compile(program))
            self._program: Code = self._jitted[-1]
        else:
            self._program = self.add(program)

    def find(self, symbol: str) -> int | None:
        """Returns the address of something that the program exports, or None."""
        return self._program.find(OWN + symbol) or self._program.find(symbol)

    def add(self, image: Image) -> Code:
        """Loads `image`, which may use what the program defines."""
        return self._compile(image) if isinstance(image, Bitcode) else _Opened(self._open(image))

    def _compile(self, image: Bitcode) -> "jit.Library":
        from xad.driver.large_stack import on_deep_stack
        from xad.driver.loader import load_here
        from xad.llvm import native

        library = on_deep_stack(
            lambda: load_here(
                native.parse(image.data, self._name), image.plan, image.options, self._jitted
            )
        )
        self.libraries += library.libraries
        return library

    def _open(self, image: SharedObject) -> ctypes.CDLL:
        """Opens a copy of `image` that is bound to this instance of the program."""
        runtimes.open_all()
        runtimes.open_named(image.libraries)  # One may fail, where the linker found it static.
        # The name must be new: given a path that it has seen, the system's loader opens nothing.
        path = Path(tempfile.gettempdir(), f"xad-{os.urandom(16).hex()}.so")
        try:
            with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o700), "wb") as file:
                file.write(image.data.replace(SONAME.encode(), self._soname.encode()))
            library = ctypes.CDLL(str(path), os.RTLD_NOW | self._scope)
            self.libraries.append(library)
            return library
        except OSError as error:
            if found := re.search(r"undefined symbol: (.*)", str(error)):
                raise runtimes.unlinked(self._name, f"undefined symbol '{found[1]}'") from None
            raise XadError(
                f"{self._name}: error: cannot load: {error}\n  help: add the folder of a missing "
                "library to LD_LIBRARY_PATH, and check that the temporary folder has room"
            ) from None
        finally:
            path.unlink(missing_ok=True)
