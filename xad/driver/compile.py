"""The builds that stop short of linking, -S and -c, which make one output of each source."""

import ctypes
import tempfile
from pathlib import Path

from llvmlite.binding import ModuleRef

from xad.driver import parallel, program, progress
from xad.driver.elf import Symbols
from xad.driver.embedded_bitcode import EmbeddedModule
from xad.driver.files import write_atomically
from xad.driver.link import symbols_of
from xad.driver.options import Options, Stage
from xad.driver.resolve_requests import resolve_requests
from xad.driver.sanitise import sanitised
from xad.errors import XadError
from xad.frontend import gpu_toolchain
from xad.frontend.languages import Settings, Source, run_clang
from xad.frontend.prepare.builtins import define_missing
from xad.llvm import native
from xad.llvm.native import Target

_WITHOUT_IR = ("assembler", "assembler-with-cpp", "c-header", "c++-header")


def compile_sources(options: Options) -> None:
    """Writes the object, the assembly or the LLVM IR for each source."""
    sources = options.sources
    results = parallel.for_each_source(
        lambda source: _translate(source, options), sources, options.compile_flags
    )
    for source, data in zip(sources, results, strict=True):
        write_atomically(_output_for(source, options), data)


def _output_for(source: Source, options: Options) -> str:
    if source.is_header:
        return options.output or f"{source.path}.pch"
    if options.stage == Stage.OBJECT:
        suffix = ".bc" if options.emit_llvm else ".o"
    else:
        suffix = ".ll" if options.emit_llvm else ".s"
    return options.output or Path(source.path).stem + suffix


def _translate(source: Source, options: Options) -> bytes:
    """Returns the contents of the output for `source`."""
    settings = options.settings(*options.dependency_flags(_output_for(source, options)))
    is_binary = options.stage == Stage.OBJECT
    if source.language in _WITHOUT_IR:
        return _made_by_clang(source, settings, "-c" if is_binary else "-S")
    if options.gpu.device_only and source.language in gpu_toolchain.LANGUAGES:
        from xad.driver.gpu import device_code

        return device_code(source, settings, is_binary, options.emit_llvm)
    module = program.load_source(source, settings)
    target = program.target_of(module, options)
    if is_binary and not options.emit_llvm:
        return _object(module, source.language, target, options)
    module = sanitised(resolve_requests(module, options.level, target, options.choices), options)
    if is_binary:
        return module.as_bitcode()
    if options.emit_llvm:
        return str(module).encode()
    return native.emit_assembly(module, target, options.level).encode()


def _made_by_clang(source: Source, settings: Settings, action: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        output = Path(folder, "output")
        run_clang(source, settings, action, "-o", str(output))
        try:
            return output.read_bytes()
        except FileNotFoundError:
            raise XadError(f"{source.path}: error: {action} makes nothing of this file") from None


def _object(module: ModuleRef, language: str, target: Target, options: Options) -> bytes:
    """Returns an object that has the unoptimised IR of `module` embedded in it.

    Its requests are resolved, so that any linker can use it, unless they need another file.
    Then they are left for the link, which reports what is still wrong with them.
    """
    name = module.name
    level = options.level
    symbols = symbols_of(module)
    embedded = EmbeddedModule(language, level, symbols.has_requests, module.as_bitcode())
    try:
        module = sanitised(resolve_requests(module, level, target, options.choices), options)
    except XadError:
        if _is_whole_program(symbols):
            raise
        module = native.optimised(native.parse(embedded.bitcode, name), level, target)
        define_missing(module)
    module = program.link_modules([module, native.parse(embedded.as_llvm(), name, beside=module)])
    progress.announce(f"generating machine code for {name}")
    return native.emit_object(module, target, level)


def _is_whole_program(symbols: Symbols) -> bool:
    """Returns whether a file has `main`, and uses nothing from outside but the C library."""
    c_library = ctypes.CDLL("libm.so.6")  # A look-up in libm searches libc too.
    return "main" in symbols.defined and all(
        name.startswith(("llvm.", "xad_")) or "enzyme_" in name or hasattr(c_library, name)
        for name in symbols.needed
    )
