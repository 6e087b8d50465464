"""The rules for MPI, whose derivatives are messages that runtime/mpi sends beside the program's.

No rank can know what is active on another. So every message of floats has a derivative, whatever
the analysis finds: what is sent counts as useful, and what is received as varied.

`routines` has the parameters, `handles` the constants, and `buffers` what the analysis says of the
two ends of a message. `punning` finds floats that are sent as something else, and `byte_layouts`
those among `MPI_BYTE`. `messages` has the rules for what carries derivatives, `unsupported` those
for the rest of the library, and `runtime` writes the calls to the C code. engine/message_replay.py
wraps the rules for checkpointed loops.
"""

from xad.rules.mpi import messages, unsupported

__all__ = ["messages", "unsupported"]
