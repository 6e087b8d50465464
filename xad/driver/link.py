"""The link step: all the IR becomes one differentiated module, whose code the system's cc links.

LLVM is imported only once there is IR, so that a link of plain objects does not pay for it.
"""

import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from xad.driver import progress
from xad.driver.elf import Elf, Symbols
from xad.driver.embedded_bitcode import embedded_modules
from xad.driver.files import name_of, staged_output
from xad.driver.libraries import ResolvedInput, resolve_inputs
from xad.driver.options import Binary, LinkItem, Options
from xad.errors import XadError
from xad.frontend import compilers
from xad.frontend.gpu_toolchain import Gpu
from xad.frontend.languages import (
    Settings,
    Source,
    is_cxx,
    run_clang,
    runtime_library,
    with_temporary_modules,
)

if TYPE_CHECKING:
    from llvmlite.binding import ModuleRef

Loader = Callable[[dict[Source, Settings]], dict[Source, "ModuleRef"]]
"""A function that compiles sources, as `program.load_sources` does."""

_NEEDS_CLANG_RUNTIME = ("-fopenmp", "-stdlib=", "-fsanitize=")
_LONGEST_STEM = 64
_NO_MAIN = re.compile(r"undefined (reference to .main.|symbol: main)$", re.M)
_INDIRECT_BLAS = re.compile(r"symbol .[sd][a-z0-9]{3,5}_(64_)?.\n.*DSO missing from command line")
"""GNU ld's complaint if a derivative of LAPACK calls BLAS, and the program names only LAPACK."""
_RELOCATABLE = re.compile(r"(^|,)(-r|--relocatable)($|,)")
"""A flag by which the output is an object, and may be linked again with another such."""
_NO_DEFAULT_LIBRARIES = {"-r", "-nostdlib", "-nodefaultlibs"}


@dataclass
class Plan:
    """A link, split into the modules to differentiate together and the rest of the line."""

    level: int
    modules: list["ModuleRef"] = field(default_factory=list["ModuleRef"])
    rest: list[LinkItem | Elf] = field(default_factory=list[LinkItem | Elf])
    """What goes to the linker as it is. An `Elf` is an object that has no file of its own."""
    languages: set[str] = field(default_factory=set[str])
    named_outside: set[str] = field(default_factory=set[str])
    """The symbols that the binaries with no IR define or use."""


def link(options: Options) -> None:
    """Writes the program or shared library that `options` describe."""
    name = options.output or "a.out"
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        _assemble_sources(options, folder)
        options.compile_flags += options.dependency_flags(name)
        if "-shared" in options.link_flags:
            options.compile_flags.append("-fPIC")
        plan = plan_link(options)
        objects = _differentiated_objects(plan, options) if plan.modules else []
        progress.announce(f"linking {name_of(name)}")
        with staged_output(name) as output:
            try:
                run_linker([*objects, *plan.rest], plan, options, output)
            except XadError as error:
                raise _missing_main(options) if _NO_MAIN.search(str(error)) else error from None


def _assemble_sources(options: Options, folder: str) -> None:
    """Replaces the sources in assembly language, which have no IR, by objects in `folder`."""
    for index, item in enumerate(options.link_line):
        if isinstance(item, Source) and item.language.startswith("assembler"):
            output = str(Path(folder, f"{index}.o"))
            run_clang(item, options.settings(), "-c", "-o", output)
            options.link_line[index] = Binary(output)


def symbols_of(module: "ModuleRef") -> Symbols:
    """Returns what the symbol table of the object for `module` would say."""
    found = Symbols(set(), set())
    for value in (*module.functions, *module.global_variables):
        linkage = value.linkage.name
        if linkage in ("internal", "private", "external_weak"):
            continue
        if value.is_declaration or linkage == "available_externally":
            found.needed.add(value.name)
        else:
            found.defined.add(value.name)
    return found


def _load_sources(sources: dict[Source, Settings]) -> dict[Source, "ModuleRef"]:
    if not sources:
        return {}
    from xad.driver.program import load_sources

    return load_sources(sources)


def plan_link(options: Options, wants_all_ir: bool = False, load: Loader = _load_sources) -> Plan:
    """Compiles the sources with `load`, and decides which objects are replaced by their IR.

    They all are if any part of the program holds a request, and otherwise none is.
    """
    with with_temporary_modules(options.settings()) as settings:
        compiled = load(dict.fromkeys(options.sources, settings))
    symbols = {source: symbols_of(module) for source, module in compiled.items()}
    resolved = resolve_inputs(options.link_line, symbols)
    objects = [file for each in resolved for file in each.objects]
    embedded = [module for file in objects for module in embedded_modules(file)]
    uses_embedded_ir = (
        wants_all_ir
        or any(module.has_requests for module in embedded)
        or any(found.has_requests for found in symbols.values())
    )
    plan = Plan(options.level, languages={each.language for each in (*compiled, *embedded)})
    for item, its_input in zip(options.link_line, resolved, strict=True):
        if isinstance(item, Source):
            if item not in compiled:
                raise XadError(f"{item.path}: error: the file is given twice")
            plan.modules.append(compiled.pop(item))
        elif uses_embedded_ir:
            _add_binary(plan, item, its_input)
        else:
            plan.rest.append(item)
    if uses_embedded_ir and options.level_name is None:
        plan.level = max([plan.level, *(module.level for module in embedded)])
    return plan


def _add_binary(plan: Plan, item: LinkItem, resolved: ResolvedInput) -> None:
    """Adds the IR that `item` brings to the plan's modules, and all else to the rest."""
    from xad.llvm import native

    without_ir: list[Elf] = []
    for file in resolved.objects:
        embedded = embedded_modules(file)
        if not embedded:
            without_ir.append(file)
        for module in embedded:
            first = plan.modules[0] if plan.modules else None
            plan.modules.append(native.parse(module.bitcode, file.name, beside=first))
    for file in filter(None, [*without_ir, resolved.shared]):
        plan.named_outside.update(file.symbols.defined, file.symbols.needed)
    # The linker will not pull the members whose IR was taken: their names are defined by then.
    if resolved.is_searched or without_ir == resolved.objects:
        plan.rest.append(item)
    else:
        plan.rest += without_ir


def _differentiated_objects(plan: Plan, options: Options) -> list[Elf]:
    """Returns the machine code for all the modules of `plan`, with their requests resolved."""
    from xad.driver import program
    from xad.driver.large_modules import emit_objects
    from xad.driver.resolve_requests import resolve_requests
    from xad.driver.sanitise import sanitised
    from xad.frontend.prepare.enzyme_options import with_enzyme_options
    from xad.llvm import native

    module = program.link_modules(plan.modules)
    if options.enzyme_for_link:
        module = with_enzyme_options(module, options.enzyme_for_link)
    name = module.name
    target = program.target_of(module, options)
    module = resolve_requests(module, plan.level, target, options.choices, plan.named_outside)
    module = sanitised(module, options)
    progress.announce("generating machine code")
    if any(_RELOCATABLE.search(flag) for flag in options.link_flags):
        return [Elf(name, native.emit_object(module, target, plan.level))]
    return [Elf(name, code) for code in emit_objects(module, target, plan.level)]


def run_linker(line: Sequence[LinkItem | Elf], plan: Plan, options: Options, output: Path) -> None:
    """Links `line`, with the libraries that the languages of `plan` need."""
    flags = options.link_flags
    cxx = options.cxx or any(map(is_cxx, plan.languages))
    prefers_clang = any(flag.startswith(_NEEDS_CLANG_RUNTIME) for flag in flags)
    command = list(compilers.linker(cxx, prefers_clang))
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        for index, item in enumerate(line):
            if isinstance(item, Elf):
                # The linker's messages name this file, so it is called after its source.
                stem = re.sub(r"[^\w.-]", "_", Path(item.name).stem[:_LONGEST_STEM], flags=re.ASCII)
                file = Path(folder, f"{index}-{stem}.o")
                file.write_bytes(item.data)
                command.append(str(file))
            else:
                command.append(item if isinstance(item, str) else item.path)
        if _NO_DEFAULT_LIBRARIES.isdisjoint(flags):
            command += [*_runtime_arguments(plan.languages, options.gpu), "-lm"]
        command += ["-o", str(output)]
        try:
            printed = compilers.run(command, output.name, options.verbose)
        except XadError as error:
            if not _INDIRECT_BLAS.search(str(error)):
                raise
            command.insert(1, "-Wl,--copy-dt-needed-entries")
            printed = compilers.run(command, output.name, options.verbose)
    print(printed.decode(errors="replace"), end="")


def _runtime_arguments(languages: Iterable[str], gpu: Gpu) -> list[str]:
    """Returns the linker's arguments for the run-time libraries of `languages`."""
    arguments: list[str] = []
    for language in sorted(languages):
        if library := runtime_library(language, gpu):
            arguments.append(str(library))
            if library.suffix == ".so":
                arguments.append(f"-Wl,-rpath,{library.parent}")
    return arguments


def _missing_main(options: Options) -> XadError:
    names = ", ".join(name_of(item.path) for item in (*options.sources, *options.binaries))
    return XadError(
        f"{names}: error: there is no 'main', which a program needs\n"
        "  help: add the file that has it, or give -c for an object or -shared for a library"
    )
