"""Spells names, strings and types as LLVM does, and reads MLIR's simple properties."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeGuard

from xdsl.dialects import builtin
from xdsl.ir import Attribute, Operation

from xad.dialects import llvm
from xad.dialects.llvm.types import parameter_list

_FLOATS: dict[type[Attribute], str] = {
    builtin.Float16Type: "half",
    builtin.BFloat16Type: "bfloat",
    builtin.Float32Type: "float",
    builtin.Float64Type: "double",
    builtin.Float80Type: "x86_fp80",
    builtin.Float128Type: "fp128",
}
_PLAIN_NAME = re.compile(r"[-A-Za-z$._][-\w$.]*", re.ASCII)
_UNPRINTABLE = re.compile(rb'[^ -~]|["\\]')


class Unsupported(Exception):
    """An error for something that cannot be printed. The writer adds the op's position."""

    def __init__(self, problem: str, remedy: str = "rewrite the input without it") -> None:
        self.problem, self.remedy = problem, remedy


def prop(op: Operation, name: str) -> Any:  # noqa: ANN401
    """Returns a property or an attribute of `op`, or None. The verifier has checked its type."""
    found = op.properties.get(name)
    return op.attributes.get(name) if found is None else found


def number(op: Operation, name: str) -> int:
    """Returns an integer or enumerated property, or 0 if it is absent."""
    found = prop(op, name)
    return 0 if found is None else found.value.data


def numbers(op: Operation, name: str) -> Sequence[int]:
    """Returns the integers in a dense property, or none if it is absent."""
    found = prop(op, name)
    return () if found is None else found.get_values()


def word(op: Operation, name: str, text: str) -> str:
    """Returns `text` if `op` has the flag `name`, and otherwise ""."""
    return "" if prop(op, name) is None else text


def choice(table: Mapping[int, str], op: Operation, name: str) -> str:
    """Returns the spelling, in `table`, of the enumerated property `name`."""
    if (index := number(op, name)) not in table:
        raise Unsupported(f"'{op.name}' has no {name} number {index}", "correct the property")
    return table[index]


def alignment(op: Operation) -> str:
    return f", align {bytes}" if (bytes := number(op, "alignment")) else ""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def quoted(text: str | bytes) -> str:
    """Returns an LLVM string literal, in which unprintable bytes are escaped."""
    data = text if isinstance(text, bytes) else text.encode(errors="surrogateescape")
    return '"' + _UNPRINTABLE.sub(lambda byte: b"\\%02X" % byte[0][0], data).decode() + '"'


@lru_cache(4096)
def identifier(sigil: str, name: str) -> str:
    """Returns `name` after its sigil, in quotes if it needs them."""
    return sigil + (name if _PLAIN_NAME.fullmatch(name) else quoted(name))


def is_memref(type: Attribute) -> TypeGuard[builtin.MemRefType | builtin.UnrankedMemRefType]:
    return type.__class__ in (builtin.MemRefType, builtin.UnrankedMemRefType)


def lanes(type: Any) -> tuple[int, Attribute]:  # noqa: ANN401
    """Returns the length and the element of a vector or complex type. A scalar has length 0."""
    if type.__class__ is builtin.VectorType:
        return type.get_shape()[0], type.element_type
    if type.__class__ is builtin.ComplexType:
        return 2, type.element_type
    return 0, type


def shaped_like(type: Attribute, element: str) -> str:
    """Returns the LLVM type `element`, or a vector of it if `type` is a vector."""
    count, _ = lanes(type)
    return f"<{count} x {element}>" if count else element


def structure(members: Sequence[str]) -> str:
    return "{" + ", ".join(members) + "}"


def type_text(type: Any) -> str:  # noqa: ANN401
    """Returns the LLVM type for a value of the MLIR `type`. A memref is its descriptor."""
    if text := _FLOATS.get(type.__class__):
        return text
    match type:
        case builtin.IntegerType():
            return f"i{type.bitwidth}"
        case builtin.IndexType():
            return "i64"
        case llvm.LLVMPointerType():
            space = type.addr_space
            return "ptr" + address_space(space.data if isinstance(space, builtin.IntAttr) else 0)
        case llvm.LLVMVoidType():
            return "void"
        case llvm.LLVMArrayType():
            return f"[{type.size.data} x {type_text(type.type)}]"
        case llvm.LLVMStructType():
            text = structure([type_text(member) for member in type.types])
            return f"<{text}>" if type.packed else text
        case llvm.LLVMFunctionType():
            inputs = parameter_list(map(type_text, type.inputs), type.is_variadic)
            return f"{type_text(type.output)} ({inputs})"
        case builtin.FunctionType():
            return "ptr"
        case builtin.VectorType() if type.get_num_dims() == 1 and not type.get_num_scalable_dims():
            return shaped_like(type, type_text(lanes(type)[1]))
        case builtin.ComplexType():
            return shaped_like(type, type_text(lanes(type)[1]))
        case builtin.MemRefType():
            rank = type.get_num_dims()
            return structure(["ptr", "ptr", "i64", *[f"[{rank} x i64]"] * (2 if rank else 0)])
        case builtin.UnrankedMemRefType():
            return "{i64, ptr}"
        case _:
            raise Unsupported(
                f"cannot compile a value of type {type}",
                "use integers, floats, ranked arrays, vectors of fixed length and llvm types",
            )


def address_space(space: int) -> str:
    return f" addrspace({space})" if space else ""


class Field(NamedTuple):
    """A member of a memref's descriptor, with its value if the type fixes that."""

    type: str
    path: str
    fixed: int | None = None


def descriptor_fields(type: builtin.MemRefType | builtin.UnrankedMemRefType) -> list[Field]:
    """Returns the members of a memref's descriptor.

    They are the allocation, the data pointer, the offset, the sizes and the strides. An unranked
    memref has its rank, and a pointer to such a descriptor.
    """
    space = type.memory_space
    if not isinstance(space, builtin.NoneAttr):
        raise Unsupported(f"cannot compile a memref in the memory space {space}")
    if isinstance(type, builtin.UnrankedMemRefType):
        return [Field("i64", "0"), Field("ptr", "1")]
    if (strides := type.get_strides()) is None or len(strides) != type.get_num_dims():
        raise Unsupported(f"cannot compile the layout of {type}", "use a strided<...> layout")
    sizes = [None if size == builtin.DYNAMIC_INDEX else size for size in type.get_shape()]
    return [
        Field("ptr", "0"),
        Field("ptr", "1"),
        Field("i64", "2", type.get_offset()),
        *(Field("i64", f"3, {axis}", size) for axis, size in enumerate(sizes)),
        *(Field("i64", f"4, {axis}", stride) for axis, stride in enumerate(strides)),
    ]
