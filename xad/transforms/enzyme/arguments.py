"""Matches the arguments of an `__enzyme_*` call, markers and all, to a function's parameters.

    __enzyme_autodiff(f, enzyme_const, n, x, dx, 2.0)    gives    const n, dup (x, dx), active 2.0

This module decides which arguments go with which parameter, and their activities. `values` converts
each to its parameter's type.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from xdsl.dialects.builtin import i64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.ad.requests import Activity
from xad.dialects.build import Builder
from xad.dialects.functions import argument_attributes, signature
from xad.dialects.layout import size_of
from xad.dialects.locations import describe
from xad.dialects.op_info import integer_of
from xad.dialects.types import (
    POINTER,
    holds_float,
    holds_pointer,
    is_integer,
    stored_size,
)
from xad.limits import WIDEST
from xad.transforms.enzyme.coercion import (
    quoted,
)
from xad.transforms.enzyme.parameters import (
    empty_classes_before,
    has_pieces_at,
    is_from_clang,
    is_from_flang,
    may_be_piece,
    packs_floats,
    starts_pair,
)
from xad.transforms.enzyme.values import CallArgument, Mismatch, ValueReader

_ACTIVITIES = {
    "const": Activity.CONST,
    "xad_callee": Activity.CONST,
    "out": Activity.ACTIVE,
    "dup": Activity.DUP,
    "dupnoneed": Activity.DUP_NONEED,
    "dupv": Activity.DUP,
    "dupnoneedv": Activity.DUP_NONEED,
}
_FLAGS = frozenset({
    "primal_return", "const_return", "active_return", "dup_return", "noret", "nofree",
    "not_overwritten", "runtime_activity", "strong_zero", "xad_seeded", "xad_foreign",
    "xad_references",
})  # fmt: skip
_SETTINGS = frozenset({"width", "allocated", "tape", "xad_host"})
"""Markers that take the next argument as their value."""
_EMPTY_CLASSES = ("xad_empty", "xad_unclear", "xad_unaligned")
"""The front end puts one where an argument of an empty class is, may be, or was not found."""


@dataclass
class Arguments:
    """What a call asks for, in the terms of the `ad` dialect."""

    activities: list[Activity] = field(default_factory=list)
    operands: list[SSAValue] = field(default_factory=list)
    adjoints: list[tuple[SSAValue, Attribute] | None] = field(default_factory=list)
    """For each lane of each `enzyme_out`: None, or the memory and type of a struct's adjoint."""
    repacked: dict[int, Attribute] = field(default_factory=dict)
    """By their places in `adjoints`, the caller's types for those that it lays out differently."""
    flags: set[str] = field(default_factory=set)
    settings: dict[str, SSAValue] = field(default_factory=dict)
    dense: set[SSAValue] = field(default_factory=set)
    """The operands that come from `__enzyme_todense`."""
    rest: list[CallArgument] = field(default_factory=list)
    """The arguments that are left over, such as seeds and a tape."""

    @property
    def width(self) -> int:
        if "width" not in self.settings:
            return 1
        given = self.settings["width"]
        if not is_integer(given.type):
            problem = "is not an integer"
        elif (width := integer_of(given)) is None:
            problem = "is not known at compile time"
        elif not 1 <= width <= WIDEST:
            problem = f"is {width}"
        else:
            return width
        raise Mismatch(f"the width {problem}", f"make it an integer constant from 1 to {WIDEST}")


class Matcher:
    """Walks a call's arguments and a function's parameters together, for a derivative."""

    MARKERS: tuple[str, ...] = ("byref", "interleave", *_ACTIVITIES)
    SHARED = Activity.CONST
    """The activity of an argument that is the same in all lanes, and has no shadow."""

    def __init__(self, function: Operation, call: Operation, is_reverse: bool, b: Builder) -> None:
        self.function = function
        self.call = call
        self.is_reverse = is_reverse
        self.b = b
        self.types = signature(function).inputs
        self.found = Arguments()
        self.reader = ValueReader(function, call, b)

    def match(self, given: Iterable[CallArgument]) -> Arguments:
        """Takes what the parameters need, and leaves the rest."""
        # The two are one queue, unless enzyme_interleave puts all the shadows after the primals.
        self.primals = self.shadows = self._without_options(deque(given))
        self.reader.passes_references = "xad_references" in self.found.flags
        if split := [n for n, item in enumerate(self.primals) if item.marker == "interleave"]:
            items = list(self.primals)
            self.primals, self.shadows = deque(items[: split[0]]), deque(items[split[0] + 1 :])
        index = number = 0
        while index < len(self.types):
            if "llvm.nest" in argument_attributes(self.function, index):
                self._host()
                index += 1
                continue
            if is_from_flang(self.function):
                self._drop_shadow_lengths(index)
            self._drop_markers_of_empty_classes(index)
            number += 1
            index += self._parameter(index, f"argument {number} of {quoted(self.function)}")
        self._drop_markers_of_empty_classes(index)
        self.found.rest = list(self.primals) + (list(self.shadows) if split else [])
        return self.found

    def _drop_markers_of_empty_classes(self, index: int) -> None:
        """Drops the markers of the empty arguments that may come before the parameter `index`.

        In IR that xad did not compile, such a marker is certain only if no value follows it.
        """
        if "xad_foreign" not in self.found.flags:
            return
        for _ in range(empty_classes_before(self.function, index)):
            marker = self.primals[0].marker if self.primals else ""
            if marker not in _ACTIVITIES:
                return
            if index == len(self.types) or len(self.primals) == 1 or self.primals[1].marker:
                self.primals.popleft()
                continue
            struct = argument_attributes(self.function, index).get("llvm.byval")
            unmarked = self._default(range(index, index + 1), [struct or self.types[index]])
            if _ACTIVITIES[marker] != unmarked:
                raise Mismatch(
                    f"'enzyme_{marker}' may mark an argument of an empty class or the next one",
                    "give xad-cc the C++ source, or mark every argument, the empty ones too",
                )

    def _drop_shadow_lengths(self, index: int) -> None:
        """Drops the hidden lengths of the shadows of strings, if only lengths are left.

        flang passes the length of each string after all the arguments, a shadow's included. A
        shadow is as long as its primal. That is checked, so that no other integer is dropped.
        """
        wanted, given = self.types[index:], list(self.primals)
        copies = 1 + self.found.width
        if len(given) != copies * len(wanted) or {*wanted, *(x.value.type for x in given)} != {i64}:
            return
        problem = "the shadow of a string is not as long as the string"
        message = describe(self.call, problem, "give each string a shadow of its own length")
        self.primals.clear()
        for start in range(0, len(given), copies):
            length, *others = given[start : start + copies]
            for other in others:
                self.b.abort_if(self.b.compare("ne", length.value, other.value), message)
            self.primals.append(length)

    def _host(self) -> None:
        """Passes the hidden argument of an internal procedure, which has no shadow of its own."""
        if "xad_host" not in self.found.settings:
            raise Mismatch(
                f"{quoted(self.function)} uses the variables of a host that is not in sight",
                "make the request in the host of that procedure",
            )
        self.found.activities.append(self.SHARED)
        self.found.operands.append(self.found.settings.pop("xad_host"))

    def _without_options(self, given: deque[CallArgument]) -> deque[CallArgument]:
        """Moves flags and settings into `found`, and returns the arguments that remain."""
        kept = deque[CallArgument]()
        while given:
            item = given.popleft()
            if item.marker in _FLAGS:
                self.found.flags.add(item.marker)
            elif item.marker == "xad_dense":  # The front end puts it after such a pointer.
                self.found.dense.add(kept[-1].value)
            elif item.marker in _SETTINGS:
                setting = self.reader.next(given, f"the value of enzyme_{item.marker}")
                self.found.settings[item.marker] = setting.value
            elif item.marker in _EMPTY_CLASSES:
                is_marked = bool(kept and kept[-1].marker)
                if item.marker == "xad_unaligned" or (is_marked and item.marker == "xad_unclear"):
                    raise Mismatch(
                        "an argument is of an empty class, and it is not clear which",
                        "put a marker before every argument, or leave out the empty one",
                    )
                if is_marked and kept[-1].marker != "interleave":
                    kept.pop()  # The function has no parameter for it either.
            elif item.marker in ("", *self.MARKERS):
                kept.append(item)
            else:
                known = ", ".join(f"enzyme_{name}" for name in self.MARKERS if "xad" not in name)
                raise Mismatch(
                    f"'enzyme_{item.marker}' is not a marker that xad has for this call",
                    f"check its spelling; an argument may be marked {known}",
                )
        return kept

    def _may_be_piece(self, item: CallArgument) -> bool:
        """Returns whether an argument may be one register of a struct.

        clang puts `noundef` on every other argument, and in a call no optimisation takes that away.
        """
        has_noundef = any("llvm.noundef" in argument_attributes(self.call, n) for n in (0, 1))
        is_plain = not has_noundef or not may_be_piece(item.attributes)
        return not item.marker and (bool(item.piece) or not is_plain)

    def _count(self, index: int, size: int | None) -> int:
        """Returns how many parameters, from `index`, are one in the source: one or two."""
        return 2 if self._is_pair(index, size) else 1

    def _is_pair(self, index: int, size: int | None) -> bool:
        """Returns whether a struct, of `size` bytes if known, is in this parameter and the next."""
        if (known := starts_pair(self.function, index)) is not None:
            return known
        coming = list(islice(self.primals, 2))
        if size is None and coming and (struct := coming[0].attributes.get("llvm.byval")):
            size = size_of(struct)
        if size is not None:
            return 8 < size <= 16
        if len(coming) < 2 or coming[1].piece:
            return any(item.piece == "second" for item in coming[1:])
        # The request was optimised before xad saw it, and only the ABI is left to go by.
        is_possible = has_pieces_at(self.function, index) or not is_from_clang(self.function)
        return is_possible and all(map(self._may_be_piece, coming))

    def _take_marker(self, *markers: str) -> str | None:
        """Takes and returns the next argument's marker, if it is one of these."""
        is_next = self.primals and self.primals[0].marker in markers
        return self.primals.popleft().marker if is_next else None

    def _size_by_reference(self) -> int | None:
        """Takes `enzyme_byref` and its size, if they come next, and returns the size."""
        if not self._take_marker("byref"):
            return None
        size = integer_of(self.reader.next(self.primals, "the size for enzyme_byref").value)
        if size is None:
            raise Mismatch(
                "the size for enzyme_byref is not a constant",
                "pass enzyme_byref, sizeof x, the activity if there is one, and then &x",
            )
        return size

    def _parameter(self, index: int, what: str) -> int:
        """Matches one parameter of the source. Returns how many of the function's that covers."""
        size = self._size_by_reference()
        marker = self._take_marker(*_ACTIVITIES) or ""
        marked = _ACTIVITIES.get(marker)
        stride = self.reader.stride(self.primals, what) if marker.endswith("v") else None
        struct = argument_attributes(self.function, index).get("llvm.byval")
        indices = range(index, index + self._count(index, size))
        types = [self.types[n] for n in indices]
        needed = size_of(struct) if struct else 8 * len(types[1:]) + stored_size(types[-1])
        if size is not None and size < needed:
            raise Mismatch(
                f"enzyme_byref gives {size} bytes, but {what} needs {needed}", "pass its sizeof"
            )
        activity = marked or self._default(indices, [struct] if struct else types)
        loads = size is not None and not struct

        is_struct = size is not None or any(
            self._may_be_piece(item) or "llvm.byval" in item.attributes
            for item in islice(self.primals, 1)
        )
        if struct and size is None:
            self.reader.gather_struct(self.primals, struct)
        primals = self.reader.take(self.primals, types, what, loads)
        is_stacked = False
        shadows = [list[SSAValue]() for _ in types]
        if struct and activity.is_active:
            self._struct_adjoint(primals[0], struct, what)
            return 1
        if activity.is_dup:
            if struct and size is None and stride is None:
                self.reader.gather_struct(self.shadows, struct, self.found.width)
            is_copy = struct and self.shadows and "llvm.byval" in self.shadows[0].attributes
            if is_copy and struct and self.is_reverse and not holds_pointer(struct):
                raise Mismatch(
                    f"the shadow of {what} is a copy, so its adjoint would be lost",
                    "mark it enzyme_out",
                )
            what_else = f"the shadow of {what}"
            is_stacked, shadows = self._lanes(self.shadows, types, what_else, stride, loads)
        for n, primal, shadow in zip(indices, primals, shadows, strict=True):
            if activity.is_dup and self.is_reverse and POINTER in types and primal.type != POINTER:
                own = Activity.CONST  # Only the memory that the struct points at gets adjoints.
            else:
                is_piece = is_struct or len(types) > 1 or packs_floats(self.function, n)
                own = self._activity_of(activity, primal.type, is_piece, what)
            self._add(own, primal, shadow, is_stacked)
        return len(types)

    def _add(
        self, activity: Activity, primal: SSAValue, shadows: list[SSAValue], is_stacked: bool
    ) -> None:
        """Records the operands for one of the function's parameters, and room for its adjoints."""
        found = self.found
        found.operands.append(primal)
        if activity.is_dup:
            found.activities.append(Activity(f"{activity.value}v") if is_stacked else activity)
            found.operands += shadows
            return
        found.activities.append(activity)
        if activity.is_active:
            for _ in range(found.width):
                if primal in self.reader.given_types:
                    found.repacked[len(found.adjoints)] = self.reader.given_types[primal]
                found.adjoints.append(None)

    def _lanes(
        self,
        given: deque[CallArgument],
        types: Sequence[Attribute],
        what: str,
        stride: SSAValue | None,
        loads: bool = False,
    ) -> tuple[bool, list[list[SSAValue]]]:
        """Takes an argument for each lane, or with a stride, one pointer to them all.

        Returns whether the lanes stay a stride and a base, and the operands for each of `types`.
        """
        b, lanes = self.b, range(self.found.width)
        if stride is None:
            names = (f"{what} in lane {n}" if len(lanes) > 1 else what for n in lanes)
            rows = [self.reader.take(given, types, name, loads) for name in names]
        else:
            (base,) = self.reader.take(given, [POINTER], what)
            if list(types) == [POINTER] and not loads:
                return True, [[stride, base]]
            places = (CallArgument(b.offset(base, b.exact("muli", stride, n)), {}) for n in lanes)
            rows = [self.reader.take(deque([place]), types, what, loads=True) for place in places]
        return False, [list(column) for column in zip(*rows, strict=True)]

    def _default(self, indices: range, types: Sequence[Attribute]) -> Activity:
        """Returns the activity of an argument that has no marker."""
        if any(map(holds_pointer, types)):
            return Activity.DUP
        if any(map(holds_float, types)) or any(packs_floats(self.function, n) for n in indices):
            return Activity.ACTIVE if self.is_reverse else Activity.DUP
        return Activity.CONST

    def _activity_of(
        self, activity: Activity, type: Attribute, is_piece: bool, what: str
    ) -> Activity:
        """Returns `activity`, having checked that a value of this type can have it."""
        if activity.is_const:
            return activity
        if is_integer(type) and not is_piece:  # A piece of a struct may pack floats.
            raise Mismatch(f"{what} is an integer, which has no derivative", "mark it enzyme_const")
        if activity.is_active and not self.is_reverse:
            raise Mismatch(
                f"{what} is enzyme_out, but forward mode has no adjoints",
                "mark it enzyme_dup, and pass its tangent",
            )
        if activity.is_active and holds_pointer(type):
            raise Mismatch(
                f"{what} is or holds a pointer, which cannot be enzyme_out",
                "mark it enzyme_dup, and pass its shadow",
            )
        if activity.is_dup and self.is_reverse and not holds_pointer(type):
            raise Mismatch(
                f"{what} is passed by value, so a shadow cannot receive its adjoint",
                "mark it enzyme_out, or pass it by pointer",
            )
        return activity

    def _struct_adjoint(self, primal: SSAValue, struct: Attribute, what: str) -> None:
        """Gives an `enzyme_out` struct that is passed in memory a shadow to gather its adjoint."""
        self._activity_of(Activity.ACTIVE, struct, False, what)
        size = self.b.constant(size_of(struct))
        self.found.activities.append(Activity.DUP)
        self.found.operands.append(primal)
        for _ in range(self.found.width):
            shadow = self.b.alloca(size)
            self.b.clear(shadow, size)
            self.found.operands.append(shadow)
            self.found.adjoints.append((shadow, struct))


class ConstantMatcher(Matcher):
    """A matcher for a plain call, whose arguments have no markers and no shadows."""

    MARKERS = ()

    def _default(self, indices: range, types: Sequence[Attribute]) -> Activity:
        return Activity.CONST
