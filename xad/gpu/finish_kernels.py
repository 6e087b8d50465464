"""Finishes the kernels of portable device code, with the decisions that need a whole kernel."""

from collections.abc import Iterable

from xdsl.dialects.builtin import ModuleOp

from xad.analysis.gpu.kernel import Kernel
from xad.gpu.atomics import choose_sums
from xad.gpu.departures import drop_idling
from xad.gpu.tapes import place_tapes
from xad.gpu.zero_shared_memory import place_clearing
from xad.ir.symbols import Symbols, private_function
from xad.pipeline_options import PipelineOptions
from xad.transforms.canonicalise_scf import structure_function
from xad.transforms.expand_ad_ops import expand_ad_ops


def finish(module: ModuleOp, names: Iterable[str], options: PipelineOptions) -> None:
    """Finishes the kernels with these names, into which all calls have been inlined."""
    symbols = Symbols(module)
    for name in names:
        function = symbols[name]
        # A kernel is an `llvm.func`, and only a `func.func` can be structured.
        holder = private_function(name, function.detach_region(0), ())
        structure_function(holder)
        function.add_region(holder.detach_region(0))
        drop_idling(Kernel(function, symbols))
        kernel = Kernel(function, symbols)
        choose_sums(kernel, options)
        place_tapes(kernel)
        place_clearing(kernel)
    expand_ad_ops(module)
