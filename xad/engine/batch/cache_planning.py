"""Chooses the caller's stacked shadows that go through a cache (`gather_cache.py`).

A tangent can be cached if nothing writes the caller's shadows. An adjoint can be if all that may
touch its memory only adds to it, so that the additions can be put off.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable
from typing import cast

from xdsl.ir import Attribute, Operation, SSAValue

from xad.analysis.effects import Effect, effect_of
from xad.analysis.scalar_evolution import ScalarEvolution
from xad.dialects.functions import entry
from xad.dialects.layout import size_of
from xad.dialects.marks import Mark
from xad.dialects.op_info import is_plain_load, is_pure
from xad.dialects.ops import FuncOp, LoopOp
from xad.dialects.types import POINTER, is_float, is_vector
from xad.engine.batch.interleaving import Interleaving
from xad.engine.batch.memory import summand, update_from
from xad.engine.batch.shape_analysis import VectorisationUnit, transfers
from xad.graphs import reachable
from xad.ir.accesses import alias_scope
from xad.ir.data_flow import inputs_of
from xad.ir.lanes import VectorShape, is_address, is_dense
from xad.ir.loops import terminator
from xad.ir.memory_intrinsics import as_mem_transfer

_NARROWEST = 4
"""With fewer lanes, a gather costs no more than a look-up."""


def plan_caches(layout: Interleaving, root: Operation) -> dict[SSAValue, Attribute]:
    """Marks the pointers that have a cache. Returns the parameters that do, with their floats."""
    unit = layout.unit
    has_threads = any(Mark.FORK_CALL in op.attributes for op in unit.ops)
    if unit.width < _NARROWEST or has_threads:  # Threads would race to fill a cache.
        return {}
    onward = defaultdict[Hashable, list[Hashable]](list)
    back = defaultdict[Hashable, list[Hashable]](list)
    for source, target in (pair for op in unit.ops for pair in transfers(op, unit) or ()):
        onward[source].append(target)
        back[target].append(source)
    cacheable = _cacheable_sums(layout) if unit.adds_up else _cacheable_loads(layout)
    caches: dict[SSAValue, Attribute] = {}
    for parameter in entry(root).args:
        if parameter.type != POINTER or layout.shape(parameter) is not VectorShape.STRIDED:
            continue
        nodes = reachable([cast(Hashable, parameter)], onward.__getitem__)
        users = (use.operation for x in nodes if isinstance(x, SSAValue) for use in x.uses)
        loads = {op: None for op in users if op in cacheable and _is_repeated(op, root, unit)}
        types = {load.results[0].type for load in loads}
        # Every pointer that may be this one must be sure to be, and none may be returned.
        is_closed = nodes.keys().isdisjoint(terminator(entry(root)).operands) and all(
            layout.shape(x) is VectorShape.STRIDED and nodes.keys() >= set(back[x]) for x in nodes
        )
        if is_closed and len(types) == 1:
            layout.cached |= nodes.keys() | loads.keys()
            caches[parameter] = types.pop()
    return caches


def _cacheable_loads(layout: Interleaving) -> Collection[Operation]:
    """Returns all the loads, unless something may write the caller's shadows."""
    ops = layout.unit.ops
    writers = (op for op in ops if effect_of(op) not in Effect.LOAD)
    if any(_outside_pointers(op, layout, only_written=True) for op in writers):
        return ()
    return set(filter(is_plain_load, ops))


def _cacheable_sums(layout: Interleaving) -> Collection[Operation]:
    """Returns the loads that start an addition, in alias scopes that have no other accesses."""
    ops = layout.unit.ops
    sums = [update for update in map(update_from, ops) if summand(update)]
    parts = {op for update in sums for op in update}
    others = (op for op in ops if op not in parts and not is_pure(op))
    ordered = {alias_scope(op) for op in others if _outside_pointers(op, layout)}
    if None in ordered:
        return ()
    ordered.add(None)  # An addition with no scope may be to the memory of those others.
    return {load for load, *_ in sums if alias_scope(load) not in ordered}


def _outside_pointers(
    op: Operation, layout: Interleaving, only_written: bool = False
) -> list[SSAValue]:
    """Returns the pointers through which an op may reach the caller's shadows."""
    if transfers(op, layout.unit) is not None:
        return []
    copy = as_mem_transfer(op) if only_written else None
    given = [copy.destination] if copy else inputs_of(op)
    varying = (value for value in given if is_address(value.type) and layout.shapes[value])
    return [value for value in varying if not layout.is_private(value)]


def _is_repeated(load: Operation, root: Operation, unit: VectorisationUnit) -> bool:
    """Returns whether a load is of a float, and may well read the same place several times."""
    type = load.results[0].type
    if not (is_float(type) and is_dense(type)) or is_vector(type) or size_of(type) > 8:
        return False
    around: list[Operation] = []
    op = cast(Operation, load.parent_op())
    while not isinstance(op, FuncOp):
        if isinstance(op, LoopOp) and op not in unit.strips:
            around.append(op)
        op = cast(Operation, op.parent_op())
    if op is not root or len(around) > 1:
        return True
    # A single loop comes back to a place only if it gathers.
    return bool(around) and not ScalarEvolution().is_regular(load.operands[0], around[0])
