"""Offers LLVM's vectoriser the functions of glibc's libmvec, which are accurate to 4 ulp.

Only calls that have the `afn` flag get them, and only those that this machine's libmvec has. A
scalar call gets the attribute "vector-function-abi-variant", and a vector call is replaced.
This works on the exporter's text, whose layout is not the one that `llvm/text` reads.
"""

import ctypes
import re
from functools import cache

from xad.dialects.names import ANY_WIDTH, EXP_TAIL, ONLY_IN_TAIL
from xad.llvm.native import Target

LIBRARY = "libmvec.so.1"

# A possessive group with a lookahead would be misread before Python 3.11.5.
_DEFINITION = re.compile(r"^(define .*) \{$((?>(?:\n(?!\}).*)*)\n)\}", re.M)
_CALL = re.compile(
    r"^( ++%\S++ = call [a-z ]*\bafn\b[a-z ]*?)(?:<(\d+) x )?(double|float)>?"
    r' @"?((?:llvm\.)?(\w+)[\w.]*)"?\((.*)\).*$',
    re.M,
)
# Each set of functions: its letter, its width in bits, and the feature that it needs.
_SETS = (("e", 512, "+avx512f"), ("d", 256, "+avx2"), ("b", 128, ""))
# exp for one lane or several, which does nothing unless some lane is in the tail.
_EXP_IN_TAIL = """define internal {type} @{name}({type} %x) {attributes} {{
  %lanes = fcmp olt {type} %x, {limit}
  %mask = bitcast {mask} %lanes to i{count}
  %is_wanted = icmp ne i{count} %mask, 0
  br i1 %is_wanted, label %wanted, label %skipped
wanted:
  %y = call {type} @{exp}({type} %x)
  ret {type} %y
skipped:
  ret {type} zeroinitializer
}}"""


@cache
def _exists(symbol: str) -> bool:
    try:
        return hasattr(ctypes.CDLL(LIBRARY), symbol)
    except OSError:
        return False


def _in_pieces(
    start: str, count: int, type: str, arguments: list[str], variants: dict[int, str]
) -> str:
    """Returns a call on `count` lanes as calls of libmvec's widths. Spare lanes repeat the last."""
    lanes = min((n for n in variants if n >= count), default=max(variants))
    name, call = start.strip().split(" = ")
    whole = f"<{count} x {type}>"
    piece = f"<{lanes} x {type}>"
    so_far = "poison"
    lines: list[str] = []

    def shuffle(to: str, first: str, second: str, mask: list[int]) -> str:
        picks = ", ".join(f"i32 {n}" for n in mask)
        lines.append(f"  {to} = shufflevector {first}, {second}, <{len(mask)} x i32> <{picks}>")
        return to

    for first in range(0, count, lanes):
        stem = f"{name}.at{first}"
        taken = range(first, first + lanes)
        mask = [min(n, count - 1) for n in taken]
        given = [shuffle(f"{stem}.{n}", x, x, mask) for n, x in enumerate(arguments)]
        listed = ", ".join(f"{piece} {x}" for x in given)
        lines.append(f"  {stem} = {call} {piece} @{variants[lanes]}({listed})")
        made = f"{piece} {stem}"
        wide = shuffle(f"{stem}.wide", made, made, [n % lanes for n in range(count)])
        to = name if taken.stop >= count else f"{stem}.all"
        mask = [n + count if n in taken else n for n in range(count)]
        so_far = shuffle(to, f"{whole} {so_far}", f"{whole} {wide}", mask)
    return "\n".join(lines)


class _Rewriter:
    """Rewrites one function after another, and collects what they need declared."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.declared: dict[str, str] = {}
        self.tunings: dict[str, int] = {}

    def definition(self, found: re.Match[str]) -> str:
        head, body = found.groups()
        if " afn " not in body:
            return found[0]
        own = re.search(r'"target-features"="([^"]*)"', head)
        self.features = ["", *(own[1] if own else self.target.features).split(",")]
        self.tuning = " ".join(re.findall(r'"target-(?:cpu|features)"="[^"]*"', head))
        new = _CALL.sub(self.call, body)
        if new != body:  # Without this, LLVM may split a wide argument between two registers.
            head = re.sub(r' "min-legal-vector-width"="\d+"', "", head)
        return f"{head} {{{new}}}"

    def variants(self, name: str, type: str, arity: int) -> dict[int, str]:
        """Returns the vector forms of a function by their number of lanes, widest first."""
        found: dict[int, str] = {}
        for letter, width, feature in _SETS:
            lanes = width // (64 if type == "double" else 32)
            symbol = f"_ZGV{letter}N{lanes}{'v' * arity}_{name}"
            if feature in self.features and _exists(symbol):
                found[lanes] = symbol
                vector = f"<{lanes} x {type}>"
                signature = f"{vector} @{symbol}({', '.join([vector] * arity)})"
                self.declared[symbol] = f"declare {signature} nounwind willreturn memory(none)"
        return found

    def in_tail(self, exp: str, scalar: str, count: int) -> str:
        """Returns a function that calls `exp` only if a lane needs it. `count` may be 1."""
        tuning = self.tunings.setdefault(self.tuning, len(self.tunings))
        name = f"xad_exp_in_tail_{scalar}_{count}_{tuning}"
        is_vector = count > 1
        self.declared[name] = _EXP_IN_TAIL.format(
            name=name,
            exp=exp,
            count=count,
            type=f"<{count} x {scalar}>" if is_vector else scalar,
            mask=f"<{count} x i1>" if is_vector else "i1",
            limit=f"splat ({scalar} {EXP_TAIL})" if is_vector else EXP_TAIL,
            attributes=f"noinline nounwind willreturn memory(none) {self.tuning}",
        )
        return name

    def padded(self, variants: dict[int, str], scalar: str, arity: int, count: int) -> str:
        """Returns a function for `count` lanes, which may be 1, that calls the widest variant."""
        widest = max(variants)
        if count == widest:
            return variants[widest]
        tuning = self.tunings.setdefault(self.tuning, len(self.tunings))
        name = f"xad{variants[widest]}_{count}_{tuning}"
        vector = f"<{count} x {scalar}>"
        type = vector if count > 1 else scalar
        parameters = ", ".join(f"{type} %x{n}" for n in range(arity))
        arguments = [f"{vector} %lanes{n}" for n in range(arity)]
        attributes = f"noinline nounwind willreturn memory(none) {self.tuning}"
        self.declared[name] = "\n".join(
            [
                f"define internal {type} @{name}({parameters}) {attributes} {{",
                *(f"  %lanes{n} = bitcast {type} %x{n} to {vector}" for n in range(arity)),
                _in_pieces("%all = call", count, scalar, arguments, {widest: variants[widest]}),
                f"  %y = bitcast {vector} %all to {type}",
                f"  ret {type} %y\n}}",
            ]
        )
        return name

    def call(self, found: re.Match[str]) -> str:
        """Returns the text that replaces one call of a mathematical function."""
        start, count, type, callee, name, listed = found.groups()
        is_intrinsic = callee.startswith("llvm.")
        arguments = listed.split(", ")
        c_name = f"{name}f" if is_intrinsic and type == "float" else name
        variants = self.variants(c_name, type, len(arguments))
        if not variants:
            return found[0]
        scalar = f"llvm.{name}.f{64 if type == 'double' else 32}" if is_intrinsic else callee
        stand_in = None
        if ONLY_IN_TAIL in found[0]:
            stand_in = self.in_tail(scalar, type, 1)
            variants = {n: self.in_tail(symbol, type, n) for n, symbol in variants.items()}
        elif ANY_WIDTH in found[0]:  # The variants of libmvec round differently from one another.
            stand_in = self.padded(variants, type, len(arguments), 1)
            variants = {n: self.padded(variants, type, len(arguments), n) for n in variants}
        if count:
            return _in_pieces(start, int(count), type, arguments, variants)
        line = f"{start}{type} @{stand_in}({listed})" if stand_in else found[0]
        scalar = stand_in or scalar
        offers = (
            f"_ZGV_LLVM_N{n}{'v' * len(arguments)}_{scalar}({s})" for n, s in variants.items()
        )
        return f'{line} "vector-function-abi-variant"="{",".join(offers)}"'


def with_vector_maths(text: str, target: Target) -> str:
    """Returns the module `text`, which xad's exporter printed, with libmvec on offer."""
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
