"""The link step: all the IR becomes one differentiated object, which the system's cc links."""

import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from xad.driver.elf import Elf, Symbols
from xad.driver.embedded_bitcode import Carried, carried_by
from xad.driver.files import name_of, staged_output
from xad.driver.libraries import ResolvedInput, contributions
from xad.driver.options import Binary, LinkItem, Options
from xad.errors import XadError
from xad.frontend import compilers
from xad.frontend.gpu_toolchain import Gpu
from xad.frontend.languages import (
    Settings,
    Source,
    is_cxx,
    passing_modules,
    run_clang,
    runtime_library,
)

if TYPE_CHECKING:
    from llvmlite.binding import ModuleRef

_OWN_RUNTIMES = ("-fopenmp", "-stdlib=", "-fsanitize=")
_LONGEST_STEM = 64
_NO_MAIN = re.compile(r"undefined (reference to .main.|symbol: main)$", re.M)
_NO_DEFAULT_LIBRARIES = {"-r", "-nostdlib", "-nodefaultlibs"}


@dataclass
class Plan:
    """A link, split into the modules to differentiate together and the rest of the line.

    Among the rest, an `Elf` is an object that has no file of its own.
    """

    level: int
    modules: list["ModuleRef"] = field(default_factory=list["ModuleRef"])
    rest: list[LinkItem | Elf] = field(default_factory=list[LinkItem | Elf])
    languages: set[str] = field(default_factory=set[str])
    named_outside: set[str] = field(default_factory=set[str])
    """The symbols that the binaries with no IR define or use."""


def symbols_of(module: "ModuleRef") -> Symbols:
    found = Symbols(set(), set())
    for value in (*module.functions, *module.global_variables):
        linkage = value.linkage.name
        if linkage not in ("internal", "private", "external_weak"):
            elsewhere = value.is_declaration or linkage == "available_externally"
            (found.needed if elsewhere else found.defined).add(value.name)
    return found


def _load_source(source: Source, settings: Settings) -> "ModuleRef":
    from xad.driver.program import load_source  # A link of plain objects does not start LLVM.

    return load_source(source, settings)


def _absorb(plan: Plan, item: LinkItem, added: ResolvedInput, keep_level: bool) -> None:
    """Put the IR that `item` brings among the modules, and what else it brings among the rest."""
    from xad.llvm import native

    plain: list[Elf] = []
    for file in added.objects:
        records = carried_by(file)
        plain += [] if records else [file]
        plan.modules += [native.parse(record.bitcode, file.name) for record in records]
        if not keep_level:
            plan.level = max([plan.level, *(record.level for record in records)])
    for file in filter(None, [*plain, added.shared]):
        plan.named_outside.update(*file.symbols)
    # The linker leaves an archive's absorbed members alone: their names are defined by then.
    plan.rest += [item] if added.on_demand or plain == added.objects else plain


def plan_link(
    options: Options,
    absorb_all: bool = False,
    load: Callable[[Source, Settings], "ModuleRef"] = _load_source,
) -> Plan:
    """Compile the sources with `load`, and decide which objects give up their IR.

    They all do if any part of the program holds a request, and otherwise none does.
    """
    with passing_modules(options.settings()) as settings:
        compiled = {source: load(source, settings) for source in options.sources}
    symbols = {source: symbols_of(module) for source, module in compiled.items()}
    added = contributions(options.link_line, symbols)
    carried: list[Carried] = [c for one in added for file in one.objects for c in carried_by(file)]
    requested = (
        absorb_all
        or any(record.requests for record in carried)
        or any(found.has_requests for found in symbols.values())
    )
    plan = Plan(options.level, languages={unit.language for unit in (*compiled, *carried)})
    for item, its_objects in zip(options.link_line, added, strict=True):
        if isinstance(item, Source):
            if item not in compiled:
                raise XadError(f"{item.path}: error: the file is given twice")
            plan.modules.append(compiled.pop(item))
        elif requested:
            _absorb(plan, item, its_objects, keep_level=options.level_name is not None)
        else:
            plan.rest.append(item)
    return plan


def _runtime_arguments(languages: Iterable[str], gpu: Gpu) -> list[str]:
    arguments: list[str] = []
    for library in filter(None, (runtime_library(name, gpu) for name in sorted(languages))):
        arguments += [str(library)] + [f"-Wl,-rpath,{library.parent}"] * (library.suffix == ".so")
    return arguments


def run_linker(line: Sequence[LinkItem | Elf], plan: Plan, options: Options, output: Path) -> None:
    """Link `line`, with the libraries that the languages of `plan` need."""
    flags = options.link_flags
    cxx = options.cxx or any(map(is_cxx, plan.languages))
    command = [*compilers.linker(cxx, any(flag.startswith(_OWN_RUNTIMES) for flag in flags))]
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        for index, item in enumerate(line):
            if isinstance(item, Elf):
                stem = re.sub(r"[^\w.-]", "_", Path(item.name).stem[:_LONGEST_STEM], flags=re.ASCII)
                (file := Path(folder, f"{index}-{stem}.o")).write_bytes(item.data)
                item = str(file)
            command.append(item if isinstance(item, str) else item.path)
        if _NO_DEFAULT_LIBRARIES.isdisjoint(flags):
            command += [*_runtime_arguments(plan.languages, options.gpu), "-lm"]
        command += ["-o", str(output)]
        printed = compilers.run(command, output.name, options.verbose)
    print(printed.decode(errors="replace"), end="")


def _compiled(plan: Plan, options: Options) -> list[Elf]:
    if not plan.modules:
        return []
    from xad.driver import program
    from xad.driver.resolve_requests import resolve_requests
    from xad.driver.sanitise import sanitised
    from xad.llvm import native

    module = program.link_modules(plan.modules)
    name, target = module.name, program.target_of(module, options)
    module = resolve_requests(module, plan.level, target, options.choices, plan.named_outside)
    module = sanitised(module, options)
    return [Elf(name, native.emit_object(module, target, plan.level))]


def assemble_sources(options: Options, folder: str) -> None:
    """Replace the sources in assembly language, which have no IR, by objects in `folder`."""
    for index, item in enumerate(options.link_line):
        if isinstance(item, Source) and item.language.startswith("assembler"):
            output = str(Path(folder, f"{index}.o"))
            run_clang(item, options.settings(), "-c", "-o", output)
            options.link_line[index] = Binary(output)


def _without_main(options: Options) -> XadError:
    names = ", ".join(name_of(item.path) for item in (*options.sources, *options.binaries))
    return XadError(
        f"{names}: error: there is no 'main', which a program needs\n"
        "  help: add the file that has it, or give -c for an object or -shared for a library"
    )


def link(options: Options) -> None:
    """Write the program or shared library that `options` describe."""
    name = options.output or "a.out"
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        assemble_sources(options, folder)
        options.compile_flags += options.dependency_flags(name)
        options.compile_flags += ["-fPIC"] * ("-shared" in options.link_flags)
        plan = plan_link(options)
        line = [*_compiled(plan, options), *plan.rest]
        with staged_output(name) as output:
            try:
                run_linker(line, plan, options, output)
            except XadError as error:
                raise _without_main(options) if _NO_MAIN.search(str(error)) else error from None
