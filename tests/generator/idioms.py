"""Loops that xad reverses in special ways, and near misses that it must not."""

from dataclasses import replace

from tests.generator.expressions import condition, index, number
from tests.generator.scope import LENGTH
from tests.generator.statements import braces, filled, nesting, statements


def frozen(scope, name):
    """A scope that can read only an array which nothing overwrites, and write nothing."""
    scalars = (f"{name}[0]", f"{name}[n - 1]")
    return replace(scope, scalars=scalars, buffers=(name,), float_buffers=(), readable=("c",))


def refill(scope, scratch):
    """Overwrites all of the first n elements, or only seems to."""
    j = scope.program.fresh("j")
    value, old = number(scope.adding(counters=[j]), 1), f"{scratch}[{j}]"
    whole = [
        f"for (int {j} = 0; {j} < n; {j}++) {old} = {value};",
        f"for (int {j} = n - 1; {j} >= 0; {j}--) {old} = {value};",
        f"memcpy({scratch}, {scope.buffers[0]}, n * sizeof(double));",
        f"*{scratch} = 1; for (int {j} = 1; {j} < n; {j}++) {old} = {scratch}[{j} - 1] * {value};",
    ]
    partial = [
        f"for (int {j} = 1; {j} < n; {j}++) {old} = {value};",
        f"for (int {j} = 0; {j} < n - 1; {j}++) {old} = {value};",
        f"for (int {j} = 0; {j} < n; {j} += 2) {old} = {value};",
        f"for (int {j} = 0; {j} < n; {j}++) {old} = 0.5 * ({old} + {value});",
        f"for (int {j} = 0; {j} < n; {j}++) if ({condition(scope)}) {old} = {value};",
        f"for (int {j} = 0; {j} <= {scope.counters[-1]} % n; {j}++) {old} = {value};",
        f"if ({condition(scope)}) for (int {j} = 0; {j} < n; {j}++) {old} = {value};",
        f"for (int {j} = 0; {j} < n; {j}++) {old} = {scratch}[n - 1 - {j}] * {value};",
    ]
    return scope.random.choice(whole if scope.random.random() < 0.65 else partial)


@nesting("sums", 4, loops=True, blocks=2)
def sum_over_items(scope):
    random = scope.random
    inputs, scratch, outputs, sum_, i, j = map(scope.program.fresh, ("a", "w", "o", "t", "i", "j"))
    inner = frozen(scope, inputs).in_loop(LENGTH, i)
    used = f"{scratch}[{j}] * {number(inner.adding(counters=[j], scalars=[f'{scratch}[{j}]']))}"
    adding = [
        f"for (int {j} = 0; {j} < n; {j}++) {sum_} += 0.1 * {used};",
        f"if ({condition(inner)}) {sum_} -= {number(inner)} * {scratch}[({index(inner)}) % n];",
        f"{sum_} += {number(inner)};",
        f"{outputs}[{index(inner)}] = {number(inner)} * {scratch}[n - 1];",
    ]
    loop = [refill(inner, scratch), *random.sample(adding, random.randint(1, 3))]
    endings = [sum_] * 3 + [f"sin({sum_})", f"{sum_} + {scratch}[1]", f"{sum_} + {outputs}[1]"]
    is_heap = scope.has("heap")
    lines = [
        f"double {inputs}[8], {outputs}[8] = {{0}}, {sum_} = {number(scope, 1)};",
        f"double *{scratch} = malloc(n * sizeof(double));" if is_heap else f"double {scratch}[8];",
        filled(scope, inputs),
        f"memcpy({scratch}, {inputs}, n * sizeof(double));",
        *braces(f"for (int {i} = 0; {i} < n; {i}++)", loop),
        f"total += {random.choice(endings)};",
    ]
    return braces("", lines + [f"free({scratch});"] * is_heap)


@nesting("sums", 2, loops=True, blocks=2)
def sum_of_recurrences(scope):
    a, b, i, k = map(scope.program.fresh, ("a", "b", "i", "k"))
    item = scope.in_loop(LENGTH, i)
    step = item.adding(counters=[k], scalars=[a, b] * 3)
    steps = f"{{ double z = {number(step)}; {b} = 0.5 * ({a} + {b}); {a} = sin(z); }}"
    lines = [
        f"double {a} = {number(item, 1)}, {b} = {number(item, 1)};",
        f"for (int {k} = 0; {k} < n; {k}++) {steps}"
        if scope.random.random() < 0.7
        else f"{{ int {k} = shuffled[{i}]; {steps} }}",
        f"total += {a} * {b};",
    ]
    return braces(f"for (int {i} = 0; {i} < n; {i}++)", lines)


@nesting("winners", 2, loops=True)
def extremum(scope):
    best, i = map(scope.program.fresh, ("m", "i"))
    rival = f"double z = {number(scope.adding(counters=[i]), 1)} + 0.01 * {i};"
    shapes = ["$fmax({0}, z)", "$fmin(z, {0})", "$less({0}, z) ? z : {0}"]
    step = f"{{ {rival} {best} = {scope.random.choice(shapes).format(best)}; }}"
    loop = f"for (int {i} = 0; {i} < n; {i}++) {step}"
    return braces("", [f"double {best} = 0.123;", loop, f"total += {best} * {number(scope, 1)};"])


@nesting("stencils", 3, loops=True, blocks=2)
def stencil(scope):
    new, i, j = map(scope.program.fresh, ("w", "i", "j"))
    u, target = scope.random.choices(scope.buffers, k=2)
    shapes = [
        "for (int {i} = 1; {i} < n - 1; {i}++)"
        " {w}[{i}] = {u}[{i} - 1] * {u}[{i}] - {u}[{i} + 1] * {u}[{i} + 1];",
        "for (int {i} = n - 2; {i} > 0; {i}--) {w}[{i}] = {u}[n - {i}] * {u}[n - 1 - {i}];",
        "for (int {i} = 0; {i} < n; {i}++) for (int {j} = 0; {j} < n; {j}++)"
        " {w}[{i}] += 0.1 * {u}[{j}] * {u}[{i}];",
    ]
    scope.function.cost += LENGTH * scope.repeats
    lines = [
        f"double {new}[8] = {{0}};",
        scope.random.choice(shapes).format(i=i, j=j, u=u, w=new),
        f"for (int {i} = 0; {i} < n; {i}++) {target}[{i}] = 0.7 * {new}[{i}] + 0.2;",
    ]
    return braces("", lines)


@nesting("checkpoints", 5, loops=True)
def time_loop(scope):
    i, snapshots = scope.program.fresh("i"), scope.random.randrange(4)
    inner = replace(scope.in_loop(LENGTH, i), depth=scope.depth + 1)
    steps = statements(inner, 1 + scope.random.choice(scope.program.size.block))
    return braces(f"for (int {i} = 0; {i} < n; {i}++)", [f"$checkpoint({snapshots});", *steps])
