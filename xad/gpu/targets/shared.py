"""Keeps a kernel's shared memory within what its primal could be launched with.

The shadows that there is no room for come from the arena, one for each block.
"""

from collections.abc import Iterator, Mapping

from xad.frontend.prepare.device import PORTABLE, is_kernel
from xad.frontend.prepare.optimisation import parse
from xad.ir import gpu_calls
from xad.llvm.text.instructions import Return, rewrite
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain, spell
from xad.llvm.text.variables import at_entry, compute_addresses

DYNAMIC = f"@{gpu_calls.DYNAMIC}"
MOST_STATIC_BYTES = 48 << 10
"""What a block may have on every NVIDIA GPU. Without a special request, the dynamic part counts."""
_ALIGNMENT = 16


def is_shared(name: str) -> bool:
    return plain(name).startswith(gpu_calls.SHARED)


def sizes_of_variables(module: TextModule) -> dict[str, int]:
    """Returns the size in bytes of each variable, which takes LLVM to compute."""
    layout = PORTABLE.machine().target_data
    variables = parse(module).global_variables
    return {spell(v.name): layout.get_abi_size(v.global_value_type) for v in variables}


def static_bytes(names: set[str], sizes: Mapping[str, int]) -> int:
    """Returns how much static shared memory a kernel has that reaches the symbols `names`."""
    static = (name for name in names if is_shared(name) and not name.startswith(DYNAMIC))
    return sum(-(-sizes[name] // _ALIGNMENT) * _ALIGNMENT for name in static)


def _is_shadow(name: str) -> bool:
    return is_shared(name) and "_shadow" in name


def _shadows_to_move(reached: set[str], sizes: Mapping[str, int]) -> Iterator[str]:
    """Yields the shadows of one kernel that must leave shared memory, largest first.

    The launch of a kernel with dynamic shared memory may ask for all that the primal left.
    """
    has_dynamic = any(name.startswith(DYNAMIC) for name in reached)
    staying = set(reached)
    for name in sorted(filter(_is_shadow, reached), key=lambda name: (-sizes[name], name)):
        if has_dynamic or static_bytes(staying, sizes) > MOST_STATIC_BYTES:
            staying.remove(name)
            yield name


def _move(module: TextModule, shadow: str, size: int, kernels: list[Symbol], own: str) -> None:
    """Has each of `kernels` take the shadow from the arena, as the local value `own`."""
    opening = [f"{own}.size = add i64 {size}, 0"]
    if shadow.startswith(DYNAMIC):
        sizes = f"i64 {size}, i64 {gpu_calls.DYNAMIC_BYTES}"
        opening = [f"{own}.size = call i64 @xad_gpu_shadow_dynamic_size({sizes})"]
    opening.append(f"{own} = call ptr @xad_gpu_shadow_open(i64 {own}.size)")
    address = f"getelementptr i8, ptr {own}, i64 0"
    if any(shadow in f.references() and not is_kernel(f) for f in module.functions()):
        # A function that was not inlined finds the address in shared memory.
        handle = module.fresh(f"{gpu_calls.SHARED}handle")
        module.add(Symbol(handle, "global", "internal", "", "", "ptr", ", align 8", "undef"))
        opening.append(f"store atomic ptr {own}, ptr {handle} unordered, align 8")
        address = f"load atomic ptr, ptr {handle} unordered, align 8"
    compute_addresses(module, {shadow: address})
    for kernel in kernels:
        at_entry(kernel, opening)
        closing = f"  call void @xad_gpu_shadow_close(ptr {own})"
        kernel.body = rewrite(
            kernel.body, Return, lambda ret, first=closing: f"{first}\n{ret.line}"
        )


def move_shadows_to_arena(module: TextModule) -> None:
    """Moves the shadows of shared arrays to the arena, in the kernels that lack room for them."""
    if not any(map(_is_shadow, module.symbols)):
        return
    sizes = sizes_of_variables(module)
    kernels = list(filter(is_kernel, module.functions()))
    reached = {kernel.name: module.reach([kernel.name]) for kernel in kernels}
    moved = dict.fromkeys(
        name for names in reached.values() for name in _shadows_to_move(names, sizes)
    )
    for number, shadow in enumerate(moved):
        users = [kernel for kernel in kernels if shadow in reached[kernel.name]]
        _move(module, shadow, sizes[shadow], users, f"%xad.shadow.{number}")
    if moved:
        for result, name, parameters in (
            ("i64", "dynamic_size", "i64, i64"),
            ("ptr", "open", "i64"),
            ("void", "close", "ptr"),
        ):
            module.declare(f"@xad_gpu_shadow_{name}", result, parameters)
