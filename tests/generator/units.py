"""The files of one build, which holds many programs.

xad is given programs.c and the foreign kernels. judge.c has the oracles, and is compiled by the
system's C compiler, so that no fault of xad's can reach both sides.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from tests.generator.foreign import LANGUAGES, in_c
from tests.generator.programs import Subject
from tests.generator.requests import write_plain_call
from tests.generator.statements import braces

JUDGE = "judge.c"
_HEADERS = ("prelude.h", "judge.h")


def _prefix(subject: Subject) -> str:
    return f"p{subject.seed}_"


def _heading(subject: Subject) -> str:
    return f"\n// Seed {subject.seed}: {', '.join(sorted(subject.features))}"


def _differentiated(subject: Subject) -> str:
    lines = [_heading(subject), *(f"{k.signature(k.name)};" for k in subject.kernels)]
    lines += subject.lines
    for request in subject.requests:
        lines += request.write(subject.function, subject.arguments, subject.set_up)
    return "\n".join(lines).replace("@", _prefix(subject)).replace("$", "plain_")


def _oracle(subject: Subject) -> str:
    lines = [_heading(subject), *(line for kernel in subject.kernels for line in in_c(kernel))]
    lines += subject.lines
    lines += write_plain_call(subject.function, subject.arguments, subject.set_up)
    prefix, has = _prefix(subject), subject.features.__contains__
    requests = ", ".join(request.describe(prefix) for request in subject.requests)
    facts = f"{subject.seed}, {has('float'):d}, {has('special-values'):d}"
    lines += [f"Derivative {prefix}{request.name};" for request in subject.requests]
    lines.append(f"static const Program @program = {{{facts}, @call, {{{requests}}}}};")
    return "\n".join(lines).replace("@", f"o{subject.seed}_").replace("$", "watched_")


def _kernels(subject: Subject) -> Iterator[tuple[str, str]]:
    for kernel in subject.kernels:
        file, write = LANGUAGES[kernel.language]
        yield file, "\n".join(write(kernel, kernel.name.replace("@", _prefix(subject))))


def unit_files(subjects: Iterable[Subject]) -> dict[str, str]:
    """The text of each file, by its name."""
    parts, calls = defaultdict[str, list[str]](list), list[str]()
    parts["programs.c"].append('#include "prelude.h"')
    parts[JUDGE].append('#include "judge.h"')
    for subject in subjects:
        parts["programs.c"].append(_differentiated(subject))
        parts[JUDGE].append(_oracle(subject))
        calls.append(f"judge(&o{subject.seed}_program);")
        for file, text in _kernels(subject):
            parts[file].append(text)
    parts[JUDGE] += ["", *braces("int main(void)", calls)]
    return {name: "\n".join([*texts, ""]) for name, texts in parts.items()}


def write_unit(subjects: Iterable[Subject], folder: Path) -> list[str]:
    """Writes all that a build needs, and gives the names of the files that are xad's to compile."""
    files = unit_files(subjects)
    headers = {name: Path(__file__).with_name(name).read_text() for name in _HEADERS}
    for name, text in (files | headers).items():
        (folder / name).write_text(text)
    return [name for name in files if name != JUDGE]
