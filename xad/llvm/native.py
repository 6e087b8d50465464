"""Calls into LLVM to read, link, optimise and compile modules, and makes each failure an error.

LLVM ends the process when it meets malformed IR, so modules enter through `parse`, which verifies
them. By default each module has a context of its own, which keeps type names and metadata apart.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial

import llvmlite.binding as llvm
from llvmlite.binding import ModuleRef
from llvmlite.binding.context import ContextRef

from xad import limits
from xad.encoding import BITCODE_MAGIC, escape_stray_bytes
from xad.errors import XadError
from xad.llvm import clang, constructors
from xad.llvm.crash_recovery import Child, Crash, blaming

_PRODUCER = re.compile(rb"\b(clang|flang|LLVM) version (\d{1,3})\b")
_HELP = f"  help: give xad complete LLVM IR, from LLVM {llvm.llvm_version_info[0]} or older"
_LONGEST_EXCERPT = 400
_VECTOR_WIDTHS_AFTER_CRASH = (4, 1)


@cache
def initialise() -> None:
    """Starts LLVM's back ends, once."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.initialize_native_asmparser()
    for name, value in clang.OPTIONS.items():
        llvm.set_option("", f"-{name}={value}")


@dataclass(frozen=True)
class Target:
    """The machine to compile for. A function's own `target-cpu` and `target-features` win."""

    triple: str
    cpu: str = ""
    features: str = ""

    @staticmethod
    def host() -> "Target":
        """Returns this very processor, with all its features."""
        features = llvm.get_host_cpu_features().flatten()
        return Target(llvm.get_process_triple(), llvm.get_host_cpu_name(), features)

    @staticmethod
    def generic(triple: str = "") -> "Target":
        """Returns the baseline processor of `triple`, which by default is that of this machine."""
        triple = triple or llvm.get_process_triple()
        return Target(triple, "x86-64" if triple.startswith("x86_64") else "")

    def spelled_as(self, module: ModuleRef) -> "Target":
        """Returns this target with the module's own triple, since a machine's has several."""
        return replace(self, triple=module.triple)

    @property
    def data_layout(self) -> str:
        return str(self.machine().target_data)

    def machine(self, level: int = 2) -> llvm.TargetMachine:
        """Returns LLVM's generator of position-independent code for this target."""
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

    Python's collector finalises a dead cycle in any order, and a module freed after its context is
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
    """Returns `source` as LLVM's parser takes it: no byte-order mark, and stray bytes escaped."""
    text = source if isinstance(source, str) else source.decode(errors="surrogateescape")
    text = text.removeprefix("\ufeff")
    if "\0" in text or not text.strip():
        state = "is neither LLVM text nor bitcode" if "\0" in text else "is empty"
        raise XadError(f"{name}: error: the file {state}\n{_HELP}")
    return escape_stray_bytes(text)


def _syntax_error(report: str, name: str) -> XadError:
    """Returns the error for what LLVM's parser reported, with `name` for its "<string>"."""
    if found := re.search(r"<string>(:\d+:\d+: error: .*)\n(.*\n.*)?", report):
        excerpt = f"{found[2]}\n" if found[2] and len(found[2]) < _LONGEST_EXCERPT else ""
        return XadError(f"{name}{found[1]}\n{excerpt}{_HELP}")
    reason = report.partition("\n")[2].strip() or report
    return XadError(f"{name}: error: cannot read the LLVM IR: {reason}\n{_HELP}")


def parse(source: str | bytes, name: str, beside: ModuleRef | None = None) -> ModuleRef:
    """Returns the verified module in `source`, text or bitcode, which errors call `name`.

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
    """Parses a user's file, which is blamed if LLVM's reader crashes on it."""
    if not data.startswith(BITCODE_MAGIC):
        limits.check_llvm(data, name)
    with blaming(f"{name}: error: the LLVM IR is damaged, and LLVM cannot read it\n{_HELP}"):
        try:
            return parse(data, name)
        except XadError as error:
            producer = _PRODUCER.search(data)
            if producer and int(producer[2]) > llvm.llvm_version_info[0]:
                version = f"{producer[1].decode()} {int(producer[2])}"
                note = f"  note: it is from {version}, which is too new"
                raise XadError(str(error).replace(_HELP, f"{note}\n{_HELP}")) from None
            raise


def verify(module: ModuleRef) -> None:
    try:
        module.verify()
    except RuntimeError as error:
        report = "\n".join(line[:200] for line in str(error).strip().splitlines()[:4])
        raise XadError(
            f"{module.name}: error: the LLVM IR is not valid: {report}\n{_HELP}"
        ) from None


def link(module: ModuleRef, other: ModuleRef) -> None:
    """Adds `other`, from any context, to `module`. `other` must not be used again."""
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
    """Returns what LLVM's passes need to run. Without `vectorise`, no loop is unrolled either."""
    tuning = llvm.create_pipeline_tuning_options(level)
    widen = vectorise and level >= 2
    tuning.loop_vectorization = tuning.slp_vectorization = widen
    tuning.loop_interleaving = tuning.loop_unrolling = widen
    return llvm.create_pass_builder(target.machine(level), tuning)


def optimise(module: ModuleRef, level: int, target: Target, vectorise: bool = True) -> None:
    """Runs LLVM's default pipeline for `level`, 0 to 3, in place."""
    verify(module)
    _run_default_pipeline(module, level, target, vectorise)


def _run_default_pipeline(module: ModuleRef, level: int, target: Target, vectorise: bool) -> None:
    builder = pass_builder(level, target, vectorise)
    builder.getModulePassManager().run(module, builder)


@contextmanager
def _optimising_in_child(
    module: ModuleRef, level: int, target: Target
) -> Iterator[Callable[[], bytes]]:
    """Starts `optimise` in a child, and gives the function that waits for the optimised bitcode.

    llvmlite's LLVM checks its assertions, and one fails on loops about which the vectoriser's two
    cost models disagree. A fixed vector width consults neither, so a crash is retried with one.
    """

    def attempt(forced_width: int | None = None) -> bytes:
        if forced_width is not None:
            llvm.set_option("", f"-force-vector-width={forced_width}")
        elif bitcode := clang.optimised(module.as_bitcode(), target.spelled_as(module), level):
            return bitcode
        _run_default_pipeline(module, level, target, vectorise=forced_width != 1)
        return module.as_bitcode()

    def finish(child: Child, *other_widths: int) -> bytes:
        try:
            return child.wait()
        except Crash as crash:
            if not other_widths or crash.was_killed or crash.lacked_memory:
                raise
        with Child(partial(attempt, other_widths[0]), is_quiet=True) as retry:
            return finish(retry, *other_widths[1:])

    verify(module)
    with Child(attempt) as child:
        yield partial(finish, child, *_VECTOR_WIDTHS_AFTER_CRASH)


@contextmanager
def optimising(module: ModuleRef, level: int, target: Target) -> Iterator[Callable[[], ModuleRef]]:
    """Starts to optimise in the background, and gives the function that waits for the result.

    `module` must not be used again.
    """
    if level == 0:  # This is quick, and runs no vectoriser that might crash.
        optimise(module, level, target)
        yield lambda: module
        return
    with _optimising_in_child(module, level, target) as wait:
        yield lambda: parse(wait(), module.name)


def optimised(module: ModuleRef, level: int, target: Target) -> ModuleRef:
    """Returns the result of optimising `module`, which must not be used again."""
    with optimising(module, level, target) as wait:
        return wait()


def optimised_bitcode(module: ModuleRef, level: int, target: Target) -> bytes:
    """Returns the result of optimising `module`, as bitcode."""
    with _optimising_in_child(module, level, target) as wait:
        return wait()


def _for_code_generator(module: ModuleRef) -> ModuleRef:
    """Returns `module`, or a copy whose static constructors are where every linker finds them."""
    has_constructors = any(each.name in constructors.SECTIONS for each in module.global_variables)
    if has_constructors and "linux" in module.triple:
        return parse(constructors.in_sections(str(module)), module.name)
    return module


def emit_object(module: ModuleRef, target: Target, level: int = 2) -> bytes:
    """Returns a position-independent object file. Code generation may alter `module`."""
    verify(module)
    if code := clang.compiled(module.as_bitcode(), target.spelled_as(module), level):
        return code
    return target.machine(level).emit_object(_for_code_generator(module))


def emit_assembly(module: ModuleRef, target: Target, level: int = 2) -> str:
    """Returns the assembly text of what `emit_object` would give."""
    verify(module)
    return target.machine(level).emit_assembly(_for_code_generator(module))
