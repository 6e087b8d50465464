"""Importing a program and exporting it again leaves what it prints unchanged."""

from functools import cache
from pathlib import Path

import pytest

from tests.support import need, run
from xad.dialects.printer import print_module
from xad.dialects.verify import verify
from xad.frontend.languages import (
    FRONT_ENDS,
    Settings,
    Source,
    language_of,
    runtime_library,
    with_temporary_modules,
)
from xad.llvm import native
from xad.llvm.export import export_module
from xad.llvm.importer import import_module

FOLDER = Path(__file__).parent / "round_trip"
TARGET = native.Target.generic()
# For each program: the tools that it needs, and a line of its output.
PROGRAMS = {
    "everything.c": ((), "6.5 121"),
    "objects.cpp": (("c++",), "caught two"),
    "traits.rs": (("rustc",), "é 6338253001141147007483516026880 None"),
    "arrays.f90": (("flang-22",), "    7.483315   -3.000000   -4.000000"),
}


@cache
def compiled(name, debug):
    need(*PROGRAMS[name][0])
    source = Source(str(FOLDER / name), language_of(name))
    flags = ["-g", "-O0"] if debug else []
    with with_temporary_modules(Settings(flags, debug=debug)) as settings:
        return FRONT_ENDS[source.language](source, settings)


def load(name, level, debug):
    module = native.parse(compiled(name, debug), name)
    native.optimise(module, level, TARGET)
    return module


def output(module, name, folder):
    (folder / "program.o").write_bytes(native.emit_object(module, TARGET, level=0))
    runtime = runtime_library(language_of(name))
    libraries = [runtime, f"-Wl,-rpath,{runtime.parent}"] if runtime else []
    linker = "c++" if name.endswith(".cpp") else "cc"
    run(linker, "program.o", *libraries, "-lm", "-o", "program", cwd=folder)
    return run(folder / "program")


@pytest.mark.parametrize("debug", [False, True], ids=["plain", "debug"])
@pytest.mark.parametrize("level", [0, 2])
@pytest.mark.parametrize("name", PROGRAMS)
def test_behaviour_is_kept(name, level, debug, tmp_path):
    original = load(name, level, debug)
    imported = import_module(str(original))
    verify(imported)
    printed = output(native.parse(export_module(imported), name), name, tmp_path)
    assert PROGRAMS[name][1] in printed.splitlines()
    assert printed == output(original, name, tmp_path)


@pytest.mark.parametrize("name", PROGRAMS)
def test_mlir_accepts_the_import(name):
    need("mlir-opt-22")
    imported = import_module(str(load(name, 2, False)))
    assert "llvm.func" in run("mlir-opt-22", stdin=print_module(imported, debuginfo=True))
