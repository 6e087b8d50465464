"""Joins the source of a jitted function to the programs that it calls, as one program.

With no foreign calls it is one more MLIR file. Otherwise it is lowered to LLVM IR and linked with
its callees, and the derivatives are taken of the whole, as xad-cc does for a mix of languages.

The *host* is the program beside which the code is loaded, and whose variables it shares. Any other
is a *guest*: its functions that are called have no state, so private copies of them will do.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from llvmlite.binding import Linkage, ModuleRef

from xad.api.compiling.compilation import Compilation
from xad.api.compiling.llvm_functions import LlvmFunctions
from xad.api.compiling.llvm_requests import as_llvm
from xad.api.compiling.mlir_functions import MlirFunctions
from xad.api.signatures.requests import Adaptor, Entry, Guest
from xad.driver import linkage
from xad.driver.program import link_modules
from xad.frontend.languages import Settings
from xad.llvm import native


def _keep_only(module: ModuleRef, names: Sequence[str]) -> ModuleRef:
    """Makes all else private, apart from registrations, which the linker would drop as unused."""
    others = (name for name in linkage.defined_names(module) if "enzyme_" not in name)
    linkage.set_linkages(module, {name: Linkage.internal for name in others if name not in names})
    return module


def _with_adaptors(program: Compilation, adaptors: Sequence[Adaptor]) -> ModuleRef:
    """Returns a copy of a program's IR, with the adaptors that call into it."""
    module = program.unoptimised.clone()
    functions = LlvmFunctions(program.unoptimised)
    rules = dict.fromkeys(rule for adaptor in adaptors for rule in adaptor.entry.rules)
    called = [adaptor.entry.function.symbol for adaptor in adaptors]
    linkage.expose(module, [*called, *(name for rule in rules for name in rule.symbols)])
    parts = [native.parse(rule.text, program.name, beside=module) for rule in rules]
    for symbol, text, entry, _ in adaptors:
        wrappers = as_llvm(entry, *functions.convention(entry.function.symbol))
        part = native.parse(f"{wrappers}\n{text}", program.name, beside=module)
        parts.append(_keep_only(part, [symbol]))
    return link_modules([module, *parts])


def with_source(
    host: Compilation, guests: Mapping[Guest, Compilation], entry: Entry, settings: Settings
) -> Compilation:
    """Returns the program `host` with the jitted function of `entry` in it."""
    source = entry.source
    assert source is not None
    if not source.adaptors:
        return replace(host, mlir=[MlirFunctions("<jit>", source.mlir.encode(), settings)])
    # Vector maths would call stand-ins, whose IR cannot be linked and optimised again.
    settings = replace(settings, choices=replace(settings.choices, strict_fp=True))
    parts = [_with_adaptors(host, [each for each in source.adaptors if each.guest is None])]
    for guest, program in guests.items():
        adaptors = [each for each in source.adaptors if each.guest == guest]
        parts.append(_keep_only(_with_adaptors(program, adaptors), [x.symbol for x in adaptors]))
    jitted = MlirFunctions("<jit>", source.mlir.encode(), settings)
    parts.append(jitted.program(is_final=not entry.transforms))
    parts.append(native.parse(source.wrapper, host.name, beside=parts[0]))
    module = link_modules(parts)
    private = linkage.defined_names(module) - linkage.defined_names(host.unoptimised)
    return replace(host, unoptimised=module, private=private)
