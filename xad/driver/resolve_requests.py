"""Resolves the `__enzyme_*` requests in a program's LLVM IR.

The program stays in LLVM. Each request moves into a function of its own, its stub, and only a
working copy of what the stubs reach goes through xDSL. That copy and the code generated from it
are the derivative side, which is linked back into the program.

`resolve_requests` lists the stages. Each takes what the one before it gave, and none goes back.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING

from llvmlite.binding import Linkage, ModuleRef

from xad.driver import linkage, progress
from xad.driver.derivatives import differentiate
from xad.driver.dump import Dump
from xad.driver.tensor_kernels import link_kernels
from xad.frontend.prepare import builtins, enzyme_abi, mpi
from xad.frontend.prepare.dense_pointers import finish_dense_pointers, flattened, has_dense_pointers
from xad.frontend.prepare.empty_parameters import mark_foreign_requests
from xad.frontend.prepare.extract import WorkingCopy, extract_working_copy, mark_sharing, shareable
from xad.frontend.prepare.isolate_requests import isolate_requests
from xad.frontend.prepare.optimisation import optimise_working_copy, parse
from xad.frontend.prepare.shadow_contexts import by_context
from xad.llvm import native
from xad.llvm.native import Target
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import plain, spell
from xad.pipeline_options import PipelineOptions

if TYPE_CHECKING:
    from xdsl.dialects.builtin import ModuleOp


def resolve_requests(
    module: ModuleRef,
    level: int,
    target: Target,
    choices: PipelineOptions,
    named_outside: Collection[str] = (),
) -> ModuleRef:
    """Returns the whole unoptimised program `module` with its requests resolved, and optimised.

    The program is optimised at `level`, and derivatives always at level 3. `module` must not be
    used again. `named_outside` are the symbols of the binaries that it will be linked with.
    """
    name = module.name
    progress.announce("optimising the program")
    if not any("enzyme_" in each.name for each in (*module.functions, *module.global_variables)):
        return _with_runtime(native.optimised(module, level, target))
    dump = Dump()

    # 1. Print the program, and move each request into a stub.
    program, stubs = isolate_requests(TextModule(str(module)), name, target, named_outside)
    dump.stage("program.ll", program.__str__)
    if not stubs:
        module, _ = _without_stubs(program, [], (), target)
        return _with_runtime(native.optimised(module, level, target))

    # 2. Copy what the stubs reach, once for each shadow context. From here the program and the
    # copies go separate ways.
    copies = [extract_working_copy(*group) for group in by_context(program, stubs)]
    shared = {name for copy in copies for name in copy.shared}
    is_dense = has_dense_pointers(program)

    # 3. Parse the program without its stubs, and optimise it in the background.
    module, linkages = _without_stubs(program, stubs, shared, target)
    with native.optimising(module, 0 if is_dense else level, target) as wait_for_program:
        derivatives: list[bytes] = []
        for copy in copies:
            copy.has_dense_pointers = is_dense
            derivatives.append(_differentiated(copy, target, choices, dump))
        progress.announce("optimising the program")
        module = wait_for_program()

    # 6. Link the two sides, and make private again what was exposed for that.
    for bitcode in derivatives:
        native.link(module, native.parse(bitcode, name, beside=module))
    linkage.set_linkages(module, linkages | dict.fromkeys(map(plain, stubs), Linkage.internal))
    if is_dense:
        module = parse(finish_dense_pointers(TextModule(str(module)), target))
        module = native.optimised(module, 3, target)
    linkage.remove_dead_symbols(module, target)
    module = _with_runtime(module)
    dump.stage("final.ll", module.__str__)
    return module


def _differentiated(
    copy: WorkingCopy, target: Target, choices: PipelineOptions, dump: Dump
) -> bytes:
    """Returns the bitcode of the derivative side that `copy` gives."""
    simplifies = choices.uses("preoptimise")
    if copy.has_dense_pointers:  # Most optimisations would move or merge accesses.
        copy.module, simplifies = flattened(copy.module, target), False
        choices = choices.for_overlaps()

    # 4. Run LLVM's O2 on the copy.
    copy.module = optimise_working_copy(copy.module, target, simplifies)
    dump.stage("working-copy.ll", copy.module.__str__)

    # 5. Import the copy, differentiate it, export it and run O3, unless the cache has that.
    return differentiate(copy, target, choices, dump)


def _without_stubs(
    program: TextModule, stubs: list[str], shared: Collection[str], target: Target
) -> tuple[ModuleRef, dict[str, Linkage]]:
    """Parses the program's side, which only declares the stubs and exposes the `shared` symbols.

    Returns it with the linkages that those symbols had.
    """
    for name in stubs:
        program.add(program.symbols[name].declaration())
    for symbol in program.symbols.values():
        # llvmlite cannot reach these two kinds of symbol, so they are exposed in the text.
        if symbol.kind in ("alias", "ifunc") and symbol.is_local and plain(symbol.name) in shared:
            symbol.linkage = "external"
            symbol.scope = "hidden "
    enzyme_abi.release_registrations(program)
    module = parse(program)
    linkages = linkage.expose(module, shared)
    linkage.remove_dead_symbols(module, target)
    return module, linkages


def _with_runtime(module: ModuleRef) -> ModuleRef:
    builtins.define_missing(module)
    mpi.link_runtime(module)
    return module


def expose_state(module: ModuleRef) -> ModuleRef:
    """Returns the unoptimised program `module`, exporting all that `derivative_side` may use."""
    program = TextModule(str(module))
    mark_sharing(program)
    names = shareable(program)
    for name in names:
        program.symbols[name].scope = ""
    exposed = parse(program)
    linkage.expose(exposed, set(map(plain, names)))
    return exposed


def derivative_side(
    module: ModuleRef,
    entries: Collection[str],
    target: Target,
    choices: PipelineOptions,
    added: Collection[str] = (),
) -> ModuleRef:
    """Returns an optimised module that defines just `entries`, with their requests resolved.

    These are stages 1, 2, 4 and 5 of `resolve_requests`, for a program that is already running.
    `module` is that program, from `expose_state`, with the entries added. The result leaves the
    program's variables undefined, so that it uses those of the running copy. That copy lacks
    the symbols `added`, so the result defines them.
    """
    dump = Dump()
    program, _ = isolate_requests(TextModule(str(module)), module.name, target)
    dump.stage("program.ll", program.__str__)
    copy = extract_working_copy(program, [spell(name) for name in entries], map(spell, added))
    copy.defines_trim = False  # The running program has defined it.
    bitcode = _differentiated(copy, target, choices, dump)
    derivatives = native.parse(bitcode, copy.module.setting("source_filename"))
    mpi.link_runtime(derivatives)
    link_kernels(derivatives)
    return derivatives


def read_llvm(data: bytes, filename: str) -> "ModuleOp":
    """Returns all of a .ll or .bc file as MLIR, with requests in stubs, ready to differentiate."""
    from xad.frontend.ir import read_ir
    from xad.llvm.importer import import_module  # Imports xDSL, which is slow to start.

    module = read_ir(data, filename)
    target = Target.generic(module.triple)
    program = TextModule(str(module))
    mark_foreign_requests(program)
    program, _ = isolate_requests(program, filename, target)
    simplifies = not has_dense_pointers(program)  # O2 would take them for memory.
    return import_module(str(optimise_working_copy(program, target, simplifies)))
