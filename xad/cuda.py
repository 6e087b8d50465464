"""A derivative of a CUDA `__device__` function, as the PTX of a kernel that CuPy can launch.

>>> kernel = xad.cuda.kernel("model.cu", "step", ["dup", "dup", "const"], arch="sm_90")
>>> kernel.to_cupy()(grid, block, (x, dx, y, dy, numpy.int32(n)))
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from xad.errors import XadError

__all__ = ["Kernel", "kernel"]

_REQUESTS = {"reverse": "__enzyme_autodiff", "forward": "__enzyme_fwddiff"}
_MOST_THREADS = 1024
_ACTIVITIES = ("const", "dup", "dupnoneed")
_NAME = re.compile(r"[A-Za-z_]\w*(::[A-Za-z_]\w*)*(<[\w:, *-]+>)?", re.A)
_COMPILER = "import sys; from xad.tools.cc import main; sys.exit(main())"


@dataclass(frozen=True)
class Kernel:
    """A compiled kernel, which takes each of the function's arguments followed by its shadows."""

    name: str
    ptx: str

    def to_cupy(self) -> Any:  # noqa: ANN401
        """Returns a `cupy.RawKernel`, loaded on the current device."""
        try:
            cupy = import_module("cupy")
        except ImportError:
            raise XadError(
                "error: CuPy is not installed\n  help: pip install cupy-cuda13x"
            ) from None
        with tempfile.TemporaryDirectory(prefix="xad-") as folder:
            file = Path(folder, "kernel.ptx")
            file.write_text(self.ptx)
            return cupy.RawModule(path=str(file)).get_function(self.name)


def _kernel_name(function: str, mode: str) -> str:
    return re.sub(r"\W+", "_", f"xad_{function}_{mode}")


def _wrapper(
    function: str, activities: Sequence[str], mode: str, width: int, threads: int = _MOST_THREADS
) -> str:
    """Returns the kernel's source, to follow the user's. The compiler deduces its types."""
    parameters: list[str] = []
    arguments = [f"xad_python::enzyme_width, {width}"] if width > 1 else []
    for n, activity in enumerate(activities):
        type = f"decltype(xad_python::parameter<{n}>({function}))"
        shadows = [f"d{n}_{lane}" for lane in range(0 if activity == "const" else width)]
        parameters += f"{type} x{n}", *(f"xad_python::ShadowOf<{type}> {d}" for d in shadows)
        arguments += f"xad_python::enzyme_{activity}", f"x{n}", *shadows
    return f"""
namespace xad_python {{
extern __device__ int enzyme_const, enzyme_dup, enzyme_dupnoneed, enzyme_width;
__device__ void {_REQUESTS[mode]}_for_python(void *, ...);
template <int N, class R, class... P>
__device__ __type_pack_element<N, P...> parameter(R (*)(P...));
template <class R, class... P> constexpr int count(R (*)(P...)) {{ return sizeof...(P); }}
template <class R, class... P> __device__ R result(R (*)(P...));
template <class T> struct Shadow {{ using type = T; }};
template <class T> struct Shadow<const T *> {{ using type = T *; }};
template <class T> using ShadowOf = typename Shadow<T>::type;
}}
extern "C" __global__ void __launch_bounds__({threads}, 1)
{_kernel_name(function, mode)}({", ".join(parameters)}) {{
  static_assert(xad_python::count({function}) == {len(activities)}, "xad: wrong count");
  static_assert(__is_same(decltype(xad_python::result({function})), void), "xad: has a result");
  xad_python::{_REQUESTS[mode]}_for_python({", ".join([f"(void *){function}", *arguments])});
}}
"""


def _check(function: object, activities: Sequence[object], mode: object, width: object) -> None:
    """Raises an error for any argument of `kernel` that cannot go into source text."""
    if not (isinstance(function, str) and _NAME.fullmatch(function)):
        raise XadError(
            f"error: {function!r} is not the name of a function\n  help: give it as C++ would"
        )
    if isinstance(activities, str) or not all(word in _ACTIVITIES for word in activities):
        raise XadError(
            f"error: the activities cannot be {activities!r}\n"
            f"  help: give a list with one of {', '.join(_ACTIVITIES)} for each parameter"
        )
    if mode not in tuple(_REQUESTS):
        raise XadError(f"error: there is no mode {mode!r}\n  help: use 'reverse' or 'forward'")
    if not isinstance(width, int) or width < 1:
        raise XadError(f"error: the width cannot be {width!r}\n  help: give a whole number from 1")


def _explained(report: str, source: str, function: str) -> str:
    """Returns the compiler's `report`, or a plain message if an assertion of the wrapper failed."""
    if re.search("error: static.*xad: has a result", report):
        problem = f"'{function}' returns a value, which a kernel cannot"
        return f"{source}: error: {problem}\n  help: have it store its result through a pointer"
    counts = re.search(
        r"error: static[^\n]*xad: wrong count.*?evaluates to '(\d+) ==", report, re.S
    )
    if counts or "out of bounds index" in report:
        has = f"{counts[1]} parameters" if counts else "fewer parameters than that"
        return f"{source}: error: '{function}' has {has}\n  help: give one activity for each"
    return report.rstrip()


def kernel(
    source: str | os.PathLike[str],
    function: str,
    activities: Sequence[str],
    *,
    mode: str = "reverse",
    width: int = 1,
    arch: str = "sm_75",
    threads: int = _MOST_THREADS,
    flags: Sequence[str] = (),
) -> Kernel:
    """Returns a kernel in which each thread differentiates its call of `function` in `source`.

    `activities` has "const", "dup" or "dupnoneed" for each parameter. `flags` are those of xad-cc.
    `threads` is the most that a block will have. With fewer, each may use more registers.
    """
    _check(function, activities, mode, width)
    if threads not in range(1, _MOST_THREADS + 1):
        raise XadError(
            f"error: a block cannot have {threads!r} threads\n  help: give 1 to {_MOST_THREADS}"
        )
    if not os.path.isfile(source := os.fspath(source)):
        raise XadError(f"{source}: error: no such file")
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        wrapper = Path(folder, "kernel.cu")
        wrapper.write_text(_wrapper(function, activities, mode, width, int(threads)))
        command = [sys.executable, "-c", _COMPILER, "--cuda-device-only", f"--cuda-gpu-arch={arch}"]
        command += [*flags, "-include", os.path.abspath(source), "-S", str(wrapper), "-o", "-"]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise XadError(_explained(done.stderr, source, function))
    sys.stderr.write(done.stderr)
    return Kernel(_kernel_name(function, mode), done.stdout)
