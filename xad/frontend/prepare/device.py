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
from xad.llvm.text.calls import rewrite_calls
from xad.llvm.text.module import Symbol, TextModule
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
_LISTS = ("@llvm.used", "@llvm.compiler.used")
_KERNEL = re.compile(r"\b(ptx|amdgpu)_kernel ")
_OWN_SPACES = re.compile(rf"({STRING})|, addrspace\(5\)| addrspace\([15]\)")
_CAST = re.compile(r"addrspacecast (?=\(?ptr (?!addrspace\())")
_OCML = re.compile(r"@__ocml_(\w+)_f(32|64)")
_UNMIRRORED = re.compile(
    r"^  .*call .*(?:@xad_gpu_fence\(|@llvm\.nvvm\.(?:m?bar|membar|fence|cp\.async)"
    r'|@llvm\.amdgcn\.s\.barrier|asm [^"]*"[^"]*\b(?:m?bar(?:rier)?|membar|fence|s_barrier)\b).*',
    re.M,
)


@dataclass
class Device:
    """What portable code no longer says of itself."""

    triple: str
    features: str
    spaces: dict[str, int]
    """The address space of each variable that had one."""


def is_kernel(symbol: Symbol) -> bool:
    return symbol.is_function and bool(symbol.body) and _KERNEL.search(symbol.prefix) is not None


def launch_bound(listing: TextModule, kernel: Symbol) -> int | None:
    """The most threads that a block of a CUDA kernel may have, if the kernel says."""
    for attribute in listing.attributes(kernel.suffix):
        if attribute.startswith(('"nvvm.maxntid"', '"nvvm.reqntid"')):
            return prod(map(int, re.findall(r"\d+", attribute)))
    return None


def without_kernel_convention(function: Symbol) -> None:
    function.prefix = _KERNEL.sub("", function.prefix)


def retarget(listing: TextModule, target: Target) -> None:
    """Leaves the choice of processor to whatever compiles it."""
    listing.preamble = [
        f'target datalayout = "{target.data_layout}"',
        f'target triple = "{target.triple}"',
        *(line for line in listing.preamble if not line.startswith("target ")),
    ]
    for function in (symbol for symbol in listing.symbols.values() if symbol.is_function):
        listing.edit_attributes(
            function, lambda old: [a for a in old if not a.startswith(('"target-', '"tune-cpu'))]
        )


def library(name: str, *flags: str, target: Target = PORTABLE) -> TextModule:
    """One of the files in runtime/gpu, of which a link takes only what is used."""
    machine = [f"--target={target.triple}"]
    if target.triple == PORTABLE.triple:
        machine += ["-march=sm_80", "-Xclang", "-target-feature", "-Xclang", "+ptx80"]
    elif target.triple.startswith("amdgcn"):
        machine += [f"-mcpu={target.cpu}"]
    code = gpu_toolchain.runtime_code(name, *machine, "-fconvergent-functions", *flags)
    return on_demand(TextModule(str(native.parse(code, name))), target)


def on_demand(listing: TextModule, target: Target) -> TextModule:
    retarget(listing, target)
    listing.metadata.lines[:] = [x for x in listing.metadata.lines if not re.match(r"!\D", x)]
    for symbol in listing.symbols.values():
        if symbol.body and symbol.linkage == "external":
            symbol.linkage, symbol.scope = "linkonce_odr", ""
    return listing


def linked(listing: TextModule, *libraries: TextModule) -> TextModule:
    """With what it uses of `libraries`, which is private to it."""
    own = {name for name, symbol in listing.symbols.items() if symbol.body}
    module = parse(listing)
    for each in libraries:
        native.link(module, parse(each, beside=module))
    whole = TextModule(str(module))
    for name, symbol in whole.symbols.items():
        if symbol.body and name not in own and symbol.linkage != "appending":
            symbol.make_internal()
    return whole


def redirect(listing: TextModule, names: dict[str, str]) -> None:
    """Has each function's callers call another, which is declared like it if need be."""
    rename(listing, names)
    for old, new in names.items():
        declared = replace(listing.symbols.pop(old).declaration(), name=new)
        declared.type = re.sub(r" (immarg|%[\w.]+)", "", declared.type)
        listing.symbols.setdefault(new, declared)


def _make_generic(listing: TextModule) -> None:
    used = [
        n
        for name in _LISTS
        if name in listing.symbols
        for n in listing.symbols.pop(name).references()
    ]
    variables = (name for name, symbol in listing.symbols.items() if not symbol.is_function)
    move_to_spaces(listing, dict.fromkeys(variables, 0))
    if items := [f"ptr {name}" for name in dict.fromkeys(used)]:
        type, table = f"[{len(items)} x ptr]", f"[{', '.join(items)}]"
        suffix = ', section "llvm.metadata"'
        listing.add(Symbol(_LISTS[1], "global", "appending", type=type, suffix=suffix, body=table))


def _without_own_spaces(text: str) -> str:
    """Global and private memory need no marks: the back ends work out where a pointer points."""
    text = _OWN_SPACES.sub(lambda found: found[1] or "", text)

    def simplify(cast: re.Match[str]) -> str:
        start = cast.end()
        end = closing(text, start) - 1 if text[start] == "(" else text.index("\n", start)
        target = text[start:end].rpartition(" to ")[2]
        return cast[0] if target.startswith("ptr addrspace") else "bitcast "

    return _CAST.sub(simplify, text)


def _name_shared(listing: TextModule, spaces: dict[str, int]) -> None:
    """All declarations of dynamic shared memory are one address."""
    names: dict[str, str] = {}
    for name in [name for name, space in spaces.items() if space == SHARED_SPACE]:
        variable = listing.symbols.pop(name)
        stem = f"{gpu_calls.SHARED}static_{plain(name)}" if variable.body else gpu_calls.DYNAMIC
        names[name] = spell(stem)
        type = variable.type if variable.body else f"[{gpu_calls.DYNAMIC_BYTES} x i8]"
        alignment = max([16, *map(int, re.findall(r"align (\d+)", variable.suffix))])
        prefix, suffix = "externally_initialized ", f", align {alignment}"
        listing.add(Symbol(names[name], "global", "internal", "", prefix, type, suffix, "undef"))
        del spaces[name]
    for kept in filter(None, map(listing.symbols.get, _LISTS)):
        items = [f"ptr {name}" for name in globals_in(kept.body) if name not in names]
        kept.type, kept.body = f"[{len(items)} x ptr]", f"[{', '.join(items)}]"
    rename(listing, names)


def _portable_name(symbol: Symbol, vendors: TextModule) -> str:
    name = symbol.name
    if (found := _OCML.fullmatch(name)) and not any("ptr" in type for type in symbol.signature):
        name = f"@__nv_{found[1]}{'f' * (found[2] == '32')}"
    own = vendors.symbols.get(f"@xad_{name[1:].replace('.', '_')}")
    if own and own.body and own.signature == symbol.signature:
        return own.name
    if name.startswith("@__nv_") and not symbol.body:
        return f"@{name[6:]}" if name[6:] in LIBM else name
    return symbol.name


def _describe_library(listing: TextModule) -> None:
    """A GPU has no errno. And clang takes any call to wait for other threads, which pins it."""
    queries = {f"@{name}" for name in gpu_calls.QUERIES} & listing.symbols.keys()
    for name in queries:
        listing.edit_attributes(
            listing.symbols[name], lambda _: [*_QUIET, "speculatable", "memory(none)"]
        )
    for function in listing.functions():
        function.body = rewrite_calls(
            function.body,
            queries.__contains__,
            lambda c: str(replace(c, suffix=re.sub(r"^ #\d+", "", c.suffix))),
        )
    for name, symbol in listing.symbols.items():
        is_maths = name[1:] in LIBM or name.startswith("@__nv_")
        if is_maths and symbol.is_function and not symbol.body:
            memory = "argmem: readwrite" if "ptr" in symbol.signature else "none"
            attributes = [*_QUIET, f"memory({memory})"]
            listing.edit_attributes(symbol, lambda _, new=attributes: new)


def _mark_unmirrored(listing: TextModule) -> None:
    def mark(found: re.Match[str]) -> str:
        place = re.search(r", !dbg !\d+", found[0])
        return f"  call void @{gpu_calls.UNMIRRORED}(){place[0] if place else ''}\n{found[0]}"

    for function in listing.functions():
        function.body = _UNMIRRORED.sub(mark, function.body)
    suffix = listing.group(["nounwind", "memory(inaccessiblemem: readwrite)"])
    listing.add(Symbol(f"@{gpu_calls.UNMIRRORED}", "function", prefix="void ", suffix=suffix))


def make_portable(module: ModuleRef) -> tuple[TextModule, Device]:
    listing, vendors = TextModule(str(module)), library("vendors.cpp")
    own = (a for f in listing.functions() for a in listing.attributes(f.suffix))
    features = next((a[19:-1] for a in own if a.startswith('"target-features"=')), "")
    spaces = {n: address_space(s) for n, s in listing.symbols.items() if not s.is_function}
    device = Device(module.triple, features, spaces)
    _make_generic(listing)
    for symbol in listing.symbols.values():  # No linker is to choose among copies of device code.
        symbol.set_comdat("")
    retarget(listing, PORTABLE)
    listing = TextModule(str(native.parse(_without_own_spaces(str(listing)), module.name)))
    _name_shared(listing, spaces)
    for function in listing.functions():  # Its maths has rules, and is linked again afterwards.
        if function.name.startswith("@__nv_"):
            listing.add(replace(function.declaration(), type=", ".join(function.signature[1:])))
    functions = [symbol for symbol in listing.symbols.values() if symbol.is_function]
    names = {symbol.name: _portable_name(symbol, vendors) for symbol in functions}
    redirect(listing, {old: new for old, new in names.items() if old != new})
    listing = linked(listing, vendors)
    _describe_library(listing)
    _mark_unmirrored(listing)
    for function in listing.functions():
        allow_optimisation(listing, function)
    return listing, device
