"""Trains a PyTorch network to aim a ball, through the C simulator in throw.c.

It sees no example of a good throw: the gradient of each miss comes back through the flight.
"""

from pathlib import Path

import torch

import xad
import xad.torch

SIGNATURE = "void throw_ball(const double velocity[3], const double wind[2], out double landing[2])"
REACH, GUST, STEPS, BATCH = 15.0, 5.0, 400, 64


class Flight(torch.nn.Module):
    """A layer with no weights: from a batch of throws and winds to where the balls land."""

    def __init__(self) -> None:
        super().__init__()
        model = xad.load(Path(__file__).with_name("throw.c"), signatures=[SIGNATURE])
        self.throw_balls = xad.torch.wrap(xad.vmap(model.throw_ball))

    def forward(self, velocity: torch.Tensor, wind: torch.Tensor) -> torch.Tensor:
        return self.throw_balls(velocity.double(), wind.double()).to(velocity.dtype)


class Thrower(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.aim = torch.nn.Sequential(
            torch.nn.Linear(4, 32), torch.nn.Tanh(), torch.nn.Linear(32, 3)
        )
        self.flight = Flight()

    def forward(self, target: torch.Tensor, wind: torch.Tensor) -> torch.Tensor:
        velocity = 10 * self.aim(torch.cat([target / REACH, wind / GUST], dim=1))
        return self.flight(velocity + torch.tensor([0.0, 0.0, 8.0]), wind)


def misses(thrower: Thrower, count: int) -> torch.Tensor:
    """In metres, at random targets and in random winds."""
    target, wind = (scale * (2 * torch.rand(count, 2) - 1) for scale in (REACH, GUST))
    return (thrower(target, wind) - target).norm(dim=1)


def main() -> None:
    torch.manual_seed(0)
    thrower = Thrower()
    optimiser = torch.optim.Adam(thrower.parameters(), lr=0.02)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for step in range(STEPS + 1):
        if step % 100 == 0:
            with torch.no_grad():
                print(f"step {step:3}: mean miss {misses(thrower, 1000).mean():5.2f} m")
        optimiser.zero_grad()
        misses(thrower, BATCH).square().mean().backward()
        optimiser.step()
        schedule.step()


if __name__ == "__main__":
    main()
