"""Caches one step of a build, together with the warnings that it printed."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr
from typing import TypeVar, cast

from xad.disk_cache import fingerprints
from xad.disk_cache.store import Store

T = TypeVar("T")


def cached(step: str, inputs: Sequence[object], compute: Callable[[], T]) -> T:
    """Returns `compute()`, or what it gave when this step last had the same `inputs`.

    `inputs` must hold a fingerprint of all that the result depends on, apart from
    `fingerprints.surroundings`. What `compute` prints on stderr is printed again on a hit.
    An error is not kept.
    """
    # Whoever asks for a dump wants to see the stages run.
    store = None if os.environ.get("XAD_DUMP") else Store.chosen()
    if store is None:
        return compute()
    key = fingerprints.digest(fingerprints.surroundings(), step, *inputs)
    if entry := store.get(key):
        value, warnings = cast(tuple[T, str], entry)
        sys.stderr.write(warnings)
        return value
    printed = io.StringIO()
    try:
        with redirect_stderr(printed):
            value = compute()
    finally:
        sys.stderr.write(printed.getvalue())
    if fingerprints.is_installation_unchanged():
        store.put(key, (value, printed.getvalue()))
    return value
