"""Resolving the `__enzyme_*` requests in a program's LLVM IR.

The program stays in LLVM. Each request moves into a stub, and only a working copy of what the stubs
reach goes through xDSL. That copy and the code generated from it are the derivative side, which is
linked back into the program.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from llvmlite.binding import Linkage, ModuleRef

from xad.dialects.names import TRIM
from xad.driver import linkage
from xad.driver.dump import Dump
from xad.frontend.ir import read_ir
from xad.frontend.prepare import builtins, enzyme_abi, mpi
from xad.frontend.prepare.directives import gather_registrations
from xad.frontend.prepare.extract import (
    mark_sharing,
    shareable,
    with_indirect_callees,
    working_copy,
)
from xad.frontend.prepare.inactive_globals import disguise_inactive_globals, settle_inactive_globals
from xad.frontend.prepare.inline_wrappers import settle_requests
from xad.frontend.prepare.optimisation import optimise_for_differentiation, parse
from xad.frontend.prepare.outline_requests import outline_requests
from xad.frontend.prepare.outsiders import mark_outside_use
from xad.frontend.prepare.provenance import record_provenance
from xad.frontend.prepare.recover_calls import report_inlining, restore_library_calls
from xad.frontend.prepare.struct_abi import record_structs
from xad.frontend.prepare.trampolines import dispatch_trampolines
from xad.llvm import native
from xad.llvm.native import Target
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain, spell
from xad.llvm.vector_maths import with_vector_maths
from xad.pipeline_options import PipelineOptions

if TYPE_CHECKING:
    from xdsl.dialects.builtin import ModuleOp


def _isolate_requests(
    module: ModuleRef, target: Target, named_outside: Collection[str] = ()
) -> tuple[TextModule, list[str]]:
    """The program with its requests in stubs, and the stubs that it can reach."""
    program = TextModule(str(module))
    program.name_source(module.name)
    enzyme_abi.define_markers(program)
    builtins.describe_markers(program)
    gather_registrations(program)
    restore_library_calls(program)
    record_structs(program)
    dispatch_trampolines(program)
    program = settle_requests(program, target)
    stubs = outline_requests(program)
    program = mpi.prepare(program, stubs)
    mark_sharing(program)
    record_provenance(program, stubs)
    mark_outside_use(program, named_outside)
    report_inlining(program, stubs)
    return program, stubs


class _Work(NamedTuple):
    """A working copy, and what its derivative side must have in common with the program."""

    copy: TextModule
    entries: list[str]
    shared: set[str]
    choices: PipelineOptions
    trims: list[str]

    @staticmethod
    def of(
        program: TextModule, entries: list[str], choices: PipelineOptions, may_trim: bool
    ) -> "_Work":
        copy, shared = working_copy(program, entries)
        is_strict = choices.strict_fp or enzyme_abi.STRICT_FP in program.symbols
        trims = [spell(TRIM)] * (may_trim and builtins.wants_trim(program))
        return _Work(
            copy, entries, set(map(plain, shared)), replace(choices, strict_fp=is_strict), trims
        )


def _optimised(listing: TextModule, target: Target, level: int) -> TextModule:
    disguise_inactive_globals(listing)
    listing = optimise_for_differentiation(listing, target, level)
    settle_inactive_globals(listing)
    return listing


def _derivative_side(work: _Work, target: Target, dump: Dump) -> ModuleRef:
    """An optimised module that defines only the entries."""
    from xad.driver.run_pipeline import generate  # Imports xDSL, which is slow to start.

    copy, entries, shared, choices, trims = work
    copy = _optimised(copy, target, 2 * choices.uses("preoptimise"))
    dump.stage("working-copy.ll", copy.__str__)
    stubs = list(filter(enzyme_abi.is_stub, copy.symbols))
    for name in stubs:
        copy.symbols[name].linkage = "external"
    for name in trims:
        copy.add(Symbol(name, "function", prefix="void "))
    stubs += trims
    registered = [symbol.name for symbol in enzyme_abi.registrations(copy)]
    roots = with_indirect_callees(copy, [*stubs, *registered])
    generated = generate(copy, roots, stubs, choices, dump)

    copy.symbols.pop("@llvm.compiler.used", None)
    for name in stubs:
        copy.add(copy.symbols[name].declaration())
    module = parse(copy)
    linkage.expose(module, linkage.defined_names(module))
    native.link(
        module, native.parse(with_vector_maths(generated, target), module.name, beside=module)
    )
    linkages = dict.fromkeys(linkage.defined_names(module), Linkage.internal)
    linkages |= dict.fromkeys(shared, Linkage.available_externally)
    linkages |= dict.fromkeys(map(plain, entries), Linkage.external)
    linkages |= dict.fromkeys(map(plain, trims), Linkage.weak_any)
    for name, symbol in copy.symbols.items():
        if symbol.linkage == "linkonce":
            del linkages[plain(name)]
    linkage.set_linkages(module, linkages)
    if not choices.device:  # That is optimised in its kernels.
        module = native.optimised(module, 3, target)
    dump.stage("derivatives.ll", module.__str__)
    return module


def resolve_requests(
    module: ModuleRef,
    level: int,
    target: Target,
    choices: PipelineOptions,
    named_outside: Collection[str] = (),
) -> ModuleRef:
    """A whole unoptimised program, with its requests resolved and optimised at `level`.

    Derivatives are optimised at level 3 whatever `level` is. `module` must not be used again.
    `named_outside` are the symbols of the binaries that it will be linked with.
    """
    if not any("enzyme_" in s.name for s in (*module.functions, *module.global_variables)):
        module = native.optimised(module, level, target)
        builtins.define_missing(module)
        mpi.link_runtime(module)
        return module
    dump = Dump()
    program, stubs = _isolate_requests(module, target, named_outside)
    dump.stage("program.ll", program.__str__)
    work = _Work.of(program, stubs, choices, may_trim=True) if stubs else None
    shared = work.shared if work else ()

    for name in stubs:
        program.add(program.symbols[name].declaration())
    for symbol in program.symbols.values():  # llvmlite cannot reach these, to expose them.
        if symbol.kind in ("alias", "ifunc") and symbol.is_local and plain(symbol.name) in shared:
            symbol.linkage, symbol.scope = "external", "hidden "
    enzyme_abi.release_registrations(program)
    module = parse(program)
    before = linkage.expose(module, shared)
    linkage.remove_dead_symbols(module, target)
    with native.optimising(module, level, target) as finish:
        derivatives = work and _derivative_side(work, target, dump)
        module = finish()
    if derivatives is not None:
        native.link(module, derivatives)
        linkage.set_linkages(module, before | dict.fromkeys(map(plain, stubs), Linkage.internal))
        linkage.remove_dead_symbols(module, target)
    builtins.define_missing(module)
    mpi.link_runtime(module)
    dump.stage("final.ll", module.__str__)
    return module


def expose_state(module: ModuleRef) -> ModuleRef:
    """The unoptimised program `module`, exporting all that `derivative_side` may refer to."""
    program = TextModule(str(module))
    mark_sharing(program)
    names = shareable(program)
    for name in names:
        program.symbols[name].scope = ""
    exposed = parse(program)
    linkage.expose(exposed, set(map(plain, names)))
    return exposed


def derivative_side(
    module: ModuleRef, entries: Collection[str], target: Target, choices: PipelineOptions
) -> ModuleRef:
    """An optimised module that defines just the functions `entries`, with their requests resolved.

    `module` is a program from `expose_state`, with the entries added. The result leaves that
    program's variables undefined, so it can be loaded against a copy that is already running.
    """
    dump = Dump()
    program, _ = _isolate_requests(module, target)
    dump.stage("program.ll", program.__str__)
    work = _Work.of(program, [spell(name) for name in entries], choices, may_trim=False)
    derivatives = _derivative_side(work, target, dump)
    mpi.link_runtime(derivatives)
    return derivatives


def read_llvm(data: bytes, filename: str) -> "ModuleOp":
    """All of a .ll or .bc file as MLIR, with its requests in stubs, optimised to differentiate."""
    from xad.llvm.importer import import_module  # Imports xDSL, which is slow to start.

    module = read_ir(data, filename)
    target = Target.generic(module.triple)
    program, _ = _isolate_requests(module, target)
    return import_module(str(_optimised(program, target, 2)))
