"""Reading operands: the values of one function or initialiser, and the constants that it needs."""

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

    def __init__(self, unit: ImportState, location: LocationAttr) -> None:
        super().__init__(unit.types)
        self.unit = unit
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
        return op_class(f"llvm.{name}").create(
            operands=operands,
            result_types=() if type is VOID else (type,),
            properties=properties,
            location=self.location,
            successors=successors,
        )

    def typed(self) -> SSAValue:
        """A type, and a value of it."""
        return self.value(self.type())

    def value(self, type: Attribute) -> SSAValue:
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
        """The address of a function or a variable."""
        return self.parsed(name, self.unit.address_type(self.unit.listing.symbols[name]))

    def parsed(self, text: str, type: Attribute) -> SSAValue:
        """The value that `text` spells. The cursor stays where it is."""
        saved = self.tokens, self.position
        self.start(text)
        value = self.value(type)
        self.tokens, self.position = saved
        return value

    def _skip_compound(self) -> None:
        while self.peek() not in ("(", *_CLOSING):
            if self.take() == "inrange":
                self.skip_brackets()
        self.skip_brackets()

    def _keep(self, op: Operation) -> SSAValue:
        op.location = self._home
        self.constants.append(op)
        return op.results[0]

    def _constant(self, type: Attribute) -> SSAValue:
        found = literal(self, type)
        if isinstance(found, ExactFloatAttr):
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
            name = {"global_name": reference(self.unit.listing.aliasee(first))}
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
        self.position += is_packed
        return self._aggregate(type, members)

    def _aggregate(self, type: Attribute, members: list[SSAValue]) -> SSAValue:
        whole = self.parsed("undef", type)
        for index, member in enumerate(members):
            if isinstance(type, VectorType):
                op = self.make("insertelement", [whole, member, self.parsed(str(index), i32)], type)
            else:
                op = self.make("insertvalue", [whole, member], type, {"position": position(index)})
            whole = self._keep(op)
        return whole
