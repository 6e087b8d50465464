"""An index of a module's top-level entities, which can be edited and printed again.

Names are as LLVM spells them, with the `@` and any quotes. Bodies and initialisers stay text, with
each instruction on one line.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import count

from xad.llvm.text.metadata import Metadata
from xad.llvm.text.syntax import (
    ATTACHMENT,
    GLOBAL,
    LOCAL,
    STRING,
    Operand,
    closing,
    globals_in,
    operands,
    outside_strings,
    plain,
    quote,
    rename_globals,
    result_type,
    split,
    split_type,
    unquote,
)

_LINKAGE = (
    r"(?:(private|internal|available_externally|linkonce|linkonce_odr|weak|weak_odr|common"
    r"|appending|extern_weak|external) )?((?:(?:dso_local|hidden|protected|dll\w+port) )*)"
)
_FUNCTION = re.compile(
    rf"(?:define|declare) (?:{ATTACHMENT} )*{_LINKAGE}((?:{STRING}|[^\"@])*)({GLOBAL})(.*)"
)
_VARIABLE = re.compile(rf"({GLOBAL}) = {_LINKAGE}(.*?)\b(global|constant|alias|ifunc) (.*)")
_VARIABLE_SUFFIX = re.compile(
    rf"(?:, (?:(?:section|partition|code_model) {STRING}|comdat(?:\(\$(?:{STRING}|[^)]*)\))?"
    rf"|align \d+|\w*sanitize\w*|{ATTACHMENT}))*(?: #\d+)?$"
)
POINTS_INTO = '"xad_points_into"='
USED_LISTS = ("@llvm.used", "@llvm.compiler.used")
_SUFFIX_LIMIT = 1 << 16
"""How far from the end of a variable its suffix is sought. An initialiser can be very long."""
# LLVM prints a `switch`, an `invoke` and a `landingpad` on several lines.
_CONTINUATION = re.compile(r"\n(?: {4,}(?![ #])|  (?=\]))")
_GROUP = r" (#\d+)"
_NAMED_TYPE = re.compile(f"({LOCAL}) = type (.*)")
_COMDAT = re.compile(rf"{STRING}|(,? comdat\b(?:\((\$(?:{STRING}|[^)]*))\))?)")
_DISCARDABLE = ("private", "internal", "linkonce", "linkonce_odr", "available_externally")
_INTERPOSABLE = ("weak", "linkonce", "common", "extern_weak")


@dataclass
class Symbol:
    """A function, a variable or an alias."""

    name: str
    kind: str
    """'function', 'global', 'constant', 'alias' or 'ifunc'."""
    linkage: str = "external"
    scope: str = ""
    """Visibility and dso_local."""
    prefix: str = ""
    """A function's convention and result; a variable's thread_local and address space."""
    type: str = ""
    """A function's parameters, or a variable's type."""
    suffix: str = ""
    """What follows a function's parameters or a variable's initialiser."""
    body: str = ""
    """The blocks, the initialiser or the aliasee. A declaration has none."""

    @property
    def is_function(self) -> bool:
        return self.kind == "function"

    @property
    def is_variable(self) -> bool:
        return self.kind in ("global", "constant")

    @property
    def is_local(self) -> bool:
        return self.linkage in ("private", "internal")

    @property
    def is_discardable(self) -> bool:
        """Whether the definition is dropped once nothing in its module uses it."""
        return self.linkage in _DISCARDABLE

    @property
    def is_interposable(self) -> bool:
        """Whether the linker may choose a definition that means something else."""
        return self.linkage in _INTERPOSABLE

    @property
    def target(self) -> str:
        """The value that an alias stands for, without its type."""
        return split_type(self.body)[1] if self.body.startswith("ptr ") else self.body

    @property
    def parameters(self) -> list[Operand]:
        return operands(self.type)

    @property
    def signature(self) -> tuple[str, ...]:
        """The types of a function's result and parameters."""
        return result_type(self.prefix)[1], *(split_type(item)[0] for item in split(self.type))

    @property
    def comdat(self) -> str:
        """The group that the linker keeps or drops as one, with its `$`, or ""."""
        found = (m for m in _COMDAT.finditer(self.suffix) if m[1])
        return next((m[2] or f"${self.name[1:]}" for m in found), "")

    def set_comdat(self, comdat: str) -> None:
        """Moves a symbol that is in a comdat to another one, or with "" to none."""
        text = f"{'' if self.is_function else ','} comdat({comdat})" if comdat else ""
        self.suffix = _COMDAT.sub(lambda found: text if found[1] else found[0], self.suffix)

    def make_internal(self) -> None:
        self.linkage = "internal"
        self.scope = ""
        self.set_comdat("")

    def drop_tls_model(self) -> None:
        """Has a thread-local variable use the general model, which works in any shared library."""
        self.prefix = re.sub(r"thread_local\(\w+\)", "thread_local", self.prefix)

    def set_pointers(self, items: Sequence[str]) -> None:
        """Makes a variable an array of `items`, each of which is like `ptr @name`."""
        self.type = f"[{len(items)} x ptr]"
        self.body = f"[{', '.join(items)}]"

    def references(self) -> list[str]:
        return globals_in(self.suffix) + globals_in(self.body)

    def declaration(self) -> "Symbol":
        """Returns the symbol by which another module would refer to this one."""
        linkage = "extern_weak" if self.linkage == "extern_weak" else "external"
        kept = r" addrspace\(\d+\)| #\d+" if self.is_function else r", align \d+| #\d+"
        suffix = "".join(re.findall(kept, re.sub(STRING, "", self.suffix)))
        declared = replace(self, linkage=linkage, scope="", suffix=suffix, body="")
        if self.kind not in ("alias", "ifunc"):
            return declared
        result, parameters = split_type(self.type)
        if parameters:
            return replace(declared, kind="function", prefix=f"{result} ", type=parameters[1:-1])
        return replace(declared, kind="global")

    def __str__(self) -> str:
        start = f"{self.linkage} {self.scope}{self.prefix}"
        if self.is_function:
            header = f"{start}{self.name}({self.type}){self.suffix}"
            return f"define {header} {{\n{self.body}\n}}" if self.body else f"declare {header}"
        start = start.removeprefix("external ") if self.body else start
        gap = ", " if self.kind in ("alias", "ifunc") else " "
        return f"{self.name} = {start}{self.kind} {self.type}{gap}{self.body}{self.suffix}"


def _function(header: str, body: str) -> Symbol:
    found = _FUNCTION.match(header)
    assert found, header
    linkage, scope, prefix, name, rest = found.groups("")
    end = closing(rest, 0)
    parameters, suffix = rest[1 : end - 1], rest[end:]
    return Symbol(name, "function", linkage or "external", scope, prefix, parameters, suffix, body)


def _variable(line: str) -> Symbol:
    found = _VARIABLE.match(line)
    assert found, line
    name, linkage, scope, prefix, kind, rest = found.groups("")
    tail = _VARIABLE_SUFFIX.search(rest, max(0, len(rest) - _SUFFIX_LIMIT))
    assert tail
    rest = rest[: tail.start()]
    kind_of_value, body = split(rest) if kind in ("alias", "ifunc") else split_type(rest)
    return Symbol(name, kind, linkage or "external", scope, prefix, kind_of_value, tail[0], body)


def _with_names_for_numbers(text: str) -> str:
    """Names the unnamed symbols. LLVM numbers them in order, so they could not be moved."""
    stem = "@xad_unnamed_"
    while stem in text:
        stem += "_"
    return rename_globals(text, lambda name: stem + name[1:] if name[1].isdigit() else name)


class TextModule:
    """A module, from the text that LLVM prints. Text in any other layout may be misread."""

    def __init__(self, text: str) -> None:
        self.preamble: list[str] = []
        """The file's name, the target, assembly, named types and comdats."""
        self.symbols: dict[str, Symbol] = {}
        self.declared_metadata: dict[str, str] = {}
        """What was attached to each declaration of a function. It is not printed again."""
        self._groups: dict[str, list[str]] = {}
        metadata: list[str] = []
        if re.search(r"@\d", text):
            text = _with_names_for_numbers(text)
        text = _CONTINUATION.sub(" ", text) + "\n"
        position = 0
        while position < len(text):
            end = text.index("\n", position)
            line = text[position:end]
            if line.startswith("!"):  # Metadata comes last.
                metadata = text[position:].split("\n")
                break
            if line.startswith("define "):
                start = end + 1
                end = text.index("\n}\n", end) + 2
                self.add(_function(line.removesuffix(" {"), text[start : end - 2]))
            elif line.startswith("declare "):
                self.add(declared := _function(line, ""))
                if attached := re.match(f"declare((?: {ATTACHMENT})+)", line):
                    self.declared_metadata[declared.name] = attached[1]
            elif line.startswith("@"):
                self.add(_variable(line))
            elif line.startswith("attributes "):
                number, _, words = line.removeprefix("attributes ").partition(" = ")
                self._groups[number] = split(words[1:-1], " ")
            elif line and not line.startswith(";"):
                self.preamble.append(line)
            position = end + 1
        self.metadata = Metadata([line for line in metadata if line])

    def __str__(self) -> str:
        groups = (f"attributes {n} = {{ {' '.join(words)} }}" for n, words in self._groups.items())
        symbols = map(str, self.symbols.values())
        return "\n".join([*self.preamble, *symbols, *groups, *self.metadata.lines, ""])

    def copy(self) -> "TextModule":
        other = copy(self)
        other.preamble = list(self.preamble)
        other._groups = dict(self._groups)
        other.symbols = {name: replace(symbol) for name, symbol in self.symbols.items()}
        other.metadata = Metadata(list(self.metadata.lines))
        return other

    def setting(self, key: str) -> str:
        """Returns the value of `source_filename`, `target triple` or `target datalayout`."""
        values = (line.partition(" = ")[2] for line in self.preamble if line.startswith(key))
        return unquote(next(values, ""))

    def name_source(self, path: str) -> None:
        """Gives a file's name to a module that was written without one."""
        unnamed, named = 'source_filename = "<string>"', f"source_filename = {quote(path)}"
        self.preamble = [named if line == unnamed else line for line in self.preamble]

    def named_types(self) -> dict[str, str]:
        """Returns the definition of each named type."""
        return {found[1]: found[2] for found in map(_NAMED_TYPE.match, self.preamble) if found}

    def add(self, symbol: Symbol) -> None:
        self.symbols[symbol.name] = symbol

    def declare(self, name: str, result: str, parameters: str) -> None:
        """Declares a function, unless there is a symbol of that name."""
        if name not in self.symbols:
            self.add(Symbol(name, "function", prefix=f"{result} ", type=parameters))

    def define(self, name: str, result: str, parameters: str, lines: Sequence[str]) -> None:
        """Adds an internal function. Its `lines` are instructions and labels, after `entry:`."""
        body = "\n".join(line if line.endswith(":") else f"  {line}" for line in ("entry:", *lines))
        self.add(Symbol(name, "function", "internal", "", f"{result} ", parameters, body=body))

    def add_string(self, stem: str, text: str) -> str:
        """Adds a private C string, and returns its name."""
        name = self.fresh(stem)
        terminated = f"{text}\0"
        type = f"[{len(terminated.encode(errors='surrogateescape'))} x i8]"
        self.add(Symbol(name, "constant", "private", type=type, body=f"c{quote(terminated)}"))
        return name

    def unused_names(self, stem: str) -> Iterator[str]:
        """Yields the names like `@stem_1` that are not taken."""
        names = (f"@{stem}_{number}" for number in count(1))
        return (name for name in names if name not in self.symbols)

    def fresh(self, stem: str) -> str:
        return next(self.unused_names(stem))

    def functions(self) -> list[Symbol]:
        """Returns the functions that have bodies."""
        return [symbol for symbol in self.symbols.values() if symbol.is_function and symbol.body]

    def reach(self, roots: Iterable[str], seen: set[str] | None = None) -> set[str]:
        """Returns `roots` and all that they name, directly or not, without entering `seen`."""
        found: set[str] = set()
        pending = list(roots)
        while pending:
            name = pending.pop()
            if name not in found and not (seen and name in seen):
                found.add(name)
                pending += self.symbols[name].references() + self.pointees(self.symbols[name])
        return found

    def pointees(self, symbol: Symbol) -> list[str]:
        """Returns the variables that a variable is marked as perhaps pointing into."""
        marks = (a for a in self.attributes(symbol.suffix) if a.startswith(POINTS_INTO))
        names = (f"@{name}" for mark in marks for name in unquote(mark[len(POINTS_INTO) :]).split())
        return [name for name in names if name in self.symbols]

    def live(self) -> set[str]:
        """Returns the symbols that another module can use, and all that they reach."""
        comdats = {name: symbol.comdat for name, symbol in self.symbols.items()}
        members = Counter(filter(None, comdats.values()))
        # The linker keeps a comdat of several members whole, if it keeps any of them.
        return self.reach(
            name
            for name, symbol in self.symbols.items()
            if not symbol.is_discardable or members[comdats[name]] > 1
        )

    def keep(self, names: set[str]) -> None:
        """Removes all symbols but `names`, which must refer to no others."""
        self.symbols = {name: symbol for name, symbol in self.symbols.items() if name in names}
        self.metadata = Metadata(
            [
                rename_globals(line, lambda n: n if n in names else "null") if "@" in line else line
                for line in self.metadata.lines
            ]
        )

    def aliasee(self, name: str) -> str:
        """Returns the symbol that `name` certainly stands for: itself, unless it is an alias."""
        symbol = self.symbols[name]
        if symbol.kind == "alias" and symbol.target in self.symbols and not symbol.is_interposable:
            return self.aliasee(symbol.target)
        return name

    def aliases_of(self, name: str) -> list[Symbol]:
        return [s for s in self.symbols.values() if s.kind == "alias" and s.target == name]

    def attributes(self, suffix: str) -> list[str]:
        """Returns the attributes in the group that the suffix of a symbol or a call names."""
        found = outside_strings(_GROUP, suffix) if "#" in suffix else None
        return self._groups[found[1]] if found else []

    def attribute(self, symbol: Symbol, name: str) -> str | None:
        """Returns the value of a string attribute, which may be "", or None if it is absent."""
        for word in self.attributes(symbol.suffix):
            key, _, value = word.partition("=")
            if key == f'"{name}"':
                return unquote(value)
        return None

    def group(self, attributes: Iterable[str]) -> str:
        """Makes a group of `attributes`, and returns the text that names it in a suffix."""
        if not (words := list(attributes)):
            return ""
        number = f"#{len(self._groups)}"
        self._groups[number] = words
        return f" {number}"

    def edit_attributes(self, symbol: Symbol, edit: Callable[[list[str]], list[str]]) -> None:
        """Gives `symbol` what `edit` makes of its attributes. Others of its group keep theirs."""
        old = self.attributes(symbol.suffix)
        if (new := edit(old)) == old:
            return
        if symbol.is_function:
            symbol.suffix = self.with_attributes(symbol.suffix, new)
        else:
            symbol.suffix = self.with_attributes(symbol.suffix, []) + self.group(new)

    def with_attributes(self, suffix: str, attributes: Iterable[str]) -> str:
        """Returns the suffix of a function or a call, with `attributes` in place of its own."""
        if found := outside_strings(_GROUP, suffix):
            suffix = suffix[: found.start()] + suffix[found.end() :]
        before = re.match(r"(?: \w*unnamed_addr| addrspace\(\d+\))*", suffix)
        place = before.end() if before else 0
        return suffix[:place] + self.group(attributes) + suffix[place:]

    def groups_with(self, start: str) -> list[str]:
        """Returns the numbers, with their `#`, of the groups in which an attribute starts so."""
        return [n for n, words in self._groups.items() if any(w.startswith(start) for w in words)]

    def add_attribute(self, symbol: Symbol, attribute: str) -> None:
        self.edit_attributes(symbol, lambda old: old if attribute in old else [*old, attribute])

    def subprogram(self, function: Symbol) -> str:
        """Returns the reference to the debug information of `function`, or ""."""
        found = outside_strings(r" !dbg (!\d+)", function.suffix)
        return found[1] if found else ""

    def source_name(self, function: Symbol) -> str:
        """Returns the name by which the user knows `function`."""
        name = self.metadata.node(self.subprogram(function)).get("name")
        return unquote(name) if name else plain(function.name)
