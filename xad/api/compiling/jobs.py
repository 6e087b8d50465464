"""The jobs that `Program` has a worker do. Each starts from nothing, and gets the whole `State`."""

import pickle
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from llvmlite.binding import ModuleRef

from xad.api.compiling import guarding
from xad.api.compiling.compilation import Compilation
from xad.api.compiling.program import Build
from xad.api.signatures import requests
from xad.api.signatures.signature import Signature
from xad.driver import resolve_requests
from xad.driver.artefacts import Image
from xad.driver.build_artefacts import Linker
from xad.driver.cache import depfiles
from xad.driver.cache.inputs import Inputs
from xad.driver.files import check_source, name_of, read_input
from xad.driver.link import Plan
from xad.driver.loader import plan_here
from xad.driver.options import Options
from xad.driver.program import link_modules, load_sources, target_of
from xad.errors import CompilerKilled, XadError
from xad.frontend.languages import Settings, Source
from xad.llvm import native
from xad.llvm.native import Target

if TYPE_CHECKING:
    from xad.api.compiling.mlir_functions import MlirFunctions


class _MlirFile(NamedTuple):
    """An MLIR source as bytes, which unlike its parsed form can be pickled and cached."""

    path: str
    data: bytes
    settings: Settings

    def read(self) -> "MlirFunctions":
        from xad.api.compiling.mlir_functions import MlirFunctions

        return MlirFunctions(*self)


@dataclass
class State:
    """A program as it was loaded, whatever has become of its files since."""

    name: str
    bitcode: bytes
    mlir: list[_MlirFile]
    declared: Sequence[Signature]
    linker: Linker

    def compilation(self) -> Compilation:
        return Compilation(
            self.name,
            native.parse(self.bitcode, self.name),
            [file.read() for file in self.mlir],
            self.declared,
            self.linker.exports,
            self.linker.target,
            self.linker.options.choices,
        )


def build(
    name: str, options: Options, declared: Sequence[Signature], may_link: bool, is_traced: bool
) -> Build:
    """Compiles and links a program. With `is_traced`, it notes the files that the build reads."""
    inputs = Inputs(time.time_ns(), is_complete=is_traced)
    mlir = list[_MlirFile]()

    def load_mlir(source: Source, settings: Settings) -> ModuleRef:
        check_source(source.path)
        # Its folder for Fortran's modules has another name each time.
        kept = replace(settings, module_folder="")
        mlir.append(_MlirFile(name_of(source.path), read_input(source.path), kept))
        return mlir[-1].read().program()

    def load(sources: dict[Source, Settings]) -> dict[Source, ModuleRef]:
        others = {source: each for source, each in sources.items() if source.language != "mlir"}
        modules = depfiles.load_and_note(inputs, others) if is_traced else load_sources(others)
        for source, settings in sources.items():
            if source not in others:
                modules[source] = load_mlir(source, settings)
        return modules

    plan = plan_here(options, load)
    module = resolve_requests.expose_state(link_modules(plan.modules))
    bitcode = module.as_bitcode()
    target = target_of(module, options)
    catches = guarding.uses_cxx(module)
    module = resolve_requests.resolve_requests(module, plan.level, target, options.choices)
    module = guarding.guarded(module, catches)
    linker = Linker.of(module, plan, options, target, may_link)
    if is_traced:
        depfiles.note_link(inputs, options, plan.languages)
    state = State(name, bitcode, mlir, declared, linker)
    cleanup = guarding.panic_cleanup() if "rust" in plan.languages else None
    return Build(linker.program, pickle.dumps(state), inputs, cleanup)


def guard(may_link: bool) -> Image:
    """Compiles the guard."""
    module = guarding.library()
    target = Target.generic()
    module.triple, module.data_layout = target.triple, target.data_layout
    # Its IR is optimised already, and a first call waits for this. Level 2 takes six times as long.
    return Linker.of(module, Plan(2), Options(), target, may_link, level=0).program


def answer(state: bytes, method: str, *arguments: object) -> object:
    """Calls a method of the program's `Compilation`."""
    return getattr(pickle.loads(state).compilation(), method)(*arguments)


def _with_source(program: State, entry: requests.Entry) -> Compilation:
    """Returns the program with a jitted function in it, and has it linked as its guests are too."""
    from xad.api.compiling.sources import with_source

    adaptors = entry.source.adaptors if entry.source else ()
    guests: dict[requests.Guest, State] = {
        each.guest: pickle.loads(each.guest.state) for each in adaptors if each.guest
    }
    for guest in guests.values():
        program.linker.plan.rest += guest.linker.plan.rest
        program.linker.plan.languages |= guest.linker.plan.languages
        program.linker.options.link_line += guest.linker.options.link_line
    opened = {guest: state.compilation() for guest, state in guests.items()}
    return with_source(program.compilation(), opened, entry, program.linker.options.settings())


def image(state: bytes, entry: requests.Entry) -> Image | XadError:
    """Compiles an entry. An error is a result too, and is cached, since it would only recur."""
    program: State = pickle.loads(state)
    try:
        compilation = _with_source(program, entry) if entry.source else program.compilation()
        module = compilation.module(entry)
    except CompilerKilled:
        raise
    except XadError as error:
        return error
    return program.linker.beside(module)
