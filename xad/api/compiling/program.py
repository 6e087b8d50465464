"""A program that is loaded in this process. All its code comes from the cache, or from a worker."""

import copy
import hashlib
import sys
import threading
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from xad.api.compiling.guard import Guard
from xad.api.signatures.requests import Entry, Guest
from xad.api.signatures.signature import Signature
from xad.disk_cache import fingerprints
from xad.disk_cache.store import Store
from xad.driver import artefacts
from xad.driver.artefacts import Code, Image, Instance, can_map_files
from xad.driver.cache import keys
from xad.driver.cache.inputs import Inputs
from xad.driver.options import Options, loading_options
from xad.errors import InternalError, XadError

_LARGEST_REUSED_BLOCK = 30 << 20
"""A little under the most to which glibc raises its threshold for blocks that it maps apart."""
_XDSL = ("xad.driver.run_pipeline", "xad.api.compiling.mlir_functions")


class Build(NamedTuple):
    """The result of building a program. `state` is for later jobs, and only a worker opens it."""

    image: Image
    state: bytes
    inputs: Inputs
    panic_cleanup: tuple[str, str] | None
    """What `guarding.panic_cleanup` gives, if the program has Rust in it."""


class _Result(NamedTuple):
    """The result of a job. What the job printed is printed again when the cache supplies it."""

    value: Any
    printed: str


def _show(printed: str) -> None:
    if printed and sys.stderr is not None:
        sys.stderr.write(printed)


def _compiled(
    options: Options, what: str, job: str, *arguments: object, uses_xdsl: bool
) -> _Result:
    """Has a worker run a function of jobs.py. `what` names the work in an error."""
    from xad.driver import workers  # A cache hit does without it.

    order = workers.Job(
        what, f"xad.api.compiling.jobs:{job}", arguments, _XDSL if uses_xdsl else ()
    )
    value, error, printed = workers.carry_out(order)
    if error is not None:
        from xad.driver.reproducers import with_job

        _show(printed)
        raise with_job(error, order, options) if isinstance(error, InternalError) else error
    return _Result(value, printed)


class Program:
    """The files of `options`, compiled and loaded. `declared` are the user's own signatures."""

    def __init__(self, options: Options, declared: Sequence[Signature] = ()) -> None:
        self.name = ", ".join(item.path for item in (*options.sources, *options.binaries))
        self._options = options
        self._store = Store.chosen() if keys.is_cacheable(options) else None
        self._has_mlir = any(source.language == "mlir" for source in options.sources)
        self._known: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, threading.Lock] = {}
        self._load(options, tuple(declared))
        # Each call allocates its shadows and tensors afresh. Until it has once freed a large block,
        # glibc returns such memory to the system at once, and the next call faults it in again.
        bytes(_LARGEST_REUSED_BLOCK)
        for signature in declared:
            self.signature(signature.name)

    def _load(self, options: Options, declared: tuple[Signature, ...]) -> None:
        """Builds the program unless the cache has it, and loads it."""
        store = self._store
        may_link = can_map_files()

        def current_key() -> str:
            return fingerprints.digest(keys.key_of(options), declared, may_link) if store else ""

        key = current_key()
        result = store.get(key) if store else None
        if not (isinstance(result, _Result) and result.value.inputs.are_unchanged()):
            arguments = self.name, options, declared, may_link, store is not None
            result = _compiled(options, self.name, "build", *arguments, uses_xdsl=self._has_mlir)
            if current_key() != key or not result.value.inputs.is_complete:
                self._store = None  # Its inputs changed meanwhile, or are not all known.
            self._keep(key, result)
        _show(result.printed)
        self._build: Build = result.value
        state = hashlib.sha256(self._build.state).digest()
        files = self._build.inputs.files
        self._identity = fingerprints.digest(key, state, sorted(files.items()))
        self.guard = self._guard()
        try:
            self._instance = Instance(self.name, self._build.image, beside=self.guard.instance)
        except XadError:
            if store:  # Perhaps a library has left the system, and a new link would do.
                store.discard(key)
            raise
        self.guard.cover(self._instance)
        if self._build.panic_cleanup:
            self.guard.use_rust(*self._build.panic_cleanup)

    def _guard(self) -> Guard:
        """Returns the process's guard, and puts it in this cache too, for a later process."""
        store = self._store
        may_link = artefacts.can_map_files()
        key = fingerprints.digest(keys.key_of(Options()), "guard", may_link) if store else ""
        kept = store.get(key) if store else None

        def obtain() -> Image:
            if isinstance(kept, _Result):
                return kept.value
            return _compiled(self._options, self.name, "guard", may_link, uses_xdsl=False).value

        guard = Guard.once(obtain)
        if not isinstance(kept, _Result):
            self._keep(key, _Result(guard.image, ""))
        return guard

    def _keep(self, key: str, result: _Result) -> None:
        if self._store and fingerprints.is_installation_unchanged():
            self._store.put(key, result)

    def _obtain(self, what: str, job: str, *arguments: object, uses_xdsl: bool) -> Any:
        """Returns the result of a job on this program, from the cache if that has it."""
        key = fingerprints.digest(self._identity, job, arguments)
        result = self._store.get(key) if self._store else None
        if not isinstance(result, _Result):
            state = self._build.state
            result = _compiled(self._options, what, job, state, *arguments, uses_xdsl=uses_xdsl)
            if self._build.inputs.are_unchanged():  # The link has read the libraries again.
                self._keep(key, result)
        _show(result.printed)
        return result.value

    def _once(self, question: Hashable, find: Callable[[], Any]) -> Any:
        """Remembers `find()`. Only threads that have the same question wait for each other."""
        if question not in self._known:
            with self._locks.setdefault(question, threading.Lock()):
                if question not in self._known:
                    self._known[question] = find()
        return self._known[question]

    def ask(self, method: str, *arguments: Hashable) -> Any:
        """Returns the answer of a method of `Compilation`. The arguments' `repr` is its key."""
        question = method, *arguments
        return self._once(
            question, lambda: self._obtain(self.name, "answer", *question, uses_xdsl=self._has_mlir)
        )

    def names(self) -> list[str]:
        """Returns the names of the functions that the user wrote."""
        return self.ask("names")

    def signature(self, name: str) -> Signature:
        return self.ask("signature", name)

    def address(self, variable: str) -> int:
        """Returns the address of one of the program's globals, or zero if it cannot be found."""
        return self._once(("address", variable), lambda: self._instance.find(variable) or 0)

    def as_guest(self) -> Guest:
        """Returns what a worker needs to copy this program's code into another's."""
        return Guest(self._identity, self._build.state)

    def code(self, entry: Entry) -> Code:
        """Returns the compiled code of `entry`, loaded beside the program."""

        def load() -> Code | XadError:
            is_derivative = bool(entry.transforms)
            prefix = "a derivative of " if is_derivative else ""
            what = prefix + entry.function.name + ("" if entry.source else f" in {self.name}")
            uses_xdsl = is_derivative or self._has_mlir or entry.source is not None
            found = self._obtain(what, "image", entry, uses_xdsl=uses_xdsl)
            if isinstance(found, XadError):
                return found
            code = self._instance.add(found)
            self.guard.cover(self._instance)
            return code

        if isinstance(code := self._once(entry, load), XadError):
            raise copy.copy(code)
        return code


@cache
def own_program(name: str = "numpy") -> Program:
    """Returns a file of runtime/bodies, loaded. By default that has the routines for NumPy."""
    path = Path(__file__).resolve().parents[2] / "runtime" / "bodies" / f"{name}.ll"
    return Program(loading_options(["-O3", "-march=native", str(path)]))
