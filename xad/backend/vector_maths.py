"""Offers LLVM's vectoriser the functions of glibc's libmvec, which are accurate to 4 ulp.

Only calls that have the `afn` flag get them, and only those that this machine's libmvec has.
"""

import ctypes
import re
from functools import cache

from xad.backend.native import Target

LIBRARY = "libmvec.so.1"

_DEFINITION = re.compile(r"^(define .*) \{$((?s:.*?))^\}", re.M)
_CALL = re.compile(
    r"^( +%\S+ = call [a-z ]*\bafn\b[a-z ]*?)(?:<(\d+) x )?(double|float)>?"
    r' @"?((?:llvm\.)?(\w+)[\w.]*)"?\((.*)\).*$',
    re.M,
)
# Each set of functions: its letter, its width in bits, and the feature that it needs.
_SETS = (("e", 512, "+avx512f"), ("d", 256, "+avx2"), ("b", 128, ""))


@cache
def _exists(symbol: str) -> bool:
    try:
        return hasattr(ctypes.CDLL(LIBRARY), symbol)
    except OSError:
        return False


def _in_pieces(
    start: str, count: int, type: str, arguments: list[str], variants: dict[int, str]
) -> str:
    """A call on `count` lanes, as calls on what libmvec takes. Spare lanes repeat the last."""
    lanes = min((n for n in variants if n >= count), default=max(variants))
    name, call = start.strip().split(" = ")
    whole, piece, so_far, lines = f"<{count} x {type}>", f"<{lanes} x {type}>", "poison", []

    def shuffle(to: str, first: str, second: str, mask: list[int]) -> str:
        picks = ", ".join(f"i32 {n}" for n in mask)
        lines.append(f"  {to} = shufflevector {first}, {second}, <{len(mask)} x i32> <{picks}>")
        return to

    for first in range(0, count, lanes):
        stem, taken = f"{name}.at{first}", range(first, first + lanes)
        mask = [min(n, count - 1) for n in taken]
        given = [shuffle(f"{stem}.{n}", x, x, mask) for n, x in enumerate(arguments)]
        listed = ", ".join(f"{piece} {x}" for x in given)
        lines.append(f"  {stem} = {call} {piece} @{variants[lanes]}({listed})")
        made = f"{piece} {stem}"
        wide = shuffle(f"{stem}.wide", made, made, [n % lanes for n in range(count)])
        to = name if taken.stop >= count else f"{stem}.all"
        mask = [n + count * (n in taken) for n in range(count)]
        so_far = shuffle(to, f"{whole} {so_far}", f"{whole} {wide}", mask)
    return "\n".join(lines)


class _Rewriter:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.declared: dict[str, str] = {}

    def definition(self, found: re.Match[str]) -> str:
        head, body = found.groups()
        own = re.search(r'"target-features"="([^"]*)"', head)
        self.features = ["", *(own[1] if own else self.target.features).split(",")]
        new = _CALL.sub(self.call, body)
        if new != body:  # Without this, LLVM may split a wide argument between two registers.
            head = re.sub(r' "min-legal-vector-width"="\d+"', "", head)
        return f"{head} {{{new}}}"

    def variants(self, name: str, type: str, arity: int) -> dict[int, str]:
        """By their number of lanes, most first."""
        found: dict[int, str] = {}
        for letter, width, feature in _SETS:
            lanes = width // (64 if type == "double" else 32)
            symbol = f"_ZGV{letter}N{lanes}{'v' * arity}_{name}"
            if feature in self.features and _exists(symbol):
                found[lanes], vector = symbol, f"<{lanes} x {type}>"
                signature = f"{vector} @{symbol}({', '.join([vector] * arity)})"
                self.declared[symbol] = f"declare {signature} nounwind willreturn memory(none)"
        return found

    def call(self, found: re.Match[str]) -> str:
        start, count, type, callee, name, listed = found.groups()
        is_intrinsic, arguments = callee.startswith("llvm."), listed.split(", ")
        variants = self.variants(
            name + "f" * (is_intrinsic and type == "float"), type, len(arguments)
        )
        if not variants:
            return found[0]
        if count:
            return _in_pieces(start, int(count), type, arguments, variants)
        scalar = f"llvm.{name}.f{64 if type == 'double' else 32}" if is_intrinsic else callee
        offers = (
            f"_ZGV_LLVM_N{n}{'v' * len(arguments)}_{scalar}({s})" for n, s in variants.items()
        )
        return f'{found[0]} "vector-function-abi-variant"="{",".join(offers)}"'


def with_vector_maths(text: str, target: Target) -> str:
    """`text` is a module as xad's exporter prints it."""
    if " afn " not in text or not re.match(r"x86_64.*linux-gnu", target.triple):
        return text
    rewriter = _Rewriter(target)
    text = _DEFINITION.sub(rewriter.definition, text)
    new = {
        s: line
        for s, line in rewriter.declared.items()
        if not re.search(rf'^declare .*@"?{s}\b', text, re.M)
    }
    if not new:
        return text
    kept = ", ".join(f"ptr @{symbol}" for symbol in new)
    table = f"[{len(new)} x ptr] [{kept}]"
    used = f'@llvm.compiler.used = appending global {table}, section "llvm.metadata"'
    return "\n".join([text, *new.values(), used, ""])
