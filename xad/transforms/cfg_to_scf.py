"""Turns any graph of blocks, irreducible ones too, into `scf.if` and `scf.while`, copying no code.

Each cycle becomes a loop that is one node of the graph around it, and inside which the edges
back to its entries are cut. That leaves acyclic graphs, whose nodes are written out along the
dominator tree. Jumps that have yet to land are carried along as flags, as in Bahmann, Reissmann,
Jahre and Meyer, "Perfect Reconstructability of Control Flow from Demand Dependence Graphs" (2015).
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from typing import cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Block, Region, SSAValue

from xad.dialects.build import Builder
from xad.graphs import components, immediate_dominators
from xad.ir.loops import block_of
from xad.transforms.unify_exits import normal_edges


@dataclass
class _Jumps:
    """Where control goes next, and with which values."""

    flags: dict[Block, SSAValue | None] = field(default_factory=dict)
    """Exactly one flag holds, so a lone target needs none."""
    values: dict[Hashable, SSAValue] = field(default_factory=dict)
    """By the block argument that they are for, or by (value, loop) for one that outlives a loop."""

    def split(self, targets: Sequence[Block]) -> tuple["_Jumps", "_Jumps"]:
        """These jumps if it is known that they go to one of `targets`, and if it is known not."""
        flags, values = dict(self.flags), dict(self.values)
        taken = _Jumps(
            {t: flags.pop(t) for t in targets if t in flags},
            {a: values.pop(a) for t in targets for a in t.args if a in values},
        )
        return taken.simplified(), _Jumps(flags, values).simplified()

    def simplified(self) -> "_Jumps":
        return _Jumps(dict.fromkeys(self.flags), self.values) if len(self.flags) == 1 else self


@dataclass(eq=False)
class _Node:
    """A block, or a cycle of blocks."""

    blocks: list[Block]
    entries: list[Block] = field(default_factory=list)
    is_cycle: bool = False
    arms: list["_Node"] = field(default_factory=list)
    """The nodes that only this one jumps to."""
    joins: list["_Node"] = field(default_factory=list)
    """The other nodes that it dominates, in topological order."""
    leaves: "_Node | None" = None
    """The loop around this node, if the node can jump out of it."""
    outliving: list[SSAValue] = field(default_factory=list)
    """The values of a cycle that are used after it."""


def structure(region: Region, result_types: Sequence[Attribute], b: Builder) -> list[SSAValue]:
    """Empties `region` into `b`, and gives the values that it returned.

    The arguments of the region's first block must have been replaced already.
    """
    return _Structurer(region, result_types).run(b)


class _Structurer:
    def __init__(self, region: Region, result_types: Sequence[Attribute]) -> None:
        self.entry = cast(Block, region.first_block)
        self.end = Block(arg_types=result_types)
        self.region = region
        self.edges = normal_edges(region, self.end)
        self.renamed: dict[SSAValue, SSAValue] = {}
        self.closed: set[Block] = set(self.edges)
        """Blocks whose values cannot be used at the point being written."""
        self.origin = {op: block for block in self.edges for op in block.walk()}
        self.defined = {b: [*b.args, *(r for op in b.ops for r in op.results)] for b in self.edges}
        self.passed_from: dict[SSAValue, list[Block]] = {}
        for block, edges in self.edges.items():
            for value in (value for edge in edges for value in edge.arguments):
                self.passed_from.setdefault(value, []).append(block)

    def run(self, b: Builder) -> list[SSAValue]:
        root = self.graph(_Node(list(self.edges), [self.entry]))
        jumps = self.follow(b, root, _Jumps({self.entry: None}))
        for block in list(self.region.blocks):
            self.region.detach_block(block).drop_all_references()
        return [jumps.values.get(arg) or b.poison(arg.type) for arg in self.end.args]

    def graph(self, outer: _Node) -> _Node:
        """The root of the dominator tree of the acyclic graph inside a loop or a function."""
        inside = set(outer.blocks).difference(outer.entries)

        def successors(block: Block) -> list[Block]:
            return [edge.target for edge in self.edges[block] if edge.target in inside][::-1]

        nodes = [_Node([]), *map(_Node, components(outer.entries[::-1], successors))]
        number = {block: n for n, node in enumerate(nodes) for block in node.blocks}
        predecessors = [set[int]() for _ in nodes]
        jumps = [(0, entry) for entry in outer.entries]
        jumps += [(number[block], target) for block in number for target in successors(block)]
        for source, target in jumps:
            node = nodes[number[target]]
            if source == number[target]:
                node.is_cycle = True
                continue
            predecessors[number[target]].add(source)
            if target not in node.entries:
                node.entries.append(target)
        for n, dominator in list(enumerate(immediate_dominators(predecessors)))[1:]:
            node, parent = nodes[n], nodes[dominator]
            (parent.arms if predecessors[n] == {dominator} else parent.joins).append(node)
            if any(e.target not in number for block in node.blocks for e in self.edges[block]):
                node.leaves = outer
        return nodes[0]

    def current(self, value: SSAValue) -> SSAValue:
        return self.renamed.get(value, value)

    def is_visible(self, value: SSAValue) -> bool:
        return block_of(value) not in self.closed

    def write(self, b: Builder, node: _Node, arriving: _Jumps) -> _Jumps:
        """Writes a node and all that it dominates."""
        while True:
            jumps = (self.write_loop if node.is_cycle else self.write_block)(b, node, arriving)
            for value in node.leaves.outliving if node.leaves else ():
                if self.is_visible(self.current(value)):
                    jumps.values[value, node.leaves] = self.current(value)
            if node.joins or len(node.arms) != 1 or len(jumps.flags) != 1:
                return self.follow(b, node, jumps)
            node, arriving = node.arms[0], jumps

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
            jumps.flags[target] = condition and self.current(condition)
            jumps.values |= zip(target.args, map(self.current, arguments), strict=True)
        return jumps

    def follow(self, b: Builder, node: _Node, jumps: _Jumps) -> _Jumps:
        """Lands the jumps to the nodes that `node` dominates."""
        jumps = self.choose(b, node.arms, jumps)
        for join in node.joins:
            jumps = self.choose(b, [join], jumps)
        return jumps

    def choose(self, b: Builder, nodes: Sequence[_Node], jumps: _Jumps) -> _Jumps:
        """Writes nodes of which at most one runs."""
        if not nodes:
            return jumps
        taken, rest = jumps.split(nodes[0].entries)
        if not rest.flags:
            return self.write(b, nodes[0], taken)
        flags = [cast(SSAValue, jumps.flags[target]) for target in taken.flags]
        return self.branch(
            b,
            reduce(partial(b.arith, "ori"), flags),
            lambda inner: self.write(inner, nodes[0], taken),
            lambda inner: self.choose(inner, nodes[1:], rest),
        )

    def branch(self, b: Builder, condition: SSAValue, *arms: Callable[[Builder], _Jumps]) -> _Jumps:
        builders = b.nested(), b.nested()
        outcomes: list[_Jumps] = []
        for inner, arm in zip(builders, arms, strict=True):
            outcomes.append(arm(inner))
            self.closed.add(inner.block)
        yes, no = outcomes
        merged = _Jumps(dict.fromkeys(yes.flags | no.flags))
        pairs: dict[tuple[SSAValue, SSAValue], list[Callable[[SSAValue], None]]] = {}

        for target in merged.flags if len(merged.flags) > 1 else ():
            known = [(target in o.flags, len(o.flags) == 1) for o in outcomes]
            if all(known[0]) and not known[1][0]:
                merged.flags[target] = condition
            elif all(known[1]) and not known[0][0]:
                merged.flags[target] = b.negation(condition)
            else:
                x, y = map(self.flag, builders, outcomes, (target, target))
                pairs.setdefault((x, y), []).append(partial(merged.flags.__setitem__, target))

        fillers: dict[tuple[Builder, Attribute], SSAValue] = {}
        for key, some in (no.values | yes.values).items():
            given = [outcome.values.get(key) for outcome in outcomes]
            if set(given) <= {some, None} and self.is_visible(some):
                merged.values[key] = some
                continue
            for value, inner in zip(given, builders, strict=True):
                if value is None and (inner, some.type) not in fillers:
                    fillers[inner, some.type] = inner.poison(some.type)
            x, y = (v or fillers[i, some.type] for v, i in zip(given, builders, strict=True))
            pairs.setdefault((x, y), []).append(partial(merged.values.__setitem__, key))

        regions = [inner.finish([pair[n] for pair in pairs]) for n, inner in enumerate(builders)]
        for result, users in zip(b.join(condition, *regions).results, pairs.values(), strict=True):
            for use in users:
                use(result)
        return merged

    def outliving(self, loop: _Node) -> list[SSAValue]:
        inside = set(loop.blocks)
        return [
            value
            for block in loop.blocks
            for value in self.defined[block]
            if not inside.issuperset(self.passed_from.get(value, ()))
            or any(self.origin.get(use.operation, block) not in inside for use in value.uses)
        ]

    def write_loop(self, b: Builder, loop: _Node, arriving: _Jumps) -> _Jumps:
        loop.outliving = self.outliving(loop)
        args = [arg for entry in loop.entries for arg in entry.args]
        flagged = loop.entries if len(loop.entries) > 1 else []

        def state(at: Builder, jumps: _Jumps) -> list[SSAValue]:
            values = [jumps.values.get(arg) or at.poison(arg.type) for arg in args]
            return values + [self.flag(at, jumps, entry) for entry in flagged]

        initial = state(b, arriving)
        inner = b.nested(value.type for value in initial)
        carried = inner.block.args
        start = _Jumps(dict.fromkeys(loop.entries), dict(zip(args, carried, strict=False)))
        start.flags |= zip(flagged, carried[len(args) :], strict=True)
        jumps = self.follow(inner, self.graph(loop), start)
        self.closed.add(inner.block)
        again = reduce(
            partial(inner.arith, "ori"), [self.flag(inner, jumps, e) for e in loop.entries]
        )
        nexts, (_, leaving) = state(inner, jumps), jumps.split(loop.entries)

        position = {value: n for n, value in enumerate(nexts)}
        for value in (*leaving.flags.values(), *leaving.values.values()):
            if value and value not in position and not self.is_visible(value):
                position[value] = len(nexts)
                nexts.append(value)
                initial.append(b.poison(value.type))
                inner.block.insert_arg(value.type, position[value])
        results = b.repeat_while(initial, inner.block, again, nexts).results

        def after(value: SSAValue) -> SSAValue:
            return value if self.is_visible(value) else results[position[value]]

        values = {key: after(value) for key, value in leaving.values.items()}
        for value in loop.outliving:
            if (value, loop) in values:
                self.renamed[value] = values.pop((value, loop))
        return _Jumps({t: flag and after(flag) for t, flag in leaving.flags.items()}, values)

    @staticmethod
    def flag(b: Builder, jumps: _Jumps, target: Block) -> SSAValue:
        return jumps.flags.get(target) or b.constant(int(target in jumps.flags), i1)
