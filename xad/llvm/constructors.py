"""Puts a module's static constructors and destructors where the ELF specification wants them.

llvmlite's code generator can only write them to the obsolete sections `.ctors` and `.dtors`. GNU's
linkers convert those, but lld does not, and the C library then never runs them. So each entry of
LLVM's two lists becomes an ordinary variable in `.init_array` or `.fini_array`.
"""

import re
from collections.abc import Iterator

SECTIONS = {"llvm.global_ctors": ".init_array", "llvm.global_dtors": ".fini_array"}

_DEFAULT_PRIORITY = 65535
_GLOBAL = r'@(?:"[^"]*"|[-\w$.]+)'
_LIST = re.compile(r"^@(llvm\.global_[cd]tors) = .*$", re.M)
_ENTRY = re.compile(rf"\{{ i32 (-?\d+), ptr ({_GLOBAL}), ptr (null|{_GLOBAL}) \}}")
_COMDAT = re.compile(r' comdat\b(?:\((\$(?:"[^"]*"|[^)]*))\))?')


def _comdat_of(symbol: str, text: str) -> str:
    """Returns the suffix that puts a variable in the comdat of `symbol`, or "" if it has none."""
    name = re.escape(symbol)
    definition = re.search(rf"^(?:{name} = |define [^@\n]*{name}\().*", text, re.M)
    groups = _COMDAT.findall(definition[0]) if definition else []
    return f", comdat({groups[-1] or '$' + symbol[1:]})" if groups else ""


def _variables(table: re.Match[str]) -> Iterator[str]:
    """Yields a variable for each entry of a list, in order. Each is dropped with its owner."""
    for index, (priority, function, variable) in enumerate(_ENTRY.findall(table[0])):
        section = SECTIONS[table[1]]
        if 0 <= int(priority) < _DEFAULT_PRIORITY:
            section += f".{int(priority):05}"
        comdat = "" if variable == "null" else _comdat_of(variable, table.string)
        yield (
            f"@xad.{table[1]}.{index} = private global ptr {function},"
            f' section "{section}"{comdat}, align 8'
        )


def in_sections(text: str) -> str:
    """Returns the module `text` with variables in the place of its two lists."""
    return _LIST.sub(lambda table: "\n".join(_variables(table)), text)
