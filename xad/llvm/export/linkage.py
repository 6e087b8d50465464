"""Prints the linkage, visibility and placement that functions, globals and aliases all have."""

from xdsl.ir import Operation

from xad.dialects.functions import symbol_name
from xad.dialects.llvm.attributes import UNNAMED_ADDRESSES, VISIBILITIES
from xad.llvm.export.state import ExportState, is_private
from xad.llvm.export.syntax import Unsupported, choice, identifier, number, prop, quoted, word

PROPERTIES = """sym_name sym_visibility linkage visibility_ dso_local unnamed_addr thread_local_
alignment section comdat"""


def is_declared_only(state: ExportState, op: Operation) -> bool:
    return symbol_name(op) in state.declare_only


def linkage(state: ExportState, op: Operation, defined: bool) -> str:
    """Returns the keyword for the linkage of `op`, which is printed as `defined` or not."""
    given = prop(op, "linkage") or prop(op, "llvm.linkage")
    if given is None:
        return "internal" if defined and is_private(op) else "external"
    keyword = given.linkage.data
    if defined or keyword in ("external", "extern_weak"):
        return keyword
    if is_declared_only(state, op):
        return "external"
    raise Unsupported(f"a symbol with {keyword} linkage needs a definition", "give it one")


def scope(state: ExportState, op: Operation) -> str:
    """Returns the keywords that say who can see and replace `op`, each after a space."""
    visibility = f" {choice(VISIBILITIES, op, 'visibility_')}" if number(op, "visibility_") else ""
    local = "" if is_declared_only(state, op) else word(op, "dso_local", " dso_local")
    return local + visibility + word(op, "thread_local_", " thread_local")


def unnamed_address(op: Operation) -> str:
    return f" {choice(UNNAMED_ADDRESSES, op, 'unnamed_addr')}" if number(op, "unnamed_addr") else ""


def placement(op: Operation, defined: bool) -> list[str]:
    """Returns the clauses for the section, the comdat and the alignment of `op`."""
    clauses: list[str] = []
    if (section := prop(op, "section")) is not None:
        clauses.append(f"section {quoted(section.data)}")
    if defined and (comdat := prop(op, "comdat")) is not None:
        selector = (comdat.root_reference, *comdat.nested_references)[-1]
        clauses.append(f"comdat({identifier('$', selector.data)})")
    if alignment := number(op, "alignment"):
        clauses.append(f"align {alignment}")
    return clauses
