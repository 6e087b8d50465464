"""Lets the transformations take Numba's `njit` and `cfunc` functions, by way of their LLVM IR.

Such a function becomes a jitted one that makes a single native call. For each set of shapes, Numba
compiles an entry that takes pointers as C does. For a function from a vector to a number it is:

    def entry(a0, out0):
        results = (function(carray(a0, (5,))),)
        out0[0] = results[0]
        return 0
"""

# pyright: reportMissingImports=false, reportAttributeAccessIssue=false
# pyright: reportPrivateImportUsage=false

import inspect
import sys
from collections.abc import Callable, Sequence
from functools import update_wrapper
from typing import Any

import numpy as np

from xad.api.modules import in_memory
from xad.api.modules.functions import Function, load
from xad.api.signatures.llvm_text import llvm_type
from xad.api.signatures.signature import DType, Scalar, Shape
from xad.api.staging.jitted import Jitted
from xad.api.traced.operations import cast, reshape
from xad.api.traced.tracing import Value, as_value
from xad.api.values import pytrees
from xad.errors import XadError

_Output = tuple[Shape, DType]


def _c_type(dtype: DType) -> str:
    return {"float64": "double", "float32": "float", "bool": "bool"}.get(dtype.name, f"{dtype}_t")


def _example(x: Any) -> Any:
    """Returns a plain argument like `x`. An integer may be a length, so its value is needed."""
    if x.dtype.kind != "f":
        return np.zeros(x.shape, x.dtype) if x.ndim else x.dtype.type(int(x))
    return np.random.default_rng(0).uniform(0.5, 1, x.shape).astype(x.dtype)[()]


def _entry_source(inputs: Sequence[str], shapes: Sequence[Shape], is_tuple: bool) -> str:
    """Returns the Python of the entry, given an expression for each argument of the function."""
    names = [f"a{n}" for n in range(len(inputs))] + [f"out{n}" for n in range(len(shapes))]
    lines = [f"results = (function({', '.join(inputs)}){'' if is_tuple else ','})"]
    for n, shape in enumerate(shapes):
        if shape:
            lines.append(f"if results[{n}].shape != {shape}: return 1")
            lines.append(f"for i, element in enumerate(results[{n}].flat): out{n}[i] = element")
        else:
            lines.append(f"out{n}[0] = results[{n}]")
    return "\n ".join([f"def entry({', '.join(names)}):", *lines, "return 0"])


class _NumbaCall:
    """Calls the code of a Numba function on traced values."""

    def __init__(self, original: Any) -> None:
        from xad.api.staging.numba_copies import python_of  # It imports Numba.

        python = python_of(original)
        update_wrapper(self, python, updated=())
        self._name = python.__name__
        self._original = original
        self._declared = None if hasattr(original, "overloads") else original._sig.args
        self._copies: dict[tuple[Any, ...], Any] = {}
        """The `Copies` for each list of argument types."""
        self._versions: dict[Any, Any] = {}
        """What Numba had compiled of the original when the last copy was made."""

    def is_recompiled(self) -> bool:
        """Returns whether Numba has dropped code that a copy stands for."""
        return any(self._original.overloads.get(key) is not x for key, x in self._versions.items())

    def _copies_for(self, types: tuple[Any, ...]) -> Any:
        """Returns copies that compute what the originals do, compiled for these argument types."""
        from xad.api.staging.numba_copies import Copies, unoptimised
        from xad.api.staging.numba_frozen import check_unchanged

        if types in self._copies:
            return self._copies[types]
        copies = Copies()
        copy = copies.of(self._original)
        if copies.with_variables and self._declared is None:
            # Numba has to freeze the values now, as it would for a call, and not later.
            if self._original._can_compile:
                self._original.compile(types)
            self._versions = dict(self._original.overloads)
        for original in copies.with_variables:
            check_unchanged(original)
        # This comes last, since Numba would reuse the unoptimised parts of its library for a check.
        with unoptimised():
            copy.compile(types)
        return self._copies.setdefault(types, copies)

    def _types(self, inputs: Sequence[Value]) -> tuple[Any, ...]:
        import numba

        elements = (numba.from_dtype(x.dtype) for x in inputs)
        pairs = zip(elements, inputs, strict=True)
        return self._declared or tuple(
            numba.types.Array(element, x.ndim, "C") if x.ndim else element for element, x in pairs
        )

    def _outputs(self, copy: Any, inputs: Sequence[Value]) -> tuple[list[_Output], bool]:
        """Returns the shape and dtype of each result, and whether the function gives a tuple."""
        from numba import types
        from numba.np.numpy_support import as_dtype

        returned: Any = copy.overloads[self._types(inputs)].signature.return_type
        is_tuple = bool(isinstance(returned, types.BaseTuple))
        results = [each for each in (returned if is_tuple else [returned]) if each != types.none]
        if all(isinstance(each, types.Float | types.Integer | types.Boolean) for each in results):
            return [((), as_dtype(each)) for each in results], is_tuple
        if not all(isinstance(each, types.Number | types.Array) for each in results):
            raise XadError(f"{self._name} returns {returned}\n  help: return numbers and arrays")
        # Only a run can tell a shape. The entry checks that every later run agrees.
        found: Any = copy(*map(_example, inputs))
        arrays = map(np.asarray, found if is_tuple else [found])
        return [(x.shape, x.dtype) for x in arrays], is_tuple

    def _load(
        self, copies: Any, inputs: Sequence[Value], outputs: Sequence[_Output], is_tuple: bool
    ) -> Function:
        """Has Numba compile the entry, and loads its IR."""
        import numba

        from xad.api.staging import numba_ir  # It imports LLVM, which is slow.

        expressions = [
            f"carray(a{n}, {x.shape})" if isinstance(type, numba.types.Array) else f"a{n}"
            for n, (x, type) in enumerate(zip(inputs, self._types(inputs), strict=True))
        ]
        scope: dict[str, Any] = {"function": copies.of(self._original), "carray": numba.carray}
        exec(_entry_source(expressions, [shape for shape, _ in outputs], is_tuple), scope)
        dtypes = [*(x.dtype for x in inputs), *(dtype for _, dtype in outputs)]
        are_pointers = [*(x.ndim > 0 for x in inputs), *[True] * len(outputs)]
        in_numba: list[Any] = []
        in_llvm: list[str] = []
        in_c: list[str] = []
        for n, (dtype, is_pointer) in enumerate(zip(dtypes, are_pointers, strict=True)):
            element = numba.from_dtype(dtype)
            in_numba.append(numba.types.CPointer(element) if is_pointer else element)
            in_llvm.append("ptr" if is_pointer else llvm_type(Scalar(dtype)))
            if n < len(inputs):
                in_c.append(f"{_c_type(dtype)} {'*' if is_pointer else ''}argument{n}")
            else:
                size = int(np.prod(outputs[n - len(inputs)][0]))
                in_c.append(f"out {_c_type(dtype)} result{n}[{size}]")
        options: dict[str, Any] = {"no_cpython_wrapper": True}
        entry = numba.njit(tuple(in_numba), **options)(scope["entry"])
        (compiled,) = entry.overloads.values()
        text = copies.llvm_of(compiled.library)
        text = numba_ir.standalone(text, compiled.fndesc.mangled_name, in_llvm, copies.addresses())
        prototype = f"void {numba_ir.ENTRY}({', '.join(in_c)})"
        with in_memory.holding(text.encode(), f"{self._name.strip('<>')}.ll") as path:
            return load(path, signatures=[prototype])[numba_ir.ENTRY]

    def _converted(self, position: int, value: Any) -> Value:
        from numba import types
        from numba.np.numpy_support import as_dtype

        if not pytrees.is_array(value):
            raise XadError(
                f"{self._name}: argument {position} is {pytrees.describe(value)}\n"
                "  help: xad passes only numbers and arrays to a Numba function"
            )
        x = as_value(value)
        if self._declared is None:
            return cast(x, np.uint8) if x.dtype == bool and not x.ndim else x
        type = self._declared[position]
        is_pointer = isinstance(type, types.CPointer)
        dtype = as_dtype(type.dtype if is_pointer else type)
        if is_pointer != (x.ndim > 0) or not np.can_cast(x.dtype, dtype, "same_kind"):
            problem = f"must be {type}, not {pytrees.describe(value)}"
            raise XadError(f"{self._name}: argument {position} {problem}")
        return cast(x, dtype)

    def __call__(self, *given: Any, **named: Any) -> Any:
        from xad.api.staging.numba_copies import python_of, unoptimised

        bound = inspect.signature(python_of(self._original)).bind(*given, **named)
        bound.apply_defaults()
        inputs = [self._converted(n, value) for n, value in enumerate(bound.args)]
        copies = self._copies_for(self._types(inputs))
        with unoptimised():
            outputs, is_tuple = self._outputs(copies.of(self._original), inputs)
            function = self._load(copies, inputs, outputs, is_tuple)
        # With no results, its outputs are the arrays that it writes, as a loaded function's are.
        found = function._pure_call(inputs, {}).run()
        if not outputs:
            return found
        flat = found if len(outputs) > 1 else [found]
        results = [reshape(x, shape) for x, (shape, _) in zip(flat, outputs, strict=True)]
        return tuple(results) if is_tuple else results[0]


def from_numba(fun: Callable[..., Any]) -> Callable[..., Any]:
    """Returns a jitted function for one of Numba's, and any other function as it is."""
    if "numba" not in sys.modules:
        return fun
    from numba.core.ccallback import CFunc
    from numba.core.dispatcher import Dispatcher

    if not isinstance(fun, Dispatcher | CFunc):
        return fun
    if "_xad_jitted" not in vars(fun) or fun._xad_jitted._fun.is_recompiled():
        vars(fun)["_xad_jitted"] = Jitted(_NumbaCall(fun), (), ())
    return vars(fun)["_xad_jitted"]
