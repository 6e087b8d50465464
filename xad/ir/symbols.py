"""A module's symbol table, and builders for new functions and globals."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from xdsl.dialects.builtin import ArrayAttr, FunctionType, ModuleOp, StringAttr, UnitAttr, i8, i32
from xdsl.ir import Attribute, Block, Operation, Region

from xad.dialects.build import Builder, integer
from xad.dialects.functions import add_llvm_attributes, llvm_attributes, symbol_name
from xad.dialects.llvm import LinkageAttr, LLVMArrayType, LLVMFunctionType
from xad.dialects.registry import op_class

_TUNING = ("target-", "tune-cpu", "min-legal-vector-width", "prefer-vector-width", "frame-pointer")
"""The prefixes of the attributes that a function passes on to the functions made from it."""


class Symbols(dict[str, Operation]):
    """A module's top-level symbols by name. `add` keeps it in step with the module."""

    def __init__(self, module: ModuleOp) -> None:
        super().__init__((symbol_name(op), op) for op in module.ops if "sym_name" in op.properties)
        self.module = module
        self._clashes = Counter[str]()
        self._builder = Builder(module.body.block)

    def unused(self, stem: str) -> str:
        """Returns `stem`, with a number after it if a symbol has that name already."""
        name = stem
        while name in self:
            self._clashes[stem] += 1
            name = f"{stem}_{self._clashes[stem] + 1}"
        return name

    def add(self, op: Operation) -> Operation:
        """Appends `op` to the module, and returns it."""
        self[symbol_name(op)] = op
        return self._builder.insert(op)

    def declare(
        self,
        name: str,
        inputs: Sequence[Attribute],
        output: Attribute | None = None,
        attributes: Sequence[str] = (),
        variadic: bool = False,
    ) -> Operation:
        """Returns the C function called `name`, and declares it unless the module has it."""
        if name not in self:
            properties = {
                "sym_name": StringAttr(name),
                "function_type": LLVMFunctionType(inputs, output, variadic),
            }
            if attributes:
                properties["passthrough"] = ArrayAttr(map(StringAttr, attributes))
            self.add(op_class("llvm.func").create(properties=properties, regions=[Region()]))
        return self[name]


def private_function(name: str, body: Block | Region, outputs: Sequence[Attribute]) -> Operation:
    """Returns a private `func.func` that takes the arguments of `body`. It is in no module."""
    region = Region(body) if isinstance(body, Block) else body
    inputs = region.blocks[0].arg_types
    properties = {
        "sym_name": StringAttr(name),
        "function_type": FunctionType.from_lists(inputs, outputs),
        "sym_visibility": StringAttr("private"),
    }
    return op_class("func.func").create(properties=properties, regions=[region])


def inherit_tuning(source: Operation, function: Operation) -> None:
    """Makes a new `func.func` compile for the same processor as `source`."""
    tuning = [item for item in llvm_attributes(source).items() if item[0].startswith(_TUNING)]
    if tuning:
        function.attributes["passthrough"] = ArrayAttr(
            ArrayAttr(map(StringAttr, item)) for item in tuning
        )


def keep_out_of_line(function: Operation, effort: Literal["optsize", "optnone"]) -> None:
    """Stops LLVM from inlining a `func.func`, and limits the `effort` of optimising it."""
    add_llvm_attributes(function, effort, "noinline")


def internal_llvm_function(name: str, body: Block) -> Operation:
    """Returns an internal `llvm.func` with no result. Unlike a `func.func`, it has an address."""
    properties = {
        "sym_name": StringAttr(name),
        "function_type": LLVMFunctionType(body.arg_types),
        "linkage": LinkageAttr("internal"),
    }
    return op_class("llvm.func").create(properties=properties, regions=[Region(body)])


def _global(name: str, type: Attribute, body: Region, **properties: Attribute) -> Operation:
    properties |= {
        "sym_name": StringAttr(name),
        "global_type": type,
        "linkage": LinkageAttr("internal"),
        "addr_space": integer(0, i32),
    }
    return op_class("llvm.mlir.global").create(properties=properties, regions=[body])


def zeroed_global(name: str, type: Attribute, **properties: Attribute) -> Operation:
    """Returns an internal global whose bytes are all zero."""
    b = Builder(Block())
    b.op("llvm.return", [b.value("llvm.mlir.zero", (), type)])
    return _global(name, type, Region(b.block), **properties)


def text_global(name: str, text: str) -> Operation:
    """Returns an internal constant that holds `text` as a C string."""
    data = f"{text}\0".encode(errors="replace")
    value = StringAttr(data.decode())
    return _global(name, LLVMArrayType(len(data), i8), Region(), constant=UnitAttr(), value=value)
