"""Handles Enzyme's attributes and pragmas in source text, which a compiler alone does not know.

In preprocessed C and C++, each attribute is rewritten as the `annotate` that means the same, and a
request to checkpoint a loop as a call at the top of its body. Any other directive is an error,
since the compiler would drop it. It would drop a `static` registration too, as unused, so each
registration is marked `used`.
"""

import re
from collections.abc import Iterator

from xad.errors import XadError

Edit = tuple[int, int, str]
"""The bounds of some text that must be replaced, and its new text."""

HINTS = frozenset({
    "nofree", "shouldrecompute", "notypeanalysis", "elementwise_read", "sparse_accumulate",
})  # fmt: skip
"""The attributes that tune Enzyme's analyses, and change no result."""
_ON_SYMBOLS = ("inactive", "function_like", *sorted(HINTS))
_ON_LOOPS = ("checkpoint", "checkpointing_enable")
_SCHEDULES = {"none": 0, "periodic": 1, "regular": 1, "revolve": 2, "store_all": 3, "binomial": 4}
_SET_CHECKPOINTING = "__enzyme_set_checkpointing_of_attribute"
"""A name of its own, so that its declaration cannot clash with one in the source."""

NOTICED = re.compile(r"unknown attribute '(__)?enzyme|poisoned identifier")
"""What clang says of a source that may have a directive, under xad_attribute_guard.h."""

_LITERAL = r"""R"(?P<end>\w*)\((?s:.*?)\)(?P=end)"|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"""
_REGISTRATION = (
    r"__enzyme_(?:register_|inactive|function_like|allocation_like|shadow_global)\w*[^=;{,]*(?=[={])"
    r"|__enzyme_\w+\s*(?:\[\w*\]\s*)*(?==)"  # One of an unknown kind is kept to be reported.
)
_START = re.compile(
    rf"{_LITERAL}|(?P<list>\b__attribute(?:__)?\s*\(\s*\(|\[\s*\[)|(?P<pragma>#\s*pragma\s+enzyme\b)"
    rf"|(?P<registration>{_REGISTRATION})"
)
_PUNCTUATION = re.compile(rf"{_LITERAL}|[\[\](),]")
_DEPTH_CHANGES = {"(": 1, "[": 1, ")": -1, "]": -1}
_NAME = r"(?:(?:gnu|clang)\s*::\s*)?(?:__)?enzyme(?:_|\s*::\s*)(\w+?)(?:__)?"
_ATTRIBUTE = re.compile(rf"\s*{_NAME}\s*(?:\((.*)\))?\s*", re.S)
_USING = re.compile(r"\s*using\s+enzyme\s*:")
_QUERY = re.compile(rf"\b__has_(?:c_|cpp_)?attribute\s*\(\s*{_NAME}\s*\)")
_PRAGMA = re.compile(
    r"(?m)^[ \t]*#[ \t]*pragma[ \t]+enzyme[ \t]+"
    r"(checkpoint\b[ \t]*(?:\((?:\\\n|/(?![/*])|[^/\n])*\))?)"
)
_LOOP = re.compile(
    r"(?:\s*[)\]]){2}(?P<gap>(?:\s|^#.*\n)*)(?:do\b|(?:for|while)\s*(?P<head>\())", re.M
)
"""The end of a list of attributes, and the start of the loop that follows it."""
_CHECKPOINT_ARGUMENTS = re.compile(r'\s*(?:"(\w*)"\s*,?)?(.*)', re.S)
_LINE_MARKER = re.compile(r'(?m)^# (\d+) "((?:\\.|[^"\\\n])*)".*\n')
_OF_A_TYPE = re.compile(r"\b(?:struct|class|union|enum)\s*$|\btypedef\b|\busing\b")
_DECORATION = re.compile(
    r'(?m)^#.*|"C"|\b(?:__attribute__|alignas)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)'
    r"|\[\[.*?\]\]|\[[^\]]*\]|<.*>"
)
_SIGN_OF_DIRECTIVE = re.compile(
    rb"enzyme_(?:register_|inactive|function_like|allocation_like|shadow_global)"
    rb"|__enzyme_\w+\s*(?:\[\w*\]\s*)*="
    rb"|enzyme\w*\s*##|##\s*\w*enzyme|(?:__attribute\w*\s*\(\s*\(|\[\[)[^;{]*enzyme"
)
"""A registration, a name that a macro pastes together, or an attribute."""
_FORTRAN = re.compile(r"(?im)^(?:[ \t]*!|[c*])(?:dir\$[ \t]*|\$)enzyme\b")


def _error(text: str, offset: int, path: str, problem: str, remedy: str) -> XadError:
    """Returns the error for a place in `text`, which is `path` but for its line markers."""
    line, start = 1, 0
    for marker in _LINE_MARKER.finditer(text, 0, offset):
        line, path, start = int(marker[1]), marker[2], marker.end()
    line += text.count("\n", start, offset)
    return XadError(f"{path}:{line}: error: {problem}\n  help: {remedy}")


def _items(text: str, start: int) -> Iterator[tuple[int, int]]:
    """Yields the bounds of each attribute in the list that begins at `start`."""
    depth = 0
    for token in _PUNCTUATION.finditer(text, start):
        depth += _DEPTH_CHANGES.get(token[0], 0)
        if depth < 0 or (depth == 0 and token[0] == ","):
            yield start, token.start()
            start = token.end()
        if depth < 0:
            return


def _statement_start(text: str, offset: int) -> int:
    return max(text.rfind(mark, 0, offset) for mark in ";{}") + 1


def _registration(text: str, offset: int) -> tuple[int, str]:
    """Returns where to register an inactive `extern` variable, and how. clang annotates none."""
    end = text.find(";", offset) + 1
    declaration = _DECORATION.sub(" ", text[_statement_start(text, offset) : end])
    if not re.search(r"\bextern\b", declaration) or re.search("[({=]", declaration):
        return end, ""
    names = [(at, name[1]) for at, name in enumerate(re.finditer(r"(\w+)\s*[,;]", declaration))]
    before = _DECORATION.sub(" ", text[_statement_start(text, offset) : offset].rstrip("([ "))
    # Before the first name it is said of all that the line declares, and otherwise of one.
    is_of_all = names and not re.search(rf"\b{names[0][1]}\b", before)
    chosen = (f"(void *)&{name}" for at, name in names if is_of_all or at == before.count(","))
    variable = f"__attribute__((used)) static void *__enzyme_inactive_global_{offset}[]"
    return end, f" {variable} = {{{', '.join(chosen)}}};"


def _checkpoint(
    text: str, path: str, opening: re.Match[str], attribute: re.Match[str]
) -> list[Edit]:
    """Returns the edits that move an attribute for checkpointing into the body of its loop."""
    loop = _LOOP.match(text, attribute.end())
    if loop is None or attribute.start() != opening.end():
        problem = "this request for checkpointing does not stand by itself before a loop"
        raise _error(text, attribute.start(), path, problem, "put it straight before the `for`")
    arguments = _CHECKPOINT_ARGUMENTS.fullmatch(_LINE_MARKER.sub(" ", attribute[2] or ""))
    assert arguments
    schedule, budget = arguments[1] or "periodic", " ".join(arguments[2].split()) or "0"
    if schedule not in _SCHEDULES:
        problem = f"there is no schedule '{schedule}' for checkpointing"
        raise _error(text, attribute.start(), path, problem, f"use one of {', '.join(_SCHEDULES)}")
    body = max(end for _, end in _items(text, loop.end())) + 1 if loop["head"] else loop.end()
    # This form needs no brace at the end of the body, and leaves `break` and `else` as they are.
    call = f" if ({_SET_CHECKPOINTING}({_SCHEDULES[schedule]}, {budget}), 0) {{}} else "
    end = loop.start("gap")
    top = next(re.finditer(r"(?m)^(?!#)", text)).start()
    return [
        (top, top, f"void {_SET_CHECKPOINTING}(long, long); "),
        (opening.start(), end, " " + "\n" * text.count("\n", opening.start(), end)),
        (body, body, call),
    ]


def _edits(text: str, path: str) -> Iterator[Edit]:
    """Yields the edits that `translate` makes."""
    for found in _START.finditer(text):
        if found["registration"]:
            before = text[_statement_start(text, found.start()) : found.start()]
            if re.search(r"\b(static|const|constexpr|inline|void|auto)\b", before):
                yield found.end(), found.end(), " __attribute__((used)) "
        if found["pragma"]:
            problem = "xad cannot honour this '#pragma enzyme'"
            remedy = "the one that it knows is '#pragma enzyme checkpoint'"
            raise _error(text, found.start(), path, problem, remedy)
        if found["list"] and _USING.match(text, found.end()):
            problem = "xad cannot honour attributes after 'using enzyme:'"
            raise _error(text, found.start(), path, problem, "write each as [[enzyme::name]]")
        for start, end in _items(text, found.end()) if found["list"] else ():
            if not (attribute := _ATTRIBUTE.fullmatch(text, start, end)):
                continue
            name, argument = attribute.groups()
            if name in _ON_LOOPS:
                yield from _checkpoint(text, path, found, attribute)
                continue
            before = text[_statement_start(text, start) : found.start()]
            if name not in _ON_SYMBOLS or (name not in HINTS and _OF_A_TYPE.search(before)):
                problem = f"xad cannot honour the attribute 'enzyme_{name}' here"
                remedy = f"on a function or a global it knows {', '.join(_ON_SYMBOLS)}"
                raise _error(text, start, path, problem, remedy)
            scope = "clang::" if found["list"].startswith("[") else ""
            value = f'"enzyme_{name}=" {argument}' if argument else f'"enzyme_{name}"'
            lines = "\n" * (attribute[0].count("\n") - value.count("\n"))
            yield start, end, f"{scope}annotate({value}){lines}"
            if name == "inactive":
                after, registration = _registration(text, found.start())
                yield after, after, registration


def translate(text: str, path: str) -> str:
    """Returns preprocessed source with annotations for Enzyme's attributes. No line moves."""
    text = _pragmas_as_attributes(text)  # `_Pragma` has only now become `#pragma`.
    pieces: list[str] = []
    position = 0
    for start, end, replacement in sorted({edit for edit in _edits(text, path) if edit[2]}):
        pieces += text[position:start], replacement
        position = end
    return "".join(pieces) + text[position:]


def may_have_directives(source: bytes) -> bool:
    """Returns whether a file, before preprocessing, may hold something that `translate` edits."""
    return b"enzyme" in source and _SIGN_OF_DIRECTIVE.search(source) is not None


def files_in(text: str) -> list[str]:
    """Returns the files that preprocessed source came from."""
    return list(dict.fromkeys(path for _, path in _LINE_MARKER.findall(text)))


def _pragmas_as_attributes(text: str) -> str:
    return _PRAGMA.sub(r"__attribute__((enzyme_\1))", text)


def for_preprocessor(text: str) -> str:
    """Returns a file as the preprocessor must see it, to treat it as if Enzyme were there.

    `__has_attribute` and its like become true of xad's attributes. A pragma becomes an attribute,
    because clang expands no macro in a pragma that it does not know.
    """
    known = (*_ON_SYMBOLS, *_ON_LOOPS)
    return _pragmas_as_attributes(_QUERY.sub(lambda query: "1" if query[1] in known else "0", text))


def reject_fortran_directives(text: str, path: str) -> None:
    if found := _FORTRAN.search(text):
        remedy = "register the rule or the property from a C file, for a bind(C) name"
        raise _error(text, found.start(), path, "xad cannot honour '!dir$ enzyme'", remedy)
