"""Lowers portable device code for the CPU, where runtime/gpu/simulator.c runs it on threads."""

import ctypes
import re
from itertools import count
from math import ceil
from typing import NamedTuple

from llvmlite.binding import ModuleRef

from xad.errors import XadError
from xad.frontend import gpu_toolchain
from xad.frontend.prepare.device import (
    MOST_THREADS,
    is_kernel,
    launch_bound,
    library,
    linked,
    redirect,
    retarget,
    without_kernel_convention,
)
from xad.frontend.prepare.optimisation import parse
from xad.gpu.targets import common, shared
from xad.ir import gpu_calls
from xad.llvm import native
from xad.llvm.native import Target
from xad.llvm.text.instructions import AnyCall, find, rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain
from xad.llvm.text.variables import compute_addresses

_ENTRIES = "@xad_gpu_entries"
_ENTRY = "{ ptr, ptr, i64, i8, i16, i32 }"
_SHARED_ALIGNMENT = 128
_BARRIERS = (*gpu_calls.BLOCK_BARRIERS, gpu_calls.UNALIGNED_BARRIER)
_WAITING = (*_BARRIERS, gpu_calls.WARP_BARRIER, *gpu_calls.VOTES, "xad_gpu_exchange")
_REPLACED = ("vprintf", "lgamma", "lgammaf")
_REMEDY = "define it in this file; --gpu=cpu has only the intrinsics that docs/gpu.md lists"


class _Needs(NamedTuple):
    """What a kernel's launch must respect. runtime/gpu/simulator.h explains the fields."""

    cooperates: bool = False
    most_threads: int = 0
    static_shared: int = 0


def _place_shared(module: TextModule, sizes: dict[str, int]) -> int:
    """Lays out a block's shared memory, with the dynamic part last. Returns where that starts."""
    names = sorted(filter(shared.is_shared, module.symbols), key=shared.DYNAMIC.__eq__)
    addresses: dict[str, str] = {}
    end = 0
    for name in names:
        addresses[name] = f"call ptr @xad_gpu_shared_at(i64 {end})"
        if name != shared.DYNAMIC:
            end += ceil(sizes[name] / _SHARED_ALIGNMENT) * _SHARED_ALIGNMENT
    compute_addresses(module, addresses)
    module.add(Symbol("@xad_gpu_shared_at", "function", prefix="ptr ", type="i64"))
    return end


def _thunk(module: TextModule, kernel: Symbol) -> str:
    """Defines a function that calls `kernel` given the addresses of its arguments, and names it."""
    lines: list[str] = []
    arguments: list[str] = []
    for n, parameter in enumerate(kernel.parameters):
        lines.append(f"%slot{n} = getelementptr ptr, ptr %arguments, i64 {n}")
        lines.append(f"%at{n} = load ptr, ptr %slot{n}")
        is_copied = any(word.startswith("byval(") for word in parameter.attributes)
        if not is_copied:
            lines.append(f"%x{n} = load {parameter.type}, ptr %at{n}, align 1")
        arguments.append(str(parameter._replace(value=f"%at{n}" if is_copied else f"%x{n}")))
    lines += f"call void {kernel.name}({', '.join(arguments)}) noinline", "ret void"
    body = "\n".join(f"  {line}" for line in lines)
    name = module.fresh("xad_gpu_thunk")
    module.add(Symbol(name, "function", "internal", "", "void ", "ptr %arguments", "", body))
    return name


def _entry(module: TextModule, name: str, address: str, size: int, needs: _Needs) -> str:
    """Returns the row for a kernel or a variable in the table that the simulator reads."""
    label = module.add_string("xad_gpu_name", plain(name))
    limits = f"i8 {int(needs.cooperates)}, i16 {needs.most_threads}, i32 {needs.static_shared}"
    return f"{_ENTRY} {{ ptr {label}, ptr {address}, i64 {size}, {limits} }}"


def _needs(module: TextModule, kernel: Symbol, sizes: dict[str, int]) -> _Needs:
    reached = module.reach([kernel.name])
    if (size := shared.static_bytes(reached, sizes)) > shared.MOST_STATIC_BYTES:
        raise XadError(
            f"{module.setting('source_filename')}: error: '{module.source_name(kernel)}' has "
            f"{size} bytes of static shared memory, and a GPU allows {shared.MOST_STATIC_BYTES}\n"
            "  help: use smaller arrays, or dynamic shared memory"
        )
    cooperates = any(name[1:] in _WAITING or shared.is_shared(name) for name in reached)
    return _Needs(cooperates, min(launch_bound(module, kernel) or 0, MOST_THREADS), size)


def _list_entries(module: TextModule) -> None:
    """Adds the table of kernels and variables, and makes all else internal."""
    sizes = shared.sizes_of_variables(module)
    kernels = list(filter(is_kernel, module.functions()))
    needs = [_needs(module, kernel, sizes) for kernel in kernels]
    size = _place_shared(module, sizes)
    entries: list[str] = []
    for name, variable in list(module.symbols.items()):
        if "externally_initialized" in variable.prefix:  # The host may write it.
            variable.kind = "global"
            entries.append(_entry(module, name, name, sizes[name], _Needs()))
    for kernel, its_needs in zip(kernels, needs, strict=True):
        without_kernel_convention(kernel)
        entries.append(_entry(module, kernel.name, _thunk(module, kernel), size, its_needs))
    entries.append(f"{_ENTRY} zeroinitializer")
    module.symbols.pop("@llvm.compiler.used", None)
    for symbol in module.symbols.values():
        if symbol.body:
            symbol.make_internal()
    type, body = f"[{len(entries)} x {_ENTRY}]", f"[{', '.join(entries)}]"
    module.add(Symbol(_ENTRIES, "constant", type=type, body=body))


def _reject_assembly(module: TextModule) -> None:
    for function in module.functions():
        for call in find(function.body, AnyCall, " asm "):
            if call.assembly in ("", '""'):  # An empty one is only a barrier to the optimiser.
                continue
            raise XadError(
                f"{module.setting('source_filename')}: error: --gpu=cpu cannot run the assembly "
                f"{call.assembly} in '{module.source_name(function)}'\n  help: write it in C++"
            )


def _inline_barriers(module: TextModule) -> None:
    """Has barriers inlined as a GPU's compiler would, so that two calls wait in two places."""
    barriers = {f"@{name}" for name in _BARRIERS}
    if barriers.isdisjoint(module.symbols):
        return
    for function in module.functions():
        if barriers & module.reach([function.name]) and not is_kernel(function):
            module.add_attribute(function, "convergent")
            if "noinline" not in module.attributes(function.suffix):
                module.add_attribute(function, "alwaysinline")


def _with_numbered_barriers(module: ModuleRef) -> ModuleRef:
    """Returns a module in which each barrier first tells the simulator which one it is."""
    if not any(function.name in _BARRIERS for function in module.functions):
        return module
    text_module = TextModule(str(module))
    numbers = count(1)
    site = "@xad_gpu_barrier_site"
    for function in text_module.functions():
        function.body = rewrite_calls(
            function.body,
            lambda name: name[1:] in _BARRIERS,
            lambda call: f"  call void {site}(i32 {next(numbers)})\n{call}",
        )
    text_module.add(Symbol(site, "function", prefix="void ", type="i32"))
    numbered = parse(text_module)
    numbered.name = module.name
    return numbered


def lower(text_module: TextModule, target: Target) -> ModuleRef:
    """Returns an optimised module that exports only the table of its kernels and variables."""
    text_module.keep(
        text_module.reach(
            n for n, s in text_module.symbols.items() if is_kernel(s) or not s.is_function
        )
    )
    _reject_assembly(text_module)
    retarget(text_module, target)
    redirect(
        text_module, {f"@{n}": f"@xad_gpu_{n}" for n in _REPLACED if f"@{n}" in text_module.symbols}
    )
    _inline_barriers(text_module)
    _list_entries(text_module)
    for function in text_module.functions():
        function.body = re.sub(r' syncscope\("\w*"\)', "", function.body)
    module = native.optimised(
        parse(linked(text_module, library("cpu.cpp", target=target))), 2, target
    )
    module = _with_numbered_barriers(module)
    libraries = ctypes.CDLL("libm.so.6")

    def is_supplied(name: str) -> bool:
        is_general = name.startswith("llvm.") and not name.startswith("llvm.nvvm.")
        return is_general or name.startswith("xad_gpu_") or hasattr(libraries, name)

    common.require_definitions(module, is_supplied, _REMEDY)
    return module


def standalone(text_module: TextModule, target: Target) -> ModuleRef:
    """Returns the result of `lower` with a simulator of its own, which `xad_gpu_launch` starts."""
    module = lower(text_module, target)
    code = gpu_toolchain.runtime_code("launch.c", "-fPIC", f"--target={target.triple}")
    native.link(module, native.parse(code, "launch.c"))
    return module


def embed(host: ModuleRef, device: ModuleRef) -> ModuleRef:
    """Adds the device's code to the host's, where clang's registration will find it."""
    module = TextModule(str(host))
    wrapper = module.symbols.get("@__cuda_fatbin_wrapper")
    if wrapper is None:
        return host
    wrapper.body = wrapper.body.replace("ptr null", f"ptr {_ENTRIES}")
    module.add(Symbol(_ENTRIES, "constant", type="i8"))
    whole = parse(module)
    whole.name = host.name
    device.triple = host.triple
    device.data_layout = host.data_layout
    native.link(whole, device)
    whole.get_global_variable(_ENTRIES[1:]).linkage = "internal"
    return whole
