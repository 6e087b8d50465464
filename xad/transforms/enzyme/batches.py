"""Matches the arguments of `__enzyme_batch` to a function's parameters."""

from xad.dialects.ad import Activity
from xad.transforms.enzyme.arguments import Matcher


class BatchMatcher(Matcher):
    """A matcher whose arguments are one for each lane, one for all, or a strided buffer."""

    MARKERS = ("vector", "scalar", "buffer", "xad_callee")
    SHARED = Activity.SCALAR

    def _parameter(self, index: int, what: str) -> int:
        marker = self._take_marker(*self.MARKERS) or "vector"
        stride = self.reader.stride(self.primals, what) if marker == "buffer" else None
        if stride:
            self._take_marker("vector")
        types = self.types[index : index + self._count(index, None)]
        if marker in ("scalar", "xad_callee"):
            layout = Activity.SCALAR
            pieces = [[x] for x in self.reader.take(self.primals, types, what)]
        else:
            is_stacked, pieces = self._lanes(self.primals, types, what, stride)
            layout = Activity.BUFFER if is_stacked else Activity.VECTOR
        self.found.activities += [layout] * len(types)
        self.found.operands += (value for piece in pieces for value in piece)
        return len(types)
