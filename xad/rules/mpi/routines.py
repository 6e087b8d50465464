"""The MPI routines that xad knows, and their parameters.

A parameter has its name in the standard if a rule uses it. Otherwise it is named for what goes
through it, as `READS` and `WRITES` list, or is "_" for a plain value.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from xdsl.ir import Operation, SSAValue

from xad.dialects.functions import callee_name


class CollectiveKind(IntEnum):
    """The kinds of collective. runtime/mpi/collectives.h has the same numbers."""

    BCAST = 0
    REDUCE = 1
    GATHER = 2
    SCATTER = 3
    ALLREDUCE = 4
    ALLTOALL = 5
    ALLGATHER = 6


def _table(entries: dict[str, str]) -> dict[str, list[str]]:
    return {name: words.split() for names, words in entries.items() for name in names.split()}


_SOURCE, _TARGET = "sendbuf sendcount sendtype", "recvbuf recvcount recvtype"
_SOURCES, _TARGETS = (
    "sendbuf sendcounts senddispls sendtype",
    "recvbuf recvcounts recvdispls recvtype",
)

POINT_TO_POINT = _table({
    "Send Ssend Bsend Rsend": f"{_SOURCE} dest sendtag comm",
    "Isend Issend Ibsend Irsend": f"{_SOURCE} dest sendtag comm request",
    "Recv": f"{_TARGET} source recvtag comm status",
    "Irecv": f"{_TARGET} source recvtag comm request",
    "Sendrecv": f"{_SOURCE} dest sendtag {_TARGET} source recvtag comm status",
    "Sendrecv_replace": "buf count type dest sendtag source recvtag comm status",
})  # fmt: skip
COLLECTIVES = _table({
    "Bcast": "buf count type root comm",
    "Reduce": "sendbuf recvbuf count type op root comm",
    "Allreduce": "sendbuf recvbuf count type op comm",
    "Gather Scatter": f"{_SOURCE} {_TARGET} root comm",
    "Gatherv": f"{_SOURCE} {_TARGETS} root comm",
    "Scatterv": f"{_SOURCES} {_TARGET} root comm",
    "Allgather Alltoall": f"{_SOURCE} {_TARGET} comm",
    "Allgatherv": f"{_SOURCE} {_TARGETS} comm",
    "Alltoallv": f"{_SOURCES} {_TARGETS} comm",
})  # fmt: skip
COMPLETIONS = _table({
    "Wait": "request status",
    "Test": "request int status",
    "Waitany": "count requests int status",
    "Testany": "count requests int int status",
    "Waitall": "count requests statuses",
    "Testall": "count requests int statuses",
    "Waitsome Testsome": "count requests int indices statuses",
})  # fmt: skip
DATALESS = _table({
    "Barrier": "comm",
    "Probe": "source recvtag comm status",
    "Iprobe": "source recvtag comm int status",
    "Comm_dup": "comm handle",
    "Comm_dup_with_info Comm_create Intercomm_merge": "comm _ handle",
    "Comm_split": "comm _ _ handle",
    "Comm_split_type": "comm _ _ _ handle",
    "Cart_create": "comm _ list list _ handle",
    "Cart_sub": "comm list handle",
    "Comm_create_group": "_ _ _ handle",
    "Intercomm_create": "_ _ _ _ _ handle",
    "Comm_rank Comm_size Comm_remote_size Comm_test_inter Cartdim_get Topo_test": "_ int",
    "Group_rank Group_size Type_size Test_cancelled": "list int",
    "Get_count Get_elements": "list _ int",
    "Comm_compare Group_compare": "_ _ int",
    "Pack_size": "_ _ _ int",
    "Comm_free Group_free Type_free Type_commit Op_free Cancel": "handle",
    "Request_free": "request",
    "Comm_group Type_dup": "_ handle",
    "Type_size_x": "_ long",
    "Group_incl Group_excl": "_ _ list handle",
    "Group_translate_ranks": "_ count list _ ints",
    "Cart_shift": "_ _ _ int int",
    "Cart_coords": "_ _ count ints",
    "Cart_rank": "_ list int",
    "Cart_get": "_ count ints ints ints",
    "Dims_create": "_ count ints",
    "Type_contiguous Op_create": "_ _ handle",
    "Type_vector Type_create_hvector": "_ _ _ _ handle",
    "Type_create_resized": "_ _ _ handle",
    "Type_indexed": "_ list list _ handle",
    "Type_create_indexed_block": "_ _ list _ handle",
    "Type_create_subarray": "_ list list list _ _ handle",
    "Type_get_extent Type_get_true_extent": "_ long long",
    "Initialized Finalized Query_thread Is_thread_main": "int",
    "Get_processor_name": "name int",
    "Error_string": "_ text int",
    "Abort Comm_set_errhandler": "_ _",
    "Comm_f2c Comm_c2f": "_",
})  # fmt: skip
"""The routines that move none of the program's data.

A communicator is named `comm` only if other ranks may be waiting on it.
"""

PARAMETERS = POINT_TO_POINT | COLLECTIVES | COMPLETIONS | DATALESS

READS = frozenset(
    "list sendcounts senddispls recvcounts recvdispls request requests handle".split()
)
"""The parameters through which integers are read."""


class Output(IntEnum):
    """What a call writes besides a message. runtime/mpi/replay.h has the same numbers."""

    INT = 0
    LONG = 1
    HANDLE = 2
    STATUS = 3
    PROCESSOR_NAME = 4
    ERROR_STRING = 5


_SINGLES = {
    "int": Output.INT,
    "long": Output.LONG,
    "handle": Output.HANDLE,
    "request": Output.HANDLE,
    "status": Output.STATUS,
    "name": Output.PROCESSOR_NAME,
    "text": Output.ERROR_STRING,
}
_ARRAYS = {
    "ints": Output.INT,
    "indices": Output.INT,
    "requests": Output.HANDLE,
    "statuses": Output.STATUS,
}
"""The outputs that have as many elements as the call's `count`."""
_MOST_BYTES = {Output.INT: 4, Output.LONG: 8, Output.HANDLE: 8, Output.STATUS: 24}
WRITES = {name: _MOST_BYTES.get(kind) for name, kind in _SINGLES.items()} | dict.fromkeys(_ARRAYS)
"""The parameters through which integers are written, and at most how many bytes."""


def keys(names: str) -> str:
    """Returns the keys of these routines, as `MPI_` and, for profiling wrappers, as `PMPI_`."""
    return " ".join(f"@{prefix}MPI_{name}" for name in names.split() for prefix in ("", "P"))


def is_routine(op: Operation) -> bool:
    """Returns whether an op calls one of the routines above."""
    return Call.of(op).routine in PARAMETERS


class Call(NamedTuple):
    """One call's operands by name."""

    op: Operation
    routine: str

    @staticmethod
    def of(op: Operation) -> "Call":
        return Call(op, (callee_name(op) or "").partition("MPI_")[2])

    @property
    def name(self) -> str:
        return f"MPI_{self.routine}"

    @property
    def parameters(self) -> list[str]:
        return PARAMETERS[self.routine]

    def get(self, *names: str) -> SSAValue | None:
        """Returns the operand for the first of these parameters that the routine has, if any."""
        found = (self.parameters.index(name) for name in names if name in self.parameters)
        return next((self.op.operands[index] for index in found), None)

    def operand(self, *names: str) -> SSAValue:
        found = self.get(*names)
        assert found, names
        return found

    def outputs(self) -> Iterator[tuple[SSAValue, Output, SSAValue | None]]:
        """Yields the pointer and the kind of each output, with its length if it is an array."""
        for name, operand in zip(self.parameters, self.op.operands, strict=True):
            if name in _SINGLES:
                yield operand, _SINGLES[name], None
            elif name in _ARRAYS:
                yield operand, _ARRAYS[name], self.operand("count")
