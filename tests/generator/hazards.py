"""Ordinary code of kinds on which a derivative is easily lost in silence."""

from tests.generator.expressions import index, number, operand, place
from tests.generator.idioms import frozen
from tests.generator.scope import LENGTH, Scope
from tests.generator.statements import STATEMENTS, braces, filled, nesting

# Scratch of varying extent


@nesting("extents", 3, loops=True, blocks=2)
def padded_scratch(scope: Scope) -> list[str]:
    """An outer loop changes how much of a zeroed buffer an inner loop rewrites, and reads."""
    random = scope.random
    inputs, w, width, i, j = map(scope.program.fresh, ("a", "w", "width", "i", "j"))
    inner = frozen(scope, inputs).adding(counters=[i, j])
    widths = [f"1; {width} <= n; {width}++", f"n; {width} > 0; {width}--"]
    written = random.choice([f"0; {j} < {width}"] * 2 + [f"n - {width}; {j} < n", f"0; {j} <= {i}"])
    read = random.choice([f"0; {j} < {width}", f"0; {j} < n"])
    rows = [
        f"for (int {j} = {written}; {j}++) {w}[{j}] = {number(inner, 1)};",
        f"for (int {j} = {read}; {j}++) sum += 0.1 * {w}[{j}] * {w}[{j} + 1];",
    ]
    nest = braces(f"for (int {i} = 0; {i} < n; {i}++)", rows)
    scope.function.cost += LENGTH**2 * scope.repeats
    lines = [
        f"double {inputs}[8], *{w} = calloc(n + 1, sizeof(double)), sum = 0;",
        filled(scope, inputs),
        *braces(f"for (int {width} = {random.choice(widths)})", nest),
        f"total += {random.choice(['0.2 * sum', 'sin(sum)'])};",
        f"free({w});",
    ]
    return braces("", lines)


@nesting("extents", 3, loops=True, blocks=2)
def resized_scratch(scope: Scope) -> list[str]:
    """Each iteration has a buffer of another length."""
    random = scope.random
    w, i, j = map(scope.program.fresh, ("w", "i", "j"))
    length = random.choice([f"{i} + 1", f"n - {i}", f"shuffled[{i}] + 1"])
    value = number(scope.adding(counters=[i, j]), 1)
    fill = f"for (int {j} = 0; {j} < length; {j}++) {w}[{j}] = {value};"
    outside, start, end, finish = random.choice(
        [
            ("", f"double {w}[length]; {fill}", "", ""),
            ("", f"double *{w} = malloc(length * sizeof(double)); {fill}", f"free({w});", ""),
            (f"double {w}[8];", fill, "", ""),
            (
                f"double *{w} = 0;",
                f"length = {i} + 1; {w} = realloc({w}, length * sizeof(double)); "
                f"{{ int {j} = {i}; {w}[{j}] = {value}; }}",
                "",
                f"free({w});",
            ),
        ]
    )
    use = f"for (int {j} = 0; {j} < length; {j}++) total += 0.1 * {w}[{j}] * {w}[length - 1 - {j}];"
    steps = filter(None, [f"int length = {length};", start, use, end])
    loop = braces(f"for (int {i} = 0; {i} < n; {i}++)", steps)
    return braces("", filter(None, [outside, *loop, finish]))


# Bytes that hold one type and then another


def _as_doubles(scope: Scope, w: str, i: str) -> tuple[str, str, str]:
    return "double", number(scope, 1), f"{w}[{i}] * {w}[n - 1 - {i}]"


def _as_integers(scope: Scope, w: str, i: str) -> tuple[str, str, str]:
    type = scope.random.choice(["int", "long", "short"])
    return type, f"({index(scope)}) - 8", f"x[{w}[n - 1 - {i}] + 8] * {operand(scope)}"


def _as_pointers(scope: Scope, w: str, i: str) -> tuple[str, str, str]:
    return "double *", f"x + ({index(scope)})", f"*{w}[n - 1 - {i}] * {operand(scope)}"


def _as_floats(scope: Scope, w: str, i: str) -> tuple[str, str, str]:
    return "$single", *_as_doubles(scope, w, i)[1:]


@nesting("reused-bytes", 4, loops=True, blocks=2)
def reused_bytes(scope: Scope) -> list[str]:
    """Each phase fills a workspace with its own type, and reads it back."""
    random = scope.random
    space, w, i = map(scope.program.fresh, ("space", "w", "i"))
    others = [_as_integers, _as_integers, _as_pointers] + [_as_floats] * 3 * scope.has("float")
    phases = [_as_doubles, random.choice(others)]
    random.shuffle(phases)
    is_own = random.random() < 0.4
    lines = [f"void *{space} = {'malloc(n * sizeof(double))' if is_own else 'bytes'};"]
    for phase in phases:
        type, value, term = phase(scope.adding(counters=[i]), w, i)
        loop = f"for (int {i} = 0; {i} < n; {i}++)"
        steps = [f"{loop} {w}[{i}] = {value};", f"{loop} total += 0.2 * {term};"]
        lines += braces("", [f"{type} *{w} = {space};", *steps])
    return braces("", lines + [f"free({space});"] * is_own)


# Short cuts at exact values. The judge makes many inputs 0 or 1.

_SHORT_CUTS = [
    "if (a != 0) {to} += 0.3 * a * b;",
    "if (a != 1) {to} *= a;",
    "if (a != 1) {to} -= 0.3 * (a - 1) * b;",
    "{to} = a == 0 ? 0 : a * b;",
    "{to} = a == 1 ? b : a * b;",
    "{to} = a == 0 ? b : b + 0.3 * sin(a);",
    "{to} = 0.3 * (a == 0 ? 1 : exp(a / (1 + a * a))) * b;",
    "if (a == 0) {to} = 0.5 * b; else {to} = 0.5 * (b + a * {to});",
]


def _exact(scope: Scope) -> str:
    """An input, which holds a special value unless it has been overwritten."""
    return scope.random.choice(["s", f"x[{index(scope)}]", f"y[{index(scope)}]"])


@STATEMENTS.add("special-values", 4)
def short_cut(scope: Scope) -> list[str]:
    step = scope.random.choice(_SHORT_CUTS).format(to="(*to)")
    target = f"{scope.random.choice(scope.buffers)} + ({index(scope)})"
    return [f"{{ double a = {_exact(scope)}, b = {number(scope, 1)}, *to = {target}; {step} }}"]


@nesting("special-values", 2, loops=True)
def skipped_zeros(scope: Scope) -> list[str]:
    i = scope.program.fresh("i")
    inner = scope.adding(counters=[i])
    lines = [
        f"double a = {scope.random.choice('xy')}[{i}];",
        "if (a == 0) continue;",
        f"{place(inner)} += 0.1 * a * {number(inner, 1)};",
    ]
    return braces(f"for (int {i} = 0; {i} < n; {i}++)", lines)


@STATEMENTS.add("special-values", 2)
def routine_with_short_cut(scope: Scope) -> list[str]:
    to, source = scope.random.choices(scope.buffers, k=2)
    calls = [
        f"add_multiple({to}, {_exact(scope)}, {source}, n);",
        f"scale({to}, {_exact(scope)}, n);",
    ]
    return [scope.random.choice(calls)]
