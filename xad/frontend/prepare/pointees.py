"""Recording which pointer parameters point at floats, before optimisation loses the evidence.

The record is the parameter attribute "xad.pointee", whose value is the C type. A copy from one such
pointer to another has it on its first argument.
"""

import re

from xad.frontend.prepare.enzyme_abi import Definitions
from xad.llvm.text.calls import Call, rewrite_calls
from xad.llvm.text.metadata import Metadata, Node
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import LOCAL, Operand, split_type

_ATTRIBUTE = '"xad.pointee"'
_BY_TYPE = {"float": "float", "double": "double", "x86_fp80": "long double"}
_BY_BITS = {"32": "float", "64": "double"}
_BY_ALIAS_TYPE = {f"p1 {name}": name for name in _BY_TYPE.values()}
_QUALIFIERS = [f"DW_TAG_{word}_type" for word in ("const", "restrict", "volatile")]
_POINTERS = [f"DW_TAG_{word}_type" for word in ("pointer", "reference", "rvalue_reference")]
_SPILL = re.compile(rf"^  store ptr ({LOCAL}), ptr ({LOCAL}), (?:.*!tbaa (!\d+))?", re.M)
_LOAD = re.compile(rf"^  ({LOCAL}) = load ptr, .*!tbaa (!\d+)", re.M)
_COPIES = ("@llvm.memcpy.p", "@llvm.memmove.p")
_RECORD = re.compile(rf"#dbg_(declare|value)\(ptr ({LOCAL}), (!\d+), !DIExpression\(\), ")
_SHADOWS = {"enzyme_const": 0, "enzyme_dupv": 1, "enzyme_dupnoneedv": 1}
_REORDERING = ("byref", "interleave", "vector", "scalar", "buffer", "tape", "xad_host")


def _underlying(metadata: Metadata, reference: str, *skipped: str) -> Node:
    """A type of debug information, without its qualifiers, its aliases and the tags `skipped`."""
    for node in metadata.chain(reference, "baseType"):
        if node.get("tag") not in ("DW_TAG_typedef", *_QUALIFIERS, *skipped):
            return node
        if "dataLocation" in node:  # A Fortran descriptor stands between.
            break
    return {}


def _float_in(metadata: Metadata, reference: str) -> str:
    node = _underlying(metadata, reference, "DW_TAG_array_type")
    if node.get("encoding") != "DW_ATE_float":
        return ""
    is_long = node.get("name") == '"long double"'
    return "long double" if is_long else _BY_BITS.get(node.get("size", ""), "")


def _by_alias_tag(metadata: Metadata, tag: str) -> str:
    chain = metadata.alias_chain(tag) if tag else []
    return _BY_ALIAS_TYPE.get(chain[-1], "") if chain else ""


def _declared(listing: TextModule, function: Symbol) -> dict[str, str]:
    """What the source says that local values point at, by TBAA or debug information."""
    metadata, found, spills = listing.metadata, dict[str, str](), dict[str, str]()
    parameters = {parameter.value for parameter in function.parameters}
    for value, slot, tag in _SPILL.findall(function.body):
        if value in parameters and value not in spills.values():
            spills[slot] = value
            found[value] = _by_alias_tag(metadata, tag)
    for record, value, reference in _RECORD.findall(function.body):
        variable = metadata.node(reference)
        if "arg" not in variable or variable["scope"] != listing.subprogram(function):
            continue
        pointee = variable.get("type", "")
        if record == "value" or value in spills:
            pointer = _underlying(metadata, pointee)
            pointee = pointer.get("baseType", "") if pointer.get("tag") in _POINTERS else ""
        value = spills.get(value) or value
        found[value] = found.get(value) or _float_in(metadata, pointee)
    return found


def _recorded(pointer: Operand, pointee: str | None) -> Operand:
    if not pointee or any(word.startswith(_ATTRIBUTE) for word in pointer.attributes):
        return pointer
    return pointer._replace(attributes=(*pointer.attributes, f'{_ATTRIBUTE}="{pointee}"'))


def _record(function: Symbol, pointees: dict[str, str]) -> None:
    if any(pointees.values()):
        recorded = (_recorded(each, pointees.get(each.value)) for each in function.parameters)
        function.type = ", ".join(map(str, recorded))


def record_copied_floats(listing: TextModule, function: Symbol) -> None:
    """Marks each copy whose two ends the source declares to be arrays of the same float."""
    if not any(name in function.body for name in _COPIES):
        return
    tags = dict[str, str](_LOAD.findall(function.body))

    def mark(copy: Call) -> str:
        ends = (tags.get(pointer.value, "") for pointer in copy.arguments[:2])
        target, source = (_by_alias_tag(listing.metadata, tag) for tag in ends)
        if target == source:
            copy.arguments[0] = _recorded(copy.arguments[0], target)
        return str(copy)

    function.body = rewrite_calls(function.body, lambda name: name.startswith(_COPIES), mark)


def record_declared_pointees(listing: TextModule, function: Symbol) -> None:
    if "ptr" in function.type:
        _record(function, _declared(listing, function))


def record_pointees(listing: TextModule, function: Symbol, passed: list[str]) -> None:
    """Record what the source says of `function`, and failing that what was `passed` to it."""
    if function.is_function and function.body:
        record_declared_pointees(listing, function)
        pointers = [parameter.value for parameter in function.parameters if parameter.type == "ptr"]
        if len(pointers) == len(passed):
            _record(function, dict(zip(pointers, passed, strict=True)))


def _element(listing: TextModule, pointer: str, values: Definitions) -> str:
    base = values.base(pointer)
    kind = listing.symbols[base].type if base in listing.symbols else ""
    if (line := values.instructions.get(base, "")).startswith("alloca "):
        kind = split_type(line.removeprefix("alloca "))[0]
    return _BY_TYPE.get(re.sub(r"\[\d+ x |\]", "", kind), "")


def passed_pointees(
    listing: TextModule, arguments: list[Operand], values: Definitions
) -> list[str]:
    """For each primal pointer in a request, the float type of the variable that it points into."""
    found, width, activity, shadows = list[str](), 1, "", 0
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
            found.append(_element(listing, argument.value, values))
            shadows, activity = _SHADOWS.get(activity, width), ""
    return found
