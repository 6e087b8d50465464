"""Checks xad on random loop nests that write the caller's arrays.

These are for the passes that reorder, reload and vectorise. `nests.h` runs each routine at many
sizes, on arrays that are apart and on arrays that overlap, and compares its adjoint with a complex
step. Every other build leaves out some optimisations.
"""

import argparse
import os
import subprocess
import sys
import sysconfig
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from xad.pipeline_options import OPTIMISATIONS

PER_UNIT = 6
_FLAGS = ["-w", "-ffp-contract=off", f"-I{Path(__file__).parent}"]
_ADJOINT = """
void adjoint{seed}(int n, int m, int h, double *x, double *dx, const int *at, const int *i) {{
  __enzyme_autodiff((void *)real{seed}, n, m, h, x + at[0], dx + at[0], x + at[1], dx + at[1],
                    x + at[2], dx + at[2], enzyme_const, i);
}}
"""


class Writer:
    """Writes the body of one routine, in terms of a number type `T`."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.pick = self.random.choice
        self.counter_type = self.pick(["int", "int", "int", "long", "unsigned", "size_t"])
        self.arrays = self.pick(["a", "ab", "abc", "abc", "abc"])
        self.counters, self.scalars = [], []
        # In most routines each nest has an output that it seldom reads, so that it vectorises.
        self.is_regular, self.output = self.chance(0.7), None
        # Heavy arithmetic makes it worth parting a loop's scatters and recurrences from the rest.
        self.is_heavy = self.chance(0.3)

    def chance(self, probability):
        return self.random.random() < probability

    def body(self):
        lines = [line for _ in range(self.pick([1, 1, 2])) for line in self.nest(depth=1)]
        if self.chance(0.3):
            swap = ["T *kept = a;", "a = b, b = kept;"] if self.chance(0.4) else []
            lines = _block("for (int t = 0; t < n % 4; t++)", lines + swap)
        return lines

    def header(self, i):
        """Returns the head of a loop, whose counter stays within 0 to n - 1."""
        lows = ["0", "0", "0", "1", "h", *(f"{outer} + 1" for outer in self.counters)]
        highs = ["n", "n", "n", "n - 1", "n - h", *self.counters]
        low, high = self.pick(lows), self.pick(highs)
        if self.chance(0.15):
            return f"for (int {i} = (int){high} - 1; {i} >= (int){low}; {i}--)"
        step = " += 2" if self.chance(0.08) else "++"
        if "-" in high and self.counter_type in ("unsigned", "size_t"):
            return f"for ({self.counter_type} {i} = {low}; {i} + h < n; {i}{step})"
        return f"for ({self.counter_type} {i} = {low}; {i} < {high}; {i}{step})"

    def nest(self, depth):
        i, before, after = "ijk"[depth - 1], [], []
        if depth == 1 and self.is_regular and len(self.arrays) > 1:
            self.output = self.pick(self.arrays)
        header, known = self.header(i), len(self.scalars)
        total = f"s{depth}" if self.chance(0.4) else None
        if total:
            before, after = [f"T {total} = {self.element()};"], [f"{self.target()} = {total};"]
        self.counters.append(i)
        inside = self.statements(self.pick([0, 0, 1]))
        if depth < 3 and self.chance(0.8 - 0.25 * depth):
            inside += self.nest(depth + 1) + self.statements(self.pick([0, 0, 1]))
        elif not total or self.chance(0.4):
            inside += self.statements(self.pick([1, 1, 2]))
        if total:
            inside.append(self.update(total))
        self.counters.pop()
        del self.scalars[known:]
        return _block("", before + _block(header, inside) + after)

    def update(self, total):
        if self.chance(0.2):  # The loop reads what it carries.
            return f"{self.target()} += 0.1 * {total}, {total} = {self.value(1)};"
        guard = f"if ({self.condition()}) " if self.chance(0.25) else ""
        return f"{guard}{total} += 0.1 * {self.value(3 if self.is_heavy else 1)};"

    def statements(self, count):
        return [line for _ in range(count) for line in self.statement()]

    def statement(self):
        if self.chance(0.2):
            name, value = f"v{len(self.scalars)}", self.value(1)
            self.scalars.append(name)
            return [f"T {name} = {value};", self.assignment()]
        if self.chance(0.2):
            other = [f"else {self.assignment()}"] if self.chance(0.4) else []
            return [f"if ({self.condition()}) {self.assignment()}", *other]
        if self.chance(0.04):
            return [f"if ({self.condition()}) {self.pick(['continue', 'break'])};"]
        return [self.assignment()]

    def assignment(self):
        target, value = self.target(), self.value(3 if self.is_heavy else self.pick([1, 1, 2]))
        forms = ["{} = {};", "{} = {};", "{} += 0.1 * {};", "{} -= 0.01 * {};", "{} /= 2 + {};"]
        return self.pick(forms).format(target, value)

    def condition(self):
        i, j = self.counters[-1], self.pick(self.counters)
        on_floats = f"creal({self.element()}) > 0.8"
        borders = [f"{i} > 1", f"{i} + 1 < n", f"{i} != 0 && {i} != n - 1", f"{i} >= n - 2"]
        return self.pick([on_floats, on_floats, self.pick(borders), f"{i} % 3", f"index[{j}] < 2"])

    def value(self, depth):
        if depth == 0 or self.chance(0.15):
            return self.pick(self.scalars) if self.scalars and self.chance(0.4) else self.element()
        x, y = self.value(depth - 1), self.value(depth - 1)
        forms = ["({} * {})", "({} * {})", "(0.5 * {} + 0.4 * {})", "({0} / (1 + {1} * {1}))"]
        return self.pick([*forms, "sqrt(1 + 0.1 * {0} * {0})"]).format(x, y)

    def coordinate(self):
        if not self.counters or self.chance(0.05):
            return self.pick(["0", "1", "h"])
        i = self.pick([*self.counters, self.counters[-1]])
        rare = [f"(n - 1 - {i})", f"index[{i}]", f"(creal(a[{i}]) < 0.8 ? {i} + 1 : {i})"]
        rare += f"({i} ? {i} - 1 : 0)", f"({i} < n - 1 ? {i} + 1 : {i})"
        rare += f"(({i} + 1) % n)", f"(({i} + n - 1) % n)"
        return self.pick(rare if self.chance(0.25) else [i, i, i, f"({i} + 1)", f"({i} + 2)"])

    def target(self):
        if not (self.output and self.counters) or self.chance(0.15):
            return self.element(self.output)
        if self.is_heavy and self.chance(0.5):
            return f"{self.output}[index[{self.counters[-1]}]]"
        return f"{self.output}[{' * m + '.join(self.counters[-2:])}]"

    def element(self, array=None):
        inputs = [each for each in self.arrays if each != self.output or self.chance(0.15)]
        array = array or self.pick(inputs)
        if len(self.counters) > 1 and self.chance(0.5):  # As most real nests index their arrays.
            row, column = (x + self.pick(["", "", "", " + 1"]) for x in self.counters[-2:])
            return f"{array}[({row}) * m + {column}]"
        if len(self.counters) > 1 and self.chance(0.6):
            return f"{array}[{self.coordinate()} * m + {self.coordinate()}]"
        return f"{array}[{'3 * ' if self.chance(0.08) else ''}{self.coordinate()}]"


def _block(header, lines):
    return [f"{header} {{".lstrip(), *(f"  {line}" for line in lines), "}"]


def _routine(seed, name, type):
    lines = [f"typedef {type} T;", *Writer(seed).body()]
    return "\n".join(_block(f"void {name}{seed}(PARAMETERS({type}))", lines)) + "\n"


def _write_unit(seeds, folder):
    real = ['#include <xad.h>\n#include "nests.h"\n#undef creal\n#define creal(x) (x)\n']
    for seed in seeds:
        real += _routine(seed, "real", "double"), _ADJOINT.format(seed=seed)
        real.append(f"ComplexRoutine complex{seed};\n")
    calls = [f"judge({seed}, real{seed}, complex{seed}, adjoint{seed});" for seed in seeds]
    (folder / "real.c").write_text("".join(real) + "\n".join(_block("int main(void)", calls)))
    routines = "".join(_routine(seed, "complex", "double complex") for seed in seeds)
    (folder / "judge.c").write_text(f'#define JUDGE\n#include "nests.h"\n{routines}')


def run_unit(unit, folder):
    """Builds and runs the routines of one unit in a folder. Returns a verdict for each seed."""
    seeds = range(unit * PER_UNIT, (unit + 1) * PER_UNIT)
    _write_unit(seeds, folder)
    left_out = Random(unit).sample(sorted(OPTIMISATIONS), 1 + unit % 3)
    flags = [f"--without={','.join(left_out)}"] if unit % 2 else []
    flags += ["-march=native"] if unit % 3 else []
    commands = (
        ["cc", *_FLAGS, "-c", "judge.c"],
        ["xad-cc", "-O2", *_FLAGS, *flags, "real.c", "judge.o", "-lm"],
        ["./a.out"],
    )
    for command in commands:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900)
        if done.returncode:
            return dict.fromkeys(seeds, f"failed in {' '.join(command)}: {done.stderr[-300:]}")
    lines = (line.split(maxsplit=1) for line in done.stdout.splitlines())
    return {int(seed): verdict for seed, verdict in lines}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.generator.nests", description=__doc__)
    parser.add_argument("--units", type=int, default=20, help=f"builds, of {PER_UNIT} routines")
    parser.add_argument("--first", type=int, default=0, help="the number of the first unit")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave each unit")
    options = parser.parse_args()
    os.environ["PATH"] += os.pathsep + sysconfig.get_path("scripts")
    tally = Counter()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:

        def run(unit):
            folder = (options.keep or Path(scratch)) / f"unit{unit}"
            folder.mkdir(parents=True, exist_ok=True)
            return run_unit(unit, folder)

        for verdicts in pool.map(run, range(options.first, options.first + options.units)):
            for seed, verdict in verdicts.items():
                tally[verdict == "ok"] += 1
                if verdict != "ok":
                    print(f"seed {seed} of unit {seed // PER_UNIT} {verdict}", flush=True)
    print(f"{tally[True]} agree, {tally[False]} failed")
    return int(tally[False] > 0)


if __name__ == "__main__":
    sys.exit(main())
