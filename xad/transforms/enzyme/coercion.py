"""Fits values to the types that C code declared for them."""

from collections.abc import Iterator, Sequence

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
    if is_aggregate(type) or is_vector(type):
        return "{" + ", ".join(map(c_type, scalar_types(type))) + "}"
    return _C_NAMES.get(str(type), str(type))


def quoted(symbol: Operation) -> str:
    """Its name as the user wrote it."""
    source = symbol.attributes.get("xad_source")
    return f"'{demangle(source.data if isinstance(source, StringAttr) else symbol_name(symbol))}'"


def convert(
    b: Builder, value: SSAValue, type: Attribute, is_signed: bool = True
) -> SSAValue | None:
    """`value` as C would convert it for a parameter of `type`, if that keeps its meaning."""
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
    if not (is_aggregate(value.type) or is_vector(value.type)):
        yield value
    for index in range(len(fields(value.type))):
        yield from scalars(b, (b.lane if is_vector(value.type) else b.extract)(value, index))


def assemble(b: Builder, type: Attribute, parts: Iterator[SSAValue]) -> SSAValue:
    """The inverse of `scalars`."""
    if not (is_aggregate(type) or is_vector(type)):
        return next(parts)
    members = [assemble(b, member, parts) for _, member in fields(type)]
    return (b.vector if is_vector(type) else b.pack)(type, members)


def fit(b: Builder, values: Values, type: Attribute, exactly: bool = False) -> SSAValue | None:
    """`values` as a struct of the same layout, or unless `exactly` the first as a lone scalar."""
    if not values:
        return None if len(scalar_types(type)) > 1 or is_integer(type) else b.zero(type)
    parts, wanted = [part for value in values for part in scalars(b, value)], scalar_types(type)
    if len(parts) == len(wanted):
        converted = [c for part, t in zip(parts, wanted, strict=True) if (c := convert(b, part, t))]
        if len(converted) == len(wanted):
            return assemble(b, type, iter(converted))
    if _packs(values, type) or _packs(values, type, reverse=True):
        whole = LLVMStructType.of([value.type for value in values])
        memory = b.alloca(b.constant(size_of(whole) + 8))
        b.store(b.pack(whole, values), memory)
        return b.load(memory, type)
    return convert(b, parts[0], type) if wanted == [type] and not exactly else None


def reinterpret(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    """The same bytes as another type, of the same size."""
    memory = b.alloca(b.constant(size_of(type)))
    b.store(value, memory)
    return b.load(memory, type)


def is_float_pair(type: Attribute) -> bool:
    """Whether it is how clang passes a struct's two floats, where rustc and flang use a double."""
    return is_vector(type) and scalar_types(type) == [f32, f32]


def _packs(values: Values, type: Attribute, reverse: bool = False) -> bool:
    """Whether one side is the other with some of its members packed into integer registers."""
    sides: Sequence[Attribute] = LLVMStructType.of([value.type for value in values]), type
    loose, packed = (scalar_types(side) for side in sides[:: -1 if reverse else 1])
    same_words = len({-(-size_of(side) // 8) for side in sides}) == 1
    return (
        same_words
        and len(packed) < len(loose)
        and any(map(is_integer, packed))
        and any(map(is_integer, loose))
    )
