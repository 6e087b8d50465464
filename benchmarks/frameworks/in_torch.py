"""Three kernels of benchmarks/kernels in PyTorch: whole-tensor operations, in a loop over time.

`compiled` is applied to the body of each loop, and is `torch.compile` or `eager`.
"""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import pad

Compiler = Callable[[Callable], Callable]


def eager(body: Callable) -> Callable:
    return body


def _rates(k: Tensor, y: Tensor) -> Tensor:
    inner = y[:, 1:-1, 1:-1]
    spread = y[:, :-2, 1:-1] + y[:, 2:, 1:-1] + y[:, 1:-1, :-2] + y[:, 1:-1, 2:] - 4 * inner
    u, v = inner
    reaction = u * u * v
    local = torch.stack([k[0] + reaction - (k[1] + 1) * u, k[1] * u - reaction])
    return pad(local + k[2] * spread, (1, 1, 1, 1))


def _runge_kutta(k: Tensor, y: Tensor, dt: float) -> Tensor:
    a = _rates(k, y)
    b = _rates(k, y + 0.5 * dt * a)
    c = _rates(k, y + 0.5 * dt * b)
    d = _rates(k, y + dt * c)
    return y + dt / 6 * (a + 2 * b + 2 * c + d)


def brusselator(compiled: Compiler, x: Tensor, side: int, steps: int, dt: float) -> Tensor:
    step, k, y = compiled(_runge_kutta), x[:3], x[3:].reshape(2, side, side)
    for _ in range(steps):
        y = step(k, y, dt)
    return (y * y).sum()


def _cells(weights: Tensor, state: list[tuple[Tensor, Tensor]], below: Tensor) -> list:
    following = []
    for (w, bias), (hidden, memory) in zip(weights, state, strict=True):
        gates = torch.addcmul(bias, w, torch.stack([below, hidden, below, hidden]))
        forget, admit, emit = gates[:3].sigmoid()
        memory = forget * memory + admit * gates[3].tanh()
        below = emit * memory.tanh()
        following.append((below, memory))
    return following


def lstm(
    compiled: Compiler, x: Tensor, layers: int, size: int, steps: int, sequence: Tensor
) -> Tensor:
    step, weights, gain = compiled(_cells), x[:-size].reshape(layers, 2, 4, size), x[-size:]
    state, out = [(x.new_zeros(size), x.new_zeros(size)) for _ in range(layers)], []
    for below in gain * sequence[: steps - 1]:
        state = step(weights, state, below)
        out.append(state[-1][0])
    return -(sequence[1:] * torch.stack(out).log_softmax(-1)).sum()


def _all_pairs(positions: Tensor) -> Tensor:
    squares = sum((axis[:, None] - axis) ** 2 for axis in positions.T)
    cube = (squares + 0.5).reciprocal() ** 3
    return (4 * cube * (cube - 1)).tril(-1).sum()


def particles(compiled: Compiler, x: Tensor, count: int) -> Tensor:
    """Each way of running gets the form that is faster for it."""
    positions = x.reshape(count, 3)
    if compiled is not eager:
        return compiled(_all_pairs)(positions)
    cube = (torch.pdist(positions) ** 2 + 0.5).reciprocal() ** 3
    return (4 * cube * (cube - 1)).sum()
