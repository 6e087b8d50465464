"""Finds the `Inputs` of a compilation, by asking each compiler what it read.

clang and rustc write a depfile, which is a rule for make. flang writes none, so a Fortran source's
includes and modules are found from its text.
"""

import os
import re
import sysconfig
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path

from llvmlite.binding import ModuleRef

from xad.driver import elf
from xad.driver.cache.inputs import Inputs, names_in
from xad.driver.files import read_input
from xad.driver.libraries import library_file_names, library_folders
from xad.driver.options import Options
from xad.driver.program import load_sources
from xad.frontend.languages import Settings, Source, preprocessed, runtime_library

_INCLUDE_FLAG = re.compile(r"(?:-I|-isystem|-iquote|-idirafter|--include-directory=)(.*)")
_INCLUDE_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
_HAS_INCLUDE = re.compile(rb'__has_include(?:_next)?\s*\(\s*[<"]([^>"\n]+)')
# Fixed-form Fortran allows spaces inside a keyword.
_FORTRAN_INCLUDE = re.compile(r"""i *n *c *l *u *d *e\s*\w*(["'])(.*?)\1""", re.I)
_FORTRAN_USE = re.compile(r"\buse\s*(?:,\s*\w+\s*)?(?:::\s*)?(\w+)")
_SYSTEM_FOLDERS = ("/usr/", "/lib/")
# CUDA is not listed, because only the last of its several runs of clang would leave a depfile.
_WRITES_DEPFILE = ("c", "c++", "rust")
_NEEDS_NO_OTHER_FILE = ("ir", "mlir", "cpp-output", "c++-cpp-output")


def _include_folders(flags: Sequence[str]) -> Iterator[str]:
    for flag, following in pairwise([*flags, ""]):
        if found := _INCLUDE_FLAG.fullmatch(flag):
            yield found[1] or following
    for variable in _INCLUDE_VARIABLES:
        if variable in os.environ:
            yield from os.environ[variable].split(os.pathsep)


def _prerequisites(depfile: str) -> list[str]:
    """Returns the prerequisites of the first rule in the text of a depfile, without escapes."""
    first_rule = depfile.replace("\\\n", " ").partition("\n")[0]
    words = re.findall(r"(?:\\[ #]|[^ ])+", first_rule.partition(": ")[2])
    return [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words]


def _note_headers(inputs: Inputs, paths: Sequence[str], flags: Sequence[str]) -> None:
    """Records the headers `paths`, and each place where a new file would be found before one."""
    folders = {"", "/usr/local/include", *_include_folders(flags)}
    names: set[str] = set()
    for path in paths:
        inputs.read(path)
        # The `#include` that led here may have spelled any tail of the path.
        parts = path.split("/")
        names.update("/".join(parts[start:]) for start in range(1, len(parts)))
        if not path.startswith(_SYSTEM_FOLDERS) and os.path.isfile(path):
            folders.add(os.path.dirname(path))
            names.update(map(os.fsdecode, _HAS_INCLUDE.findall(read_input(path))))
    inputs.seek(folders, names)


def _note_fortran(inputs: Inputs, source: Source, settings: Settings) -> None:
    """Records what a Fortran source includes and uses.

    flang's preprocessor names the files that `#include` reads, but not those of `include`.
    """
    all_text = os.fsdecode(preprocessed(source, settings, "-w", "-E"))
    paths = set(re.findall(r'^#line "(.*)" \d+$', all_text, re.M))
    folders = {"", os.path.dirname(source.path), *_include_folders(settings.flags)}
    names: set[str] = set()
    pending = {source.path, *paths}
    while pending:
        path = pending.pop()
        text = os.fsdecode(read_input(path))
        all_text += text
        folders.add(os.path.dirname(path))
        names.update(name for _, name in _FORTRAN_INCLUDE.findall(text))
        candidates = (os.path.normpath(os.path.join(*pair)) for pair in product(folders, names))
        new = set(filter(os.path.isfile, candidates)) - paths
        pending |= new
        paths |= new
    _note_headers(inputs, sorted(paths), settings.flags)
    names.update(f"{name}.mod" for name in _FORTRAN_USE.findall(all_text.lower()))
    # A module's file leads to those of the modules that it uses, so any of them may be read.
    for folder in folders:
        names.update(name for name in names_in(folder) if name.endswith(".mod"))
    inputs.seek(folders, (name for name in names if not os.path.isabs(name)))


def _note_source(inputs: Inputs, source: Source, settings: Settings) -> None:
    """Records the inputs of `source`, which has just been compiled with `settings`."""
    inputs.read(source.path)
    if source.language == "fortran":
        _note_fortran(inputs, source, settings)
    elif source.language in _WRITES_DEPFILE:
        depfile = os.fsdecode(Path(settings.depfile).read_bytes())
        _note_headers(inputs, _prerequisites(depfile), settings.flags)
        for name in re.findall(r"^# env-dep:([^=\n]+)", depfile, re.M):
            inputs.variables[name] = os.environ.get(name)
    elif source.language not in _NEEDS_NO_OTHER_FILE:
        inputs.is_complete = False


def load_and_note(inputs: Inputs, sources: dict[Source, Settings]) -> dict[Source, ModuleRef]:
    """Compiles `sources` as `load_sources` does, and records in `inputs` what they read."""
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        traced = {
            source: replace(settings, depfile=os.path.join(folder, f"{index}.d"))
            for index, (source, settings) in enumerate(sources.items())
        }
        modules = load_sources(traced)
        for source, settings in traced.items():
            _note_source(inputs, source, settings)
    return modules


def note_link(inputs: Inputs, options: Options, languages: set[str]) -> None:
    """Records the objects and libraries of a link, and any file that a flag names."""
    for word in (*options.compile_flags, *options.link_flags):
        for path in {word, re.split("[=,]", word)[-1]}:
            if os.path.isfile(path):
                inputs.read(path)
    for binary in options.binaries:
        inputs.read(binary.path)
    for library in filter(None, map(runtime_library, languages)):
        inputs.read(str(library))
    system_folders = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}", "/usr/lib64"
    folders = [*library_folders(options.link_line), *system_folders]
    for flag in options.link_flags:
        if flag.startswith("-l"):
            inputs.seek(folders, library_file_names(flag))
    # A thin archive holds only the paths of its members, which may change while it does not.
    if any(path.endswith(".a") and elf.is_thin_archive(path) for path in inputs.files):
        inputs.is_complete = False
