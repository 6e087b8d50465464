"""The programs in tests/programs still pass after `xad-opt` takes their IR to MLIR and back.

A sample runs by default. With XAD_TEST_ALL=1 they all do.
"""

import os
import re
import shlex

import pytest

from tests.mpi.conftest import mpich, openmpi  # noqa: F401
from tests.support import need, run
from tests.test_programs import COMPILERS, PROGRAMS, TOOLCHAINS, need_what_flags_name
from xad.frontend.languages import FRONT_ENDS, Settings, Source, language_of, runtime_library

ALL = [
    source
    for source in sorted(PROGRAMS.glob("*/*"))
    if source.suffix in COMPILERS and not re.search("(REFUSED|SOURCES): ", source.read_text())
]
SAMPLE = """
    core/branches.c reported/hessian_vector_nested.c batch/reverse_width_arrays.c
    interface/hessian_at_minimum.c blas/options_fortran.c threads/scatters.c
    drop_in/dense_pointers.c
""".split()
CHOSEN = ALL if os.environ.get("XAD_TEST_ALL") else [PROGRAMS / name for name in SAMPLE]


def write_ir(source, flags):
    language = language_of(source.name)
    if language == "mlir":
        run("xad-cc", "-c", "-emit-llvm", source, "-o", "original")
    else:
        compile_flags = [flag for flag in flags if not flag.startswith(("-l", "-L"))]
        with open("original", "wb") as file:
            file.write(FRONT_ENDS[language](Source(str(source), language), Settings(compile_flags)))
    runtime = runtime_library(language)
    return [runtime, f"-Wl,-rpath,{runtime.parent}"] if runtime else []


@pytest.mark.parametrize("source", CHOSEN, ids=lambda source: str(source.relative_to(PROGRAMS)))
def test_program_passes_after_import_and_export(source, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    notes = dict(re.findall(r"^\s*(?://|!|;) (FLAGS|RANKS): (.*)", source.read_text(), re.M))
    flags = shlex.split(notes.get("FLAGS", ""))
    need_what_flags_name(flags)
    need(*[TOOLCHAINS[source.suffix]] if source.suffix in TOOLCHAINS else [])
    mpi = None
    if source.parent.name == "mpi":
        is_fortran = source.suffix == ".f90"
        mpi = request.getfixturevalue("mpich" if is_fortran else "openmpi")
        if is_fortran:
            flags.append("-lmpichfort")
        flags = [f"-L{mpi.counter.parent}", "-lcounter", *flags, *mpi.flags]

    libraries = write_ir(source, flags)
    run("xad-opt", "original", "-o", "imported.mlir")
    run("xad-opt", "imported.mlir", "-t", "llvm", "-o", "exported.ll")
    run(COMPILERS[source.suffix], "exported.ll", "-o", "program", *flags, *libraries)
    if mpi:
        search = {"LD_LIBRARY_PATH": str(mpi.counter.parent)}
        mpi.run(notes.get("RANKS", 2), "./program", env=search)
    else:
        run("./program", timeout=60, env={"OMP_NUM_THREADS": "2"})
