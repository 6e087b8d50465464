"""The state that the functions of one LLVM module share: symbols, declarations and metadata."""

from collections.abc import Sequence

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Attribute, Operation

from xad.dialects.functions import is_defined
from xad.dialects.ops import FuncOp
from xad.llvm.export.syntax import (
    Field,
    Unsupported,
    descriptor_fields,
    identifier,
    is_memref,
    prop,
    quoted,
    type_text,
)

# Functions that printed code calls, itself or through an intrinsic. A private function that has
# one of these names is renamed, or the call would reach it.
_LIBM = """acos acosh asin asinh atan atan2 atanh cbrt ceil cos cosh erf erfc exp exp2 expm1 floor
fma fmax fmin fmod log log10 log1p log2 pow round roundeven sin sincos sinh sqrt tan tanh trunc"""
_RESERVED = {name + suffix for name in _LIBM.split() for suffix in ("", "f", "l", "f128")}
_RESERVED |= {"abort", "calloc", "dprintf", "free", "malloc", "memcpy", "memmove", "memset"}


def is_private(op: Operation) -> bool:
    """Returns whether a symbol of the func or memref dialect is hidden from other modules."""
    visibility = prop(op, "sym_visibility")
    return visibility is not None and visibility.data != "public"


class ExportState:
    """The state of one module that is being printed."""

    def __init__(self, module: ModuleOp, declare_only: frozenset[str]) -> None:
        self.module = module
        self.declare_only = declare_only
        self.symbols = {
            name.data: op for op in module.ops if (name := prop(op, "sym_name")) is not None
        }
        self.has_requests = any("__enzyme_" in name for name in self.symbols.keys() - declare_only)
        """Whether it is yet to be differentiated, and so must keep xad's notes on the source."""
        self.extras: dict[str, str] = {}
        """The declarations, strings and helper functions that printers have added, by name."""
        self.nodes: list[str] = []
        self.access_group: str | None = None
        """The metadata for the accesses of the independent loop that is being printed, if any."""
        self._shared_nodes: dict[str, str] = {}
        self._type_roots: dict[tuple[str, ...], str] = {}
        # Keyed by identity, since hashing an attribute is slow. Holding each type keeps its key.
        self._types: dict[int, tuple[Attribute, str, list[Field] | None]] = {}

    def _describe(self, type: Attribute) -> tuple[Attribute, str, list[Field] | None]:
        fields = descriptor_fields(type) if is_memref(type) else None
        self._types[id(type)] = entry = (type, type_text(type), fields)
        return entry

    def type(self, type: Attribute) -> str:
        return (self._types.get(id(type)) or self._describe(type))[1]

    def fields(self, type: Attribute) -> list[Field] | None:
        """Returns the members of the descriptor, if `type` is a memref."""
        return (self._types.get(id(type)) or self._describe(type))[2]

    def part_types(self, types: Sequence[Attribute]) -> list[str]:
        """Returns the LLVM types that pass `types` into a block or a function.

        A memref is passed as the separate fields of its descriptor.
        """
        parts: list[str] = []
        for type in types:
            fields = self.fields(type)
            parts += [field.type for field in fields] if fields else [self.type(type)]
        return parts

    def symbol(self, name: str) -> Operation:
        if name not in self.symbols:
            raise Unsupported(f"there is no function or global named '{name}'", "declare it")
        return self.symbols[name]

    def name(self, name: str) -> str:
        """Returns the LLVM identifier of the symbol `name`."""
        op = self.symbol(name)
        defined = isinstance(op, FuncOp) and is_defined(op)
        if name in _RESERVED and defined and is_private(op) and name not in self.declare_only:
            name = f"xad_private_{name}"
        return identifier("@", name)

    def c_function(self, name: str, result: str, parameters: str) -> str:
        """Returns the identifier of a C library function, and declares it if need be."""
        text = identifier("@", name)
        if name not in self.symbols or self.name(name) != text:
            self.extras[text] = f"declare {result} {text}({parameters})"
        return text

    def string(self, text: str) -> str:
        """Adds a C string to the module, and returns its address."""
        name = f"@xad_string_{len(self.extras)}"
        data = text.encode(errors="replace") + b"\0"
        self.extras[name] = (
            f"{name} = private unnamed_addr constant [{len(data)} x i8] c{quoted(data)}"
        )
        return name

    def node(self, operands: str) -> str:
        """Returns the metadata node that has these operands."""
        if operands not in self._shared_nodes:
            self._shared_nodes[operands] = name = f"!{len(self.nodes)}"
            self.nodes.append(f"{name} = !{{{operands}}}")
        return self._shared_nodes[operands]

    def loop_node(self, hints: Sequence[str]) -> str:
        """Returns new metadata for a loop that ends. Each hint is the operands of one node."""
        listed = ", ".join(map(self.node, ['!"llvm.loop.mustprogress"', *hints]))
        name = f"!{len(self.nodes)}"
        self.nodes.append(f"{name} = distinct !{{{name}, {listed}}}")
        return name

    def new_access_group(self) -> str:
        name = f"!{len(self.nodes)}"
        self.nodes.append(f"{name} = distinct !{{}}")
        return name

    def access_metadata(self, op: Operation) -> str:
        """Returns the metadata to print after the load or store `op`.

        An alias scope is printed as the top of a TBAA tree, with the source's own types below it.
        """
        text = f", !llvm.access.group {self.access_group}" if self.access_group else ""
        chain = [name.data for name in prop(op, "xad_tbaa") or ()]
        if scope := prop(op, "xad_alias_scope"):
            # Types from different roots may alias, so only one root's can be kept in a scope.
            names = tuple(name.data for name in scope)
            is_kept = chain and self._type_roots.setdefault(names, chain[0]) == chain[0]
            chain = [*names, *(chain[2:] if is_kept else ())]
        if len(chain) > 1:
            node = self.node(f"!{quoted(chain[0])}")
            for name in chain[1:]:
                node = self.node(f"!{quoted(name)}, {node}, i64 0")
            text += f", !tbaa {self.node(f'{node}, {node}, i64 0')}"
        if prop(op, "nontemporal"):  # A false boolean counts as absent.
            text += f", !nontemporal {self.node('i32 1')}"
        if prop(op, "invariant") is not None:
            text += f", !invariant.load {self.node('')}"
        return text
