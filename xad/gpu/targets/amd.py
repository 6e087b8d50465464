"""AMDGPU code. Its maths calls ROCm's device library, which is left for the linker to add."""

import re

from llvmlite.binding import ModuleRef

from xad.frontend.prepare.device import Device, library, linked, retarget
from xad.gpu.targets import common
from xad.llvm.native import Target
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import LOCAL

_ALLOCATION = re.compile(rf"^  ({LOCAL}) = (alloca .*?, align \d+)(.*)", re.M)
_LIFETIME = re.compile(r"^  .*call void @llvm\.lifetime\..*\n", re.M)
_ENDS_IN_F = ("erf", "modf", "normcdf")


def _spelling(name: str) -> str:
    is_single = name.endswith("f") and name not in _ENDS_IN_F
    stem = name[:-1] if is_single else name
    return f"@__ocml_{'pown' if stem == 'powi' else stem}_f{32 if is_single else 64}"


def _place_stack(listing: TextModule) -> None:
    def place(found: re.Match[str]) -> str:
        own = f"%xad.stack.{found.start()}"
        cast = f"{found[1]} = addrspacecast ptr addrspace(5) {own} to ptr"
        return f"  {own} = {found[2]}, addrspace(5){found[3]}\n  {cast}"

    for function in listing.functions():
        function.body = _ALLOCATION.sub(place, _LIFETIME.sub("", function.body))


def lower(listing: TextModule, device: Device, target: Target) -> ModuleRef:
    common.use_vendor_maths(listing, _spelling)
    common.place_variables(listing, device)
    _place_stack(listing)
    retarget(listing, target)
    for function in listing.functions():
        listing.add_attribute(function, f'"target-cpu"="{target.cpu}"')
    return common.finished(linked(listing, library("amdgpu.cpp", target=target)), target)
