"""Expands the intrinsics of SSE, AVX and AVX-512 that clang does not write as plain instructions.

One that moves values is replaced by ordinary instructions. One that computes stays, for the sake of
its rounding, and takes its derivative from a model.
"""

import re
from collections.abc import Callable
from functools import partial, reduce
from typing import cast

from xdsl.dialects.builtin import IntegerType, VectorType, i1, i64
from xdsl.ir import Operation, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.op_info import canonical_name, integer_of
from xad.dialects.types import bits, element, is_vector, with_element
from xad.ir.name_patterns import Prefixed
from xad.ir.symbols import Symbols
from xad.rules.elementary import ElementaryRule
from xad.rules.registry import EXPANSIONS, RULES
from xad.rules.surrogates import is_marked_inactive, plain_value, surrogate
from xad.rules.vectors import Addresses, consecutive, lanes, load_lanes, pick, store_lanes, width

Model = Callable[..., SSAValue]
"""Writes ordinary ops that mean the same as an intrinsic. It takes a builder and the operands."""


def _key(names: str) -> Prefixed:
    """Returns a pattern for these intrinsics, in any extension, for any type and width."""
    return Prefixed("llvm.x86.", rf"\w+\.(?:{names.replace(' ', '|')})(\.\d+)?")


def _constant(value: SSAValue) -> int:
    """Returns the value of an immediate byte."""
    return cast(int, integer_of(value)) & 0xFF


def _as_integers(b: Builder, vector: SSAValue) -> SSAValue:
    return b.bitcast(vector, with_element(vector.type, IntegerType(bits(vector.type))))


def _switches(b: Builder, mask: SSAValue, count: int) -> SSAValue:
    """Returns a vector of `count` booleans, from a mask register or from the signs of lanes."""
    if not is_vector(mask.type):
        mask = b.bitcast(mask, VectorType(i1, [bits(mask.type)]))
    elif element(mask.type) != i1:
        mask = b.compare("slt", _as_integers(b, mask), 0)
    return mask if width(mask) == count else pick(b, mask, range(count))


def _by_lane(b: Builder, flags: list[bool], yes: SSAValue, no: SSAValue) -> SSAValue:
    """Returns the lanes of `yes` whose flag is set, and those of `no` elsewhere."""
    return b.shuffle(yes, no, [n if flag else n + len(flags) for n, flag in enumerate(flags)])


def _first_lane(b: Builder, first: SSAValue, others: SSAValue) -> SSAValue:
    """Returns `others`, with the first lane of `first`."""
    return b.value("llvm.insertelement", (others, b.lane(first, 0), b.constant(0)))


# Arithmetic


def _binary(name: str) -> Model:
    return lambda b, x, y, *_: b.arith(name, x, y)


def _extreme(predicate: str) -> Model:
    return lambda b, x, y, *_: b.select(b.compare(predicate, x, y), x, y)


def _reciprocal(b: Builder, x: SSAValue, *_: SSAValue) -> SSAValue:
    return b.arith("divf", b.constant(1, x.type), x)


def _root(b: Builder, x: SSAValue, *_: SSAValue) -> SSAValue:
    return b.value("math.sqrt", (x,))


def _reciprocal_root(b: Builder, x: SSAValue, *_: SSAValue) -> SSAValue:
    return _reciprocal(b, _root(b, x))


def _flat(b: Builder, x: SSAValue, *_: SSAValue) -> SSAValue:
    return b.zero(x.type)


def _scale(b: Builder, x: SSAValue, power: SSAValue, *_: SSAValue) -> SSAValue:
    return b.arith("mulf", x, b.value("math.exp2", (b.value("math.floor", (power,)),)))


def _add_subtract(b: Builder, x: SSAValue, y: SSAValue) -> SSAValue:
    is_odd = [n % 2 == 1 for n in range(width(x))]
    return _by_lane(b, is_odd, b.arith("addf", x, y), b.arith("subf", x, y))


def _horizontal(name: str, b: Builder, x: SSAValue, y: SSAValue) -> SSAValue:
    """Combines neighbouring lanes. In each 128 bits come the pairs of `x`, then those of `y`."""
    count, block = width(x), 128 // bits(x.type)
    starts = (start + side for start in range(0, count, block) for side in (0, count))
    evens = [start + n for start in starts for n in range(0, block, 2)]
    return b.arith(name, b.shuffle(x, y, evens), b.shuffle(x, y, [n + 1 for n in evens]))


def _dot(b: Builder, x: SSAValue, y: SSAValue, choice: SSAValue) -> SSAValue:
    """Models a dot product within each 128 bits.

    The high four bits of `choice` select the products to sum, and the low four the lanes to fill.
    """
    count, block, zero = width(x), 128 // bits(x.type), b.zero(x.type)

    def flags(first_bit: int) -> list[bool]:
        return [bool(_constant(choice) & 1 << (first_bit + n % block)) for n in range(count)]

    products = _by_lane(b, flags(4), b.arith("mulf", x, y), zero)
    turns = (pick(b, products, [n ^ turn for n in range(count)]) for turn in range(block))
    return _by_lane(b, flags(0), reduce(partial(b.arith, "addf"), turns), zero)


def _converted(op: Operation, b: Builder, x: SSAValue) -> SSAValue:
    """Converts to floats of the result's type, with zeros in any lanes that are left."""
    type = op.results[0].type
    name = "arith.extf" if bits(type) > bits(x.type) else "arith.truncf"
    x = b.value(name, (x,), with_element(x.type, element(type)))
    return b.shuffle(x, b.zero(x.type), [min(n, width(x)) for n in range(width(op.results[0]))])


MODELS: dict[str, Model] = {
    **{name: _binary(f"{name}f") for name in ("add", "sub", "mul", "div")},
    "min": _extreme("olt"),
    "max": _extreme("ogt"),
    "sqrt": _root,
    r"rcp\d*": _reciprocal,
    r"rsqrt\d*": _reciprocal_root,
    "round rndscale getexp": _flat,
    "scalef": _scale,
    "addsub": _add_subtract,
    "hadd": partial(_horizontal, "addf"),
    "hsub": partial(_horizontal, "subf"),
    "dp": _dot,
    "vfmadd": lambda b, x, y, z, *_: b.value("math.fma", (x, y, z)),
    "vfmaddsub": lambda b, x, y, z, *_: _add_subtract(b, b.arith("mulf", x, y), z),
}
_UNARY = (_root, _reciprocal, _reciprocal_root, _flat)


def _masked(op: Operation, b: Builder, result: SSAValue) -> SSAValue:
    """Applies an AVX-512 intrinsic's mask, if it has one, to its model's result.

    The mask comes after the value for lanes that are off, and before any rounding mode.
    """
    if not re.search(r"\.mask\.|14\.", canonical_name(op)):
        return result
    place = max(n for n, x in enumerate(op.operands) if is_vector(x.type))
    rest, mask = op.operands[place : place + 2]
    return b.select(_switches(b, mask, width(result)), result, rest)


def _compute(model: Model, op: Operation, b: Builder, _: Symbols) -> Values | None:
    """Keeps an intrinsic for its value, and gives it the derivative of `model`.

    A scalar form computes the first lane, and takes the others from its first operand.
    """
    if is_marked_inactive(op):
        return None
    is_scalar = bool(re.search(r"\.s[sd]\b", canonical_name(op)))
    only_lends_lanes = is_scalar and model in _UNARY and len(op.operands) > 1
    inputs = op.operands[1:] if only_lends_lanes else op.operands
    result = _masked(op, b, model(b, *inputs))
    result = _first_lane(b, result, op.operands[0]) if is_scalar else result
    return [surrogate(b, plain_value(op, b), result)]


def _convert(op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    if not canonical_name(op).endswith("sd2ss"):
        return _compute(lambda b, x, *_: _converted(op, b, x), op, b, symbols)
    return _compute(lambda b, x, y: _first_lane(b, _converted(op, b, y), x), op, b, symbols)


for _names, _model in MODELS.items():
    _pattern = rf"(mask\.)?({_names})\.?([ps][sd](\.round)?|f32|f64)"
    EXPANSIONS.add(partial(_compute, _model), _key(_pattern))
EXPANSIONS.add(_convert, _key(r"(mask\.)?cvt\.?(pd2\.?ps|ps2pd) cvtsd2ss"))
EXPANSIONS.add(
    partial(_compute, lambda b, x, *_: _flat(b, x)), re.compile(r"llvm\.x86\.sse2?\.cmp\.s[sd]")
)
RULES.add(
    ElementaryRule(()),
    _key(r"(mask\.)?(cmp|fpclass)\.[ps][sd] v?u?comi\w*\.s[sd] movmsk\.p[sd] pmovmskb [vp]test.*"),
    _key(r"(mask\.)?v?cvtt?\.?[ps][sd]2\.?u?(si|dq|qq)(64|32)?"),
)


# Moves


def _look_up(b: Builder, table: SSAValue, indices: SSAValue, block: int, shift: int) -> SSAValue:
    """Chooses each lane, from among the `block` lanes around it, by the low bits of its index."""
    chosen = b.arith("andi", b.arith("shrui", indices, shift), block - 1)
    places = (
        b.arith("addi", index, n // block * block) for n, index in enumerate(lanes(b, chosen))
    )
    type = VectorType(element(table.type), [width(indices)])
    return b.vector(type, (b.lane(table, place) for place in places))


def _permute_two(b: Builder, x: SSAValue, indices: SSAValue, y: SSAValue) -> SSAValue:
    return _look_up(b, b.shuffle(x, y, range(2 * width(x))), indices, 2 * width(x), 0)


def _ranks(b: Builder, mask: SSAValue) -> list[SSAValue]:
    """Returns, for each lane, how many before it are on."""
    ranks = [b.constant(0)]
    for switch in lanes(b, mask)[:-1]:
        ranks.append(b.arith("addi", ranks[-1], b.resize(switch, i64, signed=False)))
    return ranks


def _expand(b: Builder, x: SSAValue, rest: SSAValue, mask: SSAValue) -> SSAValue:
    return b.select(mask, b.vector(x.type, (b.lane(x, rank) for rank in _ranks(b, mask))), rest)


def _compress(b: Builder, x: SSAValue, rest: SSAValue, mask: SSAValue) -> SSAValue:
    for lane, switch, rank in zip(lanes(b, x), lanes(b, mask), _ranks(b, mask), strict=True):
        rest = b.select(switch, b.value("llvm.insertelement", (rest, lane, rank)), rest)
    return rest


def _insert(b: Builder, x: SSAValue, y: SSAValue, choice: SSAValue) -> SSAValue:
    """Models `insertps`, whose immediate gives a lane of `y`, its place, and lanes to zero."""
    code = _constant(choice)
    source, target = code >> 6, (code >> 4) & 3
    x = b.shuffle(x, y, [4 + source if n == target else n for n in range(4)])
    return _by_lane(b, [not code & (1 << n) for n in range(4)], x, b.zero(x.type))


_MOVES: dict[str, Model] = {
    r"blendv\.?p[sd] pblendvb": lambda b, x, y, mask: b.select(_switches(b, mask, width(x)), y, x),
    r"vpermilvar\.ps": lambda b, x, indices: _look_up(b, x, indices, 4, 0),
    r"vpermilvar\.pd": lambda b, x, indices: _look_up(b, x, indices, 2, 1),
    r"permps permd permvar\.[sd][fi]": lambda b, x, indices: _look_up(b, x, indices, width(x), 0),
    r"vpermi2var\.(p[sd]|d|q)": _permute_two,
    r"mask\.expand": _expand,
    r"mask\.compress": _compress,
    "insertps": _insert,
}
for _names, _model in _MOVES.items():
    EXPANSIONS.add(lambda op, b, _, model=_model: [model(b, *op.operands)], _key(_names))


# Memory


def _indexed(b: Builder, base: SSAValue, indices: SSAValue, scale: SSAValue) -> Addresses:
    step = IntegerType(8 * _constant(scale))
    return lambda n: b.offset(base, b.resize(b.lane(indices, n), i64), step)


def _mask_load(op: Operation, b: Builder, _: Symbols) -> Values:
    (pointer, mask), zero = op.operands, b.zero(op.results[0].type)
    mask = _switches(b, mask, width(zero))
    return [load_lanes(op, b, consecutive(b, pointer, mask, zero), mask, zero)]


def _mask_store(op: Operation, b: Builder, _: Symbols) -> Values:
    pointer, mask, value = op.operands
    mask = _switches(b, mask, width(value))
    return store_lanes(op, b, consecutive(b, pointer, mask, value), mask, value)


def _gather(op: Operation, b: Builder, _: Symbols) -> Values:
    rest, base, indices, mask, scale = op.operands
    count = min(width(rest), width(indices))
    rest = _by_lane(b, [n < count for n in range(width(rest))], rest, b.zero(rest.type))
    return [load_lanes(op, b, _indexed(b, base, indices, scale), _switches(b, mask, count), rest)]


def _scatter(op: Operation, b: Builder, _: Symbols) -> Values:
    base, mask, indices, value, scale = op.operands
    mask = _switches(b, mask, min(width(value), width(indices)))
    return store_lanes(op, b, _indexed(b, base, indices, scale), mask, value)


EXPANSIONS.add(_mask_load, _key(r"maskload\.\w+"))
EXPANSIONS.add(_mask_store, _key(r"maskstore\.\w+"))
EXPANSIONS.add(_gather, _key(r"(mask\.)?gather(?!pf).*"))
EXPANSIONS.add(_scatter, _key(r"mask\.scatter.*"))
EXPANSIONS.add(lambda op, b, _: [b.load(op.operands[0], op.results[0].type)], _key(r"ldu\.dq"))
