"""The Julia package: the example of its page, and the tests in julia_gradients.jl."""

import re
from pathlib import Path

import pytest

from tests.support import run

HERE = Path(__file__).parent


@pytest.mark.slow
def test_gradients(tmp_path):
    page = (HERE.parents[1] / "docs" / "julia.md").read_text()
    (example,) = re.findall(r"```julia\n(.*?)```", page, re.S)
    (tmp_path / "fit.jl").write_text(example)
    folder = run("xad-cc", "--print-julia-dir").strip()
    paths = {"JULIA_LOAD_PATH": f"{folder}:", "JULIA_DEPOT_PATH": f"{tmp_path}:"}
    # Julia's own compiling is most of the time, so both share one process, which neither optimises
    # nor precompiles.
    flags = "--startup-file=no", "-O0", "--compiled-modules=existing", "--load", "fit.jl"
    printed = run("julia", *flags, HERE / "julia_gradients.jl", cwd=tmp_path, env=paths)
    assert printed.startswith("[2.0, 0.5]\n")
