"""The attributes that one pass of `--lower-autodiff` leaves for a later one.

Like the internal ops, they may change from one release to the next.
"""

from dataclasses import fields
from enum import StrEnum
from typing import Any

from xdsl.ir import Data
from xdsl.irdl import irdl_attr_definition
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from xad.pipeline_options import OPTIMISATIONS, PipelineOptions


class _IntegerAttr(Data[int]):
    """An attribute that is written `#ad.name<7>`."""

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> int:
        with parser.in_angle_brackets():
            return parser.parse_integer(allow_boolean=False, allow_negative=False)

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(f"<{self.data}>")


class _IntegersAttr(Data[tuple[int, ...]]):
    """An attribute that is written `#ad.name<1, 2>`."""

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[int, ...]:
        def parse_number() -> int:
            return parser.parse_integer(allow_boolean=False, allow_negative=False)

        return tuple(parser.parse_comma_separated_list(parser.Delimiter.ANGLE, parse_number))

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(f"<{', '.join(map(str, self.data))}>")


@irdl_attr_definition
class AnsweredByAttr(_IntegerAttr):
    """On a request: the id of the `ad.derivative` op that will answer it."""

    name = "ad.answered_by"


@irdl_attr_definition
class SpecialisationAttr(_IntegerAttr):
    """On a working copy: its number among the copies of its `ad.derivative` op."""

    name = "ad.specialisation"


@irdl_attr_definition
class CalleesAttr(_IntegersAttr):
    """On a call in a working copy: the numbers of the specialisations that it may go to."""

    name = "ad.callees"


@irdl_attr_definition
class PrimalAttr(_IntegersAttr):
    """On an op of a derivative that is yet to be widened: which values all lanes share.

    The numbers count through the op's results, and then through the arguments of its blocks.
    """

    name = "ad.primal"


class Reversal(StrEnum):
    """A way to reverse a loop."""

    TAPED = "taped"
    """The forward sweep saves what every iteration needs."""
    FUSED = "fused"
    """Each iteration runs once, in the reverse sweep, and is reversed straight away."""
    RECOMPUTED = "recomputed"
    """The loop runs untaped in the forward sweep, and then again as a fused loop does."""
    CHECKPOINTED = "checkpointed"
    """The forward sweep saves a few states, from which the reverse sweep runs the rest again."""
    BUDGETED = "budgeted"
    """The loop is taped while that fits in memory, and its remaining steps are checkpointed."""


@irdl_attr_definition
class ReversalAttr(Data[Reversal]):
    """On a loop in a working copy: how it is to be reversed."""

    name = "ad.reversal"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> Reversal:
        with parser.in_angle_brackets():
            start = parser.pos
            word = parser.parse_identifier()
            if word not in tuple(Reversal):
                parser.raise_error(f"expected one of {', '.join(Reversal)}", start)
            return Reversal(word)

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string(f"<{self.data}>")


_FLAGS = tuple(field.name for field in fields(PipelineOptions) if field.type is bool)


@irdl_attr_definition
class OptionsAttr(Data[PipelineOptions]):
    """The options that a derivative is made with, as in `#ad.options<strict_fp, no_fuse>`."""

    name = "ad.options"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> PipelineOptions:
        start = parser.pos
        words = parser.parse_comma_separated_list(parser.Delimiter.ANGLE, parser.parse_identifier)
        without = frozenset(name for name in OPTIMISATIONS if f"no_{name}" in words)
        for word in words:
            if word not in _FLAGS and not any(word == f"no_{name}" for name in without):
                parser.raise_error(f"there is no option '{word}'", start)
        flags: dict[str, Any] = {flag: flag in words for flag in _FLAGS}
        return PipelineOptions(without=without, **flags)

    def print_parameter(self, printer: Printer) -> None:
        words = [flag for flag in _FLAGS if getattr(self.data, flag)]
        words += [f"no_{name}" for name in sorted(self.data.without)]
        printer.print_string(f"<{', '.join(words)}>")


ATTRIBUTES = (
    AnsweredByAttr,
    CalleesAttr,
    OptionsAttr,
    PrimalAttr,
    ReversalAttr,
    SpecialisationAttr,
)
