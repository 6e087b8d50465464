"""Small valid inputs, taken from the other tests."""

import ast
import re
from pathlib import Path
from textwrap import dedent

from xad.llvm.text.syntax import split
from xad.llvm.text.upgrade import upgraded

TESTS = Path(__file__).parents[1]
_HEADER = re.compile(r"func\.func (?:private )?(@\w+)\(([^)]*)\)(?:\s*-> ([^{]*?))? \{")


def _texts(suffix, sign):
    """The files with `suffix`, and the strings in Python tests that match `sign`."""
    for path in sorted(TESTS.rglob(f"*{suffix}")):
        yield path.read_text(errors="replace")
    for path in sorted(TESTS.rglob("test_*.py")):
        if re.search(sign, source := path.read_text()):
            values = (n.value for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Constant))
            yield from (dedent(v) for v in values if isinstance(v, str) and re.search(sign, v))


def _requests(function):
    """A request in each mode for the function whose text is given."""
    if not (found := _HEADER.match(function)):
        return
    name, inputs = found[1], [item.partition(": ")[2] for item in split(found[2])]
    outputs = split((found[3] or "").strip("()"))
    for op in ("fwddiff", "autodiff", "batch"):
        args, results = ([_activity(op, type) for type in types] for types in (inputs, outputs))
        given, taken = list(zip(inputs, args, strict=True)), zip(outputs, results, strict=True)
        operands = [t for t, word in given for _ in range(1 + (word in ("dup", "vector")))]
        returned = []
        for type, word in taken:
            returned += [type] * (1 + (word in ("dup", "vector")))
            operands += [type] * (word == "active")
        returned += [type for type, word in given if word == "active"]
        parameters = ", ".join(f"%a{n}: {type}" for n, type in enumerate(operands))
        used = ", ".join(f"%r#{n}" for n in range(len(returned)))
        yield (
            f"func.func @request({parameters}) -> ({', '.join(returned)}) {{\n"
            f"  {f'%r:{len(returned)} = ' * bool(returned)}ad.{op} {name}"
            f"({', '.join(f'%a{n}' for n in range(len(operands)))})"
            f" args [{', '.join(args)}] results [{', '.join(results)}]"
            f"{' width 2' * (op == 'batch')} : ({', '.join(operands)}) -> ({', '.join(returned)})\n"
            f"  return {used}{' : ' * bool(returned)}{', '.join(returned)}\n}}\n"
        )


def _activity(op, type):
    if op == "batch":
        return "vector"
    if not re.search(r"f\d\d|ptr", type):
        return "const"
    return "dup" if op == "fwddiff" or re.search("memref|ptr", type) else "active"


def _with_one_function(text):
    """Each function with those that it names, and with a request if it has none."""
    head, *parts = re.split(r"(?m)^(?=(?:func\.func|llvm\.func|memref\.global) )", text)
    named = {found[0]: part for part in parts if (found := re.search(r"@[\w.$]+", part))}
    for root, part in named.items():
        reached = [root]
        for name in reached:
            used = dict.fromkeys(re.findall(r"@[\w.$]+", named[name]))
            reached += [other for other in used if other in named and other not in reached]
        whole = head + "".join(named[name] for name in reached)
        if re.search(r"\b(ad|enzyme)\.\w", part):
            yield from [whole] * 3
        elif part.count("\n") > 3:
            yield from (whole + request for request in _requests(part))


def llvm():
    parts = (part for text in _texts(".ll", r"define .*\{\n") for part in text.split("; -----"))
    unwanted = r'(?m)^\s*;.*\n|"target-(cpu|features)"="[^"]*"'
    return [re.sub(unwanted, "", upgraded(part)) for part in parts]


def ad():
    seeds = []
    for text in _texts(".mlir", r"func\.func .*\{\n"):
        aliases = re.findall(r"(?m)^(!\w+) = (.*)", text)
        for alias, type in reversed(aliases):
            text = re.sub(rf"(?m)^{alias} = .*\n", "", text)
            text = re.sub(rf"{alias}\b", type, text)
        for part in text.split("// -----"):
            part = re.sub(r"(?m)^\s*//.*\n", "", part)
            seeds += _with_one_function(part)
    return seeds


SEEDS = {"llvm": llvm, "ad": ad}
