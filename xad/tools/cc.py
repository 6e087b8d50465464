"""xad-cc and xad-c++: stand-ins for cc and c++ that differentiate what they compile."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from xad import __version__
from xad.driver.files import write_atomically
from xad.driver.options import Options, Stage, parse_options
from xad.errors import XadError
from xad.frontend import compilers
from xad.frontend.cargo import is_rustc_command
from xad.frontend.languages import CMAKE_FOLDER, JULIA_FOLDER, preprocessed
from xad.tools.common import run_tool

_HELP = """\
usage: {name} [options] FILE...

Compiles and links as {stands_for} does, and replaces each call of __enzyme_autodiff and its
relatives, and each `ad` op in MLIR, by the derivative that it asks for.

The extension picks the language: C, C++, Rust (.rs), Fortran (.f90), LLVM IR (.ll, .bc) or
MLIR (.mlir). Objects and static libraries from `{name} -c` are differentiated at link time.
For a Cargo project, run cargo with RUSTC_WRAPPER=xad-cc.

options:
  -o FILE               write to FILE; "-" is standard output
  -c, -S, -E            stop at an object, at assembly, or after preprocessing
  -emit-llvm            with -S or -c, write differentiated LLVM IR, as text or bitcode
  -shared, -static      link a shared library, or a static program
  -O0 ... -O3, -Os      how much to optimise; derivatives are the same at every level
  -march=native         use all of this processor; by default the code runs on any
  --strict-fp           inside derivatives, never reorder primal sums or vectorise primal maths
  --explain             print what each derivative keeps on its tape, and why
  --without=A,B         leave out these optimisations of derivatives, or all of them
  --cuda-gpu-arch=CHIP  the GPU to compile CUDA (.cu) or HIP (.hip) for; it may be repeated
  --cuda-device-only    with -S or -c, write only the GPU's code: PTX, AMDGPU or machine code
  --gpu=cpu             run CUDA's kernels on CPU threads, with no GPU and no toolkit
  --gpu-arena=SIZE      the device memory for tapes that have no bound; by default 256M
  -fsanitize=thread     look for data races, in derivatives and simulated kernels too
  -g                    keep debug information
  -x LANGUAGE           the language of the files after it: c, c++, rust, fortran, ir, mlir, none
  -I, -D, -std=, -W...  these, and -f..., -m... and -M..., go to clang or flang
  -L, -l, -Wl,...       these go to the linker; libm is always linked
  @FILE                 read more arguments from FILE
  -v                    show the commands that are run
  --print-enzyme-dir    print the folder to give CMake as Enzyme_DIR
  --print-julia-dir     print the folder to put on Julia's load path, for `using Xad`
  --version, --help

environment:
  XAD_CLANG             the clang to use, in place of the newest on PATH or the ziglang wheel
  XAD_CACHE_DIR         where derivatives are kept between builds; by default ~/.cache/xad
  XAD_CACHE_MB          the greatest size of that cache; 0 turns it off
  XAD_DUMP=DIR          write each stage of the compilation, and its time, to DIR
  XAD_TRACEBACK=1       show where a fault in xad happened
"""

_QUERIES = ("-dump", "-print-", "--print-")
"""Build systems ask a compiler about itself with these flags, and clang answers for xad."""
_LINKER_QUERIES = {"-Wl,--version", "-Wl,-v", "-Wl,--help"}


def _check_output(options: Options) -> None:
    """Raises an error if the outputs that `options` ask for make no sense."""
    if options.emit_llvm and options.stage == Stage.LINK:
        raise XadError("error: -emit-llvm cannot be used when linking\n  help: add -S or -c")
    if options.output is None:
        return
    if options.stage != Stage.LINK and len(options.sources) > 1:
        raise XadError("error: -o names one output, and -c, -S or -E makes one for each source")
    output = os.path.realpath(options.output)
    for item in (*options.sources, *options.binaries):
        if os.path.isfile(item.path) and os.path.realpath(item.path) == output:
            raise XadError(f"{item.path}: error: the output would overwrite this input")


def _build(options: Options) -> None:
    """Does the build. Each kind imports only what it needs, since start-up time counts."""
    if options.stage == Stage.LINK:
        from xad.driver.link import link

        return link(options)
    for unused in options.binaries:
        print(f"{unused.path}: warning: not used, since nothing is linked", file=sys.stderr)
    if options.stage == Stage.PREPROCESS:
        for source in options.sources:
            write_atomically(options.output or "-", preprocessed(source, options.settings()))
    else:
        from xad.driver.compile import compile_sources

        compile_sources(options)


def _run(arguments: Sequence[str], cxx: bool) -> int:
    stands_for = "c++" if cxx else "cc"
    name = f"xad-{stands_for}"
    if is_rustc_command(arguments):
        from xad.driver.cargo import build_crate

        return build_crate(arguments)
    if "--help" in arguments or "-h" in arguments:
        print(_HELP.format(name=name, stands_for=stands_for), end="")
    elif "--version" in arguments or list(arguments) == ["-v"]:
        print(f"{name} {__version__}")
        with suppress(XadError):  # Build systems choose their flags by the name in this line.
            print(compilers.run([*compilers.clang(cxx), "--version"], name).decode().split("\n")[0])
    elif "--print-enzyme-dir" in arguments:
        print(CMAKE_FOLDER)
    elif "--print-julia-dir" in arguments:
        print(JULIA_FOLDER)
    elif any(argument.startswith(_QUERIES) for argument in arguments):
        write_atomically("-", compilers.run([*compilers.clang(cxx), *arguments], name))
    elif not _LINKER_QUERIES.isdisjoint(arguments) and all(x[:1] == "-" for x in arguments):
        write_atomically("-", compilers.run([*compilers.linker(cxx), *arguments], name))
    else:
        options = parse_options(arguments, cxx)
        if not (options.sources or options.binaries):
            raise XadError(f"{name}: error: no input files\n  help: see `{name} --help`")
        _check_output(options)
        _build(options)
    return 0


def main() -> int:
    return run_tool(lambda: _run(sys.argv[1:], cxx=False))


def main_cxx() -> int:
    return run_tool(lambda: _run(sys.argv[1:], cxx=True))
