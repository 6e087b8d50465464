"""Active values that leave a derivative's sight must stop it, and similar code must not.

With no argument and no macro, each program here checks derivatives that must be right. A comment
`LOST: name` marks the line at which it must stop when it is given that name, and `REFUSED: MACRO`
the line at which the build must fail with that macro.
"""

import re
from pathlib import Path

import pytest

from tests.support import need, refused, run

HERE = Path(__file__).parent
TOOLCHAINS = {".rs": "rustc", ".f90": "flang-22"}


def marked(source, word):
    """The name in each such comment, and a pattern for a message that gives its line."""
    lines = enumerate(source.read_text().splitlines(), 1)
    found = [(name, n) for n, line in lines for name in re.findall(rf"{word}: (\w+)", line)]
    assert found
    return [(name, rf"{re.escape(source.name)}:{number}:.*error") for name, number in found]


@pytest.mark.parametrize(
    "name",
    [
        "text_and_files.c",
        "short_cuts.c",
        "solvers.c",
        "misuse.c",
        "heap_handoffs.c",
        "strings_and_streams.cpp",
        "caches.cpp",
        "units.f90",
        "formats.rs",
    ],
)
def test_run_time_checks(name, tmp_path):
    source = HERE / name
    if source.suffix in TOOLCHAINS:
        need(TOOLCHAINS[source.suffix])
    run("xad-c++" if source.suffix == ".cpp" else "xad-cc", source, "-o", "program", cwd=tmp_path)
    run("./program", cwd=tmp_path)
    for case, place in marked(source, "LOST"):
        message = refused("./program", case, cwd=tmp_path)
        assert re.search(place, message, re.M), f"{case}\n{message}"
        assert "error: " in message and "help: " in message


def check_refusals(source, problem, flags, folder):
    run("xad-cc", source, *flags, "-o", "program", cwd=folder)
    run("./program", cwd=folder, timeout=60)
    for macro, place in marked(source, "REFUSED"):
        message = refused("xad-cc", f"-D{macro}", source, *flags, "-o", "program", cwd=folder)
        assert re.search(place, message, re.M) and problem in message, f"{macro}\n{message}"


def test_handoffs(tmp_path):
    check_refusals(HERE / "handoffs.c", "waits for a thread from outside", ["-pthread"], tmp_path)


def test_globals_that_a_library_reads(tmp_path):
    need("cc")
    run("cc", "-shared", "-fPIC", HERE / "library.c", "-o", "libmaterial.so", cwd=tmp_path)
    flags = ["-L.", "-lmaterial", f"-Wl,-rpath,{tmp_path}"]
    check_refusals(HERE / "library_user.c", "the active global", flags, tmp_path)
