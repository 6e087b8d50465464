"""Small functions in MLIR, and the analyses of them, with values looked up by their names."""

import re

from xad.analysis.analysis_manager import Facts
from xad.analysis.call_graph import CallGraph
from xad.dialects.ad.requests import Activity, AutodiffOp
from xad.engine.rule_lookup import find_rule
from xad.frontend.mlir import parse_mlir
from xad.ir.symbols import Symbols

PRELUDE = """
%c0 = arith.constant 0 : i64
%c1 = arith.constant 1 : i64
%c2 = arith.constant 2 : i64
%c8 = arith.constant 8 : i64
%c16 = arith.constant 16 : i64
%zero = arith.constant 0.0 : f64
"""
SHORTHANDS = {
    r"at (%\w+\[\S+\])": r"llvm.getelementptr \1 : (!llvm.ptr, i64) -> !llvm.ptr, f64",
    r"field (%\w+\[\d+\])": r"llvm.getelementptr \1 : (!llvm.ptr) -> !llvm.ptr, i8",
    r"(?<!\.)load (%\w+) : (\w+)": r"llvm.load \1 : ptr -> \2",
    r"(?<!\.)store (%\w+, %\w+) : (\w+)": r"llvm.store \1 : \2, ptr",
    r"(?<!\.)alloca (%\w+)": r"llvm.alloca \1 x f64 : (i64) -> ptr",
    r"memcpy (%\w+, %\w+, %\w+)": (
        r'"llvm.intr.memcpy"(\1) <{isVolatile = false}> : (ptr, ptr, i64) -> ()'
    ),
    r"for (%\w+) < (%\w+)([^{\n]*) \{": r"scf.for \1 = %c0 to \2 step %c1\3 : i64 {",
    r"(?<![.\w])ptr\b": "!llvm.ptr",
}


class Snippet:
    """A function `@f` with this signature and body, beside any `others`.

    The body may use the constants of `PRELUDE` and the spellings of `SHORTHANDS`.
    """

    def __init__(self, signature, body, others=""):
        text = f"{others}\nfunc.func @f{signature} {{{PRELUDE}{body}\n}}"
        for pattern, replacement in SHORTHANDS.items():
            text = re.sub(pattern, replacement, text)
        self.module = parse_mlir(text, "snippet.mlir")
        self.symbols = Symbols(self.module)
        self.function = self.symbols["f"]

    def __getitem__(self, name):
        """Returns the value with this name."""
        for op in self.module.walk():
            blocks = [block for region in op.regions for block in region.blocks]
            for value in (*op.results, *(arg for block in blocks for arg in block.args)):
                if value.name_hint == name:
                    return value
        raise KeyError(name)

    def ops(self, name):
        return [op for op in self.module.walk() if op.name == name]

    def names(self, nodes):
        """Returns the names of the values among some nodes."""
        return {getattr(node, "name_hint", None) for node in nodes} - {None}

    def analyse(self, arguments, results=""):
        """Returns the facts for a gradient with these activities, each a word."""
        inputs, outputs = ([*map(Activity, words.split())] for words in (arguments, results))
        request = AutodiffOp("f", (), inputs, outputs, (), 1)
        program = CallGraph(self.symbols, request, lambda function: function)

        def describe(op, memory):
            find_rule(op, symbols=self.symbols, is_reverse=True).describe(op, memory)

        return Facts(request, program, describe)
