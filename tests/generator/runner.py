"""Builds and runs generated programs, many to a compilation unit."""

import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tests.generator.programs import FEATURES, write_unit
from xad.choices import OPTIMISATIONS

BUILD_SECONDS = 600


@dataclass(frozen=True)
class Runner:
    """`keep` is the folder where a program that fails is left, as a C file of its own."""

    keep: Path
    compiler: tuple[str, ...] = ("xad-cc", "-O2")
    features: frozenset[str] = FEATURES
    per_unit: int = 10
    switches: bool = False
    """Every other unit is built without some of xad's optimisations."""

    def _flags(self, seeds):
        unit = seeds[0] // self.per_unit
        left_out = Random(unit).sample(sorted(OPTIMISATIONS), 1 + unit % 5)
        return [f"--without={','.join(left_out)}"] if self.switches and unit % 2 else []

    def _try(self, seeds):
        """The verdicts, or else why the unit does not build."""
        with tempfile.TemporaryDirectory() as folder:
            source, program = Path(folder, f"seed{seeds[0]}.c"), Path(folder, "unit")
            source.write_text(write_unit(seeds, self.features))
            command = [*self.compiler, source, "-o", program, "-w", "-lm", *self._flags(seeds)]
            try:
                built = subprocess.run(command, capture_output=True, timeout=BUILD_SECONDS)
            except subprocess.TimeoutExpired:
                return f"no end in {BUILD_SECONDS} s"
            if built.returncode:
                lines = built.stderr.decode(errors="replace").replace(f"{folder}/", "").splitlines()
                return next((line for line in lines if "error: " in line), "".join(lines[-1:]))
            printed = subprocess.run([program], capture_output=True, text=True).stdout
        verdicts = dict(line.split(" ", 1) for line in printed.splitlines())
        return {seed: verdicts.get(str(seed), "failed: it ended early") for seed in seeds}

    def _unit(self, seeds):
        """A unit that does not build is halved, until the programs at fault stand alone."""
        outcome = self._try(seeds)
        if not isinstance(outcome, str):
            return outcome
        if len(seeds) > 1:
            halves = self._unit(seeds[: len(seeds) // 2]) | self._unit(seeds[len(seeds) // 2 :])
            if any(verdict.startswith("failed to build") for verdict in halves.values()):
                return halves
            outcome = f"only among seeds {seeds[0]} to {seeds[-1]}: {outcome}"
        return dict.fromkeys(seeds, f"failed to build: {outcome}")

    def verdicts(self, seeds):
        """For each seed in turn, the seed and "ok", "kinked", or a text that begins "failed"."""
        units = [seeds[i : i + self.per_unit] for i in range(0, len(seeds), self.per_unit)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for unit in pool.map(self._unit, units):
                for seed, verdict in unit.items():
                    if verdict.startswith("failed"):
                        self.keep.mkdir(parents=True, exist_ok=True)
                        source = self.keep / f"seed{seed}.c"
                        source.write_text(write_unit([seed], self.features))
                        verdict += f" ({' '.join(['kept as', str(source), *self._flags([seed])])})"
                    yield seed, verdict
