"""What is done to each input. A target returns its refusals, and whatever it raises is a fault."""

from contextlib import contextmanager

from xad.dialects.printer import print_module
from xad.dialects.registry import make_context
from xad.dialects.verify import verify
from xad.driver.resolve_requests import read_llvm
from xad.errors import XadError
from xad.frontend.ir import read_ir
from xad.frontend.mlir import decode_mlir, parse_mlir
from xad.llvm import native
from xad.llvm.export import export_module
from xad.llvm.importer import import_module
from xad.passes import LowerAutodiffPass, LowerLinalgPass


@contextmanager
def _noting(refusals):
    try:
        yield
    except XadError as error:
        refusals.append(str(error))


@contextmanager
def _own_work():
    """What xad has made itself must not be refused."""
    try:
        yield
    except XadError as error:
        raise AssertionError(f"xad refuses its own output: {error}") from None


def _export(module):
    LowerLinalgPass().apply(make_context(), module)
    text = export_module(module)
    with _own_work():
        native.parse(text, "exported.ll")


def _lower(module):
    LowerAutodiffPass().apply(make_context(), module)
    with _own_work():
        verify(module)
    _export(module)


def llvm(data):
    """Import and export the IR as it is, and then prepare and differentiate it."""
    refusals = []
    with _noting(refusals):
        imported = import_module(str(read_ir(data, "input.ll")))
        with _own_work():
            verify(imported)
        print_module(imported, debuginfo=True)
        _export(imported)
    with _noting(refusals):
        prepared = read_llvm(data, "input.ll")
        if b"enzyme_" in data:
            _lower(prepared)
    return refusals


def ad(data):
    """Parse, verify and print the MLIR, and then differentiate and export it."""
    refusals = []
    with _noting(refusals):
        module = parse_mlir(decode_mlir(data, "input.mlir"), "input.mlir")
        print_module(module)
        _lower(module)
    return refusals


TARGETS = {"llvm": llvm, "ad": ad}
