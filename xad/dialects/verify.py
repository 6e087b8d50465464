"""Verifies a module in linear time and constant stack, and reports one short, located error.

Beyond each op's own verifier, it checks what xDSL does not: that every value is defined before it
is used, and that symbols exist and are called with their own types.
"""

from collections.abc import Iterator, Mapping

from xdsl.dialects.builtin import FunctionType, ModuleOp, StringAttr, SymbolRefAttr, UnregisteredOp
from xdsl.ir import Block, Operation, Region, SSAValue
from xdsl.traits import IsolatedFromAbove, IsTerminator, NoTerminator
from xdsl.utils.exceptions import DiagnosticException, VerifyException

from xad.dialects.ad.internal import PopOp, PushOp, verify_slots
from xad.dialects.dominance import dominator_tree
from xad.dialects.functions import is_defined, is_function
from xad.dialects.llvm import LLVMFunctionType, LLVMVoidType
from xad.dialects.locations import error_at
from xad.dialects.marks import verify_marks
from xad.dialects.table.ops import require
from xad.dialects.table.signature import SEGMENTS, integers

_REFERENCES = {
    "func.call": ("callee", ("func.func",)),
    "func.constant": ("value", ("func.func",)),
    "llvm.call": ("callee", ("llvm.func", "llvm.mlir.ifunc", "llvm.mlir.alias", "func.func")),
    "llvm.invoke": ("callee", ("llvm.func", "llvm.mlir.ifunc", "llvm.mlir.alias", "func.func")),
    "llvm.mlir.addressof": (
        "global_name",
        ("llvm.mlir.global", "llvm.func", "llvm.mlir.ifunc", "llvm.mlir.alias", "func.func"),
    ),
    "ad.tape_defer": ("release", ("llvm.func", "func.func")),
    "memref.get_global": ("name", ("memref.global",)),
}
"""For each op that uses a symbol: the property that names it, and the ops that may define it."""

_PARENTS = {
    "affine.yield": "affine.",
    "linalg.yield": "linalg.",
    "memref.atomic_yield": "memref.generic_atomic_rmw",
    "tensor.yield": "tensor.",
    "vector.yield": "vector.",
}
"""How the name of its parent starts, for each terminator whose own verifier does not say."""

_Steps = Iterator["_Steps"]
"""A check that pauses wherever it would recurse, and yields the check to run first."""


def _check_use(op: Operation, target: Operation) -> None:
    """Checks the types of `op` against those of the symbol that it uses."""
    declared = target.properties.get("function_type") or target.properties.get("type")
    if op.name == "func.call":
        fits = declared == FunctionType.from_lists(op.operand_types, op.result_types)
    elif op.name in ("func.constant", "memref.get_global"):
        fits = declared == op.results[0].type
    elif op.name in ("llvm.call", "llvm.invoke") and isinstance(declared, LLVMFunctionType):
        given = op.operand_types[: integers(op.properties[SEGMENTS])[0]]
        given = given[: len(declared.inputs)] if declared.is_variadic else given
        results = op.result_types or (LLVMVoidType(),)
        fits = given == declared.inputs.data and results == (declared.output,)
    else:
        fits = True
    if not fits:
        raise VerifyException(f"it does not match the declared type {declared}")


def _check_symbol(op: Operation, symbols: Mapping[str, Operation]) -> None:
    """Checks that the symbol which `op` uses exists, and is of a kind and type that fit."""
    property, kinds = _REFERENCES[op.name]
    if isinstance(reference := op.properties.get(property), SymbolRefAttr):
        target = symbols.get(reference.root_reference.data)
        if target is None or target.name not in kinds:
            raise VerifyException(f"{reference} is not a {kinds[0]} of this module")
        _check_use(op, target)


def _check_placement(op: Operation) -> None:
    """Checks that branches and terminators stand where they may, and that blocks end in one."""
    region = op.parent_region()
    for successor in op.successors:
        require(op.next_op is None, "a branch must end its block")
        require(region and successor.parent is region, "it branches out of its region")
        require(region and successor is not region.first_block, "it branches to an entry block")
    if op.next_op is None and (parent := op.parent_op()) is not None:
        free = isinstance(parent, UnregisteredOp) or parent.has_trait(NoTerminator)
        require(free or op.has_trait(IsTerminator), "it ends a block, but is not a terminator")
        fits = free or parent.name.startswith(_PARENTS.get(op.name, ""))
        if isinstance(parent, ModuleOp):
            fits = not op.has_trait(IsTerminator, value_if_unregistered=False)
        require(fits, f"it cannot end a block of '{parent.name}'")


class _Verifier:
    """A walk in dominance order, which tracks the values and the symbols that are in scope.

    Its methods are generators that `verify` drives, so deep nesting needs no deep recursion.
    """

    def __init__(self) -> None:
        self.defined: set[SSAValue] = set()
        self.symbols: Mapping[str, Operation] = {}
        self.slot_ends: list[PushOp | PopOp] = []

    def op(self, op: Operation) -> _Steps:
        for number, operand in enumerate(op.operands):
            if operand not in self.defined:
                name = f"%{operand.name_hint}" if operand.name_hint else f"operand {number}"
                problem = f"'{op.name}' uses {name} before it is defined"
                raise error_at(op, problem, "define the value on every path that leads here")
        try:
            _check_placement(op)
            verify_marks(op)
            if isinstance(op, ModuleOp):
                # Its own verifier would report a nested op's error at the module.
                single = len(op.regions) == 1 and len(op.regions[0].blocks) == 1
                require(single, "it must have one region of one block")
            else:
                op.verify_()
            if op.name in _REFERENCES:
                _check_symbol(op, self.symbols)
            if not (op.has_trait(NoTerminator) or isinstance(op, UnregisteredOp)):
                blocks = (block for region in op.regions for block in region.blocks)
                require(all(block.last_op for block in blocks), "it has a block with no terminator")
        except DiagnosticException as error:
            problem = " ".join(str(error).split())[:400]
            remedy = f"correct the operands, types or attributes of this '{op.name}'"
            raise error_at(op, f"invalid '{op.name}': {problem}", remedy) from None
        if isinstance(op, (PushOp, PopOp)):
            self.slot_ends.append(op)
        outer = self.defined, self.symbols
        if op.regions and op.has_trait(IsolatedFromAbove, value_if_unregistered=False):
            self.defined = set()
        if isinstance(op, ModuleOp):
            self.symbols = _symbols(op)
        for region in op.regions:
            yield self.region(region)
        self.defined, self.symbols = outer

    def region(self, region: Region) -> _Steps:
        if (entry := region.first_block) is None:
            return
        tree = dominator_tree(entry)
        yield self.block(entry, tree)
        if unreached := [block for block in region.blocks if block not in tree]:
            # Every block dominates one that is never reached.
            everything = [value for block in region.blocks for value in _values(block)]
            self.defined.update(everything)
            yield from (self.op(op) for block in unreached for op in block.ops)
            self.defined.difference_update(everything)

    def block(self, block: Block, tree: Mapping[Block, list[Block]]) -> _Steps:
        self.defined.update(block.args)
        for op in block.ops:
            yield self.op(op)
            self.defined.update(op.results)
        for dominated in tree[block]:
            yield self.block(dominated, tree)
        self.defined.difference_update(_values(block))


def _values(block: Block) -> list[SSAValue]:
    return [*block.args, *(result for op in block.ops for result in op.results)]


def _symbols(module: ModuleOp) -> dict[str, Operation]:
    """Returns the module's symbols by name, after checking that the names are valid."""
    symbols: dict[str, Operation] = {}
    for op in module.ops:
        name = op.get_attr_or_prop("sym_name")
        if isinstance(name, StringAttr) and (not name.data or "\0" in name.data):
            raise error_at(op, f"{name} cannot be the name of a symbol", "rename it")
        has_code = is_function(op) and op.regions and is_defined(op)
        if has_code and isinstance(name, StringAttr) and name.data.startswith("llvm."):
            raise error_at(op, "names that start with 'llvm.' are LLVM's own", "rename it")
        if isinstance(name, StringAttr) and symbols.setdefault(name.data, op) is not op:
            raise error_at(op, f"@{name.data} is defined twice", "rename one of the two")
    return symbols


def verify(module: ModuleOp) -> None:
    """Raises an `XadError` for the first error in `module`."""
    verifier = _Verifier()
    pending = [verifier.op(module)]
    while pending:
        if (inner := next(pending[-1], None)) is None:
            pending.pop()
        else:
            pending.append(inner)
    verify_slots(verifier.slot_ends)
