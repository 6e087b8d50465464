"""Prints the scf dialect as blocks and branches. Parallel loops run in order on one thread."""

from collections.abc import Callable, Sequence

from xdsl.dialects.builtin import IndexType
from xdsl.ir import Attribute, Operation, Region

from xad.dialects.names import INDEPENDENT, INTERLEAVE, KEEP_ROLLED
from xad.dialects.ops import ForOp
from xad.dialects.table.signature import chunks
from xad.llvm.export.cf import switch_text
from xad.llvm.export.syntax import Unsupported, number, numbers, prop
from xad.llvm.export.writer import Label, Writer, prints


def counted_loop(
    w: Writer,
    bounds: Sequence[str],
    types: Sequence[Attribute],
    initial: Sequence[str],
    body: Callable[[str, Sequence[str]], Sequence[str]],
    sign: str = "s",
    hints: Sequence[str] = (),
) -> Sequence[str]:
    """Prints a loop in the form that LLVM can count and vectorise, and returns its results.

    `bounds` are the start, the stop and the step. `types` are those of the induction variable and
    of the iter args. `body` takes the induction variable and the iter args' parts, and returns
    their next parts.
    """
    start, stop, step = bounds
    head, inside, after = w.label(types), w.label(), w.label()
    type = head.types[0]
    index, *carried = head.phis
    w.jump(head, [start, *initial])
    w.enter(head)
    w.fork(w.compute(f"icmp {sign}lt {type} {index}, {stop}"), inside, after)
    w.enter(inside)
    with w.repeating():
        following = body(index, carried)
    index = w.compute(f"add n{sign}w {type} {index}, {step}")
    w.jump(head, [index, *following], f", !llvm.loop {w.state.loop_node(hints)}")
    w.enter(after)
    return carried


def _yielded(w: Writer, region: Region, parts: Sequence[str]) -> list[str]:
    """Prints `region` with `parts` as its arguments, and returns the parts that it yields."""
    return w.parts(w.inline(region, parts).operands)


@prints("scf.for", knows="unsignedCmp")
def _for(w: Writer, op: Operation) -> None:
    assert isinstance(op, ForOp)
    hints = list[str]()
    if "xad_scalar" in op.attributes or "xad_vectorised" in op.attributes:
        hints += '!"llvm.loop.isvectorized", i32 1', '!"llvm.loop.unroll.runtime.disable"'
    if KEEP_ROLLED in op.attributes:
        hints.append('!"llvm.loop.unroll.disable"')
    if INTERLEAVE in op.attributes:
        hints.append(f'!"llvm.loop.interleave.count", i32 {number(op, INTERLEAVE)}')
    outer_group = w.state.access_group
    if INDEPENDENT in op.attributes:
        w.state.access_group = w.state.new_access_group()
        hints.append(f'!"llvm.loop.parallel_accesses", {w.state.access_group}')
    results = counted_loop(
        w,
        w.parts([op.lb, op.ub, op.step]),
        op.body.block.arg_types,
        w.parts(op.iter_args),
        lambda index, carried: _yielded(w, op.body, [index, *carried]),
        "s" if prop(op, "unsignedCmp") is None else "u",
        hints,
    )
    w.state.access_group = outer_group
    w.bind_parts(op.results, results)


@prints("scf.parallel")
def _parallel(w: Writer, op: Operation) -> None:
    (region,) = op.regions
    rank = len(region.block.args)
    *bounds, initial = map(w.parts, chunks(op.operands, [rank, rank, rank, len(op.results)]))

    def nest(indices: Sequence[str], totals: Sequence[str]) -> Sequence[str]:
        if len(indices) < rank:
            return counted_loop(
                w,
                [bound[len(indices)] for bound in bounds],
                [IndexType(), *op.result_types],
                totals,
                lambda index, carried: nest([*indices, index], carried),
            )
        reduce = w.inline(region, indices)
        rest = iter(totals)
        following: list[str] = []
        for combiner, term in zip(reduce.regions, reduce.operands, strict=True):
            parts = w.parts([term])
            following += _yielded(w, combiner, [*(next(rest) for _ in parts), *parts])
        return following

    w.bind_parts(op.results, nest([], initial))


@prints("scf.while")
def _while(w: Writer, op: Operation) -> None:
    test, body = op.regions
    head, inside, after = w.label(op.operand_types), w.label(), w.label()
    w.jump(head, w.parts(op.operands))
    w.enter(head)
    with w.repeating():
        condition, *passed = _yielded(w, test, head.phis)
        w.fork(condition, inside, after)
        w.enter(inside)
        w.jump(head, _yielded(w, body, passed))
    w.enter(after)
    w.bind_parts(op.results, passed)


def _arms(w: Writer, op: Operation, labels: Sequence[Label]) -> None:
    """Prints each region of `op` at its label, and continues where they meet."""
    after = w.label(op.result_types)
    for label, region in zip(labels, op.regions, strict=True):
        w.enter(label)
        if region.first_block is None or region.first_block.is_empty:
            w.jump(after)
        else:
            w.region(region, (), after)
    w.enter(after, op.results)


@prints("scf.if")
def _if(w: Writer, op: Operation) -> None:
    labels = w.label(), w.label()
    w.fork(w.value(op.operands[0]), *labels)
    _arms(w, op, labels)


@prints("scf.index_switch", knows="cases")
def _index_switch(w: Writer, op: Operation) -> None:
    labels = [w.label() for _ in op.regions]
    w.do(switch_text(w, op.operands[0], numbers(op, "cases"), [*map(w.edge, labels)]))
    _arms(w, op, labels)


@prints("scf.execute_region", knows="no_inline")
def _execute_region(w: Writer, op: Operation) -> None:
    after = w.label(op.result_types)
    w.region(op.regions[0], (), after)
    w.enter(after, op.results)


@prints("scf.yield")
def _yield(w: Writer, op: Operation) -> None:
    if w.yield_to is None:
        raise Unsupported("'scf.yield' is not inside an scf op", "use func.return")
    w.jump(w.yield_to, w.parts(op.operands))
