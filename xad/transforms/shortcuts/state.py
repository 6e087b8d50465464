"""Describes the state that a trial shares with its rehearsals and with runtime/bodies/trials.c.

The state is a block of the trial's stack. It starts with some flags and numbers that generated
code reads and writes directly. The rest belongs to trials.c, whose `Trial` has the same layout.
"""

from enum import IntEnum

from xdsl.dialects.builtin import i8
from xdsl.ir import SSAValue

from xad.dialects.build import Builder

STATE_BYTES = 4608
"""The size of the whole state. trials.c checks that its struct fits."""
HEADER_BYTES = 40
"""The size of the flags and the numbers, which are all that paths without memory need."""


class Flag(IntEnum):
    """The offsets of the flags, which are a byte each."""

    FAILED = 0
    """The path has done something that makes its results meaningless."""
    USED = 1
    """The path has used a value that the guard tests."""
    GENERAL = 2
    """The path is the general one, which fails where it has no derivative."""
    MIRRORED = 3
    """The square roots by which the path divides have the other sign."""
    SKIPPED = 4
    """A path has met an op that cannot be rehearsed, such as a call of `printf`."""
    LENIENT = 5
    """Such an op does not fail the path, which goes on with a guess at its results."""
    GUESSES_ONE = 6
    """The guess at an integer is one, and not zero."""
    LOCKED = 7
    """The path has passed a lock, so other threads may change the memory that it uses."""
    TAKES_NORMS = 8
    """The path is a solver's, so a square root of zero is taken for the norm of its residual."""


class Field(IntEnum):
    """The offsets of the numbers, which are eight bytes each."""

    TRIPS = 16
    """How many trips the loop that the short cut leaves has taken, at the end of the path."""
    LEAST_TRIPS = 24
    """Before that loop has taken this many trips, the general path takes no equality to hold."""
    SHIFT = 32
    """The double that `Loads.TESTED_SHIFTED` adds."""


class Loads(IntEnum):
    """What trials.c does to the floats that a path loads."""

    EXACT = 0
    ZEROS_LIFTED = 1
    """Each zero becomes a tiny number."""
    NUDGED = 2
    """Each float moves a little."""
    TESTED_SHIFTED = 3
    """The values that the guard tests move by `Field.SHIFT`."""


def set_flag(b: Builder, state: SSAValue, flag: Flag, value: bool | SSAValue) -> None:
    if isinstance(value, bool):
        byte = b.constant(1 if value else 0, i8)
    else:
        byte = b.resize(value, i8, signed=False)
    b.store(byte, b.offset(state, flag.value))


def get_flag(b: Builder, state: SSAValue, flag: Flag) -> SSAValue:
    return b.compare("ne", b.load(b.offset(state, flag.value), i8), 0)


def is_sound(b: Builder, state: SSAValue) -> SSAValue:
    """Emits a test that the current path has not failed."""
    return b.negation(get_flag(b, state, Flag.FAILED))


def field_address(b: Builder, state: SSAValue, field: Field) -> SSAValue:
    return b.offset(state, field.value)
