"""When xad itself fails, saves a folder from which the failure can be repeated elsewhere.

The files keep their places relative to each other, so that includes are found as they were.
"""

import os
import pickle
import platform
import re
import shlex
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import metadata
from itertools import pairwise, product
from pathlib import Path

from xad import __version__
from xad.driver.options import Options
from xad.driver.temp_dir import INPUT_COPY
from xad.driver.workers import Job
from xad.errors import InternalError
from xad.frontend.languages import language_of
from xad.limits import FILE_BYTES

_PATH_IN_WORD = re.compile(r"(@|-[ILJo]|-isystem|-iquote|)(.*)", re.DOTALL)
_INCLUDE = re.compile(rb"""(?i)\binclude\w*!?[\s(]*["'<]([^"'>\n]+)""")
_MODULE = re.compile(rb"(?im)^\s*(?:use|(?:pub\S* )?mod)[\s:]+(\w+)")


def _split(word: str) -> tuple[str, str]:
    """Splits a word such as `-Iinclude` into its flag, which may be "", and its path."""
    found = _PATH_IN_WORD.fullmatch(word)
    assert found
    return found[1], found[2]


def _relocated(word: str) -> str:
    """Returns a word of a command line as it must be in the reproducer's current folder."""
    flag, path = _split(word)
    is_users = os.path.isabs(path) and not path.startswith(("/usr/", "/dev/"))
    return flag + os.path.relpath(path) if is_users else word


def _mentioned(file: Path) -> Iterator[str]:
    """Yields the names under which a source may reach other files. A wrong guess is harmless."""
    text = file.read_bytes()
    yield from map(os.fsdecode, _INCLUDE.findall(text))
    for name in map(os.fsdecode, _MODULE.findall(text)):
        yield from (f"{name.lower()}.mod", f"{name}.rs", f"{name}/mod.rs", f"{file.stem}/{name}.rs")


def _files(words: Sequence[str]) -> set[Path]:
    """Returns the files that `words` name and those that they include, but for the system's."""
    inputs = [word for flag, word in pairwise(["", *words]) if "-o" not in (flag, word[:2])]
    named = [Path(os.path.abspath(_split(word)[1])) for word in inputs]
    folders = [Path.cwd(), *filter(os.path.isdir, named)]
    libraries = [f"lib{word[2:]}{s}" for word in words if word[:2] == "-l" for s in (".a", ".so")]
    pending = [*named, *(Path(*pair) for pair in product(folders, libraries))]
    found: set[Path] = set()
    while pending:
        file = Path(os.path.abspath(pending.pop()))
        with suppress(OSError, ValueError):
            if file in found or file.is_relative_to("/usr") or not file.is_file():
                continue
            if file.stat().st_size <= FILE_BYTES:
                found.add(file)
                if language_of(file.name) not in ("ir", "mlir"):
                    places = product([file.parent, *folders], _mentioned(file))
                    pending += [Path(*pair) for pair in places]
    return found


def _report(fault: InternalError, command: Sequence[str]) -> str:
    lines = [f"xad {__version__}", f"Python {platform.python_version()} on {platform.platform()}"]
    for library in ("llvmlite", "xdsl", "numpy"):
        with suppress(metadata.PackageNotFoundError):
            lines.append(f"{library} {metadata.version(library)}")
    lines += [f"{name}={value}" for name, value in os.environ.items() if name.startswith("XAD_")]
    lines += ["", shlex.join(command), "", str(fault), fault.details]
    return "\n".join(lines) + "\n"


def _save(
    fault: InternalError, command: Sequence[str], words: Sequence[str], extras: Mapping[str, bytes]
) -> Path:
    """Writes the reproducer, and returns its folder."""
    folder = Path(tempfile.mkdtemp(prefix="xad-fault-"))
    files = _files(words)
    (folder / "report.txt").write_bytes(_report(fault, command).encode(errors="surrogateescape"))
    outputs = [to for flag, to in pairwise(command) if flag == "-o" and not to.startswith("/dev/")]
    places = [Path.cwd(), *(Path(os.path.abspath(file)).parent for file in (*files, *outputs))]
    root = os.path.commonpath(places)

    def copy_of(path: Path) -> Path:
        return folder / "files" / path.relative_to(root)

    for place in places:
        copy_of(place).mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, copy_of(file))
    here = copy_of(Path.cwd())
    for name, data in extras.items():
        (here / name).write_bytes(data)
    line = shlex.join([command[0], *map(_relocated, command[1:])])
    if INPUT_COPY in extras:
        line += f" < {INPUT_COPY}"
    inside = shlex.quote(str(here.relative_to(folder)))
    script = f'#!/bin/sh\ncd "$(dirname "$0")"/{inside} && exec {line}\n'
    (folder / "run.sh").write_bytes(os.fsencode(script))
    (folder / "run.sh").chmod(0o755)
    return folder


def with_reproducer(
    fault: InternalError, command: Sequence[str], words: Iterable[str], extras: Mapping[str, bytes]
) -> InternalError:
    """Returns `fault` in words for the user, which name a folder where `command` repeats it.

    The folder holds the files that the command line `words` names, and `extras`.
    """
    try:
        folder = _save(fault, command, list(words), extras)
        remedy = f"please report it with the folder {folder}, which has a copy of your inputs"
    except OSError as error:
        remedy = f"please report it with your inputs, which could not be saved: {error.strerror}"
    text = f"error: this is a fault in xad {__version__}, not in your program: {fault}"
    return InternalError(f"{text}\n  help: {remedy}", fault.details, has_reproducer=True)


def _relocated_options(options: Options) -> Options:
    line = [
        _relocated(item) if isinstance(item, str) else replace(item, path=_relocated(item.path))
        for item in options.link_line
    ]
    return replace(options, link_line=line, compile_flags=[*map(_relocated, options.compile_flags)])


def with_job(fault: InternalError, job: Job, options: Options) -> InternalError:
    """Does what `with_reproducer` does, for a worker's job on the program of `options`."""
    words = [item if isinstance(item, str) else item.path for item in options.link_line]
    words += options.compile_flags
    arguments = (_relocated_options(a) if isinstance(a, Options) else a for a in job.arguments)
    saved = {"job.pickle": pickle.dumps(job._replace(arguments=tuple(arguments)))}
    fault = InternalError(str(fault), f"Compiling {job.what}: {shlex.join(words)}\n{fault.details}")
    return with_reproducer(fault, ["python3", "-m", "xad.driver.worker", *saved], words, saved)
