"""The marks of the `ad` dialect: attributes that one pass puts on ops for a later one to read.

Each is declared here with the type of its value, which the verifier checks, and `--expand-ad-ops`
removes them all. Attributes whose names start with `xad_` are another matter: they come from the
front end or go to the exporter, and so are kept in objects and in text that users have saved.
"""

from xdsl.dialects.builtin import ArrayAttr, DenseArrayBase, IntegerAttr, StringAttr, UnitAttr
from xdsl.ir import Attribute, Operation
from xdsl.utils.exceptions import VerifyException

_TYPES: dict[str, type[Attribute]] = {}


def _declare(name: str, type: type[Attribute] = UnitAttr) -> str:
    _TYPES[f"ad.{name}"] = type
    return f"ad.{name}"


class Mark:
    """The names of the marks, as in `Mark.FUSED in loop.attributes`."""

    # On functions

    DERIVATIVE_ID = _declare("derivative_id", IntegerAttr)
    """The function was written for the derivative with this id."""
    FALLBACK = _declare("fallback")
    """The function runs only if arguments overlap, so its loops are not worth tuning."""
    INTERNAL = _declare("internal")
    """Only its own derivative calls the function, so pruning may change its signature."""
    PINNED = _declare("pinned", IntegerAttr)
    """The runner of a fork call supplies so many of the function's first parameters."""
    CONCURRENT = _declare("concurrent")
    """Many threads at once make each request for a derivative of the function."""
    REPLAYED = _declare("replayed")
    """Some `ad.fwdsplit` names the function."""
    ERROR_LOG = _declare("error_log")
    """An error estimate calls the function after each operation."""
    TESTS_PARAMETERS = _declare("tests_parameters")
    """The function has trials that a call can spare, if it gives a literal for some float."""

    # On requests

    ESTIMATES_ERROR = _declare("estimates_error")
    """The `ad.fwddiff` carries rounding errors in place of tangents."""
    DENSE_ARGUMENTS = _declare("dense_arguments", DenseArrayBase)
    """The arguments whose primal or shadow is a pointer from `__enzyme_todense`, and not memory."""

    # On calls

    CALL_SITE = _declare("call_site", DenseArrayBase)
    """A call of the forward sweep, with its tape id and a number."""
    REVERSES = _declare("reverses", DenseArrayBase)
    """The call that reverses the one with the same `CALL_SITE`."""
    FORK_CALL = _declare("fork_call", ArrayAttr)
    """The call runs on other threads. `ir/fork_calls.py` says what the words mean."""
    FORK_PAIR = _declare("fork_pair", DenseArrayBase)
    """The same on a fork call whose thread outlasts it, and on the call that reverses that."""
    PURE = _declare("pure")
    """The results depend on the operands alone, and the call does nothing else."""
    IMPLICIT = _declare("implicit", ArrayAttr)
    """The callee is the equation of a fixed point or a root. See `rules/implicit.py`."""
    MODELLED = _declare("modelled")
    """A model of the library's routine replaces the call, in a working copy."""
    ONLY_READS = _declare("only_reads")
    """The call changes no memory, and has no derivative."""

    # On loops

    ALWAYS_RUNS = _declare("always_runs")
    """The loop has at least one iteration."""
    REVERSE_LOOP = _declare("reverse_loop")
    """The loop reverses a taped one."""
    FUSED = _declare("fused")
    """Each iteration runs one of the primal's, and reverses it."""

    # On accesses to memory

    RELOADABLE = _declare("reloadable", IntegerAttr)
    """The load would read the same in the reverse sweep of the tape with this id."""
    WHY_SAVED = _declare("why_saved", StringAttr)
    """Why the load is not reloadable, for `--explain`."""
    TARGET_SCOPE = _declare("target_scope", ArrayAttr)
    """The alias scope of the memory that a copy or a fill writes."""
    WRITES_SCRATCH = _declare("writes_scratch", IntegerAttr)
    """The write is needed only for reads with the same number. This holds for one pruning."""
    READS_SCRATCH = _declare("reads_scratch", IntegerAttr)
    """The read needs the writes with the same number."""

    # On the tape's ops

    LONG_TAPE = _declare("long_tape")
    """The tape lasts for many iterations, and so may not stay in the cache."""
    PURPOSE = _declare("purpose", StringAttr)
    """What the memory is for, for `--explain`."""
    HOLDS_PRIMALS = _declare("holds_primals")
    """On an `ad.tape_alloc` for a copy of primal memory, which the lanes of a width share."""
    TEMPORARIES = _declare("temporaries", DenseArrayBase)
    """The op keeps these temporaries for the reverse sweep, or is a load that may read them."""
    ON_STACK = _declare("on_stack")
    """The reverse sweep does not read the memory after all, so it can be on the stack."""
    RECYCLED = _declare("recycled")
    """The memory is all zeros, and may be a block that `ad.tape_recycle` gave back."""

    # On other ops

    SELDOM_TAKEN = _declare("seldom_taken")
    """The branch is a cut-off in a scalar loop, so its arm should save values only if it runs."""
    UNOBSERVED = _declare("unobserved")
    """The float reaches no output and no decision, so its last bits are free."""
    OBSERVED = _declare("observed")
    """The result of the maths call reaches an output or a decision."""
    PICKS_WINNER = _declare("picks_winner")
    """The op only records which value a minimum or a maximum chose, and is no new decision."""
    CONTRARY = _declare("contrary")
    """At a tie, the comparison takes the other side than the rest of its function does."""
    TOLERANCE = _declare("tolerance")
    """The comparison is of a size with the bound at which a solver has converged."""
    STATIONARY = _declare("stationary")
    """That solver applies the same map in each trip, so it may start near its solution."""
    COUNTS_EQUALITIES = _declare("counts_equalities")
    """The equality stands for those that a loop has counted."""
    INTEGERS_ONLY = _declare("integers_only")
    """The op moves only integers or text, and so carries no derivative."""
    OPAQUE = _declare("opaque")
    """No rule applies to the op, though one has its name."""
    CONSTANT_FILL = _declare("constant_fill")
    """The op fills new memory with values that carry no derivative."""
    TEXT = _declare("text")
    """The result is, or points at, characters that carry no derivative."""
    PIECES = _declare("pieces", IntegerAttr)
    """The integer is only there to be taken apart, into pieces of at least so many bits."""
    ROUNDS = _declare("rounds")
    """The sum rounds to a whole number, and has been given a zero derivative already."""
    CHECKS_BITS = _declare("checks_bits", StringAttr)
    """The `llvm.freeze` stops the program with this message if its operand's tangent is lost."""


def verify_marks(op: Operation) -> None:
    """Raises a `VerifyException` if a mark on the op has a value of the wrong type."""
    for name, value in op.attributes.items():
        if name in _TYPES and not isinstance(value, _TYPES[name]):
            raise VerifyException(f"'{name}' must be of the kind '{_TYPES[name].name}'")


def remove_marks(op: Operation) -> None:
    for name in [name for name in op.attributes if name in _TYPES]:
        del op.attributes[name]
