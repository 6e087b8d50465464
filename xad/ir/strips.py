"""The calls that cut a time loop into strips. `engine/budget.py` describes the code around them."""

from xdsl.ir import Operation

from xad.dialects.functions import callee_name
from xad.dialects.ops import WhileOp

BEGIN = "xad_strips_begin"
TAPED = "xad_strips_taped"
UNTAPED = "xad_strips_untaped"
TURN = "xad_strips_turn"
GO_BACK = "xad_strips_go_back"

# Offsets in the record that `BEGIN` returns, and that the others take first.
CLOSURE = 16
IS_OVER = 24


def ending_of(loop: Operation | None) -> Operation | None:
    """Returns the call that ends each iteration, if `loop` is a loop over taped strips."""
    if not isinstance(loop, WhileOp):
        return None
    call = loop.condition_op.condition.owner
    return call if isinstance(call, Operation) and callee_name(call) == TAPED else None
