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
_OPTIONAL_LIBRARIES = ("-lopenblas", "-lblas", "-llapack", "-llapacke", "-lgsl", "-lgslcblas")
_OPTIONAL_HEADER = re.compile(r"^#include <((?:boost|gsl)/[\w/.]+|cblas\.h|lapacke\.h)>", re.M)


@cache
def _works(*flags, source="int main(void) { return 0; }"):
    """Whether clang builds a small program with these flags, and that program runs."""
    if shutil.which("clang-22") is None:
        return False
    with tempfile.TemporaryDirectory() as folder:
        steps = ["clang-22", *flags, "-xc", "-"], ["./a.out"]
        return not any(
            subprocess.run(
                step, input=source, text=True, cwd=folder, capture_output=True
            ).returncode
            for step in steps
        )


def has_openmp():
    source = "#include <omp.h>\nint main(void) { return omp_get_thread_num(); }"
    return _works("-fopenmp", source=source)


@cache
def _has_library(flag):
    link = ["cc", "-shared", flag, "-o", os.devnull]
    return not subprocess.run(link, capture_output=True).returncode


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
        elif word.startswith("-I/usr/") and not any(Path(word[2:]).glob("*")):
            yield word[2:]
        elif word in _OPTIONAL_LIBRARIES and not _has_library(word):
            yield f"lib{word[2:]}"
        elif not word.startswith("-"):
            yield from _lacking_for_file(Path(folder, word))
