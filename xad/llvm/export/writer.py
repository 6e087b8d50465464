"""Prints the body of a function, and keeps the table that has a printer for each op.

A value is held as the text that names it, so constants are printed where they are used. A memref is
held as its descriptor's fields, its *parts*, which pass one by one into blocks and functions. LLVM
then sees plain pointers and integers, and sees static sizes and strides as constants.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import contextmanager
from itertools import accumulate, count

from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from xad.dialects.locations import error_at
from xad.llvm.export.state import ExportState
from xad.llvm.export.syntax import Unsupported, prop, words

Printer = Callable[["Writer", Operation], None]

# Properties that only help the optimiser or the debugger, and so may be left out.
HINTS = words(
    """access_groups alias_scopes noalias_scopes tbaa invariantGroup dereferenceable loop_annotation
    branch_weights function_entry_count dbg_exprs operandSegmentSizes"""
)

_PRINTERS: dict[str, tuple[Printer, frozenset[str]]] = {}


def prints(*names: str, knows: str = "") -> Callable[[Printer], Printer]:
    """Returns a decorator that registers the printer of the ops `names`.

    `knows` lists the properties that it honours. An op with any other is an error, so that none is
    dropped in silence.
    """

    def register(printer: Printer) -> Printer:
        _PRINTERS.update(dict.fromkeys(names, (printer, HINTS | words(knows))))
        return printer

    return register


def check_properties(op: Operation, known: frozenset[str]) -> None:
    if not known.issuperset(op.properties):
        unknown = min(op.properties.keys() - known)
        raise Unsupported(f"cannot compile '{op.name}' with the property '{unknown}'")


def unknown_op(op: Operation) -> Unsupported:
    if op.name.startswith("ad."):
        return Unsupported(f"'{op.name}' has not been lowered", "run --lower-autodiff first")
    return Unsupported(
        f"cannot compile '{op.name}' here",
        "lower it to the func, arith, math, scf, cf, memref and llvm dialects",
    )


@contextmanager
def blaming(op: Operation) -> Generator[None]:
    """Reports whatever cannot be printed inside it as an error at `op`."""
    try:
        yield
    except Unsupported as error:
        raise error_at(op, error.problem, error.remedy) from None


class Label:
    """The start of an LLVM block, with its phis. It becomes text once all its edges are known."""

    __slots__ = ("incoming", "name", "phis", "types")

    def __init__(self, name: str, types: Sequence[str] = ()) -> None:
        self.name, self.types = name, types
        self.phis = [f"{name}.{index}" for index in range(len(types))]
        self.incoming: list[tuple[str, Sequence[str]]] = []

    def __str__(self) -> str:
        lines = [f"{self.name[1:]}:"]
        for index, (phi, type) in enumerate(zip(self.phis, self.types, strict=True)):
            edges = ", ".join(f"[{parts[index]}, {source}]" for source, parts in self.incoming)
            lines.append(f"  {phi} = phi {type} {edges}")
        return "\n".join(lines)


def _reverse_postorder(entry: Block) -> list[Block]:
    """Returns the blocks that can be reached, each after those that dominate it."""
    order: list[Block] = []
    seen = {entry}
    stack = [(entry, list(_successors(entry)))]
    while stack:
        if not stack[-1][1]:
            order.append(stack.pop()[0])
        elif (block := stack[-1][1].pop()) not in seen:
            seen.add(block)
            stack.append((block, list(_successors(block))))
    return order[::-1]


def _successors(block: Block) -> Sequence[Block]:
    return () if block.last_op is None else block.last_op.successors


def _may_repeat(order: Sequence[Block]) -> list[bool]:
    """Returns for each block whether it lies between the ends of a backward branch."""
    position = {block: index for index, block in enumerate(order)}
    change = [0] * (len(order) + 1)
    for index, block in enumerate(order):
        for successor in _successors(block):
            if position[successor] <= index:
                change[position[successor]] += 1
                change[index + 1] -= 1
    return [depth > 0 for depth in accumulate(change[:-1])]


class Writer:
    """The state of one function that is being printed."""

    def __init__(self, state: ExportState) -> None:
        self.state = state
        self.type = state.type
        self.labels: dict[Block, Label] = {}
        self.yield_to: Label | None = None  # Where the innermost structured op continues.
        self.repeats = False  # Whether the code being printed may run twice in one stack frame.
        self._numbers = count()
        self._block = Label("%entry")
        self._frame: list[str] = []
        self._lines: list[str | Label] = []
        self._values: dict[SSAValue, str] = {}
        self._parts: dict[SSAValue, list[str]] = {}

    def text(self) -> str:
        return "\n".join(["entry:", *self._frame, *map(str, self._lines)])

    # Instructions

    def fresh(self) -> str:
        """Returns an unused name for a value."""
        return f"%v{next(self._numbers)}"

    def do(self, instruction: str) -> None:
        """Prints an instruction that has no result."""
        self._lines.append("  " + instruction)

    def compute(self, instruction: str) -> str:
        """Prints an instruction that has a result, and returns the result's name."""
        name = f"%v{next(self._numbers)}"
        self._lines.append(f"  {name} = {instruction}")
        return name

    def define(self, op: Operation, instruction: str) -> None:
        """Prints the one instruction that `op` becomes, and binds its result if it has one."""
        if op.results and self.type(op.results[0].type) != "void":
            self.bind(op.results[0], self.compute(instruction))
        else:
            self.do(instruction)

    def alloca(self, operands: str, constant_size: bool = True) -> str:
        """Prints an `alloca`, in the entry block if that is safe, where LLVM can promote it."""
        if self.repeats or not constant_size:
            return self.compute(f"alloca {operands}")
        name = self.fresh()
        self._frame.append(f"  {name} = alloca {operands}")
        return name

    def pack(self, type: str, members: Iterable[tuple[str, int | str]]) -> str:
        """Prints an aggregate of `type`, from typed values and their positions."""
        whole = "poison"
        for member, position in members:
            whole = self.compute(f"insertvalue {type} {whole}, {member}, {position}")
        return whole

    # Values

    def bind(self, value: SSAValue, text: str) -> None:
        """Makes `text`, which for a memref is a whole descriptor, stand for `value`."""
        if fields := self.state.fields(value.type):
            whole = f"{self.type(value.type)} {text}"
            self._parts[value] = [
                self.compute(f"extractvalue {whole}, {path}") if fixed is None else str(fixed)
                for _, path, fixed in fields
            ]
        else:
            self._values[value] = text

    def bind_parts(self, values: Iterable[SSAValue], parts: Iterable[str]) -> None:
        """Makes `parts` stand for `values`. Each memref takes one for each of its fields."""
        rest = iter(parts)
        for value in values:
            if fields := self.state.fields(value.type):
                self._parts[value] = [
                    part if field.fixed is None else str(field.fixed)
                    for field, part in zip(fields, rest, strict=False)
                ]
            else:
                self._values[value] = next(rest)

    def value(self, value: SSAValue) -> str:
        """Returns the text of `value`. For a memref, it prints the packing of a descriptor."""
        if (text := self._values.get(value)) is not None:
            return text
        if value not in self._parts:
            raise Unsupported("an operand is used before it is defined", "define it earlier")
        pairs = zip(self.state.fields(value.type) or (), self._parts[value], strict=True)
        return self.pack(self.type(value.type), [(f"{f.type} {part}", f.path) for f, part in pairs])

    def typed(self, value: SSAValue) -> str:
        """Returns the text of `value`, after that of its type."""
        return f"{self.type(value.type)} {self.value(value)}"

    def operands(self, op: Operation) -> str:
        return ", ".join(map(self.typed, op.operands))

    def parts(self, values: Iterable[SSAValue]) -> list[str]:
        """Returns the texts of `values`, with each memref as its separate fields."""
        return [part for value in values for part in self._parts.get(value) or [self.value(value)]]

    # Control flow

    def label(self, types: Sequence[Attribute] = ()) -> Label:
        """Returns a new block with arguments of `types`. `enter` gives it its place."""
        return Label(f"%b{next(self._numbers)}", self.state.part_types(types))

    def _label_of(self, block: Block) -> Label:
        """Returns a label for `block`. If its address is taken, `blockaddress` knows the name."""
        if (first := block.first_op) is None or first.name != "llvm.blocktag":
            return self.label(block.arg_types)
        name = "%tag" + "".join(filter(str.isdigit, prop(first, "tag").data))
        return Label(name, self.state.part_types(block.arg_types))

    def enter(self, label: Label, arguments: Iterable[SSAValue] = ()) -> None:
        """Starts to print the block `label`, whose phis then stand for `arguments`."""
        self._block = label
        self._lines.append(label)
        self.bind_parts(arguments, label.phis)

    def edge(self, label: Label, parts: Sequence[str] = ()) -> str:
        """Records that this block passes `parts` to `label`, and returns the branch's operand."""
        if len(parts) != len(label.phis):
            raise Unsupported("the operands do not match those expected", "make their types agree")
        label.incoming.append((self._block.name, parts))
        return f"label {label.name}"

    def jump(self, label: Label, parts: Sequence[str] = (), metadata: str = "") -> None:
        self.do(f"br {self.edge(label, parts)}{metadata}")

    def fork(self, condition: str, then: Label, otherwise: Label) -> None:
        self.do(f"br i1 {condition}, label {then.name}, label {otherwise.name}")

    @contextmanager
    def repeating(self, repeats: bool = True) -> Generator[None]:
        """Says whether the code that is printed inside it may run twice in one stack frame."""
        outer, self.repeats = self.repeats, repeats
        yield
        self.repeats = outer

    def region(self, region: Region, parts: Sequence[str], yield_to: Label | None) -> None:
        """Prints `region` from the current block on. Its yields branch to `yield_to`."""
        assert region.first_block is not None
        entry, *others = order = _reverse_postorder(region.first_block)
        if any(entry in _successors(block) for block in order):
            raise Unsupported("a branch leads to the first block of a region", "add a block")
        self.labels.update((block, self._label_of(block)) for block in others)
        outer_yield_to = self.yield_to
        outer_repeats = self.repeats
        self.yield_to = yield_to
        self.bind_parts(entry.args, parts)
        self.ops(entry.ops)
        for block, repeats in zip(others, _may_repeat(order)[1:], strict=True):
            self.repeats = outer_repeats or repeats
            self.enter(self.labels[block], block.args)
            self.ops(block.ops)
        self.yield_to = outer_yield_to
        self.repeats = outer_repeats

    def inline(self, region: Region, parts: Sequence[str]) -> Operation:
        """Prints a region of one block in place, but for its terminator, which it returns."""
        *body, terminator = region.block.ops
        self.bind_parts(region.block.args, parts)
        self.ops(body)
        return terminator

    def ops(self, ops: Iterable[Operation]) -> None:
        for op in ops:
            try:
                if (entry := _PRINTERS.get(op.name)) is None:
                    raise unknown_op(op)
                printer, known = entry
                check_properties(op, known)
                printer(self, op)
            except Unsupported as error:
                raise error_at(op, error.problem, error.remedy) from None
