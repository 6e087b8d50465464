"""Reads operands: the values of one function or initialiser, and the constants that it needs.

LLVM writes a constant inside the instruction that uses it, but MLIR needs an op for it.
"""

from collections.abc import Mapping, Sequence

from xdsl.dialects.builtin import (
    IntegerAttr,
    IntegerType,
    LocationAttr,
    VectorType,
    i32,
)
from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.floats import ExactFloatAttr
from xad.dialects.registry import op_class
from xad.llvm.importer.expressions import EXPRESSIONS
from xad.llvm.importer.flags import position
from xad.llvm.importer.literals import literal
from xad.llvm.importer.state import ImportState, reference
from xad.llvm.importer.tokens import VOID, Tokens, Unreadable

_KEYWORDS = {"null": "zero", "zeroinitializer": "zero", "undef": "undef", "poison": "poison"}
_CLOSING = {"[": "]", "{": "}", "<": ">"}


class Scope(Tokens):
    """A cursor that can read values. Each constant is made once, and kept in `constants`."""

    def __init__(self, state: ImportState, location: LocationAttr) -> None:
        super().__init__(state.types)
        self.state = state
        self.location = self._home = location
        self.values: dict[str, SSAValue] = {}
        self.constants: list[Operation] = []
        self.metadata: dict[str, str] = {}
        """What is attached to the instruction being read, such as "!tbaa"."""
        self._known: dict[tuple[int, str], SSAValue] = {}

    def make(
        self,
        name: str,
        operands: Sequence[SSAValue] = (),
        type: Attribute = VOID,
        properties: Mapping[str, Attribute] = {},
        successors: Sequence[Block] = (),
    ) -> Operation:
        """Returns a new `llvm.<name>` op at the current location. It is in no block yet."""
        return op_class(f"llvm.{name}").create(
            operands=operands,
            result_types=() if type is VOID else (type,),
            properties=properties,
            location=self.location,
            successors=successors,
        )

    def typed(self) -> SSAValue:
        """Reads a type, and then a value of that type."""
        return self.value(self.type())

    def value(self, type: Attribute) -> SSAValue:
        """Reads a value of `type`. A constant is made only the first time that its text is met."""
        start = self.position
        first = self.take()
        if first[0] == "%":
            return self.values[first]
        if first in _CLOSING or first in EXPRESSIONS or first == "splat":
            self.position = start
            self._skip_compound()
            first = " ".join(self.tokens[start : self.position])
        elif first in ("no_cfi", "dso_local_equivalent"):
            return self.value(type)
        if (key := (id(type), first)) not in self._known:
            self.position = start
            self._known[key] = self._constant(type)
        return self._known[key]

    def symbol(self, name: str) -> SSAValue:
        """Returns the address of a function or a variable."""
        return self.parsed(name, self.state.address_type(self.state.source.symbols[name]))

    def parsed(self, text: str, type: Attribute) -> SSAValue:
        """Returns the value that `text` spells, and leaves the cursor where it is."""
        saved = self.tokens, self.position
        self.start(text)
        value = self.value(type)
        self.tokens, self.position = saved
        return value

    def _skip_compound(self) -> None:
        """Moves past an aggregate or a constant expression."""
        while self.peek() not in ("(", *_CLOSING):
            if self.take() == "inrange":
                self.skip_brackets()
        self.skip_brackets()

    def _keep(self, op: Operation) -> SSAValue:
        """Adds `op` to the constants, and returns its result."""
        op.location = self._home
        self.constants.append(op)
        return op.results[0]

    def _constant(self, type: Attribute) -> SSAValue:
        """Reads a constant of `type`, and makes the ops for it."""
        found = literal(self, type)
        if isinstance(found, ExactFloatAttr):
            # xDSL has no attribute for this float, so it is made from its bits.
            integer = IntegerType(found.type.bitwidth)
            bits = {"value": IntegerAttr(found.bits.data, integer)}
            found = self._keep(self.make("mlir.constant", (), integer, bits))
            return self._keep(self.make("bitcast", [found], type))
        if found is not None:
            return self._keep(self.make("mlir.constant", (), type, {"value": found}))
        first = self.take()
        if first in _KEYWORDS:
            return self._keep(self.make(f"mlir.{_KEYWORDS[first]}", (), type))
        if first[0] == "@":
            name = {"global_name": reference(self.state.source.aliasee(first))}
            return self._keep(self.make("mlir.addressof", (), type, name))
        if first in EXPRESSIONS:
            op = EXPRESSIONS[first](self, first)
            self.expect(")")
            return self._keep(op)
        if first == "splat" and isinstance(type, VectorType):
            self.expect("(")
            return self._aggregate(type, self.until(")", self.typed) * type.element_count())
        if first not in _CLOSING:
            raise Unreadable(f"the constant '{first}'")
        is_packed = first == "<" and self.accept("{")
        members = self.until("}" if is_packed else _CLOSING[first], self.typed)
        if is_packed:
            self.expect(">")
        return self._aggregate(type, members)

    def _aggregate(self, type: Attribute, members: list[SSAValue]) -> SSAValue:
        """Makes a struct, an array or a vector by inserting each of `members` in turn."""
        whole = self.parsed("undef", type)
        for index, member in enumerate(members):
            if isinstance(type, VectorType):
                op = self.make("insertelement", [whole, member, self.parsed(str(index), i32)], type)
            else:
                op = self.make("insertvalue", [whole, member], type, {"position": position(index)})
            whole = self._keep(op)
        return whole
