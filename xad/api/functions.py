"""What Python users hold: a loaded module, and its functions."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from xad.api.arguments import Arguments
from xad.api.calls import Callee
from xad.api.program import Program
from xad.api.prototypes import parse_prototype
from xad.api.signature import Signature
from xad.driver.options import loading_options
from xad.errors import XadError

PathLike = str | os.PathLike[str]


class Function:
    """A native function. It returns None, a number, or a tuple if it has several results."""

    def __init__(self, program: Program, signature: Signature) -> None:
        self._program, self._signature = program, signature
        self.__name__ = signature.name

    def __repr__(self) -> str:
        return f"<xad function {self._signature}>"

    @cached_property
    def _callee(self) -> Callee:
        return self._program.callee(self._signature)

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        checked = Arguments(self._signature, arguments, named, private=False)
        results = self._callee(checked.values)
        checked.write_back()
        return tuple(results) if len(results) > 1 else results[0] if results else None


class Module:
    """Loaded code. Its functions are its attributes, and also its items, by name or by symbol."""

    def __init__(self, program: Program) -> None:
        self.__program = program

    def __repr__(self) -> str:
        return f"<xad module {self.__program.name}>"

    def __dir__(self) -> list[str]:
        return self.__program.names()

    def __getitem__(self, name: str) -> Function:
        return Function(self.__program, self.__program.signature(name))

    def __getattr__(self, name: str) -> Function:
        if name.startswith("_Module__") or (name.startswith("__") and name.endswith("__")):
            raise AttributeError(name)
        function = self.__dict__[name] = self[name]
        return function


def _texts(given: PathLike | Iterable[PathLike], what: str) -> list[str]:
    try:
        return [
            os.fsdecode(one) for one in ([given] if isinstance(given, str | os.PathLike) else given)
        ]
    except TypeError:
        raise XadError(f"xad.load: {what} must be a list of strings, not {given!r}") from None


def load(
    paths: PathLike | Sequence[PathLike],
    flags: Sequence[str] = (),
    *,
    signatures: Sequence[str] = (),
) -> Module:
    """Compile one file or several, of any kind that xad-cc takes, and load them into this process.

    `flags` are xad-cc's, and come after `-O3 -march=native`. `signatures` are C prototypes, such as
    "double loss(const double x[n], int n)": they describe functions that have no debug information,
    and give arrays lengths that each call is checked against.
    """
    files = [os.path.join(".", p) if p[:1] in "-@" else p for p in _texts(paths, "paths")]
    declared = list(map(parse_prototype, _texts(signatures, "signatures")))
    options = loading_options(["-O3", "-march=native", "-g", *files, *_texts(flags, "flags")])
    return Module(Program(options, declared))
