"""LLVM itself: read, link, optimise and compile modules, with every failure an `XadError`.

LLVM ends the process when it meets IR that is malformed, so modules enter through `parse`, which
verifies them. Each has a context of its own, which keeps type names and metadata apart.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial

import llvmlite.binding as llvm
from llvmlite.binding import ModuleRef
from llvmlite.binding.context import ContextRef

from xad import limits
from xad.encoding import BITCODE_MAGIC, escape_stray_bytes
from xad.errors import XadError
from xad.llvm import constructors
from xad.llvm.crash_recovery import Crash, blaming, in_child

_PRODUCER = re.compile(rb"\b(clang|flang|LLVM) version (\d{1,3})\b")
_HELP = f"  help: give xad complete LLVM IR, from LLVM {llvm.llvm_version_info[0]} or older"


@cache
def initialise() -> None:
    """Start LLVM's back ends, once."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.initialize_native_asmparser()
    # Otherwise the readers verify modules that have debug information, and abort on a fault.
    llvm.set_option("", "-disable-auto-upgrade-debug-info")
    # Otherwise an inner loop's test for overlap spans the loops around it, and so fails in place.
    llvm.set_option("", "-hoist-runtime-checks=false")
    # Adjoint loops are long and often take few trips, so a scalar remainder costs much.
    llvm.set_option("", "-epilogue-vectorization-minimum-VF=8")


@dataclass(frozen=True)
class Target:
    """The machine to compile for. A function's own `target-cpu` and `target-features` win."""

    triple: str
    cpu: str = ""
    features: str = ""

    @staticmethod
    def host() -> "Target":
        """This very processor, with all its features."""
        features = llvm.get_host_cpu_features().flatten()
        return Target(llvm.get_process_triple(), llvm.get_host_cpu_name(), features)

    @staticmethod
    def generic(triple: str = "") -> "Target":
        """Any processor of `triple`, which by default is that of this machine."""
        triple = triple or llvm.get_process_triple()
        return Target(triple, "x86-64" if triple.startswith("x86_64") else "")

    @property
    def data_layout(self) -> str:
        return str(self.machine().target_data)

    def machine(self, level: int = 2) -> llvm.TargetMachine:
        """LLVM's generator of position-independent code for this target."""
        return _machine(self, level)


@cache
def _machine(target: Target, level: int) -> llvm.TargetMachine:
    initialise()
    try:
        back_end = llvm.Target.from_triple(target.triple)
    except RuntimeError:
        raise XadError(
            f"error: xad cannot compile for the target '{target.triple}'\n"
            f"  help: build for this machine, '{llvm.get_process_triple()}'"
        ) from None
    return back_end.create_target_machine(
        target.cpu, target.features, opt=level, reloc="pic", codemodel="default"
    )


class _Context(ContextRef):
    """A context that outlives its modules.

    The collector finalises a dead cycle in any order, and a module freed after its context is
    freed twice. So a dead context waits in `_retired` until the next one is made.
    """

    def __init__(self) -> None:
        _retired.clear()
        super().__init__(llvm.ffi.lib.LLVMPY_ContextCreate())

    def _dispose(self) -> None:
        _retired.append(ContextRef(self._ptr))


_retired: list[ContextRef] = []


def _context_of(module: ModuleRef) -> ContextRef:
    return module._context


def _text(source: str | bytes, name: str) -> str:
    """`source` as LLVM's parser takes it: no byte-order mark, and stray bytes as escapes."""
    text = source if isinstance(source, str) else source.decode(errors="surrogateescape")
    text = text.removeprefix("\ufeff")
    if "\0" in text or not text.strip():
        state = "is neither LLVM text nor bitcode" if "\0" in text else "is empty"
        raise XadError(f"{name}: error: the file {state}\n{_HELP}")
    return escape_stray_bytes(text)


def _syntax_error(report: str, name: str) -> XadError:
    if found := re.search(r"<string>(:\d+:\d+: error: .*)\n(.*\n.*)?", report):
        excerpt = f"{found[2]}\n" if found[2] and len(found[2]) < 400 else ""
        return XadError(f"{name}{found[1]}\n{excerpt}{_HELP}")
    reason = report.partition("\n")[2].strip() or report
    return XadError(f"{name}: error: cannot read the LLVM IR: {reason}\n{_HELP}")


def parse(source: str | bytes, name: str, beside: ModuleRef | None = None) -> ModuleRef:
    """The verified module in `source`, text or bitcode, which errors call `name`.

    It shares the context of `beside`, if given, so that linking the two copies nothing.
    A module that names no target gets this machine's.
    """
    initialise()
    context = _Context() if beside is None else _context_of(beside)
    try:
        if isinstance(source, bytes) and source.startswith(BITCODE_MAGIC):
            module = llvm.parse_bitcode(source, context)
        else:
            module = llvm.parse_assembly(_text(source, name), context)
    except (RuntimeError, UnicodeError) as error:
        raise _syntax_error(str(error), name) from None
    module.name = name.encode(errors="replace").decode()
    if not module.triple:
        module.triple = llvm.get_process_triple()
    if not module.data_layout:
        module.data_layout = Target.generic(module.triple).data_layout
    verify(module)
    return module


def read(data: bytes, name: str) -> ModuleRef:
    """As `parse`, for a user's file. Damage can crash LLVM's reader, or else its printer."""
    if not data.startswith(BITCODE_MAGIC):
        limits.check_llvm(data, name)
    with blaming(f"{name}: error: the LLVM IR is damaged, and LLVM cannot read it\n{_HELP}"):
        try:
            module = parse(data, name)
        except XadError as error:
            maker = _PRODUCER.search(data)
            if maker and int(maker[2]) > llvm.llvm_version_info[0]:
                note = f"  note: it is from {maker[1].decode()} {int(maker[2])}, which is too new"
                raise XadError(str(error).replace(_HELP, f"{note}\n{_HELP}")) from None
            raise
        if data.startswith(BITCODE_MAGIC):
            str(module)
    return module


def verify(module: ModuleRef) -> None:
    try:
        module.verify()
    except RuntimeError as error:
        report = "\n".join(line[:200] for line in str(error).strip().splitlines()[:4])
        raise XadError(
            f"{module.name}: error: the LLVM IR is not valid: {report}\n{_HELP}"
        ) from None


def link(module: ModuleRef, other: ModuleRef) -> None:
    """Add `other`, from any context, to `module`. `other` must not be used again."""
    name = other.name
    if _context_of(other) is not _context_of(module):
        other = parse(other.as_bitcode(), name, beside=module)
    try:
        module.link_in(other)
    except RuntimeError as error:
        raise XadError(
            f"{name}: error: cannot link: {str(error).strip()}\n"
            "  help: define each name in one file only, and build all files with the same flags"
        ) from None


def pass_builder(level: int, target: Target, vectorise: bool = True) -> llvm.PassBuilder:
    """What LLVM's passes need to run. Without `vectorise`, loops are not unrolled either."""
    tuning = llvm.create_pipeline_tuning_options(level)
    widen = vectorise and level >= 2
    tuning.loop_vectorization = tuning.slp_vectorization = widen
    tuning.loop_interleaving = tuning.loop_unrolling = widen
    return llvm.create_pass_builder(target.machine(level), tuning)


def optimise(module: ModuleRef, level: int, target: Target, vectorise: bool = True) -> None:
    """Run LLVM's default pipeline for `level`, 0 to 3, in place."""
    verify(module)
    builder = pass_builder(level, target, vectorise)
    builder.getModulePassManager().run(module, builder)


@contextmanager
def optimising(module: ModuleRef, level: int, target: Target) -> Iterator[Callable[[], ModuleRef]]:
    """Starts `optimise` in the background, and gives the function that waits for a new module.

    llvmlite's LLVM checks its assertions, and some loops make its two cost models disagree. A
    fixed vector width asks neither.
    """

    def attempt(width: int) -> bytes:
        if width:
            llvm.set_option("", f"-force-vector-width={width}")
        optimise(module, level, target, vectorise=width != 1)
        return module.as_bitcode()

    def finish(wait: Callable[[], bytes], *widths: int) -> ModuleRef:
        try:
            return parse(wait(), module.name)
        except Crash as crash:
            if not widths or crash.was_killed or crash.lacked_memory:
                raise
        with in_child(partial(attempt, widths[0]), is_quiet=True) as again:
            return finish(again, *widths[1:])

    verify(module)
    with in_child(partial(attempt, 0), is_quiet=False) as wait:
        yield partial(finish, wait, 4, 1)


def optimised(module: ModuleRef, level: int, target: Target) -> ModuleRef:
    with optimising(module, level, target) as finish:
        return finish()


def _for_code_generator(module: ModuleRef) -> ModuleRef:
    verify(module)
    has_constructors = any(each.name in constructors.SECTIONS for each in module.global_variables)
    if has_constructors and "linux" in module.triple:
        return parse(constructors.in_sections(str(module)), module.name)
    return module


def emit_object(module: ModuleRef, target: Target, level: int = 2) -> bytes:
    """A position-independent object file. Code generation alters `module`."""
    return target.machine(level).emit_object(_for_code_generator(module))


def emit_assembly(module: ModuleRef, target: Target, level: int = 2) -> str:
    """The text of what `emit_object` gives."""
    return target.machine(level).emit_assembly(_for_code_generator(module))
