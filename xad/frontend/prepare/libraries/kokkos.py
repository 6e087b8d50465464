"""Replaces the library of Kokkos with a small model, for its Serial and OpenMP back ends.

Kernels and Views are templates, and are differentiated as they are. The library behind them may
have no IR. If it has, its registries of spaces and tools lead through `std::function` to nearly all
of it. So the working copy gets the same few lines either way:

- A View's record counts its owners as the library does, with its memory allocated and freed in
  sight of the analysis. Records can thus pass between the program and a derivative.
- Profiling hooks and fences do nothing, as a kernel on the host has ended when it returns.
- A handle to an execution space never destroys its instance.

`ir/kokkos_names.py` lists what stays a call to the library.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from xad.frontend.prepare.libraries.editor import listed, numbered
from xad.ir import kokkos_names as names
from xad.ir.kokkos_names import HOST_RECORD, in_kokkos
from xad.ir.std_names import LIBCXX
from xad.llvm.text.instructions import rewrite_calls
from xad.llvm.text.module import Symbol, TextModule

_OTHER_BACK_END = re.compile(r"6Kokkos(12Experimental)?\d+(Cuda|HIP|SYCL|HPX|OpenACC|OpenMPTarget)")

# The layout of `SharedAllocationRecord`, and the size of the header in front of a View's data.
_RECORD_TYPE = re.compile(r'\{ ptr, ptr, i64, ptr, i32, %"class\.std::\w+::basic_string[.\d]*" \}')
_HEADER_TYPE = "{ ptr, [120 x i8] }"
_FIELDS = {"block": 8, "size": 16, "deleter": 24, "count": 32, "label": 40}
_HEADER_SIZE = 128

_ANY_RECORD = "4Impl22SharedAllocationRecordIvvE"
_DELETER = re.compile(r"@_ZN6Kokkos4Impl10deallocateI(\w+)EEvPNS0_22SharedAllocationRecordIvvEE")
"""Matches the function that destroys one type of record. Its group has the template's arguments."""
_CONSTRUCTS = in_kokkos(rf"{HOST_RECORD}C[12].*basic_string.*mPFvPNS0_22SharedAllocationRecord.*")
_DESTROYS = in_kokkos(rf"{HOST_RECORD}D[12]Ev")
_GIVES_LABEL = in_kokkos(rf"{HOST_RECORD}9get_label.*")
_RETAINS = in_kokkos(rf"{_ANY_RECORD}9incrementE.*")
_RELEASES = in_kokkos(rf"{_ANY_RECORD}9decrementE.*")
_COPIES = in_kokkos(r"4Impl\d+hostspace_parallel_deepcopy.*")
_MAKES_SPACE = re.compile(r"@_ZN6Kokkos6(Serial|OpenMP)C[12]Ev")
_DOES_NOTHING = in_kokkos(
    r"5Tools\d+(?:(?:begin|end)(?:Parallel|Fence|DeepCopy)|pushRegion|popRegion|markEvent"
    r"|(?:sync|modify)DualView|(?:start|stop)Section|profileLibraryLoaded|make_space_handle).*",
    r"5Tools12Experimental13get_callbacksEv",
    r"(?:6Serial|6OpenMP)?(?:5fence|17impl_static_fence)E.*|4Impl15hostspace_fenceE.*",
    r"4Impl13HostSharedPtrINS0_14(?:Serial|OpenMP)InternalEE7cleanupEv",
    # If this held, `deep_copy(view, x)` would call `memset` and so lose the derivative of `x`.
    r"4Impl17has_all_zero_bitsI.*",
)


class _Library(NamedTuple):
    """The names that depend on which C++ library the program uses."""

    copy_string: str
    destroy_string: str
    fill_header: str


_FILL_HEADER = (
    "@_ZN6Kokkos4Impl32fill_host_accessible_header_infoEPNS0_22SharedAllocationRecordIvvEE"
    "RNS0_22SharedAllocationHeaderERK"
)
_GNU_STRING = "NSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE"
_LIBSTDCXX = _Library(
    f"@_Z{_GNU_STRING}C2ERKS4_", f"@_Z{_GNU_STRING}D2Ev", f"{_FILL_HEADER}{_GNU_STRING}E"
)
_LLVM_STRING = "NSt3__112basic_stringIcNS{0}_11char_traitsIcEENS{0}_9allocatorIcEEE"
_LIBCXX = _Library(
    f"@_Z{_LLVM_STRING.format('')}C2ERKS5_",
    f"@_Z{_LLVM_STRING.format('')}D2Ev",
    f"{_FILL_HEADER}{_LLVM_STRING.format('6')}E",
)


def model_kokkos(module: TextModule, reached: Collection[str]) -> bool:
    """Puts the model in place of the library, and returns whether `reached` has any use for it."""
    if not any(name.startswith(("@_ZN6Kokkos", "@_ZNK6Kokkos")) for name in reached):
        return False
    if any(map(_OTHER_BACK_END.search, module.symbols)):
        return False
    for name, symbol in list(module.symbols.items()):
        if names.KEPT_AS_CALLS.fullmatch(name) or name in (names.ALLOCATE, names.DEALLOCATE):
            if not symbol.is_discardable:  # An inline function stays, as the library may lack it.
                module.add(symbol.declaration())
        elif _DOES_NOTHING.fullmatch(name):
            _do_nothing(module, symbol)
        elif _COPIES.fullmatch(name):
            target, source, size = numbered(symbol.declaration().parameters)[-3:]
            module.declare("@llvm.memmove.p0.p0.i64", "void", "ptr, ptr, i64, i1")
            copy = f"call void @llvm.memmove.p0.p0.i64({target}, {source}, {size}, i1 false)"
            _redefine(module, symbol, [copy, "ret void"])
        elif found := _MAKES_SPACE.fullmatch(name):
            _make_space(module, symbol, f"@_ZN6Kokkos4Impl14{found[1]}Internal9singletonEv")
    if _has_known_records(module):
        _Records(module, reached).define()
    return True


def _redefine(module: TextModule, symbol: Symbol, lines: Sequence[str]) -> None:
    """Gives a function, or an alias of one, a new body. Its parameters are `%a0` and so on."""
    old = symbol.declaration()
    parameters = [each._replace(value=f"%a{n}") for n, each in enumerate(old.parameters)]
    module.define(old.name, old.signature[0], listed(parameters), lines)
    module.symbols[old.name].prefix = old.prefix


def _do_nothing(module: TextModule, symbol: Symbol) -> None:
    """Makes a function return zeros, in registers or in memory."""
    function = symbol.declaration()
    result = function.signature[0]
    lines = ["ret void" if result == "void" else f"ret {result} zeroinitializer"]
    if in_memory := re.search(r'sret\((%"[^"]*"|[^)]*)\)', function.type):
        lines.insert(0, f"store {in_memory[1]} zeroinitializer, ptr %a0")
    _redefine(module, symbol, lines)


def _make_space(module: TextModule, constructor: Symbol, instance: str) -> None:
    """Makes the handle to a default instance with no count of owners, as it is on a device."""
    module.declare(instance, "ptr", "")
    pure = module.group(["nounwind", "willreturn", "memory(none)"])
    lines = [
        f"%instance = call ptr {instance}(){pure}",
        "store ptr %instance, ptr %a0",
        "%owners = getelementptr inbounds i8, ptr %a0, i64 8",
        "store ptr null, ptr %owners",
        "ret void",
    ]
    _redefine(module, constructor, lines)


def _has_known_records(module: TextModule) -> bool:
    """Returns whether records are as this file takes them to be. With debugging they are not."""
    types = {name: type for name, type in module.named_types().items() if "SharedAlloc" in name}
    return (
        _HEADER_TYPE in types.values()
        and any(map(_RECORD_TYPE.fullmatch, types.values()))
        and any(map(_CONSTRUCTS.fullmatch, module.symbols))
    )


class _Records:
    """Writes the functions of the records that own Views' memory."""

    def __init__(self, module: TextModule, reached: Collection[str]) -> None:
        self.module = module
        self.deleters = sorted(name for name in reached if _DELETER.fullmatch(name))
        constructor = next(filter(_CONSTRUCTS.fullmatch, module.symbols))
        self.library = _LIBCXX if LIBCXX in constructor else _LIBSTDCXX

    def define(self) -> None:
        module = self.module
        module.declare(names.ALLOCATE, "noalias ptr", "ptr, i64")
        module.declare(names.DEALLOCATE, "void", "ptr, ptr, i64")
        module.declare(self.library.copy_string, "void", "ptr, ptr")
        module.declare(self.library.destroy_string, "void", "ptr")
        module.declare(self.library.fill_header, "void", "ptr, ptr, ptr")
        module.declare("@_ZdlPv", "void", "ptr")
        for name, symbol in list(module.symbols.items()):
            if _CONSTRUCTS.fullmatch(name):
                _redefine(module, symbol, self._construction(symbol))
            elif _DESTROYS.fullmatch(name):
                _redefine(module, symbol, [*_fields("%a0"), *self._destruction(), "ret void"])
            elif _GIVES_LABEL.fullmatch(name):
                copy = f"call void {self.library.copy_string}(ptr %a0, ptr %label)"
                _redefine(module, symbol, [*_fields("%a1"), copy, "ret void"])
            elif _RETAINS.fullmatch(name):
                count = "%before = atomicrmw add ptr %count, i32 1 monotonic"
                self._redefine_counting(symbol, [*_fields("%a0"), count, "ret void"])
            elif _RELEASES.fullmatch(name):
                self._redefine_counting(symbol, self._release())
        for deleter in self.deleters:
            self._devirtualise(module.symbols[deleter])

    def _redefine_counting(self, symbol: Symbol, lines: Sequence[str]) -> None:
        """Gives a body to a function that each kernel calls for each of its Views.

        A View tags the low bit of its pointer to its record, which loses the analysis the offset
        and so would blur the record's fields. The library is only ever given an untagged one.
        """
        _redefine(self.module, symbol, lines)
        attributes = "noinline", "nounwind", '"xad_takes_whole_object"'
        self.module.symbols[symbol.name].suffix = self.module.group(attributes)

    def _construction(self, constructor: Symbol) -> list[str]:
        label, size, deleter = numbered(constructor.declaration().parameters)[-3:]
        no_throw = self.module.group(["nounwind"])
        return [
            *_fields("%a0"),
            f"%bytes = add {size}, {_HEADER_SIZE}",
            f"%memory = call noalias ptr {names.ALLOCATE}(ptr %a0, i64 %bytes)",
            "store ptr %memory, ptr %block",
            "store i64 %bytes, ptr %size",
            f"store {deleter}, ptr %deleter",
            "store i32 0, ptr %count",
            f"call void {self.library.copy_string}(ptr %label, {label})",
            f"call void {self.library.fill_header}(ptr %a0, ptr %memory, {label}){no_throw}",
            "ret void",
        ]

    def _destruction(self) -> list[str]:
        return [
            "%memory = load ptr, ptr %block",
            "%bytes = load i64, ptr %size",
            f"call void {names.DEALLOCATE}(ptr %a0, ptr %memory, i64 %bytes)",
            f"call void {self.library.destroy_string}(ptr %label)",
        ]

    def _release(self) -> list[str]:
        """Returns the body of `decrement`, which tests for each deleter in turn.

        An indirect call on one of the caller's records could go to any function of one pointer.
        A record of a type that the request never makes is destroyed as its base class.
        """
        lines = [
            *_fields("%a0"),
            "%before = atomicrmw sub ptr %count, i32 1 acq_rel",
            "%is_last = icmp eq i32 %before, 1",
            "br i1 %is_last, label %last, label %shared",
            "shared:",
            "ret ptr %a0",
            "last:",
            "%function = load ptr, ptr %deleter",
        ]
        for n, deleter in enumerate(self.deleters):
            lines += [
                f"%is_{n} = icmp eq ptr %function, {deleter}",
                f"br i1 %is_{n}, label %delete_{n}, label %not_{n}",
                f"delete_{n}:",
                f"call void {deleter}(ptr %a0)",
                "ret ptr null",
                f"not_{n}:",
            ]
        return [*lines, *self._destruction(), "call void @_ZdlPv(ptr %a0)", "ret ptr null"]

    def _devirtualise(self, deleter: Symbol) -> None:
        """Has a deleter's `delete record` call the destructor of its own type of record."""
        found = _DELETER.fullmatch(deleter.name)
        destructor = f"@_ZN6Kokkos4Impl22SharedAllocationRecordI{found and found[1]}ED0Ev"
        if destructor in self.module.symbols:
            deleter.body = rewrite_calls(
                deleter.body,
                lambda callee: callee.startswith("%"),
                lambda call: str(replace(call, callee=destructor)),
            )


def _fields(record: str) -> list[str]:
    """Returns instructions that give the address of each of a record's fields its name."""
    return [
        f"%{name} = getelementptr inbounds i8, ptr {record}, i64 {offset}"
        for name, offset in _FIELDS.items()
    ]
