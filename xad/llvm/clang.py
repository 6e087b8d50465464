"""Has clang run LLVM's optimiser and code generator in llvmlite's place, where that is quicker.

llvmlite's LLVM checks its assertions, and takes about half as long again as the one in a released
clang. A clang of the same major version reads the same IR and runs the same passes, so it is given
each module that is large enough to pay for starting it.

It is only a short cut. Each function here returns None if clang is missing or fails, and the caller
then uses llvmlite, which also reports whatever is wrong with the module.
"""

import os
import platform
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import llvmlite.binding as llvm

if TYPE_CHECKING:
    from xad.llvm.native import Target

OPTIONS = {
    # Otherwise the readers verify modules that have debug information, and abort on a fault.
    "disable-auto-upgrade-debug-info": 1,
    # Otherwise an inner loop's test for overlap spans the loops around it, and so fails in place.
    "hoist-runtime-checks": 0,
    # Adjoint loops are long and often take few trips, so a scalar remainder costs much.
    "epilogue-vectorization-minimum-VF": 8,
}
"""The options that LLVM always has, in llvmlite as in clang."""

_NAME = f"clang-{llvm.llvm_version_info[0]}"
_LEAST_BYTES = 48 << 10
"""clang takes about 30 ms to start, which is what it saves on this much bitcode."""


@cache
def program() -> str | None:
    """Returns the path of a clang with llvmlite's version, unless XAD_CLANG names another."""
    found = shutil.which(os.environ.get("XAD_CLANG") or _NAME)
    if found is None:
        return None
    real_name = Path(found).resolve().name
    is_same_version = _NAME in (Path(found).name, real_name)
    return found if is_same_version and not real_name.startswith("xad-") else None


def _run(source: bytes, target: "Target", level: int, flags: Iterable[str]) -> bytes | None:
    """Returns what clang's compiler proper makes of `source`, which is bitcode or text."""
    is_for_this_machine = target.triple.partition("-")[0] == platform.machine()
    if level == 0 or len(source) < _LEAST_BYTES or not is_for_this_machine:
        return None
    if (clang := program()) is None:
        return None
    command = [clang, "-cc1", "-triple", target.triple, "-mrelocation-model", "pic", f"-O{level}"]
    if target.cpu:
        command += ["-target-cpu", target.cpu]
    for feature in filter(None, target.features.split(",")):
        command += ["-target-feature", feature]
    for name, value in OPTIONS.items():
        command += ["-mllvm", f"-{name}={value}"]
    command += ["-disable-llvm-verifier", "-disable-free", *flags, "-x", "ir", "-", "-o", "-"]
    try:
        done = subprocess.run(command, input=source, capture_output=True)
    except OSError:
        return None
    if done.returncode:
        return None
    os.write(2, done.stderr)  # Where llvmlite would have printed its warnings.
    return done.stdout or None


def optimised(
    source: bytes,
    target: "Target",
    level: int,
    vectorise: bool = True,
    options: Mapping[str, int] = {},
) -> bytes | None:
    """Returns the bitcode that LLVM's default pipeline makes of `source`, with LLVM's `options`."""
    flags = ["-emit-llvm-bc", "-funroll-loops" if level >= 2 else "-fno-unroll-loops"]
    if vectorise and level >= 2:
        flags += ["-vectorize-loops", "-vectorize-slp"]
    else:
        flags += ["-mllvm", "-interleave-loops=0"]  # clang interleaves whenever it unrolls.
    for name, value in options.items():
        flags += ["-mllvm", f"-{name}={value}"]
    return _run(source, target, level, flags)


def compiled(source: bytes, target: "Target", level: int) -> bytes | None:
    """Returns the position-independent object file for `source`, which is not optimised first."""
    return _run(source, target, level, ["-emit-obj", "-disable-llvm-passes"])
