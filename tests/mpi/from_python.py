"""Runs on two ranks, with the name of an MPI library as its argument. It fails by an assertion."""

import subprocess
import sys
from pathlib import Path

import numpy as np
from mpi4py import MPI

import xad

shown = subprocess.check_output([f"mpicc.{sys.argv[1]}", "-show"], text=True).split()
flags = [flag for flag in shown if flag.startswith(("-I", "-L", "-l"))]
model = xad.load(Path(__file__).with_name("ring.c"), flags=flags)


def close(got, want):
    np.testing.assert_allclose(got, want, rtol=1e-12)


def check(comm):
    rank, size = comm.rank, comm.size
    xs = np.sin(np.arange(3.0 * size) + 1).reshape(size, 3)
    x, left, right = xs[rank], xs[rank - 1], xs[(rank + 1) % size]
    gradient = left**2 + 2 * x * right
    value, got = xad.value_and_grad(model.coupling)(x, 3, comm)
    close(value, x @ left**2)
    close(got, gradient)
    # It is another module, which must find the duplicate of `comm` that the first has made.
    pullback = xad.vjp(model.master if rank == 0 else model.coupling, x, 3, comm)[1]
    close(pullback(1.0)[0], gradient)
    close(pullback(float(rank == 0))[0], (rank == 0) * left**2 + (rank == size - 1) * 2 * x * right)
    tangents = xad.vmap(lambda v: xad.jvp(model.coupling, (x, 3, comm), (v, None, None))[1])
    close(tangents(np.eye(3)), left**2 + 2 * x * left)
    # Only rank 0 has a tangent.
    tangent = xad.jvp(model.coupling, (x, 3, comm), (None if rank else np.ones(3), None, None))[1]
    close(tangent, np.sum((rank == 0) * left**2 + (rank == 1 % size) * 2 * x * left))

    # Only rank 0 gives the call its argument, and only the last rank uses the result.
    def partly(y):
        value = model.coupling(x if rank else y, 3, comm)
        return value if rank == size - 1 else 0 * np.sum(y)

    want = (rank == 0) * ((size == 1) * left**2 + (size <= 2) * 2 * x * right)
    close(xad.grad(partly)(x), want)


check(MPI.COMM_WORLD)
for colour in (0, MPI.COMM_WORLD.rank):
    part = MPI.COMM_WORLD.Split(colour, -MPI.COMM_WORLD.rank)
    check(part)
    part.Free()
