"""Whole programs, and the compilation units that hold many of them."""

from pathlib import Path
from random import Random

from tests.generator import idioms  # noqa: F401 (it adds to STATEMENTS)
from tests.generator.expressions import FORMULAS
from tests.generator.scope import Function, Program, Scope
from tests.generator.statements import STATEMENTS, braces, filled, statements

FEATURES = frozenset(filter(None, ["width", *FORMULAS, *(one.feature for one in STATEMENTS)]))
HARNESS = Path(__file__).with_name("harness.h")
PARAMETERS = "double *x, double *y, const double *c, double s, int n, int depth"

GLOBALS = "static double @scratch[8], @carry;"
STRUCTS = """\
struct @cell { int tag; WEIGHT weight; double value; double *data; char mark; double pair[2]; };
static NOINLINE struct @cell @blend(struct @cell cell, double by) {
  cell.value = 0.5 * (cell.value + by * cell.data[cell.tag]);
  cell.pair[cell.tag & 1] *= cos(by + cell.weight);
  return cell;
}"""


def _locals(scope, is_entry):
    """The variables that a function begins with, and the scope that has them."""
    lines = ["double total = 0, u = s, v = x[1] * c[0], *p = x, *q = y;", "const double *r = c;"]
    pointers = ["x", "y", "p", "q"]
    scope = scope.adding(scalars=["s", "u", "v"], buffers=pointers, lasting=pointers, readable="cr")
    if scope.has("stack"):
        lines += ["double local[8];", filled(scope, "local")]
        scope = scope.adding(buffers=["local"], lasting=["local"])
    if scope.has("heap") and scope.random.random() < 0.5:
        lines += ["double *owned = malloc((n + 5) * sizeof(double));", filled(scope, "owned")]
        scope = scope.adding(buffers=["owned"], lasting=["owned"], clean_ups=["free(owned);"])
    if scope.has("globals"):
        lines += [filled(scope, "@scratch"), "@carry = s;"] * is_entry
        scope = scope.adding(scalars=["@carry"], buffers=["@scratch"], lasting=["@scratch"])
    if scope.has("float"):
        lines += ["$single f = y[2], narrow[8];", filled(scope, "narrow")]
        scope = scope.adding(scalars=["f"], float_buffers=["narrow"])
    if scope.has("pointers"):
        lines += [f"double *slots[2] = {{y, {scope.lasting[-1]}}};"]
        scope = scope.adding(buffers=["slots[0]", "slots[n & 1]"])
    if scope.has("structs"):
        cells = "{1, s, x[2], y, 'a', {x[3], 0.5}}, {n - 1, 0.25, y[0], x, 'b', {u, y[1]}}"
        lines += [f"struct @cell cells[2] = {{{cells}}};"]
        fields = ["cells[0].value", "cells[n & 1].weight", "cells[1].pair[n & 1]"]
        scope = scope.adding(scalars=fields, buffers=["cells[0].data"])
    return lines, scope


def _function(program, name, size, is_entry=False):
    function = Function(name)
    lines, scope = _locals(Scope(program, function), is_entry)
    lines += statements(scope, size)
    lines += [f"total += {' + '.join(scope.scalars)} + p[0] * q[1];", *scope.clean_ups]
    inlining = "NOINLINE " * (program.random.random() < 0.8)
    head = f"static {inlining}double {name}({PARAMETERS})"
    return function, braces(head, [*lines, "return total;"])


def write_program(seed, allowed=FEATURES):
    """The C for one seed. Each program uses about half of the features, so that each stands out."""
    random = Random(seed)
    chance = {feature: random.random() for feature in sorted(FEATURES)} | {"loops": 0}
    share = max(0.45, 3 / max(len(allowed), 1))
    program = Program(random, frozenset(name for name in allowed if chance[name] < share))
    has = program.features.__contains__

    lines = [GLOBALS] * has("globals")
    lines += [STRUCTS.replace("WEIGHT", "$single" if has("float") else "double")] * has("structs")
    for number in range(2 if has("indirect") else random.randint(1, 2) * has("calls")):
        helper, text = _function(program, f"@helper{number}", random.randint(1, 3))
        program.helpers.append(helper)
        lines += text
    if has("indirect"):
        lines += [f"static double (*@table[2])({PARAMETERS}) = {{@helper0, @helper1}};"]
    lines += _function(program, "@entry", random.randint(3, 6), is_entry=True)[1]

    text = "\n".join(lines)
    offset = random.choice([0, 3, 8]) if has("aliasing") else 8
    mode, width = random.choice(["forward", "reverse"]), random.choice([1, 2, 3, 3, 3, 8, 13, 33])
    wide = f"{mode}, {width}, {'APART' if width == 3 else 'STACKED'}"
    return "\n".join(
        [
            f"// Seed {seed}: {', '.join(sorted(program.features))}",
            text.replace("@", f"p{seed}_").replace("$", "plain_"),
            f"// The oracle for seed {seed}",
            text.replace("@", f"o{seed}_").replace("$", "watched_"),
            f"WIDE({seed}, {offset}, {wide})" if has("width") else f"#define wide{seed} 0",
            f"PROGRAM({seed}, {offset}, {int(has('float'))}, {mode}, {width})\n",
        ]
    )


def write_unit(seeds, allowed=FEATURES):
    """A C file that needs no other, and prints a verdict for each seed."""
    main = braces("int main(void)", [*(f"judge(&program{seed});" for seed in seeds), "return 0;"])
    programs = (write_program(seed, allowed) for seed in seeds)
    return "\n".join([HARNESS.read_text(), *programs, *main, ""])
