"""Turns computed gotos into switches, in which the address of a label becomes a small number.

The addresses in a table are only good for the one copy of the function that they point into.
Numbers hold for every copy, and for every derivative.
"""

import re
from functools import partial
from itertools import count

from xad.llvm.text.instructions import IndirectBranch, rewrite
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import GLOBAL, LOCAL, STRING

_ADDRESS = re.compile(rf"blockaddress\(({GLOBAL}), ({LOCAL})\)|{STRING}")


def number_labels(module: TextModule) -> set[str]:
    """Rewrites the computed gotos, and returns the symbols that held addresses of labels."""
    numbers: dict[tuple[str, str], int] = {}
    serials = count()

    def number(function: str, label: str) -> int:
        return numbers.setdefault((function, label), len(numbers) + 1)

    def address(found: re.Match[str]) -> str:
        return f"inttoptr (i64 {number(found[1], found[2])} to ptr)" if found[1] else found[0]

    def switch(function: str, jump: IndirectBranch) -> str:
        if not jump.labels:  # A switch needs a default. The importer refuses what is left here.
            return jump.line
        default, *others = dict.fromkeys(jump.labels)
        cases = " ".join(f"i64 {number(function, label)}, label {label}" for label in others)
        value = f"%xad_label_{next(serials)}"
        return (
            f"  {value} = ptrtoint {jump.fields[0]} to i64\n"
            f"  switch i64 {value}, label {default} [ {cases} ]{jump.attachments}"
        )

    holders = set[str]()
    for name, symbol in module.symbols.items():
        if "blockaddress(" in symbol.body:
            holders.add(name)
            symbol.body = _ADDRESS.sub(address, symbol.body)
        if symbol.is_function and "  indirectbr " in symbol.body:
            symbol.body = rewrite(symbol.body, IndirectBranch, partial(switch, name))
    return holders
