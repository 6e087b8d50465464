"""Splits a large module into parts, which LLVM can optimise or compile one by one.

The first part keeps the module's variables, and whatever else cannot move. Each other function goes
to the part that a hash of its name picks, so an edit to one function leaves most parts as they
were. A local symbol that two parts use is *exposed*: it becomes external and hidden.

If the parts are to be optimised, the cuts spare the calls that LLVM would inline. A local function
that is short enough to inline belongs to no part: each part that calls it has a private copy. A
part is also *offered* the other short functions that it calls and the constants that it uses, as
`available_externally` definitions.

How a module is split depends only on the module, and not on the number of cores.
"""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

from xad.graphs import components, reachable
from xad.llvm.text.module import USED_LISTS, Symbol, TextModule
from xad.llvm.text.standalone import standalone_text
from xad.llvm.text.syntax import addresses_in, spell

_LINES_PER_PART = 8_000
_MOST_COST_TO_COPY = 80
"""At O3, LLVM inlines a function that has several callers if it costs about 50 instructions."""
_MOST_COST_TO_INLINE_ONCE = 3_000
"""The same for a function that has only one call."""
_COST_OF_CALL = 5
_LONGEST_OFFERED_CONSTANT = 1 << 14
_EXPOSED = {
    "private": "external",
    "internal": "external",
    "linkonce": "weak",
    "linkonce_odr": "weak_odr",
}
_VARIANT_ATTRIBUTE = '"vector-function-abi-variant"'
_DEBUG_SECTIONS = re.compile(r"emissionKind: (?!NoDebug)")


def is_divisible(text: str) -> bool:
    """Returns whether a module lacks assembly and labels' addresses, which tie symbols together."""
    return "\nmodule asm " not in text and "blockaddress(" not in text


class Partition:
    """A division of a module's symbols into parts, which have labels. The first part's is ""."""

    def __init__(self, module: TextModule, is_for_optimiser: bool) -> None:
        self._module = module
        self._symbols = module.symbols
        self._is_for_optimiser = is_for_optimiser
        self._has_debug_sections = any(map(_DEBUG_SECTIONS.search, module.metadata.lines))
        self._variants = _vector_variants(module) if is_for_optimiser else {}
        self._references = {name: each.references() for name, each in self._symbols.items()}
        self._addresses = {
            name: addresses_in(each.suffix + each.body) for name, each in self._symbols.items()
        }
        functions = module.functions() if is_for_optimiser else ()
        self._costs = {function.name: _cost(function) for function in functions}
        self._weights: dict[str, int] = {}
        """The lines of each symbol, and of the private copies that it brings into a part."""
        self._copied = self._find_copied() if is_for_optimiser else set[str]()
        self._owned = self._assign()
        self._defined = {label: self._definitions(own) for label, own in self._owned.items()}
        self.exposed = {
            name: self._symbols[name]
            for label, defined in self._defined.items()
            for name in self._needed_by(defined)
            if name not in self._owned[label] and name not in self._copied
            if self._symbols[name].linkage in _EXPOSED
        }
        """The symbols that the parts give another linkage, as they were."""

    def sizes(self) -> dict[str, int]:
        """Returns the label of each part, with the number of its lines."""
        return {
            label: sum(_lines(self._symbols[name]) for name in defined)
            for label, defined in self._defined.items()
        }

    def text(self, label: str) -> str:
        """Returns one part, as a module that declares all that it needs of the others."""
        needed = self._needed_by(self._defined[label])
        # Variables keep their order, which decides their addresses. An edit may disturb any other.
        variables = [name for name in self._owned[label] if self._symbols[name].is_variable]
        names = dict.fromkeys([*variables, *sorted(needed)])
        symbols = [self._in_part(name, label) for name in names]
        variants = {name for listed in self._variants.values() for name in listed} & needed.keys()
        if variants and label:  # The first part has the module's own list.
            used = Symbol(USED_LISTS[1], "global", "appending", suffix=', section "llvm.metadata"')
            used.set_pointers([f"ptr {name}" for name in sorted(variants)])
            symbols.append(used)
        keeps_debug_information = self._has_debug_sections and not label
        return standalone_text(self._module, symbols, label, keeps_debug_information)

    def _in_part(self, name: str, label: str) -> Symbol:
        """Returns what stands for a symbol in one part."""
        symbol = replace(self._symbols[name])
        if name in self.exposed:
            symbol.scope = "hidden " if symbol.is_local else symbol.scope
            symbol.linkage = _EXPOSED[symbol.linkage]
        if name in self._owned[label] or name in self._copied or not symbol.body:
            return symbol
        if name not in self._defined[label]:
            return replace(symbol.declaration(), scope=symbol.scope)
        symbol.linkage = "available_externally"
        symbol.set_comdat("")
        return symbol

    # What a part holds

    def _uses(self, name: str) -> list[str]:
        """Returns the symbols that a definition names, and the vector variants of its calls."""
        body = self._symbols[name].body
        groups = re.findall(r" (#\d+)", body) if self._variants else ()
        return self._references[name] + [x for n in groups for x in self._variants.get(n, ())]

    def _needed_by(self, defined: Iterable[str]) -> dict[str, None]:
        """Returns the symbols that a part must define or declare, if it defines these."""
        return dict.fromkeys(used for name in defined for used in (name, *self._uses(name)))

    def _definitions(self, owned: Iterable[str]) -> dict[str, None]:
        """Returns the symbols that a part defines, if it owns these."""

        def brought_by(name: str) -> list[str]:
            called = Counter(self._references[name]) - Counter(self._addresses[name])
            return [
                used
                for used in dict.fromkeys(self._references[name])
                if used in self._copied or self._is_offered(used, used in called)
            ]

        return reachable(owned, brought_by)

    def _is_offered(self, name: str, is_called: bool) -> bool:
        """Returns whether a part that uses a symbol of another's is shown its definition."""
        symbol = self._symbols[name]
        if not (self._is_for_optimiser and symbol.body) or symbol.is_interposable:
            return False
        if symbol.is_function:
            is_short = self._costs[name] <= _MOST_COST_TO_COPY
            return is_called and is_short and not self._is_never_inlined(symbol)
        # Nothing is gained from a string, and a message changes whenever its line of source moves.
        is_table = symbol.kind == "constant" and not symbol.body.startswith('c"')
        return is_table and len(symbol.body) <= _LONGEST_OFFERED_CONSTANT

    def _is_never_inlined(self, function: Symbol) -> bool:
        return "noinline" in self._module.attributes(function.suffix)

    def _find_copied(self) -> set[str]:
        """Returns the functions of which each part that calls them has a private copy."""
        uses = Counter(name for names in self._references.values() for name in names)
        has_address = {name for names in self._addresses.values() for name in names}
        copied = set[str]()
        costs = dict[str, int]()
        # Callees come first, so that their weights are known.
        for cycle in reversed(components(self._symbols, self._references.__getitem__)):
            for name in cycle:
                symbol = self._symbols[name]
                brought = copied.intersection(self._references[name])
                self._weights[name] = _lines(symbol) + sum(self._weights[x] for x in brought)
                costs[name] = self._costs.get(name, 0) + sum(costs[x] for x in brought)
                # No program can tell two copies apart, unless it has their addresses.
                is_private = symbol.is_local and not symbol.comdat and name not in has_address
                limit = _MOST_COST_TO_INLINE_ONCE if uses[name] == 1 else _MOST_COST_TO_COPY
                is_cheap = costs[name] <= limit
                is_inlined = symbol.is_function and is_cheap and not self._is_never_inlined(symbol)
                if is_private and is_inlined:
                    copied.add(name)
        return copied

    # Which part owns what

    def _assign(self) -> dict[str, dict[str, None]]:
        """Returns the symbols that each part owns."""
        weights = {
            name: self._weights.get(name) or _lines(symbol)
            for name, symbol in self._symbols.items()
            if symbol.body and symbol.linkage != "available_externally" and name not in self._copied
        }
        movable = self._movable(weights)
        small = {name for name in movable if weights[name] < _LINES_PER_PART // 2}
        # A power of two, so that an edit seldom changes it.
        count = 1 << (sum(weights[name] for name in small) // _LINES_PER_PART).bit_length()
        count = max(count // 2, 1)
        parts = defaultdict[str, dict[str, None]](dict, {"": {}})
        for name in weights:
            number = zlib.crc32(name.encode(errors="replace"))
            if name in small:
                parts[str(number % count)][name] = None
            else:
                parts[str(number) if name in movable else ""][name] = None
        return dict(parts)

    def _movable(self, names: Iterable[str]) -> set[str]:
        """Returns those of the definitions `names` that may leave the first part."""
        symbols = self._symbols
        members = Counter(symbol.comdat for symbol in symbols.values())
        aliases = [name for name, each in symbols.items() if each.kind in ("alias", "ifunc")]
        aliased = {target for name in aliases for target in self._references[name]}
        listed = (name for each in USED_LISTS for name in self._references.get(each, ()))
        # Inline assembly may name a symbol that is marked as used. It never names one of xad's.
        named = {name for name in listed if symbols[name].is_local and not name.startswith("@xad")}
        # These cannot be exposed, so whatever uses them stays with them.
        fixed = named | {
            name
            for name, symbol in symbols.items()
            if symbol.is_local and (symbol.comdat or name in aliases)
        }

        def is_movable(symbol: Symbol) -> bool:
            if not symbol.is_function or symbol.name in aliased:
                return False
            if symbol.comdat and members[symbol.comdat] > 1:  # The linker keeps all or none.
                return False
            if self._has_debug_sections and self._module.subprogram(symbol):
                return False
            defined = self._definitions([symbol.name]) if fixed else ()
            if named and any(" asm " in symbols[name].body for name in defined):
                return False
            return fixed.isdisjoint(self._needed_by(defined))

        return {name for name in names if is_movable(symbols[name])}


def _lines(symbol: Symbol) -> int:
    return symbol.body.count("\n")


def _cost(function: Symbol) -> int:
    """Returns an estimate of what LLVM's inliner charges for a function, in instructions."""
    count = function.body.count
    free = count(" getelementptr ") + count(" br label ") + count(" phi ") + count(" alloca ")
    calls = count(" call ") - count(" @llvm.")
    return count("\n  ") - free + _COST_OF_CALL * calls


def _vector_variants(module: TextModule) -> dict[str, list[str]]:
    """Returns for each group of attributes the functions that it offers to LLVM's vectoriser.

    Only the text of an attribute names them, so a part must list them to keep them until then.
    """
    variants = dict[str, list[str]]()
    for group in module.groups_with(_VARIANT_ATTRIBUTE):
        words = (x for x in module.attributes(f" {group}") if x.startswith(_VARIANT_ATTRIBUTE))
        names = map(spell, re.findall(r"\(([^()]+)\)", "".join(words)))
        variants[group] = [name for name in names if name in module.symbols]
    return variants
