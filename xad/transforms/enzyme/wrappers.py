"""Writes the functions that a request differentiates in place of the one that it names."""

from collections.abc import Mapping

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, StringAttr, UnitAttr
from xdsl.ir import Block, Operation

from xad.dialects.build import Builder, Values
from xad.dialects.functions import argument_attributes, signature, symbol_name
from xad.dialects.layout import align_of, size_of
from xad.ir.symbols import Symbols, inherit_tuning, private_function
from xad.transforms.enzyme.parameters import is_from_clang


def returning_by_value(function: Operation, symbols: Symbols) -> Operation:
    """Wraps a function that returns a struct in memory in one that returns it as a value."""
    name = f"{symbol_name(function)}_xad_value"
    struct = argument_attributes(function, 0)["llvm.sret"]
    if name in symbols:
        return symbols[name]
    b = Builder(Block(arg_types=signature(function).inputs[1:]), None, function.location)
    room = b.alloca(b.constant(size_of(struct)), max(align_of(struct), 16))
    b.call(function, [room, *b.block.args])
    wrapper = _finish(name, b, [b.load(room, struct)], function, symbols)
    # These list parameters by position, and the wrapper lacks the first.
    for note in {"xad_continued", "xad_mixed"} & function.attributes.keys():
        words = str(function.attributes[note]).strip('"').split()
        wrapper.attributes[note] = StringAttr(
            " ".join(str(int(word) - 1) for word in words if word.isdigit())
        )
    if is_from_clang(function):
        wrapper.attributes["xad_from_clang"] = UnitAttr()
    return wrapper


def inactive_version(function: Operation, symbols: Symbols) -> Operation:
    """Wraps a function in one that does the same, and through which no derivative flows."""
    name = f"{symbol_name(function)}_xad_inactive"
    if name not in symbols:
        b = Builder(Block(arg_types=signature(function).inputs), None, function.location)
        wrapper = _finish(name, b, b.call(function, b.block.args).results, function, symbols)
        wrapper.attributes["xad_inactive"] = UnitAttr()
    return symbols[name]


def with_callbacks(function: Operation, known: Mapping[int, str], symbols: Symbols) -> Operation:
    """Wraps a function in one that passes it known callbacks, so that no others are considered."""
    name = "_".join([symbol_name(function), "xad_with", *(f"{n}_{f}" for n, f in known.items())])
    if name in symbols:
        return symbols[name]
    b = Builder(Block(arg_types=signature(function).inputs), None, function.location)
    arguments = [b.address(known[x.index]) if x.index in known else x for x in b.block.args]
    return _finish(name, b, b.call(function, arguments).results, function, symbols)


def _finish(name: str, b: Builder, results: Values, like: Operation, symbols: Symbols) -> Operation:
    """Adds a wrapper, which has the last parameters of `like`, and its name in diagnostics."""
    b.op("func.return", results)
    wrapper = private_function(name, b.block, [value.type for value in results])
    wrapper.location = like.location
    wrapper.attributes["xad_source"] = like.attributes.get(
        "xad_source", like.properties["sym_name"]
    )
    inherit_tuning(like, wrapper)
    count = len(signature(like).inputs)
    wrapper.properties["arg_attrs"] = ArrayAttr(
        DictionaryAttr(argument_attributes(like, n))
        for n in range(count - len(b.block.args), count)
    )
    return symbols.add(wrapper)
