"""Converts IR that was built with xDSL's own classes to xad's.

xad's op classes are subclasses of xDSL's, and its passes match on them. An op that comes from one
of xDSL's constructors, or from one of its rewrite patterns, has the base class instead, and no
pass would recognise it. `adopt` changes the class in place, so references to the op stay valid.
Its hash changes, so a set or a dictionary that held it before will not find it.
"""

from functools import cache

from xdsl.dialects import llvm as xdsl_llvm
from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, IntegerAttr, i32
from xdsl.ir import Attribute, Operation, ParametrizedAttribute
from xdsl.rewriter import Rewriter

from xad.dialects.base import Op, integer_property
from xad.dialects.llvm import CallingConventionAttr, LLVMFunctionType, LLVMStructType
from xad.dialects.llvm.attributes import NO_WRAP_FLAGS, OPAQUE
from xad.dialects.ops import GEPOp
from xad.dialects.registry import optional_op_class


def adopt(root: Operation) -> None:
    """Gives xad's classes to the ops in `root` that have xDSL's, and to their types."""
    foreign = [op for op in root.walk() if not isinstance(op, Op) and _subclass_of(type(op))]
    if not foreign:
        return
    for op in foreign:
        op.__class__ = _subclass_of(type(op)) or type(op)
        op.operands = tuple(op.operands)  # xad keeps them in a class of its own.
        op.__post_init__()
        if isinstance(op, GEPOp) and op.properties.pop("inbounds", None) is not None:
            flags = integer_property(op, "noWrapFlags") | NO_WRAP_FLAGS["inbounds"]
            op.properties["noWrapFlags"] = IntegerAttr(flags, i32)
    # Ops of any class may have been given xDSL's types, to match those of their neighbours.
    for op in root.walk():
        _convert_attributes(op)


@cache
def _subclass_of(kind: type[Operation]) -> type[Operation] | None:
    """Returns xad's class for an op of the class `kind`, if xad has one."""
    ours = optional_op_class(kind.name)
    return ours if ours is not None and issubclass(ours, Op) else None


def _convert_attributes(op: Operation) -> None:
    """Converts the op's properties, its attributes, and the types of the values that it defines."""
    for entries in (op.properties, op.attributes):
        for name, value in entries.items():
            entries[name] = _converted(value)
    blocks = [block for region in op.regions for block in region.blocks]
    for value in (*op.results, *(argument for block in blocks for argument in block.args)):
        if (type := _converted(value.type)) != value.type:
            Rewriter.replace_value_with_new_type(value, type)


def _converted(attribute: Attribute) -> Attribute:
    """Returns `attribute` with xad's llvm attributes in place of xDSL's, at any depth."""
    match attribute:
        case xdsl_llvm.LLVMStructType():
            members = map(_converted, attribute.types)
            return LLVMStructType.of(members, name=attribute.struct_name.data)
        case xdsl_llvm.LLVMFunctionType():
            inputs = map(_converted, attribute.inputs)
            return LLVMFunctionType(inputs, _converted(attribute.output), attribute.is_variadic)
        case xdsl_llvm.CallingConventionAttr():
            return CallingConventionAttr(attribute.convention.data)
        case xdsl_llvm.FramePointerKindAttr():
            return OPAQUE["framePointerKind"](attribute.data.value)
        case xdsl_llvm.OverflowAttr():
            return IntegerAttr(attribute.to_int(), i32)
        case ArrayAttr():
            return ArrayAttr(map(_converted, attribute))
        case DictionaryAttr():
            return DictionaryAttr({key: _converted(value) for key, value in attribute.data.items()})
        case ParametrizedAttribute():
            parameters = tuple(map(_converted, attribute.parameters))
            return attribute if parameters == attribute.parameters else attribute.new(parameters)
        case _:
            return attribute
