"""Times OpenMP kernels on one thread and on two, from xad and from Enzyme, taking turns.

`scaling` is the gradient's speed-up from the second thread, over the primal's. Enzyme's
columns are nan for a kernel that it cannot build.
"""

import argparse
import sys
import tempfile
from math import nan
from pathlib import Path

from compare import (
    FLAGS,
    HERE,
    VECTOR_MATHS,
    WARM_MALLOC,
    Run,
    build,
    enzyme_program,
    measure,
    require_agreement,
    sources_in,
)

HEADING = (
    "kernel      threads  primal ms   xad ms  Enzyme ms  speed-up   scaling   xad MB  Enzyme MB"
)


def best(runs: list[Run]) -> Run:
    return Run(*map(min, zip(*runs or [[nan] * 4], strict=True)))


def enzyme_programs(source: Path, flags: list[str]) -> list[Path]:
    """None, if Enzyme cannot build it."""
    try:
        return [enzyme_program(source, flags + more) for more in ([], VECTOR_MATHS)]
    except SystemExit:
        return []


def compare(source: Path, scale: int, rounds: int) -> None:
    flags = [*FLAGS, "-fopenmp"]
    with tempfile.TemporaryDirectory() as folder:
        ours = Path(folder) / f"xad-{source.stem}"
        build(["xad-cc"], source, flags, ours)
        theirs = enzyme_programs(source, flags)
        runs: dict[tuple[int, bool], list[Run]] = {
            (n, x): [] for n in (1, 2) for x in (True, False)
        }
        for _ in range(rounds):
            for (threads, is_ours), found in runs.items():
                settings = WARM_MALLOC | {"OMP_NUM_THREADS": str(threads), "OMP_PROC_BIND": "true"}
                found += (measure(p, scale, settings) for p in ([ours] if is_ours else theirs))
        if theirs:
            require_agreement(ours, theirs[0])
    alone = best(runs[1, True])
    for threads in (1, 2):
        xad, enzyme = best(runs[threads, True]), best(runs[threads, False])
        scaling = alone.derivative_ms / xad.derivative_ms / (alone.primal_ms / xad.primal_ms)
        print(
            f"{source.stem:12}{threads:7}{xad.primal_ms:11.2f}{xad.derivative_ms:9.2f}"
            f"{enzyme.derivative_ms:11.2f}{enzyme.derivative_ms / xad.derivative_ms:9.2f}x"
            f"{scaling:10.2f}{xad.extra_mb:9.1f}{enzyme.extra_mb:11.1f}",
            flush=True,
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[HERE / "threads"])
    parser.add_argument("--scale", type=int, default=1, help="multiply each kernel's work")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    print(HEADING)
    for source in sources_in(arguments.paths):
        compare(source, arguments.scale, arguments.rounds)
    return 0


if __name__ == "__main__":
    sys.exit(main())
