"""Takes device code through xDSL a second time, once derivatives are inlined in their kernels.

Only then does one function show all that a thread does, which it takes to choose between atomics
and plain additions, and to place the tape.
"""

from dataclasses import replace

from xad.dialects.printer import print_module
from xad.driver import linkage
from xad.driver.dump import Dump
from xad.frontend.prepare.device import MOST_THREADS, PORTABLE, is_kernel, launch_bound
from xad.frontend.prepare.enzyme_abi import is_stub
from xad.frontend.prepare.optimisation import heed_loop_hints, optimise_for_differentiation, parse
from xad.gpu.finish_kernels import finish
from xad.ir import gpu_calls
from xad.llvm import native
from xad.llvm.export import export_module
from xad.llvm.importer import import_module
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import plain
from xad.llvm.text.variables import rename
from xad.pipeline_options import PipelineOptions

_UNFINISHED = tuple(
    f"@{name}" for name in (gpu_calls.ADD, gpu_calls.BUMP, gpu_calls.CLEAR, gpu_calls.TURN)
)


def _bound_registers(module: TextModule) -> None:
    """Lets a kernel with a derivative be launched in blocks of any size, unless it names a bound.

    A block has 65,536 registers. A derivative takes more than its primal, and without a bound
    ptxas gives it up to 255 for each thread, with which a launch of more than 256 threads fails.
    """
    for kernel in filter(is_kernel, module.functions()):
        limits_itself = any("nvvm.maxnreg" in each for each in module.attributes(kernel.suffix))
        has_derivative = any(map(is_stub, module.reach([kernel.name])))
        if has_derivative and not (limits_itself or launch_bound(module, kernel)):
            module.add_attribute(kernel, f'"nvvm.maxntid"="{MOST_THREADS}"')


def _inline(module: TextModule) -> TextModule:
    """Inlines all that a kernel with a derivative calls, and optimises the result."""
    for stub in list(filter(is_stub, module.symbols)):  # Or it would be kept from being inlined.
        name = module.fresh("xad_derivative")
        module.add(replace(module.symbols.pop(stub), name=name))
        rename(module, {stub: name})
    unfinished = {name for name in module.symbols if name.startswith(_UNFINISHED)}
    reached = [module.reach([kernel.name]) for kernel in filter(is_kernel, module.functions())]
    wanted = {name for names in reached if names & unfinished for name in names}
    for function in module.functions():
        module.add_attribute(function, "convergent")
        if not is_kernel(function):
            function.make_internal()
            if function.name in wanted and function.name not in function.references():
                module.edit_attributes(function, lambda old: [a for a in old if a != "noinline"])
                module.add_attribute(function, "alwaysinline")
    inlined = optimise_for_differentiation(module, PORTABLE)
    heed_loop_hints(inlined)
    return inlined


def finish_kernels(text_module: TextModule, choices: PipelineOptions, dump: Dump) -> TextModule:
    """Returns the module with the placeholders of derivatives replaced in every kernel."""
    _bound_registers(text_module)
    text_module = _inline(text_module)
    dump.stage("inlined.ll", text_module.__str__)
    kernels = [
        kernel
        for kernel in filter(is_kernel, text_module.functions())
        if any(name.startswith(_UNFINISHED) for name in text_module.reach([kernel.name]))
    ]
    if not kernels:
        return text_module
    names = {plain(kernel.name): kernel.linkage for kernel in kernels}
    imported = import_module(str(text_module), names)
    finish(imported, list(names), choices)
    dump.stage("finished.mlir", lambda: print_module(imported))
    for kernel in kernels:
        text_module.add(kernel.declaration())
    module = parse(text_module)
    before = linkage.expose(module, linkage.defined_names(module))
    others = set(map(plain, text_module.symbols)) - names.keys()
    native.link(module, native.parse(export_module(imported, others), module.name, beside=module))
    linkage.set_linkages(module, before)
    finished = TextModule(str(module))
    for kernel in kernels:
        finished.symbols[kernel.name].linkage = kernel.linkage
    return finished
