"""With XAD_DUMP=DIR in the environment, each stage writes its result and its time to DIR."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from xad.errors import XadError


class Dump:
    """The record of one run through the stages, as numbered files and `times.txt`."""

    def __init__(self, prefix: str = "") -> None:
        self._folder = os.environ.get("XAD_DUMP")
        self._prefix = prefix
        self._times: list[str] = []
        self._start = time.perf_counter()

    def stage(self, filename: str, text: Callable[[], str]) -> None:
        """Notes that a stage has just ended, and writes `text()` as its result if dumps are on."""
        if not self._folder:
            return
        filename = f"{self._prefix}{len(self._times) + 1}-{filename}"
        self._times.append(f"{time.perf_counter() - self._start:8.3f} s  {filename}\n")
        folder = Path(self._folder)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / filename).write_text(text(), "utf-8", errors="backslashreplace")
            (folder / f"{self._prefix}times.txt").write_text("".join(self._times))
        except OSError as error:
            raise XadError(
                f"{folder}: error: cannot write there: {error.strerror}\n"
                "  help: set XAD_DUMP to a writable folder, or unset it"
            ) from None
        self._start = time.perf_counter()
