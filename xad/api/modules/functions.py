"""The objects that users hold: a loaded module, and its functions."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Self

from xad.api.compiling.program import Program
from xad.api.execution.pure_functions import PureFunction
from xad.api.execution.reruns import State
from xad.api.modules import in_memory, kept_arguments, leak_check
from xad.api.modules.fast_path import FastCallable
from xad.api.modules.guards import NativeParameters
from xad.api.modules.partials import Partial, registration
from xad.api.modules.plain_calls import PlainCall, PlainFastPath
from xad.api.modules.pure_calls import PureCall
from xad.api.signatures.prototypes import parse_prototype
from xad.api.signatures.requests import Entry, Registration
from xad.api.signatures.signature import Signature
from xad.api.traced.tracing import differentiating, is_concrete, staging
from xad.api.values import arguments, pytrees
from xad.driver.options import loading_options
from xad.errors import XadError

if TYPE_CHECKING:
    from xdsl.dialects.builtin import ModuleOp

PathLike = str | os.PathLike[str]


class Function(FastCallable):
    """A native function. It returns None, one value, or a tuple: results, then declared outputs."""

    def __init__(
        self, program: Program, signature: Signature, rules: tuple[Registration, ...] = ()
    ) -> None:
        self._program = program
        self._signature = signature
        self._entry = Entry(signature, rules=rules)
        self._forms = arguments.call_forms(signature)
        self._pure_functions: dict[Any, PureFunction] = {}
        self._parameters = NativeParameters(signature)
        super().__init__(PlainFastPath(program, self._parameters, self._call))
        self.__name__ = signature.name

    def __repr__(self) -> str:
        return f"<xad function {self._signature}>"

    def _match(
        self, given: Sequence[Any], named: Mapping[str, Any]
    ) -> tuple[arguments.CallForm, Sequence[Any]]:
        return arguments.match_form(self._signature, self._forms, given, named)

    def _pure_call(
        self, given: Sequence[Any], named: Mapping[str, Any], infers_outputs: bool = True
    ) -> PureCall:
        """Returns a call that writes to no argument, without running it."""
        form, values = self._match(given, named)
        call = PureCall(
            self._program, self._entry, self._pure_functions, form, values, infers_outputs
        )
        leak_check.check_reads(self._program, self._signature, [a.value for a in call.bound])
        leak_check.note_call(self._signature, lambda: call.primitive.state)
        return call

    def _call(self, /, *given: Any, **named: Any) -> Any:
        """Makes a call the general way: in place, unless a transformation follows it."""
        program, signature = self._program, self._signature
        form, values = self._match(given, named)
        converted = arguments.convert(signature, form, values, in_place=True)
        # Derivatives may arrive in messages, even if no argument has one.
        may_receive = signature.communicates and differentiating.get()
        # Under `jit`, a call that has state must be made each time, and not only when it is traced.
        is_staged = staging.get() and any(signature.effects)
        if may_receive or is_staged or not is_concrete(pytrees.leaves(converted)):
            pure_call = self._pure_call(given, named, infers_outputs=False)
            pure_call.check_writes()
            leak_check.note_writes(program, signature, pure_call.inputs, pure_call.bound)
            return pure_call.run()
        leak_check.check_reads(program, signature, converted)
        call = PlainCall(program, signature, form, values, converted)
        leak_check.note_call(
            signature, lambda: State.of(program, signature, [a.layout for a in call.bound])
        )
        kept_arguments.note(program, signature, call.bound)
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
    """Returns a path or a string, or several, as a list of strings."""
    try:
        return list(map(os.fsdecode, [given] if isinstance(given, str | os.PathLike) else given))
    except TypeError:
        raise XadError(f"xad.load: {what} must be a list of strings, not {given!r}") from None


def load(
    paths: "PathLike | Sequence[PathLike] | ModuleOp",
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
    In place of files, `paths` may be an xDSL `ModuleOp`, which is left as it is.
    """
    if in_memory.is_module(paths):
        with in_memory.as_file(paths) as path:
            return load(path, flags, signatures=signatures, rules=rules)
    if not isinstance(rules, Mapping | None):
        raise XadError(f"xad.load: rules must be a dict whose keys are names, not {rules!r}")
    # A path that starts with one of these would be read as an option.
    files = [os.path.join(".", p) if p[:1] in "-@" else p for p in _texts(paths, "paths")]
    declared = list(map(parse_prototype, _texts(signatures, "signatures")))
    options = loading_options(["-O3", "-march=native", "-g", *files, *_texts(flags, "flags")])
    return Module(Program(options, declared), rules or {})
