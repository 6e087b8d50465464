"""Checks xad on random programs, against finite differences and against the naive derivative.

A small program is about one feature, and asks for one derivative. A large one mixes many features,
and asks for forward mode, reverse mode and sometimes a width.

A failing program is kept alone in a folder, with a script that builds and runs it. Its seed with
--count 1, and otherwise the same options, makes it again.
"""

import argparse
import os
import shlex
import sys
import sysconfig
import time
from collections import Counter
from pathlib import Path

from tests.generator.programs import FEATURES
from tests.generator.runner import Runner
from tests.generator.scope import LARGE, SMALL
from tests.generator.units import JUDGE, unit_files


def features(text: str) -> frozenset[str]:
    named = frozenset(filter(None, text.split(",")))
    if not named <= FEATURES:
        raise argparse.ArgumentTypeError(f"the features are {', '.join(sorted(FEATURES))}")
    return named


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be positive")
    return int(text)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tests.generator",
        description=__doc__,
        epilog=f"features: {', '.join(sorted(FEATURES))}",
    )
    add = parser.add_argument
    add("--count", type=positive, default=100, help="how many programs")
    add("--seed", type=int, default=0, help="that of the first program; the rest count up")
    add("--large", action="store_true", help="write large programs")
    add("--only", type=features, default=FEATURES, metavar="A,B", help="the features to use")
    add("--without", type=features, default=frozenset(), metavar="A,B", help="those to leave out")
    add("--cc", default=shlex.join(Runner.compiler), help="the compiler, with its flags")
    add("--per-unit", type=positive, help="programs in each build")
    add("--jobs", type=positive, help="builds at a time; by default, one for each core")
    add("--switches", action="store_true", help="leave some optimisations out of half the builds")
    add("--keep", type=Path, default=Path("build/generator"), help="where failures are kept")
    add("--print", action="store_true", help="print the programs, and do not run them")
    options = parser.parse_args()
    if options.seed < 0:
        parser.error("--seed must not be negative")
    return options


def main() -> int:
    options = parse_options()
    seeds = range(options.seed, options.seed + options.count)
    allowed, size = options.only - options.without, LARGE if options.large else SMALL
    compiler = tuple(shlex.split(options.cc))
    runner = Runner(
        options.keep, size, compiler, allowed, options.per_unit, options.switches, options.jobs
    )
    if options.print:
        files = unit_files(map(runner.program, seeds))
        print(*(text for name, text in files.items() if name != JUDGE), sep="\n")
        return 0

    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    tally, start = Counter[str](), time.monotonic()
    for verdicts in runner.verdicts(seeds):
        for seed, verdict in verdicts.items():
            has_failed = verdict.startswith("failed")
            tally["failed" if has_failed else verdict] += 1
            if has_failed:
                print(f"seed {seed} {verdict}")
        progress = f"{tally.total()} of {len(seeds)} in {time.monotonic() - start:.0f} s"
        counts = f"{tally['ok']} agree, {tally['kinked']} too near a kink, {tally['failed']} failed"
        cost = sum(os.times()[:4]) / tally.total()
        print(f"{progress}, at {cost:.2f} CPU-seconds each: {counts}", flush=True)
    return int(tally["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
