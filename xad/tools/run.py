"""xad-run: compiles a program into memory, with its derivatives, and runs it."""

import ctypes
import os
import re
import signal
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NoReturn

from xad import __version__
from xad.driver.files import name_of
from xad.driver.large_stack import on_deep_stack
from xad.driver.options import Options, loading_options, takes_value
from xad.encoding import legible
from xad.errors import XadError
from xad.frontend.languages import language_of
from xad.tools.common import isolated, reporting

if TYPE_CHECKING:
    from xad.driver.artefacts import Bitcode

_HELP = """\
usage: xad-run [options] FILE... [--] [ARGUMENT...]
       xad-run [options] FILE... --entry NAME [ARGUMENT...]

Compiles the files in memory, as xad-cc would, and runs `main` with the arguments. The exit status
is the program's. With --entry, it calls the function NAME and prints its results, one a line, and
then each array that the call changed. An array is written as [1,2,3] or [[1,2],[3,4]].

LLVM IR (.ll, .bc) and MLIR (.mlir) need no C compiler.

options:
  --entry NAME          the function to call, in place of `main`
  -O2, -I, -D, -l, ...  as for xad-cc; the default is -O2
  --explain             print what each derivative keeps on its tape, and why
  --                    everything after it is the program's, even a file name or a flag
  --version, --help
"""

_LATE_FLAG = re.compile(r"-(O[0-3sz]|[IDUlL]\S+|std=.+|march=.+|-explain|-without=.+)")
"""The flags that are still the compiler's after the first file."""
_BINARIES = (".o", ".a", ".so")


@dataclass
class _Command:
    """The command line, parted into the compiler's words and the program's arguments."""

    compiler: list[str] = field(default_factory=list[str])
    program: str | None = None
    entry: str | None = None
    arguments: list[str] = field(default_factory=list[str])


def _is_input(word: str) -> bool:
    return bool(language_of(word) or word.lower().endswith(_BINARIES)) and os.path.isfile(word)


def _split(words: list[str]) -> _Command:
    """Parts the command line. After the first file, any word not plainly a compiler's ends ours."""
    command = _Command()
    while words:
        word, *words = words
        if word == "--":
            break
        if word.partition("=")[0] == "--entry":
            if "=" in word:
                command.entry = word.partition("=")[2]
            else:
                command.entry, *words = words or [""]
            if not command.entry:
                raise XadError("error: '--entry' needs a function's name after it")
            if command.program is not None and words[:1] != ["--"]:
                break
        elif command.program and not (
            "--" in words or _is_input(word) or _LATE_FLAG.fullmatch(word)
        ):
            words = [word, *words]
            break
        elif takes_value(word):
            command.compiler += [word, *words[:1]]
            words = words[1:]
        else:
            command.compiler.append(word)
            if command.program is None and (word == "-" or not word.startswith("-")):
                command.program = word
    command.arguments = words
    return command


def _compile_main(options: Options, name: str) -> tuple["Bitcode", bool]:
    """Returns the optimised program, and whether its `main` returns a status."""
    from xad.driver.artefacts import Bitcode
    from xad.driver.loader import plan_here
    from xad.driver.program import link_modules, target_of
    from xad.driver.resolve_requests import resolve_requests
    from xad.llvm import jit, native

    plan = plan_here(options)
    module = link_modules(plan.modules)
    main = next((f for f in module.functions if f.name == "main" and not f.is_declaration), None)
    returned, *taken = map(str, main.global_value_type.elements) if main else [""]
    if not re.fullmatch(r"void|i(32|64)", returned) or taken != ["i32", "ptr", "ptr"][: len(taken)]:
        problem = "'main' does not have the type of C's main" if main else "there is no 'main'"
        raise XadError(f"{name}: error: {problem}\n  help: call a function with --entry NAME")
    module = resolve_requests(module, plan.level, target_of(module, options), options.choices)
    image = Bitcode(module.as_bitcode(), replace(plan, modules=[]), options)
    jit.check_target(module)
    native.emit_object(module, native.Target.host(), level=0)  # What stops this would stop the JIT.
    return image, returned != "void"


def _load_main(options: Options, argv: Sequence[str]) -> Callable[[], int]:
    """Compiles the program in a child, loads it here, and returns a function that runs it."""
    from xad.driver.loader import load_here, shared_libraries
    from xad.llvm import native, runtimes

    name = name_of(argv[0])
    image, has_status = isolated(lambda: _compile_main(options, name))
    runtimes.share(list(filter(None, shared_libraries(image.plan, options))))
    library = on_deep_stack(lambda: load_here(native.parse(image.data, name), image.plan, options))
    function = ctypes.CFUNCTYPE(ctypes.c_int if has_status else None)(library.address("main"))
    strings = [ctypes.create_string_buffer(os.fsencode(word)) for word in argv]
    environment = ctypes.c_void_p.in_dll(ctypes.pythonapi, "environ")

    def run() -> int:
        pointers = (ctypes.c_void_p * (len(argv) + 1))(*map(ctypes.addressof, strings))
        return function(len(argv), pointers, environment) or 0

    return run


def _run_natively(main: Callable[[], int]) -> NoReturn:
    """Runs `main` as a process would: on the first thread, with default signals, then `exit`."""
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    ctypes.CDLL(None).exit(main())
    raise AssertionError("exit returned")


def _prepare(words: list[str], loaded: list[Callable[[], int]]) -> int:
    """Does all that was asked, except that a `main` to run is only put in `loaded`."""
    command = _split(words)
    if "--help" in command.compiler or "-h" in command.compiler:
        print(_HELP, end="")
    elif "--version" in command.compiler:
        print(f"xad-run {__version__}")
    elif command.program is None:
        raise XadError("xad-run: error: no input files\n  help: see `xad-run --help`")
    elif command.entry is None:
        options = loading_options(command.compiler)
        loaded.append(_load_main(options, [command.program, *command.arguments]))
    else:
        from xad.tools.entry import call_entry

        # Debug information gives the types that the function's pointers point at.
        options = loading_options(["-g", *command.compiler])
        name = legible(command.entry)
        on_deep_stack(lambda: call_entry(options, name, command.arguments))
    return 0


def main() -> int:
    loaded: list[Callable[[], int]] = []
    status = reporting(lambda: _prepare(sys.argv[1:], loaded))
    return status if status or not loaded else _run_natively(loaded[0])
