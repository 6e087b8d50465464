"""The rule for the conversions between memrefs and tensors.

By the time of differentiation these remain only around ops on tensors that xad could not lower.
Nothing varied may pass through them.
"""

from xdsl.dialects.builtin import UnregisteredOp
from xdsl.ir import Operation, OpResult

from xad.analysis.analysis_manager import Facts
from xad.rules.opaque import OpaqueRule
from xad.rules.registry import RULES


class OpaqueTensorRule(OpaqueRule):
    """Reports the error at the unknown op on the other side of the conversion."""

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
