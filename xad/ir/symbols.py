"""A module's symbols by name, and the adding of new ones."""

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
"""The attributes of a function that hold for those made from it too."""


class Symbols(dict[str, Operation]):
    def __init__(self, module: ModuleOp) -> None:
        super().__init__((symbol_name(op), op) for op in module.ops if "sym_name" in op.properties)
        self.module = module
        self._clashes = Counter[str]()
        self._builder = Builder(module.body.block)

    def unused(self, stem: str) -> str:
        name = stem
        while name in self:
            self._clashes[stem] += 1
            name = f"{stem}_{self._clashes[stem] + 1}"
        return name

    def add(self, op: Operation) -> Operation:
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
        """The C function of this name, which is declared unless the module has it."""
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
    region = Region(body) if isinstance(body, Block) else body
    inputs = region.blocks[0].arg_types
    properties = {
        "sym_name": StringAttr(name),
        "function_type": FunctionType.from_lists(inputs, outputs),
        "sym_visibility": StringAttr("private"),
    }
    return op_class("func.func").create(properties=properties, regions=[region])


def inherit_tuning(source: Operation, function: Operation) -> None:
    """Has a new `func.func` compiled for the same processor as `source`."""
    tuning = [item for item in llvm_attributes(source).items() if item[0].startswith(_TUNING)]
    if tuning:
        function.attributes["passthrough"] = ArrayAttr(
            ArrayAttr(map(StringAttr, item)) for item in tuning
        )


def keep_out_of_line(function: Operation, effort: Literal["optsize", "optnone"]) -> None:
    """Has LLVM leave a `func.func` out of its callers, and spend little time or none on it."""
    add_llvm_attributes(function, effort, "noinline")


def internal_llvm_function(name: str, body: Block) -> Operation:
    """One that returns nothing. Unlike a `func.func`, it has an address."""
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
    b = Builder(Block())
    b.op("llvm.return", [b.value("llvm.mlir.zero", (), type)])
    return _global(name, type, Region(b.block), **properties)


def text_global(name: str, text: str) -> Operation:
    """A C string."""
    data = f"{text}\0".encode(errors="replace")
    value = StringAttr(data.decode())
    return _global(name, LLVMArrayType(len(data), i8), Region(), constant=UnitAttr(), value=value)
