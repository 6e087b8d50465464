"""What the code at one point of a program may refer to.

The text is C with two marks, since a program is printed twice: once to differentiate, and once as
an oracle that has no floats and watches for kinks. `@name` is a name of the program's own, and
`$name` is one of which prelude.h and judge.h each have a version.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from math import inf
from random import Random

LENGTH = 8
"""Every buffer has at least this many elements, and 3 <= n <= LENGTH."""

_PARAMETERS = {
    "x": ("double *",),
    "y": ("double *",),
    "c": ("const double *",),
    "s": ("double ",),
    "n": ("int ",),
    "size": ("int ",),
    "depth": ("int ", "recursion"),
    "solver": ("const struct solver *", "const-scratch"),
    "bytes": ("void *", "const-scratch", "reused-bytes"),
}
"""The type of each, and the features that need it, if not all do."""


@dataclass(frozen=True)
class Size:
    """How much a program holds. A number is drawn from each tuple."""

    entry: tuple[int, ...]
    """Statements in the function that is differentiated."""
    block: tuple[int, ...]
    """Statements in any other function or block."""
    helpers: tuple[int, ...]
    deepest: int
    """Of the blocks inside one another."""
    blocks: float
    """The most statements in a whole program that hold others."""
    terms: int
    """The depth of an expression."""
    whole: str
    """The bound of a loop over all of a buffer. LLVM unrolls a constant, which is slow to build."""
    widths: tuple[int, ...]
    restricted: float
    """The chance that pointer parameters which cannot overlap are declared `restrict`."""
    has_theme: bool
    """Whether it is about one feature, and asks for one derivative."""
    per_unit: int
    """How many such programs go in one build."""


SMALL = Size(
    entry=(1, 1, 1, 1, 2),
    block=(1,),
    helpers=(1,),
    deepest=2,
    blocks=2,
    terms=1,
    whole="size",
    widths=(1, 2, 2, 3, 4),
    restricted=0.95,
    has_theme=True,
    per_unit=200,
)
LARGE = Size(
    entry=(3, 4, 5, 6),
    block=(1, 2, 3),
    helpers=(1, 2),
    deepest=3,
    blocks=inf,
    terms=2,
    whole="8",
    widths=(1, 2, 3, 3, 8, 13, 33),
    restricted=0.3,
    has_theme=False,
    per_unit=8,
)


@dataclass
class Function:
    """`cost` estimates the statements that one call runs."""

    name: str
    cost: int = 0


@dataclass
class Program:
    random: Random
    features: frozenset[str]
    size: Size
    theme: str | None = None
    """The feature whose statements are preferred."""
    used: set[str | None] = field(default_factory=set)
    """The features that have had a statement."""
    blocks: int = 0
    """How much of its size's allowance it has spent."""
    helpers: list[Function] = field(default_factory=list)
    kernels: list = field(default_factory=list)
    """Its functions in other languages."""
    serials: count = field(default_factory=count)

    @property
    def parameters(self):
        """Those of each of its C functions, by name. One that no feature uses is left out."""
        return {
            name: type
            for name, (type, *users) in _PARAMETERS.items()
            if not users or self.features.intersection(users)
        }

    def fresh(self, stem):
        return f"{stem}{next(self.serials)}"


@dataclass(frozen=True)
class Jump:
    """A statement that leaves some blocks; `kept` of the clean-ups are outside them."""

    text: str
    kept: int


@dataclass(frozen=True)
class Scope:
    program: Program
    function: Function
    scalars: tuple[str, ...] = ()
    """Places that hold a double or a float, and stay about 1 in size."""
    buffers: tuple[str, ...] = ()
    """Pointers to doubles, which may overlap."""
    lasting: tuple[str, ...] = ()
    """The buffers that live as long as the function, so that their addresses may be kept."""
    readable: tuple[str, ...] = ()
    """Arrays that may only be read."""
    float_buffers: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()
    """Integers from 0 to below LENGTH."""
    clean_ups: tuple[str, ...] = ()
    break_: Jump | None = None
    continue_: Jump | None = None
    gotos: tuple[Jump, ...] = ()
    depth: int = 0
    repeats: int = 1

    @property
    def random(self):
        return self.program.random

    def has(self, feature):
        return feature in self.program.features

    def adding(self, **more):
        """This scope, with more members in some of its tuples."""
        return replace(self, **{name: (*getattr(self, name), *new) for name, new in more.items()})

    def jump(self, text):
        """A jump to here."""
        return Jump(text, len(self.clean_ups))

    def in_loop(self, trips, *counters):
        exits = {"break_": self.jump("break;"), "continue_": self.jump("continue;")}
        return replace(self.adding(counters=counters), repeats=self.repeats * trips, **exits)


@dataclass(frozen=True)
class Production:
    """One way to write a piece of code. It gives None where it does not apply."""

    feature: str | None
    weight: float
    write: Callable


class Productions(list):
    def add(self, feature=None, weight=1):
        """A decorator. With no feature, the production is always on."""

        def register(write):
            self.append(Production(feature, weight, write))
            return write

        return register

    def write(self, scope, *arguments):
        usable = [one for one in self if one.feature is None or scope.has(one.feature)]
        program = scope.program
        is_due = program.theme is not None and program.theme not in program.used
        weights = [
            one.weight * (8 if is_due and one.feature == program.theme else 1) for one in usable
        ]
        while True:
            (chosen,) = scope.random.choices(usable, weights)
            if (code := chosen.write(scope, *arguments)) is not None:
                program.used.add(chosen.feature)
                return code
