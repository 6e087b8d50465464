"""What Python users hold: a loaded module, and its functions."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from xad.api.compiling.program import Program
from xad.api.execution.kernels import PureFunction
from xad.api.execution.reruns import State
from xad.api.modules import in_place, kept_arguments, leak_check
from xad.api.modules.fast_path import Shortcut, missed
from xad.api.modules.partials import Partial, registration
from xad.api.modules.pure_calls import Application, packed
from xad.api.modules.trace_cache import Replays
from xad.api.signatures.prototypes import parse_prototype
from xad.api.signatures.requests import Entry, Registration
from xad.api.signatures.signature import Signature
from xad.api.traced.tracing import differentiating, is_concrete, open_traces
from xad.api.values import arguments, pytrees
from xad.driver.options import loading_options
from xad.errors import XadError

PathLike = str | os.PathLike[str]


class Function:
    """A native function. It returns None, one value, or a tuple: results, then declared outputs."""

    def __init__(
        self, program: Program, signature: Signature, rules: tuple[Registration, ...] = ()
    ) -> None:
        self._program, self._signature = program, signature
        self._entry = Entry(signature, rules=rules)
        self._forms = arguments.forms_of(signature)
        self._kernels: dict[Any, PureFunction] = {}
        self._shortcut = missed
        self._has_state = signature.has_state
        self._replays = Replays(signature)
        self._gradients: dict[Any, Any] = {}
        self.__name__ = signature.name

    def __repr__(self) -> str:
        return f"<xad function {self._signature}>"

    def __deepcopy__(self, _: object) -> Self:
        return self

    def _ordered(
        self, given: Sequence[Any], named: Mapping[str, Any]
    ) -> tuple[arguments.Form, Sequence[Any]]:
        return arguments.ordered(self._signature, self._forms, given, named)

    def _applied(
        self, given: Sequence[Any], named: Mapping[str, Any], infers: bool = True
    ) -> Application:
        form, values = self._ordered(given, named)
        applied = Application(self._program, self._entry, self._kernels, form, values, infers)
        leak_check.refuse_reads(self._program, self._signature, [a.value for a in applied.bound])
        leak_check.note_call(lambda: applied.call.state)
        return applied

    def __call__(self, *given: Any, **named: Any) -> Any:
        signature = self._signature
        is_followed = signature.communicates and differentiating.get()
        is_watched = is_followed or (self._has_state and open_traces.get())
        if not (named or is_watched) and (found := self._shortcut(given)) is not None:
            return packed(found)
        form, values = self._ordered(given, named)
        converted = arguments.converted(signature, form, values, in_place=True)
        if is_followed or not is_concrete(pytrees.leaves(converted)):
            application = self._applied(given, named, infers=False)
            application.refuse_writes()
            leak_check.note_writes(self._program, application)
            return application.run()
        leak_check.refuse_reads(self._program, signature, converted)
        call = in_place.PlainCall(self._program, self._signature, form, values, converted)
        leak_check.note_call(
            lambda: State.of(self._program, signature, [argument.layout for argument in call.bound])
        )
        kept_arguments.note(self._program, signature, call.bound)
        if not named:
            shortcut = Shortcut.of_call(call.callee, call.bound, form, given) or missed
            self._shortcut = kept_arguments.noting(shortcut, self._program, signature, form)
        return call.run()


class Module:
    """Loaded code. Its functions are its attributes, and also its items, by name or by symbol."""

    def __init__(self, program: Program, rules: Mapping[str, Partial | Sequence[Partial]]) -> None:
        find = program.signature
        self.__program = program
        self.__rules = tuple(registration(find(name), rule, find) for name, rule in rules.items())

    def __repr__(self) -> str:
        return f"<xad module {self.__program.name}>"

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __dir__(self) -> list[str]:
        return self.__program.names()

    def __getitem__(self, name: str) -> Function:
        return Function(self.__program, self.__program.signature(name), self.__rules)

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
    rules: Mapping[str, Partial | Sequence[Partial]] | None = None,
) -> Module:
    """Compile one file or several, of any kind that xad-cc takes, and load them into this process.

    `flags` are xad-cc's, and come after `-O3 -march=native`. `signatures` are C prototypes, such as
    "void f(const double x[n], out double y[n], int n)": they describe functions that have no debug
    information, give arrays lengths that each call is checked against, and declare outputs.
    `rules` gives functions of numbers their partial derivatives, wherever the code calls them.
    """
    if not isinstance(rules, Mapping | None):
        raise XadError(f"xad.load: rules must be a dict whose keys are names, not {rules!r}")
    files = [os.path.join(".", p) if p[:1] in "-@" else p for p in _texts(paths, "paths")]
    declared = list(map(parse_prototype, _texts(signatures, "signatures")))
    options = loading_options(["-O3", "-march=native", "-g", *files, *_texts(flags, "flags")])
    return Module(Program(options, declared), rules or {})
