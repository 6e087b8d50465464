"""Turns source files of any language into unoptimised LLVM modules, and those into one program."""

import re
from collections.abc import Iterable
from dataclasses import replace

from llvmlite.binding import ModuleRef

from xad.disk_cache import fingerprints
from xad.disk_cache.results import cached
from xad.driver import linkage, parallel
from xad.driver.files import check_source, name_of, read_input
from xad.driver.options import Options
from xad.errors import XadError
from xad.frontend import compilers, gpu_toolchain
from xad.frontend.languages import FRONT_ENDS, Settings, Source
from xad.llvm import native
from xad.llvm.native import Target

_FEATURE_FLAG = re.compile(r"-m(?P<off>no-)?(?P<name>(s?sse|avx|bmi)[\w.]*|fma|f16c|popcnt|lzcnt)")

# The imports inside the functions below are slow, and most builds need none of them.


def load_sources(sources: dict[Source, Settings]) -> dict[Source, ModuleRef]:
    """Returns the module of each source, which is compiled with its settings, on all cores."""
    order = list(sources)
    if not parallel.is_worth_forking(order):
        return {source: load_source(source, sources[source]) for source in parallel.in_turn(order)}

    def compile_to_bitcode(source: Source) -> bytes:
        return load_source(source, sources[source]).as_bitcode()

    modules: dict[Source, ModuleRef] = {}
    results = parallel.for_each_source(compile_to_bitcode, order, sources[order[0]].flags)
    for source, bitcode in zip(order, results, strict=True):
        # Modules that share a context can be linked without being copied.
        modules[source] = native.parse(bitcode, name_of(source.path), beside=modules.get(order[0]))
    return modules


def load_source(source: Source, settings: Settings) -> ModuleRef:
    """Returns the unoptimised IR of one file. An MLIR file's `ad` ops are lowered on the way."""
    check_source(source.path)
    name = name_of(source.path)
    if source.language == "mlir":
        return _load_mlir(read_input(source.path), name, settings)
    if source.language in gpu_toolchain.LANGUAGES:
        from xad.driver import gpu

        module = gpu.host_with_device(source, settings)
    elif source.language == "ir":
        from xad.frontend.ir import load_ir

        module = load_ir(read_input(source.path), name)
    elif source.language in FRONT_ENDS:
        module = native.parse(FRONT_ENDS[source.language](source, settings), name)
    else:
        raise XadError(
            f"{source.path}: error: xad cannot turn {source.language} into LLVM IR\n"
            "  help: give it C, C++, Rust, Fortran, LLVM IR or MLIR"
        )
    if settings.enzyme:
        from xad.frontend.prepare.enzyme_options import with_enzyme_options

        module = with_enzyme_options(module, settings.enzyme)
    if settings.choices.strict_fp:
        from xad.frontend.prepare.enzyme_abi import STRICT_FP

        native.link(module, native.parse(f"{STRICT_FP} = weak hidden constant i8 1", source.path))
    return module


def _load_mlir(data: bytes, name: str, settings: Settings) -> ModuleRef:
    def lower() -> bytes:
        from xad.driver import mlir

        return mlir.to_llvm(mlir.parse(data, name), name, settings).as_bitcode()

    # clang compiles the simulator on which a `gpu.launch` runs.
    clang = compilers.fingerprint(["c"]) if b"gpu.launch" in data else None
    choices = fingerprints.of_choices(settings.choices)
    inputs = data, name, choices, settings.cpu, settings.gpu, clang
    return native.parse(cached("mlir", inputs, lower), name)


def link_modules(modules: Iterable[ModuleRef]) -> ModuleRef:
    """Returns the first of `modules`, with the others linked into it."""
    program, *others = modules
    if others:
        linkage.bind_tensor_functions([program, *others])
    for other in others:
        # Compilers spell the same machine's triple in several ways, of which LLVM would warn.
        if other.triple.partition("-")[0] == program.triple.partition("-")[0]:
            other.triple = program.triple
            other.data_layout = program.data_layout
        native.link(program, other)
    return program


def target_of(module: ModuleRef, options: Options) -> Target:
    """Returns the processor that the flags ask for, for functions that do not name their own."""
    target = Target.generic(module.triple)
    if options.cpu:
        target = Target.host() if options.cpu == "native" else replace(target, cpu=options.cpu)
    features: list[str] = []
    if target.triple.startswith("x86_64"):
        # LLVM warns of a processor that it does not know, and would then abort for want of this.
        features.append("+64bit")
    if target.features:
        features.append(target.features)
    for flag in filter(None, map(_FEATURE_FLAG.fullmatch, options.compile_flags)):
        features.append(("-" if flag["off"] else "+") + flag["name"])
    return replace(target, features=",".join(features))
