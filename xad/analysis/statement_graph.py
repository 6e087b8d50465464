"""The dependences between the statements of one generated loop, for distributing it.

A statement is an op that has only branches between it and the loop, or one result of such a branch.
An inner loop is one statement. `a` needs `b` if `b` must not be left for a later loop than `a`:

    t = x[i] * y[i];      // Needs nothing.
    if (t > 0) s += t;    // The addition needs `t` and the test. It and the branch's result need
                          // each other, because the loop carries `s`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise

from xdsl.ir import Attribute, Block, Operation, OpResult, SSAValue

from xad.analysis.dependences import DEPENDENT, Dependence
from xad.analysis.effects import Effect, effect_of
from xad.analysis.loop_memory import LoopMemory
from xad.dialects.functions import callee_name
from xad.dialects.ops import IfOp
from xad.ir import loops
from xad.ir.accesses import alias_scope
from xad.ir.data_flow import branch_results, inputs_of
from xad.ir.tape import region

Statement = Operation | OpResult
Scope = Attribute | None

_TAPE_CALLS = ("xad_tape_advance", "xad_tape_retreat")


class StatementGraph:
    """The statements of a loop's body, but for the ops that any loop can compute for itself."""

    def __init__(self, memory: LoopMemory, is_free: Callable[[Operation], bool]) -> None:
        self._memory, self._is_free = memory, is_free
        self.guards = dict(self._statements(loops.body(memory.loop), ()))
        """Each statement in the program's order, with the branches that it is in."""
        self.carried = [x for x in loops.iter_args(memory.loop) if x.next is not x.current]
        """The values that change from one iteration to the next."""

    def _statements(
        self, block: Block, guards: tuple[IfOp, ...]
    ) -> Iterator[tuple[Statement, tuple[IfOp, ...]]]:
        for op in list(block.ops)[:-1]:
            if isinstance(op, IfOp):
                for arm in op.regions:
                    yield from self._statements(arm.block, (*guards, op))
                yield from ((result, (*guards, op)) for result in op.results)
            elif not self._is_free(op):
                yield op, guards

    @cached_property
    def makers(self) -> dict[SSAValue, Statement]:
        """The statement that gives each value."""
        return {
            value: each
            for each in self.guards
            for value in (each.results if isinstance(each, Operation) else [each])
        }

    @cached_property
    def inputs(self) -> dict[Statement, list[SSAValue]]:
        """The values that each statement uses, with the conditions under which it runs."""
        return {
            each: [
                *(inputs_of(each) if isinstance(each, Operation) else branch_results(each)),
                *(guard.condition for guard in guards),
            ]
            for each, guards in self.guards.items()
        }

    @cached_property
    def _scopes(self) -> dict[Scope, dict[Statement, None]]:
        """The statements that use each alias scope. The scope None stands for any other effect."""
        found = defaultdict[Scope, dict[Statement, None]](dict)
        for statement in (each for each in self.guards if isinstance(each, Operation)):
            for op in statement.walk():
                if callee_name(op) in _TAPE_CALLS:
                    found[region(op, "tape")][statement] = None
                elif effect_of(op) not in Effect.CONTROL:
                    scope = alias_scope(op) if effect_of(op) in Effect.ACCESS else None
                    found[scope][statement] = None
        return found

    @property
    def is_complete(self) -> bool:
        """Whether all that the loop does is known, and a statement gives each value it carries."""
        return None not in self._scopes and all(arg.next in self.makers for arg in self.carried)

    @cached_property
    def users_of_scopes(self) -> dict[Scope, list[Statement]]:
        """The statements that use each scope in which order matters."""
        ordered = self._memory.ordered_scopes | {region(self._memory.loop, "tape")}
        return {scope: list(users) for scope, users in self._scopes.items() if scope in ordered}

    def dependence(self, scope: Scope) -> Dependence:
        """Returns whether the order of the iterations matters to one of those scopes."""
        is_tape = scope == region(self._memory.loop, "tape")
        return DEPENDENT if is_tape else self._memory.carried_in(scope, is_backward=False)

    @cached_property
    def needs(self) -> dict[Statement, list[Statement]]:
        """The statements that each one needs."""
        makers = self.makers
        needs = {
            x: [makers[value] for value in self.inputs[x] if value in makers] for x in self.guards
        }

        def tie(statements: list[Statement]) -> None:
            for one, other in pairwise(statements):
                needs[one].append(other)
                needs[other].append(one)

        for arg in self.carried:
            tie([makers[arg.next], *(x for x in self.guards if arg.current in self.inputs[x])])
        for update in dict.fromkeys(self._memory.sums.values()):
            tie([op for op in update if op in needs])
        for scope, statements in self.users_of_scopes.items():
            if self.dependence(scope).is_absent:  # Only the order within an iteration matters.
                for earlier, later in pairwise(statements):
                    needs[later].append(earlier)
            else:
                tie(statements)
        return needs

    @cached_property
    def needed_by(self) -> dict[Statement, list[Statement]]:
        """The inverse of `needs`."""
        users = {each: list[Statement]() for each in self.guards}
        for user, needed in self.needs.items():
            for each in needed:
                users[each].append(user)
        return users
