"""Lowers the work-sharing loops of the omp dialect to `scf.parallel`.

A parallel region may hold loops, barriers and ops that only compute or read. Every thread would do
the same with those, so the region is run once, and each of its loops is a parallel one.
"""

from collections.abc import Collection
from typing import Any, cast

from xdsl.dialects.builtin import i32
from xdsl.ir import Operation, Region, SSAValue

from xad.dialects.build import Builder, Values, array, erase, move_ops
from xad.dialects.layout import size_of
from xad.dialects.locations import error_at
from xad.dialects.op_info import integer_of, is_plain_load, is_pure
from xad.dialects.types import INDEX, POINTER
from xad.ir.symbols import Symbols

_REMEDY = "keep to omp.wsloop in omp.parallel, or use scf.parallel"
_INITIALISER, _COMBINER = 1, 2
"""The positions of these among the regions of an `omp.declare_reduction`."""


def lower_omp(symbols: Symbols, kept: Collection[Operation]) -> None:
    """Replaces every op of the omp dialect in the module, but for those in the functions `kept`."""
    roots = [op for op in symbols.module.ops if op not in kept]
    ops = [
        op for root in roots for op in root.walk(region_first=True) if op.dialect_name() == "omp"
    ]
    for team in [op for op in ops if op.name == "omp.parallel"]:
        _check_region(team)
    for op in ops:
        if op.name == "omp.loop_nest":
            _lower_nest(op, symbols)
        elif op.name in ("omp.parallel", "omp.wsloop", "omp.simd"):
            block = op.regions[0].block
            if op.name != "omp.parallel":  # These have no terminator.
                Builder(block).op("omp.terminator")
            move_ops(block, Builder.at(op))
            erase(op)
        elif op.name == "omp.barrier":
            erase(op)
    if not any(op.name == "omp.parallel" for op in symbols.module.walk()):
        for op in [op for op in symbols.module.ops if op.name == "omp.declare_reduction"]:
            erase(op)


def _check_region(team: Operation) -> None:
    """Raises an error if the threads of a team might not all do the same outside its loops."""
    if len(team.regions[0].blocks) != 1 or team.regions[0].block.args:
        raise error_at(team, "this region has branches or variables of its own", _REMEDY)
    pending = list(team.regions[0].ops)
    while pending:
        op = pending.pop()
        if op.name in ("scf.for", "scf.if", "memref.alloca_scope"):
            pending += (inner for region in op.regions for inner in region.ops)
        elif not (is_pure(op) or is_plain_load(op) or _is_bookkeeping(op)):
            raise error_at(op, f"every thread of the team would run this '{op.name}'", _REMEDY)


def _is_bookkeeping(op: Operation) -> bool:
    is_terminator = op.name in ("omp.terminator", "scf.yield", "memref.alloca_scope.return")
    return is_terminator or op.name in ("omp.wsloop", "omp.barrier")


def _apply(region: Region, b: Builder, arguments: Values) -> SSAValue:
    block = region.clone().block
    for parameter, argument in zip(block.args, arguments, strict=True):
        parameter.replace_all_uses_with(argument)
    return move_ops(block, b)[0]


def _reductions(loop: Operation, symbols: Symbols) -> list[tuple[Operation, SSAValue, SSAValue]]:
    """Returns each reduction's declaration, its variable, and the private copy of that."""
    kinds = cast(Any, loop.properties.get("reduction_syms", ()))
    private = loop.regions[0].block.args
    if len(kinds) != len(private) or any(x.type != POINTER for x in private):
        raise error_at(loop, "a loop's own variables may only be plain reductions", _REMEDY)
    declarations = (symbols[kind.root_reference.data] for kind in kinds)
    return list(zip(declarations, loop.operands, private, strict=False))


def _lower_nest(nest: Operation, symbols: Symbols) -> None:
    """Builds the `scf.parallel` for a nest. Each iteration has its own copy of a reduction."""
    loop, body = cast(Operation, nest.parent_op()), nest.regions[0]
    if len(body.blocks) != 1:
        raise error_at(nest, "this loop's body has branches", "put them in an scf.execute_region")
    b, rank = Builder.at(nest), len(body.block.args)
    lows, highs, steps = (nest.operands[n * rank : (n + 1) * rank] for n in range(3))
    if any((integer_of(step) or 1) < 0 for step in steps):
        raise error_at(nest, "this loop counts down", "make it count up")
    highs = [b.resize(high, INDEX) for high in highs]
    if "loop_inclusive" in nest.properties:
        highs = [b.arith("addi", high, 1) for high in highs]
    bounds = [b.resize(bound, INDEX) for bound in (*lows, *highs, *steps)]
    reductions = _reductions(loop, symbols)
    types = [declaration.properties["type"] for declaration, _, _ in reductions]
    starts = [
        b.load(variable, type) for (_, variable, _), type in zip(reductions, types, strict=True)
    ]

    inner = b.nested([INDEX] * rank)
    for index, counter in zip(body.block.args, inner.block.args, strict=True):
        index.replace_all_uses_with(inner.resize(counter, index.type))
    scope = inner.nested() if reductions else inner
    copies: list[SSAValue] = []
    for (declaration, _, private), start in zip(reductions, starts, strict=True):
        copies.append(scope.alloca(scope.constant(size_of(start.type))))
        scope.store(_apply(declaration.regions[_INITIALISER], scope, [start]), copies[-1])
        private.replace_all_uses_with(copies[-1])
    move_ops(body.block, scope)
    terms: Values = ()
    if reductions:
        scope.op("memref.alloca_scope.return", list(map(scope.load, copies, types)))
        terms = inner.op("memref.alloca_scope", (), types, [Region(scope.block)]).results
    combiners = [_combiner(declaration, b) for declaration, _, _ in reductions]
    inner.op("scf.reduce", terms, (), combiners)

    sizes = array(i32, rank, rank, rank, len(starts))
    new = b.op(
        "scf.parallel", [*bounds, *starts], types, [Region(inner.block)], operandSegmentSizes=sizes
    )
    for total, (_, variable, _) in zip(new.results, reductions, strict=True):
        b.store(total, variable)
    erase(nest)


def _combiner(declaration: Operation, outer: Builder) -> Region:
    b = outer.nested([declaration.properties["type"]] * 2)
    b.op("scf.reduce.return", [_apply(declaration.regions[_COMBINER], b, b.block.args)])
    return Region(b.block)
