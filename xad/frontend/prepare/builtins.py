"""Supplies the functions of xad.h that a program calls and no library defines."""

from llvmlite.binding import ModuleRef

from xad.dialects.names import TRIM, is_checkpoint_marker
from xad.llvm import native
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import plain, spell

# LLVM must neither drop the marker, nor copy it out of its loop, nor take it for a write.
_MARKER = ("noduplicate", "nounwind", "willreturn", "memory(inaccessiblemem: readwrite)")

_SOLVES = {
    "xad_fixed_point": """(ptr %step, ptr %z, i64 %n, ptr %data) {
  br label %body
body:
  %answer = call i32 %step(ptr %z, ptr %data)
  %again = icmp ne i32 %answer, 0
  br i1 %again, label %body, label %done
done:""",
    "xad_fixed_point_of": """(ptr %solve, ptr %step, ptr %data, double %r, i64 %n, ptr %c, ...) {
  call void %solve(ptr %data)""",
    "xad_root": """(ptr %solve, ptr %residual, ptr %z, i64 %n, ptr %data) {
  call void %solve(ptr %z, ptr %data)""",
    "xad_linear_solve": """(ptr %solve, ptr %t, ptr %multiply, ptr %z, ptr %b, i64 %n, ptr %data) {
  call void %solve(ptr %z, ptr %b, ptr %data)""",
}
"""The parameters and the bodies of the implicit solves, for when no derivative is taken."""


def describe_markers(module: TextModule) -> None:
    """Gives the declarations of `xad_checkpoint` the attributes that keep its calls in place."""
    for name, symbol in module.symbols.items():
        if symbol.is_function and not symbol.body and is_checkpoint_marker(plain(name)):
            module.edit_attributes(symbol, lambda _: list(_MARKER))


def wants_trim(module: TextModule) -> bool:
    """Returns whether the program calls `xad_trim`, and leaves its definition to xad."""
    symbol = module.symbols.get(spell(TRIM))
    return symbol is not None and not symbol.body


def define_missing(module: ModuleRef) -> None:
    """Defines what is still undefined. A marker outside a derivative is empty, as is `xad_trim`."""
    names = (f.name for f in module.functions if f.is_declaration)
    missing = [name for name in names if name in (TRIM, *_SOLVES) or is_checkpoint_marker(name)]
    if missing:
        text = "".join(
            f"define weak void {spell(name)}{_SOLVES.get(name, '() {')}\n  ret void\n}}\n"
            for name in missing
        )
        header = f'target triple = "{module.triple}"\ntarget datalayout = "{module.data_layout}"\n'
        native.link(module, native.parse(header + text, module.name, beside=module))
