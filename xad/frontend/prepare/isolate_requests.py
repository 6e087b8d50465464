"""The first stage of differentiating a program, which leaves each request in a stub of its own."""

from collections.abc import Collection

from xad.frontend.prepare import builtins, mpi
from xad.frontend.prepare.directives import gather_registrations
from xad.frontend.prepare.extract import mark_sharing
from xad.frontend.prepare.inline_wrappers import settle_requests
from xad.frontend.prepare.markers import define_markers
from xad.frontend.prepare.outline_requests import outline_requests
from xad.frontend.prepare.outsiders import mark_outside_use
from xad.frontend.prepare.provenance import record_provenance
from xad.frontend.prepare.recover_calls import report_inlining, restore_library_calls
from xad.frontend.prepare.struct_abi import record_structs
from xad.frontend.prepare.trampolines import dispatch_trampolines
from xad.llvm.native import Target
from xad.llvm.text.module import TextModule


def isolate_requests(
    program: TextModule, name: str, target: Target, named_outside: Collection[str] = ()
) -> tuple[TextModule, list[str]]:
    """Returns the program with its requests in stubs, and the stubs that it can reach.

    `name` is for messages. `named_outside` are the symbols of the binaries with no IR.
    """
    # These steps read the code as the compiler wrote it, so they precede any inlining.
    program.name_source(name)
    define_markers(program)
    builtins.describe_markers(program)
    gather_registrations(program)
    restore_library_calls(program)
    record_structs(program)
    dispatch_trampolines(program)

    program = settle_requests(program, target)
    stubs = outline_requests(program)
    mpi.prepare(program, stubs)

    # These record facts about the whole program, which the working copy alone will not show.
    mark_sharing(program)
    record_provenance(program, stubs)
    mark_outside_use(program, named_outside)
    report_inlining(program, stubs)
    return program, stubs
