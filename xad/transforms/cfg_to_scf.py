"""Turns any graph of blocks, irreducible ones too, into `scf.if` and `scf.while`, copying no code.

Each cycle becomes a loop that is one node of the graph around it, and inside which the edges
back to its entries are cut. That leaves acyclic graphs, whose nodes are written out along the
dominator tree. Jumps that have yet to land are carried along as flags, as in Bahmann, Reissmann,
Jahre and Meyer, "Perfect Reconstructability of Control Flow from Demand Dependence Graphs" (2015).

    while (a) { if (b) goto out; f(); }      do { to_g = !a; again = a && !b; if (again) f(); }
    g();                                 ->  while (again);
    out: h();                                if (to_g) g();
                                             h();
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cache, partial, reduce
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Block, Region, SSAValue

from xad.dialects.build import Builder
from xad.graphs import components, immediate_dominators
from xad.ir.loops import block_of
from xad.transforms.unify_exits import normal_edges


def structure(region: Region, result_types: Sequence[Attribute], b: Builder) -> list[SSAValue]:
    """Empties `region` into `b`, and returns the values that it returned.

    The arguments of the region's first block must have been replaced already.
    """
    return _Structurer(region, result_types).run(b)


@dataclass
class _Jumps:
    """The jumps that have yet to land: where control may go next, and with which values."""

    flags: dict[Block, SSAValue | None] = field(default_factory=dict)
    """Whether it goes to each target. Exactly one flag holds, so a lone target needs none."""
    values: dict[Hashable, SSAValue] = field(default_factory=dict)
    """By the block argument that they are for, or by (value, loop) for one that outlives a loop."""

    def split(self, targets: Sequence[Block]) -> tuple["_Jumps", "_Jumps"]:
        """Returns these jumps given that they go to one of `targets`, and given that not."""
        taken, rest = _Jumps(), _Jumps(dict(self.flags), dict(self.values))
        for target in targets:
            if target in rest.flags:
                taken.flags[target] = rest.flags.pop(target)
            for argument in target.args:
                if argument in rest.values:
                    taken.values[argument] = rest.values.pop(argument)
        return taken._simplified(), rest._simplified()

    def _simplified(self) -> "_Jumps":
        return _Jumps(dict.fromkeys(self.flags), self.values) if len(self.flags) == 1 else self

    def always_go_to(self, target: Block) -> bool:
        return len(self.flags) == 1 and target in self.flags

    def flag(self, b: Builder, target: Block) -> SSAValue:
        """Returns whether control goes to `target`, as a value even if that is known."""
        return self.flags.get(target) or b.constant(1 if target in self.flags else 0, i1)


@dataclass(eq=False)
class _Node:
    """A block, or a cycle of blocks, as a node of an acyclic graph and of its dominator tree."""

    blocks: list[Block]
    entries: list[Block] = field(default_factory=list)
    """The blocks to which other nodes jump. An irreducible cycle has several."""
    is_cycle: bool = False
    arms: list["_Node"] = field(default_factory=list)
    """The nodes that only this one jumps to."""
    joins: list["_Node"] = field(default_factory=list)
    """The other nodes that it immediately dominates, in topological order."""
    exited_loop: "_Node | None" = None
    """The loop around this node, if the node can jump out of it."""
    live_out: list[SSAValue] = field(default_factory=list)
    """The values of a cycle that are used after it."""


class _IfResults:
    """The results that an `scf.if` will need, each for a pair of values from its two arms."""

    def __init__(self) -> None:
        self.setters: dict[tuple[SSAValue, SSAValue], list[Callable[[SSAValue], None]]] = {}

    def add(self, yes: SSAValue, no: SSAValue, setter: Callable[[SSAValue], None]) -> None:
        """Asks for a result, to be given to `setter`. Equal pairs share one."""
        self.setters.setdefault((yes, no), []).append(setter)

    def write(self, b: Builder, condition: SSAValue, then: Builder, otherwise: Builder) -> None:
        true_region = then.finish([yes for yes, _ in self.setters])
        false_region = otherwise.finish([no for _, no in self.setters])
        results = b.join(condition, true_region, false_region).results
        for result, setters in zip(results, self.setters.values(), strict=True):
            for setter in setters:
                setter(result)


class _Structurer:
    """Structures one region. Each `write_` method returns the jumps that leave what it wrote."""

    def __init__(self, region: Region, result_types: Sequence[Attribute]) -> None:
        self.region = region
        self.entry = cast(Block, region.first_block)
        self.end = Block(arg_types=result_types)
        self.edges = normal_edges(region, self.end)
        self.renamed: dict[SSAValue, SSAValue] = {}
        """What now stands for a block argument, or for a value after the loop that defines it."""
        self.closed: set[Block] = set(self.edges)
        """Blocks whose values cannot be used at the point being written."""

        # Ops move as they are written, so where they started is recorded first.
        self.origin = {op: block for block in self.edges for op in block.walk()}
        self.defined: dict[Block, list[SSAValue]] = {}
        self.passed_from: dict[SSAValue, list[Block]] = {}
        for block, edges in self.edges.items():
            results = (result for op in block.ops for result in op.results)
            self.defined[block] = [*block.args, *results]
            for edge in edges:
                for value in edge.arguments:
                    self.passed_from.setdefault(value, []).append(block)

    def run(self, b: Builder) -> list[SSAValue]:
        root = self.dominator_tree(_Node(list(self.edges), [self.entry]))
        jumps = self.write_dominated(b, root, _Jumps({self.entry: None}))
        for block in list(self.region.blocks):
            self.region.detach_block(block).drop_all_references()
        return [jumps.values.get(arg) or b.poison(arg.type) for arg in self.end.args]

    def dominator_tree(self, outer: _Node) -> _Node:
        """Returns the root of the tree for the acyclic graph inside a loop or a function.

        The root has no blocks, and jumps to each entry.
        """
        inside = set(outer.blocks).difference(outer.entries)

        # The search is given blocks backwards, so that the components come out in source order.
        def successors(block: Block) -> list[Block]:
            return [edge.target for edge in reversed(self.edges[block]) if edge.target in inside]

        nodes = [_Node([]), *map(_Node, components(reversed(outer.entries), successors))]
        numbers = {block: number for number, node in enumerate(nodes) for block in node.blocks}
        jumps = [(0, entry) for entry in outer.entries]
        jumps += [(numbers[block], target) for block in numbers for target in successors(block)]
        predecessors = [set[int]() for _ in nodes]
        for source, target in jumps:
            node = nodes[numbers[target]]
            if source == numbers[target]:
                node.is_cycle = True
                continue
            predecessors[numbers[target]].add(source)
            if target not in node.entries:
                node.entries.append(target)

        dominators = immediate_dominators(predecessors)
        for node, sources, dominator in list(zip(nodes, predecessors, dominators, strict=True))[1:]:
            if sources == {dominator}:
                nodes[dominator].arms.append(node)
            else:
                nodes[dominator].joins.append(node)
            targets = (edge.target for block in node.blocks for edge in self.edges[block])
            if any(target not in numbers for target in targets):
                node.exited_loop = outer
        return nodes[0]

    def current(self, value: SSAValue) -> SSAValue:
        return self.renamed.get(value, value)

    def is_visible(self, value: SSAValue) -> bool:
        return block_of(value) not in self.closed

    def write_tree(self, b: Builder, node: _Node, arriving: _Jumps) -> _Jumps:
        """Writes a node and all that it dominates."""
        while True:  # A straight run of blocks may be too long for recursion.
            if node.is_cycle:
                jumps = self.write_loop(b, node, arriving)
            else:
                jumps = self.write_block(b, node, arriving)
            if loop := node.exited_loop:
                for value in loop.live_out:
                    if self.is_visible(self.current(value)):
                        jumps.values[value, loop] = self.current(value)
            if node.joins or len(node.arms) != 1 or len(jumps.flags) != 1:
                return self.write_dominated(b, node, jumps)
            (node,) = node.arms
            arriving = jumps

    def write_block(self, b: Builder, node: _Node, arriving: _Jumps) -> _Jumps:
        (block,) = node.blocks
        self.renamed |= {arg: arriving.values[arg] for arg in block.args if arg in arriving.values}
        for op in list(block.ops):
            op.detach()
            b.insert(op)
            for inner in op.walk():
                if any(operand in self.renamed for operand in inner.operands):
                    inner.operands = [self.current(operand) for operand in inner.operands]
        jumps = _Jumps()
        for condition, target, arguments in self.edges[block]:
            jumps.flags[target] = self.current(condition) if condition else None
            jumps.values |= zip(target.args, map(self.current, arguments), strict=True)
        return jumps

    def write_dominated(self, b: Builder, node: _Node, jumps: _Jumps) -> _Jumps:
        """Lands the jumps to the nodes that `node` dominates."""
        jumps = self.write_choice(b, node.arms, jumps)
        for join in node.joins:
            jumps = self.write_choice(b, [join], jumps)
        return jumps

    def write_choice(self, b: Builder, nodes: Sequence[_Node], jumps: _Jumps) -> _Jumps:
        """Writes nodes of which at most one runs, as a chain of `scf.if`."""
        if not nodes:
            return jumps
        taken, rest = jumps.split(nodes[0].entries)
        if not rest.flags:
            return self.write_tree(b, nodes[0], taken)
        flags = [cast(SSAValue, jumps.flags[target]) for target in taken.flags]
        condition = reduce(partial(b.arith, "ori"), flags)

        then, otherwise = b.nested(), b.nested()
        yes = self.write_tree(then, nodes[0], taken)
        self.closed.add(then.block)
        no = self.write_choice(otherwise, nodes[1:], rest)
        self.closed.add(otherwise.block)

        merged = _Jumps(dict.fromkeys(yes.flags | no.flags))
        results = _IfResults()
        for target in merged.flags if len(merged.flags) > 1 else ():
            if yes.always_go_to(target) and target not in no.flags:
                merged.flags[target] = condition
            elif no.always_go_to(target) and target not in yes.flags:
                merged.flags[target] = b.negation(condition)
            else:
                setter = partial(merged.flags.__setitem__, target)
                results.add(yes.flag(then, target), no.flag(otherwise, target), setter)

        # An arm that does not take a jump has no values for it, and yields poison instead.
        poison_if_yes, poison_if_no = cache(then.poison), cache(otherwise.poison)
        for key, value in (no.values | yes.values).items():
            if_yes, if_no = yes.values.get(key), no.values.get(key)
            if {if_yes, if_no} <= {value, None} and self.is_visible(value):
                merged.values[key] = value
            else:
                if_yes = if_yes or poison_if_yes(value.type)
                if_no = if_no or poison_if_no(value.type)
                results.add(if_yes, if_no, partial(merged.values.__setitem__, key))
        results.write(b, condition, then, otherwise)
        return merged

    def find_live_out(self, loop: _Node) -> list[SSAValue]:
        inside = set(loop.blocks)
        return [
            value
            for block in loop.blocks
            for value in self.defined[block]
            if not inside.issuperset(self.passed_from.get(value, ()))
            or any(self.origin.get(use.operation, block) not in inside for use in value.uses)
        ]

    def write_loop(self, b: Builder, loop: _Node, arriving: _Jumps) -> _Jumps:
        """Writes a cycle as an `scf.while` whose first region does all the work.

        It carries the arguments of its entries, a flag for each entry if there are several, and
        last whatever the jumps out of it take along.
        """
        loop.live_out = self.find_live_out(loop)
        args = [arg for entry in loop.entries for arg in entry.args]
        flagged = loop.entries if len(loop.entries) > 1 else []

        def state(b: Builder, jumps: _Jumps) -> list[SSAValue]:
            values = [jumps.values.get(arg) or b.poison(arg.type) for arg in args]
            return values + [jumps.flag(b, entry) for entry in flagged]

        initial = state(b, arriving)
        inner = b.nested(value.type for value in initial)
        carried = inner.block.args
        start = _Jumps(dict.fromkeys(loop.entries), dict(zip(args, carried, strict=False)))
        start.flags |= zip(flagged, carried[len(args) :], strict=True)
        jumps = self.write_dominated(inner, self.dominator_tree(loop), start)
        self.closed.add(inner.block)
        back_edges = [jumps.flag(inner, entry) for entry in loop.entries]
        goes_on = reduce(partial(inner.arith, "ori"), back_edges)
        nexts = state(inner, jumps)
        _, leaving = jumps.split(loop.entries)

        positions = {value: position for position, value in enumerate(nexts)}
        for value in (*leaving.flags.values(), *leaving.values.values()):
            if value and value not in positions and not self.is_visible(value):
                positions[value] = len(nexts)
                nexts.append(value)
                initial.append(b.poison(value.type))
                inner.block.insert_arg(value.type, positions[value])
        results = b.repeat_while(initial, inner.block, goes_on, nexts).results

        def after_loop(value: SSAValue) -> SSAValue:
            return value if self.is_visible(value) else results[positions[value]]

        values = {key: after_loop(value) for key, value in leaving.values.items()}
        for value in loop.live_out:
            if (value, loop) in values:
                self.renamed[value] = values.pop((value, loop))
        flags = {target: flag and after_loop(flag) for target, flag in leaving.flags.items()}
        return _Jumps(flags, values)
