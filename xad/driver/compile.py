"""The steps that stop short of linking, -S and -c, one source file at a time."""

import ctypes
from pathlib import Path

from llvmlite.binding import ModuleRef

from xad.driver import program
from xad.driver.elf import Symbols
from xad.driver.embedded_bitcode import Carried
from xad.driver.files import staged_output, write_atomically
from xad.driver.link import symbols_of
from xad.driver.options import Options, Stage
from xad.driver.resolve_requests import resolve_requests
from xad.driver.sanitise import sanitised
from xad.errors import XadError
from xad.frontend import gpu_toolchain
from xad.frontend.languages import Source, run_clang
from xad.frontend.prepare.builtins import define_missing
from xad.llvm import native
from xad.llvm.native import Target

_SUFFIXES = {
    (Stage.ASSEMBLY, False): ".s",
    (Stage.ASSEMBLY, True): ".ll",
    (Stage.OBJECT, False): ".o",
    (Stage.OBJECT, True): ".bc",
}
_WITHOUT_IR = ("assembler", "assembler-with-cpp", "c-header", "c++-header")


def _is_whole_program(symbols: Symbols) -> bool:
    """Whether it has `main`, and uses nothing from outside but the C library."""
    libraries = ctypes.CDLL("libm.so.6")
    return "main" in symbols.defined and all(
        name.startswith("llvm.")
        or name.startswith("xad_")
        or "enzyme_" in name
        or hasattr(libraries, name)
        for name in symbols.needed
    )


def _object(
    module: ModuleRef, language: str, level: int, target: Target, options: Options
) -> bytes:
    """An object that carries the IR of `module`.

    Its requests are resolved, so that any linker can use it, unless they need another file:
    then they are left for the link, which reports what is still wrong with them.
    """
    name, symbols = module.name, symbols_of(module)
    carried = Carried(language, level, symbols.has_requests, module.as_bitcode())
    try:
        module = sanitised(resolve_requests(module, level, target, options.choices), options)
    except XadError:
        if _is_whole_program(symbols):
            raise
        module = native.parse(carried.bitcode, name)
        module = native.optimised(module, level, target)
        define_missing(module)
    module = program.link_modules([module, native.parse(carried.as_module(), name, beside=module)])
    return native.emit_object(module, target, level)


def _translate(source: Source, options: Options, output: str) -> bytes:
    settings = options.settings(*options.dependency_flags(output))
    if options.gpu.device_only and source.language in gpu_toolchain.LANGUAGES:
        from xad.driver.gpu import device_code

        return device_code(source, settings, options.stage == Stage.OBJECT, options.emit_llvm)
    module = program.load_source(source, settings)
    level, target = options.level, program.target_of(module, options)
    if options.stage == Stage.OBJECT and not options.emit_llvm:
        return _object(module, source.language, level, target, options)
    module = sanitised(resolve_requests(module, level, target, options.choices), options)
    if options.stage == Stage.OBJECT:
        return module.as_bitcode()
    text = str(module) if options.emit_llvm else native.emit_assembly(module, target, level)
    return text.encode()


def compile_source(source: Source, options: Options) -> None:
    """Write the object, assembly or LLVM IR for `source`."""
    suffix = _SUFFIXES[options.stage, options.emit_llvm]
    output = options.output or Path(source.path).stem + suffix
    if source.language in _WITHOUT_IR:
        with staged_output(output) as staged:
            action = "-c" if options.stage == Stage.OBJECT else "-S"
            settings = options.settings(*options.dependency_flags(output))
            run_clang(source, settings, action, "-o", str(staged))
    else:
        write_atomically(output, _translate(source, options, output))
