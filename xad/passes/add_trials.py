"""Makes derivatives right at special points. See `transforms/shortcuts`."""

from dataclasses import dataclass

from xad.engine.derivative import Derivative
from xad.passes.base import DerivativePass
from xad.transforms.shortcuts.predicates import with_predicates_inlined
from xad.transforms.shortcuts.rewriting import with_trials


@dataclass(frozen=True)
class AddTrialsPass(DerivativePass):
    """Give a trial to each short cut that tests active values for equality."""

    name = "add-trials"

    def run(self, derivative: Derivative) -> None:
        for rewrite in (with_predicates_inlined, with_trials):
            prepare = rewrite(derivative.facts, derivative.prepare, derivative.is_nested)
            if prepare:  # Every copy is replaced, so the call graph starts afresh.
                program = derivative.call_graph(prepare)
                derivative.facts = derivative.analyse(program)
