"""Lowers portable code for AMDGPU. Its maths calls ROCm's library, which the linker must add."""

from itertools import count

from llvmlite.binding import ModuleRef

from xad.frontend.prepare.device import Device, library, linked, retarget
from xad.gpu.targets import common
from xad.llvm.native import Target
from xad.llvm.text.instructions import Alloca, rewrite, rewrite_calls
from xad.llvm.text.module import TextModule

_ENDS_IN_F = ("erf", "modf", "normcdf")


def _spelling(name: str) -> str:
    """Returns ROCm's name for a function of libm."""
    is_single = name.endswith("f") and name not in _ENDS_IN_F
    stem = name[:-1] if is_single else name
    return f"@__ocml_{'pown' if stem == 'powi' else stem}_f{32 if is_single else 64}"


def _place_stack(module: TextModule) -> None:
    """Moves local variables to the private address space, where AMDGPU must have them."""
    numbers = count()

    def place(alloca: Alloca) -> str:
        private = f"%xad.stack.{next(numbers)}"
        return (
            f"  {private} = alloca {', '.join(alloca.fields)}, addrspace(5){alloca.attachments}\n"
            f"  {alloca.result} = addrspacecast ptr addrspace(5) {private} to ptr"
        )

    for function in module.functions():
        # A lifetime marker must be given an `alloca` itself, and not a cast of one.
        body = rewrite_calls(
            function.body, lambda name: name.startswith("@llvm.lifetime."), lambda _: ""
        )
        function.body = rewrite(body, Alloca, place)


def lower(module: TextModule, device: Device, target: Target) -> ModuleRef:
    """Returns the optimised IR for an AMD GPU."""
    common.use_vendor_maths(module, _spelling)
    common.place_variables(module, device)
    _place_stack(module)
    retarget(module, target)
    for function in module.functions():
        module.add_attribute(function, f'"target-cpu"="{target.cpu}"')
    return common.finished(linked(module, library("amdgpu.cpp", target=target)), target)
