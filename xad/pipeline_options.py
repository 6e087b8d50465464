"""The options that decide how derivatives are made, and the names of the optimisations."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from xad.errors import XadError

OPTIMISATIONS = {
    "preoptimise": "run LLVM's O2 before differentiating",
    "elementwise": "fuse elementwise ops on tensors, so that they need no array between them",
    "context": "give each call a copy of its callee, to be analysed by itself",
    "separate": "write a version for arrays that do not overlap, and test for that on entry",
    "reload": "load again the elements of an array that no later store overwrites",
    "peel": "peel the ends of a loop, if the rest then needs no test of the border",
    "split": "turn a load from one of two neighbours into a branch between two loads",
    "swaps": "unroll a loop that swaps its buffers, to tell them apart",
    "hoist": "move invariant loads out of loops",
    "sink": "repeat inside a cut-off's branch the arithmetic that it shares with its test",
    "winners": "tape only the winner of a minimum or a maximum",
    "abreast": "run the iterations of a loop side by side, if each has a recurrence",
    "fuse": "run an iteration's adjoint straight after it",
    "defer": "do that in place of the forward sweep, for a last loop that writes the outputs",
    "rerun": "run heavy iterations again rather than tape them all",
    "snapshot": "save a buffer rather than each load from it",
    "undo": "save what a buffer's stores overwrite rather than each load from it",
    "budget": "checkpoint a time loop whose tape would not fit in memory",
    "temporaries": "free a temporary that is not read again, and use its shadow for the next",
    "prune": "drop dead tape and dead primal work",
    "plan": "choose between saving, reloading and recomputing",
    "index": "keep the tape of a counted loop in arrays",
    "alias": "tell LLVM which accesses cannot overlap",
    "claim": "claim shared shadows for a strip of a loop, not for each addition",
    "vectorise": "run the iterations of an inner or an outer loop in the lanes of vectors",
    "distribute": "part the arithmetic of a loop from what keeps it scalar",
    "untangle": "make adjoint loops ascend, and keep their sums in registers",
    "speculate": "take the guards of products off the fast path",
    "disjoint": "on a GPU, add without atomics where each thread has an element of its own",
    "warp": "on a GPU, add up a warp's adjoints of one element before one atomic",
}
"""What `--without` can leave out. docs/tape.md has the same table, which a test compares."""


@dataclass(frozen=True)
class PipelineOptions:
    """The options of `--lower-autodiff`, as the commands and the Python API pass them on."""

    strict_fp: bool = False
    """Keeps the order of the primal's sums, and the scalar functions of libm."""
    explain: bool = False
    """Prints what each tape holds."""
    without: frozenset[str] = frozenset()
    device: bool = False
    """The code runs on a GPU, whose threads gain nothing from tuning for vectors and caches."""

    def on_device(self) -> "PipelineOptions":
        idle = {
            "peel",
            "split",
            "sink",
            "swaps",
            "abreast",
            "snapshot",
            "vectorise",
            "distribute",
            "untangle",
            "speculate",
        }
        return replace(self, strict_fp=True, without=self.without | idle, device=True)

    def without_separation(self) -> "PipelineOptions":
        """Returns those for the version that runs if the fast one may not."""
        return replace(self, explain=False, without=self.without | {"separate", "swaps"})

    def compact(self) -> "PipelineOptions":
        """Returns those for such a version that should be quick to build."""
        slow = {"separate", "swaps", "abreast", "reload", "hoist", "sink", "context", "budget"}
        return replace(self, explain=False, without=self.without | slow)

    def for_overlaps(self) -> "PipelineOptions":
        """Returns those for the version that runs if arguments overlap: quick to build."""
        kept = {"preoptimise", "prune", "plan", "index"}
        return replace(self, explain=False, without=self.without | (OPTIMISATIONS.keys() - kept))

    def uses(self, optimisation: str) -> bool:
        assert optimisation in OPTIMISATIONS
        return optimisation not in self.without


NAIVE = PipelineOptions(
    without=frozenset({"winners", "abreast", "fuse", "rerun", "snapshot", "undo", "prune", "plan"})
)
"""The tape holds all that the reverse sweep uses."""


def optimisations_named(names: Iterable[str]) -> frozenset[str]:
    """Returns the optimisations that a user has named, where "all" stands for every one."""
    named = frozenset(names)
    if unknown := named - {"all", *OPTIMISATIONS}:
        raise XadError(
            f"error: there is no optimisation '{min(unknown)}'\n"
            f"  help: name all, or some of {', '.join(OPTIMISATIONS)}"
        )
    return frozenset(OPTIMISATIONS) if "all" in named else named
