"""Prints an entry as LLVM IR that asks for its derivatives through Enzyme's interface."""

from collections.abc import Iterator, Sequence

import numpy as np

from xad.api.signatures.llvm_text import (
    FunctionBody,
    lanes_of,
    llvm_parameter,
    llvm_result,
    llvm_type,
    result_types,
)
from xad.api.signatures.requests import (
    FREE,
    ROOT,
    Activity,
    Entry,
    Mode,
    NativeSignature,
    Request,
    is_spread,
    quoted,
)
from xad.api.signatures.signature import ADDRESS, Parameter, Pointer, Role, Struct
from xad.dialects.names import OWN_SHADOW, SHADOW_ROWS, ZERO_SHADOW

_CALLS = {
    Mode.FORWARD: "fwddiff",
    Mode.REVERSE: "autodiff",
    Mode.AUGMENT: "augmentfwd",
    Mode.PULLBACK: "reverse",
    Mode.BATCH: "batch",
}
_MARKERS = (
    "const out dup dupv scalar vector buffer width primal_return const_return nofree xad_seeded"
).split()
_BY_VALUE = {Activity.ACTIVE: "out", Activity.DUPV: "dup", Activity.BUFFER: "vector"}
_CFI_VERSION = 20240719
_CFI_TYPES = {"i1": 7, "i2": 8, "i4": 9, "i8": 10, "f2": 25, "f4": 27, "f8": 28}
"""The codes in flang's ISO_Fortran_binding.h."""
_POINTEES = {"float32": ' "xad.pointee"="float"', "float64": ' "xad.pointee"="double"'}


def _marker(name: str) -> str:
    return f"ptr @enzyme_{name}"


def _scalars(struct: Struct, structs: Sequence[Struct], start: int) -> Iterator[tuple[str, int]]:
    """Yields the type and the offset of each number and pointer in a struct."""
    for _, offset, kind, shape in struct.members:
        for index in range(int(np.prod(shape))):
            if isinstance(kind, int):
                inner = structs[kind]
                yield from _scalars(inner, structs, start + offset + index * inner.size)
            elif isinstance(kind, Pointer):
                yield "ptr", start + offset + index * ADDRESS.itemsize
            else:
                type = "i8" if kind.dtype.kind == "b" else llvm_type(kind)
                yield type, start + offset + index * kind.dtype.itemsize


class _Printer:
    """Prints the functions of one entry, each with these LLVM `attributes`."""

    def __init__(self, entry: Entry, attributes: str) -> None:
        self.entry, self.attributes = entry, attributes

    def header(self, signature: NativeSignature) -> tuple[str, list[list[str]]]:
        """Returns a function's header, and for each parameter the operands that pass it on."""
        declared: list[str] = []
        operands: list[list[str]] = []
        for index, flat in enumerate(signature.parameters):
            kind = flat.kind
            names = [
                f"%a{index}_{lane}" for lane in range(signature.width if is_spread(flat) else 1)
            ]
            stride = [f"i64 %stride{index}"] if flat.per_lane and not is_spread(flat) else []
            promises = ""
            if isinstance(kind, Pointer):
                # Lanes may add into one shadow, and so may share it with each other.
                if self.entry.is_noalias and not flat.per_lane and kind.dtype is not None:
                    promises = f' noalias "{OWN_SHADOW}"="1"'
                    if any(transform.has_dense_rows for transform in self.entry.transforms):
                        promises += f' "{SHADOW_ROWS}"="{kind.dtype.itemsize}"'
                        if index in self.entry.transforms[-1].zero_shadows:
                            promises += f' "{ZERO_SHADOW}"="1"'
                promises += _POINTEES.get(str(kind.dtype), "")
            declared += [*stride, *(f"{llvm_parameter(kind)} noundef{promises} {n}" for n in names)]
            operands.append([*stride, *(f"{llvm_type(kind)} {name}" for name in names)])
        result = llvm_result(result_types(signature))
        return f"{result} @{signature.symbol}({', '.join(declared)}) {self.attributes}", operands

    def _copy(self, b: FunctionBody, parameter: Parameter, source: str, target: str) -> None:
        """Copies a struct member by member, so that each byte of the caller's memory has a type."""
        structs = self.entry.function.structs
        assert isinstance(parameter.kind, Pointer) and parameter.kind.struct is not None
        for type, offset in _scalars(structs[parameter.kind.struct], structs, 0):
            value = b.value(f"load {type}, ptr {b.offset(source, offset)}, align 1")
            b.do(f"store {type} {value}, ptr {b.offset(target, offset)}, align 1")

    def _descriptor(self, b: FunctionBody, kind: Pointer, address: str) -> str:
        """Builds flang's descriptor of a contiguous array: the `CFI_cdesc_t` of the standard."""
        assert kind.dtype is not None and kind.shape is not None
        names = [parameter.name for parameter in self.entry.function.parameters]
        size = kind.dtype.itemsize
        members = [f"ptr {address}", f"i64 {size}", f"i32 {_CFI_VERSION}", f"i8 {len(kind.shape)}"]
        members += f"i8 {_CFI_TYPES[kind.dtype.str[1:]]}", "i8 0", "i8 0"
        stride = str(size)
        for extent in reversed(kind.shape):
            count = f"%a{names.index(str(extent))}_0"
            members += "i64 1", f"i64 {count}", f"i64 {stride}"
            stride = b.value(f"mul i64 {stride}, {count}")
        type = f"{{ {', '.join(member.split()[0] for member in members)} }}"
        descriptor = b.value(f"alloca {type}")
        for index, member in enumerate(members):
            place = b.value(f"getelementptr {type}, ptr {descriptor}, i32 0, i32 {index}")
            b.do(f"store {member}, ptr {place}")
        return descriptor

    def root(self, returns: str) -> str:
        """Returns the wrapper that calls the user's function, and passes its structs by value.

        `returns` is the LLVM type that the user's function returns.
        """
        b = FunctionBody()
        function = self.entry.function
        signature = self.entry.root
        arguments = list[str]()
        returned = None
        for index, parameter in enumerate(function.parameters):
            name = f"%a{index}_0"
            kind = parameter.kind
            if parameter.role is Role.EXTENT:
                continue
            if isinstance(kind, Pointer) and kind.has_descriptor:
                arguments.append(f"ptr {self._descriptor(b, kind, name)}")
                continue
            if parameter.abi_parts is None:
                arguments.append(f"{llvm_parameter(kind)} {name}")
                continue
            assert isinstance(kind, Pointer) and kind.struct is not None
            whole = f"[{function.structs[kind.struct].size} x i8]"
            if not parameter.abi_parts and parameter.role is Role.RESULT:
                arguments.insert(0, f"ptr sret({whole}) {name}")
            elif not parameter.abi_parts:
                arguments.append(f"ptr byval({whole}) align 8 {name}")
            elif parameter.role is Role.RESULT:
                returned = parameter, name
            else:
                self._copy(b, parameter, name, own := b.value("alloca [32 x i8], align 16"))
                for type, offset in parameter.abi_parts:
                    value = b.value(f"load {type}, ptr {b.offset(own, offset)}, align 1")
                    arguments.append(f"{type} {value}")
        call = f"{quoted(function.symbol)}({', '.join(arguments)})"
        values = b.call([] if returns == "void" else [returns], call)
        if returned:
            own = b.value("alloca [32 x i8], align 16")
            b.do(f"store {returns} {values.pop()}, ptr {own}")
            self._copy(b, returned[0], own, returned[1])
        elif returns == "ptr":
            values = [b.value(f"ptrtoint ptr {values[0]} to i64")]
        b.do(f"ret {b.pack(result_types(signature), values)}")
        return b.define(self.header(signature)[0])

    def request(self, request: Request) -> str:
        """Returns the function whose body is the `__enzyme_*` call of `request`."""
        b = FunctionBody()
        mode, transform, callee, signature, _, _ = request
        header, given = self.header(signature)
        operands = [f"ptr @{callee.symbol}", _marker("width"), f"i64 {transform.width}"]
        for activity, primal, shadows in request.operands:
            operands += _argument(activity, given[primal], [given[n] for n in shadows])
        if transform.returns_primal and mode in (Mode.FORWARD, Mode.REVERSE):
            operands.append(_marker("primal_return"))
        if mode is not Mode.BATCH and not any(transform.results):
            operands.append(_marker("const_return"))
        if request.seeds:
            types = result_types(callee)
            for lane in range(transform.width):
                seeds = {n: given[at][lane].split()[1] for n, at in request.seeds.items()}
                values = [seeds.get(n, "zeroinitializer") for n in range(len(types))]
                operands.append(b.pack(types, values))
        if mode is Mode.PULLBACK:
            operands += [_marker("nofree"), *given[-1]]
        elif mode is Mode.REVERSE:
            operands.append(_marker("xad_seeded"))
        made = list(_made(request))
        call = f"(ptr, ...) @__enzyme_{_CALLS[mode]}_xad({', '.join(operands)})"
        found = b.call([type for type, _ in made], call)
        named = {place: value for (_, place), value in zip(made, found, strict=True)}
        values = [named[place] for place in lanes_of(signature.results, signature.width)]
        b.do(f"ret {b.pack(result_types(signature), values)}")
        return b.define(header)


def _argument(activity: Activity, primal: list[str], shadows: list[list[str]]) -> list[str]:
    """Returns the marker and the operands of one argument, in the order of Enzyme's interface."""
    lanes = [operand for shadow in shadows for operand in shadow]
    if not primal[-1].startswith("ptr"):
        return [_marker(_BY_VALUE.get(activity, activity)), *primal, *lanes]
    if activity is Activity.DUPV:
        return [_marker(activity), lanes[0], *primal, lanes[1]]
    return [_marker(activity), *primal, *lanes]


def _made(request: Request) -> Iterator[tuple[str, tuple[int, int] | None]]:
    """Yields the type of each scalar that the `__enzyme_*` call gives, and its result and lane.

    To Enzyme several results are one struct, so all of them have a tangent if any has. One that is
    not wanted has None for its place.
    """
    mode, transform, signature = request.mode, request.transform, request.signature
    shared = len([flat for flat in signature.results if not flat.per_lane])
    types = [llvm_type(flat.kind) for flat in signature.results]
    yield from ((types[n], (n, 0)) for n in range(shared))
    if mode is Mode.BATCH:
        yield from ((t, (n, lane)) for lane in range(transform.width) for n, t in enumerate(types))
    elif mode is not Mode.FORWARD:
        yield from (
            (types[n], (n, k))
            for n, k in lanes_of(signature.results, transform.width)
            if n >= shared
        )
    elif any(transform.results):
        for lane in range(transform.width):
            places = iter(range(shared, len(types)))
            for type, is_chosen in zip(
                result_types(request.callee), transform.results, strict=True
            ):
                yield type, (next(places), lane) if is_chosen else None


def as_llvm(entry: Entry, returns: str, attributes: str) -> str:
    """Returns the functions of `entry`, with these `attributes`. The user's function gives
    `returns`.
    """
    printer = _Printer(entry, attributes)
    parts = [f"declare void {quoted(entry.function.symbol)}()", printer.root(returns)]
    if entry.transforms:
        parts += (f"@enzyme_{marker} = external global i32" for marker in _MARKERS)
        parts += (f"declare void @__enzyme_{name}_xad(ptr, ...)" for name in _CALLS.values())
        parts += map(printer.request, entry.requests())
    if FREE in entry.native_signatures():
        b = FunctionBody()
        b.do(f"call void @__enzyme_xad_free(ptr @{ROOT}, ptr %a0_0)", "ret void")
        parts += ["declare void @__enzyme_xad_free(ptr, ptr)", b.define(printer.header(FREE)[0])]
    return "\n".join(parts)
