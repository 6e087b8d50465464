"""Statements, each a list of lines, by the feature that switches them on."""

from dataclasses import replace

from tests.generator.expressions import (
    condition,
    constant,
    element,
    index,
    number,
    operand,
    place,
)
from tests.generator.scope import LENGTH, Jump, Productions

STATEMENTS = Productions()
MOST_REPEATS, MOST_WORK = 100, 1500


def statements(scope, how_many):
    scope.function.cost += how_many * scope.repeats
    return [line for _ in range(how_many) for line in STATEMENTS.write(scope)]


def braces(head, lines, tail=""):
    return [f"{head} {{".lstrip(), *(f"  {line}" for line in lines), f"}}{tail}"]


def body(scope):
    how_many = scope.random.choice(scope.program.size.block)
    return statements(replace(scope, depth=scope.depth + 1), how_many)


def nesting(feature, weight=1, loops=False, blocks=1):
    """Registers a statement that holds others, and so is left out when they are deep enough.

    One that is a whole algorithm counts as several `blocks`, so a small program has no other.
    """

    def register(write):
        def within_limits(scope):
            program, size = scope.program, scope.program.size
            too_deep = scope.depth >= size.deepest or program.blocks + blocks > size.blocks
            if too_deep or (loops and scope.repeats * LENGTH > MOST_REPEATS):
                return None
            program.blocks += blocks
            return write(scope)

        return STATEMENTS.add(feature, weight)(within_limits)

    return register


def filled(scope, buffer):
    i = scope.program.fresh("i")
    value = number(scope.adding(counters=[i]), 1)
    return f"for (int {i} = 0; {i} < {scope.program.size.whole}; {i}++) {buffer}[{i}] = {value};"


# Arithmetic


@STATEMENTS.add(weight=4)
def assign(scope):
    return [f"{place(scope)} = {number(scope)};"]


@STATEMENTS.add(weight=4)
def add_to_total(scope):
    return [f"total += {number(scope)};"]


@STATEMENTS.add("in-place", 4)
def update(scope):
    shapes = ["{0} += 0.1 * {1};", "{0} *= 0.9 + 0.1 * {1};", "{0} = 0.6 * {0} + 0.4 * {1};"]
    return [scope.random.choice(shapes).format(place(scope), number(scope))]


@STATEMENTS.add("in-place")
def exchange(scope):
    first, second = (f"{scope.random.choice(scope.buffers)} + ({index(scope)})" for _ in range(2))
    return [f"{{ double *a = {first}, *b = {second}, t = *a; *a = *b; *b = t; }}"]


# Control flow


@nesting("loops", 5, loops=True)
def counted_loop(scope):
    i = scope.program.fresh("i")
    outer = scope.random.choice([*scope.counters, "n - 1"])
    ranges = [
        *["{i} = 0; {i} < n; {i}++"] * 3,
        "{i} = n - 1; {i} >= 0; {i}--",
        "{i} = 1; {i} < {whole}; {i} += 2",
        "{i} = 0; {i} < 3; {i}++",
        "{i} = 0; {i} < {outer}; {i}++",
        "{i} = {outer}; {i} < n; {i}++",
    ]
    head = scope.random.choice(ranges).format(i=i, outer=outer, whole=scope.program.size.whole)
    return braces(f"for (int {head})", body(scope.in_loop(LENGTH, i)))


@nesting("while", 1, loops=True)
def search_loop(scope):
    i = scope.program.fresh("i")
    inner = scope.in_loop(LENGTH, i)
    return braces(f"for (int {i} = 0; {i} < n && {condition(inner)}; {i}++)", body(inner))


@nesting("while", 1, loops=True)
def adaptive_loop(scope):
    t = scope.program.fresh("t")
    inner = [f"{t} += 0.27 + 0.1 * sin({number(scope, 1)});", *body(scope.in_loop(6))]
    test = f"while ($less({t}, 1))"
    loop = braces(test, inner) if scope.random.random() < 0.5 else braces("do", inner, f" {test};")
    return braces("", [f"double {t} = 0;", *loop, f"total += {t};"])


@nesting("branches", 3)
def branch(scope):
    otherwise = braces("else", body(scope)) if scope.random.random() < 0.6 else []
    return braces(f"if ({condition(scope)})", body(scope)) + otherwise


@nesting("switch")
def switch(scope):
    inner = replace(
        scope, break_=scope.jump("break;"), depth=max(scope.depth, scope.program.size.deepest - 1)
    )
    cases = []
    for label in scope.random.sample(["case 0:", "case 1:", "case 2: case 3:", "default:"], 3):
        cases += braces(label, body(inner), " break;" * (scope.random.random() < 0.7))
    return braces(f"switch (({index(scope)} + n) % 5)", cases)


def leaving(scope, jump):
    """Takes `jump`, sometimes."""
    if jump is None:
        return None
    clean_ups = reversed(scope.clean_ups[jump.kept :])
    return braces(f"if ({condition(scope)})", [*add_to_total(scope), *clean_ups, jump.text])


@STATEMENTS.add("exits", 2)
def leave_loop(scope):
    return leaving(scope, scope.random.choice([scope.break_, scope.continue_]))


@STATEMENTS.add("exits", 0.4)
def early_return(scope):
    return leaving(scope, Jump("return total;", 0)) if scope.depth else None


@STATEMENTS.add("goto", 3)
def go_forward(scope):
    return leaving(scope, scope.random.choice(scope.gotos)) if scope.gotos else None


@nesting("goto")
def labelled_end(scope):
    label = scope.program.fresh("out")
    inner = scope.adding(gotos=[scope.jump(f"goto {label};")])
    return [*braces("", statements(inner, 2)), f"{label}:;"]


@nesting("goto", 0.7, loops=True)
def irreducible_loop(scope):
    i, top, middle = map(scope.program.fresh, ("i", "top", "middle"))
    inner = replace(scope.adding(counters=[i]), repeats=3 * scope.repeats)
    lines = [f"int {i} = 0;", f"if ({condition(scope)}) goto {middle};"]
    lines += [*braces(f"{top}:", body(inner)), *braces(f"{middle}:", body(inner))]
    return braces("", [*lines, f"if (++{i} < 3) goto {top};"])


# Memory


def with_scratch(scope, declaration, clean_up=None):
    name = scope.program.fresh("w")
    clean_ups = [clean_up.format(name)] if clean_up else []
    inner = scope.adding(buffers=[name] * 3, clean_ups=clean_ups)
    used = f"total += {name}[{index(scope)}] * {operand(scope)};"
    return braces(
        "", [declaration.format(name), filled(scope, name), *body(inner), used, *clean_ups]
    )


@nesting("stack")
def stack_scratch(scope):
    return with_scratch(scope, scope.random.choice(["double {}[8];", "double {}[n + 5];"]))


@nesting("heap")
def heap_scratch(scope):
    calls = ["malloc(8 * sizeof(double))", "calloc(n + 5, sizeof(double))"]
    return with_scratch(scope, f"double *{{}} = {scope.random.choice(calls)};", "free({});")


@STATEMENTS.add("globals", 0.7)
def side_effect(scope):
    return ["ticks++;"]


@STATEMENTS.add("swaps", 1.5)
def swap_buffers(scope):
    return ["{ double *t = p; p = q; q = t; }"]


@STATEMENTS.add("aliasing", 1.5)
def point_elsewhere(scope):
    pointer, first, second = scope.random.choice("pq"), *scope.random.choices(scope.lasting, k=2)
    return [f"{pointer} = {condition(scope)} ? {first} : {second};"]


@STATEMENTS.add("aliasing", 0.7)
def const_or_active(scope):
    return [f"r = {condition(scope)} ? c : {scope.random.choice(scope.lasting)};"]


@STATEMENTS.add("memcpy", 2)
def block_operation(scope):
    to, source = scope.random.choices(scope.buffers, k=2)
    shapes = [
        "memmove({0}, {1}, n * sizeof(double));",
        "memmove({0} + 1, {1}, (n - 1) * sizeof(double));",
        "memmove({0}, {0} + 2, 5 * sizeof(double));",
        "memset({0} + 1, 0, (n / 3) * sizeof(double));",
        "memcpy({0}, c, 2 * sizeof(double));",
        "{{ double t[8]; memcpy(t, {1}, sizeof t); memcpy({0}, t + 1, (n - 1) * sizeof *t); }}",
    ]
    return [scope.random.choice(shapes).format(to, source)]


@STATEMENTS.add("untyped", 1.5)
def untyped_copy(scope):
    to, source = scope.random.choices(scope.buffers, k=2)
    shapes = [
        "{{ uint64_t t; memcpy(&t, {1} + ({3}), 8); memcpy({0} + ({2}), &t, 8); }}",
        "{{ char t[24]; memcpy(t, {1}, sizeof t); memcpy({0} + 4, t, sizeof t); }}",
        "move_bytes({0}, {1} + 1, 2 * sizeof(double));",
        "for (int k = 0; k < n / 2; k++) ((word *){0})[k] = ((word *){1})[k + 1];",
    ]
    return [scope.random.choice(shapes).format(to, source, index(scope), index(scope))]


@STATEMENTS.add("pointers", 2)
def keep_pointer(scope):
    shapes = [
        "slots[({0}) & 1] = {1};",
        "p = slots[({0}) & 1];",
        "swap_pointers(slots, slots + 1);",
    ]
    return [scope.random.choice(shapes).format(index(scope), scope.random.choice(scope.lasting))]


@STATEMENTS.add("pointers", 0.7)
def linked_list(scope):
    i = scope.program.fresh("i")
    build = [
        "struct link *made = malloc(sizeof *made);",
        f"*made = (struct link){{head, {number(scope.adding(counters=[i]), 1)}}};",
        "head = made;",
    ]
    consume = [
        "struct link *next = head->next;",
        f"total += head->value * (next ? next->value : {element(scope)});",
        "free(head);",
        "head = next;",
    ]
    lines = braces(f"for (int {i} = 0; {i} < n / 2; {i}++)", build)
    return braces("", ["struct link *head = 0;", *lines, *braces("while (head)", consume)])


@STATEMENTS.add("structs", 3)
def struct_operation(scope):
    shapes = [
        "cells[{0}] = cells[1 - {0}];",
        "cells[{0}] = @blend(cells[1 - {0}], {1});",
        "{{ struct @cell t = cells[0]; cells[0] = cells[1]; cells[1] = t; }}",
        "cells[{0}].tag = {2}, cells[{0}].data = {3};",
        "total += cells[{0}].data[cells[1 - {0}].tag] * {1};",
    ]
    if scope.has("untyped"):
        shapes.append("move_bytes(cells + {0}, cells + 1 - {0}, sizeof *cells);")
    which = f"(({index(scope)}) & 1)"
    parts = which, number(scope, 1), index(scope), scope.random.choice(scope.lasting)
    return [scope.random.choice(shapes).format(*parts)]


# Calls


def call(scope, callee, cost, depth="depth"):
    if scope.repeats * cost > MOST_WORK:
        return None
    scope.function.cost += scope.repeats * cost
    x, y = scope.random.choices(scope.buffers, k=2)
    changed = {"x": x, "y": y, "s": number(scope, 1), "depth": depth}
    result = f"{callee}({', '.join(changed.get(name, name) for name in scope.program.parameters)})"
    if scope.random.random() < 0.2:
        return [f"{result};"]
    target = scope.random.choice([place(scope), "total"])
    return [f"{{ double t = {result}; {target} += {constant(scope)} * sin(0.3 * t); }}"]


@STATEMENTS.add("calls", 3)
def direct_call(scope):
    if not scope.program.helpers:
        return None
    helper = scope.random.choice(scope.program.helpers)
    return call(scope, helper.name, helper.cost)


@STATEMENTS.add("indirect", 2)
def indirect_call(scope):
    if len(scope.program.helpers) < 2:
        return None
    first, second = scope.program.helpers[:2]
    choices = [
        f"({condition(scope)} ? {first.name} : {second.name})",
        f"@table[({index(scope)}) & 1]",
    ]
    return call(scope, scope.random.choice(choices), max(first.cost, second.cost))


@STATEMENTS.add("recursion")
def recursive_call(scope):
    if scope.repeats > 1:
        return None
    lines = call(scope, scope.function.name, 2 * scope.function.cost, "depth - 1")
    return lines and braces("if (depth > 0)", lines)
