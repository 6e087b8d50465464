"""The primitives that compute: NumPy's elementary ufuncs, `where`, and the largest of a row.

Each ufunc here is one op of MLIR. `jit` emits that op, and without `jit` its partial derivatives
are those of the engine's rule for the op, which formulas.py reads.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import Any, NamedTuple

import numpy as np

from xad.api.signatures.signature import Array, DType, is_differentiable
from xad.api.traced import formulas
from xad.api.traced.operations import Linear, all_mapped, as_array, broadcast, cast, sum_over, total
from xad.api.traced.refusals import refuse
from xad.api.traced.tracing import Primitive, Pullback, Value, Values, is_concrete, is_weak


class Spelling(NamedTuple):
    """The op that computes a ufunc on each kind of number. One that starts with @ is in libm."""

    floats: str = ""
    signed: str = ""
    unsigned: str = ""
    booleans: str = ""

    def of(self, dtype: DType) -> str:
        return self["fiub".index(dtype.kind)]


def _comparison(floats: str, signed: str, unsigned: str) -> Spelling:
    integers = (f"arith.cmpi {predicate}," for predicate in (signed, unsigned, unsigned))
    return Spelling(f"arith.cmpf {floats},", *integers)


_MATH = """sqrt cbrt exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh erf erfc floor
ceil trunc copysign""".split()
SPELLINGS = {
    "add": Spelling("arith.addf", "arith.addi", "arith.addi", "arith.ori"),
    "subtract": Spelling("arith.subf", "arith.subi", "arith.subi"),
    "multiply": Spelling("arith.mulf", "arith.muli", "arith.muli", "arith.andi"),
    "divide": Spelling("arith.divf"),
    "floor_divide": Spelling("", "arith.floordivsi", "arith.divui"),
    "fmod": Spelling("arith.remf", "arith.remsi", "arith.remui"),
    "negative": Spelling("arith.negf"),
    "absolute": Spelling("math.absf", "math.absi"),
    "power": Spelling("math.powf"),
    "rint": Spelling("math.roundeven"),
    "hypot": Spelling("@hypot"),
    "maximum": Spelling("arith.maximumf", "arith.maxsi", "arith.maxui", "arith.ori"),
    "minimum": Spelling("arith.minimumf", "arith.minsi", "arith.minui", "arith.andi"),
    "fmax": Spelling("arith.maxnumf", "arith.maxsi", "arith.maxui"),
    "fmin": Spelling("arith.minnumf", "arith.minsi", "arith.minui"),
    "less": _comparison("olt", "slt", "ult"),
    "less_equal": _comparison("ole", "sle", "ule"),
    "greater": _comparison("ogt", "sgt", "ugt"),
    "greater_equal": _comparison("oge", "sge", "uge"),
    "equal": _comparison("oeq", "eq", "eq"),
    "not_equal": _comparison("une", "ne", "ne"),
    "isnan": Spelling("math.isnan"),
    **{f"bitwise_{name}": Spelling("", *[f"arith.{name}i"] * 3) for name in ("and", "or", "xor")},
    **{name: Spelling(f"math.{name}") for name in _MATH},
    **{f"arc{name}": Spelling(f"math.a{name}") for name in "sin cos tan tan2".split()},
    **{f"arc{name}": Spelling(f"math.a{name}") for name in "sinh cosh tanh".split()},
    "strong_zero_mul": Spelling("ad.strong_zero_mul"),
    "first_like_second": Spelling("ad.surrogate"),
}
"""The ufuncs that are primitives, by name. `erf` and `erfc` are SciPy's."""


def strong_zero_mul(factor: Array, slope: Any) -> Array:
    """Multiplies so that zero wins over infinity and NaN, as it does in native derivatives."""
    with np.errstate(invalid="ignore"):
        product = factor * slope
    if not np.isnan(product).any():
        return product
    return np.where((factor == 0) | (slope == 0), 0, product)


def _times(factor: Value, slope: Value) -> Value:
    if isinstance(slope, np.floating) and np.isfinite(slope):
        return factor if slope == 1 else factor * slope
    if is_concrete([factor, slope]):
        return strong_zero_mul(factor, slope)
    return apply(strong_zero_mul, [factor, slope], [factor.dtype] * 2)


def first_like_second(value: Array, _: Array) -> Array:
    return value


def surrogate(value: Value, model: Value) -> Value:
    """Returns `value` with the derivatives of `model`, which differs from it only by rounding."""
    return apply(first_like_second, [value, model], [value.dtype] * 2)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{op: getattr(np, name) for name, ops in SPELLINGS.items() for op in ops if hasattr(np, name)},
    "arith.select": np.where,
    "arith.ori": np.logical_or,
    "arith.andi": np.logical_and,
    "arith.cmpf uno,": lambda a, b: np.isnan(a) | np.isnan(b),
    "math.round": np.rint,  # The rule for a remainder rounds what is all but a whole number.
    "ad.strong_zero_mul": _times,
}
"""What computes each op of the rules' formulas, on plain and traced arrays alike."""


def _rule_key(spelling: Spelling) -> str:
    return spelling.floats.partition(" ")[0]


@cache
def _partials() -> dict[tuple[str, int], list[formulas.Factors]]:
    return formulas.partials_of({_rule_key(each) for each in SPELLINGS.values() if each.floats})


@dataclass(frozen=True)
class Elementwise(Primitive):
    """A function in `SPELLINGS`, of operands that have one shape and one dtype."""

    function: Any

    @property
    def spelling(self) -> Spelling:
        return SPELLINGS[self.function.__name__]

    def run(self, inputs: Values) -> Values:
        return [np.asarray(self.function(*inputs))]

    def _terms(self, inputs: Values, output: Value, derivatives: Values) -> Values:
        """Returns each of `derivatives` times the partial with respect to its operand."""
        if not is_differentiable(output.dtype):
            return [None] * len(inputs)
        given = (*inputs, output)

        def evaluate(tree: formulas.Tree) -> Value:
            if isinstance(tree, int):
                return given[tree]
            if isinstance(tree, float):
                return output.dtype.type(tree)
            return _FUNCTIONS[tree[0]](*map(evaluate, tree[1:]))

        partials = _partials()[_rule_key(self.spelling), output.dtype.itemsize]
        with np.errstate(all="ignore"):  # A formula computes both sides of each of its choices.
            return [
                reduce(_times, map(evaluate, factors), derivative)
                if factors and derivative is not None
                else None
                for factors, derivative in zip(partials, derivatives, strict=True)
            ]

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        (output,) = self(*inputs)
        return [output], [total(self._terms(inputs, output, tangents))]

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        (output,) = self(*inputs)

        def pullback(cotangents: Values) -> Values:
            return self._terms(inputs, output, [cotangents[0] if a else None for a in active])

        return [output], pullback

    def batch(self, inputs: Values, mapped: Sequence[bool]) -> tuple[Values, Sequence[bool]]:
        return self(*all_mapped(inputs, mapped)), [True]


def _aligned(operands: Sequence[Any], dtypes: Sequence[DType]) -> list[Value]:
    """Returns the operands with these dtypes, broadcast to one shape."""
    arrays = [
        # A Python integer that does not fit is an error, as it is to NumPy.
        np.array(x, dtype) if type(x) is int else cast(as_array(x), dtype)
        for x, dtype in zip(operands, dtypes, strict=True)
    ]
    shape = np.broadcast_shapes(*(x.shape for x in arrays))
    return [broadcast(x, shape) for x in arrays]


def apply(function: Any, operands: Sequence[Any], dtypes: Sequence[DType]) -> Value:
    return Elementwise(function)(*_aligned(operands, dtypes))[0]


def _promotable(x: Any) -> Any:
    """Returns a dtype for NumPy's promotion, or `int` or `float` for a Python number."""
    dtype = as_array(x).dtype
    if not is_weak(x):
        return dtype
    return float if dtype.kind == "f" else int


def common_dtype(*operands: Any) -> DType:
    """Returns the dtype to which NumPy promotes the operands."""
    kinds = map(_promotable, operands)
    return np.result_type(*(kind() if isinstance(kind, type) else kind for kind in kinds))


def operand_dtype(ufunc: np.ufunc, *operands: Any) -> DType:
    """Returns the dtype in which `ufunc` computes on these operands."""
    # NumPy would compare two Python integers as objects.
    are_numbers = all(map(is_weak, operands))
    kinds = (np.dtype(kind) if are_numbers else kind for kind in map(_promotable, operands))
    dtype = np.result_type(*ufunc.resolve_dtypes((*kinds, None))[:-1])
    if dtype.kind in "fc" and not is_differentiable(dtype):
        refuse(f"numpy.{ufunc.__name__} on {dtype}", "convert its operands to float32 or float64")
    return dtype


def elementwise(ufunc: np.ufunc, *operands: Any) -> Value:
    """Applies a ufunc of `SPELLINGS` after NumPy's promotion and broadcasting."""
    return apply(ufunc, operands, [operand_dtype(ufunc, *operands)] * len(operands))


@dataclass(frozen=True)
class Where(Linear):
    """`np.where`, on operands of one shape, of which the two choices have one dtype."""

    def apply(self, *inputs: Array) -> Array:
        return np.where(*inputs)

    def transposed(self, cotangent: Value, *inputs: Value) -> Values:
        return None, where(inputs[0], cotangent, 0), where(inputs[0], 0, cotangent)


def where(condition: Any, x: Any, y: Any) -> Value:
    dtype = common_dtype(x, y)
    return Where()(*_aligned([condition, x, y], [np.dtype(bool), dtype, dtype]))[0]


@dataclass(frozen=True)
class Extreme(Primitive):
    """The reduction of the last axis to size 1, by `np.maximum` or `np.minimum`."""

    function: np.ufunc

    def run(self, inputs: Values) -> Values:
        return [self.function.reduce(inputs[0], axis=-1, keepdims=True)]

    def first_winner(self, x: Value, extreme: Value) -> Value:
        """Returns the first index in each row of `x` at which it has its `extreme`, or a NaN."""
        # An equality would do too, but the engine gives each one on active values a trial.
        wins = x >= extreme if self.function is np.maximum else x <= extreme
        size = x.shape[-1]
        return Extreme(np.minimum)(where(wins | np.isnan(x), np.arange(size), size))[0]

    def _is_winner(self, x: Value, extreme: Value) -> Value:
        return self.first_winner(x, extreme) == np.arange(x.shape[-1])

    def forward(self, inputs: Values, tangents: Values) -> tuple[Values, Values]:
        (output,) = self(*inputs)
        chosen = where(self._is_winner(inputs[0], output), tangents[0], 0)
        return [output], [sum_over(chosen, -1, keepdims=True)]

    def reverse(
        self, inputs: Values, active: Sequence[bool], is_taped: bool
    ) -> tuple[Values, Pullback]:
        (output,) = self(*inputs)
        return [output], lambda seeds: [where(self._is_winner(inputs[0], output), seeds[0], 0)]
