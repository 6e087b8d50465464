"""Finds the `Inputs` of a compilation, by asking each compiler what it read."""

import os
import re
import sysconfig
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from pathlib import Path

from xad.driver import elf
from xad.driver.cache.inputs import Inputs, names_in
from xad.driver.files import read_input
from xad.driver.libraries import library_folders
from xad.driver.options import Options
from xad.frontend import compilers
from xad.frontend.languages import Settings, Source, language_of, runtime_library

_INCLUDE_FLAG = re.compile(r"(?:-I|-isystem|-iquote|-idirafter|--include-directory=)(.*)")
_INCLUDE_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
_HAS_INCLUDE = re.compile(rb'__has_include(?:_next)?\s*\(\s*[<"]([^>"\n]+)')
_FORTRAN_INCLUDE = re.compile(r"""i *n *c *l *u *d *e\s*\w*(["'])(.*?)\1""", re.I)
_USE = re.compile(r"\buse\s*(?:,\s*\w+\s*)?(?:::\s*)?(\w+)")
_SYSTEM = ("/usr/", "/lib/")
# Not CUDA, of whose several runs of clang only the last would leave its rules.
_WRITES_RULES = ("c", "c++", "rust")
_NEEDS_NO_OTHER_FILE = ("ir", "mlir", "cpp-output", "c++-cpp-output")


def _include_folders(flags: Sequence[str]) -> Iterator[str]:
    for flag, following in pairwise([*flags, ""]):
        if found := _INCLUDE_FLAG.fullmatch(flag):
            yield found[1] or following
    for variable in _INCLUDE_VARIABLES:
        if variable in os.environ:
            yield from os.environ[variable].split(os.pathsep)


def _prerequisites(rules: str) -> list[str]:
    """Those of the first rule of a makefile."""
    listed = rules.replace("\\\n", " ").partition("\n")[0].partition(": ")[2]
    words = re.findall(r"(?:\\[ #]|[^ ])+", listed)
    return [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words]


def _note_headers(inputs: Inputs, paths: Sequence[str], flags: Sequence[str]) -> None:
    """A new file in a folder that is searched earlier would take the place of one of `paths`."""
    folders = {"", "/usr/local/include", *_include_folders(flags)}
    names: set[str] = set()
    for path in paths:
        inputs.read(path)
        parts = path.split("/")
        names.update("/".join(parts[start:]) for start in range(1, len(parts)))
        if not path.startswith(_SYSTEM) and os.path.isfile(path):
            folders.add(os.path.dirname(path))
            names.update(map(os.fsdecode, _HAS_INCLUDE.findall(read_input(path))))
    inputs.seek(folders, names)


def _note_fortran(inputs: Inputs, source: Source, settings: Settings) -> None:
    """flang writes no rules. Its preprocessor names what `#include` reads, and leaves `include`."""
    command = [*compilers.flang(), *settings.flags, "-w", "-E"]
    command += [] if language_of(source.path) == "fortran" else ["-x", "f95"]
    text = os.fsdecode(compilers.run([*command, source.path], source.path))
    paths = set(re.findall(r'^#line "(.*)" \d+$', text, re.M))
    folders = {"", os.path.dirname(source.path), *_include_folders(settings.flags)}
    names, pending = set[str](), {source.path, *paths}
    while pending:
        path = pending.pop()
        text += (own := os.fsdecode(read_input(path)))
        folders.add(os.path.dirname(path))
        names.update(name for _, name in _FORTRAN_INCLUDE.findall(own))
        found = (os.path.normpath(os.path.join(*pair)) for pair in product(folders, names))
        pending |= (new := set(filter(os.path.isfile, found)) - paths)
        paths |= new
    _note_headers(inputs, sorted(paths), settings.flags)
    names.update(f"{name}.mod" for name in _USE.findall(text.lower()))
    # A module's file leads to those of the modules that it uses.
    names.update(name for folder in folders for name in names_in(folder) if name.endswith(".mod"))
    inputs.seek(folders, (name for name in names if not os.path.isabs(name)))


def note_source(inputs: Inputs, source: Source, settings: Settings) -> None:
    """`source` has just been compiled with `settings`, which name a file for its rules."""
    inputs.read(source.path)
    if source.language == "fortran":
        _note_fortran(inputs, source, settings)
    elif source.language in _WRITES_RULES:
        rules = os.fsdecode(Path(settings.rules_file).read_bytes())
        os.remove(settings.rules_file)
        _note_headers(inputs, _prerequisites(rules), settings.flags)
        for name in re.findall(r"^# env-dep:([^=\n]+)", rules, re.M):
            inputs.variables[name] = os.environ.get(name)
    elif source.language not in _NEEDS_NO_OTHER_FILE:
        inputs.is_complete = False


def note_link(inputs: Inputs, options: Options, languages: set[str]) -> None:
    """Note objects and libraries, and any file that a flag names."""
    for word in (*options.compile_flags, *options.link_flags):
        for path in {word, re.split("[=,]", word)[-1]}:
            if os.path.isfile(path):
                inputs.read(path)
    for path in (*(b.path for b in options.binaries), *map(runtime_library, languages)):
        if path is not None:
            inputs.read(str(path))
    system = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}", "/usr/lib64"
    for flag in (flag for flag in options.link_flags if flag.startswith("-l")):
        names = [flag[3:]] if flag[2:3] == ":" else [f"lib{flag[2:]}{s}" for s in (".so", ".a")]
        inputs.seek([*library_folders(options.link_line), *system], names)
    for path in [path for path in inputs.files if path.endswith(".a")]:
        inputs.is_complete &= not elf.is_thin_archive(path)
