"""Times the gradient of an MPI stencil on one rank and on two, from xad and from Enzyme.

Needs what compare.py does, and an MPI library. Enzyme is credited with its best time: as built, or
with a malloc that keeps freed pages. Every gradient must agree with finite differences.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from compare import FLAGS, HERE, WARM_MALLOC, build, enzyme_program

SOURCE, ROUNDS = HERE / "mpi_stencil.c", 10  # A run needs both cores quiet, which is rare.
AS_ROOT = {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}


def measure(command: list[str], environment: dict[str, str], may_fail: bool) -> dict[str, float]:
    """Enzyme's program may fail, as it does with MPICH's requests. Its times are then infinite."""
    settings = os.environ | AS_ROOT | environment
    done = subprocess.run(command, env=settings, capture_output=True, text=True)
    if done.returncode and may_fail:
        return dict.fromkeys(("primal_ms", "gradient_ms"), math.inf)
    if done.returncode:
        sys.exit(f"{' '.join(command)}: wrong derivative or crash:\n{done.stdout}{done.stderr}")
    return json.loads(done.stdout.splitlines()[-1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mpi", default="", help="'mpich' runs mpicc.mpich and mpiexec.mpich")
    parser.add_argument("--side", type=int, default=256, help="cells along each side")
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--at-least", type=float, default=1.5, help="fail below this speed-up")
    parser.add_argument("--scaling", type=float, default=0.85, help="or this share of the primal's")
    arguments = parser.parse_args()
    suffix = arguments.mpi and f".{arguments.mpi}"
    shown = subprocess.check_output([f"mpicc{suffix}", "-show"], text=True).split()
    flags = FLAGS + [flag for flag in shown if flag.startswith(("-I", "-L", "-l"))]
    times: dict[tuple[str, int], list[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder) / "stencil", enzyme_program(SOURCE, flags)
        build(["xad-cc"], SOURCE, flags, ours)
        rivals = ("xad", ours, {}), ("Enzyme", theirs, {}), ("Enzyme", theirs, WARM_MALLOC)
        for ranks in (1, 2) * ROUNDS:
            for name, program, malloc in rivals:
                command = f"mpiexec{suffix}", "-n", ranks, program, arguments.side, arguments.steps
                run = measure(list(map(str, command)), malloc, may_fail=name == "Enzyme")
                times.setdefault((name, ranks), []).append(run["gradient_ms"])
                times.setdefault(("primal", ranks), []).append(run["primal_ms"])
    best = {key: min(values) for key, values in times.items()}
    print("ranks  primal ms   xad ms  Enzyme ms  speed-up")
    speedups = {ranks: best["Enzyme", ranks] / best["xad", ranks] for ranks in (1, 2)}
    for ranks, speedup in speedups.items():
        primal, xad, enzyme = (best[name, ranks] for name in ("primal", "xad", "Enzyme"))
        rival = f"{enzyme:11.2f}{speedup:9.2f}x" if enzyme < math.inf else "      fails"
        print(f"{ranks:5}{primal:11.2f}{xad:9.2f}{rival}")
    primal, xad = (best[name, 1] / best[name, 2] for name in ("primal", "xad"))
    print(
        f"from one rank to two: primal {primal:.2f}x, gradient {xad:.2f}x, {xad / primal:.2f} of it"
    )
    return int(min(speedups.values()) < arguments.at_least or xad / primal < arguments.scaling)


if __name__ == "__main__":
    sys.exit(main())
