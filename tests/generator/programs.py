"""Whole programs: their features, their functions, and which derivatives are asked for."""

from dataclasses import dataclass
from random import Random

from tests.generator import hazards, idioms, storage  # noqa: F401 (they add to STATEMENTS)
from tests.generator.expressions import FORMULAS
from tests.generator.foreign import LANGUAGES, Kernel, new_kernel
from tests.generator.requests import SCALAR, Argument, Request
from tests.generator.scope import LENGTH, Function, Program, Scope, Size
from tests.generator.statements import STATEMENTS, braces, statements

_WITH_STATEMENTS = frozenset(filter(None, (one.feature for one in STATEMENTS)))
FEATURES = _WITH_STATEMENTS.union(filter(None, FORMULAS), storage.FEATURES, ["width"])

_SEASONINGS = {"loops": 0.6, "in-place": 0.5, "libm": 0.4, "branches": 0.2, "width": 0.1}
"""The features that cost little, each with the chance that a small program has it."""
_MOST_DRAFTS = 30


@dataclass(frozen=True)
class Subject:
    """One program. Its text still has the marks that scope.py describes."""

    seed: int
    features: frozenset[str]
    lines: list[str]
    kernels: list[Kernel]
    function: str
    """The one that is differentiated."""
    arguments: list[Argument]
    set_up: list[str]
    requests: list[Request]


def _choose_features(random: Random, allowed: frozenset[str], size: Size) -> Program:
    """A program has only some of the features, so that each stands out."""
    if not size.has_theme:
        share = max(0.35, 3 / max(len(allowed), 1))
        chosen = {name for name in sorted(allowed) if name == "loops" or random.random() < share}
        return Program(random, frozenset(chosen), size)
    theme, other = random.choices(sorted(allowed) or [None], k=2)
    chosen = {name for name, chance in _SEASONINGS.items() if random.random() < chance}
    chosen |= {theme, other} if random.random() < 0.2 else {theme}
    return Program(random, allowed & chosen, size, theme)


def _choose_requests(program: Program, may_omit_markers: bool) -> list[Request]:
    random, size = program.random, program.size

    def request(is_reverse: bool, width: int | None) -> Request:
        has_markers = bool(width) or not may_omit_markers or random.random() < 0.5
        return Request(is_reverse, width, random.random() < 0.5, has_markers)

    width = random.choice(size.widths) if "width" in program.features else None
    if size.has_theme:
        return [request(random.random() < 0.7, width)]
    wide = [request(random.random() < 0.5, width)] if width else []
    return [request(False, None), request(True, None), *wide]


def _parameter_list(program: Program) -> str:
    return ", ".join(type + name for name, type in program.parameters.items())


def _has_separate_arguments(program: Program) -> bool:
    """Whether to say so. Otherwise xad writes a second derivative, for arguments that overlap."""
    may_overlap = not program.features.isdisjoint(("aliasing", "const-aliasing", "recursion"))
    return not may_overlap and program.random.random() < program.size.restricted


def _function(
    program: Program, stores: list[storage.Store], name: str, is_entry: bool
) -> tuple[Function, list[str]]:
    function, size = Function(name), program.size
    lines, scope = storage.starting_scope(Scope(program, function), stores, is_entry)
    lines += statements(scope, program.random.choice(size.entry if is_entry else size.block))
    read_back = "".join(f" + {store.names[-1]}[n - 1] * {store.names[0]}[1]" for store in stores)
    lines += [f"total += {' + '.join(scope.scalars)} + p[0] * q[1]{read_back};", *scope.clean_ups]
    inlining = "NOINLINE " * (program.random.random() < 0.8)
    parameters = _parameter_list(program)
    if is_entry and _has_separate_arguments(program):
        parameters = parameters.replace("*", "*restrict ")
    head = f"static {inlining}double {name}({parameters})"
    return function, braces(head, [*lines, "return total;"])


def _functions(program: Program, stores: list[storage.Store]) -> list[str]:
    has, lines = program.features.__contains__, storage.declarations(program, stores)
    helpers = 2 if has("indirect") else program.random.choice(program.size.helpers) * has("calls")
    for number in range(helpers):
        helper, text = _function(program, stores, f"@helper{number}", is_entry=False)
        program.helpers.append(helper)
        lines += text
    if has("indirect"):
        lines += [
            f"static double (*@table[2])({_parameter_list(program)}) = {{@helper0, @helper1}};"
        ]
    return lines + _function(program, stores, "@entry", is_entry=True)[1]


def _arguments(program: Program) -> list[Argument]:
    has = program.features.__contains__
    y = Argument(
        "memory", f"at + {program.random.choice([0, 3, 8]) if has('aliasing') else LENGTH}"
    )
    special = {
        "x": Argument("memory", "at"),
        "y": y,
        "s": SCALAR,
        "bytes": Argument("memory", "bytes")
        if has("reused-bytes")
        else Argument("const", "z->bytes"),
    }
    if has("const-aliasing"):
        special["c"] = Argument("const", y.primal)
    return [special.get(name, Argument("const", f"given->{name}")) for name in program.parameters]


def _foreign_subject(seed: int, program: Program, language: str) -> Subject:
    """The request names a function of another language, and must match its parameters."""
    kernel = new_kernel(program.random, "@kernel", language)
    meanings = {
        "x": Argument("memory", "at"),
        "s": SCALAR,
        "t": Argument("const", "given->c[0]"),
        "n": Argument("const", "given->n"),
    }
    arguments = [meanings[parameter] for parameter in kernel.parameters]
    requests = _choose_requests(program, may_omit_markers=True)
    return Subject(seed, frozenset([language]), [], [kernel], kernel.name, arguments, [], requests)


def write_program(seed: int, allowed: frozenset[str], size: Size) -> Subject:
    random = Random(seed)
    program = _choose_features(random, allowed, size)
    if program.theme in LANGUAGES and random.random() < 0.5:
        return _foreign_subject(seed, program, program.theme)
    stores = storage.choose_stores(program)
    for _ in range(_MOST_DRAFTS):  # Until the theme has had a statement.
        program = Program(random, program.features, size, program.theme)
        lines = _functions(program, stores)
        if program.theme in program.used or program.theme not in _WITH_STATEMENTS:
            break
    set_up = [store.set_up for store in stores if store.set_up]
    arguments, requests = _arguments(program), _choose_requests(program, may_omit_markers=False)
    return Subject(
        seed, program.features, lines, program.kernels, "@entry", arguments, set_up, requests
    )
