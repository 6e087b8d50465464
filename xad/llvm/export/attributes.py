"""Prints the attributes of functions, calls, parameters and results in LLVM's syntax.

Each function here returns text in which every attribute has a space before it.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from xdsl.dialects.builtin import IntegerAttr, StringAttr, UnitAttr
from xdsl.ir import Attribute, Operation

from xad.dialects.functions import llvm_attributes
from xad.dialects.llvm.attributes import FLAG_PROPERTIES
from xad.llvm.export.syntax import Unsupported, prop, quoted, type_text, words

_KEYWORDS = words(
    """alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable
    minsize mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison
    nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge nonlazybind noprofile
    norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind
    null_pointer_is_valid optdebug optforfuzzing optnone optsize presplitcoroutine readnone readonly
    returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory
    sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking
    sanitize_thread sanitize_type shadowcallstack skipprofile speculatable
    speculative_load_hardening ssp sspreq sspstrong strictfp uwtable willreturn writeonly"""
)
_WITH_ARGUMENTS = words("alignstack memory uwtable vscale_range")
_UNWIND_TABLES = {"1": "sync", "2": "async"}
_ALLOCATOR_KINDS = ("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned")


_STRINGS = words(
    """denormal_fp_math denormal_fp_math_f32 fp_contract instrument_function_entry
    instrument_function_exit prefer_vector_width reciprocal_estimates target_cpu tune_cpu"""
)
_MEMORY_KINDS = {"argMem": "argmem", "inaccessibleMem": "inaccessiblemem", "errnoMem": "errnomem"}


def _memory(effects: str) -> str:
    """Converts the text of MLIR's `memory_effects` to the argument of LLVM's `memory(...)`."""
    access = dict(re.findall(r"(\w+) = (\w+)", effects))
    kinds = [f"{word}: {access[kind]}" for kind, word in _MEMORY_KINDS.items() if kind in access]
    return ", ".join([access.get("other", "readwrite"), *kinds])


# Each gives the key and value that `passthrough` would have in place of the property.
_SETTINGS: dict[str, Callable[[Any], tuple[str, str]]] = {
    "frame_pointer": lambda kind: ("frame-pointer", kind.data),
    "memory_effects": lambda effects: ("memory", _memory(effects.data)),
    "target_features": lambda set: ("target-features", ",".join(f.data for f in set.features)),
    "uwtable_kind": lambda kind: ("uwtable", kind.data),
    "vscale_range": lambda bounds: ("vscale_range", ",".join(re.findall(r"= (\d+)", bounds.data))),
}
_PERMISSIONS = "no_infs_fp_math no_nans_fp_math no_signed_zeros_fp_math"  # Safe to leave out.

PROPERTIES = " ".join([*FLAG_PROPERTIES, *_STRINGS, *_SETTINGS, _PERMISSIONS, "passthrough"])
"""The properties that `function_attributes` prints."""


def is_keyword(name: str) -> bool:
    """Returns whether `passthrough` takes `name` for one of LLVM's own attributes."""
    return name in _KEYWORDS or name in _WITH_ARGUMENTS or name in ("allocsize", "allockind")


def _spelled(key: str, value: str) -> str:
    """Returns LLVM's spelling of one entry of `passthrough`, or "" to leave it out."""
    if key == "allocsize":  # A hint, whose number means one thing to MLIR and another to LLVM.
        return ""
    if key == "allockind":
        if value.isdigit():
            value = ",".join(k for bit, k in enumerate(_ALLOCATOR_KINDS) if int(value) >> bit & 1)
        return "allockind(" + quoted(value.strip('"')) + ")"
    if key in _KEYWORDS and not value:
        return key
    if key not in _WITH_ARGUMENTS:
        return f"{quoted(key)}={quoted(value)}" if value else quoted(key)
    if not re.fullmatch(r"[\w:, ]+", value):
        raise Unsupported(f"'{value}' is not a value of the attribute '{key}'", "correct it")
    if key == "uwtable":
        return "" if value in ("0", "none") else f"uwtable({_UNWIND_TABLES.get(value, value)})"
    return f"{key}({value})"


def function_attributes(op: Operation) -> str:
    """Returns the attributes that follow the parameters of the function or call `op`."""
    found = llvm_attributes(op)
    for name in (*op.properties, *op.attributes):
        if name in _STRINGS:
            found[name.replace("_", "-")] = prop(op, name).data
        elif name in _SETTINGS:
            found.update([_SETTINGS[name](prop(op, name))])
    return "".join(f" {text}" for item in found.items() if (text := _spelled(*item)))


_NOTES = words(
    "xad_source xad_result_unused xad_continued xad_mixed xad_from_flang xad.pointee xad.piece"
    " xad_empty_before"
)


def notes(attributes: Mapping[str, Attribute]) -> str:
    """Returns xad's own attributes of a function or a parameter, as string attributes.

    They record facts about the source that optimisation would lose.
    """
    return "".join(
        f" {quoted(name)}" + (f"={quoted(value.data)}" if isinstance(value, StringAttr) else "")
        for name, value in attributes.items()
        if name in _NOTES
    )


def convention(op: Operation) -> str:
    """Returns the calling convention of the function or call `op`, unless it is C's."""
    attribute = prop(op, "CConv")
    name = "ccc" if attribute is None else attribute.convention.data
    if name == "ccc":
        return ""
    if not re.fullmatch(r"\w+cc|cc_\d+", name):
        raise Unsupported(f"'{name}' is not a calling convention", "correct it")
    if name.startswith(("ptx_", "spir_", "amdgpu_")):
        return " " + name.removesuffix("cc")
    return " " + re.sub("^cc_", "cc ", name)


_PARAMETER_FLAGS = words(
    """allocalign allocptr dead_on_return dead_on_unwind immarg inreg nest noalias noext nofree
    nonnull noundef readnone readonly returned signext swiftasync swifterror swiftself writable
    writeonly zeroext"""
)
_PARAMETER_TYPES = words("byref byval elementtype inalloca preallocated sret")
_PARAMETER_NUMBERS = words("align alignstack dereferenceable dereferenceable_or_null")
_PARAMETER_HINTS = words("captures initializes nofpclass range")


def _parameter_attribute(name: str, value: Attribute) -> str:
    if name in _PARAMETER_FLAGS:
        return f" {name}"
    if name == "nocapture":
        return " captures(none)"
    if name in _PARAMETER_NUMBERS and isinstance(value, IntegerAttr):
        return f" {name}({value.value.data % 2**64})"
    if name in _PARAMETER_TYPES and not isinstance(value, UnitAttr):
        return f" {name}({type_text(value)})"
    if name in _PARAMETER_HINTS:
        return ""
    raise Unsupported(f"cannot compile the parameter attribute 'llvm.{name}'")


def parameter_attributes(attributes: Mapping[str, Attribute], prefix: str = "llvm.") -> str:
    """Returns LLVM's attributes among those of a parameter or a result."""
    return "".join(
        _parameter_attribute(name.removeprefix(prefix), value)
        for name, value in attributes.items()
        if name.startswith(prefix)
    )


def result_attributes(op: Operation) -> str:
    """Returns the attributes of the result of the function or call `op`, if it has just one."""
    lists = prop(op, "res_attrs")
    return parameter_attributes(lists.data[0].data) if lists and len(lists) == 1 else ""
