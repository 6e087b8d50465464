"""The affine dialect. `affine_syntax` has the directives for its maps."""

from typing import cast

from xdsl.dialects.affine import Affine
from xdsl.dialects.builtin import (
    DYNAMIC_INDEX,
    AffineMapAttr,
    AffineSetAttr,
    ArrayAttr,
    DenseIntOrFPElementsAttr,
    IndexType,
    IntegerAttr,
    i64,
)
from xdsl.ir import Operation
from xdsl.parser import Parser

from xad.dialects.table import directives, regions
from xad.dialects.table.ops import MAY_TRAP, PURE, TERMINATOR, Check, Table, TableOp, require
from xad.dialects.table.properties import Property, flag, integer, integer_list
from xad.dialects.table.signature import integers, nested_integers
from xad.dialects.table.syntax import ParseState, inferred
from xad.dialects.types import shape
from xad.dialects.upstream.affine_syntax import (
    applied,
    bounds,
    data_of,
    group_sizes,
    inputs_of,
    listed,
    subscripts,
)
from xad.dialects.upstream.memref import ATOMIC_KINDS

_INDEX = IndexType()


def _infer_for(parser: Parser, parsed: ParseState) -> None:
    """Gives the iter args of an `affine.for` the types of its results."""
    parsed.types[2] = list(parsed.results or ())
    regions.retype(parsed, [_INDEX, *parsed.types[2]])


def _infer_steps(parser: Parser, parsed: ParseState) -> None:
    parsed.attributes.setdefault("steps", ArrayAttr([IntegerAttr(1, i64)] * len(parsed.arguments)))


def _check_inputs(*names: str) -> Check:
    """Returns a check that there is an operand for each input of the maps or sets `names`.

    The two maps of an `affine.for` have a group of operands each. Elsewhere they share the last.
    """

    def check(op: Operation) -> None:
        groups = cast(TableOp, op).signature.groups(op)
        needed = [inputs_of(data_of(op, name)) for name in names]
        if op.name == "affine.for":
            fits = needed == [len(group) for group in groups[:2]]
        else:
            fits = sum(needed) == len(groups[-1])
        require(fits, "expected an operand for each dimension and symbol")

    return check


def _check_access(op: Operation) -> None:
    memref = op.operands[0] if op.results else op.operands[1]  # A store's value comes first.
    rank = len(shape(memref.type))
    require(len(data_of(op, "map").results) == rank, f"expected {rank} indices")


def _check_apply(op: Operation) -> None:
    count = len(data_of(op, "map").results)
    require(count == 1 or (count and op.name != "affine.apply"), "the map has the wrong results")


def _check_for(op: Operation) -> None:
    initial = cast(TableOp, op).signature.groups(op)[2]
    require([x.type for x in initial] == [*op.result_types], "each result needs an initial value")
    require(nested_integers(op.properties["step"]) > 0, "the step must be positive")
    regions.check_body(op.regions[0], [_INDEX, *op.result_types], "affine.yield", op.result_types)


def _check_if(op: Operation) -> None:
    regions.check_if(op, "affine.yield")


def _check_parallel(op: Operation) -> None:
    steps = nested_integers(op.properties["steps"])
    for side in ("lower", "upper"):
        sizes = group_sizes(op, side)
        map = data_of(op, f"{side}BoundsMap")
        fits = len(sizes) == len(steps) and sum(sizes) == len(map.results) and all(sizes)
        require(
            fits and all(n > 0 for n in steps), "each induction variable needs bounds and a step"
        )
    kinds = nested_integers(op.properties["reductions"])
    require(len(kinds) == len(op.results), "each result needs a reduction")
    regions.check_body(op.regions[0], [_INDEX] * len(steps), "affine.yield", op.result_types)


def _check_basis(op: Operation) -> None:
    basis = integers(op.properties["static_basis"])
    dynamic = basis.count(DYNAMIC_INDEX)
    is_delinearize = op.name == "affine.delinearize_index"
    count = len(op.results) if is_delinearize else len(op.operands) - dynamic
    # The basis may leave out the size of the outermost index.
    require(count and count - len(basis) in (0, 1), "the basis does not match the indices")


_MAP = Property(AffineMapAttr).required
_TABLE = Table(
    "affine",
    Affine,
    applied=applied("map", 0),
    condition=applied("condition", 0),
    lower=applied("lowerBoundMap", 0, "max"),
    upper=applied("upperBoundMap", 1, "min"),
    loaded=subscripts(1),
    stored=subscripts(2),
    lowers=bounds("lower", "max"),
    uppers=bounds("upper", "min"),
    variable=regions.INDUCTION_VARIABLE,
    variables=regions.INDUCTION_VARIABLES,
    iter_args=regions.iter_args(2, skip=1),
    typed=inferred(_infer_for),
    steps=inferred(_infer_steps),
    arrow=regions.ARROW,
    body=regions.implicitly_terminated("affine.yield"),
    otherwise=regions.implicitly_terminated("affine.yield", 1),
    no_else=inferred(regions.infer_no_else),
    basis=directives.mixed_list("static_basis", 1, i64, Parser.Delimiter.PAREN),
)
_add = _TABLE.add

_add("yield", "T* ->", " {} `%0 : !0`", TERMINATOR)
_CHECK = _check_inputs("map")
_add("apply min max", "index* -> index", " &applied {}", MAY_TRAP, _CHECK, _check_apply, map=_MAP)
for _name, _signature, _syntax in (
    ("load", "M, index* -> element(M)", " %0&loaded {} : !M"),
    ("store", "element(M), M, index* ->", " %0, %1&stored {} : !M"),
    ("vector_load", "M, index* -> V", " %0&loaded {} : !M, !V"),
    ("vector_store", "V, M, index* ->", " %0, %1&stored {} : !M, !V"),
):
    _add(_name, _signature, _syntax, (), _CHECK, _check_access, map=_MAP)
_add(
    "for",
    "index*, index*, T* -> T*; 1 region",
    " &variable = &lower to &upper $step `iter_args&iter_args` &arrow&typed &body {}",
    (),
    _check_inputs("lowerBoundMap", "upperBoundMap"),
    _check_for,
    lowerBoundMap=_MAP,
    upperBoundMap=_MAP,
    step=integer(_INDEX).after("step ").defaulting(IntegerAttr(1, _INDEX)).required,
)
_add(
    "if",
    "index* -> T*; 2 regions",
    " &condition &arrow &body `else &otherwise`&no_else {}",
    (),
    _check_inputs("condition"),
    _check_if,
    condition=Property(AffineSetAttr).required,
)
_add(
    "parallel",
    "index* -> T*; 1 region",
    " &variables = &lowers to &uppers $steps&steps $reductions &arrow &body {}",
    (),
    _check_inputs("lowerBoundsMap", "upperBoundsMap"),
    _check_parallel,
    steps=listed().after("step "),
    reductions=listed(list(ATOMIC_KINDS.values())).after("reduce "),
    **dict.fromkeys(("lowerBoundsMap", "upperBoundsMap"), _MAP),
    **dict.fromkeys(
        ("lowerBoundsGroups", "upperBoundsGroups"), Property(DenseIntOrFPElementsAttr).required
    ),
)
_BASIS = directives.check_mixed("static_basis"), _check_basis
_add(
    "delinearize_index",
    "index, index* -> index*",
    " %0 into &basis {} : !r",
    MAY_TRAP,
    *_BASIS,
    static_basis=integer_list(i64).required,
)
_add(
    "linearize_index",
    "index*, index* -> index",
    " $disjoint [%0] by &basis {} : !r",
    PURE,
    *_BASIS,
    static_basis=integer_list(i64).required,
    disjoint=flag("disjoint"),
)

AFFINE = _TABLE.dialect()
