"""Builds and runs generated programs, many to a build, and compares them with the naive form."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.generator.programs import FEATURES, Subject, write_program
from tests.generator.scope import SMALL, Size
from tests.generator.units import JUDGE, write_unit
from xad.pipeline_options import OPTIMISATIONS

_SECONDS = 900
_COMPILE_JUDGE = ["cc", "-w", "-c", JUDGE, "-o", "judge.o"]
_NAIVE_CC = [sys.executable, "-P", str(Path(__file__).with_name("naive_cc.py"))]


class _BuildError(Exception):
    """What the compiler printed."""


class Report(NamedTuple):
    """What one build says of one program."""

    verdict: str
    values: list[float]


def _run(command: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=_SECONDS
    )


def _read_reports(printed: str) -> dict[int, Report]:
    verdicts, values = dict[int, str](), defaultdict[int, list[float]](list)
    for seed, rest in re.findall(r"^(\d+) (.*)", printed, re.M):
        if rest.startswith("values"):
            values[int(seed)] += map(float, rest.split()[1:])
        else:
            verdicts[int(seed)] = rest
    missing = Report("failed: it ended early", [])
    reports = {seed: Report(verdict, values[seed]) for seed, verdict in verdicts.items()}
    return defaultdict(lambda: missing, reports)


def compare(optimised: Report, naive: Report, has_floats: bool) -> str:
    """The verdict on a program, given that of each build."""
    if optimised.verdict.startswith("failed"):
        return optimised.verdict
    if naive.verdict.startswith("failed"):
        return naive.verdict.replace("failed", "failed in the naive form", 1)
    tolerance = (1e-4 if has_floats else 1e-10) * max([1, *map(abs, naive.values)])
    for position, (got, want) in enumerate(zip(optimised.values, naive.values, strict=True)):
        if not (got == want or abs(got - want) <= tolerance):
            return f"failed: value {position} is {got!r}, but {want!r} in the naive form"
    return optimised.verdict


@dataclass(frozen=True)
class Runner:
    keep: Path
    """Where a program that fails is left, in a folder of its own."""
    size: Size = SMALL
    compiler: tuple[str, ...] = ("xad-cc",)
    """The one under test. The naive form always comes from this checkout."""
    features: frozenset[str] = FEATURES
    per_unit: int | None = None
    """The programs in each build, if not the size's own number."""
    switches: bool = False
    """Every other unit is built without some of xad's optimisations."""
    jobs: int | None = None

    @property
    def _unit_length(self) -> int:
        return self.per_unit or self.size.per_unit

    def _left_out(self, seed: int) -> tuple[set[str], set[str]]:
        """The optimisations that the two builds of this seed's unit go without."""
        unit = seed // self._unit_length
        switched = Random(unit).sample(sorted(OPTIMISATIONS), 1 + unit % 5)
        # Unoptimised IR is several times as long, so most naive builds still start from LLVM's O2.
        kept = set() if unit % 16 == 1 else {"preoptimise"}
        return set(switched if self.switches and unit % 2 else ()), OPTIMISATIONS.keys() - kept

    def _builds(self, seed: int, sources: list[str]) -> dict[str, list[str]]:
        """The command for each of the two executables of the unit that has this seed."""
        level = "-O0" if seed // self._unit_length % 4 >= 2 else "-O2"
        switches, naive = (
            [f"--without={','.join(sorted(names))}"] if names else []
            for names in self._left_out(seed)
        )
        common = ["-w", *sources, "judge.o", "-lm"]
        return {
            "optimised": [*self.compiler, level, *common, *switches, "-o", "optimised"],
            "naive": [*_NAIVE_CC, "-O0", *common, *naive, "-o", "naive"],
        }

    def program(self, seed: int) -> Subject:
        features = self.features
        if any("preoptimise" in names for names in self._left_out(seed)):
            features -= {"special-values"}  # xad looks for short cuts in optimised code.
        return write_program(seed, features, self.size)

    def _judge(self, subjects: Sequence[Subject]) -> dict[int, str]:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            builds = self._builds(subjects[0].seed, write_unit(subjects, folder))
            for command in (_COMPILE_JUDGE, *builds.values()):
                try:
                    built = _run(command, folder)
                except subprocess.TimeoutExpired:
                    raise _BuildError(f"error: no end in {_SECONDS} s") from None
                if built.returncode:
                    raise _BuildError(built.stderr)
            optimised, naive = (
                _read_reports(_run([f"./{name}"], folder).stdout) for name in builds
            )
        return {
            each.seed: compare(optimised[each.seed], naive[each.seed], "float" in each.features)
            for each in subjects
        }

    def _isolate(self, subjects: Sequence[Subject]) -> dict[int, str]:
        """Splits a unit that does not build, until the programs at fault stand alone."""
        try:
            return self._judge(subjects)
        except _BuildError as error:
            before, found, after = str(error).partition("error: ")
            message = (before.rpartition("\n")[2] + found + after) if found else before[-500:]
        problem = message.strip().partition("\n")[0]
        if len(subjects) > 1:
            named = set(map(int, re.findall(r"\bp(\d+)_", message)))
            suspects = [each for each in subjects if each.seed in named]
            if not 0 < len(suspects) < len(subjects):
                suspects = list(subjects[: len(subjects) // 2])
            rest = [each for each in subjects if each not in suspects]
            verdicts = self._isolate(suspects) | self._isolate(rest)
            if any(verdict.startswith("failed to build") for verdict in verdicts.values()):
                return verdicts
            problem = f"only among seeds {subjects[0].seed} to {subjects[-1].seed}: {problem}"
        return {each.seed: f"failed to build: {problem}" for each in subjects}

    def _keep(self, subject: Subject) -> Path:
        """Leaves the program alone in a folder, with a script that builds and runs it."""
        folder = self.keep / f"seed{subject.seed}"
        folder.mkdir(parents=True, exist_ok=True)
        builds = self._builds(subject.seed, write_unit([subject], folder))
        lines = ["#!/bin/sh -e", 'cd "$(dirname "$0")"', shlex.join(_COMPILE_JUDGE)]
        lines += (
            line for name, build in builds.items() for line in (shlex.join(build), f"./{name}")
        )
        script = folder / "run"
        script.write_text("\n".join([*lines, ""]))
        script.chmod(0o755)
        return script

    def _unit(self, seeds: range) -> dict[int, str]:
        subjects = list(map(self.program, seeds))
        verdicts = self._isolate(subjects)
        for subject in subjects:
            if verdicts[subject.seed].startswith("failed"):
                features = ",".join(sorted(subject.features))
                verdicts[subject.seed] += f" [{features}] (kept as {self._keep(subject)})"
        return dict(sorted(verdicts.items()))

    def verdicts(self, seeds: range) -> Iterator[dict[int, str]]:
        """What became of the seeds of each unit: "ok", "kinked", or a text that begins "failed"."""
        length = self._unit_length
        starts = range(seeds.start - seeds.start % length, seeds.stop, length)
        units = [
            range(max(start, seeds.start), min(start + length, seeds.stop)) for start in starts
        ]
        with ThreadPoolExecutor(self.jobs or os.cpu_count()) as pool:
            yield from pool.map(self._unit, units)
