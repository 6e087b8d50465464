"""Builds CUDA and HIP: the device's code through xad, and then the host's around it."""

import tempfile
from dataclasses import replace
from pathlib import Path

from llvmlite.binding import ModuleRef

from xad.disk_cache import fingerprints
from xad.disk_cache.results import cached
from xad.driver.dump import Dump
from xad.driver.resolve_requests import resolve_requests
from xad.errors import XadError
from xad.frontend import gpu_toolchain
from xad.frontend.languages import Settings, Source, from_c
from xad.frontend.prepare.device import PORTABLE, Device, make_portable
from xad.frontend.prepare.optimisation import parse
from xad.gpu.targets import amd, common, nvidia, simulation
from xad.llvm import native
from xad.llvm.native import Target
from xad.llvm.text.module import TextModule
from xad.pipeline_options import PipelineOptions

_FOR_THE_HOST = ("-march=", "-mcpu=", "-mtune=", "-fsanitize=", "-fopenmp")


def _with_finished_kernels(text: str, choices: PipelineOptions) -> str:
    """Returns the IR `text` after `finish_kernels`, from the disk cache if it can."""

    def finish() -> str:
        from xad.driver.kernels import finish_kernels  # Imports xDSL, which is slow to start.

        return str(finish_kernels(TextModule(text), choices, Dump("kernels-")))

    # The first line only names the module.
    inputs = text.partition("\n")[2], fingerprints.of_choices(choices)
    return cached("kernels", inputs, finish)


def _portable(source: Source, settings: Settings, chip: str) -> tuple[TextModule, Device]:
    """Returns the device's code with its requests resolved, in a form that any target can take."""
    if source.path == "-":
        raise XadError(
            "error: CUDA and HIP are read twice\n  help: give a file, not standard input"
        )
    flags = [flag for flag in settings.flags if not flag.startswith(_FOR_THE_HOST)]
    gpu = replace(settings.gpu, chips=(chip,), device_only=True)
    code = from_c(source, replace(settings, flags=flags, gpu=gpu))
    text_module, device = make_portable(native.parse(code, source.path))
    if any("__enzyme_" in name for name in text_module.symbols):
        choices = settings.choices.on_device()
        module = resolve_requests(parse(text_module), 0, PORTABLE, choices)
        text_module = TextModule(_with_finished_kernels(str(module), choices))
    return common.with_runtime(text_module, settings.gpu.arena), device


def _for_chip(source: Source, settings: Settings, chip: str) -> tuple[ModuleRef, Target]:
    """Returns the device's finished IR for one real GPU, and that target."""
    module, device = _portable(source, settings, chip)
    if source.language == "hip":
        target = Target(device.triple, chip)
        return amd.lower(module, device, target), target
    target = Target(device.triple, chip, device.features)
    toolkit = gpu_toolchain.find_toolkit(settings.gpu.toolkit)
    return nvidia.lower(module, device, target, toolkit), target


def device_code(source: Source, settings: Settings, as_object: bool, as_llvm: bool) -> bytes:
    """Returns what --cuda-device-only writes: PTX or AMDGPU assembly, machine code, or LLVM IR."""
    chip, *others = settings.gpu.chips_for(source.language)
    if others or source.language == gpu_toolchain.SIMULATED:
        raise XadError(
            "error: --cuda-device-only writes the code of one GPU\n"
            "  help: give --cuda-gpu-arch once, and leave out --gpu=cpu"
        )
    module, target = _for_chip(source, settings, chip)
    if as_llvm:
        return module.as_bitcode() if as_object else str(module).encode()
    if source.language == "hip" or not as_object:
        return common.assembly(module, target, as_object)
    folder = gpu_toolchain.find_toolkit(settings.gpu.toolkit)
    ptx = common.assembly(module, target)
    return nvidia.assemble(ptx, chip, source.path, folder, settings.verbose)


def _host(source: Source, settings: Settings, binary: bytes) -> ModuleRef:
    """Returns the host's IR, in which clang writes the launches and registers `binary`."""
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        file = Path(folder, "device.fatbin")
        file.write_bytes(binary)
        code = from_c(source, settings, "-Xclang", "-fcuda-include-gpubinary", "-Xclang", str(file))
    return native.parse(code, source.path)


def host_with_device(source: Source, settings: Settings) -> ModuleRef:
    """Returns the host's unoptimised IR, which has the device's finished code in it."""
    if source.language == "hip" or settings.gpu.device_only:
        raise XadError(
            f"{source.path}: error: xad builds only the device's side of this, and cannot link it\n"
            "  help: give --cuda-device-only with -S or -c"
        )
    chips = settings.gpu.chips_for(source.language)
    if source.language == gpu_toolchain.SIMULATED:
        module, _ = _portable(source, settings, chips[0])
        device = simulation.lower(module, Target.generic())
        return simulation.embed(_host(source, settings, b"xad"), device)
    ptx = {chip: common.assembly(*_for_chip(source, settings, chip)) for chip in chips}
    folder = gpu_toolchain.find_toolkit(settings.gpu.toolkit)
    return _host(source, settings, nvidia.fat_binary(ptx, source.path, folder, settings.verbose))
