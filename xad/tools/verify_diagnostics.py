"""Checks an error against the `// expected-error {{text}}` comments of the input, as MLIR does."""

import re
from typing import NamedTuple

from xad.errors import XadError

_COMMENT = re.compile(r"expected-error(-re)?\s*(?:@([-+]\d+|above|below|unknown))?\s*\{\{(.*)\}\}")


class Expectation(NamedTuple):
    """One `expected-error` comment."""

    line: int | None
    """Where the error must be, or None for anywhere."""
    pattern: str
    comment_line: int
    text: str


def _pattern(text: str, has_regexes: bool) -> str:
    """Returns a regular expression for `text`. With `-re`, inner double braces hold their own."""
    parts = re.split(r"\{\{(.*?)\}\}", text) if has_regexes else [text]
    return "".join(f"(?:{part})" if i % 2 else re.escape(part) for i, part in enumerate(parts))


def expectations(source: str) -> list[Expectation]:
    """Returns the expectations that the comments of `source` state."""
    lines = enumerate(source.split("\n"), 1)
    comments = {number: match for number, line in lines if (match := _COMMENT.search(line))}

    def target(line: int, where: str | None) -> int | None:
        if where == "unknown":
            return None
        if where not in ("above", "below"):
            return line + int(where or 0)
        while line in comments:
            line += 1 if where == "below" else -1
        return line

    return [
        Expectation(target(line, match[2]), _pattern(match[3], bool(match[1])), line, match[3])
        for line, match in comments.items()
    ]


def mismatches(expected: list[Expectation], error: XadError | None, filename: str) -> list[str]:
    """Returns a message for `error` unless it was expected, and for each unmet expectation."""
    text = str(error or "")

    def meets(expectation: Expectation) -> bool:
        here = expectation.line is None or text.startswith(f"{filename}:{expectation.line}:")
        try:
            return error is not None and here and re.search(expectation.pattern, text) is not None
        except re.error as fault:
            place = f"{filename}:{expectation.comment_line}"
            raise XadError(f"{place}: error: bad regular expression: {fault.msg}") from None

    missed = [expectation for expectation in expected if not meets(expectation)]
    messages: list[str] = []
    if error is not None and len(missed) == len(expected):
        messages.append(text.replace("error: ", "error: unexpected error: ", 1))
    for miss in missed:
        place = f"{filename}:{miss.comment_line}"
        messages.append(f'{place}: error: expected error "{miss.text}" was not produced')
    return messages
