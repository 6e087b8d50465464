"""Reads the globals that register rules, checks them, and notes them on what they name.

A function gets `xad_inactive`, or entries in the dictionary `xad_rules`:

    forward, augmented, reverse    the adapter of a rule
    like                           the library function whose derivative it has
    size, freed                    the argument that is an allocation's size, or is released

A global gets `xad_inactive`, or `xad_shadow`, which names the program's own shadow of it.
"""

import re
from collections.abc import Callable
from typing import cast

from xdsl.dialects.builtin import DictionaryAttr, StringAttr, SymbolRefAttr, UnitAttr, f64
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, erase, integer
from xad.dialects.functions import (
    callee_name,
    entry,
    is_defined,
    is_function,
    is_variadic,
    signature,
    symbol_name,
)
from xad.dialects.layout import size_of
from xad.dialects.locations import error_at
from xad.dialects.marks import Mark
from xad.dialects.names import is_checkpoint_marker
from xad.dialects.op_info import integer_of, producer
from xad.dialects.ops import CallOp, InsertValueOp, InvokeOp, LLVMGlobalOp, defining_op
from xad.dialects.types import POINTER, holds_pointer, is_aggregate, is_float, is_integer
from xad.ir.addresses import symbol_at
from xad.ir.loops import terminator
from xad.ir.registrations import registered
from xad.ir.symbols import Symbols
from xad.rules.allocation import AllocationRule, ReleaseRule
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import EXPANSIONS, RULES
from xad.transforms.enzyme.adapters import forward_adapter, reverse_adapters, split_forward_adapter
from xad.transforms.enzyme.coercion import quoted
from xad.transforms.enzyme.parameters import starts_pair
from xad.transforms.enzyme.values import Mismatch

Item = Operation | str | int | None
"""One member of an initialiser: a symbol, a string or a number. Null is 0."""


def _items(value: SSAValue, symbols: Symbols) -> list[Item]:
    """Returns the members of a global's initialiser, with nested aggregates flattened."""
    if is_aggregate(value.type):
        members: dict[tuple[int, ...], SSAValue] = {}
        while insert := defining_op(value, InsertValueOp):
            members.setdefault(insert.path, insert.value)
            value = insert.container
        return [item for at in sorted(members) for item in _items(members[at], symbols)]
    while conversion := producer(value, "llvm.inttoptr", "llvm.ptrtoint"):
        value = conversion.operands[0]
    return [symbols[name] if (name := symbol_at(value)) else integer_of(value)]


def _text(item: Item) -> str | None:
    """Returns the string that an item is, if it is one."""
    value = item.properties.get("value") if isinstance(item, Operation) else None
    return value.data.partition("\0")[0] if isinstance(value, StringAttr) else None


class _Registry:
    """Reads registrations, with a method for each kind, named as Enzyme names that kind."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self._sources: dict[tuple[Operation, str], object] = {}

    def _functions(self, items: list[Item], form: str) -> list[Operation]:
        """Returns the items, having checked that they are as many functions as `form` shows."""
        functions = [item for item in items if isinstance(item, Operation) and is_function(item)]
        if len(functions) != len(items) or len(items) != form.count(",") + 1:
            raise Mismatch("does not hold the functions that it should", f"initialise it as {form}")
        if is_variadic(functions[0]):
            raise Mismatch(
                f"names {quoted(functions[0])}, which is variadic",
                "register a wrapper with fixed parameters",
            )
        return functions

    def _is_new(self, function: Operation, topic: str, *given: Operation | str | int) -> bool:
        """Returns whether a registration is the first on its topic. A different second is an error.

        A header may make the same one in each file, with that file's copy of a rule.
        """
        source = [
            (item.location, symbol_name(item).partition(".")[0])
            if isinstance(item, Operation)
            else item
            for item in given
        ]
        known = self._sources.setdefault((function, topic), source)
        if known != source:
            raise Mismatch(
                f"gives {quoted(function)} a second {topic}", "remove one of the registrations"
            )
        return known is source

    @staticmethod
    def _note(function: Operation, **entries: Attribute) -> None:
        old = cast(DictionaryAttr, function.attributes.get("xad_rules", DictionaryAttr({})))
        function.attributes["xad_rules"] = DictionaryAttr({**old.data, **entries})

    def register_derivative(self, items: list[Item]) -> None:
        primal, rule = self._functions(items, "{function, forward}")
        if self._is_new(primal, "forward rule", rule):
            adapter = forward_adapter(primal, rule, self.symbols)
            self._note(primal, forward=SymbolRefAttr(symbol_name(adapter)))

    def register_splitderivative(self, items: list[Item]) -> None:
        """Reads a forward rule in two halves. A rule in one piece takes precedence."""
        primal, first, second = self._functions(items, "{function, augmented, forward}")
        is_new = self._is_new(primal, "split forward rule", first, second)
        if is_new and "forward" not in registered(primal):
            adapter = split_forward_adapter(primal, first, second, self.symbols)
            self._note(primal, forward=SymbolRefAttr(symbol_name(adapter)))

    def register_gradient(self, items: list[Item]) -> None:
        primal, first, second = self._functions(items[:3], "{function, augmented, reverse}")
        by_pointer = [_parameter_by_pointer(item, primal) for item in items[3:]]
        if self._is_new(primal, "reverse rule", first, second):
            adapters = reverse_adapters(primal, first, second, by_pointer, self.symbols)
            augmented, reverse = (SymbolRefAttr(symbol_name(adapter)) for adapter in adapters)
            self._note(primal, augmented=augmented, reverse=reverse)

    def _symbols(self, items: list[Item]) -> list[Operation]:
        named = [item for item in items if isinstance(item, Operation)]
        if not named or any(item for item in items if not isinstance(item, Operation)):
            raise Mismatch("names no function or global", "initialise it with the address of one")
        return named

    def inactive(self, items: list[Item]) -> None:
        for symbol in self._symbols(items):
            symbol.attributes["xad_inactive"] = UnitAttr()

    def nofree(self, items: list[Item]) -> None:
        """Only checks the registration, as xad finds out for itself what a function frees."""
        self._symbols(items)

    def sparse_accumulate(self, items: list[Item]) -> None:
        """Only checks the registration, which lets Enzyme skip iterations and changes no value."""
        self._symbols(items)

    def error_log(self, items: list[Item]) -> None:
        """Notes the program's `enzymeLogError`, which the front end registers."""
        (function,) = self._functions(items, "{function}")
        if signature(function) != ((f64, f64, *[POINTER] * 5), ()):
            raise Mismatch(
                f"names {quoted(function)}, which has other types than it should",
                "it takes two doubles and five strings, and returns nothing",
            )
        function.attributes[Mark.ERROR_LOG] = UnitAttr()

    def emptyfn_inactive(self, _: list[Item]) -> None:
        """Makes inactive each function that is called, and has no body and no rule."""
        for call in self.symbols.module.walk():
            name = (callee_name(call) or "") if isinstance(call, CallOp | InvokeOp) else ""
            if name not in self.symbols or is_defined(self.symbols[name]):
                continue
            is_known = RULES.get(f"@{name}") or EXPANSIONS.get(f"@{name}")
            is_ours = "__enzyme_" in name or name.startswith(("llvm.", "xad_"))
            is_ours = is_ours or is_checkpoint_marker(name)
            if not (is_known or is_ours or registered(self.symbols[name])):
                self.symbols[name].attributes["xad_inactive"] = UnitAttr()

    def shadow_global(self, items: list[Item]) -> None:
        """Reads one pair of a global and its shadow, or a table of such pairs."""
        named = [item for item in items if isinstance(item, LLVMGlobalOp)]
        if not named or len(named) != len(items) or len(named) % 2:
            raise Mismatch("does not hold pairs of globals", "initialise it as {&global, &shadow}")
        for primal, shadow in zip(named[::2], named[1::2], strict=True):
            sizes = [size_of(variable.global_type) for variable in (primal, shadow)]
            if primal is shadow or 0 < sizes[1] < sizes[0]:
                raise Mismatch(
                    f"names {quoted(shadow)} as the shadow of {quoted(primal)}",
                    "give it another global of the same type, or at width N an array of N",
                )
            if self._is_new(primal, "shadow", symbol_name(shadow)):
                primal.attributes["xad_shadow"] = SymbolRefAttr(symbol_name(shadow))

    def function_like(self, items: list[Item]) -> None:
        """Reads a statement that a function has the derivative of one in the C library."""
        form = '{function, "name"}'
        if len(items) != 2 or (name := _text(items[1])) is None:
            raise Mismatch("does not hold a function and a name", f"initialise it as {form}")
        (function,) = self._functions(items[:1], "{function}")
        (inputs, outputs), rule = signature(function), RULES.exact.get(f"@{name}")
        if isinstance(rule, ElementaryRule):
            # "sinf" and "sinl" are recorded as "sin".
            name = next(n for n in (name[:-1], name) if RULES.exact.get(f"@{n}") is rule)
            fits = _fits_formula(function, rule)
        elif isinstance(rule, AllocationRule):
            fits = outputs == (POINTER,) and len(inputs) > max(rule.size)
            fits = fits and all(is_integer(inputs[n]) for n in rule.size)
        elif isinstance(rule, ReleaseRule):
            fits = inputs[rule.pointer : rule.pointer + 1] == (POINTER,)
        else:
            raise Mismatch(
                f"likens {quoted(function)} to '{name}', for which xad has no formula",
                "name a function of libm whose arguments are numbers, or malloc, calloc or free",
            )
        if not fits:
            raise Mismatch(
                f"likens {quoted(function)} to '{name}', whose parameters or result differ",
                "register a wrapper with the same signature",
            )
        if self._is_new(function, "likeness", name):
            self._note(function, like=StringAttr(name))

    def allocation_like(self, items: list[Item]) -> None:
        """Reads a statement that a function allocates, and that another, if given, frees."""
        form = '{allocate, (void *)index of the size, "-1", deallocate}'
        size = items[1] if len(items) > 1 else None
        text = _text(items[2]) if len(items) > 2 else None
        if len(items) != 4 or not isinstance(size, int) or (text is None and items[3] != 0):
            raise Mismatch("does not describe an allocator", f"initialise it as {form}")
        (allocate,) = self._functions(items[:1], "{allocate}")
        inputs, outputs = signature(allocate)
        if outputs != (POINTER,) or not (0 <= size < len(inputs) and is_integer(inputs[size])):
            raise Mismatch(
                f"names {quoted(allocate)}, which must return a pointer and take a size in"
                f" position {size}",
                "count the positions from 0",
            )
        if self._is_new(allocate, "size", size):
            self._note(allocate, size=integer(size))
        if items[3] != 0:
            (release,) = self._functions(items[3:], "{deallocate}")
            taken, words = signature(release).inputs, (text or "").replace(" ", "").split(",")
            if words.count("-1") != 1 or taken[words.index("-1") :][:1] != (POINTER,):
                raise Mismatch(
                    f"does not say which argument of {quoted(release)} is the pointer",
                    "list its arguments with commas between them, and -1 for the pointer",
                )
            self._note(release, freed=integer(words.index("-1")))


def _parameter_by_pointer(item: Item, function: Operation) -> int:
    """Reads a string such as "byref_2", which follows the functions of a gradient."""
    found, inputs = re.fullmatch(r"byref_(\d+)", _text(item) or ""), signature(function).inputs
    index = int(found[1]) if found else len(inputs)
    is_split = starts_pair(function, index) or starts_pair(function, index - 1)
    if index >= len(inputs) or is_split or holds_pointer(inputs[index]):
        raise Mismatch(
            f"has an item after its functions that names no number among the parameters of"
            f" {quoted(function)}",
            'write "byref_N", counting from 0, for a number that the rules take by pointer',
        )
    return index


def _fits_formula(function: Operation, rule: ElementaryRule) -> bool:
    """Returns whether a function takes and returns what an elementary rule's formulas do."""
    inputs, outputs = signature(function)
    if len(inputs) != len(rule.partials) or len(outputs) != 1 or not any(map(is_float, inputs)):
        return False
    pairs = zip(inputs, rule.partials, strict=True)
    return is_float(outputs[0]) and all(
        type == outputs[0] or (is_integer(type) and not partial) for type, partial in pairs
    )


_KINDS: dict[str, Callable[[_Registry, list[Item]], None]] = {
    method.__name__: method
    for method in (
        _Registry.register_derivative,
        _Registry.register_splitderivative,
        _Registry.register_gradient,
        _Registry.inactive,
        _Registry.nofree,
        _Registry.sparse_accumulate,
        _Registry.error_log,
        _Registry.emptyfn_inactive,
        _Registry.shadow_global,
        _Registry.function_like,
        _Registry.allocation_like,
    )
}


def _empty(variable: Operation) -> None:
    """Zeroes a registration, so that what it names does not seem to have its address taken."""
    last = terminator(entry(variable))
    zero = Builder.at(last).value("llvm.mlir.zero", (), last.operands[0].type)
    last.operands = [zero]
    for op in list(entry(variable).ops)[-3::-1]:
        erase(op)


def read_registrations(symbols: Symbols) -> None:
    """Reads every global whose name has "__enzyme_" in it."""
    registry = _Registry(symbols)
    # The option for functions with no body comes last, since it spares those that have a rule.
    for name, variable in sorted(symbols.items(), key=lambda item: "emptyfn" in item[0]):
        if not (
            "__enzyme_" in name and isinstance(variable, LLVMGlobalOp) and is_defined(variable)
        ):
            continue
        items = _items(terminator(entry(variable)).operands[0], symbols)
        functions = [item for item in items if isinstance(item, Operation) and is_function(item)]
        kind = re.search("__enzyme_(" + "|".join(_KINDS) + ")", name)
        try:
            if kind:
                _KINDS[kind[1]](registry, items)
                _empty(variable)
            elif any(isinstance(item, Operation) for item in items):
                known = ", ".join(f"__enzyme_{kind}" for kind in _KINDS)
                raise Mismatch("is not a kind of registration that xad has", f"use one of {known}")
        except Mismatch as mismatch:
            problem, remedy = mismatch.args
            site = next(filter(is_defined, functions), variable)
            raise error_at(site, f"{quoted(variable)} {problem}", remedy) from None
