"""The memory that a function starts with: its own variables, globals, and the caller's scratch."""

from dataclasses import dataclass, replace

from tests.generator.scope import Program, Scope
from tests.generator.statements import filled

FEATURES = ("const-aliasing", "const-scratch", "global-heap")
"""Those that have no statements of their own."""

_STRUCTS = """\
struct @cell { int tag; WEIGHT weight; double value; double *data; char mark; double pair[2]; };
static NOINLINE struct @cell @blend(struct @cell cell, double by) {
  cell.value = 0.5 * (cell.value + by * cell.data[cell.tag]);
  cell.pair[cell.tag & 1] *= cos(by + cell.weight);
  return cell;
}"""

_POOL = """\
static double *@heap;
static double *@pool(int wanted) {
  static double *pool;
  static int capacity;
  if (wanted > capacity) GROW, capacity = wanted;
  return pool;
}"""

_INITIAL_STATE = "for (int i = 0; i < LENGTH; i++) {}[i] = 0.45 - 0.13 * i;"


@dataclass(frozen=True)
class Store:
    """Memory that all the functions of a program share, and that is given no shadow."""

    names: tuple[str, ...]
    """Pointers to it. They may overlap."""
    declarations: str = ""
    set_up: str = ""
    """What the caller does before each call."""
    on_entry: str = ""
    is_initialised: bool = False
    """Whether it starts with constants that may be read. Otherwise the entry fills it."""


_GLOBAL_ARRAY = "static double @scratch[8], @carry;"
_STORES = {
    "globals": [
        Store(("@scratch",), _GLOBAL_ARRAY, on_entry="@carry = s;"),
        Store(
            ("@scratch",),
            _GLOBAL_ARRAY,
            "@carry = 0.5; " + _INITIAL_STATE.format("@scratch"),
            is_initialised=True,
        ),
    ],
    "global-heap": [
        *(
            Store(("@heap",), _POOL.replace("GROW", grow), on_entry="@heap = @pool(n + 5);")
            for grow in (
                "free(pool), pool = malloc(wanted * sizeof *pool)",
                "pool = realloc(pool, wanted * sizeof *pool)",
            )
        ),
        Store(
            ("@interior", "@padded"),
            "static double *@padded, *@interior;",
            "free(@padded); @padded = calloc(10, sizeof(double)); @interior = @padded + 1;",
        ),
        Store(
            ("@model.state",),
            "static struct { int steps; double *state; } @model;",
            "if (!@model.state) @model.state = malloc(LENGTH * sizeof(double)); "
            + _INITIAL_STATE.format("@model.state"),
            is_initialised=True,
        ),
    ],
    "const-scratch": [
        Store(("solver->work",)),
        Store(("solver->work",), is_initialised=True),
        Store(("((double *)bytes)",)),
    ],
}


def choose_stores(program: Program) -> list[Store]:
    def is_free(store: Store) -> bool:
        return not ("reused-bytes" in program.features and "bytes" in store.names[0])

    wanted = (stores for feature, stores in _STORES.items() if feature in program.features)
    return [program.random.choice(list(filter(is_free, stores))) for stores in wanted]


def declarations(program: Program, stores: list[Store]) -> list[str]:
    lines = [store.declarations for store in stores if store.declarations]
    if "structs" in program.features:
        weight = "$single" if "float" in program.features else "double"
        lines.append(_STRUCTS.replace("WEIGHT", weight))
    return lines


def starting_scope(scope: Scope, stores: list[Store], is_entry: bool) -> tuple[list[str], Scope]:
    """The lines that a function begins with, and the scope that has what they declare."""
    lines = []
    if is_entry and scope.has("const-aliasing"):
        # The caller passes y for c too. What y held before the call would be a constant by the one
        # name and an input by the other, so none of it is left to be read.
        lines.append(filled(replace(scope, scalars=("s",), buffers=("x",)), "y"))
    lines += ["double u = s, v = x[1] * c[0], *p = x, *q = y;", "const double *r = c;"]
    pointers = ["x", "y", "p", "q"]
    readable = "cr" * (3 if scope.has("const-aliasing") else 1)
    scope = scope.adding(scalars="suv", buffers=pointers, lasting=pointers, readable=readable)
    for store in stores:
        if is_entry:
            lines += [store.on_entry] * bool(store.on_entry)
            lines += [] if store.is_initialised else [filled(scope, store.names[0])]
        scope = scope.adding(buffers=store.names * 3, lasting=store.names)
    if scope.has("globals"):
        scope = scope.adding(scalars=["@carry"])
    own, scope = _own_variables(scope)
    return ["double total = 0;", *lines, *own], scope


def _own_variables(scope: Scope) -> tuple[list[str], Scope]:
    lines = []
    if scope.has("stack"):
        lines += ["double local[8];", filled(scope, "local")]
        scope = scope.adding(buffers=["local"], lasting=["local"])
    if scope.has("heap") and scope.random.random() < 0.5:
        lines += ["double *owned = malloc((n + 5) * sizeof(double));", filled(scope, "owned")]
        scope = scope.adding(buffers=["owned"], lasting=["owned"], clean_ups=["free(owned);"])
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
