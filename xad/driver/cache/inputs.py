"""The files that a compilation read, and those that it would have read had they been there."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from xad.disk_cache.fingerprints import contents


def names_in(folder: str) -> set[str]:
    """Returns the entries of a folder, or none if it cannot be read. "" is the current folder."""
    try:
        return set(os.listdir(folder or "."))
    except OSError:
        return set()


@dataclass
class Inputs:
    """A record of what one compilation depended on, which can be checked later.

    Paths are as the compiler had them, so a relative one follows the current folder.
    """

    started: int
    """When the compilation began, in nanoseconds."""
    files: dict[str, object] = field(default_factory=dict[str, object])
    """The fingerprint of each file that was read."""
    absent: dict[str, set[str]] = field(default_factory=dict[str, set[str]])
    """For each folder, the names that were sought there in vain."""
    variables: dict[str, str | None] = field(default_factory=dict[str, str | None])
    """The environment variables that the source itself reads, as with Rust's `env!`."""
    is_complete: bool = True
    """False if there may be other inputs, or if one changed during the compilation."""

    def read(self, path: str) -> None:
        """Records that the compilation read a file."""
        if path in self.files:
            return
        self.files[path] = contents(path)
        try:
            status = os.stat(path)
            self.is_complete &= os.path.isfile(path) and status.st_ctime_ns < self.started
        except OSError:
            self.is_complete = False

    def seek(self, folders: Iterable[str], names: Iterable[str]) -> None:
        """Records each of the relative paths `names` in each of `folders`, as read or as absent."""
        paths = [name.split("/") for name in set(names)]
        for folder in set(folders):
            for parts in paths:
                self._seek_one(folder, parts)

    def _seek_one(self, folder: str, parts: Sequence[str]) -> None:
        # Only the first missing part is recorded, since nothing can appear below it unnoticed.
        path = folder
        for part in parts:
            if part in self.absent.get(path, ()):
                return
            if not os.path.lexists(os.path.join(path, part)):
                self.absent.setdefault(path, set()).add(part)
                return
            path = os.path.join(path, part)
        if os.path.isfile(path):
            self.read(path)

    def are_unchanged(self) -> bool:
        """Returns whether the same compilation would read the same things now."""
        return (
            self.is_complete
            and all(os.environ.get(name) == value for name, value in self.variables.items())
            and all(names.isdisjoint(names_in(folder)) for folder, names in self.absent.items())
            and all(contents(path) == found for path, found in self.files.items())
        )
