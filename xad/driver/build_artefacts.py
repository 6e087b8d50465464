"""Makes images: of a program, and of code that is to be loaded beside it.

The system's loader prefers the process's symbols, so a derivative that asked for the variable
`step` would get the C library's function. It asks for an alias, which only the program defines.
"""

import os
import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from llvmlite.binding import Linkage, ModuleRef

from xad.driver.artefacts import OWN, SONAME, Bitcode, Image, SharedObject
from xad.driver.elf import Elf
from xad.driver.link import Plan, run_linker
from xad.driver.loader import shared_libraries
from xad.driver.options import Binary, LinkItem, Options
from xad.errors import XadError
from xad.frontend import compilers
from xad.llvm import native
from xad.llvm.native import Target
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain, spell

_SHARED = ("-shared", "-Wl,-Bsymbolic", "-Wl,-z,noexecstack", "-Wl,--no-as-needed")
_FOR_PROGRAMS = re.compile(r"-(static(-pie)?|(no-?)?pie|Wl,--(no-)?whole-archive)")


def _absolute(item: LinkItem | Elf) -> LinkItem | Elf:
    """Returns an item of a link line that means the same from any current folder."""
    if isinstance(item, Binary):
        return Binary(os.path.abspath(item.path))
    is_folder = isinstance(item, str) and item.startswith("-L")
    return f"-L{os.path.abspath(str(item)[2:])}" if is_folder else item


def _is_object(item: LinkItem | Elf) -> bool:
    return isinstance(item, Elf) or (isinstance(item, Binary) and item.path.endswith(".o"))


def _for_library(module: ModuleRef) -> TextModule:
    """Returns the text of `module` without what assumes an executable, as IR without -fPIC does."""
    text_module = TextModule(str(module))
    text_module.metadata.set_module_flag("PIE Level", "i32 0")
    for symbol in text_module.symbols.values():
        if not symbol.body or symbol.linkage == "available_externally":
            symbol.scope = ""
        elif "hidden" not in symbol.scope:
            symbol.scope = symbol.scope.replace("dso_local ", "")
        symbol.drop_tls_model()
    return text_module


def _export(module: TextModule) -> dict[str, str]:
    """Adds the aliases, and returns the name by which other libraries know each definition."""
    exports: dict[str, str] = {}
    for name, symbol in list(module.symbols.items()):
        is_own = symbol.body and symbol.linkage not in ("available_externally", "appending")
        if not is_own or symbol.is_local:
            continue
        if symbol.is_interposable or symbol.kind == "ifunc":  # The linker has yet to choose.
            exports[plain(name)] = plain(name)
            symbol.scope = ""
            continue
        exports[plain(name)] = alias = OWN + plain(name)
        prefix = "thread_local " if "thread_local" in symbol.prefix else ""
        module.add(Symbol(spell(alias), "alias", prefix=prefix, type="i8", body=f"ptr {name}"))
    return exports


@dataclass
class Linker:
    """The image of a program, with what it takes to link more code beside it from any folder."""

    plan: Plan
    options: Options
    target: Target
    exports: dict[str, str]
    program: Image

    @staticmethod
    def of(
        module: ModuleRef,
        plan: Plan,
        options: Options,
        target: Target,
        may_link: bool,
        level: int = 2,
    ) -> "Linker":
        """Makes the image of the program `module`, which was built from `plan`.

        `level` is that of the code generator.
        """
        plan = replace(plan, modules=[], rest=list(map(_absolute, plan.rest)))
        line = [item for item in map(_absolute, options.link_line) if isinstance(item, str)]
        options = replace(options, link_line=[*line])
        text_module = _for_library(module)
        linker = Linker(plan, options, target, _export(text_module), Bitcode(b"", plan, options))
        code = linker._object(text_module, module.name, level)
        if may_link and compilers.has_system_linker():
            try:
                linker.program = linker._link([code, *plan.rest, f"-Wl,-soname,{SONAME}"])
                return linker
            except XadError:
                pass  # It may lack only the C library's files. Any other fault will show again.
        linker.program = Bitcode(module.as_bitcode(), plan, options)
        return linker

    def beside(self, module: ModuleRef) -> Image:
        """Returns the image of `module`, which takes what it only declares from the program."""
        if isinstance(self.program, Bitcode):
            # If generating code crashes, it must do so here and not in the user's process.
            self._object(_for_library(module), module.name)
            return Bitcode(module.as_bitcode(), self.plan, self.options)
        for value in (*module.functions, *module.global_variables):
            if value.is_declaration or value.linkage == Linkage.available_externally:
                value.name = self.exports.get(value.name, value.name)
        libraries = (item for item in self.plan.rest if not _is_object(item))
        return self._link(
            [
                self._object(_for_library(module), module.name),
                Elf(SONAME, self.program.data),
                *(i for i in libraries if not (isinstance(i, str) and _FOR_PROGRAMS.fullmatch(i))),
            ]
        )

    def _object(self, module: TextModule, name: str, level: int = 2) -> Elf:
        return Elf(name, native.emit_object(native.parse(str(module), name), self.target, level))

    def _link(self, line: list[LinkItem | Elf]) -> SharedObject:
        folders = [flag[2:] for flag in self.options.link_flags if flag.startswith("-L")]
        paths = [word for folder in folders for word in ("-Xlinker", f"-rpath={folder}")]
        with tempfile.TemporaryDirectory(prefix="xad-") as folder:
            output = Path(folder, "library.so")
            run_linker([*_SHARED, *line, *paths], self.plan, self.options, output)
            libraries = filter(None, shared_libraries(self.plan, self.options))
            return SharedObject(output.read_bytes(), tuple(libraries))
