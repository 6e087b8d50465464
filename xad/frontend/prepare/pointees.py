"""Records which pointer parameters point at floats, before optimisation loses the evidence.

The record is the parameter attribute "xad.pointee", whose value is the C type. A copy from one such
pointer to another has it on its first argument. It tells how to differentiate an untyped copy.
"""

import re

from xad.frontend.prepare.markers import MarkedValues
from xad.llvm.text.instructions import Alloca, Call, Load, Store, debug_records, find, rewrite_calls
from xad.llvm.text.metadata import Metadata, Node
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import Operand

_ATTRIBUTE = '"xad.pointee"'
_BY_TYPE = {"float": "float", "double": "double", "x86_fp80": "long double"}
_BY_BITS = {"32": "float", "64": "double"}
_BY_ALIAS_TYPE = {f"p1 {name}": name for name in _BY_TYPE.values()}
_QUALIFIERS = [f"DW_TAG_{word}_type" for word in ("const", "restrict", "volatile")]
_POINTERS = [f"DW_TAG_{word}_type" for word in ("pointer", "reference", "rvalue_reference")]
COPIES = ("@llvm.memcpy.p", "@llvm.memmove.p")
_SHADOWS = {"enzyme_const": 0, "enzyme_dupv": 1, "enzyme_dupnoneedv": 1}
"""How many shadows follow a pointer with these markers. With any other, one for each lane does."""
_REORDERING = ("byref", "interleave", "vector", "scalar", "buffer", "tape", "xad_host")
"""With these markers, the pointers of a request do not line up with the function's."""


def _underlying(metadata: Metadata, reference: str, *skipped: str) -> Node:
    """Returns a type of debug information without its qualifiers, aliases and `skipped` tags."""
    for node in metadata.chain(reference, "baseType"):
        if node.get("tag") not in ("DW_TAG_typedef", *_QUALIFIERS, *skipped):
            return node
        if "dataLocation" in node:  # A Fortran descriptor stands between.
            break
    return {}


def _float_in(metadata: Metadata, reference: str) -> str:
    """Returns the C name of a float type or of an array's floats, or "" for any other type."""
    node = _underlying(metadata, reference, "DW_TAG_array_type")
    if node.get("encoding") != "DW_ATE_float":
        return ""
    is_long = node.get("name") == '"long double"'
    return "long double" if is_long else _BY_BITS.get(node.get("size", ""), "")


def _by_alias_tag(metadata: Metadata, tag: str) -> str:
    """Returns the float type that a pointer points at, by the TBAA tag of an access, or ""."""
    chain = metadata.alias_chain(tag) if tag else []
    return _BY_ALIAS_TYPE.get(chain[-1], "") if chain else ""


def _declared(module: TextModule, function: Symbol) -> dict[str, str]:
    """Returns what the source says that parameters point at, by TBAA or debug information."""
    metadata = module.metadata
    found: dict[str, str] = {}
    spilled: dict[str, str] = {}  # The parameter that each local variable is initialised from.
    unseen = {each.value for each in function.parameters if each.type == "ptr"}
    for store in find(function.body, Store, "store ptr %"):
        if store.value in unseen and store.address.startswith("%"):
            unseen.remove(store.value)
            spilled[store.address] = store.value
            found[store.value] = _by_alias_tag(metadata, store.attachment("tbaa"))
        if not unseen:
            break
    for record in debug_records(function.body):
        if record.operand.type != "ptr" or record.expression != "!DIExpression()":
            continue
        variable = metadata.node(record.variable)
        if "arg" not in variable or variable["scope"] != module.subprogram(function):
            continue
        value = record.operand.value
        pointee = variable.get("type", "")
        # Otherwise the parameter is the address of the variable, as in Fortran.
        if record.kind == "value" or value in spilled:
            pointer = _underlying(metadata, pointee)
            pointee = pointer.get("baseType", "") if pointer.get("tag") in _POINTERS else ""
        value = spilled.get(value, value)
        found[value] = found.get(value) or _float_in(metadata, pointee)
    return found


def with_pointee(pointer: Operand, pointee: str | None) -> Operand:
    """Returns `pointer` with a record of the C type that it points at, unless it has one."""
    if not pointee or any(word.startswith(_ATTRIBUTE) for word in pointer.attributes):
        return pointer
    return pointer.with_attribute(f'{_ATTRIBUTE}="{pointee}"')


def _record(function: Symbol, pointees: dict[str, str]) -> None:
    if any(pointees.values()):
        recorded = (with_pointee(each, pointees.get(each.value)) for each in function.parameters)
        function.type = ", ".join(map(str, recorded))


def record_copied_floats(module: TextModule, function: Symbol) -> None:
    """Marks each copy whose two ends the source declares to be arrays of the same float."""
    if not any(name in function.body for name in COPIES):
        return
    tags = {load.result: load.attachment("tbaa") for load in find(function.body, Load, "load ptr,")}

    def mark(copy: Call) -> str:
        ends = (tags.get(pointer.value, "") for pointer in copy.arguments[:2])
        target, source = (_by_alias_tag(module.metadata, tag) for tag in ends)
        if target == source:
            copy.arguments[0] = with_pointee(copy.arguments[0], target)
        return str(copy)

    function.body = rewrite_calls(function.body, lambda name: name.startswith(COPIES), mark)


def record_declared_pointees(module: TextModule, function: Symbol) -> None:
    """Records what the source says of the parameters of `function`."""
    if "ptr" in function.type:
        _record(function, _declared(module, function))


def record_pointees(module: TextModule, function: Symbol, passed: list[str]) -> None:
    """Records what the source says of `function`, and failing that what was `passed` to it."""
    if function.is_function and function.body:
        record_declared_pointees(module, function)
        pointers = [parameter.value for parameter in function.parameters if parameter.type == "ptr"]
        if len(pointers) == len(passed):
            _record(function, dict(zip(pointers, passed, strict=True)))


def _element(module: TextModule, pointer: str, values: MarkedValues) -> str:
    """Returns the float type of the variable that `pointer` points into, or ""."""
    base = values.base(pointer)
    kind = module.symbols[base].type if base in module.symbols else ""
    if isinstance(variable := values[base], Alloca):
        kind = variable.type
    return _BY_TYPE.get(re.sub(r"\[\d+ x |\]", "", kind), "")


def passed_pointees(
    module: TextModule, arguments: list[Operand], values: MarkedValues
) -> list[str]:
    """Returns `_element` of each primal pointer among the `arguments` of a request."""
    found: list[str] = []
    width = 1
    activity = ""  # The marker that applies to the next argument.
    shadows = 0  # How many of the coming pointers are shadows.
    for argument in arguments:
        if marker := values.marker(argument.value):
            if marker.removeprefix("enzyme_") in _REORDERING:
                return []
            activity = marker
        elif activity == "enzyme_width" and argument.value.isdigit():
            width, activity = int(argument.value), ""
        elif argument.type != "ptr":
            activity = activity if _SHADOWS.get(activity) else ""
        elif shadows:
            shadows -= 1
        else:
            found.append(_element(module, argument.value, values))
            shadows, activity = _SHADOWS.get(activity, width), ""
    return found
