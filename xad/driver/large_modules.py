"""Has LLVM optimise and compile a large module in parts, on all cores and through the disk cache.

`llvm/text/partitioning.py` makes the parts. Each is a whole module, and its key in the cache is all
the text that LLVM is given, so no hit can be stale. A small module is handled whole.
"""

import os
import pickle
from collections.abc import Callable, Mapping
from contextlib import ExitStack, redirect_stderr
from functools import partial

from llvmlite.binding import Linkage, ModuleRef

from xad.disk_cache import fingerprints
from xad.disk_cache.results import cached
from xad.driver import linkage
from xad.llvm import clang, native
from xad.llvm.crash_recovery import Child
from xad.llvm.native import Target
from xad.llvm.text.module import TextModule
from xad.llvm.text.partitioning import Partition, is_divisible
from xad.llvm.text.syntax import plain, rename_globals, spell

_LEAST_BYTES = 400_000
"""This much bitcode is about 30,000 instructions. With fewer, splitting does not pay."""


def optimised_bitcode(module: ModuleRef, level: int, target: Target) -> bytes:
    """Returns the result of optimising `module`, as bitcode."""
    linkage.remove_dead_symbols(module, target)
    partition = _partition(module, is_for_optimiser=True)
    if partition is None:
        return native.optimised_bitcode(module, level, target)
    name = module.name
    target = target.spelled_as(module)

    def optimise(text: str) -> bytes:
        bitcode = clang.optimised(text.encode(), target, level)
        return bitcode or native.optimised_bitcode(native.parse(text, name), level, target)

    def optimised_part(label: str) -> bytes:
        return _through_cache("optimised part", optimise, partition.text(label), level, target)

    first, *others = _on_all_cores(optimised_part, partition.sizes())
    whole = native.parse(first, name)
    for bitcode in others:
        native.link(whole, native.parse(bitcode, name, beside=whole))
    before = {
        plain(old.name): Linkage.linkonce_any if old.linkage == "linkonce" else Linkage[old.linkage]
        for old in partition.exposed.values()
    }
    linkage.set_linkages(whole, before)
    linkage.remove_dead_symbols(whole, target)
    return whole.as_bitcode()


def emit_objects(module: ModuleRef, target: Target, level: int) -> list[bytes]:
    """Returns objects that together do what the one object for `module` would.

    They must go straight into a program or a shared library, beside no other module's parts.
    """
    partition = _partition(module, is_for_optimiser=False)
    if partition is None:
        return [native.emit_object(module, target, level)]
    name = module.name
    target = target.spelled_as(module)
    # The linker sees the exposed symbols, and another object may use their names for its own.
    exposed = (old.name for old in partition.exposed.values() if old.is_local)
    new_names = {old: spell(f"{plain(old)}.xad") for old in exposed}

    def emit(text: str) -> bytes:
        code = clang.compiled(text.encode(), target, level)
        return code or native.emit_object(native.parse(text, name), target, level)

    def compiled_part(label: str) -> bytes:
        text = rename_globals(partition.text(label), lambda old: new_names.get(old, old))
        return _through_cache("compiled part", emit, text, level, target)

    return _on_all_cores(compiled_part, partition.sizes())


def _partition(module: ModuleRef, is_for_optimiser: bool) -> Partition | None:
    """Returns the parts of `module`, or None if it is to stay whole."""
    if len(module.as_bitcode()) < _LEAST_BYTES:
        return None
    text = str(module)
    return Partition(TextModule(text), is_for_optimiser) if is_divisible(text) else None


def _through_cache(
    step: str, run: Callable[[str], bytes], text: str, level: int, target: Target
) -> bytes:
    """Returns `run(text)`, which depends on nothing else but the level, the target and LLVM."""
    program = clang.program()
    inputs = text, level, target, program and fingerprints.stamp(program)
    return cached(step, inputs, partial(run, text))


def _on_all_cores(work: Callable[[str], bytes], sizes: Mapping[str, int]) -> list[bytes]:
    """Returns `work(label)` for each label in `sizes`, in order. A child does each core's share."""
    shares = [list[str]() for _ in os.sched_getaffinity(0)]
    for label in sorted(sizes, key=sizes.__getitem__, reverse=True):
        min(shares, key=lambda share: sum(sizes[each] for each in share)).append(label)

    def do_share(share: list[str]) -> bytes:
        # Only what a child writes to the descriptor reaches its parent.
        with open(2, "w", closefd=False) as descriptor, redirect_stderr(descriptor):
            return pickle.dumps({label: work(label) for label in share})

    results: dict[str, bytes] = {}
    with ExitStack() as stack:
        children = [stack.enter_context(Child(partial(do_share, x))) for x in shares if x]
        for child in children:
            results |= pickle.loads(child.wait())
    return [results[label] for label in sorted(sizes)]
