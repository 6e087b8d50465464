"""Prints the branches of the cf and llvm dialects, and `cf.assert`."""

from collections import Counter
from collections.abc import Callable, Sequence

from xdsl.ir import Operation, SSAValue

from xad.dialects.table.signature import chunks
from xad.llvm.export.syntax import Unsupported, numbers, prop
from xad.llvm.export.writer import Label, Writer, prints


def branch(
    w: Writer,
    op: Operation,
    arguments: Sequence[Sequence[SSAValue]],
    spell: Callable[[list[str]], str],
) -> None:
    """Ends the block with the instruction that `spell` makes from the labels of the successors.

    A phi cannot tell apart two edges from one block, so each such edge gets a block of its own.
    """
    edges = Counter(op.successors)
    targets: list[str] = []
    detours: list[tuple[Label, Label, list[str]]] = []
    for successor, values in zip(op.successors, arguments, strict=True):
        label = w.labels[successor]
        parts = w.parts(values)
        if parts and edges[successor] > 1:
            detours.append((w.label(), label, parts))
            targets.append(w.edge(detours[-1][0]))
        else:
            targets.append(w.edge(label, parts))
    w.do(spell(targets))
    for detour, label, parts in detours:
        w.enter(detour)
        w.jump(label, parts)


def switch_text(w: Writer, flag: SSAValue, cases: Sequence[int], targets: Sequence[str]) -> str:
    """Returns the text of a `switch`, whose first target is the default."""
    type = w.type(flag.type)
    arms = "".join(
        f"\n    {type} {case}, {target}" for case, target in zip(cases, targets[1:], strict=True)
    )
    return f"switch {w.typed(flag)}, {targets[0]} [{arms}\n  ]"


@prints("cf.br", "llvm.br")
def _jump(w: Writer, op: Operation) -> None:
    w.jump(w.labels[op.successors[0]], w.parts(op.operands))


def _selector_and_arguments(op: Operation) -> tuple[SSAValue, list[Sequence[SSAValue]]]:
    return op.operands[0], chunks(op.operands[1:], [len(block.args) for block in op.successors])


@prints("cf.cond_br", "llvm.cond_br")
def _fork(w: Writer, op: Operation) -> None:
    condition, arguments = _selector_and_arguments(op)
    branch(w, op, arguments, lambda targets: f"br {w.typed(condition)}, {', '.join(targets)}")


@prints("cf.switch", "llvm.switch", knows="case_values case_operand_segments")
def _switch(w: Writer, op: Operation) -> None:
    flag, arguments = _selector_and_arguments(op)
    branch(w, op, arguments, lambda to: switch_text(w, flag, numbers(op, "case_values"), to))


@prints("llvm.indirectbr", knows="indbr_operand_segments")
def _computed_jump(w: Writer, op: Operation) -> None:
    address, arguments = _selector_and_arguments(op)
    targets = dict(zip(op.successors, arguments, strict=True))
    edges = [w.edge(w.labels[block], w.parts(values)) for block, values in targets.items()]
    w.do(f"indirectbr {w.typed(address)}, [{', '.join(edges)}]")


@prints("llvm.blocktag", knows="tag")
def _tag(w: Writer, op: Operation) -> None:
    """Prints nothing, because the writer has already named the block after its tag."""
    if op.prev_op is not None:
        raise Unsupported("'llvm.blocktag' is not the first op of its block", "move it there")


@prints("cf.assert", knows="msg")
def _assert(w: Writer, op: Operation) -> None:
    """Prints a test that writes the message to standard error and aborts if it fails."""
    holds, fails = w.label(), w.label()
    w.fork(w.value(op.operands[0]), holds, fails)
    w.enter(fails)
    report = w.state.c_function("dprintf", "i32", "i32, ptr, ...")
    message = w.state.string(prop(op, "msg").data.replace("%", "%%") + "\n")
    w.compute(f"call i32 (i32, ptr, ...) {report}(i32 2, ptr {message})")
    w.do(f"call void {w.state.c_function('abort', 'void', '')}() cold noreturn nounwind")
    w.do("unreachable")
    w.enter(holds)
