"""Helps to write MLIR as text: types, scalar arithmetic, and `linalg.generic` ops."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from xad.api.signatures.signature import DType, Shape
from xad.api.traced.elementwise import Spelling

REORDERABLE = " fastmath<reassoc,contract>"
"""NumPy gives no order to a sum, so it may be vectorised."""
_APPROXIMATE = " fastmath<afn>"
"""Lets a loop call vector maths, as NumPy's own loops do."""


def scalar_type(dtype: DType) -> str:
    return "i1" if dtype.kind == "b" else f"{'f' if dtype.kind == 'f' else 'i'}{8 * dtype.itemsize}"


class Name(NamedTuple):
    """An SSA value: a tensor of this shape, or a number if the shape is None."""

    text: str
    dtype: DType
    shape: Shape | None = None

    def __str__(self) -> str:
        return self.text

    def type_as(self, container: str) -> str:
        sizes = "".join(f"{size}x" for size in self.shape or ())
        return f"{container}<{sizes}{scalar_type(self.dtype)}>"

    @property
    def type(self) -> str:
        return scalar_type(self.dtype) if self.shape is None else self.type_as("tensor")


def listed(items: Sequence[object]) -> str:
    return f"[{', '.join(map(str, items))}]"


def typed(values: Sequence[Name]) -> str:
    return f"{', '.join(map(str, values))} : {', '.join(value.type for value in values)}"


class Block:
    """The ops of a block that is being written. Its values take their numbers from `numbers`."""

    def __init__(self, numbers: Iterator[int], declarations: dict[str, None]) -> None:
        self.lines: list[str] = []
        self.declarations = declarations
        """The functions that the module must declare, in order."""
        self._numbers = numbers

    def nested(self) -> "Block":
        return Block(self._numbers, self.declarations)

    def fresh(self) -> str:
        return f"%v{next(self._numbers)}"

    def op(self, text: str) -> str:
        """Adds an op, and returns the name of its result."""
        name = self.fresh()
        self.lines.append(f"{name} = {text}")
        return name

    def value(self, text: str, dtype: DType, shape: Shape | None = None) -> Name:
        """Adds an op whose `text` lacks only the type of its result, which comes last."""
        return Name(self.op(f"{text} {Name('', dtype, shape).type}"), dtype, shape)

    def indices(self, numbers: Sequence[int]) -> str:
        return listed([self.op(f"arith.constant {number} : index") for number in numbers])

    def constant(self, number: object, dtype: DType) -> Name:
        # Bits spell infinities and NaN too, and an integer's type has no sign.
        bits = np.array(number, dtype).view(f"i{dtype.itemsize}")
        if dtype.kind == "b":
            return Name(self.op(f"arith.constant {'true' if number else 'false'}"), dtype)
        if dtype.kind == "f" and not np.isfinite(np.array(number, dtype)):
            spelled = f"0x{bits.view(f'u{dtype.itemsize}').item():X}"
        else:
            spelled = f"{bits.view(dtype).item():.17e}" if dtype.kind == "f" else bits.item()
        return self.value(f"arith.constant {spelled} :", dtype)

    def select(self, condition: Name, yes: Name, no: Name) -> Name:
        return self.value(f"arith.select {condition}, {yes}, {no} :", yes.dtype)

    def apply(self, spelling: Spelling, operands: Sequence[Name], flags: str = "") -> Name:
        """Adds the op that computes a ufunc."""
        dtype = operands[0].dtype
        op = spelling.of(dtype)
        type = scalar_type(dtype)
        names = ", ".join(map(str, operands))
        if op == "ad.strong_zero_mul":
            return self._strong_zero_mul(*operands)
        if op == "ad.surrogate":  # The model's value is as good, and needs no op of xad's.
            return operands[1]
        if op.startswith("@"):
            function = op + ("f" if dtype.itemsize == 4 else "")
            signature = f"({', '.join([type] * len(operands))}) ->"
            self.declarations[f"func.func private {function}{signature} {type}"] = None
            return self.value(f"func.call {function}({names}) : {signature}", dtype)
        if op.startswith("arith.cmp") or op == "math.isnan":
            return Name(self.op(f"{op} {names} : {type}"), np.dtype(bool))
        if dtype.kind == "f":
            names += _APPROXIMATE if op.startswith("math.") and op != "math.sqrt" else flags
        return self.value(f"{op} {names} :", dtype)

    def _strong_zero_mul(self, a: Name, b: Name) -> Name:
        # Only a NaN is replaced, so that the product keeps its own derivative at zero.
        zero = self.constant(0, a.dtype)
        product = self.value(f"arith.mulf {a}, {b} :", a.dtype)
        sizes = [self.value(f"math.absf {x} :", x.dtype) for x in (a, b)]
        least = self.value(f"arith.minnumf {sizes[0]}, {sizes[1]} :", a.dtype)
        has_zero = self.op(f"arith.cmpf ole, {least}, {zero} : {a.type}")
        is_nan = self.op(f"arith.cmpf uno, {product}, {product} : {a.type}")
        is_lost = self.value(f"arith.andi {has_zero}, {is_nan} :", np.dtype(bool))
        return self.select(is_lost, zero, product)

    def cast(self, x: Name, dtype: DType) -> Name:
        """Adds a conversion that does what NumPy's does."""
        old = x.dtype
        if dtype.kind == "b":
            compare = "arith.cmpf une" if old.kind == "f" else "arith.cmpi ne"
            return Name(self.op(f"{compare}, {x}, {self.constant(0, old)} : {x.type}"), dtype)
        if scalar_type(old) == scalar_type(dtype):
            return Name(x.text, dtype)
        grows = old.kind == "b" or dtype.itemsize > old.itemsize
        if old.kind == dtype.kind == "f":
            op = "extf" if grows else "truncf"
        elif old.kind == "f":
            op = "fptosi" if dtype.kind == "i" else "fptoui"
        elif dtype.kind == "f":
            op = "sitofp" if old.kind == "i" else "uitofp"
        elif grows:
            op = "extsi" if old.kind == "i" else "extui"
        else:
            op = "trunci"
        return self.value(f"arith.{op} {x} : {x.type} to", dtype)

    def splat(self, number: Name, shape: Shape) -> Name:
        return self.value(f"tensor.splat {number} :", number.dtype, shape)

    def empty(self, dtype: DType, shape: Shape) -> Name:
        return self.value("tensor.empty() :", dtype, shape)

    def extract(self, tensor: Name, indices: str) -> Name:
        return Name(self.op(f"tensor.extract {tensor}{indices} : {tensor.type}"), tensor.dtype)

    def insert(self, number: Name, tensor: Name, indices: str) -> Name:
        return self.value(f"tensor.insert {number} into {tensor}{indices} :", *tensor[1:])

    def reshaped(self, tensor: Name, shape: Shape) -> Name:
        """Returns a tensor with another shape, by way of a vector. Neither rank may be 0."""
        assert tensor.shape
        if tensor.shape == shape:
            return tensor
        if len(tensor.shape) > 1:
            group = listed(range(len(tensor.shape)))
            collapse = f"tensor.collapse_shape {tensor} [{group}] : {tensor.type} into"
            tensor = self.value(collapse, tensor.dtype, (int(np.prod(tensor.shape)),))
        if len(shape) > 1:
            groups = f"[{listed(range(len(shape)))}] output_shape {listed(shape)}"
            expand = f"tensor.expand_shape {tensor} {groups} : {tensor.type} into"
            tensor = self.value(expand, tensor.dtype, shape)
        return tensor


def window(ranges: Sequence[range]) -> str:
    """Returns the offsets, sizes and strides of a slice."""
    columns = zip(*((r.start, len(r), r.step if len(r) > 1 else 1) for r in ranges), strict=True)
    return " ".join(map(listed, columns))


class Nest:
    """A `linalg.generic` that is being written, with loops of these `sizes`, in `outer`."""

    def __init__(self, outer: Block, sizes: Sequence[int]) -> None:
        self.outer, self.sizes = outer, sizes
        self.body = outer.nested()
        self.inputs: dict[tuple[Name, tuple[int, ...]], Name] = {}
        """The body's argument for each operand, which is given with the loop for each axis."""

    def read(self, operand: Name, loops: Sequence[int] = ()) -> Name:
        key = operand, tuple(loops)
        return self.inputs.setdefault(key, Name(self.body.fresh(), operand.dtype))

    def finish(self, value: Name, out: Name, loops: Sequence[int], old: str = "") -> Name:
        """Adds the op. It puts `value` in `out`, whose present element the body calls `old`."""
        indexed = {*loops, *(loop for _, used in self.inputs for loop in used)}
        for loop, size in enumerate(self.sizes):
            if loop not in indexed:  # A loop's size comes from the operands that it indexes.
                self.read(self.outer.empty(np.dtype(np.int8), (size,)), [loop])
        dimensions = ", ".join(f"d{loop}" for loop in range(len(self.sizes)))
        maps = [
            f"affine_map<({dimensions}) -> ({', '.join(f'd{loop}' for loop in used)})>"
            for used in (*(used for _, used in self.inputs), loops)
        ]
        kinds = ['"parallel"' if n in loops else '"reduction"' for n in range(len(self.sizes))]
        ins = f"ins({typed([operand for operand, _ in self.inputs])}) " if self.inputs else ""
        arguments = (*self.inputs.values(), Name(old or self.body.fresh(), out.dtype))
        lines = (
            f"linalg.generic {{indexing_maps = {listed(maps)}, iterator_types = {listed(kinds)}}}",
            f"{ins}outs({typed([out])}) {{",
            f"^bb0({', '.join(f'{name}: {name.type}' for name in arguments)}):",
            *self.body.lines,
            f"linalg.yield {typed([value])}",
        )
        return self.outer.value("\n    ".join(lines) + "\n  } ->", out.dtype, out.shape)
