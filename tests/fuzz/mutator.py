"""Mutates IR a token or a line at a time, so that most of what it makes gets past the lexer."""

import random
import re
from collections import defaultdict

_TOKEN = re.compile(r'[@%!c$]?"[^"\n]*"|[@%!#^$]?-?[\w.$]+(?:[-+]\d+)?|\s+|.')
_TYPE = re.compile(r"[su]?i\d+|b?f\d+|index|half|bfloat|float|double|x86_fp80|fp128|ptr|void")
_NUMBERS = "0 1 -1 2 3 7 8 64 65 255 4096 2147483647 -2147483648 4294967296 9223372036854775807"
# Text that looks like syntax, for names and strings.
_AWKWARD = (
    *(
        r"a b|a, b|a(b|a)|{|]|<|@f|%0|0|1a|!0|#0| #9|; a|\22|\0A|\5C|\FF|é|$|-|a:|x = type y".split(
            "|"
        )
    ),
    *("label %x", "comdat", " global ", " = comdat ", ", !dbg !0", "addrspace(1)", "blockaddress("),
    *("llvm.x", "enzyme_", "xad_", "personality", ", align 8", ""),
)

LLVM_WORDS = """
    <2·x·double> <1·x·i1> <2·x·ptr> <vscale·x·2·x·double> [0·x·double] [2·x·double] {} <{}>
    {double,i32} <{i8,double}> ptr·addrspace(1) ppc_fp128 i128 i7 token x86_amx target("a",i8,1)
    undef poison zeroinitializer null none true splat·(double·1.0) inttoptr·(i64·1·to·ptr) ...
    private internal weak linkonce_odr available_externally extern_weak common appending hidden
    dllimport thread_local thread_local(initialexec) unnamed_addr addrspace(1) comdat align·8
    section·"a" partition·"a" gc·"a" prefix·i8·0 prologue·i8·0 personality·ptr·null "a"="b" "a"
    fastcc cc42 swiftcc ptx_kernel riscv_vls_cc(32) tail musttail volatile atomic nsw fast
    byval(double) sret({double}) inreg range(i32·0,·2) nofpclass(nan) captures(address) noalias
    initializes((0,·8)) swifterror noinline naked memory(none) allocsize(0) ["a"(i32·0)]
    ,·!tbaa·!{} ,·!tbaa.struct·!{null} ,·!a\\20b·!{} !a·!{} ,·addrspace(1) ,·no_sanitize_address
"""
AD_WORDS = """
    const active dup dupv dupnoneed dupnoneedv constnoneed activenoneed scalar vector buffer width
    private f16 f32 f64 f80 i1 i64 index none complex<f64> !llvm.ptr !llvm.struct<(f64,i32)>
    vector<2xf64> memref<f64> memref<?xf64> memref<2x?xf32> memref<*xf64> memref<0xf64> !ad.tape
    memref<?xf64,strided<[2]>> memref<4xi32> tensor<f64> tensor<?xf64> tensor<2x2xf64> tuple<>
    ()·->·() ? [] {} () {width=2} {width=0} {a} unit
"""


def _kind(token):
    """Tokens of one kind can stand for each other."""
    if _TYPE.fullmatch(token):
        return "type"
    if re.match(r"-?\d", token):
        return "float" if "." in token else "integer"
    if token[0].isalpha():
        return token.partition(".")[0] if "." in token else "word"
    return token[0]


class Mutator:
    """`is_valid` is a cheap test that most results should pass."""

    def __init__(self, seeds, words, is_valid=None):
        self.seeds = [seed for seed in seeds if is_valid is None or is_valid(seed)]
        self.is_valid = is_valid
        self.words = [word.replace("·", " ") for word in words.split()]
        self.lines = [line for seed in self.seeds for line in seed.splitlines() if line.strip()]
        kinds = defaultdict(set, integer=set(_NUMBERS.split()))
        for token in {token for seed in self.seeds for token in _TOKEN.findall(seed)}:
            kinds[_kind(token)].add(token)
        self.kinds = {kind: sorted(tokens) for kind, tokens in kinds.items()}
        self.random = random.Random()

    def __call__(self, data, max_size, seed):
        self.random.seed(seed)
        text = data.decode(errors="replace")
        if len(text) < 20 or self.random.random() < 0.3:
            (text,) = self.random.choices(self.seeds, [1 / (500 + len(s)) for s in self.seeds])
        if self.is_valid is None or self.random.random() < 0.05:
            return self._mutated(text).encode()[:max_size]
        wanted = self.random.randint(1, 4)
        for _ in range(40):
            if wanted and (new := self._mutated(text)) != text and self.is_valid(new):
                text, wanted = new, wanted - 1
        return text.encode()[:max_size]

    def _mutated(self, text):
        choice = self.random.choice
        lines = text.split("\n")
        at = self.random.randrange(len(lines))
        tokens = _TOKEN.findall(lines[at])
        places = [i for i, token in enumerate(tokens) if token.strip(" ,=:()")]
        if not places or self.random.random() < 0.15:
            lines[at : at + choice((0, 1))] = choice(([], [choice(lines)], [choice(self.lines)]))
            return "\n".join(lines)
        place = choice(places)
        old = tokens[place]
        new = self._replacement(old, _TOKEN.findall(choice(lines) + lines[at - 1] + lines[at]))
        scope = choice(("token", "token", "token", "line", "file", "file", "insert", "cut"))
        if scope in ("line", "file"):
            pattern = rf"(?<![\w.$@%!#^]){re.escape(old)}(?![\w.$])"
            for number in range(len(lines)) if scope == "file" else [at]:
                lines[number] = re.sub(pattern, lambda _: new, lines[number])
            return "\n".join(lines)
        if scope == "insert":
            new = f"{old} {choice(self.words)} "
        if scope == "cut":
            del tokens[place : place + self.random.randint(1, 6)]
        else:
            tokens[place] = new
        lines[at] = "".join(tokens)
        return "\n".join(lines)

    def _replacement(self, old, nearby):
        choice, kind, chance = self.random.choice, _kind(old), self.random.random()
        if chance < 0.3 and (kind in '@%$"' or '"' in old):
            return f'{old[0] * (kind != chr(34))}"{choice(_AWKWARD)}"'
        if chance < 0.3:
            return choice(self.words)
        others = [token for token in nearby if _kind(token) == kind and token != old]
        return choice(others if others and chance < 0.7 else self.kinds.get(kind, self.words))
