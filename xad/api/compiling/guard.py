"""The guard in this process, which every program shares. guarding.py says what it does."""

import ctypes
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from xad.driver.artefacts import Image, Instance

_turn = threading.Lock()
_loaded: "list[Guard]" = []


class Guard:
    """`image` is kept, for a cache that lacks it."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self.instance = Instance("xad's guard", image, is_global=True)
        self.mute = self._function("mute", ctypes.c_bool, ctypes.c_bool)
        self._function("initialise", None)()

    @staticmethod
    def once(obtain: Callable[[], Image]) -> "Guard":
        with _turn:
            if not _loaded:
                _loaded.append(Guard(obtain()))
        return _loaded[0]

    def _function(self, name: str, result: Any, *parameters: Any) -> Any:
        """It keeps the GIL, which is all the locking that these functions have."""
        address = self.instance.find(f"xad_guard_{name}")
        return ctypes.PYFUNCTYPE(result, *parameters)(address or 0)

    def cover(self, instance: Instance) -> None:
        """Extends the guard to the libraries of `instance`, which xad did not compile."""
        rebind = self._function("rebind", None, ctypes.c_void_p)
        for library in instance.libraries:
            rebind(library._handle)

    def use_rust(self, library: str, cleanup: str) -> None:
        self._function("use_rust", None, ctypes.c_void_p)(ctypes.CDLL(library)[cleanup])


@contextmanager
def muted() -> Iterator[None]:
    """Meanwhile, what this thread's native calls print goes nowhere."""
    guards = list(_loaded)
    before = [guard.mute(True) for guard in guards]
    try:
        yield
    finally:
        for guard, was_muted in zip(guards, before, strict=True):
            guard.mute(was_muted)
