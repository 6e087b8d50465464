"""The files that a compilation read, and those that it would have read had they been there."""

import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass, field

_LONGEST_HASHED = 4 << 20


def stamp(path: str) -> object:
    """What changes when a file is replaced."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return os.path.realpath(path), status.st_size, status.st_mtime_ns


def contents(path: str) -> object:
    """What changes when a file does; None if there is none. A large one goes by its times."""
    try:
        with open(path, "rb") as file:
            status = os.fstat(file.fileno())
            if status.st_size > _LONGEST_HASHED:
                return status.st_size, status.st_mtime_ns, status.st_ctime_ns
            return hashlib.sha256(file.read()).digest()
    except OSError:
        return None


def names_in(folder: str) -> set[str]:
    try:
        return set(os.listdir(folder or "."))
    except OSError:
        return set()


@dataclass
class Inputs:
    """Paths are as the compiler had them, so a relative one follows the current folder."""

    started: int
    """When the compilation began, in nanoseconds."""
    files: dict[str, object] = field(default_factory=dict[str, object])
    absent: dict[str, set[str]] = field(default_factory=dict[str, set[str]])
    """For each folder, names that it does not have."""
    variables: dict[str, str | None] = field(default_factory=dict[str, str | None])
    is_complete: bool = True
    """False if there may be others, or if one changed during the compilation."""

    def read(self, path: str) -> None:
        if path in self.files:
            return
        self.files[path] = contents(path)
        try:
            status = os.stat(path)
            self.is_complete &= os.path.isfile(path) and status.st_ctime_ns < self.started
        except OSError:
            self.is_complete = False

    def seek(self, folders: Iterable[str], names: Iterable[str]) -> None:
        """Note each of `names`, a relative path, in each of `folders`: as read, or as absent."""
        paths = [name.split("/") for name in set(names)]
        for start in set(folders):
            for parts in paths:
                folder = start
                for part in parts:
                    if part in self.absent.get(folder, ()):
                        break
                    if not os.path.lexists(path := os.path.join(folder, part)):
                        self.absent.setdefault(folder, set()).add(part)
                        break
                    folder = path
                else:
                    if os.path.isfile(folder):
                        self.read(folder)

    def are_unchanged(self) -> bool:
        return (
            self.is_complete
            and all(os.environ.get(name) == value for name, value in self.variables.items())
            and all(names.isdisjoint(names_in(folder)) for folder, names in self.absent.items())
            and all(contents(path) == found for path, found in self.files.items())
        )
