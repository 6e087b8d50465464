"""xad's op classes extend xDSL's, and IR that is built with xDSL's constructors is accepted."""

import re
from pathlib import Path

import pytest
from xdsl.dialects import arith, func, get_all_dialects, llvm, scf, tensor
from xdsl.dialects.builtin import (
    DenseArrayBase,
    FloatAttr,
    IndexType,
    IntegerAttr,
    ModuleOp,
    TensorType,
    f64,
    i32,
    i64,
)
from xdsl.dialects.linalg import ops as linalg
from xdsl.dialects.linalg.attrs import IteratorTypeAttr
from xdsl.ir import Block, Operation, Region

from xad.dialects import ops
from xad.dialects.ad import Activity, AutodiffOp
from xad.dialects.adoption import adopt
from xad.dialects.base import Op
from xad.dialects.functions import add_llvm_attributes, llvm_attributes
from xad.dialects.printer import print_module
from xad.dialects.registry import make_context, op_class
from xad.dialects.verify import verify
from xad.frontend.mlir import parse_mlir
from xad.llvm.export import export_module
from xad.passes import ALL_PASSES, LowerAutodiffPass, LowerLinalgPass, StructureControlFlowPass
from xad.passes.base import SharingPass, XadPass


def shared_dialects():
    """Pairs each of xad's dialects with xDSL's of the same name."""
    context, theirs = make_context(), get_all_dialects()
    for name in list(context.registered_dialect_names):
        if name in theirs and name not in ("builtin", "dlti", "omp"):
            context.load_registered_dialect(name)
            yield context.get_dialect(name), theirs[name]()


def test_every_op_that_xdsl_has_extends_xdsls_class():
    for ours, theirs in shared_dialects():
        bases = {op.name: op for op in theirs.operations}
        for op in ours.operations:
            assert issubclass(op, Op) and issubclass(op, bases.get(op.name, Operation)), op.name


def test_the_manual_lists_the_attributes_that_are_not_xdsls():
    unrelated = set()
    for ours, theirs in shared_dialects():
        bases = {attribute.name: attribute for attribute in theirs.attributes}
        unrelated |= {a.name for a in ours.attributes if bases.get(a.name, a) is not a}
    unrelated.remove("llvm.array")  # Only its parser differs.
    manual = (Path(__file__).parents[2] / "docs/extending.md").read_text()
    assert set(re.findall(r"^\| `[!#]([\w.]+)` \|", manual, re.MULTILINE)) == unrelated


def test_every_typed_class_covers_ops_that_exist():
    for name, classes in ops._CLASSES.items():
        assert all(issubclass(op_class(name), typed) for typed in classes), name


def test_xdsl_is_not_patched():
    assert {Operation.walk.__module__, Operation.is_ancestor.__module__} == {"xdsl.ir.core"}


def test_xdsls_accessors_work_on_parsed_ops():
    module = parse_mlir(
        """#id = affine_map<(i) -> (i)>
        func.func @f(%p: !llvm.ptr, %m: memref<4xf64>) {
          %x = llvm.load %p : !llvm.ptr -> f64
          %y = llvm.fadd %x, %x : f64
          linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]}
              outs(%m : memref<4xf64>) {
          ^body(%old: f64):
            linalg.yield %y : f64
          }
          return
        }""",
        "a.mlir",
    )
    _, function, load, add, generic, *_ = module.walk()
    assert isinstance(load, llvm.LoadOp) and isinstance(add, llvm.FAddOp)
    assert (add.lhs, load.ordering) == (load.dereferenced_value, IntegerAttr(0, i64))
    assert not add.fastmathFlags.data
    assert isinstance(generic, linalg.GenericOp)
    assert tuple(generic.outputs) == (function.args[1],)
    assert tuple(generic.iterator_types) == (IteratorTypeAttr.parallel(),)


def power_by_xdsl():
    """Returns x to the fourth by a loop, and a request for its derivative."""
    index = IndexType()
    entry, body = Block(arg_types=[f64]), Block(arg_types=[index, f64])
    bounds = [arith.ConstantOp(IntegerAttr(n, index)) for n in (0, 3, 1)]
    product = llvm.FMulOp(body.args[1], entry.args[0])
    body.add_ops([product, scf.YieldOp(product)])
    loop = scf.ForOp(*bounds, entry.args, body)
    entry.add_ops([*bounds, loop, func.ReturnOp(loop)])
    caller, seed = Block(arg_types=[f64]), arith.ConstantOp(FloatAttr(1.0, f64))
    activities = [Activity.ACTIVE], [Activity.ACTIVE_NONEED]
    request = AutodiffOp("power", [*caller.args, seed.result], *activities, [f64])
    caller.add_ops([seed, request, func.ReturnOp(request)])
    blocks = {"power": entry, "slope": caller}
    return ModuleOp([func.FuncOp(n, ([f64], [f64]), Region(b)) for n, b in blocks.items()])


@pytest.mark.parametrize("step", [LowerAutodiffPass(), StructureControlFlowPass()])
def test_a_pass_treats_built_ops_as_it_does_parsed_ones(step):
    built = power_by_xdsl()
    parsed = parse_mlir(print_module(built, generic=True), "a.mlir")
    for module in (built, parsed):
        step.apply(make_context(), module)
        verify(module)
    assert print_module(built) == print_module(parsed)


def test_xdsls_llvm_types_and_flags_are_converted():
    pair = llvm.LLVMStructType.from_type_list([f64, i64])
    entry = Block(arg_types=[llvm.LLVMPointerType(), i64])
    address = llvm.GEPOp(entry.args[0], [1], pair, inbounds=True)
    load = llvm.LoadOp(address, pair)
    narrow = llvm.TruncOp(
        entry.args[1], i32, overflow=llvm.OverflowAttr([llvm.OverflowFlag.NO_SIGNED_WRAP])
    )
    entry.add_ops([address, load, narrow, llvm.ReturnOp(load)])
    type = llvm.LLVMFunctionType(entry.arg_types, pair)
    module = ModuleOp([llvm.FuncOp("second", type, body=Region(entry))])
    adopt(module)
    assert isinstance(load, ops.LoadOp) and load.ptr is address.result
    verify(module)
    text = export_module(module)
    assert "getelementptr inbounds {double, i64}" in text and "trunc nsw" in text


@pytest.mark.parametrize("spelling", ["no_inline", 'passthrough = ["noinline"]'])
def test_noinline_is_seen_in_either_spelling_and_not_added_twice(spelling):
    (function,) = parse_mlir(f"func.func @f() attributes {{{spelling}}} {{ return }}", "a").ops
    add_llvm_attributes(function, "noinline", "cold")
    assert list(llvm_attributes(function)).count("noinline") == 1
    assert "cold" in llvm_attributes(function)
    assert len(re.findall("no_?inline", str(function))) == 1


def test_every_pass_converts_ops_first():
    assert [step for step in ALL_PASSES if not issubclass(step, (XadPass, SharingPass))] == []


def test_array_ops_from_xdsls_constructors_are_lowered():
    matrix = TensorType(f64, [2, 2])
    entry = Block(arg_types=[matrix])
    zero, empty = arith.ConstantOp(FloatAttr(0.0, f64)), tensor.EmptyOp([], matrix)
    fill = linalg.FillOp([zero.result], empty.results, [matrix])
    flipped = linalg.TransposeOp(entry.args[0], empty.tensor, DenseArrayBase.from_list(i64, [1, 0]))
    product = linalg.MatmulOp([*entry.args, *flipped.results], fill.results, [matrix])
    entry.add_ops([zero, empty, fill, flipped, product, func.ReturnOp(product)])
    built = ModuleOp([func.FuncOp("gram", ([matrix], [matrix]), Region(entry))])
    parsed = parse_mlir(print_module(built, generic=True), "a.mlir")
    for module in (built, parsed):
        LowerLinalgPass().apply(make_context(), module)
        verify(module)
    assert "fmul" in export_module(built) == export_module(parsed)


def test_an_op_keeps_its_uses_as_one_of_xdsls_does():
    def users_after_edits(kind):
        x, y = Block(arg_types=[i64, i64]).args
        op = kind.create(operands=[x, x], result_types=[i64])
        op.operands = op.operands  # A view of the very operands that are replaced.
        op.operands[1] = y
        op.operands = list(reversed(op.operands))
        return [[use.index for use in value.uses] for value in (x, y)], op.operand_types

    expected = [[1], [0]], (i64, i64)
    assert users_after_edits(op_class("arith.addi")) == users_after_edits(arith.AddiOp) == expected
