"""Upgrades the text of LLVM 14 to 21 to today's syntax. LLVM does so itself only for bitcode.

Constant expressions that LLVM has dropped become instructions at the start of their function.
They are put on one line with what follows, so that every line keeps its number for messages.
"""

import re

from xad.llvm.text.syntax import STRING, closing, split, split_type

_BINARY = "mul|and|or|shl|[la]shr|[usf](?:div|rem)|fadd|fsub|fmul|[if]cmp"
_DROPPED = (
    rf"{_BINARY}|select|fneg|[sz]ext|fptrunc|fpext|fpto[su]i|[su]itofp|(?:extract|insert)value"
)
_KEPT = "add|sub|xor|trunc|ptrtoint|inttoptr|bitcast|addrspacecast|getelementptr"
_QUALIFIERS = "(?: (?:inbounds|nuw|nsw|nusw|exact|[ous]?(?:eq|ne|[gl][te])|ord|uno))*"
_EXPRESSION = re.compile(rf"{STRING}|(?<= )({_DROPPED}|{_KEPT})({_QUALIFIERS}) \(")
_TWO_OF_A_TYPE = re.compile(f"{_BINARY}|add|sub|xor")
_RANGE = re.compile(rf"({STRING})|(?<=, )inrange (?=i\d)")
_FUNCTION = re.compile(r"(^define .*\n(?:\S+:.*\n)?)((?:[^}].*\n|\n)*)", re.M)


def _without_type(operand: str) -> str:
    """Returns the value of an operand, whose type may be a typed pointer such as `i32 (i8*)*`."""
    rest = split_type(operand)[1]
    while rest.startswith(("*", "(", "addrspace(")):
        rest = (rest[1:] if rest[0] == "*" else rest[closing(rest, rest.index("(")) :]).lstrip()
    return rest


def _hoisted(text: str, made: list[str]) -> str:
    """Returns `text` with a name, defined in `made`, for each expression that cannot stay."""
    pieces: list[str] = []
    position = 0
    while found := _EXPRESSION.search(text, position):
        end = closing(text, found.end() - 1) if found[1] else found.end()
        count = len(made)
        inside = _hoisted(text[found.end() : end - 1], made)
        if len(made) > count or re.fullmatch(_DROPPED, found[1] or ""):
            if _TWO_OF_A_TYPE.fullmatch(found[1]) and len(operands := split(inside)) == 2:
                inside = f"{operands[0]}, {_without_type(operands[1])}"
            name = f"%xad_constant_{len(made)}"
            made.append(f"  {name} = {found[1]}{found[2]} {inside}")
            pieces += text[position : found.start()], name
        else:
            pieces.append(text[position:end])
        position = end
    return "".join([*pieces, text[position:]])


def _function(found: re.Match[str]) -> str:
    made = list[str]()
    body = _hoisted(found[2], made)
    return "".join([found[1], *made, body])


def upgraded(text: str) -> str:
    return _FUNCTION.sub(_function, _RANGE.sub(lambda found: found[1] or "", text))
