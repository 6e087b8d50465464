"""The rules for the functions of NVIDIA's libdevice that libm lacks.

The front end gives the others libm's names. `libm.py` explains the lambdas.
"""

from xad.ir.name_patterns import Prefixed
from xad.rules.elementary import ElementaryRule, Partial
from xad.rules.gpu import mark_pure
from xad.rules.libm import cos, exp, gaussian, ln, log, pow_, pow_by_base, sin, sqrt
from xad.rules.registry import EXPANSIONS, RULES
from xad.rules.series import erfcx_slope, pi
from xad.rules.terms import Term


def device(
    pattern: str, *partials: Partial | None, poles: tuple[int, ...] = (), overflows: bool = False
) -> None:
    """Registers the pure functions whose names, without their prefix, match `pattern`."""
    key = Prefixed("@__nv_", pattern)
    RULES.add(ElementaryRule(partials, poles, overflows), key)
    EXPANSIONS.add(mark_pure, key)


def _density(x: Term) -> Term:
    """Returns the density of the standard normal distribution."""
    return exp(-0.5 * x * x) / sqrt(2 * pi(x))


def _norm(count: int, is_reciprocal: bool) -> list[Partial]:
    """Returns the partials of the length of a vector of `count` numbers, or of its reciprocal."""

    def by(axis: int) -> Partial:
        # The leg meets the result first, so that no cube or reciprocal leaves the range.
        if is_reciprocal:
            return lambda *v: -v[axis].scale(v[-1]).scale(v[-1]).scale(v[-1])
        return lambda *v: v[axis] / v[-1].where(v[-1] > 0, 1)

    return [by(axis) for axis in range(count)]


_ROUNDED = "_r[nzud]"
"""The suffixes for a rounding mode, which makes no difference to the derivative."""
device("rsqrtf?|frsqrt_rn", lambda x, y: -0.5 * y * y * y, poles=(0,))
device("rcbrtf?", lambda x, y: -y / 3 / x, poles=(0,))
device("sinpif?", lambda x, y: pi(x) * cos(pi(x) * x))
device("cospif?", lambda x, y: -pi(x) * sin(pi(x) * x))
device("erfcxf?", erfcx_slope, overflows=True)
device("erfinvf?", lambda x, y: 1 / gaussian(y), poles=(0,))
device("erfcinvf?", lambda x, y: -1 / gaussian(y), poles=(0,))
device("normcdff?", lambda x, y: _density(x))
device("normcdfinvf?", lambda x, y: 1 / _density(y), poles=(0,))
device("rhypotf?", *_norm(2, True), poles=(0, 1))
for _count in (3, 4):
    device(f"norm{_count}df?", *_norm(_count, False), poles=tuple(range(_count)))
    device(f"rnorm{_count}df?", *_norm(_count, True), poles=tuple(range(_count)))
device("powif?", lambda x, n, y: n.to(x).scale(pow_(x, n.to(x) - 1)), None, poles=(0,))

device("fast_sinf", lambda x, y: cos(x))
device("fast_cosf", lambda x, y: -sin(x))
device("fast_tanf", lambda x, y: 1 + y * y)
device("fast_expf", lambda x, y: y, overflows=True)
device("fast_exp10f", lambda x, y: y * ln(10, x), overflows=True)
device("fast_logf", lambda x, y: 1 / x, poles=(0,))
device("fast_log2f", lambda x, y: 1 / ln(2, x) / x, poles=(0,))
device("fast_log10f", lambda x, y: 1 / ln(10, x) / x, poles=(0,))
device("fast_powf", pow_by_base, lambda x, p, y: y.scale(log(x)), poles=(0,), overflows=True)

device(f"[fd]add{_ROUNDED}", lambda a, b, y: 1, lambda a, b, y: 1)
device(f"[fd]sub{_ROUNDED}", lambda a, b, y: 1, lambda a, b, y: -1)
device(f"[fd]mul{_ROUNDED}", lambda a, b, y: b, lambda a, b, y: a)
device(
    f"[fd]div{_ROUNDED}|fast_fdividef", lambda a, b, y: 1 / b, lambda a, b, y: -y / b, poles=(1,)
)
device(f"[fd]rcp{_ROUNDED}", lambda x, y: -y * y, poles=(0,))
device(f"[fd]sqrt{_ROUNDED}", lambda x, y: 0.5 / y, poles=(0,))
device(f"fmaf?(_ieee)?{_ROUNDED}", lambda a, b, c, y: b, lambda a, b, c, y: a, lambda a, b, c, y: 1)
device(f"(float|double)2u?(int|ll){_ROUNDED}|u?(int|ll)2(float|double){_ROUNDED}", None)
