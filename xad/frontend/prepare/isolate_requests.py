"""The first stage of differentiating a program, which leaves each request in a stub of its own."""

from collections.abc import Collection

from xad.frontend.prepare import builtins, enzyme_abi, mpi
from xad.frontend.prepare.checkpoint_calls import lower_checkpoint_calls
from xad.frontend.prepare.dense_pointers import lower_dense_pointers
from xad.frontend.prepare.directives import gather_registrations
from xad.frontend.prepare.enzyme_options import register_default_inactive_globals
from xad.frontend.prepare.extract import mark_sharing
from xad.frontend.prepare.fixed_point_calls import lower_fixed_point_calls
from xad.frontend.prepare.fortran_requests import lower_fortran_requests
from xad.frontend.prepare.hints import lower_hints
from xad.frontend.prepare.inline_wrappers import settle_requests
from xad.frontend.prepare.markers import define_markers
from xad.frontend.prepare.outline_requests import outline_requests
from xad.frontend.prepare.outsiders import mark_outside_use
from xad.frontend.prepare.provenance import record_provenance
from xad.frontend.prepare.recover_calls import report_inlining, restore_library_calls
from xad.frontend.prepare.shadow_contexts import bind_contexts, lower_contexts
from xad.frontend.prepare.struct_abi import record_structs
from xad.frontend.prepare.trampolines import dispatch_trampolines
from xad.frontend.prepare.truncation import lower_truncations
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
    lower_fortran_requests(program)
    lower_hints(program)
    lower_checkpoint_calls(program)
    lower_fixed_point_calls(program)
    builtins.describe_markers(program)
    register_default_inactive_globals(program)
    enzyme_abi.register_error_log(program)
    gather_registrations(program)
    lower_truncations(program)
    lower_contexts(program)
    restore_library_calls(program)
    record_structs(program)
    dispatch_trampolines(program)

    program = lower_dense_pointers(program, target)
    program = settle_requests(program, target)
    bind_contexts(program)
    stubs = outline_requests(program)
    mpi.prepare(program, stubs)

    # These record facts about the whole program, which the working copy alone will not show.
    mark_sharing(program)
    record_provenance(program, stubs)
    mark_outside_use(program, named_outside)
    report_inlining(program, stubs)
    return program, stubs
