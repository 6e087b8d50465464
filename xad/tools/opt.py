"""The entry point of xad-opt. `pipelines` does the work."""

import sys
from collections.abc import Sequence

from xad.tools.common import run_tool


def _run(arguments: Sequence[str]) -> int:
    # xDSL is slow to import, and an interrupt meanwhile must be reported like any other.
    from xad.tools.pipelines import optimise

    return optimise(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    return run_tool(lambda: _run(sys.argv[1:] if arguments is None else arguments))
