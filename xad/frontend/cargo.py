"""Compiles one crate of a Cargo project, given the rustc command that Cargo would have run.

Every crate is compiled without LLVM's passes, and leaves its IR beside its other outputs:
`libfoo-1a2b.rlib` has `foo-1a2b.ll`. For a program, rustc only says how it would link.
`driver/cargo.py` then differentiates the IR of all the crates together, and links that.
"""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from xad.frontend import compilers, rust_variants
from xad.frontend.languages import RUST_CODEGEN, positions_only, rust_macros

_NEEDS_LINK = {"bin", "cdylib"}
_LIBRARIES = {"lib", "rlib"}
_TAKE_VALUES = ("-C", "--crate-name", "--crate-type", "--emit", "--out-dir", "--extern")


def is_rustc_command(arguments: Sequence[str]) -> bool:
    """Returns whether `arguments` are those that Cargo gives to its RUSTC_WRAPPER."""
    return bool(arguments) and Path(arguments[0]).name in ("rustc", "clippy-driver")


class Crate:
    """One rustc command of Cargo's."""

    def __init__(self, command: Sequence[str]) -> None:
        self.command: list[str] = []
        """The command, with each of the options that are read here as one word."""
        words = iter(command)
        for word in words:
            joint = "" if word == "-C" else "="
            self.command.append(f"{word}{joint}{next(words, '')}" if word in _TAKE_VALUES else word)
        self.name = self.value("--crate-name")
        self.folder = Path(self.value("--out-dir"))
        self.types = set(self._values("--crate-type")) or {"bin"}  # A test names none.
        self.level = self.value("-Copt-level") or "0"
        self.has_debug_info = self.value("-Cdebuginfo") not in ("", "0", "none")

    def _values(self, option: str) -> list[str]:
        return [word.partition("=")[2] for word in self.command if word.startswith(f"{option}=")]

    def value(self, option: str) -> str:
        """Returns the last value that an option is given, or ""."""
        return next(reversed(self._values(option)), "")

    def _without(self, *options: str) -> list[str]:
        return [word for word in self.command if word.partition("=")[0] not in options]

    def compile(self, scratch: Path) -> tuple[int, "Link | None"]:
        """Runs rustc. Returns its exit status, and the link that is left to do, if any.

        That link names files in the folder `scratch`.
        """
        is_tool = self.name.startswith("build_script_") or "proc-macro" in self.types
        if is_tool or not self.value("--out-dir"):  # With no outputs, it is only a question.
            return _run(self.command), None
        if not any(each.startswith("xad=") for each in self._values("--extern")):
            # rustc looks in this folder for the dependencies of a dependency.
            self.command.append(f"--extern=xad={rust_macros(self.folder, self.name)}")
        if "link" not in self.value("--emit") or not self.types <= _NEEDS_LINK | _LIBRARIES:
            return _run(self.command), None

        checks = self.value("-Cdebug-assertions") or ("on" if self.level == "0" else "off")
        self.command = self._without("-Cincremental", "-Clto", "-Clinker-plugin-lto")
        self.command += [*RUST_CODEGEN, f"-Cdebug-assertions={checks}"]
        if not self.has_debug_info:
            self.command.append("-Cdebuginfo=line-tables-only")
        needs_link = not self.types.isdisjoint(_NEEDS_LINK)
        command = [*self.command, "--emit=llvm-ir"]
        if needs_link:  # `true` does nothing, and the objects are kept for the real link.
            command = [*self._without("--out-dir"), "--emit=llvm-ir", f"--out-dir={scratch}"]
            command += "-Csave-temps", "-Clinker=true", f"--print=link-args={scratch}/link"
        if status := _run(command):
            return status, None
        stem = self.name + self.value("-Cextra-filename")
        if needs_link:
            for name in (f"{stem}.ll", f"{stem}.d", f"lib{stem}.rlib", f"lib{stem}.rmeta"):
                if (scratch / name).exists():
                    shutil.move(scratch / name, self.folder / name)
        self._finish_ir(self.folder / f"{stem}.ll", scratch)
        return 0, self._link(scratch, stem) if needs_link else None

    def _finish_ir(self, path: Path, scratch: Path) -> None:
        """Gives the IR in `path` the functions that the attributes need for enums."""
        code = path.read_bytes()
        if rust_variants.PLACEHOLDER.encode() in code:
            described = scratch / "described.ll"
            command = self._without("--emit", "--out-dir", "--json", "--error-format")
            command += f"--emit=llvm-ir={described}", f"--out-dir={scratch}/described"
            compilers.run([*command, "-Cdebuginfo=full", "-Awarnings"], self.name)
            text = rust_variants.with_variant_functions(code.decode(), described.read_text("utf-8"))
            code = text.encode()
        path.write_bytes(code if self.has_debug_info else positions_only(code))

    def _link(self, scratch: Path, stem: str) -> "Link":
        # The line starts with some variables of the environment.
        words = shlex.split(os.fsdecode((scratch / "link").read_bytes()))
        words = words[words.index("true") + 1 :]
        output = words.index("-o") + 1
        words[output] = str(self.folder / Path(words[output]).name)
        own = next(word for word in words if re.search(r"-cgu\.\d+\.rcgu\.o$", word))
        libraries = [Path(word) for word in words if word.endswith(".rlib")]
        ir = [each.with_name(f"{each.stem.removeprefix('lib')}.ll") for each in libraries]
        found = [self.folder / f"{stem}.ll", *filter(Path.exists, ir)]
        return Link([self.value("-Clinker") or "cc", *words], Path(own), found)


@dataclass
class Link:
    """The link of a program or of a shared library."""

    command: list[str]
    own_object: Path
    """The crate's own object. One that has the code of all the crates is to take its place."""
    ir: list[Path]
    """The IR of the crate and of its dependencies. The standard library has none."""


def _run(command: Sequence[str]) -> int:
    # Cargo reads rustc's messages as they come, and shares its jobs through descriptors.
    return subprocess.run(command, close_fds=False).returncode
