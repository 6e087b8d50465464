"""Each part of a file in cases/ defines @f, on tensors of f64, and starts with its name.

Its value must be what MLIR's own lowering gives, unless it has a `// VALUE: expression` in NumPy.
Its tangent must match finite differences, and its adjoints that tangent. With `// DEEP` so must
widths, a batch and second derivatives, and the case is then lowered as for native code.
"""

import re
from pathlib import Path

import numpy as np
import pytest

from tests.arrays.running import (
    by_mlir,
    by_xad,
    differentiated,
    entry,
    leaks,
    signature_of,
    sizes_in,
)
from tests.support import need, run
from xad.dialects.printer import print_module
from xad.frontend.mlir import parse_mlir

DYNAMIC, STEP = 5, 1e-6


def _cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.mlir")):
        head, *parts = path.read_text().split("// -----\n")
        for part in parts:
            yield pytest.param(head + part, id=f"{path.stem}/{part.split()[1]}")


def _words(word, count):
    return ", ".join([word] * count)


def _interleaved(*lists):
    return [x for row in zip(*lists, strict=True) for x in row]


def _rows(type):
    return type.replace("<", "<3x", 1)


def _first_order(inputs, output):
    count = len(inputs)
    forward = f"ad.fwddiff @f({{}}) args [{_words('dup', count)}] results [dup]"
    reverse = f"ad.autodiff @f({{}}) args [{_words('active', count)}] results [active]"
    return entry("jvp", _interleaved(inputs, inputs), [output] * 2, forward) + entry(
        "vjp", [*inputs, output], [output, *inputs], reverse
    )


def _deep(inputs, output):
    count, rows = len(inputs), list(map(_rows, inputs))
    given, made = [*inputs, output], [output, *inputs]
    return "".join(
        entry(name, operands, results, f"ad.{op}({{}}) args [{ins}] results [{outs}] width {width}")
        for name, operands, results, op, ins, outs, width in (
            ("wide_jvp", _interleaved(inputs, rows), [_rows(output)], "fwddiff @f",
             _words("dupv", count), "dupnoneedv", 3),
            ("wide_vjp", [*given, output], _interleaved(inputs, inputs), "autodiff @f",
             _words("active", count), "activenoneed", 2),
            ("batch", rows, [_rows(output)], "batch @f", _words("buffer", count), "buffer", 3),
            ("jvp_vjp", _interleaved(given, given), made, "fwddiff @vjp",
             _words("dup", count + 1), _words("dupnoneed", count + 1), 1),
            ("vjp_vjp", [*given, *made], given, "autodiff @vjp",
             _words("active", count + 1), _words("activenoneed", count + 1), 1),
        )
    )  # fmt: skip


def _dot(xs, ys):
    return sum(np.vdot(x, y) for x, y in zip(xs, ys, strict=True))


def finite_differences(function, point, direction):
    ahead, behind = (
        function([x + sign * STEP * d for x, d in zip(point, direction, strict=True)])
        for sign in (1, -1)
    )
    return [(x - y) / (2 * STEP) for x, y in zip(ahead, behind, strict=True)]


def _close(got, wanted, tolerance=1e-10):
    for x, y in zip(got, wanted, strict=True):
        assert np.shape(x) == np.shape(y)
        assert np.isfinite(x).all()
        np.testing.assert_allclose(x, y, rtol=tolerance, atol=tolerance)


@pytest.mark.parametrize("text", list(_cases()))
def test_case(text, capsys):
    random = np.random.default_rng(1)
    inputs, output = signature_of(text)
    ranks = [len(sizes_in(type)) for type in (output, *inputs)]

    def like(arrays):
        return [random.uniform(-1, 1, np.shape(x)) for x in arrays]

    point = like(np.zeros([n or DYNAMIC for n in sizes_in(type)]) for type in inputs)
    primal = text + entry("primal", inputs, [output], "func.call @f({})")
    whole = primal + _first_order(inputs, output) + _deep(inputs, output) * ("// DEEP" in text)
    need("mlir-opt-22")
    module = differentiated(whole, native="// DEEP" in text)
    lowered = print_module(module)
    run("mlir-opt-22", stdin=lowered)
    assert "warning" not in capsys.readouterr().err
    call = by_xad(parse_mlir(lowered, "lowered.mlir") if "// REREAD" in text else module)

    def value(point):
        return call("primal", point, ranks[:1])

    if formula := re.search("// VALUE: (.*)", text):
        _close(value(point), [eval(formula[1], vars(np) | dict(zip("abcd", point, strict=False)))])
    else:
        _close(value(point), by_mlir(primal)("primal", point, ranks[:1]))
    direction, seed = like(point), like(value(point))
    again, tangent = call("jvp", _interleaved(point, direction), ranks[:1] * 2)
    _close([tangent], finite_differences(value, point, direction), 1e-6)
    assert tangent.any()
    once_more, *adjoints = call("vjp", point + seed, ranks)
    _close([again, once_more], value(point) * 2)
    _close([_dot(adjoints, direction)], [_dot(seed, [tangent])])
    assert not leaks(lambda: call("jvp", _interleaved(point, direction), ranks[:1] * 2))
    assert not leaks(lambda: call("vjp", point + seed, ranks))
    if "// DEEP" not in text:
        return

    rows = [np.stack([d, 0 * d, 2 * d]) for d in direction]
    wide = call("wide_jvp", _interleaved(point, rows), [ranks[0] + 1])
    _close(wide, [np.stack([tangent, 0 * tangent, 2 * tangent])])
    wide = call("wide_vjp", [*point, *seed, -3 * seed[0]], _interleaved(ranks[1:], ranks[1:]))
    _close(wide, _interleaved(adjoints, [-3 * x for x in adjoints]))
    points = [point, like(point), like(point)]
    batch = call("batch", map(np.stack, zip(*points, strict=True)), [ranks[0] + 1])
    _close(batch, [np.stack([value(each)[0] for each in points])])
    given = point + seed
    direction = like(given)
    second = call("jvp_vjp", _interleaved(given, direction), ranks)
    _close(second, finite_differences(lambda x: call("vjp", x, ranks), given, direction), 1e-5)
    seeds = like(second)
    back = call("vjp_vjp", given + seeds, [*ranks[1:], ranks[0]])
    _close([_dot(back, direction)], [_dot(seeds, second)], 1e-9)
    assert not leaks(lambda: call("vjp_vjp", given + seeds, [*ranks[1:], ranks[0]]))
    assert not leaks(lambda: call("wide_jvp", _interleaved(point, rows), [ranks[0] + 1]))
