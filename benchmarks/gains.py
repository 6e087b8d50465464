"""Times each kernel's gradient with one of xad's optimisations left out, for each in turn."""

import argparse
import tempfile
from pathlib import Path
from statistics import geometric_mean

from compare import FLAGS, KERNELS, ROUNDS, build, measure, sources_in

from xad.pipeline_options import OPTIMISATIONS

ON_A_CPU = [name for name in OPTIMISATIONS if name not in ("disjoint", "warp")]
SWITCHES = [f"--without={name}" for name in ON_A_CPU] + ["--strict-fp", "--without=all"]


def slowdowns(source: Path, folder: Path, count: int) -> dict[str, float]:
    """A switch that leaves the program as it was is not timed."""
    usual, other = folder / "usual", folder / "other"
    build(["xad-cc"], source, FLAGS, usual)
    found = dict.fromkeys(SWITCHES, 1.0)
    for switch in SWITCHES:
        build(["xad-cc"], source, [*FLAGS, switch], other)
        if other.read_bytes() != usual.read_bytes():
            rounds = [
                [measure(p, 1, {}).derivative_ms for p in (other, usual)] for _ in range(count)
            ]
            without, with_it = map(min, zip(*rounds, strict=True))
            found[switch] = without / with_it
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[KERNELS], help="files or folders")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="how often to time each build")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        table = {
            s.stem: slowdowns(s, Path(folder), arguments.rounds)
            for s in sources_in(arguments.paths)
        }
    print("switch                    mean    most")
    for switch in SWITCHES:
        column = {kernel: row[switch] for kernel, row in table.items()}
        most = max(column, key=column.__getitem__)
        print(f"{switch:24}{geometric_mean(column.values()):6.2f}{column[most]:8.2f} ({most})")


if __name__ == "__main__":
    main()
