"""The dialects that xad reads and writes. Each is loaded when it is first named."""

from functools import cache, partial
from importlib import import_module

from xdsl.context import Context
from xdsl.ir import Dialect, Operation

_DIALECTS = {
    "ad": ("xad.dialects.ad", "AD"),
    "arith": ("xdsl.dialects.arith", "Arith"),
    "builtin": ("xdsl.dialects.builtin", "Builtin"),
    "cf": ("xdsl.dialects.cf", "Cf"),
    "func": ("xdsl.dialects.func", "Func"),
    "llvm": ("xad.dialects.llvm", "LLVM"),
    "math": ("xdsl.dialects.math", "Math"),
    "memref": ("xdsl.dialects.memref", "MemRef"),
    "scf": ("xdsl.dialects.scf", "Scf"),
    "ub": ("xdsl.dialects.ub", "UB"),
}


def _load(module: str, name: str) -> Dialect:
    return getattr(import_module(module), name)


def make_context(allow_unregistered: bool = False) -> Context:
    """A new context that knows every dialect of xad's."""
    context = Context(allow_unregistered)
    for name, source in _DIALECTS.items():
        context.register_dialect(name, partial(_load, *source))
    return context


_CONTEXT = make_context()


@cache
def op_class(name: str) -> type[Operation]:
    """The class of the op called `name`, such as "llvm.load"."""
    return _CONTEXT.get_op(name)
