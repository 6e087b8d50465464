"""From source files of any language to LLVM modules, and from those to one whole program."""

import re
from collections.abc import Iterable
from dataclasses import replace

from llvmlite.binding import ModuleRef

from xad.driver.files import check_source, name_of, read_input
from xad.driver.options import Options
from xad.errors import XadError
from xad.frontend import gpu_toolchain, julia
from xad.frontend.ir import read_ir
from xad.frontend.languages import FRONT_ENDS, Settings, Source
from xad.frontend.prepare.directives import with_directives_registered
from xad.frontend.prepare.enzyme_abi import STRICT_FP
from xad.llvm import native
from xad.llvm.native import Target

_FEATURE_FLAG = re.compile(r"-m(no-)?((s?sse|avx|bmi)[\w.]*|fma|f16c|popcnt|lzcnt)")


def load_source(source: Source, settings: Settings) -> ModuleRef:
    """The unoptimised IR of one file. The `ad` ops of an MLIR file are lowered on the way."""
    check_source(source.path)
    if source.language == "mlir":
        from xad.driver import mlir

        return mlir.to_llvm(mlir.read(source.path), name_of(source.path), settings)
    if source.language in gpu_toolchain.LANGUAGES:
        from xad.driver import gpu

        module = gpu.host_with_device(source, settings)
    else:
        module = _compiled(source, settings)
    if settings.choices.strict_fp:
        native.link(module, native.parse(f"{STRICT_FP} = weak hidden constant i8 1", source.path))
    return module


def _compiled(source: Source, settings: Settings) -> ModuleRef:
    name = name_of(source.path)
    if source.language == "ir":
        data = read_input(source.path)
        module = read_ir(data, name)
        if julia.is_from_julia(data):
            return native.parse(julia.standalone(str(module), name), name)
        return with_directives_registered(module)
    if source.language not in FRONT_ENDS:
        raise XadError(
            f"{source.path}: error: xad cannot turn {source.language} into LLVM IR\n"
            "  help: give it C, C++, Rust, Fortran, LLVM IR or MLIR"
        )
    return native.parse(FRONT_ENDS[source.language](source, settings), name)


def link_modules(modules: Iterable[ModuleRef]) -> ModuleRef:
    """One module made of them all. Compilers spell the same machine's triple in several ways."""
    program, *others = modules
    for other in others:
        if other.triple.partition("-")[0] == program.triple.partition("-")[0]:
            other.triple, other.data_layout = program.triple, program.data_layout
        native.link(program, other)
    return program


def target_of(module: ModuleRef, options: Options) -> Target:
    """The processor that the flags ask for, for the functions that do not name their own."""
    target = Target.generic(module.triple)
    if options.cpu:
        target = Target.host() if options.cpu == "native" else replace(target, cpu=options.cpu)
    flags = filter(None, map(_FEATURE_FLAG.fullmatch, options.compile_flags))
    # LLVM warns of a processor that it does not know, and would then abort for want of this.
    essential = "+64bit" if target.triple.startswith("x86_64") else ""
    features = [
        essential,
        target.features,
        *(("-" if flag[1] else "+") + flag[2] for flag in flags),
    ]
    return replace(target, features=",".join(filter(None, features)))
