"""What GPU code is built for, and what clang and the CUDA toolkit need to be told for it."""

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from xad.errors import XadError
from xad.frontend import compilers

RUNTIME = Path(__file__).resolve().parents[1] / "runtime" / "gpu"
SIMULATED = "cuda-on-cpu"
"""The language of a .cu file under --gpu=cpu. Its objects are linked with the simulator."""
LANGUAGES = ("cuda", SIMULATED, "hip")

_CHIPS = {"cuda": r"sm_(7[0-9]|[89][0-9]|1[0-9][0-9])[af]?", "hip": r"gfx[0-9a-f]{3,4}"}
_USUAL_CHIP = {"cuda": "sm_75", "hip": "gfx90a"}
_SIZE = re.compile(r"(\d+)([kmg]?)", re.I)
_UNITS = {"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}
_SMALLEST_ARENA = 1 << 10
_LARGEST_ARENA = 1 << 36


@dataclass(frozen=True)
class Gpu:
    """The flags of one command line that concern device code."""

    is_simulated: bool = False
    chips: tuple[str, ...] = ()
    device_only: bool = False
    toolkit: str = ""
    arena: int = 1 << 28

    def with_flag(self, flag: str) -> "Gpu | None":
        """Returns these settings with `flag` applied, or None if it is not a flag for GPUs."""
        name, _, value = flag.partition("=")
        if name == "--gpu":
            if value not in ("cpu", "cuda"):
                raise XadError(f"error: unknown GPU '{value}'\n  help: use --gpu=cuda or --gpu=cpu")
            return replace(self, is_simulated=value == "cpu")
        if name in ("--cuda-gpu-arch", "--offload-arch"):
            return replace(self, chips=tuple(dict.fromkeys((*self.chips, *value.split(",")))))
        if flag in ("--cuda-device-only", "--offload-device-only"):
            return replace(self, device_only=True)
        if name == "--cuda-path":
            return replace(self, toolkit=value)
        return replace(self, arena=_arena_size(value)) if name == "--gpu-arena" else None

    def chips_for(self, language: str) -> tuple[str, ...]:
        """Returns the GPUs to compile `language` for, having checked their names."""
        vendor = "hip" if language == "hip" else "cuda"
        for chip in self.chips:
            if not re.fullmatch(_CHIPS[vendor], chip):
                kinds = "gfx90a, gfx1100 or the like" if vendor == "hip" else "sm_70 or later"
                raise XadError(
                    f"error: xad cannot compile for the GPU '{chip}'\n  help: name {kinds}"
                )
        if language == SIMULATED:
            return self.chips[:1] or ("sm_80",)
        return self.chips or (_USUAL_CHIP[vendor],)

    def clang_flags(self, language: str, given: Sequence[str]) -> list[str]:
        """Returns what to add to the `given` flags for `language`. They name the first chip."""
        headers = ["-isystem", str(RUNTIME / "include")]
        if language not in LANGUAGES:
            return headers if self.is_simulated else []
        compilers.require_gpu_headers()
        flags = [
            f"--offload-arch={self.chips_for(language)[0]}",
            "--cuda-device-only" if self.device_only else "--cuda-host-only",
            "-Wno-unknown-cuda-version",
        ]
        if language == "cuda":
            folder = find_toolkit(self.toolkit)
            last = folder / "include" / "cccl", RUNTIME / "patches"
            return [*flags, f"--cuda-path={folder}", *(f"-idirafter{each}" for each in last)]
        if language == SIMULATED:
            flags += [f"--cuda-path={RUNTIME}", "-nogpuinc", "-nogpulib", "--cuda-feature=+ptx80"]
            return [*flags, "-Xclang", "-target-sdk-version=12.0", *headers, "-includexad_cuda.h"]
        if any(flag.startswith(("--rocm-path", "--hip-path")) for flag in given):
            return [*flags, "-nogpulib"]
        return [*flags, "-nogpuinc", "-nogpulib", "-fhip-new-launch-api", "-fdeclspec", *headers]


def _arena_size(text: str) -> int:
    found = _SIZE.fullmatch(text)
    size = int(found[1]) * _UNITS[found[2].lower()] if found else 0
    if not _SMALLEST_ARENA <= size <= _LARGEST_ARENA:
        raise XadError(f"error: --gpu-arena cannot be '{text}'\n  help: give a size from 1K to 64G")
    return size


def find_toolkit(named: str = "") -> Path:
    """Returns the folder of the CUDA toolkit: the one `named`, or else one on this machine."""
    named = named or os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH") or ""
    assembler = shutil.which("ptxas")
    usual = [Path(assembler).resolve().parents[1]] if assembler else []
    usual += Path("/usr/local/cuda"), Path("/usr/lib/cuda")
    for folder in [Path(named)] if named else usual:
        if libdevice(folder).is_file():
            return folder
    raise XadError(
        f"error: there is no CUDA toolkit {f'in {named}' if named else 'on this machine'}\n"
        "  help: name its folder with --cuda-path, or run the kernels on the CPU with --gpu=cpu"
    )


def libdevice(toolkit: Path) -> Path:
    return toolkit / "nvvm" / "libdevice" / "libdevice.10.bc"


def tool(toolkit: Path, name: str) -> str:
    own = toolkit / "bin" / name
    return str(own) if own.is_file() else name


def cudart(toolkit: Path) -> Path:
    for folder in (toolkit / "lib64", toolkit / "lib", *Path("/usr/lib").glob("*-linux-gnu")):
        if (library := folder / "libcudart.so").is_file():
            return library
    raise XadError(f"error: there is no libcudart.so in {toolkit}\n  help: install CUDA's runtime")


@cache
def simulator() -> Path:
    """Returns an object file that stands for CUDA's runtime. It lasts as long as this process."""
    flags = ["-O1", "-fPIC", "-include", str(RUNTIME / "simulator.c"), "-c", "-o", "-"]
    command = [*compilers.clang(False), *flags, str(RUNTIME / "cudart.c")]
    code = compilers.compile_runtime(command, "cudart.c")
    # A file in memory is not left behind, however the process ends.
    file = Path(f"/proc/{os.getpid()}/fd/{os.memfd_create('simulator')}")
    file.write_bytes(code)
    return file


@cache
def runtime_code(name: str, *flags: str) -> bytes:
    """Returns the unoptimised bitcode of one of the files in runtime/gpu."""
    is_cxx = name.endswith(".cpp")
    command = [*compilers.clang(is_cxx), "-O2", "-Xclang", "-disable-llvm-passes"]
    if is_cxx:
        command.append("-std=c++17")
    command += ["-fno-exceptions", "-fno-math-errno", "-nogpulib", "-Qunused-arguments", *flags]
    command += ["-emit-llvm", "-c", str(RUNTIME / name), "-o", "-"]
    return compilers.compile_runtime(command, name)
