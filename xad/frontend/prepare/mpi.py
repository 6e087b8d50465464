"""Gives a program whose derivatives use MPI what they need: the runtime, and its communicators.

The runtime sends derivatives on a duplicate of each communicator. Making one takes all the ranks,
so the best moment is when the program makes the original. Fortran's calls become C's.
"""

import re
from pathlib import Path

from llvmlite.binding import Linkage, ModuleRef

from xad.frontend.prepare.extract import mark_sharing, with_indirect_callees
from xad.llvm import native
from xad.llvm.text.linking import link_library
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import rename_globals, spell

_FOLDER = Path(__file__).resolve().parents[2] / "runtime" / "mpi"
_PREFIX = "xad_mpi_"
_POINT_TO_POINT = "I?[bsr]?send|I?recv|Sendrecv|Sendrecv_replace"
_COMMUNICATION = re.compile(
    rf"P?MPI_(?i:({_POINT_TO_POINT})|Bcast|(?:All)?(?:reduce|gatherv?|toallv?)|Scatterv?)"
)
"""A handle is the third parameter of the first kind, and the last of the others."""
_POSTS_RECEIVES = ("MPI_Irecv", "MPI_Irecv_c", "MPI_Start", "MPI_Startall")
_SINCE_MPI_4 = re.compile(
    r"MPI_((I?[BSRbsr]?[Ss]end|I?[Rr]ecv|Sendrecv(_replace)?|(Send|[BSR]send|Recv)_init)_c"
    r"|Isendrecv(_replace)?(_c)?)"
)
"""Only the runtime for MPICH has stand-ins for these."""
_BOOKKEEPING = re.compile(
    r"MPI_((Send|[BSR]send|Recv)_init|Start(all)?|Request_free|(Wait|Test)(all|any|some)?"
    r"|Mprobe|Improbe)"
)
"""The other calls that the runtime must see, to number the messages."""
_MAKER = re.compile(
    r"@P?MPI_(?:(Init|Init_thread)|Comm_(?:dup|dup_with_info|split|split_type|create|create_group)"
    r"|Cart_(?:create|sub)|Graph_create|Dist_graph_create(?:_adjacent)?|Intercomm_(?:create|merge))"
)
"""All but the first two give a communicator through their last parameter."""


def communicates(module: ModuleRef, function: str) -> bool:
    """Returns whether a function may send or receive data, and so derivatives."""

    def is_message(name: str) -> bool:
        fortran = re.fullmatch(r"mpi_(\w+)_", name)
        return bool(_COMMUNICATION.fullmatch(f"MPI_{fortran[1]}" if fortran else name))

    if not any(is_message(each.name) for each in module.functions):
        return False
    program = TextModule(str(module))
    mark_sharing(program)
    reached = program.reach(with_indirect_callees(program, [spell(function)]))
    return any(is_message(name[1:]) for name in reached)


def prepare(program: TextModule, stubs: list[str]) -> None:
    """Makes `program` ready for any of its requests to reach MPI."""
    if stubs and "@mpipriv1_" in program.symbols:  # MPICH's mpif.h has this common block.
        bindings = TextModule((_FOLDER / "fortran.ll").read_text())
        declared = {name for name, symbol in program.symbols.items() if not symbol.body}
        wanted = [each.name for each in bindings.functions() if each.name in declared]
        link_library(program, bindings, wanted)
        for name in wanted:
            program.symbols[name].make_internal()
    _watch_communicators(program, stubs)


def _watch_communicators(program: TextModule, stubs: list[str]) -> None:
    """Tells the runtime of each new communicator, if derivatives may go point to point."""
    makers = [s for s in program.symbols.values() if _MAKER.fullmatch(s.name) and not s.body]
    if not (makers and stubs):
        return
    reached = program.reach(with_indirect_callees(program, stubs))
    if not any((found := _COMMUNICATION.fullmatch(name[1:])) and found[1] for name in reached):
        return
    names = {maker.name: f"@xad_watched_{maker.name[1:]}" for maker in makers}
    for function in program.functions():
        if "MPI_" in function.body:
            function.body = rename_globals(function.body, lambda name: names.get(name, name))
    made = Symbol(f"@{_PREFIX}made", "function", prefix="void ", type="ptr")
    program.add(made)
    for maker in makers:
        arguments = [f"{type} %a{n}" for n, type in enumerate(maker.signature[1:])]
        is_start = maker.name.endswith(("Init", "Init_thread"))
        body = (
            f"  %status = call i32 {maker.name}({', '.join(arguments)})",
            f"  call void {made.name}({'ptr null' if is_start else arguments[-1]})",
            "  ret i32 %status",
        )
        wrapper = Symbol(
            names[maker.name], "function", "internal", "", "i32 ", ", ".join(arguments)
        )
        wrapper.body = "\n".join(body)
        program.add(wrapper)


def _family(module: ModuleRef) -> str:
    """Returns which MPI a module is for. MPICH's handles are integers, and Open MPI's pointers."""
    for function in module.functions:
        if found := _COMMUNICATION.fullmatch(function.name):
            handle = list(function.arguments)[2 if found[1] else -1]
            return "openmpi" if str(handle.type) == "ptr" else "mpich"
    names = (variable.name for variable in module.global_variables)
    return "openmpi" if any(name.startswith("ompi_") for name in names) else "mpich"


def _link(module: ModuleRef, file: str, wanted: set[str]) -> None:
    """Gives `module` a private copy of those of its declarations that the file defines."""
    other = native.parse((_FOLDER / file).read_text(), file, beside=module)
    other.triple, other.data_layout = module.triple, module.data_layout
    native.link(module, other)
    for function in module.functions:
        if function.name in wanted and not function.is_declaration:
            function.linkage = Linkage.internal


def link_runtime(module: ModuleRef) -> None:
    """Adds the runtime if derivatives need it, and then has it count all the module's messages."""
    declared = [function for function in module.functions if function.is_declaration]
    if not any(function.name.startswith(_PREFIX) for function in declared):
        return
    family = _family(module)
    counted = [_COMMUNICATION, _BOOKKEEPING, *([_SINCE_MPI_4] if family == "mpich" else [])]
    cancels = any(function.name == "MPI_Cancel" for function in declared)
    for function in declared:
        name = function.name
        if name.startswith("MPI_") and any(calls.fullmatch(name) for calls in counted):
            form = "cancellable" if cancels and name in _POSTS_RECEIVES else "counted"
            function.name = f"{_PREFIX}{form}_{name.removeprefix('MPI_')}"
    _link(module, f"{family}.ll", {f.name for f in declared if f.name.startswith(_PREFIX)})
