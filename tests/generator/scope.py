"""What the code at one point of a program may refer to.

The text is C with two marks, since a program is printed twice: once to differentiate, and once as
an oracle that has no floats and watches for kinks. `@name` is a name of the program's own, and
`$name` is one of which harness.h has two versions.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

LENGTH = 8
"""Every buffer has at least this many elements, and 3 <= n <= LENGTH."""


@dataclass
class Function:
    """`cost` estimates the statements that one call runs."""

    name: str
    cost: int = 0


@dataclass
class Program:
    random: Random
    features: frozenset[str]
    helpers: list[Function] = field(default_factory=list)
    serials: count = field(default_factory=count)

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
        while True:
            (chosen,) = scope.random.choices(usable, [one.weight for one in usable])
            if (code := chosen.write(scope, *arguments)) is not None:
                return code
