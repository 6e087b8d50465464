"""Links definitions from one of xad's own libraries into a module, without going through LLVM.

LLVM's linker would have the whole program parsed and printed again for a few small functions.
This handles only what those libraries hold: no comdats, aliases, appending lists or debug
information.
"""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import count

from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import GLOBAL, LOCAL, STRING
from xad.llvm.text.variables import rename

_TOKEN = re.compile(rf"{GLOBAL}|{LOCAL}|[!#]\d+|{STRING}")


def link_library(module: TextModule, library: TextModule, wanted: Collection[str]) -> None:
    """Adds the definitions of `wanted` to `module`, with all that they need from `library`.

    A symbol that `module` defines and exports keeps its definition.
    """
    own = {name for name, each in module.symbols.items() if each.body and not each.is_local}
    needed = library.reach(wanted, seen=own)
    symbols = [symbol for name, symbol in library.symbols.items() if name in needed]

    # What each token of the library's text becomes.
    tokens = _import_types(module, library)
    for symbol in symbols:
        clash = module.symbols.get(symbol.name)
        if clash and symbol.is_local:
            tokens[symbol.name] = module.fresh(symbol.name[1:])
            while tokens[symbol.name] in library.symbols:
                tokens[symbol.name] += "_"
            module.add(replace(symbol, name=tokens[symbol.name]))  # Reserves the name.
        elif clash and clash.is_local:  # The user's static function is not the library's.
            name = module.fresh(clash.name[1:])
            module.add(replace(module.symbols.pop(clash.name), name=name))
            rename(module, {clash.name: name})

    def translate(found: re.Match[str]) -> str:
        token = found[0]
        if token not in tokens and token.startswith("#"):
            tokens[token] = module.group(library.attributes(f" {token}")).strip()
        elif token not in tokens and token.startswith("!"):
            # The number is taken first, because a node may refer to itself.
            tokens[token] = module.metadata.add("!{}")
            module.metadata.redefine(tokens[token], translated(library.metadata.text(token)))
        return tokens.get(token, token)

    def translated(text: str) -> str:
        return _TOKEN.sub(translate, text)

    for symbol in symbols:
        if symbol.body or symbol.name not in module.symbols:
            module.add(
                replace(
                    symbol,
                    name=tokens.get(symbol.name, symbol.name),
                    prefix=translated(symbol.prefix),
                    type=translated(symbol.type),
                    suffix=translated(symbol.suffix),
                    body=translated(symbol.body),
                )
            )


def _import_types(module: TextModule, library: TextModule) -> dict[str, str]:
    """Adds the named types of `library` to `module`, and returns the names that they have there."""
    taken = module.named_types()
    types = library.named_types()
    names: dict[str, str] = {}
    for name in types:
        candidates = (f"{name}.xad{number}" for number in count())
        names[name] = next(each for each in candidates if each not in taken)
    for name, members in types.items():
        renamed = _TOKEN.sub(lambda found: names.get(found[0], found[0]), members)
        module.preamble.append(f"{names[name]} = type {renamed}")
    return names
