"""The meaning of linalg's named ops, as the indexing maps and the body of a generic op.

Maps are built from subscripts as in `einsum`: "mk kn mn" is a matrix product. A convolution's name
spells its subscripts, so `conv_2d_nhwc_hwcf` needs no table of its own.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, cast

from xdsl.dialects.builtin import i1
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.ir.affine import AffineExpr, AffineMap

from xad.dialects.affine_maps import maps_in, projection
from xad.dialects.build import Builder, Values
from xad.dialects.table.ops import require
from xad.dialects.table.signature import SEGMENTS, integers
from xad.dialects.types import bits, contents, is_array, is_complex, is_float, rank_of

CONTRACTIONS = {
    "dot": "k k -",
    "matvec": "mk k m",
    "vecmat": "k kn n",
    "matmul": "mk kn mn",
    "batch_matvec": "bmk bk bm",
    "batch_vecmat": "bk bkn bn",
    "batch_matmul": "bmk bkn bmn",
    "batch_reduce_matmul": "bmk bkn mn",
    "mmt4d": "mkil nkjl mnij",
    "batch_mmt4d": "bmkil bnkjl bmnij",
}
"""The subscripts of the two factors and of the sum. A dash stands for a scalar."""
CONVOLUTIONS = """conv_1d conv_2d conv_3d conv_1d_ncw_fcw conv_1d_nwc_wcf conv_2d_nchw_fchw
conv_2d_ngchw_fgchw conv_2d_ngchw_gfchw conv_2d_nhwc_fhwc conv_2d_nhwc_hwcf conv_2d_nhwgc_gfhwc
conv_3d_ncdhw_fcdhw conv_3d_ndhwc_dhwcf depthwise_conv_1d_ncw_cw depthwise_conv_1d_nwc_wc
depthwise_conv_1d_nwc_wcm depthwise_conv_2d_nchw_chw depthwise_conv_2d_nhwc_hwc
depthwise_conv_2d_nhwc_hwcm depthwise_conv_3d_ncdhw_cdhw depthwise_conv_3d_ndhwc_dhwc
depthwise_conv_3d_ndhwc_dhwcm pooling_nchw_max pooling_nchw_sum pooling_ncw_max pooling_ncw_sum
pooling_ndhwc_max pooling_ndhwc_min pooling_ndhwc_sum pooling_nhwc_max pooling_nhwc_max_unsigned
pooling_nhwc_min pooling_nhwc_min_unsigned pooling_nhwc_sum pooling_nwc_max pooling_nwc_max_unsigned
pooling_nwc_min pooling_nwc_min_unsigned pooling_nwc_sum"""
"""The convolutions and poolings. Each name spells the layouts of its image and its window."""
POINTWISE = """copy fill exp log abs ceil floor negf reciprocal round sqrt rsqrt square tanh erf add
sub mul div div_unsigned max min powf select"""

_UNARY = {name: f"math.{name}" for name in "exp log ceil floor round sqrt rsqrt tanh erf".split()}
_UNARY |= {"abs": "math.absf", "negf": "arith.negf"}
# The arith op for floats, and the one for integers.
_BINARY = {
    "add": ("addf", "addi"), "sub": ("subf", "subi"), "mul": ("mulf", "muli"),
    "div": ("divf", "divsi"), "div_unsigned": ("divf", "divui"),
    "max": ("maximumf", "maxsi"), "max_unsigned": ("maximumf", "maxui"),
    "min": ("minimumf", "minsi"), "min_unsigned": ("minimumf", "minui"),
}  # fmt: skip


def input_count(op: Operation) -> int:
    """Returns how many of the op's operands are `ins`. The rest are `outs`."""
    if SEGMENTS in op.properties:
        return integers(op.properties[SEGMENTS])[0]
    return len(op.operands) // 2 if op.name == "linalg.reduce" else len(op.operands) - 1


def _by_letters(subscripts: Sequence[str]) -> tuple[int, dict[str, AffineExpr]]:
    """Returns the number of loops, and the dimension for each letter of `subscripts`.

    The output's loops come first, and then the others in the order in which they appear.
    """
    letters = dict.fromkeys("".join([subscripts[-1], *subscripts]).replace("-", ""))
    return len(letters), {letter: AffineExpr.dimension(n) for n, letter in enumerate(letters)}


def contraction_maps(name: str) -> list[AffineMap]:
    """Returns the default indexing maps of one of `CONTRACTIONS`."""
    subscripts = CONTRACTIONS[name].split()
    rank, dims = _by_letters(subscripts)
    if name == "batch_reduce_matmul":  # Its maps can be given, so the order of its loops shows.
        rank, dims = _by_letters(["bmnk"])
    return [AffineMap(rank, 0, tuple(dims[x] for x in word.strip("-"))) for word in subscripts]


def _window_maps(name: str, properties: Mapping[str, Attribute]) -> list[AffineMap]:
    """Returns the indexing maps of a convolution or a pooling.

    The letters d, h and w are spatial loops of the output. In capitals they run along the window.
    """

    def along_window(subscripts: str) -> str:
        return re.sub("[dhw]", lambda letter: letter[0].upper(), subscripts)

    layouts = re.sub(r"^.*?(_\dd|pooling)", "", name).split("_")[1:]
    image = layouts[0] if layouts else "dhw"[-int(name[-2]) :]  # `conv_2d` has the layout "hw".
    space = [letter for letter in image if letter in "dhw"]
    window = along_window(layouts[1] if layouts and "conv" in name else "".join(space))
    # Filters (f) take the place of channels (c), and a channel multiplier (m) comes last.
    output = image.replace("c", "f") if "f" in window else image
    if "m" in window:
        output += "m"
    rank, dims = _by_letters([along_window(image), window, output])

    def steps(key: str) -> Sequence[int]:
        return cast(Any, properties[key]).get_values() if key in properties else [1] * len(space)

    sliding = dims | {
        letter: dims[letter] * stride + dims[letter.upper()] * dilation
        for letter, stride, dilation in zip(
            space, steps("strides"), steps("dilations"), strict=True
        )
    }
    return [
        AffineMap(rank, 0, tuple(indices[letter] for letter in subscripts))
        for indices, subscripts in ((sliding, image), (dims, window), (dims, output))
    ]


def indexing_maps(op: Operation) -> list[AffineMap]:
    """Returns the indexing map of each operand of a generic or a named op."""
    name = op.name.removeprefix("linalg.")
    if "indexing_maps" in op.properties:
        return maps_in(op.properties["indexing_maps"])
    if name in CONTRACTIONS:
        return contraction_maps(name)
    if "conv" in name or "pooling" in name:
        return _window_maps(name, op.properties)
    # A reduction has a loop for each axis of its input, and the others for each of their output.
    rank = rank_of(op.operands[0].type if name == "reduce" else op.operands[-1].type)
    every = AffineMap.identity(rank)
    listed = integers(op.properties.get("dimensions") or op.properties.get("permutation"))
    is_valid = len(set(listed)) == len(listed) and all(0 <= axis < rank for axis in listed)
    require(is_valid, f"{listed} are not different dimensions of {rank}")
    others = projection(rank, (axis for axis in range(rank) if axis not in listed))
    if name == "transpose":
        return [projection(rank, map(listed.index, sorted(listed))), every]
    if name == "broadcast":
        return [others, every]
    if name == "reduce":
        return [every] * (len(op.operands) // 2) + [others] * (len(op.operands) // 2)
    return [every if is_array(type) else projection(rank, ()) for type in op.operand_types]


def convert(b: Builder, value: SSAValue, type: Attribute, is_signed: bool = True) -> SSAValue:
    """Converts a number to another integer, float or complex type."""
    source = value.type
    sign = "s" if is_signed else "u"
    if source == type:
        return value
    if is_complex(type):
        if is_complex(source):
            parts = [
                b.value(name, [value], contents(source)) for name in ("complex.re", "complex.im")
            ]
        else:
            parts = [value, b.constant(0, contents(type))]
        return b.value("complex.create", [convert(b, x, contents(type)) for x in parts], type)
    require(not is_complex(source), f"{source} cannot be converted to {type}")
    if is_float(source) and is_float(type):
        return b.value("arith.extf" if bits(type) > bits(source) else "arith.truncf", [value], type)
    if is_float(source) or is_float(type):
        return b.value(
            f"arith.{sign}itofp" if is_float(type) else f"arith.fpto{sign}i", [value], type
        )
    return b.resize(value, type, is_signed)


def _apply(b: Builder, function: str, operands: Values) -> SSAValue:
    """Builds the scalar `function` of a named op, for the type of its last operand."""
    function = function.replace("_signed", "")
    type = operands[-1].type
    if function == "square":
        return _apply(b, "mul", [*operands, *operands])
    if function == "reciprocal":
        return _apply(b, "div", [b.constant(1, type), *operands])
    if function in ("select", "powf"):
        return b.value("arith.select" if function == "select" else "math.powf", operands, type)
    if is_complex(type):
        return b.value(f"complex.{function}", operands)
    if function in _UNARY:
        return b.value(_UNARY[function], operands)
    require(function in _BINARY, f"there is no function '{function}'")
    if type == i1 and function in ("add", "mul"):  # On booleans, MLIR takes these as logic.
        return b.value("arith.ori" if function == "add" else "arith.andi", operands)
    on_floats, on_integers = _BINARY[function]
    return b.value(f"arith.{on_floats if is_float(type) else on_integers}", operands)


def body_of(name: str, types: Sequence[Attribute], properties: Mapping[str, Attribute]) -> Region:
    """Returns the region that the custom syntax of the named op `name` leaves out."""
    b = Builder(Block(arg_types=[contents(type) if is_array(type) else type for type in types]))
    *ins, out = b.block.args
    is_signed = "unsigned" not in name + str(properties.get("cast"))

    def converted(index: int) -> SSAValue:
        return convert(b, ins[index], out.type, is_signed)

    if name in ("copy", "fill", "transpose", "broadcast"):
        result = converted(0)
    elif name.startswith("pooling"):
        function = name.split("_", 2)[2].replace("sum", "add")
        result = _apply(b, function, [out, converted(0)])
    elif name in CONTRACTIONS or name == "contract" or "conv" in name:
        result = _apply(b, "add", [out, _apply(b, "mul", [converted(0), converted(1)])])
    else:
        result = _apply(
            b, cast(Any, properties["kind"]).data if "kind" in properties else name, ins
        )
    b.op("linalg.yield", [result])
    return Region(b.block)
