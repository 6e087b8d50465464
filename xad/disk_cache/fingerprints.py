"""Fingerprints of what compiled code depends on: files, xad itself, the machine, the environment.

A fingerprint is any value whose `repr` changes when the thing does. `digest` makes a key of some.
"""

import hashlib
import importlib.util
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import takewhile
from pathlib import Path

from xad.pipeline_options import PipelineOptions

_PACKAGE = Path(__file__).resolve().parents[1]
_LIBRARIES = ("llvmlite", "xdsl", "numpy", "ziglang")
_LARGEST_HASHED_BYTES = 4 << 20
_VARIABLES = re.compile(
    r"XAD_(?!CACHE_|TRACEBACK).*|CPATH|C(PLUS)?_INCLUDE_PATH|(LIBRARY|COMPILER|CUDA|LD_RUN)_PATH"
    r"|CCC_OVERRIDE_OPTIONS|SOURCE_DATE_EPOCH"
)
"""The environment variables that xad, a compiler or a linker reads."""
_PROCESSOR = re.compile(r"vendor_id|cpu family|model|stepping|flags|Features|CPU (impl|part|var)")
"""The lines of /proc/cpuinfo that identify a processor. Others, such as its clock rate, vary."""


def digest(*parts: object) -> str:
    """Returns the key for something that depends on `parts`."""
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()


def stamp(path: str) -> object:
    """Returns a fingerprint of a file that does not read it, or None if there is no such file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return os.path.realpath(path), status.st_size, status.st_mtime_ns


def contents(path: str) -> object:
    """Returns the hash of a file, the size and times of a large one, or None if there is none."""
    try:
        with open(path, "rb", buffering=0) as file:
            status = os.fstat(file.fileno())
            if status.st_size > _LARGEST_HASHED_BYTES:
                return status.st_size, status.st_mtime_ns, status.st_ctime_ns
            return hashlib.sha256(file.read()).digest()
    except OSError:
        return None


def of_choices(choices: PipelineOptions) -> object:
    """Returns a fingerprint of `choices`, whose own `repr` lists a set in no fixed order."""
    return replace(choices, without=frozenset()), sorted(choices.without)


def _own_files() -> Iterator[str]:
    for folder, subfolders, names in os.walk(_PACKAGE):
        subfolders[:] = sorted(name for name in subfolders if name != "__pycache__")
        yield from (os.path.join(folder, name) for name in sorted(names))


def _own_times() -> list[tuple[str, int]]:
    """Returns the time at which each of xad's files was last changed."""
    try:
        return [(path, os.stat(path).st_ctime_ns) for path in _own_files()]
    except OSError:
        return []


def _library_version(name: str) -> object:
    """Returns the version that a library's installer recorded, without importing the library."""
    found = importlib.util.find_spec(name)
    if found is None or found.origin is None:
        return None
    records = Path(found.origin).parents[1].glob(f"{name}-*.dist-info")
    return sorted(record.name for record in records) or stamp(found.origin)


@cache
def _installation() -> tuple[str, list[tuple[str, int]]]:
    """Returns the digest of xad and its libraries, and the times that xad's files had then.

    xad goes by its text, since a checkout changes while its version number does not.
    """
    times = _own_times()
    own = [(path.removeprefix(str(_PACKAGE)), contents(path)) for path in _own_files()]
    return digest(own, sys.version, *map(_library_version, _LIBRARIES)), times


def is_installation_unchanged() -> bool:
    """Returns whether xad is as it was when this process first made a key.

    If it is not, then what was just compiled may be the work of another xad than its key names.
    """
    return _own_times() == _installation()[1]


@cache
def _machine() -> object:
    """Returns a fingerprint of the processor, and of glibc, which supplies the vector maths."""
    try:
        with open("/proc/cpuinfo", errors="replace") as file:
            first_core = takewhile(str.strip, file)
            processor = list(filter(_PROCESSOR.match, first_core))
    except OSError:
        processor = []
    is_glibc = "CS_GNU_LIBC_VERSION" in os.confstr_names
    glibc = os.confstr("CS_GNU_LIBC_VERSION") if is_glibc else None
    system = os.uname()
    return system.machine, processor or system, glibc


def surroundings() -> object:
    """Returns a fingerprint of what any result depends on: xad, the machine and the environment."""
    variables = sorted(item for item in os.environ.items() if _VARIABLES.fullmatch(item[0]))
    return _installation()[0], _machine(), variables
