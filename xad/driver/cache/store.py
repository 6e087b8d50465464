"""The cache's folder: a file for each entry, with a checksum, replaced atomically.

There are no locks. Whatever goes wrong, a read finds nothing and a write is dropped.
"""

import hashlib
import os
import pickle
import re
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from xad.errors import XadError

_DEFAULT_MB = 1024
_ENTRY = re.compile(r"[0-9a-f]{64}\.xad(\.\w+\.part)?")
_ABANDONED_SECONDS = 3600
_CHECKSUM_BYTES = 32


def _checksum(key: str, data: bytes) -> bytes:
    checksum = hashlib.sha256(key.encode())
    checksum.update(data)
    return checksum.digest()


def _folder() -> str:
    if chosen := os.environ.get("XAD_CACHE_DIR"):
        return os.path.abspath(os.path.expanduser(chosen))
    base = os.environ.get("XDG_CACHE_HOME", "")
    return os.path.join(base if os.path.isabs(base) else os.path.expanduser("~/.cache"), "xad")


@dataclass(frozen=True)
class Store:
    folder: Path
    limit: int
    """In bytes."""

    @staticmethod
    def chosen() -> "Store | None":
        """The one that the environment asks for, unless it turns the cache off."""
        size = os.environ.get("XAD_CACHE_MB") or str(_DEFAULT_MB)
        if not re.fullmatch(r"\d{1,12}(\.\d+)?", size):
            raise XadError(
                f"error: XAD_CACHE_MB is '{size}', which is not a size\n"
                "  help: set it to a number of megabytes, or to 0 for no cache"
            )
        folder, limit = _folder(), int(float(size) * 2**20)
        return Store(Path(folder), limit) if limit and os.path.isabs(folder) else None

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.xad"

    def get(self, key: str) -> object:
        """What was put under `key`, or None. An entry is code, so another user's is not read."""
        try:
            with self._path(key).open("rb") as file:
                if os.fstat(file.fileno()).st_uid not in (0, os.geteuid()):
                    return None
                checksum, data = file.read(_CHECKSUM_BYTES), file.read()
        except OSError:
            return None
        if checksum != _checksum(key, data):
            return None
        with suppress(OSError):
            os.utime(self._path(key))
        return pickle.loads(data)

    def put(self, key: str, value: object) -> None:
        data = pickle.dumps(value)
        if _CHECKSUM_BYTES + len(data) > self.limit:
            return
        with suppress(OSError):
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            descriptor, part = tempfile.mkstemp(".part", f"{key}.xad.", self.folder)
            try:
                with open(descriptor, "wb") as file:
                    file.write(_checksum(key, data) + data)
                os.replace(part, self._path(key))
            finally:
                Path(part).unlink(missing_ok=True)
            self._trim()

    def discard(self, key: str) -> None:
        with suppress(OSError):
            self._path(key).unlink()

    def _trim(self) -> None:
        """Remove the entries that were used longest ago, and never a file that is not xad's."""
        entries: list[tuple[float, int, Path]] = []
        for path in self.folder.iterdir():
            with suppress(OSError):
                if name := _ENTRY.fullmatch(path.name):
                    status = path.stat()
                    if not name[1]:
                        entries.append((status.st_mtime, status.st_size, path))
                    elif status.st_mtime < time.time() - _ABANDONED_SECONDS:
                        path.unlink()
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            if (total := total + size) > self.limit:
                with suppress(OSError):
                    path.unlink()
