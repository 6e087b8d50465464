"""Times xad from Python beside JAX and PyTorch, in one run, in double precision and on one core.

It measures a new process's time to its first gradient, and then the gradients of three kernels,
which must agree with each other.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

# ruff: noqa: E402
# The libraries size their pools of threads as they are imported.
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

import in_jax
import in_torch
import jax
import numpy as np
import torch

import xad

HERE = Path(__file__).resolve().parent
KERNELS = HERE.parent / "kernels"
ROUNDS = 3

_random = np.random.default_rng(0).uniform
PROBLEMS: dict[str, tuple[np.ndarray, dict[str, Any]]] = {
    "brusselator": (_random(0.5, 1.5, 3 + 2 * 48 * 48), {"side": 48, "steps": 200, "dt": 0.01}),
    "lstm": (
        _random(-0.5, 0.5, 4 * 8 * 16 + 16),
        {"layers": 4, "size": 16, "steps": 1024, "sequence": _random(0, 1, (1024, 16))},
    ),
    "particles": (_random(0, 12, 3 * 1500), {"count": 1500}),
}
"""Each kernel's input and the members of its `Data`, in the sizes of its `setup`."""

_START = "import numpy as np; x = np.linspace(0, 12, 30)\n"
FIRST_GRADIENTS = {
    "xad": f"""import xad
kernel = xad.load({str(KERNELS / "particles.c")!r})
xad.grad(kernel.objective)(x, {{"count": 10}})""",
    "JAX": """import jax, in_jax
jax.jit(jax.grad(in_jax.particles), static_argnums=1)(x, 10).block_until_ready()""",
    "PyTorch": """import torch, in_torch
in_torch.particles(in_torch.eager, torch.tensor(x, requires_grad=True), 10).backward()""",
}


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def processes() -> None:
    print(f"{'to the first gradient':22}{'first process s':>16}{'later process s':>17}")
    for name, script in FIRST_GRADIENTS.items():
        with tempfile.TemporaryDirectory() as folder:
            caches = {"XAD_CACHE_DIR": folder, "JAX_COMPILATION_CACHE_DIR": folder}
            caches["JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS"] = "0"
            command = [sys.executable, "-c", _START + script]
            run = partial(subprocess.run, command, env=os.environ | caches, cwd=HERE, check=True)
            first, later = seconds(run), min(seconds(run) for _ in range(3))
        print(f"{name:22}{first:16.2f}{later:17.2f}", flush=True)


def gradients(name: str, compile_torch: bool) -> dict[str, Callable[[], Any]]:
    x, data = PROBLEMS[name]
    ours = xad.grad(xad.load(KERNELS / f"{name}.c", ["-fno-math-errno"]).objective)
    arrays = {key: value for key, value in data.items() if isinstance(value, np.ndarray)}
    sizes = {key: value for key, value in data.items() if key not in arrays}
    jitted = jax.jit(jax.grad(partial(getattr(in_jax, name), **sizes)))
    on_device, leaf = jax.device_put((x, arrays)), torch.tensor(x, requires_grad=True)
    tensors = {key: torch.from_numpy(value) for key, value in arrays.items()}

    def by_torch(compiled: in_torch.Compiler) -> torch.Tensor:
        loss = getattr(in_torch, name)(compiled, leaf, **sizes, **tensors)
        return torch.autograd.grad(loss, leaf)[0]

    return {
        "xad": lambda: ours(x, data),
        "JAX": lambda: jitted(on_device[0], **on_device[1]).block_until_ready(),
        "PyTorch": partial(by_torch, in_torch.eager),
        **({"torch.compile": partial(by_torch, torch.compile)} if compile_torch else {}),
    }


def kernels(compile_torch: bool) -> None:
    for index, name in enumerate(PROBLEMS):
        rivals = gradients(name, compile_torch)
        if index == 0:
            print(f"\n{'gradient, ms':14}" + "".join(f"{rival:>22}" for rival in rivals))
        ours, *others = (np.asarray(gradient()) for gradient in rivals.values())
        if not all(np.allclose(ours, other, 0, 1e-9 * abs(ours).max()) for other in others):
            sys.exit(f"{name}: the gradients differ")
        rounds = [list(map(seconds, rivals.values())) for _ in range(ROUNDS)]
        best = 1000 * np.min(rounds, axis=0)
        print(
            f"{name:14}" + "".join(f"{ms:13.2f} ({ms / best[0]:5.1f}x)" for ms in best), flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--eager", action="store_true", help="leave out torch.compile")
    arguments = parser.parse_args()
    processes()
    kernels(not arguments.eager)


if __name__ == "__main__":
    main()
