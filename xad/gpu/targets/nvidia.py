"""Lowers portable code to PTX, and packs the fat binary that a host program registers with CUDA."""

import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from llvmlite.binding import ModuleRef

from xad.frontend import compilers, gpu_toolchain
from xad.frontend.prepare.device import PORTABLE, Device, library, linked, on_demand
from xad.gpu.targets import common
from xad.ir import gpu_calls
from xad.llvm import native
from xad.llvm.native import Target
from xad.llvm.text.module import TextModule

_FROM_THE_DRIVER = ("vprintf", "malloc", "free", "__assertfail", gpu_calls.DYNAMIC)


@cache
def _libdevice(folder: Path) -> TextModule:
    path = gpu_toolchain.libdevice(folder)
    return on_demand(TextModule(str(native.parse(path.read_bytes(), str(path)))), PORTABLE)


def lower(text_module: TextModule, device: Device, target: Target, folder: Path) -> ModuleRef:
    """Returns the optimised IR for an NVIDIA GPU. `folder` is that of the CUDA toolkit."""
    common.use_vendor_maths(text_module, lambda name: f"@__nv_{name}")
    common.place_variables(text_module, device)
    maths = [_libdevice(folder)] if any("@__nv_" in name for name in text_module.symbols) else []
    module = common.finished(linked(text_module, library("nvptx.cpp"), *maths), target)
    common.require_definitions(
        module,
        lambda name: name.startswith("llvm.") or name in _FROM_THE_DRIVER,
        "define it in this file, or in a header that it includes",
    )
    return module


def assemble(ptx: bytes, chip: str, name: str, folder: Path, verbose: bool) -> bytes:
    """Returns the machine code that ptxas makes of `ptx`."""
    with tempfile.TemporaryDirectory(prefix="xad-") as scratch:
        source, output = Path(scratch, "device.ptx"), Path(scratch, "device.cubin")
        source.write_bytes(ptx)
        command = [gpu_toolchain.tool(folder, "ptxas"), "-m64", "-O3", "--gpu-name", chip]
        compilers.run([*command, "--output-file", str(output), str(source)], name, verbose)
        return output.read_bytes()


def fat_binary(ptx: Mapping[str, bytes], name: str, folder: Path, verbose: bool) -> bytes:
    """Packs machine code for each chip, with PTX that the driver can compile for later ones."""
    with tempfile.TemporaryDirectory(prefix="xad-") as scratch:
        output = Path(scratch, "device.fatbin")
        command = [gpu_toolchain.tool(folder, "fatbinary"), "-64", "--create", str(output)]
        for chip, text in ptx.items():
            for kind, code in (("elf", assemble(text, chip, name, folder, verbose)), ("ptx", text)):
                file = Path(scratch, f"{chip}.{kind}")
                file.write_bytes(code)
                command.append(f"--image3=kind={kind},sm={chip.removeprefix('sm_')},file={file}")
        compilers.run(command, name, verbose)
        return output.read_bytes()
