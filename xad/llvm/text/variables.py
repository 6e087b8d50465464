"""Puts another address in the place of a variable, in all the text that names it."""

import re
from collections.abc import Mapping

from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import GLOBAL, closing, globals_in, rename_globals

_SPACE = re.compile(r"addrspace\((\d+)\) ")
_EXPRESSION = re.compile(
    r"\b(getelementptr|addrspacecast|bitcast|ptrtoint|inttoptr|trunc|add|sub|xor)"
    r"((?: inbounds| nuw| nsw| nusw)*) \("
)
_NEW_VALUE = "%xad.at."


def address_space(variable: Symbol) -> int:
    return int(found[1]) if (found := _SPACE.search(variable.prefix)) else 0


def pointer_type(space: int) -> str:
    return f"ptr addrspace({space})" if space else "ptr"


def rename(module: TextModule, names: Mapping[str, str]) -> None:
    """Changes the mentions of `names` in bodies and initialisers. The symbols keep their names."""
    for symbol in module.symbols.values():
        if names and "@" in symbol.body:
            symbol.body = rename_globals(symbol.body, lambda name: names.get(name, name))


def move_to_spaces(module: TextModule, spaces: Mapping[str, int]) -> None:
    """Puts variables in other address spaces. Each use gets a cast to the type that it had."""
    casts: dict[str, str] = {}
    for name, space in spaces.items():
        variable = module.symbols[name]
        if (old := address_space(variable)) != space:
            rest = _SPACE.sub("", variable.prefix)
            before, marker, after = rest.partition("externally_initialized ")
            variable.prefix = before + (f"addrspace({space}) " if space else "") + marker + after
            casts[name] = f"addrspacecast ({pointer_type(space)} {name} to {pointer_type(old)})"
    rename(module, casts)


def at_entry(function: Symbol, lines: list[str]) -> None:
    """Inserts the instructions `lines` at the start of `function`."""
    label = re.match(rf"(?:{GLOBAL[1:]}):.*\n", function.body)
    start = label.end() if label else 0
    function.body = (
        function.body[:start] + "".join(f"  {x}\n" for x in lines) + function.body[start:]
    )


def compute_addresses(module: TextModule, instructions: Mapping[str, str]) -> None:
    """Removes variables. Each user computes the address on entry, by the given instruction."""
    for function in module.functions():
        if not instructions.keys().isdisjoint(globals_in(function.body)):
            _compute(function, instructions)
    for name in instructions:
        del module.symbols[name]


def _compute(function: Symbol, instructions: Mapping[str, str]) -> None:
    made: dict[str, str] = {}
    first = function.body.count(_NEW_VALUE)

    def value(instruction: str) -> str:
        return made.setdefault(instruction, f"{_NEW_VALUE}{first + len(made)}")

    def unfold(text: str) -> str:
        """Makes instructions of the constant expressions that now hold a local value."""
        pieces: list[str] = []
        position = 0
        while _NEW_VALUE in text and (found := _EXPRESSION.search(text, position)):
            end = closing(text, found.end() - 1)
            inside = text[found.end() : end - 1]
            pieces.append(text[position : found.start()])
            is_local = _NEW_VALUE in inside
            pieces.append(
                value(f"{found[1]}{found[2]} {unfold(inside)}")
                if is_local
                else text[found.start() : end]
            )
            position = end
        return "".join(pieces) + text[position:]

    body = rename_globals(
        function.body, lambda n: value(instructions[n]) if n in instructions else n
    )
    function.body = "\n".join(map(unfold, body.split("\n")))
    at_entry(function, [f"{name} = {instruction}" for instruction, name in made.items()])
