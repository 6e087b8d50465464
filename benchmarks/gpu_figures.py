"""What ptxas makes of the kernels in benchmarks/gpu, or with --time how fast a GPU runs them.

With --time, each program first checks its derivatives against finite differences.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "gpu"
SCALES = {"lattice": 64, "matmul": 64, "lookup": 64, "nbody": 64}
"""A 2048 by 2048 lattice, matrices of 1024 rows, a million particles, and 32768 bodies."""
ARENA = "--gpu-arena=1G"


class Figures(NamedTuple):
    registers: int
    spills: int
    local: int
    shared: int
    atomics: int
    uses_arena: bool


def output_of(*command: object) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed with status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def figures(source: Path, chip: str) -> dict[str, Figures]:
    """For each kernel. Atomics are counted as instructions in its PTX."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "kernels.ptx")
        output_of(
            "xad-cc", "--cuda-device-only", "-S", f"--cuda-gpu-arch={chip}", source, "-o", file
        )
        report = output_of("ptxas", "-v", f"-arch={chip}", file, "-o", file.with_suffix(".cubin"))
        ptx = file.read_text()
    found: dict[str, Figures] = {}
    for name, code in re.findall(r"\.entry (\w+)\((.*?)^\}", ptx, re.M | re.S):
        own = report.partition(f"entry function '{name}'")[2].partition("Compile time")[0]
        labels = "registers", "bytes spill stores", "bytes stack frame", "bytes smem"
        numbers = [int(n[1]) if (n := re.search(rf"(\d+) {x}", own)) else 0 for x in labels]
        atomics = len(re.findall(r"\b(?:atom|red)\.", code))
        found[name] = Figures(*numbers, atomics, "next_chunk" in code or "malloc" in code)
    return found


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_figures(names: list[str], chips: list[str]) -> None:
    row(
        "Kernel",
        "Chip",
        "Registers",
        "Spilled bytes",
        "Local bytes",
        "Shared bytes",
        "Atomics",
        "Arena",
    )
    print("|---" * 8 + "|")
    for name in names:
        for chip in chips:
            found = figures(FOLDER / f"{name}.cu", chip)
            pairs = zip(found["primal"][:-1], found["gradient"][:-1], strict=True)
            arena = "yes" if found["gradient"].uses_arena else "no"
            row(name, chip, *(f"{primal} / {gradient}" for primal, gradient in pairs), arena)


def print_times(names: list[str], flags: list[str], is_small: bool) -> None:
    row("Kernel", "Primal, ms", "Gradient, ms", "Ratio")
    print("|---" * 4 + "|")
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder, name)
            output_of("xad-cc", "-O2", *flags, FOLDER / f"{name}.cu", "-o", program)
            output_of(program)
            times = output_of(program, "--time", 1 if is_small else SCALES[name])
        primal, gradient = map(float, times.split())
        row(name, f"{primal:.3f}", f"{gradient:.3f}", f"{gradient / primal:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kernels", nargs="*", help=f"some of {', '.join(SCALES)}")
    parser.add_argument("--arch", default="sm_80,sm_90", help="the chips to compile for")
    parser.add_argument("--time", action="store_true", help="check and time them on a GPU")
    parser.add_argument("--simulate", action="store_true", help="with --time: on the CPU, small")
    arguments = parser.parse_args()
    if unknown := set(arguments.kernels) - SCALES.keys():
        parser.error(f"there is no kernel '{min(unknown)}'")
    names = arguments.kernels or list(SCALES)
    if not arguments.time:
        return print_figures(names, arguments.arch.split(","))
    flags = ["--gpu=cpu"] if arguments.simulate else [f"--cuda-gpu-arch={arguments.arch}", ARENA]
    print_times(names, flags, arguments.simulate)


if __name__ == "__main__":
    main()
