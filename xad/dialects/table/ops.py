"""Makes op classes from the rows of a table.

Each class derives from the typed classes in `dialects.ops` that cover it, and from xDSL's class of
the same name if there is one. xDSL's constructor, accessors and rewrite patterns therefore work on
it, while the row decides how it is verified, parsed and printed.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar, Self, cast

from xdsl.ir import Attribute, Dialect, Operation
from xdsl.irdl import IRDLOperation, OptionalDef, traits_def
from xdsl.irdl.operations import BaseAccessor, OptionalPropertyAccessor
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
"""The traits of an op that may be removed when it is unused, but not speculated."""
TERMINATOR = (IsTerminator(),)

Check = Callable[[Operation], None]
"""A part of an op's verifier. It runs once the types and the properties are known to be valid."""


def require(condition: object, problem: str) -> None:
    """Fails verification with the message `problem` unless `condition` holds."""
    if not condition:
        raise VerifyException(problem)


class TableOp(Op):
    """An op that is verified against its row, and is written in the generic form."""

    signature: ClassVar[Signature]
    property_kinds: ClassVar[Mapping[str, Property]]
    default_properties: ClassVar[Mapping[str, Attribute]]
    """The properties that a new op is given if it lacks them."""
    checks: ClassVar[tuple[Check, ...]]

    # These hide any custom syntax of xDSL's class, which MLIR might not read.
    print = Operation.print
    parse = vars(Operation)["parse"]

    def __post_init__(self) -> None:
        # xDSL's version is not called, as it searches the op's definition for defaults each time.
        for name, value in self.default_properties.items():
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


class _CustomSyntaxOp(TableOp):
    """An op whose row has a custom syntax."""

    syntax: ClassVar[Syntax]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        return cast(Self, cls.syntax.parse(cls, parser))

    def print(self, printer: Printer) -> None:
        self.syntax.print(self, printer)


def _xdsl_defaults(op: type[IRDLOperation]) -> dict[str, Attribute]:
    """Returns the properties that xDSL gives to a new `op` that lacks them."""
    return {
        name: definition.default_value
        for name, definition in op.get_irdl_definition().properties.items()
        if definition.default_value is not None and not isinstance(definition, OptionalDef)
    }


def _optional_accessors(op: type[IRDLOperation], kinds: Mapping[str, Property]) -> dict[str, Any]:
    """Returns accessors for the properties that xDSL's `op` requires but MLIR may leave out.

    xDSL's own accessors would raise a `KeyError`. These give the default, or None.
    """
    definition = op.get_irdl_definition()
    accessors: dict[str, Any] = {}
    for accessor, (name, _) in definition.accessor_names.items():
        if name not in definition.properties or name not in kinds or kinds[name].needed:
            continue
        if not isinstance(definition.properties[name], OptionalDef):
            accessors[accessor] = OptionalPropertyAccessor(name, kinds[name].default)
    return accessors


class Table:
    """The ops of a dialect, as subclasses of those in xDSL's dialect `upstream`.

    With `inherit`, an op that xDSL has takes its traits and its default properties from xDSL's
    class rather than from its row, which keeps xDSL's folding and canonicalisation. The other
    keyword arguments are the directives that a row's syntax can name as `&name`.
    """

    def __init__(
        self,
        prefix: str,
        upstream: Dialect | None = None,
        /,
        inherit: bool = False,
        **directives: Directive,
    ) -> None:
        self.prefix = prefix
        self.directives = directives
        self.ops: dict[str, type[Operation]] = {}
        self._inherit = inherit
        self._dialect = upstream or Dialect(prefix)
        self._upstream: dict[str, Any] = {op.name: op for op in self._dialect.operations}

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
        defaults = {
            name: kind.default
            for name, kind in properties.items()
            if kind.needed and kind.default is not None
        }
        row: dict[str, Any] = {
            "signature": types,
            "property_kinds": properties,
            "default_properties": defaults,
            "checks": checks,
            "syntax": Syntax(syntax, types, properties, self.directives),
            "traits": traits_def(*traits),
        }
        for name in self._qualified(names):
            members = dict(row)
            if upstream := self._upstream.get(name):
                members |= _optional_accessors(upstream, properties)
                if self._inherit:
                    members["traits"] = upstream.traits
                    members["default_properties"] = defaults | _xdsl_defaults(upstream)
            self._define(name, _CustomSyntaxOp if syntax else TableOp, members)

    def keep(self, names: str) -> None:
        """Adds xDSL's ops of these `names`, with the verifiers and the syntax that they have."""
        for name in self._qualified(names):
            # xDSL's declarative parser looks for the accessors on the class itself.
            members = vars(self._upstream[name]).items()
            accessors = {key: value for key, value in members if isinstance(value, BaseAccessor)}
            self._define(name, Op, accessors)

    def dialect(self, attributes: Iterable[type[Attribute]] = ()) -> Dialect:
        """Returns a dialect of the ops added so far, and of `attributes`."""
        base = self._dialect if self._inherit else Dialect(self.prefix)
        return replace(base, _operations=list(self.ops.values()), _attributes=list(attributes))

    def _qualified(self, names: str) -> list[str]:
        return [f"{self.prefix}.{name}" for name in names.split()]

    def _define(self, name: str, base: type[Op], members: Mapping[str, Any]) -> None:
        bases = [*typed_classes(name), base]
        if name in self._upstream:
            bases.append(self._upstream[name])
        self.ops[name] = cast(type[Operation], type(name, tuple(bases), {**members, "name": name}))
