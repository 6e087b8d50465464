"""Finds and runs the compilers and linkers on this machine. A command is a tuple of words."""

import importlib.util
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from xad.disk_cache.fingerprints import stamp
from xad.disk_cache.results import cached
from xad.errors import XadError

Command = tuple[str, ...]

# llvmlite reads the bitcode of its own LLVM and of older ones.
_NEWEST, _OLDEST = 22, 14
_ZIG_REMEDY = "or `pip install ziglang`, which is xad's `zig` extra"


def _on_path(names: Iterable[str]) -> str | None:
    """Returns the first of `names` that is a program, and not a link to one of xad's commands."""
    found = filter(None, map(shutil.which, names))
    return next((p for p in found if not Path(p).resolve().name.startswith("xad-")), None)


def _versioned(name: str) -> list[str]:
    return [f"{name}-{major}" for major in range(_NEWEST, _OLDEST - 1, -1)]


_FLANGS = [*_versioned("flang"), "flang", "flang-new"]


def _is_readable_clang(program: str) -> bool:
    """Returns whether `program` is a clang whose IR xad's LLVM can read."""
    try:
        answer = subprocess.run([program, "--version"], capture_output=True).stdout
    except OSError:
        return False
    version = re.search(rb"clang version (\d+)", answer)
    return version is not None and _OLDEST <= int(version[1]) <= _NEWEST


@cache
def _system_clang() -> str | None:
    """Returns the clang that XAD_CLANG names, or else the newest usable one on PATH, if any."""
    if chosen := os.environ.get("XAD_CLANG"):
        if (program := _on_path([chosen])) and _is_readable_clang(program):
            return program
        raise XadError(
            f"error: XAD_CLANG is '{chosen}', which is not a clang from {_OLDEST} to {_NEWEST}\n"
            "  help: set it to the path of one, or unset it"
        )
    if program := _on_path(_versioned("clang")):
        return program
    program = _on_path(["clang"])
    return program if program and _is_readable_clang(program) else None


def _zig_folder() -> Path | None:
    wheel = importlib.util.find_spec("ziglang")
    return Path(wheel.origin).parent if wheel and wheel.origin else None


def _system_driver(cxx: bool) -> str | None:
    return _on_path(["c++", "g++"] if cxx else ["cc", "gcc"])


def _driver_mode(cxx: bool) -> Command:
    return ("--driver-mode=g++",) if cxx else ()


def _zig_driver(folder: Path, cxx: bool) -> Command:
    """Returns zig as a cc, which has C and C++ libraries of its own."""
    return (str(folder / "zig"), "c++" if cxx else "cc", "-mcpu=baseline")


def _zig_headers(folder: Path, cxx: bool) -> list[str]:
    """Returns flags that give clang the headers of zig's cc, which itself mishandles -g and -MD."""
    query = [*_zig_driver(folder, cxx), "-O2", "-v", "-E", "-x", "c++" if cxx else "c", os.devnull]
    shown = subprocess.run(query, capture_output=True, text=True).stderr
    words = shlex.split("".join(re.findall(r".* -cc1 .*", shown)))
    chosen = (pair for pair in pairwise(words) if pair[0] in ("-isystem", "-D"))
    return ["-nostdinc", *(flag + value for flag, value in chosen if value != "NDEBUG")]


@cache
def clang(cxx: bool) -> Command:
    """Returns a clang for C or C++, whose headers match the libraries that `linker` links."""
    if program := _system_clang():
        return (program, *_driver_mode(cxx))
    folder = _zig_folder()
    if folder is None:
        raise XadError(
            f"error: C and C++ need a clang from {_OLDEST} to {_NEWEST}, and there is none\n"
            f"  help: install one (XAD_CLANG names it, if it is not on PATH), {_ZIG_REMEDY}"
        )
    target = f"--target={platform.machine()}-unknown-linux-gnu"
    headers = [f"-resource-dir={folder}/lib"] if _system_driver(cxx) else _zig_headers(folder, cxx)
    return (str(folder / "zig"), "clang", *_driver_mode(cxx), target, *headers)


def require_gpu_headers() -> None:
    if _system_clang() is None:
        raise XadError(
            "error: CUDA and HIP need clang's own headers for them, which the `zig` extra lacks\n"
            f"  help: install clang {_NEWEST} (XAD_CLANG names it, if it is not on PATH)"
        )


def linker(cxx: bool, prefer_clang: bool = False) -> Command:
    """Returns a compiler driver that links C or C++. Only clang can find its own runtimes."""
    driver = _system_driver(cxx)
    if (prefer_clang or driver is None) and (program := _system_clang()):
        return (program, *_driver_mode(cxx))
    if driver:
        return (driver,)
    if folder := _zig_folder():
        return _zig_driver(folder, cxx)
    raise XadError(
        f"error: there is no {'c++' if cxx else 'cc'} on PATH to link with\n"
        f"  help: install {'g++' if cxx else 'gcc'} or clang, {_ZIG_REMEDY}"
    )


def has_system_linker() -> bool:
    """Returns whether `linker` can do without zig, which takes long to build its libraries."""
    return bool(_system_driver(cxx=False) or _system_clang())


def fingerprint(languages: Collection[str]) -> object:
    """Returns what changes if a compiler of `languages`, or the linker, may be another one."""
    names = [os.environ.get("XAD_CLANG", ""), *_versioned("clang"), "clang"]
    names += ["cc", "gcc", "c++", "g++", "ld"]
    if "fortran" in languages:
        names += _FLANGS
    programs = filter(None, map(shutil.which, filter(None, names)))
    return list(map(stamp, programs)), rustc_version() if "rust" in languages else None


def rustc_version() -> bytes:
    """Returns a fingerprint of rustc. Its file will not do: rustup has one for all toolchains."""
    return run([*rustc(), "-vV"], "rustc")


def compile_runtime(command: Sequence[str], name: str) -> bytes:
    """Returns what clang prints for one of xad's own files, from the disk cache if it can."""
    return cached("runtime", (list(command), stamp(command[0])), lambda: run(command, name))


def _required(language: str, names: Sequence[str]) -> Command:
    if program := _on_path(names):
        return (program,)
    raise XadError(
        f"error: {language} needs {names[0]}, which is not on PATH\n"
        f"  help: install a {names[0]} that is built on LLVM {_NEWEST} or older"
    )


def rustc() -> Command:
    return _required("Rust", ["rustc"])


def flang() -> Command:
    return _required("Fortran", _FLANGS)


def run(
    command: Sequence[str],
    subject: str,
    verbose: bool = False,
    noise: str = "",
    fatal: re.Pattern[str] | None = None,
) -> bytes:
    """Returns what `command` prints. Its warnings go to stderr, and its errors are raised.

    `subject` is what it works on. Lines of its stderr that begin with `noise` are dropped.
    A warning in which `fatal` is found counts as an error.
    """
    if verbose:
        print(shlex.join(command), file=sys.stderr)
    try:
        # An input may be a descriptor that we inherited, as the shell's <(...) is.
        done = subprocess.run(command, capture_output=True, close_fds=False)
    except OSError as error:
        raise XadError(f"{subject}: error: cannot run '{command[0]}': {error.strerror}") from None
    lines = done.stderr.decode(errors="replace").splitlines(keepends=True)
    report = "".join(line for line in lines if not (noise and line.startswith(noise)))
    if done.returncode or (fatal and fatal.search(report)):
        silent = f"{subject}: error: {Path(command[0]).name} failed with status {done.returncode}"
        raise XadError(report.rstrip() or silent)
    sys.stderr.write(report)
    return done.stdout
