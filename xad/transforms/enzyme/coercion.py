"""Fits values to the types that C code declared for them.

The two sides of an `__enzyme_*` call may spell one struct differently: as a struct, a vector,
separate values, or floats packed into integer registers. Most conversions here go by way of the
flat list of its scalars.
"""

from collections.abc import Iterator

from xdsl.dialects.builtin import StringAttr, f32
from xdsl.ir import Attribute, Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import symbol_name
from xad.dialects.layout import fields, size_of
from xad.dialects.llvm import LLVMStructType
from xad.dialects.names import demangle
from xad.dialects.op_info import integer_of
from xad.dialects.types import POINTER, bits, is_aggregate, is_float, is_integer, is_vector

_C_NAMES = {
    "f32": "float", "f64": "double", "f80": "long double", "!llvm.ptr": "pointer",
    "i1": "bool", "i8": "char", "i16": "short", "i32": "int", "i64": "long",
}  # fmt: skip


def c_type(type: Attribute) -> str:
    """Returns a type as C spells it, for a diagnostic."""
    if is_aggregate(type) or is_vector(type):
        return "{" + ", ".join(map(c_type, scalar_types(type))) + "}"
    return _C_NAMES.get(str(type), str(type))


def quoted(symbol: Operation) -> str:
    """Returns a symbol's name as the user wrote it, in quotes."""
    source = symbol.attributes.get("xad_source")
    return f"'{demangle(source.data if isinstance(source, StringAttr) else symbol_name(symbol))}'"


def convert(
    b: Builder, value: SSAValue, type: Attribute, is_signed: bool = True
) -> SSAValue | None:
    """Converts `value` as C would for a parameter, or returns None if that changes its meaning."""
    if value.type == type:
        return value
    if is_vector(type) or is_vector(value.type):
        return None
    if is_float(type) and is_float(value.type):
        return b.value(
            "arith.extf" if bits(type) > bits(value.type) else "arith.truncf", (value,), type
        )
    if is_integer(type) and is_integer(value.type):
        if bits(type) == 1:
            return b.compare("ne", value, 0)
        return b.resize(value, type, signed=is_signed and bits(value.type) > 1)
    return b.zero(type) if type == POINTER and integer_of(value) == 0 else None


def scalar_types(type: Attribute) -> list[Attribute]:
    if is_aggregate(type) or is_vector(type):
        return [scalar for _, member in fields(type) for scalar in scalar_types(member)]
    return [type]


def scalars(b: Builder, value: SSAValue) -> Iterator[SSAValue]:
    """Yields the scalars in a value, in order."""
    if not (is_aggregate(value.type) or is_vector(value.type)):
        yield value
    for index in range(len(fields(value.type))):
        yield from scalars(b, (b.lane if is_vector(value.type) else b.extract)(value, index))


def assemble(b: Builder, type: Attribute, parts: Iterator[SSAValue]) -> SSAValue:
    """Builds a value of this type from the next scalars. This is the inverse of `scalars`."""
    if not (is_aggregate(type) or is_vector(type)):
        return next(parts)
    members = [assemble(b, member, parts) for _, member in fields(type)]
    return (b.vector if is_vector(type) else b.pack)(type, members)


def fit(b: Builder, values: Values, type: Attribute, exactly: bool = False) -> SSAValue | None:
    """Returns `values` as one value of a type with the same layout, or None if they do not fit.

    Unless `exactly`, a lone scalar type takes the first of them and drops the rest.
    """
    if not values:
        return None if len(scalar_types(type)) > 1 or is_integer(type) else b.zero(type)
    parts, wanted = [part for value in values for part in scalars(b, value)], scalar_types(type)
    if len(parts) == len(wanted):
        attempts = [convert(b, part, each) for part, each in zip(parts, wanted, strict=True)]
        converted = [part for part in attempts if part]
        if len(converted) == len(wanted):
            return assemble(b, type, iter(converted))
    whole = LLVMStructType.of([value.type for value in values])
    if _is_packing_of(type, whole) or _is_packing_of(whole, type):
        memory = b.alloca(b.constant(size_of(whole) + 8))
        b.store(b.pack(whole, values), memory)
        return b.load(memory, type)
    return convert(b, parts[0], type) if wanted == [type] and not exactly else None


def reinterpret(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    """Returns the same bytes as another type of the same size."""
    memory = b.alloca(b.constant(size_of(type)))
    b.store(value, memory)
    return b.load(memory, type)


def is_float_pair(type: Attribute) -> bool:
    """Returns whether it is how clang passes two floats, for which rustc and flang use a double."""
    return is_vector(type) and scalar_types(type) == [f32, f32]


def _is_packing_of(packed: Attribute, loose: Attribute) -> bool:
    """Returns whether a type is another with some members packed into integer registers."""
    packed_scalars, loose_scalars = scalar_types(packed), scalar_types(loose)
    return (
        (size_of(packed) + 7) // 8 == (size_of(loose) + 7) // 8
        and len(packed_scalars) < len(loose_scalars)
        and any(map(is_integer, packed_scalars))
        and any(map(is_integer, loose_scalars))
    )
