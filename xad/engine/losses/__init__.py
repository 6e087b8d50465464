"""Checks for derivatives that would be lost where an active value leaves the request's sight.

Each module finds one kind of loss in the memory analysis. It refuses the request if the loss is
certain enough, and otherwise adds probes to the forward sweep, which stop the program only if the
loss does happen. A request in which nothing is found gets no probes.
"""

from xad.analysis.analysis_manager import Facts
from xad.dialects.ad.requests import FwdsplitOp
from xad.engine.losses.caches import check_caches
from xad.engine.losses.handoffs import check_handoffs
from xad.engine.losses.ledger import Ledger
from xad.engine.losses.libraries import check_library_globals
from xad.engine.losses.messages import check_integer_messages
from xad.engine.losses.opaque_ops import check_ops
from xad.engine.losses.round_trips import check_round_trips
from xad.engine.recompute import Rules
from xad.ir.gpu_calls import ON_DEVICE
from xad.rules.sweeps import Probes


def check_losses(facts: Facts, rules: Rules) -> Probes:
    """Refuses the request, or gives the probes that it needs."""
    ledger = Ledger(facts)
    check_ops(facts, rules, ledger)
    is_replay = isinstance(facts.request, FwdsplitOp)  # The sweep that made its tape was checked.
    if is_replay or ON_DEVICE in facts.program.symbols.module.attributes:
        return ledger.probes
    check_handoffs(facts, ledger)
    check_library_globals(facts, rules, ledger)
    check_round_trips(facts, rules, ledger)
    check_caches(facts, ledger)
    check_integer_messages(facts, ledger)
    return ledger.probes
