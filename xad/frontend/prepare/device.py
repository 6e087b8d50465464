"""Raises CUDA's or HIP's device code to the portable form that `ir/gpu_calls.py` describes.

It is optimised as for NVPTX whatever it will run on, so every target gets the same derivatives.
"""

import re
from dataclasses import dataclass, replace
from math import prod

from llvmlite.binding import ModuleRef

from xad.frontend import gpu_toolchain
from xad.frontend.prepare.optimisation import allow_optimisation, parse
from xad.ir import gpu_calls
from xad.llvm import native
from xad.llvm.native import Target
from xad.llvm.text.instructions import AnyCall, located, rewrite, rewrite_calls
from xad.llvm.text.module import USED_LISTS, Symbol, TextModule
from xad.llvm.text.syntax import STRING, closing, globals_in, plain, spell
from xad.llvm.text.variables import address_space, move_to_spaces, rename

PORTABLE = Target("nvptx64-nvidia-cuda", "sm_80", "+ptx80")
SHARED_SPACE = 3
MOST_THREADS = 1024
"""In a block, on any GPU."""
LIBM = frozenset(
    name + suffix
    for name in """acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf erfc exp exp10 exp2
    expm1 fdim fmod frexp hypot ilogb j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb
    modf nan nearbyint nextafter pow remainder remquo rint round scalbn sin sincos sinh tan tanh
    tgamma y0 y1 yn""".split()
    for suffix in ("", "f")
)
"""The functions of libm that the vendors' libraries have under other names."""

_QUIET = ("nounwind", "willreturn", "nosync", "nofree")
_KERNEL = re.compile(r"\b(ptx|amdgpu)_kernel ")
_OWN_SPACES = re.compile(rf"({STRING})|, addrspace\(5\)| addrspace\([15]\)")
_CAST = re.compile(r"addrspacecast (?=\(?ptr (?!addrspace\())")
_OCML = re.compile(r"@__ocml_(\w+)_f(32|64)")
_SYNCHRONISING_CALLS = (
    "@xad_gpu_fence", "@llvm.nvvm.bar", "@llvm.nvvm.mbar", "@llvm.nvvm.membar", "@llvm.nvvm.fence",
    "@llvm.nvvm.cp.async", "@llvm.amdgcn.s.barrier",
)  # fmt: skip
_SYNCHRONISING_ASSEMBLY = re.compile(r"\b(?:m?bar(?:rier)?|membar|fence|s_barrier)\b")


@dataclass
class Device:
    """What the device's own code said of itself, and portable code no longer does."""

    triple: str
    features: str
    spaces: dict[str, int]
    """The address space of each variable that had one."""


def is_kernel(symbol: Symbol) -> bool:
    return symbol.is_function and bool(symbol.body) and _KERNEL.search(symbol.prefix) is not None


def launch_bound(module: TextModule, kernel: Symbol) -> int | None:
    """Returns the most threads that a block of a CUDA kernel may have, if the kernel says."""
    for attribute in module.attributes(kernel.suffix):
        if attribute.startswith(('"nvvm.maxntid"', '"nvvm.reqntid"')):
            return prod(map(int, re.findall(r"\d+", attribute)))
    return None


def without_kernel_convention(function: Symbol) -> None:
    function.prefix = _KERNEL.sub("", function.prefix)


def retarget(module: TextModule, target: Target) -> None:
    """Gives a module the triple of `target`, and leaves the processor to whatever compiles it."""
    module.preamble = [
        f'target datalayout = "{target.data_layout}"',
        f'target triple = "{target.triple}"',
        *(line for line in module.preamble if not line.startswith("target ")),
    ]
    for function in (symbol for symbol in module.symbols.values() if symbol.is_function):
        module.edit_attributes(
            function, lambda old: [a for a in old if not a.startswith(('"target-', '"tune-cpu'))]
        )


def library(name: str, *flags: str, target: Target = PORTABLE) -> TextModule:
    """Returns one of the files in runtime/gpu, of which a link takes only what is used."""
    machine = [f"--target={target.triple}"]
    if target.triple == PORTABLE.triple:
        machine += ["-march=sm_80", "-Xclang", "-target-feature", "-Xclang", "+ptx80"]
    elif target.triple.startswith("amdgcn"):
        machine += [f"-mcpu={target.cpu}"]
    code = gpu_toolchain.runtime_code(name, *machine, "-fconvergent-functions", *flags)
    return on_demand(TextModule(str(native.parse(code, name))), target)


def on_demand(module: TextModule, target: Target) -> TextModule:
    """Returns a library for `target`, of which a link takes only what is used."""
    retarget(module, target)
    module.metadata.lines[:] = [x for x in module.metadata.lines if not re.match(r"!\D", x)]
    for symbol in module.symbols.values():
        if symbol.body and symbol.linkage == "external":
            symbol.linkage, symbol.scope = "linkonce_odr", ""
    return module


def linked(text_module: TextModule, *libraries: TextModule) -> TextModule:
    """Returns the module with private copies of what it uses from `libraries`."""
    own = {name for name, symbol in text_module.symbols.items() if symbol.body}
    module = parse(text_module)
    for each in libraries:
        native.link(module, parse(each, beside=module))
    whole = TextModule(str(module))
    for name, symbol in whole.symbols.items():
        if symbol.body and name not in own and symbol.linkage != "appending":
            symbol.make_internal()
    return whole


def redirect(module: TextModule, names: dict[str, str]) -> None:
    """Has the callers of each function in `names` call its replacement, declaring that."""
    rename(module, names)
    for old, new in names.items():
        declared = replace(module.symbols.pop(old).declaration(), name=new)
        declared.type = re.sub(r" (immarg|%[\w.]+)", "", declared.type)
        module.symbols.setdefault(new, declared)


def _make_generic(module: TextModule) -> None:
    """Moves every variable to the generic address space."""
    used: list[str] = []
    for name in USED_LISTS:  # Their items would be left inside casts, so they are made again.
        if name in module.symbols:
            used += module.symbols.pop(name).references()
    variables = (name for name, symbol in module.symbols.items() if not symbol.is_function)
    move_to_spaces(module, dict.fromkeys(variables, 0))
    if used:
        kept = Symbol("@llvm.compiler.used", "global", "appending")
        kept.suffix = ', section "llvm.metadata"'
        kept.set_pointers([f"ptr {name}" for name in dict.fromkeys(used)])
        module.add(kept)


def _without_own_spaces(text: str) -> str:
    """Drops the address spaces of global and private memory, which back ends can infer."""
    text = _OWN_SPACES.sub(lambda found: found[1] or "", text)

    def simplify(cast: re.Match[str]) -> str:
        start = cast.end()
        end = closing(text, start) - 1 if text[start] == "(" else text.index("\n", start)
        target = text[start:end].rpartition(" to ")[2]
        return cast[0] if target.startswith("ptr addrspace") else "bitcast "

    return _CAST.sub(simplify, text)


def _name_shared(module: TextModule, spaces: dict[str, int]) -> None:
    """Gives shared variables their portable names. All dynamic ones are one address."""
    names: dict[str, str] = {}
    for name in [name for name, space in spaces.items() if space == SHARED_SPACE]:
        variable = module.symbols.pop(name)
        stem = f"{gpu_calls.SHARED}static_{plain(name)}" if variable.body else gpu_calls.DYNAMIC
        names[name] = spell(stem)
        type = variable.type if variable.body else f"[{gpu_calls.DYNAMIC_BYTES} x i8]"
        alignment = max([16, *map(int, re.findall(r"align (\d+)", variable.suffix))])
        prefix, suffix = "externally_initialized ", f", align {alignment}"
        module.add(Symbol(names[name], "global", "internal", "", prefix, type, suffix, "undef"))
        del spaces[name]
    for kept in filter(None, map(module.symbols.get, USED_LISTS)):
        kept.set_pointers([f"ptr {name}" for name in globals_in(kept.body) if name not in names])
    rename(module, names)


def _portable_name(symbol: Symbol, vendors: TextModule) -> str:
    """Returns the portable function for one of a vendor's, or else the symbol's own name."""
    name = symbol.name
    if (found := _OCML.fullmatch(name)) and not any("ptr" in type for type in symbol.signature):
        name = f"@__nv_{found[1]}{'f' if found[2] == '32' else ''}"
    own = vendors.symbols.get(f"@xad_{name[1:].replace('.', '_')}")
    if own and own.body and own.signature == symbol.signature:
        return own.name
    if name.startswith("@__nv_") and not symbol.body:
        stem = name.removeprefix("@__nv_")
        return f"@{stem}" if stem in LIBM else name
    return symbol.name


def _describe_library(module: TextModule) -> None:
    """Says that maths and queries have no effects.

    A GPU has no errno. And clang takes any call to wait for other threads, which would pin it.
    """
    queries = {f"@{name}" for name in gpu_calls.QUERIES} & module.symbols.keys()
    for name in queries:
        module.edit_attributes(
            module.symbols[name], lambda _: [*_QUIET, "speculatable", "memory(none)"]
        )
    for function in module.functions():
        function.body = rewrite_calls(
            function.body,
            queries.__contains__,
            lambda c: str(replace(c, suffix=re.sub(r"^ #\d+", "", c.suffix))),
        )
    for name, symbol in module.symbols.items():
        is_maths = name[1:] in LIBM or name.startswith("@__nv_")
        if is_maths and symbol.is_function and not symbol.body:
            memory = "argmem: readwrite" if "ptr" in symbol.signature else "none"
            attributes = [*_QUIET, f"memory({memory})"]
            module.edit_attributes(symbol, lambda _, new=attributes: new)


def _mark_unmirrored(module: TextModule) -> None:
    """Puts a marker before each synchronisation that the reverse sweep could not mirror."""

    def mark(call: AnyCall) -> str:
        if call.calls(*_SYNCHRONISING_CALLS) or _SYNCHRONISING_ASSEMBLY.search(call.assembly):
            return f"  call void @{gpu_calls.UNMIRRORED}(){located(call.location)}\n{call.line}"
        return call.line

    for function in module.functions():
        function.body = rewrite(function.body, AnyCall, mark)
    suffix = module.group(["nounwind", "memory(inaccessiblemem: readwrite)"])
    module.add(Symbol(f"@{gpu_calls.UNMIRRORED}", "function", prefix="void ", suffix=suffix))


def make_portable(module: ModuleRef) -> tuple[TextModule, Device]:
    """Returns the portable form of a device's module, and what it takes to lower that again."""
    text_module = TextModule(str(module))
    vendors = library("vendors.cpp")
    own = (
        text_module.attribute(function, "target-features") for function in text_module.functions()
    )
    features = next(filter(None, own), "")
    spaces = {n: address_space(s) for n, s in text_module.symbols.items() if not s.is_function}
    device = Device(module.triple, features, spaces)
    _make_generic(text_module)
    for (
        symbol
    ) in text_module.symbols.values():  # No linker is to choose among copies of device code.
        symbol.set_comdat("")
    retarget(text_module, PORTABLE)
    # LLVM folds the casts that are left, and renames intrinsics for their new types.
    text_module = TextModule(str(native.parse(_without_own_spaces(str(text_module)), module.name)))
    _name_shared(text_module, spaces)
    for function in text_module.functions():  # Its maths has rules, and is linked again afterwards.
        if function.name.startswith("@__nv_"):
            text_module.add(replace(function.declaration(), type=", ".join(function.signature[1:])))
    functions = [symbol for symbol in text_module.symbols.values() if symbol.is_function]
    names = {symbol.name: _portable_name(symbol, vendors) for symbol in functions}
    redirect(text_module, {old: new for old, new in names.items() if old != new})
    text_module = linked(text_module, vendors)
    _describe_library(text_module)
    _mark_unmirrored(text_module)
    for function in text_module.functions():
        allow_optimisation(text_module, function)
    return text_module, device
