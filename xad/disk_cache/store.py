"""The cache's folder, which has one file for each entry: a checksum and a pickled value.

Any number of processes may share the folder without locks, because an entry is replaced
atomically. Whatever goes wrong, a read finds nothing and a write is dropped.
"""

import hashlib
import os
import pickle
import random
import re
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from xad.errors import XadError

_DEFAULT_MB = 1024
_ENTRY = re.compile(r"[0-9a-f]{64}\.xad(?P<partial>\.\w+\.part)?")
_ABANDONED_SECONDS = 3600
"""A partly written entry that is older than this was left by a process that died."""
_CHECKSUM_BYTES = 32
_TRIMS_PER_FILLING = 256
"""How often, on average, the folder is trimmed while as many bytes as its limit are written."""


def _checksum(key: str, data: bytes) -> bytes:
    """Returns a checksum that covers the key too, so that a renamed entry is not believed."""
    checksum = hashlib.sha256(key.encode())
    checksum.update(data)
    return checksum.digest()


def _chosen_folder() -> str:
    if chosen := os.environ.get("XAD_CACHE_DIR"):
        return os.path.abspath(os.path.expanduser(chosen))
    base = os.environ.get("XDG_CACHE_HOME", "")
    # The XDG specification says to ignore a relative path.
    return os.path.join(base if os.path.isabs(base) else os.path.expanduser("~/.cache"), "xad")


@dataclass(frozen=True)
class Store:
    """A folder of entries that take up about `limit` bytes at most."""

    folder: Path
    limit: int

    @staticmethod
    def chosen() -> "Store | None":
        """Returns the store that the environment asks for, or None if the cache is off."""
        size = os.environ.get("XAD_CACHE_MB") or str(_DEFAULT_MB)
        if not re.fullmatch(r"\d{1,12}(\.\d+)?", size):
            raise XadError(
                f"error: XAD_CACHE_MB is '{size}', which is not a size\n"
                "  help: set it to a number of megabytes, or to 0 for no cache"
            )
        folder = _chosen_folder()
        limit = int(float(size) * 2**20)
        # The path stays relative if the user has no home folder.
        return Store(Path(folder), limit) if limit and os.path.isabs(folder) else None

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.xad"

    def get(self, key: str) -> object:
        """Returns what was put under `key`, or None."""
        try:
            with self._path(key).open("rb") as file:
                # An entry is code that will be run, so another user's is not read.
                if os.fstat(file.fileno()).st_uid not in (0, os.geteuid()):
                    return None
                checksum = file.read(_CHECKSUM_BYTES)
                data = file.read()
        except OSError:
            return None
        if checksum != _checksum(key, data):
            return None
        with suppress(OSError):
            os.utime(self._path(key))  # Trimming goes by this time.
        return pickle.loads(data)

    def put(self, key: str, value: object) -> None:
        """Keeps `value` under `key`, if there is room and the folder can be written."""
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
            # Trimming looks at every entry, which is too slow to do for each small one. The
            # system's generator leaves the user's seeded one alone.
            if random.SystemRandom().randrange(self.limit) < len(data) * _TRIMS_PER_FILLING:
                self._trim()

    def discard(self, key: str) -> None:
        with suppress(OSError):
            self._path(key).unlink()

    def _trim(self) -> None:
        """Removes the entries that were used longest ago, and never a file that is not xad's."""
        entries: list[tuple[float, int, Path]] = []
        for path in self.folder.iterdir():
            with suppress(OSError):
                if name := _ENTRY.fullmatch(path.name):
                    status = path.stat()
                    if not name["partial"]:
                        entries.append((status.st_mtime, status.st_size, path))
                    elif status.st_mtime < time.time() - _ABANDONED_SECONDS:
                        path.unlink()
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            total += size
            if total > self.limit:
                with suppress(OSError):
                    path.unlink()
