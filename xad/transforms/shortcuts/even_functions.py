"""Gives a smooth function of a square root its derivatives where the root is zero.

    r = sqrt(s);
    k = (1 + r) * exp(-r);       // At zero, it has the derivatives of 1 - s / 2.

The chain rule multiplies a zero by the root's infinite slope there, and so loses the term in `s`.
Each formula of the root is therefore expanded as a power series in it, at compile time. The first
in which the linear term cancels gets its series as a model for that one point.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import product
from typing import cast

from xdsl.ir import Attribute, Block, Operation, SSAValue

from xad.dialects.build import Builder
from xad.dialects.op_info import constant_of
from xad.dialects.types import bits
from xad.ir.walk import operations
from xad.rules.surrogates import surrogate
from xad.transforms.shortcuts.equalities import maths_name

_Monomial = tuple[tuple[int, int], ...]
"""The numbers of some variables, in order, each with its exponent. The root is variable 0."""
_Series = dict[_Monomial, float]

_DEGREE = 4
"""The highest power of the root that is kept. It is the second derivative by the radicand."""
_MOST_TERMS = 64
_TAYLOR = {
    "exp": (1, 1, 1 / 2, 1 / 6, 1 / 24),
    "expm1": (0, 1, 1 / 2, 1 / 6, 1 / 24),
    "log1p": (0, 1, -1 / 2, 1 / 3, -1 / 4),
    "cos": (1, 0, -1 / 2, 0, 1 / 24),
    "cosh": (1, 0, 1 / 2, 0, 1 / 24),
    "sin": (0, 1, 0, -1 / 6),
    "sinh": (0, 1, 0, 1 / 6),
    "tan": (0, 1, 0, 1 / 3),
    "tanh": (0, 1, 0, -1 / 3),
    "atan": (0, 1, 0, -1 / 3),
    "j0": (1, 0, -1 / 4, 0, 1 / 64),
}
"""The coefficients of functions at zero."""


def _degree(monomial: _Monomial) -> int:
    return dict(monomial).get(0, 0)


def _part(series: _Series, degree: int) -> _Series:
    return {monomial: c for monomial, c in series.items() if _degree(monomial) == degree}


def _scaled(series: _Series, factor: float) -> _Series:
    return {monomial: factor * c for monomial, c in series.items()}


class _Expansion:
    """The power series of the formulas of one root. Any other value counts as a variable."""

    def __init__(self, root: Operation) -> None:
        self._root = root
        (result,) = root.results
        self.variables: list[SSAValue] = [result]
        self._series: dict[SSAValue, _Series] = {result: {((0, 1),): 1}}
        # The constants in the program have been rounded, so terms cancel only that far.
        self._noise = 1e-14 if bits(result.type) >= 64 else 1e-6

    def _of(self, value: SSAValue) -> _Series:
        if (constant := constant_of(value)) is not None:
            return {(): constant} if constant else {}
        if value in self._series:
            return self._series[value]
        if value not in self.variables:
            self.variables.append(value)
        return {((self.variables.index(value), 1),): 1}

    def _sum(self, *addends: _Series) -> _Series:
        terms = defaultdict[_Monomial, list[float]](list)
        for addend in addends:
            for monomial, coefficient in addend.items():
                terms[monomial].append(coefficient)
        totals = ((monomial, sum(each), max(map(abs, each))) for monomial, each in terms.items())
        return {monomial: c for monomial, c, size in totals if abs(c) > self._noise * size}

    def _product(self, left: _Series, right: _Series) -> _Series:
        terms = list[_Series]()
        for first, second in product(left, right):
            exponents = Counter(dict(first))
            exponents.update(dict(second))
            if exponents[0] <= _DEGREE:
                monomial = tuple(sorted(pair for pair in exponents.items() if pair[1]))
                terms.append({monomial: left[first] * right[second]})
        return self._sum(*terms)

    def _composed(self, coefficients: Sequence[float], argument: _Series) -> _Series | None:
        """Returns a Taylor series at zero of an argument, if that vanishes with the root."""
        if _part(argument, 0):
            return None
        total: _Series = {}
        for coefficient in reversed(coefficients):
            total = self._sum(self._product(total, argument), {(): coefficient})
        return total

    def _power(self, base: _Series, exponent: float) -> _Series | None:
        """Returns a power by the binomial series, if the base starts with one plain term."""
        leading = _part(base, 0)
        if len(leading) != 1:
            return None
        ((monomial, coefficient),) = leading.items()
        if exponent != int(exponent) and (monomial or coefficient < 0):
            return None

        def raised(power: float) -> _Series:
            return {tuple((x, int(n * power)) for x, n in monomial): coefficient**power}

        binomials = [1.0]
        for n in range(_DEGREE):
            binomials.append(binomials[-1] * (exponent - n) / (n + 1))
        ratio = self._sum(self._product(base, raised(-1)), {(): -1})
        rest = self._composed(binomials, ratio)
        return rest and self._product(raised(exponent), rest)

    def _expand(self, op: Operation) -> _Series | None:
        """Returns the series of an op's result. That of a multiply-add leaves out its addend."""
        name = maths_name(op)
        if name in _TAYLOR:
            return self._composed(_TAYLOR[name], self._of(op.operands[0]))
        if name in ("negf", "surrogate"):
            return _scaled(self._of(op.operands[0]), -1 if name == "negf" else 1)
        if name == "log":
            return self._composed(_TAYLOR["log1p"], self._sum(self._of(op.operands[0]), {(): -1}))
        if name in ("pow", "powf") and (exponent := constant_of(op.operands[1])):
            return self._power(self._of(op.operands[0]), exponent)
        if name not in ("addf", "subf", "mulf", "fmuladd", "divf"):
            return None
        left, right = map(self._of, op.operands[:2])
        if name in ("addf", "subf"):
            return self._sum(left, _scaled(right, 1 if name == "addf" else -1))
        factor = self._power(right, -1) if name == "divf" else right
        return factor and self._product(left, factor)

    def even_functions(self) -> Iterator[tuple[Operation, _Series, SSAValue | None]]:
        """Yields each op in which the linear term cancels, its series, and an addend left out."""
        for op in list(operations(cast(Block, self._root.parent))):
            known = [self._series[x] for x in op.operands if x in self._series]
            series = self._expand(op) if known else None
            if series is None or len(series) > _MOST_TERMS:
                continue
            whole = series
            addend = op.operands[2] if maths_name(op) == "fmuladd" else None
            if addend:
                whole = self._sum(series, self._of(addend))
            self._series[op.results[0]] = whole
            # A running sum has to stay out of the selection, or its loop would not be vectorised.
            if addend in self._series:
                series, addend = whole, None
            has_model = all(maths_name(use.operation) == "surrogate" for use in op.results[0].uses)
            has_cancelled = any(_part(each, 1) for each in known) and not _part(series, 1)
            if has_cancelled and _part(series, 2) and not has_model:
                yield op, series, addend


def has_even_function(root: Operation) -> bool:
    """Returns whether some formula of a root has a square of it as its first term."""
    return any(_Expansion(root).even_functions())


def _emit(b: Builder, series: _Series, variables: Sequence[SSAValue], type: Attribute) -> SSAValue:
    """Emits a series in even powers of the root. `variables` starts with its square."""
    terms = list[SSAValue]()
    for monomial, coefficient in series.items():
        term = b.constant(coefficient, type)
        for variable, exponent in monomial:
            for _ in range(abs(exponent) if variable else exponent // 2):
                term = b.arith("mulf" if exponent > 0 else "divf", term, variables[variable])
        terms.append(term)
    return reduce(partial(b.arith, "addf"), terms)


def expand_even_functions(root: Operation, order: int) -> None:
    """Rewrites the formulas of a root whose linear term cancels, for derivatives up to `order`."""
    expansion = _Expansion(root)
    found = list(expansion.even_functions())
    (radicand,) = root.operands
    variables = [radicand, *expansion.variables[1:]]
    for op, series, addend in found:
        b = Builder.after(op)
        (result,) = op.results
        uses = list(result.uses)
        kept = _part(series, 0) | _part(series, 2)
        if order > 1 and not _part(series, 3):
            kept |= _part(series, 4)
        usual = b.arith("mulf", *op.operands[:2]) if addend else result
        at_zero = _emit(b, kept, variables, result.type)
        model = b.select(b.compare("oeq", radicand, 0), at_zero, usual)
        replacement = surrogate(
            b, result, b.arith("addf", op.operands[2], model) if addend else model
        )
        for use in uses:
            use.operation.operands[use.index] = replacement
