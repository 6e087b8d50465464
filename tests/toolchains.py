"""Works out which optional toolchains a command of xad's needs, from its files and flags.

So a test that builds a program skips where that program cannot be built, without saying so itself.
"""

import os
import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

_COMPILERS = {".rs": "rustc", ".cu": "clang-22", ".hip": "clang-22"}
_COMPILERS |= dict.fromkeys((".f", ".f90"), "flang-22")
_OPTIONAL_HEADER = re.compile(r"^#include <((?:boost|gsl)/[\w/.]+|cblas\.h|lapacke\.h)>", re.M)


@cache
def _works(*flags, header="stdio.h"):
    """Whether clang builds an empty program with these flags, and that program runs."""
    if shutil.which("clang-22") is None:
        return False
    with tempfile.TemporaryDirectory() as folder:
        source = f"#include <{header}>\nint main(void) {{ return 0; }}"
        steps = ["clang-22", *flags, "-xc", "-"], ["./a.out"]
        return not any(
            subprocess.run(
                step, input=source, text=True, cwd=folder, capture_output=True
            ).returncode
            for step in steps
        )


def has_openmp():
    return _works("-fopenmp", header="omp.h")


def _has_header(name):
    return any(Path(folder, name).exists() for folder in _include_folders())


@cache
def _include_folders():
    listing = subprocess.run(["cc", "-E", "-v", "-xc", os.devnull], capture_output=True, text=True)
    return re.findall(r"^ (/\S+)$", listing.stderr, re.M)


def _lacking_for_file(path):
    compiler = _COMPILERS.get(path.suffix.lower())
    if compiler and shutil.which(compiler) is None:
        yield compiler
    if path.suffix in (".c", ".cpp") and path.is_file():
        headers = _OPTIONAL_HEADER.findall(path.read_text(errors="replace"))
        yield from (header for header in headers if not _has_header(header))


def lacking(words, folder):
    """What is not installed, of what the command `words` needs in order to run in `folder`."""
    for word in words:
        if word == "-fopenmp" and not has_openmp():
            yield "libomp-22-dev"
        elif word == "-fsanitize=thread" and not _works(word):
            yield "libclang-rt-22-dev"
        elif word.startswith("-I/usr/") and not Path(word[2:]).is_dir():
            yield word[2:]
        elif not word.startswith("-"):
            yield from _lacking_for_file(Path(folder, word))
