"""Builds the derivative side of a program from its optimised working copy, or finds it on disk.

The cache's key is the text of that copy, which holds all the code that the requests reach and
nothing else. So no header or flag of a compiler needs tracking, and an edit elsewhere in the
program leaves the entry good. A hit does not import xDSL.
"""

import gc
from dataclasses import replace

from llvmlite.binding import Linkage, ModuleRef

from xad.dialects.names import TRIM
from xad.disk_cache import fingerprints
from xad.disk_cache.results import cached
from xad.driver import linkage, progress
from xad.driver.dump import Dump
from xad.driver.large_modules import optimised_bitcode
from xad.frontend.prepare import enzyme_abi
from xad.frontend.prepare.extract import WorkingCopy, with_indirect_callees
from xad.frontend.prepare.optimisation import parse
from xad.llvm import native
from xad.llvm.native import Target
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import plain, spell
from xad.llvm.vector_maths import with_vector_maths
from xad.pipeline_options import PipelineOptions

_COLLECT_ABOVE_BYTES = 16 << 20
"""Behind this much LLVM text is a gigabyte of Python's objects, whose room LLVM will need."""


def differentiate(copy: WorkingCopy, target: Target, choices: PipelineOptions, dump: Dump) -> bytes:
    """Returns the bitcode of an optimised module that defines only the entries of `copy`."""
    choices = replace(choices, strict_fp=choices.strict_fp or copy.is_strict_fp)
    inputs = (
        str(copy.module),
        copy.entries,
        sorted(copy.shared),
        copy.defines_trim,
        copy.has_dense_pointers,
        target,
        fingerprints.of_choices(choices),
    )
    return cached("derivatives", inputs, lambda: _build(copy, target, choices, dump))


def _build(copy: WorkingCopy, target: Target, choices: PipelineOptions, dump: Dump) -> bytes:
    progress.announce("differentiating")
    from xad.driver.run_pipeline import generate  # Imports xDSL, which is slow to start.

    # xDSL writes new bodies for the stubs and for `xad_trim`.
    text = copy.module
    generated_names = list(filter(enzyme_abi.is_stub, text.symbols))
    for name in generated_names:
        text.symbols[name].linkage = "external"
    if copy.defines_trim:
        text.add(Symbol(spell(TRIM), "function", prefix="void "))
        generated_names.append(spell(TRIM))
    registrations = [symbol.name for symbol in enzyme_abi.registrations(text)]
    roots = with_indirect_callees(text, [*generated_names, *registrations])
    generated = generate(text, roots, generated_names, choices, dump)
    if len(generated) > _COLLECT_ABOVE_BYTES:
        gc.collect()  # The collector is off, and all of xDSL's IR is garbage in cycles by now.

    # All else is taken from the copy, so that code with no derivative is not translated twice.
    text.symbols.pop("@llvm.compiler.used", None)
    for name in generated_names:
        text.add(text.symbols[name].declaration())
    module = parse(text)
    linkage.expose(module, linkage.defined_names(module))
    generated = with_vector_maths(generated, target)
    native.link(module, native.parse(generated, module.name, beside=module))
    linkage.set_linkages(module, _final_linkages(module, copy))

    progress.announce("optimising the derivatives")
    # Device code is optimised once it is inlined into its kernels, and code with dense pointers
    # once their accesses are calls.
    is_later = choices.device or copy.has_dense_pointers
    bitcode = module.as_bitcode() if is_later else optimised_bitcode(module, 3, target)
    dump.stage("derivatives.ll", lambda: str(native.parse(bitcode, module.name)))
    return bitcode


def _final_linkages(module: ModuleRef, copy: WorkingCopy) -> dict[str, Linkage]:
    """Returns linkages by which the derivative side exports only its entries."""
    linkages = dict.fromkeys(linkage.defined_names(module), Linkage.internal)
    # The program has the real definitions. These may still be inlined or folded.
    linkages |= dict.fromkeys(copy.shared, Linkage.available_externally)
    linkages |= dict.fromkeys(map(plain, copy.entries), Linkage.external)
    if copy.defines_trim:
        linkages[TRIM] = Linkage.weak_any
    for name, symbol in copy.module.symbols.items():
        if symbol.linkage == "linkonce":  # A marker, which either side may define.
            del linkages[plain(name)]
    return linkages
