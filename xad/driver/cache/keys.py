"""What compiled code depends on that is known before compiling: xad, the tools and the flags."""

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

from xad.driver.cache.inputs import contents, stamp
from xad.driver.options import Binary, LinkItem, Options
from xad.frontend import compilers
from xad.frontend.languages import Source

_PACKAGE = Path(__file__).resolve().parents[2]
_LIBRARIES = ("llvmlite", "xdsl", "numpy", "ziglang")
_VARIABLES = re.compile(
    r"XAD_(?!CACHE_|TRACEBACK).*|CPATH|C(PLUS)?_INCLUDE_PATH|(LIBRARY|COMPILER|CUDA|LD_RUN)_PATH"
    r"|CCC_OVERRIDE_OPTIONS|SOURCE_DATE_EPOCH"
)
_PROCESSOR = re.compile(r"vendor_id|cpu family|model|stepping|flags|Features|CPU (impl|part|var)")
# These ask for more than the code: files on the side, or a record of the work.
_SIDE_EFFECTS = re.compile(r"-(v|M.*|J.*|module-dir.*|save-temps.*|Wp,-M.*)")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()


def _own_files() -> Iterator[str]:
    for folder, folders, names in os.walk(_PACKAGE):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        yield from (os.path.join(folder, name) for name in sorted(names))


def _library(name: str) -> object:
    """Its version, as its installer recorded it, found without importing it."""
    found = importlib.util.find_spec(name)
    if found is None or found.origin is None:
        return None
    records = Path(found.origin).parents[1].glob(f"{name}-*.dist-info")
    return sorted(record.name for record in records) or stamp(found.origin)


def _installation() -> str:
    """xad goes by its text, since a checkout changes and its version number does not."""
    own = [(path.removeprefix(str(_PACKAGE)), contents(path)) for path in _own_files()]
    return digest(own, sys.version, *map(_library, _LIBRARIES))


_first_installation = cache(_installation)


def is_installation_unchanged() -> bool:
    """If it is not, what was just compiled may be the work of another xad than the keys name."""
    return _installation() == _first_installation()


@cache
def _machine() -> object:
    """The processor, and the C library, which decides what vector maths there is."""
    try:
        with open("/proc/cpuinfo", errors="replace") as file:
            processor = list(filter(_PROCESSOR.match, takewhile(str.strip, file)))
    except OSError:
        processor = []
    is_glibc = "CS_GNU_LIBC_VERSION" in os.confstr_names
    system = os.uname()
    return system.machine, processor or system, is_glibc and os.confstr("CS_GNU_LIBC_VERSION")


def is_cacheable(options: Options) -> bool:
    return (
        not os.environ.get("XAD_DUMP")
        and not any(map(_SIDE_EFFECTS.fullmatch, options.compile_flags))
        and all(os.path.isfile(item.path) for item in (*options.sources, *options.binaries))
    )


def _item(item: LinkItem) -> object:
    if isinstance(item, Source | Binary):
        return item, os.path.abspath(item.path), contents(item.path)
    return os.path.abspath(item[2:]) if item.startswith("-L") else item


def key_of(options: Options) -> str:
    choices = options.choices
    languages = {source.language for source in options.sources}
    return digest(
        _first_installation(),
        _machine(),
        [stamp(program) for program in compilers.candidates(languages)],
        # rustup's rustc is one program for all its toolchains.
        "rust" in languages and compilers.run([*compilers.rustc(), "-vV"], "rustc"),
        sorted(item for item in os.environ.items() if _VARIABLES.fullmatch(item[0])),
        replace(options, link_line=[], choices=replace(choices, without=frozenset())),
        sorted(choices.without),
        list(map(_item, options.link_line)),
    )
