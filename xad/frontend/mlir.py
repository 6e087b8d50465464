"""Reads MLIR text into a verified module whose every op has a location."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.utils.exceptions import MultipleSpansParseError, ParseError

from xad import limits
from xad.dialects.parser import MLIRParser
from xad.dialects.registry import make_context
from xad.dialects.verify import verify
from xad.encoding import MLIR_BYTECODE_MAGIC, escape_stray_bytes
from xad.errors import XadError
from xad.frontend import mlir_opt

# The parser takes about ten Python frames, and no native ones, for each level of nesting.
_RECURSION_LIMIT = 20 * limits.NESTING
_EXCERPT = 50
_UNKNOWN_OP = re.compile(r"(\w+\.[\w.]+) is not registered")


@contextmanager
def _deep_recursion() -> Iterator[None]:
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, _RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)


def _syntax_error(
    text: str, filename: str, offset: int, problem: str, context: Context
) -> XadError:
    """Returns the error for a `problem` at `offset`, with an excerpt of the text."""
    start = text.rfind("\n", 0, offset) + 1
    line = text.count("\n", 0, start) + 1
    column = offset - start + 1
    before = text[max(start, offset - _EXCERPT) : offset].lstrip()
    after = text[offset : offset + _EXCERPT].partition("\n")[0]
    excerpt = "".join(c if c.isprintable() else " " for c in before + after)
    remedy = "xad reads the custom and generic syntax of MLIR 22"
    if "is not registered" in problem:
        dialects = ", ".join(context.registered_dialect_names)
        remedy = f"check the name, or lower it to the common ops of {dialects}"
        if re.search(r"\b(stablehlo|chlo)\.", problem):
            remedy = "xad does not read this op, so write it with others before exporting"
        elif not context.allow_unregistered:
            remedy += "; xad-opt passes other ops through with --allow-unregistered-dialect"
    return XadError(
        f"{filename}:{line}:{column}: error: {' '.join(problem.split())[:400]}\n"
        f"  {excerpt}\n  {' ' * len(before)}^\n  help: {remedy}"
    )


def _parse(text: str, filename: str, context: Context) -> ModuleOp:
    """Returns the module in `text`, or a new one around its ops."""
    parser = MLIRParser(context, text, filename)
    try:
        ops: list[Operation] = parser.parse_file()
    except RecursionError:
        parser.raise_error("the nesting is too deep")
    if len(ops) == 1 and isinstance(ops[0], ModuleOp):
        return ops[0]
    module = ModuleOp(ops)
    module.location = parser.position(0)
    return module


def _with_plain_newlines(text: str) -> str:
    """Returns `text` with LF for CR, which ends a comment to MLIR and not to xDSL."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_mlir(data: bytes, filename: str) -> str:
    """Returns the text of an MLIR file or of bytecode. Bytes that are not UTF-8 become escapes."""
    if data.startswith(MLIR_BYTECODE_MAGIC):
        return mlir_opt.text_of_bytecode(data, filename)
    text = data.decode("utf-8-sig", "surrogateescape")
    if "\0" in text or not text.strip():
        state = "is not text" if "\0" in text else "is empty"
        raise XadError(
            f"{filename}: error: the file {state}\n  help: give xad MLIR's text or bytecode"
        )
    return escape_stray_bytes(_with_plain_newlines(text))


def parse_any_dialects(text: str, filename: str, context: Context) -> ModuleOp:
    """Parses as `parse_mlir` does, and has mlir-opt read those of its ops that xad does not know.

    These become unregistered ops, and the module's values lose their names.
    """
    try:
        return parse_mlir(text, filename, context)
    except XadError as error:
        # mlir-opt would accept any op at all in the generic form, which quotes its name.
        unknown = _UNKNOWN_OP.search(str(error))
        if not unknown or f'"{unknown[1]}"(' in text:
            raise
        try:
            generic = mlir_opt.in_generic_form(text, filename)
        except XadError:
            raise error from None
    context.allow_unregistered = True
    return parse_mlir(generic, filename, context)


def parse_mlir(text: str, filename: str, context: Context | None = None) -> ModuleOp:
    """Returns the verified module in `text`. Locations and errors name `filename`."""
    context = context or make_context()
    text = _with_plain_newlines(text.removeprefix("\ufeff"))
    limits.check_mlir(text.encode(errors="replace"), filename)
    if mlir_opt.has_tosa(text) and "tosa" not in context.registered_dialect_names:
        text = mlir_opt.without_tosa(text, filename)
    with _deep_recursion():
        try:
            module = _parse(text, filename, context)
        except ParseError as error:
            span = error.span
            if isinstance(error, MultipleSpansParseError) and "missing block" in error.msg:
                span = error.refs[0][0]
            raise _syntax_error(text, filename, span.start, error.msg, context) from None
        verify(module)
    return module
