"""Checks xad on random C programs: forward mode, reverse mode and finite differences must agree.

A failing program is kept as a C file that stands alone. To replay it, build and run that file, or
give its seed with --count 1 and the same features.
"""

import argparse
import os
import shlex
import sys
import sysconfig
from collections import Counter
from pathlib import Path

from tests.generator.programs import FEATURES, write_unit
from tests.generator.runner import Runner


def features(text):
    named = frozenset(filter(None, text.split(",")))
    if not named <= FEATURES:
        raise argparse.ArgumentTypeError(f"the features are {', '.join(sorted(FEATURES))}")
    return named


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.generator",
        description=__doc__,
        epilog=f"features: {', '.join(sorted(FEATURES))}",
    )
    add = parser.add_argument
    add("--count", type=int, default=100, help="how many programs")
    add("--seed", type=int, default=0, help="that of the first program; the rest count up")
    add("--only", type=features, default=FEATURES, metavar="A,B", help="the features to use")
    add("--without", type=features, default=frozenset(), metavar="A,B", help="those to leave out")
    add("--cc", default=shlex.join(Runner.compiler), help="the compiler, with its flags")
    add("--per-unit", type=int, default=Runner.per_unit, help="programs in each compilation")
    add("--switches", action="store_true", help="leave some optimisations out of half the builds")
    add("--keep", type=Path, default=Path("build/generator"), help="where failures are kept")
    add("--print", action="store_true", help="print the C, and do not run it")
    options = parser.parse_args()
    if options.seed < 0 or options.count < 1 or options.per_unit < 1:
        parser.error("--seed must not be negative, and --count and --per-unit must be positive")
    seeds = range(options.seed, options.seed + options.count)
    allowed = options.only - options.without
    if options.print:
        print(write_unit(seeds, allowed))
        return 0

    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    compiler = tuple(shlex.split(options.cc))
    runner = Runner(options.keep, compiler, allowed, options.per_unit, options.switches)
    tally = Counter()
    for seed, verdict in runner.verdicts(seeds):
        failed = verdict.startswith("failed")
        tally["failed" if failed else verdict] += 1
        if failed:
            print(f"seed {seed} {verdict}", flush=True)
    print(f"{tally['ok']} agree, {tally['kinked']} too near a kink, {tally['failed']} failed")
    return int(tally["failed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
