"""Prints attributes as LLVM constants, exactly to the bit."""

import struct
from collections.abc import Iterator, Sequence
from typing import Any

from xdsl.dialects import builtin
from xdsl.ir import Attribute

from xad.dialects import llvm
from xad.dialects.floats import ExactFloatAttr, FloatConstant, float_bits
from xad.llvm.export.syntax import Unsupported, lanes, quoted, type_text

_HEX_PREFIXES = {"f16": "0xH", "bf16": "0xR", "f80": "0xK"}
_MARKERS = {"llvm.zero": "zeroinitializer", "llvm.undef": "undef", "llvm.poison": "poison"}


def _float(value: FloatConstant) -> str:
    """Returns LLVM's hexadecimal spelling of a float constant."""
    name = value.type.name
    if name in ("f32", "f64") and isinstance(value, builtin.FloatAttr):
        # A float is written as the double that equals it.
        return "0x" + struct.pack(">d", value.value.data).hex().upper()
    bits = float_bits(value)
    if name == "f128":
        high, low = divmod(bits, 1 << 64)
        return f"0xL{low:016X}{high:016X}"
    if name in _HEX_PREFIXES:
        return f"{_HEX_PREFIXES[name]}{bits:0{value.type.bitwidth // 4}X}"
    return f"bitcast (i{value.type.bitwidth} {bits} to {type_text(value.type)})"


def _scalar(value: float | FloatConstant, type: Attribute) -> str:
    if not isinstance(type, builtin.AnyFloat):
        if not isinstance(value, int) or type_text(type)[0] != "i":
            raise Unsupported(f"the constant does not fit the type {type}", "correct one of them")
        return str(value & 1 if type == builtin.i1 else value)
    if isinstance(value, FloatConstant) and value.type == type:
        return _float(value)
    number = value.value.data if isinstance(value, FloatConstant) else float(value)
    return _float(builtin.FloatAttr(number, type))


def splat(value: float | FloatConstant, type: Attribute) -> str:
    """Returns `value` as a constant of `type`, in every lane if that is a vector."""
    count, element = lanes(type)
    text = _scalar(value, element)
    return f"splat ({type_text(element)} {text})" if count else text


def members(type: Attribute) -> Sequence[Attribute]:
    """Returns the type of each member of a struct, an array or a vector."""
    if isinstance(type, llvm.LLVMStructType):
        return tuple(type.types)
    if isinstance(type, llvm.LLVMArrayType):
        return [type.type] * type.size.data
    count, element = lanes(type)
    return [element] * count


def aggregate(type: Attribute, values: Sequence[str]) -> str:
    """Returns a constant of the struct, array or vector `type` that holds `values`."""
    types = members(type)
    if len(types) != len(values):
        raise Unsupported(f"the constant does not fit the type {type}", "correct one of them")
    if isinstance(type, llvm.LLVMStructType):
        texts = list(map(type_text, types))
        brackets = ("<{", "}>") if type.packed else "{}"
    else:
        texts = [type_text(types[0])] * len(types) if types else []
        brackets = "[]" if isinstance(type, llvm.LLVMArrayType) else "<>"
    items = ", ".join(f"{text} {value}" for text, value in zip(texts, values, strict=True))
    return f"{brackets[0]}{items}{brackets[1]}"


def _filled(type: Attribute, values: Iterator[str]) -> str:
    """Returns a constant of the nested arrays and vectors `type`, filled from `values`."""
    if inner := members(type):
        return aggregate(type, [_filled(member, values) for member in inner])
    return next(values)


def _dense(attribute: builtin.DenseIntOrFPElementsAttr[Any], type: Attribute) -> str:
    """Returns a dense attribute as a constant of `type`, which may nest arrays and vectors."""
    if not any(attribute.data.data):
        return "zeroinitializer"
    count = 1
    element = type
    while inner := members(element):
        count *= len(inner)
        element = inner[0]
    # A complex element has two parts. Any other has none.
    parts, given = lanes(attribute.get_element_type())
    if type_text(element) != type_text(given) or len(attribute) not in (1, count // (parts or 1)):
        raise Unsupported(f"a constant of type {attribute.type} is not a {type}", "make them agree")
    values: Any = attribute.get_values()
    values = [part for pair in values for part in pair] if parts else values
    return _filled(
        type, iter([_scalar(value, element) for value in values] * (count // len(values)))
    )


def constant(attribute: Any, type: Attribute) -> str:  # noqa: ANN401
    """Returns the value of `attribute` as a constant of `type`."""
    match attribute:
        case builtin.IntegerAttr():
            return splat(attribute.value.data, type)
        case builtin.FloatAttr() | ExactFloatAttr():
            return splat(attribute, type)
        case builtin.DenseIntOrFPElementsAttr():
            return _dense(attribute, type)
        case builtin.StringAttr() | builtin.BytesAttr():
            return "c" + quoted(attribute.data)
        case builtin.ArrayAttr() if len(attribute) == len(types := members(type)):
            return aggregate(type, list(map(constant, attribute, types)))
        case _ if attribute.name in _MARKERS:
            return _MARKERS[attribute.name]
        case _:
            raise Unsupported(f"cannot compile a constant '{attribute.name}' of type {type}")
