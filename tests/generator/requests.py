"""The calls that ask for a program's derivatives, and the plain call that the oracle makes."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tests.generator.statements import braces


class Argument(NamedTuple):
    """What the caller passes for one parameter. `z` is a `State`, and `given` a `Given`."""

    role: Literal["memory", "scalar", "const"]
    value: str
    """For memory, the member of a `State` that it and its shadows are in."""

    @property
    def primal(self) -> str:
        return self.value if self.role == "const" else f"z->{self.value}"


SCALAR = Argument("scalar", "at[CELLS]")


@dataclass(frozen=True)
class Request:
    is_reverse: bool
    width: int | None
    """None asks for no width at all, which is not the same as a width of 1."""
    gives_result: bool
    has_markers: bool = True
    """Without them, a pointer is duplicated and a float is active by default."""

    @property
    def lanes(self) -> int:
        return self.width or 1

    @property
    def name(self) -> str:
        return ("reverse" if self.is_reverse else "forward") + str(self.width or "")

    def _spell(self, argument: Argument) -> list[str]:
        if argument.role == "const":
            return ["enzyme_const", argument.primal]
        if argument.role == "scalar" and self.is_reverse:
            marked = ["enzyme_out", argument.primal]
        elif self.width in (None, 3):
            shadows = (f"dz[{lane}].{argument.value}" for lane in range(self.lanes))
            marked = ["enzyme_dup", argument.primal, *shadows]
        else:
            first = f"{'&' * (argument.role == 'scalar')}dz->{argument.value}"
            return ["enzyme_dupv", "sizeof(State)", argument.primal, first]
        return marked if self.has_markers else marked[1:]

    def write(self, function: str, arguments: list[Argument], set_up: list[str]) -> list[str]:
        """A `Derivative`, as judge.h has it."""
        asker = f"__enzyme_{'autodiff' if self.is_reverse else 'fwddiff'}_@{self.name}"
        result = f"@{self.name}_result"
        words = [function, *["enzyme_width", str(self.width)] * bool(self.width)]
        words += ["enzyme_primal_return"] * self.gives_result
        words += (word for argument in arguments for word in self._spell(argument))
        body = [*set_up, f"{result} got = {asker}({', '.join(words)});"]
        body += ["z->at[CELLS] = got.primal;"] * self.gives_result
        body.append(f"keep_lanes(dz, got.lane, {self.lanes});")
        members = f"{'primal, ' * self.gives_result}lane[{self.lanes}]"
        return [
            f"typedef struct {{ double {members}; }} {result};",
            f"{result} {asker}(void *, ...);",
            *braces(f"void @{self.name}(State *z, State *dz, const Given *given)", body),
        ]

    def describe(self, prefix: str) -> str:
        """The initialiser of a `Request` in judge.h."""
        numbers = f"{self.is_reverse:d}, {self.lanes}, {self.gives_result:d}"
        return f'{{"{self.name}", {prefix}{self.name}, {numbers}}}'


def write_plain_call(function: str, arguments: list[Argument], set_up: list[str]) -> list[str]:
    call = f"z->at[CELLS] = {function}({', '.join(argument.primal for argument in arguments)});"
    return braces("static void @call(State *z, const Given *given)", [*set_up, call])
