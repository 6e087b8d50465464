"""The steps of lowering that targets share."""

import re
from collections.abc import Callable
from dataclasses import replace

from llvmlite.binding import ModuleRef

from xad.dialects.names import demangle
from xad.errors import XadError
from xad.frontend.prepare.device import (
    LIBM,
    SHARED_SPACE,
    Device,
    is_kernel,
    library,
    linked,
    redirect,
)
from xad.frontend.prepare.optimisation import parse
from xad.gpu.targets.shared import DYNAMIC, is_shared, move_shadows_to_arena
from xad.ir import gpu_calls
from xad.llvm import native
from xad.llvm.crash_recovery import Child, Crash
from xad.llvm.native import Target
from xad.llvm.text.instructions import rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import rename_globals
from xad.llvm.text.variables import move_to_spaces

_GLOBAL_SPACE = 1
_INTRINSIC = re.compile(r"@llvm\.(\w+)\.(?:v(\d+))?f(32|64)(?:\.\w+)?")
_INSTRUCTIONS = ("rint", "nearbyint", "round")
"""Functions of libm whose intrinsics every back end has instructions for."""


def _open_barriers(module: TextModule) -> None:
    """Has every barrier let idle threads take part, in kernels where some may idle at the turn."""
    if (turn := f"@{gpu_calls.BLOCK_TURN}") not in module.symbols:
        return
    reached = (module.reach([kernel.name]) for kernel in filter(is_kernel, module.functions()))
    affected = {name for names in reached if turn in names for name in names}
    barriers = affected & {f"@{name}" for name in gpu_calls.BLOCK_BARRIERS}
    names = {name: name.replace("_barrier", "_open_barrier") for name in sorted(barriers)}
    for function in module.functions():
        if function.name in affected:
            function.body = rename_globals(function.body, lambda name: names.get(name, name))
    for old, new in names.items():
        module.add(replace(module.symbols[old], name=new))


def with_runtime(module: TextModule, arena: int) -> TextModule:
    """Returns the module with all of its runtime but the primitives, which each target defines."""
    for function in module.functions():
        function.body = rewrite_calls(
            function.body, f"@{gpu_calls.UNMIRRORED}".__eq__, lambda _: ""
        )
    module.keep(module.live())
    move_shadows_to_arena(module)
    _open_barriers(module)
    if "@xad_fail" in module.symbols:
        redirect(module, {"@xad_fail": f"@{gpu_calls.STOP}"})
    libraries = [library("warps.cpp")]
    if any(name[1:].startswith((gpu_calls.TURN, gpu_calls.ATTEND)) for name in module.symbols):
        libraries.append(library("departures.cpp"))
    if any(
        name.startswith(("@xad_gpu_bump", "@xad_gpu_bounded", "@xad_gpu_clear", "@xad_gpu_shadow"))
        for name in module.symbols
    ):
        libraries.append(library("memory.cpp", f"-DARENA_BYTES={arena}"))
    return linked(module, *libraries)


def _define_intrinsic(module: TextModule, intrinsic: Symbol, function: str, lanes: int) -> str:
    """Defines a function that calls the scalar `function` on each lane, and returns its name."""
    result, *inputs = intrinsic.signature
    output, *scalars = (re.sub(r"<\d+ x (\w+)>", r"\1", type) for type in intrinsic.signature)
    lines: list[str] = []
    whole = "poison"
    for lane in range(lanes):
        arguments: list[str] = []
        for n, (type, scalar) in enumerate(zip(inputs, scalars, strict=True)):
            if type == scalar:
                arguments.append(f"{scalar} %x{n}")
            else:
                lines.append(f"%x{n}.{lane} = extractelement {type} %x{n}, i32 {lane}")
                arguments.append(f"{scalar} %x{n}.{lane}")
        lines.append(f"%y{lane} = call {output} {function}({', '.join(arguments)})")
        lines.append(f"%z{lane} = insertelement {result} {whole}, {output} %y{lane}, i32 {lane}")
        whole = f"%z{lane}"
    wide = Symbol(module.fresh("xad_lanes"), "function", "internal", prefix=f"{result} ")
    wide.type = ", ".join(f"{type} %x{n}" for n, type in enumerate(inputs))
    wide.body = "\n".join(f"  {line}" for line in (*lines, f"ret {result} {whole}"))
    module.add(wide)
    module.declare(function, output, ", ".join(scalars))
    return wide.name


def use_vendor_maths(module: TextModule, spelling: Callable[[str], str]) -> None:
    """Has maths call the vendor's library. `spelling` gives its name for one of libm's."""
    names: dict[str, str] = {}
    for name, symbol in list(module.symbols.items()):
        found = _INTRINSIC.fullmatch(name)
        if found and found[1] in LIBM | {"powi"} and found[1] not in _INSTRUCTIONS:
            if not symbol.signature[0].startswith("{"):
                scalar = spelling(f"{found[1]}f" if found[3] == "32" else found[1])
                names[name] = (
                    _define_intrinsic(module, symbol, scalar, int(found[2])) if found[2] else scalar
                )
        elif (
            symbol.is_function
            and not symbol.body
            and (name[1:] in LIBM or name.startswith("@__nv_"))
        ):
            names[name] = spelling(name[1:].removeprefix("__nv_"))
    redirect(module, {old: new for old, new in names.items() if old != new})


def place_variables(module: TextModule, device: Device) -> None:
    """Gives each variable its address space again."""
    spaces: dict[str, int] = {}
    for name, variable in module.symbols.items():
        if is_shared(name):
            variable.prefix = ""
            variable.body = "undef"
            given = map(int, re.findall(r"align (\d+)", variable.suffix))
            variable.suffix = f", align {max([16, *given])}"
            spaces[name] = SHARED_SPACE
        elif not (variable.is_function or name.startswith("@llvm.")):
            spaces[name] = device.spaces.get(name) or _GLOBAL_SPACE
    if dynamic := module.symbols.get(DYNAMIC):
        module.add(replace(dynamic, linkage="external", scope="", type="[0 x i8]", body=""))
    move_to_spaces(module, spaces)


def finished(module: TextModule, target: Target) -> ModuleRef:
    """Returns the module optimised, with only kernels and variables left for the host to see."""
    for function in module.functions():
        if not is_kernel(function):
            function.make_internal()
    return native.optimised(parse(module), 3, target)


def require_definitions(module: ModuleRef, is_supplied: Callable[[str], bool], remedy: str) -> None:
    """Raises an error if `module` uses a symbol that nothing will supply."""
    for symbol in (*module.functions, *module.global_variables):
        if symbol.is_declaration and not is_supplied(symbol.name):
            problem = f"device code uses '{demangle(symbol.name)}', which is not defined"
            raise XadError(f"{module.name}: error: {problem}\n  help: {remedy}")


def assembly(module: ModuleRef, target: Target, as_object: bool = False) -> bytes:
    """Generates code in a child, since LLVM ends the process that meets what a GPU cannot do."""

    def emit() -> bytes:
        if as_object:
            return native.emit_object(module, target, 3)
        return native.emit_assembly(module, target, 3).encode()

    try:
        with Child(emit) as child:
            return child.wait()
    except Crash as crash:
        report = next(iter(str(crash).strip().splitlines()), "no message")[:300]
        raise XadError(
            f"{module.name}: error: cannot compile the device code for {target.cpu}: {report}\n"
            "  help: name a later chip with --cuda-gpu-arch, or do without that feature"
        ) from None
