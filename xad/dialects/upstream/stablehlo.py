"""Reads StableHLO and CHLO, as JAX prints them or in the generic form.

The custom syntax is read into the properties that the generic form has. `transforms/stablehlo`
lowers the ops.
"""

import re
from typing import Any, cast

from xdsl.dialects.builtin import (
    DenseIntOrFPElementsAttr,
    FunctionType,
    StringAttr,
    TensorType,
    i1,
    i64,
)
from xdsl.ir import Block, Dialect, Region
from xdsl.parser import Parser

from xad.dialects.build import Builder, array, integer
from xad.dialects.table.opaque import opaque_attributes, word_attributes
from xad.dialects.table.ops import TERMINATOR
from xad.dialects.table.regions import read_argument
from xad.dialects.types import element
from xad.dialects.upstream.loose import (
    Parts,
    loose_ops,
    read_operand,
    read_operands,
    read_types,
    skip_brackets,
)

_WORDS = word_attributes("stablehlo", "precision comparison_direction comparison_type")
_STRUCTS = opaque_attributes("stablehlo", "dot dot_algorithm gather scatter conv result_accuracy")

# The property that each keyword of an op's custom syntax stands for.
_KEYWORDS = {
    "broadcast_in_dim": {"dims": "broadcast_dimensions"},
    "transpose": {"dims": "permutation"},
    "reverse": {"dims": "dimensions"},
    "concatenate": {"dim": "dimension"},
    "iota": {"dim": "iota_dimension"},
    "dynamic_slice": {"sizes": "slice_sizes"},
    "pad": {"low": "edge_padding_low", "high": "edge_padding_high", "interior": "interior_padding"},
    "convolution": {
        "stride": "window_strides", "lhs_dilate": "lhs_dilation", "rhs_dilate": "rhs_dilation",
    },
}  # fmt: skip


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"-?\d+", text)]


def _read_ending(parser: Parser, parts: Parts) -> None:
    """Reads the attributes and the types. A lone type, or the last of several, is the result's."""
    parts.properties |= parser.parse_optional_attr_dict()
    parser.parse_punctuation(":")
    types = read_types(parser)
    if parser.parse_optional_punctuation("->"):
        types = [parser.parse_type()]
    if isinstance(types[0], FunctionType):
        parts.types = [*types[0].outputs]
    else:
        parts.types = [*(types if parts.name == "optimization_barrier" else types[-1:])]


def _read_keywords(parser: Parser, parts: Parts) -> None:
    """Reads a list of `keyword = value`, each a number or a list of them."""
    while keyword := parser.parse_optional_identifier():
        parser.parse_punctuation("=")
        name = _KEYWORDS.get(parts.name, {}).get(keyword, keyword)
        if (number := parser.parse_optional_integer()) is not None:
            parts.properties[name] = integer(number)
        elif keyword == "pad":
            pads = numbers_in(skip_brackets(parser))
            type = TensorType(i64, [len(pads) // 2, 2])
            parts.properties["padding"] = DenseIntOrFPElementsAttr.from_list(type, pads)
        elif keyword == "reverse":
            words = re.findall(r"\w+", skip_brackets(parser))
            parts.properties["window_reversal"] = array(
                i1, *(int(x in ("true", "1")) for x in words)
            )
        else:
            parts.properties[name] = array(i64, *numbers_in(skip_brackets(parser)))
        parser.parse_optional_punctuation(",")


def _read_plain(parser: Parser, parts: Parts) -> None:
    parts.operands = read_operands(parser)
    _read_keywords(parser, parts)
    _read_ending(parser, parts)


def _read_return(parser: Parser, parts: Parts) -> None:
    parts.operands = read_operands(parser)
    if parts.operands:
        _read_ending(parser, Parts(parts.name))


def _read_constant(parser: Parser, parts: Parts) -> None:
    parts.properties = parser.parse_optional_attr_dict()
    parts.properties["value"] = value = cast(Any, parser.parse_attribute())
    parts.types = [value.type]


def _read_compare(parser: Parser, parts: Parts) -> None:
    direction = _WORDS["comparison_direction"](parser.parse_identifier())
    parts.properties["comparison_direction"] = direction
    parser.parse_punctuation(",")
    parts.operands = read_operands(parser)
    if word := parser.parse_optional_identifier():
        parts.properties["compare_type"] = _WORDS["comparison_type"](word)
    _read_ending(parser, parts)


def _read_slice(parser: Parser, parts: Parts) -> None:
    parts.operands = read_operands(parser)
    ranges = [[*numbers_in(text), 1] for text in skip_brackets(parser).split(",") if ":" in text]
    for place, name in enumerate(("start_indices", "limit_indices", "strides")):
        parts.properties[name] = array(i64, *(each[place] for each in ranges))
    _read_ending(parser, parts)


def _read_dot_general(parser: Parser, parts: Parts) -> None:
    parts.operands = read_operands(parser)
    fields: list[str] = []
    while keyword := parser.parse_optional_identifier():
        parser.parse_punctuation("=")
        left = skip_brackets(parser)
        if keyword.endswith("_dims"):  # The others only allow less precision.
            parser.parse_keyword("x")
            role = keyword.replace("dims", "dimensions")
            fields += f"lhs_{role} = {left}", f"rhs_{role} = {skip_brackets(parser)}"
        parser.parse_optional_punctuation(",")
    parts.properties["dot_dimension_numbers"] = _STRUCTS["dot"](", ".join(fields))
    _read_ending(parser, parts)


def _read_convolution(parser: Parser, parts: Parts) -> None:
    with parser.in_parens():
        parts.operands = read_operands(parser)
    layouts = ""
    for tokens in (("dim_numbers", "="), ("x",), ("->",)):
        for token in tokens:
            parser.parse_characters(token)
        layouts += (tokens[0] if layouts else "") + skip_brackets(parser)
    parts.properties["dimension_numbers"] = _STRUCTS["conv"](layouts)
    for token in (",", "window", "=", "{"):
        parser.parse_characters(token)
    _read_keywords(parser, parts)
    parser.parse_punctuation("}")
    _read_ending(parser, parts)


def _read_reduce(parser: Parser, parts: Parts) -> None:
    starts = []
    while parser.parse_optional_punctuation("("):
        parts.operands.append(read_operand(parser))
        parser.parse_keyword("init")
        parser.parse_punctuation(":")
        starts.append(read_operand(parser))
        parser.parse_punctuation(")")
        parser.parse_optional_punctuation(",")
    parts.operands += starts
    applied = parser.parse_identifier() if parser.parse_optional_keyword("applies") else None
    parser.parse_keyword("across")
    _read_keywords(parser, parts)
    _read_ending(parser, parts)
    if applied:
        b = Builder(Block(arg_types=[TensorType(element(starts[0].type), [])] * 2))
        b.op("stablehlo.return", [b.value(applied, b.block.args)])
        parts.regions = [Region(b.block)]
        return
    parser.parse_keyword("reducer")
    paren = parser.Delimiter.PAREN
    pairs = [
        parser.parse_comma_separated_list(paren, lambda: read_argument(parser)) for _ in starts
    ]
    parts.regions = [parser.parse_region([pair[side] for side in (0, 1) for pair in pairs])]


def _read_while(parser: Parser, parts: Parts) -> None:
    def carried() -> Parser.Argument:
        name = parser.parse_argument(expect_type=False)
        parser.parse_punctuation("=")
        parts.operands.append(read_operand(parser))
        return name.resolve(parts.operands[-1].type)

    arguments = parser.parse_comma_separated_list(parser.Delimiter.PAREN, carried)
    if parser.parse_optional_punctuation(":"):
        parts.types = read_types(parser)
    parser.parse_optional_attr_dict_with_keyword()
    for keyword in ("cond", "do"):
        parser.parse_keyword(keyword)
        parts.regions.append(parser.parse_region(arguments))


def _read_composite(parser: Parser, parts: Parts) -> None:
    parts.properties["name"] = StringAttr(parser.parse_str_literal())
    _read_plain(parser, parts)


def _read_custom_call(parser: Parser, parts: Parts) -> None:
    parts.properties["call_target_name"] = parser.parse_symbol_name()
    with parser.in_parens():
        parts.operands = read_operands(parser)
    if parser._current_token.text == "{":  # These attributes are of many dialects.
        skip_brackets(parser)
    _read_ending(parser, parts)


def _read_top_k(parser: Parser, parts: Parts) -> None:
    with parser.in_parens():
        parts.operands = read_operands(parser)
        _read_keywords(parser, parts)
    parser.parse_punctuation(":")
    parser.parse_type()
    parser.parse_punctuation("->")
    with parser.in_parens():
        parts.types = read_types(parser)


_PLAIN = """abs add and atan2 bitcast_convert broadcast_in_dim case cbrt ceil clamp concatenate
convert cosine count_leading_zeros divide dynamic_slice dynamic_update_slice exponential
exponential_minus_one floor gather if iota is_finite log log_plus_one logistic maximum minimum
multiply negate not optimization_barrier or pad popcnt power reduce_window remainder reshape reverse
round_nearest_afz round_nearest_even rsqrt scatter select shift_left shift_right_arithmetic
shift_right_logical sign sine sort sqrt subtract tan tanh transpose xor"""
_READERS = {
    _PLAIN: _read_plain,
    "compare": _read_compare,
    "composite": _read_composite,
    "constant": _read_constant,
    "convolution": _read_convolution,
    "custom_call": _read_custom_call,
    "dot_general": _read_dot_general,
    "reduce": _read_reduce,
    "slice": _read_slice,
    "while": _read_while,
}
_OPS = [op for names, reader in _READERS.items() for op in loose_ops("stablehlo", names, reader)]

STABLEHLO = Dialect(
    "stablehlo",
    [*_OPS, *loose_ops("stablehlo", "return", _read_return, TERMINATOR)],
    [*_WORDS.values(), *_STRUCTS.values()],
)
CHLO = Dialect(
    "chlo",
    [
        *loose_ops(
            "chlo", "acos acosh asin asinh atan atanh cosh erf erfc sinh square tan", _read_plain
        ),
        *loose_ops("chlo", "top_k", _read_top_k),
    ],
)
