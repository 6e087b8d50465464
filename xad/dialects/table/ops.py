"""Makes op classes from the rows of a table."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Self, cast

from xdsl.ir import Attribute, Dialect, Operation
from xdsl.irdl import traits_def
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import IsTerminator, NoMemoryEffect, OpTrait, Pure
from xdsl.utils.exceptions import VerifyException

from xad.dialects.base import Op
from xad.dialects.ops import typed_classes
from xad.dialects.table.properties import SIZES, Property
from xad.dialects.table.signature import SEGMENTS, Signature
from xad.dialects.table.syntax import Directive, Syntax

PURE = (Pure(),)
MAY_TRAP = (NoMemoryEffect(),)
TERMINATOR = (IsTerminator(),)

Check = Callable[[Operation], None]


def require(condition: object, problem: str) -> None:
    if not condition:
        raise VerifyException(problem)


class TableOp(Op):
    """An op that is verified against its row."""

    signature: ClassVar[Signature]
    property_kinds: ClassVar[Mapping[str, Property]]
    filled_in: ClassVar[Mapping[str, Attribute]]
    checks: ClassVar[tuple[Check, ...]]

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, value in self.filled_in.items():
            self.properties.setdefault(name, value)

    def verify_(self) -> None:
        self.signature.verify(self)
        for name, value in self.properties.items():
            if (kind := self.property_kinds.get(name)) is None:
                raise VerifyException(f"unknown property '{name}'")
            if not (isinstance(value, kind.holds) and kind.allows(value)):
                raise VerifyException(f"'{name}' cannot be {value}")
        for name, kind in self.property_kinds.items():
            if kind.needed and name not in self.properties:
                raise VerifyException(f"the property '{name}' is missing")
        for check in self.checks:
            check(self)
        for trait in self.traits:
            trait.verify(self)


class _CustomOp(TableOp):
    syntax: ClassVar[Syntax]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        return cast(Self, cls.syntax.parse(cls, parser))

    def print(self, printer: Printer) -> None:
        self.syntax.print(self, printer)


class Table:
    """The ops of a dialect. A row for one of `upstream` makes a subclass, with its traits."""

    def __init__(self, prefix: str, upstream: Dialect | None = None, **pieces: Directive) -> None:
        self.prefix = prefix
        self.pieces = pieces
        self.upstream = upstream or Dialect(prefix)
        self.ops = {op.name: op for op in self.upstream.operations}

    def add(
        self,
        names: str,
        signature: str,
        syntax: str = "",
        traits: Iterable[OpTrait] = (),
        /,
        *checks: Check,
        **properties: Property,
    ) -> None:
        """Adds an op for each of the blank-separated `names`."""
        types = Signature(signature)
        if types.segmented:
            properties[SEGMENTS] = SIZES
        members: dict[str, Any] = {
            "signature": types,
            "property_kinds": properties,
            "filled_in": {
                name: kind.default
                for name, kind in properties.items()
                if kind.needed and kind.default is not None
            },
            "checks": checks,
            "syntax": Syntax(syntax, types, properties, self.pieces),
        }
        base = _CustomOp if syntax else TableOp
        for name in (f"{self.prefix}.{name}" for name in names.split()):
            inherited = self.ops.get(name)
            bases: tuple[type, ...] = (
                (*typed_classes(name), base, inherited)
                if inherited
                else (*typed_classes(name), base)
            )
            own = {"name": name, "traits": inherited.traits if inherited else traits_def(*traits)}
            self.ops[name] = cast(type[Operation], type(name, bases, members | own))

    def dialect(self) -> Dialect:
        for name, op in self.ops.items():
            if not issubclass(op, Op):
                self.ops[name] = cast(
                    type[Operation], type(name, (*typed_classes(name), Op, op), {})
                )
        return replace(self.upstream, _operations=list(self.ops.values()))
