"""NumPy's functions on traced arrays, each written with the few primitives of `traced`.

So none has a derivative, a batching rule or a lowering of its own. Importing this package registers
them. To add one, write it with other NumPy functions, and use it in tests/api/numpy_cases.py:

    @implements(np.ptp)
    def _ptp(a: Value, axis: Axes = None) -> Value:
        return np.max(a, axis) - np.min(a, axis)
"""

# pyright: reportUnusedImport=false
from xad.api.numpy_functions import (  # noqa: F401
    arranging,
    decompositions,
    fourier,
    linear_algebra,
    products,
    reductions,
    sorting,
    ufuncs,
)
