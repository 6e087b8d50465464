"""Makes all the decisions about each kernel of a module of portable device code."""

from collections.abc import Iterable

from xdsl.dialects.builtin import ModuleOp

from xad.analysis.gpu.kernel import Kernel
from xad.dialects.registry import make_context
from xad.gpu.atomics import choose_sums
from xad.gpu.departures import drop_idling
from xad.gpu.tapes import place_tapes
from xad.gpu.zero_shared_memory import place_clearing
from xad.ir.symbols import Symbols, private_function
from xad.passes.expand_ad_ops import ExpandAdOpsPass
from xad.pipeline_options import PipelineOptions
from xad.transforms.canonicalise_scf import structure_function


def finish(module: ModuleOp, names: Iterable[str], options: PipelineOptions) -> None:
    symbols = Symbols(module)
    for name in names:
        function = symbols[name]
        holder = private_function(name, function.detach_region(0), ())
        structure_function(holder)
        function.add_region(holder.detach_region(0))
        drop_idling(Kernel(function, symbols))
        kernel = Kernel(function, symbols)
        choose_sums(kernel, options)
        place_tapes(kernel)
        place_clearing(kernel)
    ExpandAdOpsPass().apply(make_context(), module)
