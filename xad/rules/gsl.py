"""The rules for the special functions of the GNU Scientific Library.

Each keeps its call, which may report an error, and its partials may call other functions of the
library. Those have rules too, so there are derivatives of every order.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from xdsl.dialects.builtin import f64
from xdsl.ir import Operation, SSAValue

from xad.analysis.analysis_manager import Facts
from xad.dialects.build import Builder, Values
from xad.dialects.functions import callee_name
from xad.ir.runtime_calls import call_runtime
from xad.ir.symbols import Symbols
from xad.rules.elementary import ElementaryRule, Partial
from xad.rules.libm import cos, exp, gaussian, log, pow_, sin, sqrt
from xad.rules.opaque import mark_inactive
from xad.rules.registry import EXPANSIONS, RULES
from xad.rules.series import digamma, pi
from xad.rules.surrogates import is_marked_inactive, surrogate
from xad.rules.terms import Term, libm

lgamma, log1p, expm1 = map(libm, ("lgamma", "log1p", "expm1"))


@dataclass
class _SpecialFunctionRule(ElementaryRule):
    """An `ElementaryRule` that refuses to differentiate by some of its operands."""

    unknown: Collection[int] = ()
    """The operands by which the derivative has no closed form."""

    def check(self, op: Operation, facts: Facts) -> None:
        for index in self.unknown:
            if op.operands[index] in facts.varied and op.results[0] in facts.useful:
                problem = f"'{callee_name(op)}' has no derivative rule for argument {index + 1}"
                remedy = "keep that argument constant, or register a rule for the function"
                raise facts.program.error_at(op, problem, remedy)


def _with_error_estimate(name: str, op: Operation, b: Builder, symbols: Symbols) -> Values | None:
    """Expands the form that ends in `_e`, which stores a value and an error, and returns a status.

    The value takes its derivative from the plain function, and the error has none.
    """
    if is_marked_inactive(op):
        return None
    *arguments, place = op.operands
    (status,) = mark_inactive(b.like(op, op.operands)).results
    (model,) = b.branch(
        b.compare("eq", status, 0),
        lambda b: call_runtime(b, symbols, name, arguments, f64),
        lambda b: [b.zero(f64)],
    )
    for address, slope in ((place, model), (b.offset(place, 8), b.zero(f64))):
        b.store(surrogate(b, b.load(address, f64), slope), address)
    return [status]


def function(name: str, takes: str, *partials: Partial | None) -> None:
    """Registers `gsl_<name>`, and its `_e` form if it is a special function.

    `takes` has f for each double and i for each integer. To differentiate by a double whose partial
    is None is an error.
    """
    unknown = [n for n, letter in enumerate(takes) if letter == "f" and partials[n] is None]
    poles = [n for n, letter in enumerate(takes) if letter == "f"]
    rule = _SpecialFunctionRule(partials, poles, unknown=unknown)
    RULES.add(rule, f"@gsl_{name}", signature=f"{takes}->f")
    if name.startswith("sf_"):
        expansion = partial(_with_error_estimate, f"gsl_{name}")
        EXPANSIONS.add(expansion, f"@gsl_{name}_e", signature=f"{takes}p->i")


def sf(name: str) -> Callable[..., Term]:
    """Returns the special function of this name, as a function on terms."""

    def apply(*terms: Term) -> Term:
        writer = terms[0].writer
        b, symbols = writer

        def write() -> SSAValue:
            return call_runtime(b, symbols, f"gsl_sf_{name}", [x.value for x in terms], f64)[0]

        return Term(writer, f64, write)

    return apply


def _near_zero(x: Term, formula: Callable[[Term], Term], *coefficients: float) -> Term:
    """Returns `formula(x)`, or near zero, where that cancels, its Taylor series."""
    is_small = libm("fabs")(x) < 0.02
    near, series = x.where(is_small, 0), x.like(0)
    for coefficient in reversed(coefficients):
        series = coefficient + near * series
    return series.where(is_small, formula(x.like(1).where(is_small, x)))


def _sinc(x: Term) -> Term:
    return _near_zero(x, lambda x: sin(x) / x, 1, 0, -1 / 6, 0, 1 / 120, 0, -1 / 5040)


def _sinc_slope(x: Term) -> Term:
    return _near_zero(x, lambda x: (cos(x) - sin(x) / x) / x, 0, -1 / 3, 0, 1 / 30, 0, -1 / 840)


def _exprel_slope(x: Term, _: Term) -> Term:
    series = 1 / 2, 1 / 3, 1 / 8, 1 / 30, 1 / 144, 1 / 840, 1 / 5760
    return _near_zero(x, lambda x: (exp(x) - expm1(x) / x) / x, *series)


def _normal_density(x: Term) -> Term:
    return exp(-x * x / 2) / sqrt(2 * pi(x))


def _gamma_density(a: Term, x: Term) -> Term:
    return exp((a - 1).scale(log(x)) - x - lgamma(a))


def _beta_density(a: Term, b: Term, x: Term, _: Term) -> Term:
    powers = (a - 1).scale(log(x)) + (b - 1).scale(log1p(-x))
    return exp(powers + lgamma(a + b) - lgamma(a) - lgamma(b))


def _by_shape(a: Term, b: Term) -> Term:
    """Returns the partial of log(beta(a, b)) by a."""
    return digamma(a) - digamma(a + b)


def _airy(name: str) -> None:
    """Registers an Airy function and its derivative, which take a precision as well."""
    value, slope = sf(f"airy_{name}"), sf(f"airy_{name}_deriv")
    function(f"sf_airy_{name}", "fi", lambda x, mode, y: slope(x, mode), None)
    function(f"sf_airy_{name}_deriv", "fi", lambda x, mode, y: x * value(x, mode), None)


def _bessel(
    letter: str, below: int, above: int, scaling: Callable[[Term], Term | float] | None = None
) -> None:
    """Registers a family of Bessel functions.

    The derivative at order n is half of `below` times order n - 1 plus `above` times order n + 1.
    For a scaled family, `scaling` is the logarithmic derivative of the factor.
    """
    suffix = "_scaled" if scaling else ""
    whole, real = sf(f"bessel_{letter}n{suffix}"), sf(f"bessel_{letter}nu{suffix}")

    def scaled(slope: Term, x: Term, y: Term) -> Term:
        return slope + y * scaling(x) if scaling else slope

    def of_whole_order(n: Term, x: Term, y: Term) -> Term:
        return scaled((below * whole(n - 1, x) + above * whole(n + 1, x)) / 2, x, y)

    def of_real_order(nu: Term, x: Term, y: Term) -> Term:
        return scaled(nu / x * y + above * real(nu + 1, x), x, y)

    for n in (0, 1):
        by_x = partial(lambda n, x, y: of_whole_order(x.integer(n), x, y), n)
        function(f"sf_bessel_{letter}{n}{suffix}", "f", by_x)
    function(f"sf_bessel_{letter}n{suffix}", "if", None, of_whole_order)
    function(f"sf_bessel_{letter}nu{suffix}", "ff", None, of_real_order)


function("sf_gamma", "f", lambda x, y: y * digamma(x))
function("sf_lngamma", "f", lambda x, y: digamma(x))
function("sf_beta", "ff", lambda a, b, y: y * _by_shape(a, b), lambda a, b, y: y * _by_shape(b, a))
function("sf_lnbeta", "ff", lambda a, b, y: _by_shape(a, b), lambda a, b, y: _by_shape(b, a))
function("sf_lnpoch", "ff", lambda a, x, y: -_by_shape(a, x), lambda a, x, y: digamma(a + x))
function("sf_poch", "ff", lambda a, x, y: -y * _by_shape(a, x), lambda a, x, y: y * digamma(a + x))
function("sf_psi", "f", lambda x, y: sf("psi_1")(x))
function("sf_psi_1", "f", lambda x, y: sf("psi_n")(x.integer(2), x))
function("sf_psi_n", "if", None, lambda n, x, y: sf("psi_n")(n + 1, x))
function("sf_gamma_inc_P", "ff", None, lambda a, x, y: _gamma_density(a, x))
function("sf_gamma_inc_Q", "ff", None, lambda a, x, y: -_gamma_density(a, x))
function("sf_gamma_inc", "ff", None, lambda a, x, y: -pow_(x, a - 1) * exp(-x))
function("sf_beta_inc", "fff", None, None, _beta_density)

function("sf_erf", "f", lambda x, y: gaussian(x))
function("sf_erfc", "f", lambda x, y: -gaussian(x))
function("sf_log_erfc", "f", lambda x, y: -2 / sqrt(pi(x)) * exp(-x * x - y))
function("sf_erf_Z", "f", lambda x, y: -x * y)
function("sf_erf_Q", "f", lambda x, y: -_normal_density(x))
function("sf_hazard", "f", lambda x, y: y * (y - x))
function("sf_dawson", "f", lambda x, y: 1 - 2 * x * y)
function("cdf_ugaussian_P", "f", lambda x, y: _normal_density(x))
function("cdf_ugaussian_Q", "f", lambda x, y: -_normal_density(x))
function("cdf_ugaussian_Pinv", "f", lambda p, y: 1 / _normal_density(y))
function("ran_ugaussian_pdf", "f", lambda x, y: -x * y)
function(
    "cdf_gaussian_P",
    "ff",
    lambda x, s, y: _normal_density(x / s) / s,
    lambda x, s, y: -_normal_density(x / s) * x / (s * s),
)
function(
    "ran_gaussian_pdf",
    "ff",
    lambda x, s, y: -x / (s * s) * y,
    lambda x, s, y: (x * x / (s * s) - 1) / s * y,
)

function("sf_exp", "f", lambda x, y: y)
function("sf_expm1", "f", lambda x, y: exp(x))
function("sf_exprel", "f", _exprel_slope)
function("sf_log", "f", lambda x, y: 1 / x)
function("sf_log_1plusx", "f", lambda x, y: 1 / (1 + x))
function("sf_log_1plusx_mx", "f", lambda x, y: -x / (1 + x))
function("sf_sin", "f", lambda x, y: cos(x))
function("sf_cos", "f", lambda x, y: -sin(x))
function("sf_sinc", "f", lambda x, y: pi(x) * _sinc_slope(pi(x) * x))
function("sf_lambert_W0", "f", lambda x, y: exp(-y) / (1 + y))
function("sf_lambert_Wm1", "f", lambda x, y: exp(-y) / (1 + y))
function("sf_expint_E1", "f", lambda x, y: -exp(-x) / x)
function("sf_expint_Ei", "f", lambda x, y: exp(x) / x)
function("sf_Si", "f", lambda x, y: _sinc(x))
function("sf_Ci", "f", lambda x, y: cos(x) / x)

function("sf_bessel_j0", "f", lambda x, y: _sinc_slope(x))
_bessel("J", 1, -1)
_bessel("Y", 1, -1)
_bessel("I", 1, 1)
_bessel("K", -1, -1)
_bessel("I", 1, 1, scaling=lambda x: -libm("copysign")(x.like(1), x))
_bessel("K", -1, -1, scaling=lambda x: 1)
_airy("Ai")
_airy("Bi")
