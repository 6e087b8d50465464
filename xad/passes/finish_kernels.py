"""Makes all the decisions about each kernel of a module of portable device code."""

from collections.abc import Iterable

from xdsl.dialects.builtin import ModuleOp

from xad.choices import Choices
from xad.dialects.registry import make_context
from xad.dialects.symbols import Symbols, private_function
from xad.kernels.clearing import place_clearing
from xad.kernels.departures import drop_idling
from xad.kernels.kernel import Kernel
from xad.kernels.sums import choose_sums
from xad.kernels.tapes import place_tapes
from xad.normalise.regions import structure_function
from xad.passes.expand_ad_ops import ExpandAdOpsPass


def finish(module: ModuleOp, names: Iterable[str], choices: Choices) -> None:
    symbols = Symbols(module)
    for name in names:
        function = symbols[name]
        holder = private_function(name, function.detach_region(0), ())
        structure_function(holder)
        function.add_region(holder.detach_region(0))
        drop_idling(Kernel(function, symbols))
        kernel = Kernel(function, symbols)
        choose_sums(kernel, choices)
        place_tapes(kernel)
        place_clearing(kernel)
    ExpandAdOpsPass().apply(make_context(), module)
