"""The syntax and the verifiers of linalg's ops."""

from collections.abc import Sequence
from typing import Any, cast

from xdsl.dialects.builtin import AffineMapAttr, ArrayAttr, StringAttr, i64
from xdsl.dialects.linalg import Linalg
from xdsl.dialects.linalg.attrs import IteratorType, IteratorTypeAttr
from xdsl.ir import Attribute, Block, Operation, Region
from xdsl.ir.affine import AffineMap
from xdsl.parser import Parser
from xdsl.printer import Printer

from xad.dialects.affine_maps import is_linear, maps_attribute, plain_axes
from xad.dialects.linalg import named
from xad.dialects.linalg.named import input_count
from xad.dialects.table import directives
from xad.dialects.table.opaque import opaque_attributes
from xad.dialects.table.ops import MAY_TRAP, TERMINATOR, Table, require
from xad.dialects.table.properties import ANY, ARRAY, STRING, Property, integer, integer_list
from xad.dialects.table.regions import ARROW, check_body, read_argument
from xad.dialects.table.signature import integers, nested_integers
from xad.dialects.table.syntax import (
    Directive,
    ParseState,
    PrintState,
    inferred,
    read_typed,
    write_typed,
)
from xad.dialects.types import contents, is_array, is_float, is_tensor, rank_of, shape

_ATTRIBUTES = opaque_attributes("linalg", "type_fn elementwise_kind")
_TRAITS = ("indexing_maps", "iterator_types", "doc", "library_call")


def _scalars(types: Sequence[Attribute]) -> list[Attribute]:
    return [contents(type) if is_array(type) else type for type in types]


def _operands(last: int) -> Directive:
    """Returns a directive for `ins(...) outs(...)`, whose outputs go to the term `last`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        for keyword, term in (("ins", 0), ("outs", last)):
            if parser.parse_optional_keyword(keyword):
                with parser.in_parens():
                    count = read_typed(parser, parsed, term)
                outputs = parsed.types[term][-count:] if keyword == "outs" and count else []
                parsed.results = [type for type in outputs if is_tensor(type)]

    def write(printer: Printer, state: PrintState) -> None:
        count = input_count(state.op)
        operands = state.op.operands
        if count:
            with printer.delimited("ins(", ") "):
                write_typed(printer, operands[:count])
        with printer.delimited("outs(", ")"):
            write_typed(printer, operands[count:])

    return Directive(read, write)


def _read_traits(parser: Parser, parsed: ParseState) -> None:
    """Reads the dictionary of a `linalg.generic`, or an alias for one."""
    parsed.attributes |= cast(Any, parser.parse_attribute()).data
    words = (word.data for word in cast(Any, parsed.attributes["iterator_types"]))
    parsed.attributes["iterator_types"] = ArrayAttr(
        IteratorTypeAttr(IteratorType(word)) for word in words
    )


def _write_traits(printer: Printer, state: PrintState) -> None:
    traits = {name: value for name, value in state.op.properties.items() if name in _TRAITS}
    words = (word.data.value for word in cast(Any, traits["iterator_types"]))
    printer.print_attr_dict(traits | {"iterator_types": ArrayAttr(map(StringAttr, words))})


def _read_extra(parser: Parser, parsed: ParseState) -> None:
    if parser.parse_optional_keyword("attrs"):
        parser.parse_punctuation("=")
        parsed.attributes |= parser.parse_optional_attr_dict()


def _write_extra(printer: Printer, state: PrintState) -> None:
    printer.print_string("attrs = ")
    printer.print_attr_dict(state.op.attributes)


def _write_result(printer: Printer, state: PrintState) -> None:
    with printer.delimited(*(("-> ", "") if len(state.op.results) == 1 else ("-> (", ")"))):
        printer.print_list(state.op.result_types, printer.print_attribute)


def _read_payload(parser: Parser, parsed: ParseState) -> None:
    """Reads the short form `{ arith.addf }`, which stands for a body of that one op.

    The op's name and its properties are kept under "payload" until the operands' types are known.
    The name is repeated if there are no properties.
    """
    if parser.parse_optional_punctuation("{"):
        name = StringAttr(parser.parse_identifier_or_str_literal())
        parsed.attributes["payload"] = ArrayAttr([name, parser.parse_optional_attribute() or name])
        parser.parse_punctuation("}")


def _combiner(is_reduction: bool) -> Directive:
    """Returns a directive for the body of a `linalg.map` or a `linalg.reduce`."""

    def read(parser: Parser, parsed: ParseState) -> None:
        if (payload := cast(Any, parsed.attributes.pop("payload", None))) is None:
            listed = parser.parse_comma_separated_list(
                parser.Delimiter.PAREN, lambda: read_argument(parser)
            )
            parsed.regions.append(region := parser.parse_region(listed))
            for type in _scalars(parsed.types[0])[len(listed) :]:  # Older MLIR leaves the last out.
                region.block.insert_arg(type, len(region.block.args))
            return
        name, given = payload
        block = Block(arg_types=_scalars(parsed.types[0]))
        *ins, out = block.args
        require(parser.ctx.get_optional_op(name.data), f"there is no op '{name.data}'")
        op = parser.ctx.get_op(name.data).create(
            operands=[out, *ins] if is_reduction else ins,
            result_types=[out.type],
            properties={} if given is name else dict(given.data),
        )
        block.add_ops([op, _TABLE.ops["linalg.yield"].create(operands=op.results)])
        parsed.regions.append(Region(block))

    def write(printer: Printer, state: PrintState) -> None:
        with printer.delimited("(", ") "):
            printer.print_list(state.op.regions[0].block.args, printer.print_block_argument)
        printer.print_region(state.op.regions[0], False)

    return Directive(read, write)


def _implied(name: str) -> Directive:
    """Returns a directive that builds the body which the named op `name` leaves out."""

    def infer(parser: Parser, parsed: ParseState) -> None:
        types = [*parsed.types[0], *parsed.types[1]]
        parsed.regions.append(named.body_of(name, types, parsed.attributes))
        if name == "elementwise":
            maps = [AffineMap.identity(rank_of(types[-1]))] * len(types)
            parsed.attributes.setdefault("indexing_maps", maps_attribute(maps))

    return inferred(infer)


def _check_structure(op: Operation) -> None:
    """Checks the operands, the body and the indexing maps of a generic or a named op."""
    count = input_count(op)
    types = op.operand_types
    require(len(types) > count and all(map(is_array, types[count:])), "it needs an output array")
    kinds = {is_tensor(type) for type in types if is_array(type)}
    require(len(kinds) == 1, "its arrays must be all tensors or all memrefs")
    results = tuple(filter(is_tensor, types[count:]))
    require(op.result_types == results, "it must have a result for each output tensor")
    check_body(op.regions[0], _scalars(types), "linalg.yield", _scalars(types[count:]))
    maps = named.indexing_maps(op)
    fits = [len(map.results) for map in maps] == [rank_of(type) for type in types]
    require(fits, "the ranks of its operands do not match its indexing maps")
    rank = len(cast(Any, op.properties.get("iterator_types", range(maps[0].num_dims))))
    is_uniform = all((map.num_dims, map.num_symbols) == (rank, 0) for map in maps)
    require(is_uniform, f"each indexing map must take {rank} dimensions, and no symbols")
    _check_sizes(maps, [shape(type) if is_array(type) else () for type in types])


def _check_sizes(maps: Sequence[AffineMap], shapes: Sequence[Sequence[int]]) -> None:
    """Checks that the static sizes give each loop one trip count, and keep accesses in bounds."""
    trips: dict[int, set[int]] = {}
    for map, sizes in zip(maps, shapes, strict=True):
        for axis, size in zip(plain_axes(map), sizes, strict=True):
            if axis is not None:
                trips.setdefault(axis, set()).update([size] if size >= 0 else [])
    require(len(trips) == maps[0].num_dims, "each loop must run over a dimension of an operand")
    for axis, sizes in trips.items():
        require(len(sizes) < 2, f"the operands give loop {axis} the sizes {sorted(sizes)}")
    last = [max(trips[axis], default=0) - 1 for axis in sorted(trips)]
    if min(last, default=0) < 0:
        return  # Some loop is empty, or its trip count is not known.
    for map, sizes in zip(maps, shapes, strict=True):
        for corner in ([0] * len(last), last):
            pairs = zip(map.results, sizes, strict=True)
            is_inside = all(n < 0 or 0 <= x.eval(corner, ()) < n for x, n in pairs if is_linear(x))
            require(is_inside, "an indexing map leads outside its operand")


def _check_softmax(op: Operation) -> None:
    source, target = op.operand_types
    require(is_array(source) and is_float(contents(source)), "it takes an array of floats")
    results = (target,) if is_tensor(target) else ()
    require(op.result_types == results, "it gives its output tensor")
    rank = rank_of(source)
    is_within = rank == rank_of(target) and 0 <= nested_integers(op.properties["dimension"]) < rank
    require(is_within, "its operands must have one rank, which is greater than 'dimension'")
    _check_sizes([AffineMap.identity(rank)] * 2, [shape(source), shape(target)])


def _check_packing(op: Operation) -> None:
    plain, packed = (shape(x.type) for x in op.operands[:2])
    if op.name == "linalg.unpack":
        plain, packed = packed, plain
    axes = list(range(len(plain)))
    tiled, tiles = (integers(op.properties[x]) for x in ("inner_dims_pos", "static_inner_tiles"))
    outer = list(integers(op.properties.get("outer_dims_perm"))) or axes
    require(sorted(outer) == axes, "'outer_dims_perm' must be a permutation")
    require(len(set(tiled) & set(axes)) == len(tiled) == len(tiles), "each tile needs its own axis")
    require(len(packed) == len(plain) + len(tiles), "the packed tensor needs an axis for each tile")
    require(all(tiles), "a tile cannot be empty")
    tile_of = dict(zip(tiled, tiles, strict=True))
    counts = [
        -(-plain[x] // tile_of.get(x, 1)) if min(plain[x], tile_of.get(x, 1)) >= 0 else -1
        for x in outer
    ]
    pairs = zip([*counts, *tiles], packed, strict=True)
    require(
        all(x == y or min(x, y) < 0 for x, y in pairs), "the tiles do not give the packed shape"
    )


def _check_index(op: Operation) -> None:
    around = op.parent_op()
    while around and around.dialect_name() != "linalg":
        around = around.parent_op()
    rank = named.indexing_maps(around)[0].num_dims if around else 0
    require(0 <= nested_integers(op.properties["dim"]) < rank, "there is no such loop around it")


_MAPS = Property(ArrayAttr, allows=lambda maps: {type(x) for x in maps} <= {AffineMapAttr})
_TABLE = Table(
    "linalg",
    Linalg,
    operands=_operands(1),
    together=_operands(0),
    traits=Directive(_read_traits, _write_traits, covers=_TRAITS),
    extra=Directive(_read_extra, _write_extra, lambda state: state.op.attributes),
    region=directives.REGION,
    arrow=Directive(ARROW.read, _write_result, ARROW.present),
    late=inferred(
        lambda parser, parsed: parsed.attributes.update(parser.parse_optional_attr_dict())
    ),
    payload=inferred(_read_payload),
    mapper=_combiner(is_reduction=False),
    reducer=_combiner(is_reduction=True),
    packed=directives.mixed_list("static_inner_tiles", 3, i64),
    unpacked=directives.mixed_list("static_inner_tiles", 2, i64),
)


def _add(name: str, syntax: str, **properties: Property) -> None:
    """Adds a structured op. In its syntax, `&body` stands for the region that the name implies."""
    signature = "T* -> T*; 1 region" if "&together" in syntax else "T*, T* -> T*; 1 region"
    _TABLE.directives[f"{name}_body"] = _implied(name)
    syntax = syntax.replace("&body", f"&{name}_body")
    _TABLE.add(name, signature, syntax, (), _check_structure, **properties)


_add(
    "generic",
    " &traits &operands &extra &region &arrow",
    indexing_maps=_MAPS.required,
    iterator_types=ARRAY.required,
    doc=STRING,
    library_call=STRING,
)
_GIVEN = _MAPS.after("indexing_maps = ")
_NAMED = " {} &operands&late &arrow&body"
for _name in named.POINTWISE.split():
    _add(_name, _NAMED, cast=ANY)
for _name in named.CONVOLUTIONS.split():
    _add(_name, _NAMED, strides=ANY, dilations=ANY)
for _name in named.CONTRACTIONS:
    if _name.endswith("matmul"):
        _usual = _GIVEN.defaulting(maps_attribute(named.contraction_maps(_name))).required
        _add(_name, " $indexing_maps" + _NAMED, indexing_maps=_usual, cast=ANY)
    else:
        _add(_name, _NAMED)
_add("contract", " $indexing_maps" + _NAMED, indexing_maps=_GIVEN.required, cast=ANY)
_add(
    "elementwise",
    " $kind $indexing_maps" + _NAMED,
    kind=Property(_ATTRIBUTES["elementwise_kind"]).after("kind=").required,
    indexing_maps=_GIVEN,
)
_DIMENSIONS = integer_list(i64).after("dimensions = ").required
_PERMUTATION = integer_list(i64).after("permutation = ").required
_add("transpose", " &together $permutation {}&body", permutation=_PERMUTATION)
_add("broadcast", " &together $dimensions {}&body", dimensions=_DIMENSIONS)
_add("reduce", "&payload &together $dimensions {} &reducer", dimensions=_DIMENSIONS)
_add("map", "&payload &together {} &mapper")

_TABLE.add(
    "softmax",
    "T, U -> U?",
    " {} $dimension &operands &arrow",
    (),
    _check_softmax,
    dimension=integer(i64).after("dimension(", ")").required,
)
_TILING = {
    "outer_dims_perm": integer_list(i64).after("outer_dims_perm = "),
    "inner_dims_pos": integer_list(i64).after("inner_dims_pos = ").required,
    "static_inner_tiles": integer_list(i64).required,
}
_TILES = " $outer_dims_perm $inner_dims_pos inner_tiles = &{} into %1 {{}} : !X -> !Y"
_CHECKS = directives.check_mixed("static_inner_tiles"), _check_packing
_TABLE.add(
    "pack",
    "X, Y, element(X)?, index* -> Y",
    " %0 `padding_value(%2 : !2)`" + _TILES.format("packed"),
    MAY_TRAP,
    *_CHECKS,
    **_TILING,
)
_TABLE.add(
    "unpack", "X, Y, index* -> Y", " %0" + _TILES.format("unpacked"), MAY_TRAP, *_CHECKS, **_TILING
)
_TABLE.add("index", "-> index", " $dim {} : !r", MAY_TRAP, _check_index, dim=integer(i64).required)
_TABLE.add("yield", "T* ->", " {} `%0 : !0`", TERMINATOR)

LINALG = _TABLE.dialect([IteratorTypeAttr, *_ATTRIBUTES.values()])
