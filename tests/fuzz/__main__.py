"""Runs a fuzzer for a time. It goes on past findings, and keeps the shortest input of each."""

import argparse
import io
import multiprocessing
import os
import re
import resource
import signal
import sys
import time
import traceback
from contextlib import redirect_stderr
from pathlib import Path

import atheris

from tests.fuzz.mutator import AD_WORDS, LLVM_WORDS, Mutator

_PACKAGE = Path(__file__).parents[2] / "xad"
_GUIDES = {"llvm": ("frontend", "enzyme"), "ad": ("dialects", "autodiff", "batch", "arrays")}
"""The packages whose coverage guides each fuzzer."""
_SECONDS_FOR_ONE = 10
_MEMORY = 6 << 30


def _instrumented(name):
    paths = (path for package in _GUIDES[name] for path in (_PACKAGE / package).rglob("*.py"))
    modules = [".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts) for path in paths]
    with atheris.instrument_imports(include=modules), redirect_stderr(io.StringIO()):
        from tests.fuzz.targets import TARGETS
        from xad.dialects.registry import make_context

        context = make_context()
        for dialect in list(context.registered_dialect_names):
            context.load_registered_dialect(dialect)
    return TARGETS[name]


def _is_llvm(text):
    from xad.errors import XadError
    from xad.llvm import native

    try:
        native.parse(text, "input.ll")
    except XadError:
        return False
    return True


def _too_slow(*_):
    raise TimeoutError(f"one input took {_SECONDS_FOR_ONE} s")


def _record(error, data, folder):
    frames = traceback.extract_tb(error.__traceback__)
    last = [frames[-1], *(frame for frame in frames if str(_PACKAGE) in frame.filename)][-1]
    name = f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
    if "own output" in str(error):
        name = "-".join(re.findall(r"[a-z]{3,}", str(error).partition("error: ")[2])[:8])
    path = folder / f"{name}.input"
    if not path.exists() or len(data) < path.stat().st_size:
        path.write_bytes(data)
        path.with_suffix(".txt").write_text("".join(traceback.format_exception(error, limit=-6)))


def _fuzz(target, mutator, folder, seconds, executions):
    def one(data):
        executions.value += 1
        signal.setitimer(signal.ITIMER_PROF, _SECONDS_FOR_ONE)
        try:
            with redirect_stderr(io.StringIO()):
                target(data)
        except Exception as error:
            _record(error, data, folder)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    signal.signal(signal.SIGPROF, _too_slow)
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    sys.setrecursionlimit(5000)
    flags = [f"-max_total_time={seconds}", f"-artifact_prefix={folder}/", "-rss_limit_mb=0"]
    flags += ["-max_len=32768", "-len_control=0", "-mutate_depth=1", "-report_slow_units=1000"]
    atheris.Setup([sys.argv[0], *flags, str(folder / "corpus")], one, custom_mutator=mutator)
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("target", choices=_GUIDES)
    parser.add_argument("--seconds", type=int, default=1200)
    parser.add_argument("--output", type=Path, default=Path("build/fuzz"), help="for findings")
    options = parser.parse_args()
    folder = options.output / options.target
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    target = _instrumented(options.target)
    from tests.fuzz.seeds import SEEDS  # It imports part of xad, which had to be instrumented.

    seeds = SEEDS[options.target]()
    is_llvm = options.target == "llvm"
    mutator = Mutator(seeds, LLVM_WORDS, _is_llvm) if is_llvm else Mutator(seeds, AD_WORDS)

    # When LLVM aborts, libFuzzer saves the input as crash-* and ends. Another child takes over.
    forking = multiprocessing.get_context("fork")
    executions, start = forking.RawValue("q"), time.monotonic()
    while (left := int(start + options.seconds - time.monotonic())) > 0:
        child = forking.Process(target=_fuzz, args=(target, mutator, folder, left, executions))
        child.start()
        child.join()
    found, used = [*folder.glob("*.input"), *folder.glob("crash-*")], os.times()
    print(
        f"{executions.value} inputs from {len(mutator.seeds)} seeds in "
        f"{time.monotonic() - start:.0f} s, of which {used[2] + used[3]:.0f} s on a processor; "
        f"{len(found)} findings in {folder}"
    )
    return bool(found)


sys.exit(main())
