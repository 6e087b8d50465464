"""`xad-run --entry`: calls one function with arguments from the command line, and prints."""

import ctypes
import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import numpy as np

from xad.api.compiling.program import Program
from xad.api.modules.functions import Function
from xad.api.signatures.signature import Kind, Parameter, Scalar
from xad.driver.options import Options
from xad.errors import XadError

_TRUTHS = {"true": True, "false": False}


def _number(text: str) -> int | float:
    if text in _TRUTHS:
        return _TRUTHS[text]
    return int(text) if re.fullmatch(r"[-+]?\d+", text) else float(text)


def _nested(text: str) -> list[Any]:
    """Returns the list that `text` spells. The outermost brackets may be left out."""
    open_lists: list[list[Any]] = [[]]
    for token in re.findall(r"[][]|[^][,\s]+", text if text.startswith("[") else f"[{text}]"):
        if token == "[":
            inner: list[Any] = []
            open_lists[-1].append(inner)
            open_lists.append(inner)
        elif token != "]":
            open_lists[-1].append(_number(token))
        elif len(open_lists) > 1:
            open_lists.pop()
        else:
            raise ValueError
    ((outermost,),) = open_lists
    return outermost


def _argument(text: str, parameter: Parameter) -> Any:
    """Returns the value that a word of the command line gives to `parameter`."""
    kind = parameter.kind
    if kind.dtype is None:
        raise XadError(
            f"error: what '{parameter.name}' points at is not known\n"
            "  help: compile it with -g, or call it from Python with a declared signature"
        )
    try:
        return _number(text) if isinstance(kind, Scalar) or kind.shape == () else _nested(text)
    except ValueError:
        wanted = "a number" if isinstance(kind, Scalar) else "a list such as [1,2,3]"
        raise XadError(f"error: '{parameter.name}' must be {wanted}, not '{text}'") from None


def _printed(value: Any, kind: Kind) -> str:
    """Returns the shortest text that reads back as `value`, in the precision of `kind`."""
    if np.ndim(value):
        return f"[{', '.join(_printed(row, kind) for row in value)}]"
    return str(np.array(value, kind.dtype)[()]).lower()


def call_entry(options: Options, name: str, words: Sequence[str]) -> None:
    """Calls the function `name`, and prints its results and then the arrays that it changed."""
    program = Program(options)
    signature = program.signature(name)
    parameters = signature.parameters
    if any(signature.struct(parameter.kind) for parameter in parameters):
        raise XadError(f"error: {signature} passes a struct\n  help: call it from Python")
    if len(words) != len(parameters):
        raise XadError(f"error: {signature} takes {len(parameters)} arguments, not {len(words)}")
    arguments = list(map(_argument, words, parameters))
    before = deepcopy(arguments)
    returned = Function(program, signature)(*arguments)
    ctypes.CDLL(None).fflush(None)  # What the function printed comes before its results.
    results = returned if isinstance(returned, tuple) else [returned] * len(signature.results)
    for value, kind in zip(results, signature.results, strict=True):
        print(_printed(value, kind))
    for value, parameter, old in zip(arguments, parameters, before, strict=True):
        if isinstance(value, list):
            text = _printed(value, parameter.kind)
            if text != _printed(old, parameter.kind):
                print(f"{parameter.name} = {text}")
