"""Loads the guard into this process, for all programs to share. guarding.py explains it."""

import ctypes
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from xad.driver.artefacts import Image, Instance

_lock = threading.Lock()
_loaded: "list[Guard]" = []


class Guard:
    """The loaded guard. Its `image` is kept, for any cache that lacks it."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self.instance = Instance("xad's guard", image, is_global=True)
        self.mute = self._function("mute", ctypes.c_bool, ctypes.c_bool)
        self._function("initialise", None)()

    @staticmethod
    def once(obtain: Callable[[], Image]) -> "Guard":
        """Returns the process's guard, which is loaded from `obtain()` the first time."""
        with _lock:
            if not _loaded:
                _loaded.append(Guard(obtain()))
        return _loaded[0]

    def _function(self, name: str, result: Any, *parameters: Any) -> Any:
        """Returns a function of the guard. A call keeps the GIL, which is its only lock."""
        address = self.instance.find(f"xad_guard_{name}")
        return ctypes.PYFUNCTYPE(result, *parameters)(address or 0)

    def cover(self, instance: Instance) -> None:
        """Extends the guard to the libraries of `instance`, which xad did not compile."""
        rebind = self._function("rebind", None, ctypes.c_void_p)
        for library in instance.libraries:
            rebind(library._handle)

    def use_rust(self, library: str, cleanup: str) -> None:
        """Tells the guard which function makes Rust forget a panic that has been caught."""
        self._function("use_rust", None, ctypes.c_void_p)(ctypes.CDLL(library)[cleanup])


@contextmanager
def muted() -> Iterator[None]:
    """Discards what this thread's native calls print during the `with` block."""
    guards = list(_loaded)
    before = [guard.mute(True) for guard in guards]
    try:
        yield
    finally:
        for guard, was_muted in zip(guards, before, strict=True):
            guard.mute(was_muted)
