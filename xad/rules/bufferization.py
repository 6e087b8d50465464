"""The ways in and out of an op on tensors that has no definition. Nothing varied may pass."""

from xdsl.dialects.builtin import UnregisteredOp
from xdsl.ir import Operation, OpResult

from xad.analysis.analysis_manager import Facts
from xad.rules.opaque import OpaqueRule
from xad.rules.registry import RULES


class OpaqueTensorRule(OpaqueRule):
    def check(self, op: Operation, facts: Facts) -> None:
        (source,), use = op.operands, op.results[0].first_use
        if op.name == "bufferization.to_tensor":
            user = use.operation if use and facts.reaches_varied(source) else None
        else:
            user = source.op if isinstance(source, OpResult) and source in facts.varied else None
        if user and not facts.program.owner[op].is_inactive:
            name = user.op_name.data if isinstance(user, UnregisteredOp) else user.name
            problem = f"an active value reaches '{name}', which has no derivative rule"
            raise facts.program.error_at(
                user, problem, "lower it first, or give it one with xad.extend"
            )


RULES.add(OpaqueTensorRule(), "bufferization.to_tensor bufferization.to_buffer")
