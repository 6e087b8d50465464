"""Indices, conditions and numbers. From operands of size about 1, each formula gives the same.

Whatever has a kink goes through a `$` function, so that the oracle can tell how near it came.
"""

from tests.generator.scope import LENGTH

# {0} and {1} are operands, and {k} is a constant that keeps the two sides of a kink apart.
SMOOTH = [
    "0.6 * ({0} + {1})",
    "0.7 * ({0} - {1})",
    "{0} * {1}",
    "{0} * {0} - {k}",
    "0.5 * ({0} * {1} + {k})",
    "{0} / (1.2 + {1} * {1})",
    "-{0}",
    "{k} + 0.5 * {0}",
]
FORMULAS = {
    None: SMOOTH,
    "libm": [
        "sin({0} + {k})",
        "cos({0})",
        "tanh({0})",
        "atan({0} + {1})",
        "exp(-{0} * {0})",
        "log(1.3 + {0} * {0})",
        "sqrt(0.4 + {0} * {0})",
        "pow(1.1 + {0} * {0}, 0.5 * sin({1}))",
    ],
    "branches": [
        "$fabs({0} - {k})",
        "$fmax({0}, {1} - {k})",
        "$fmin({0}, {k})",
        "($less({0}, {k}) ? {1} : -{0})",
    ],
    "float": ["($single){0} * ($single){1}", "$sinf({0})", "($single)({0} + {k}) / 2"],
}


def constant(scope):
    return f"{scope.random.uniform(0.1, 0.9):.4f}"


def index(scope):
    """An integer from 0 to below LENGTH, most often one that follows the innermost loop."""
    random = scope.random
    if scope.has("branches") and random.random() < 0.04:
        return f"$bucket({random.choice(scope.scalars)})"
    if not scope.counters or random.random() < 0.15:
        return random.choice([str(random.randrange(LENGTH)), "0", "n - 1"])
    i, j = scope.counters[-1], random.choice(scope.counters)
    shapes = [f"{LENGTH - 1} - {j}", f"({i} + 1) % n", f"({i} + {j}) & 7", f"shuffled[{j}]", j]
    return i if random.random() < 0.5 else random.choice(shapes)


def element(scope, *more):
    return f"{scope.random.choice([*scope.buffers, *scope.float_buffers, *more])}[{index(scope)}]"


def place(scope):
    """Something to assign to."""
    return scope.random.choice(scope.scalars) if scope.random.random() < 0.4 else element(scope)


def operand(scope):
    roll = scope.random.random()
    if roll < 0.03:
        return "sin(total)"
    return scope.random.choice(scope.scalars) if roll < 0.4 else element(scope, *scope.readable)


def number(scope, depth=None):
    depth = scope.program.size.terms if depth is None else depth
    if depth == 0 or scope.random.random() < 0.15:
        return operand(scope)
    formulas = [f for name, fs in FORMULAS.items() if not name or scope.has(name) for f in fs]
    operands = (number(scope, scope.random.randrange(depth)) for _ in range(2))
    return f"({scope.random.choice(formulas + SMOOTH).format(*operands, k=constant(scope))})"


def condition(scope):
    roll = scope.random.random()
    if roll < 0.15:
        return f"({condition(scope)} {scope.random.choice(['&&', '||'])} {condition(scope)})"
    if roll < 0.35:
        return f"({index(scope)} + n) % 3 == {scope.random.randrange(3)}"
    return f"$less({number(scope, 1)}, {operand(scope)} - {constant(scope)} + 0.4)"
