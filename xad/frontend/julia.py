"""Makes what Julia's `code_llvm` prints into a module that runs without Julia.

Julia numbers its symbols anew in each session, leaves its mathematical functions out of line, and
adds a wrapper that boxes each function's arguments for its runtime.
"""

import re

from xad.errors import XadError
from xad.llvm.text.instructions import Load, parse, rewrite
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import plain, rename_globals, spell

_CALLEE = re.compile(r"j_(.+)_\d+")
_THROWN = "error: the Julia code threw an exception"
_MATHEMATICS = {
    name: name
    for name in """acos acosh asin asinh atan atanh cbrt cos cosh exp exp10 exp2 expm1 hypot log
    log10 log1p log2 sin sinh tan tanh""".split()
} | {"^": "pow", "pow_body": "pow", "_hypot": "hypot", "rem": "fmod", "rem_internal": "fmod"}
"""Julia's functions, by their names in libm."""
_OF_TWO = {"atan": "atan2", "pow": "pow", "hypot": "hypot", "fmod": "fmod"}


def is_from_julia(text: bytes) -> bool:
    return b"@jfptr_" in text or b'@"jfptr_' in text


def _define(symbol: Symbol, *lines: str) -> None:
    """Gives a declared function a body, in which its parameters are %p0, %p1 and so on."""
    symbol.type = ", ".join(f"{type} %p{n}" for n, type in enumerate(symbol.signature[1:]))
    symbol.body = "\n".join(f"  {line}" for line in lines)
    symbol.make_internal()


def _libm_name(name: str, real: str) -> str:
    return f"@{name}f" if real == "float" else f"@{name}"


def _call_libm(module: TextModule, symbol: Symbol, name: str) -> None:
    """Defines `symbol` by libm's `name`, if the types fit. A power may have an integer exponent."""
    real, *given = symbol.signature
    if real not in ("float", "double"):
        return
    if given == [real, real] or (name, given) == ("pow", [real, "i64"]):
        name = _OF_TWO.get(name, "")
    elif given != [real] or name in _OF_TWO.values():
        return
    if name:
        callee = _libm_name(name, real)
        lines: list[str] = []
        arguments = [f"{real} %p{n}" for n in range(len(given))]
        if given[-1] != real:
            lines.append(f"%exponent = sitofp i64 %p1 to {real}")
            arguments[-1] = f"{real} %exponent"
        module.declare(callee, real, ", ".join([real] * len(given)))
        call = f"%result = call {real} {callee}({', '.join(arguments)})"
        _define(symbol, *lines, call, f"ret {real} %result")


def _call_sincos(module: TextModule, symbol: Symbol) -> None:
    """Defines `symbol` by libm's `sincos`, if the types fit."""
    real = symbol.signature[-1]
    if symbol.signature[:-1] == ("void", "ptr") and real in ("float", "double"):
        callee = _libm_name("sincos", real)
        module.declare(callee, "void", f"{real}, ptr, ptr")
        second = f"%cosine = getelementptr {real}, ptr %p0, i64 1"
        _define(symbol, second, f"call void {callee}({real} %p1, ptr %p0, ptr %cosine)", "ret void")


def _without_collector(load: Load) -> str:
    """Gives a local variable in the place of the garbage collector's list of frames."""
    is_frames = load.address.startswith("%tls_ppgcstack")
    return f"  {load.result} = alloca ptr" if is_frames else load.line


def _without_runtime(module: TextModule, body: str) -> str:
    """Returns `body` with an abort for each throw, and with no use of the garbage collector."""
    blocks = body.split("\n\n")
    for index, block in enumerate(blocks):
        if parse(block.rpartition("\n")[2]).opcode == "unreachable":
            size = len(_THROWN) + 1
            type = f"[{size} x i8]"
            module.add(
                Symbol("@xad_thrown", "constant", "private", type=type, body=f'c"{_THROWN}\\0A"')
            )
            module.declare("@write", "i64", "i32, ptr, i64")
            module.declare("@abort", "void", "")
            write = f"%thrown{index} = call i64 @write(i32 2, ptr @xad_thrown, i64 {size})"
            label = block.partition("\n")[0]
            blocks[index] = "\n  ".join([label, write, "call void @abort()", "unreachable"])
    return rewrite("\n\n".join(blocks), Load, _without_collector)


def standalone(text: str, path: str) -> str:
    """Returns the module `text` with no need of Julia, and with `julia_f` for `julia_f_12`."""
    if "swiftself" in text:
        raise XadError(
            f"{path}: error: this IR has Julia's own calling convention\n"
            "  help: print it with code_llvm(...; dump_module=true), and without raw=true"
        )
    module = TextModule(text)
    entries = [s for s in module.functions() if plain(s.name).startswith("julia_")]
    for entry in entries:
        entry.body = _without_runtime(module, entry.body)
    module.keep(module.reach(entry.name for entry in entries))
    for symbol in list(module.symbols.values()):
        name = plain(symbol.name)
        if symbol.kind == "alias" or name.startswith(("jl_", "ijl_")):
            raise XadError(
                f"{path}: error: this code needs Julia's runtime, for '{name}'\n"
                "  help: use only numbers, tuples and Ptr, and no arrays or global objects"
            )
        if (found := _CALLEE.fullmatch(name)) and found[1] in _MATHEMATICS and not symbol.body:
            _call_libm(module, symbol, _MATHEMATICS[found[1]])
        elif found and found[1] == "sincos" and not symbol.body:
            _call_sincos(module, symbol)
    names = {entry.name: spell(re.sub(r"_\d+$", "", plain(entry.name))) for entry in entries}
    is_distinct = len(set(names.values())) == len(names)
    return rename_globals(str(module), lambda name: names.get(name, name) if is_distinct else name)
