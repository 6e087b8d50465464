"""Times the gradients of `models.py`, exported as StableHLO, beside `jax.jit(jax.grad(...))`.

Both sides run in turns, on one core or on all. Each time is the least that a call has taken.
"""

# ruff: noqa: E402
import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

os.environ |= {"JAX_PLATFORMS": "cpu", "JAX_ENABLE_X64": "0"}
clock = time.perf_counter
if "--all-cores" not in sys.argv:  # The libraries count the cores as they load.
    clock = time.process_time
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ |= {"OPENBLAS_NUM_THREADS": "1", "XLA_FLAGS": "--xla_cpu_multi_thread_eigen=false"}

import jax
import numpy as np
from models import MODELS, Model

import xad


def least_times(calls: Sequence[Callable[[], object]], seconds: float) -> list[float]:
    best = [np.inf] * len(calls)
    end = clock() + seconds
    while clock() < end:
        for side, call in enumerate(calls):
            for _ in range(4):
                start = clock()
                call()
                best[side] = min(best[side], clock() - start)
    return best


def compare(model: Model, width: int, seconds: float) -> list[float]:
    """Returns the times of xad's gradient, of that with the value, and of JAX's gradient."""
    arguments = model.arguments(width, "float32")
    floats = tuple(n for n, x in enumerate(arguments) if x.dtype.kind == "f")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "model.mlir")
        path.write_text(jax.jit(model.loss).lower(*arguments).as_text())
        function = xad.load(path).main
    ours, with_value = xad.grad(function, floats), xad.value_and_grad(function, floats)
    theirs, placed = jax.jit(jax.grad(model.loss, floats)), jax.device_put(arguments)
    for got, wanted in zip(ours(*arguments), theirs(*placed), strict=True):
        np.testing.assert_allclose(got, wanted, atol=1e-4 * np.abs(wanted).max())
    with_value(*arguments)
    calls = (
        lambda: ours(*arguments),
        lambda: with_value(*arguments),
        lambda: jax.block_until_ready(theirs(*placed)),
    )
    return least_times(calls, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("names", nargs="*", default=list(MODELS), help="by default all the models")
    parser.add_argument("--width", type=int, default=64, help="which sets the models' sizes")
    parser.add_argument("--seconds", type=float, default=0.2, help="to spend on each row")
    parser.add_argument("--all-cores", action="store_true", help="rather than one")
    options = parser.parse_args()
    print("| Model | xad, ms | With the value, ms | JAX, ms | Speed-up |\n|---|---|---|---|---|")
    gains = []
    for name in options.names:
        times = compare(MODELS[name], options.width, options.seconds)
        gains.append(times[2] / times[0])
        listed = " | ".join(f"{1e3 * each:.3f}" for each in times)
        print(f"| {name} | {listed} | {gains[-1]:.2f} |", flush=True)
    print(f"The geometric mean of the speed-ups is {np.exp(np.log(gains).mean()):.2f}.")


if __name__ == "__main__":
    main()
