"""Wraps an MLIR function in a request for its derivative, as Enzyme's `--enzyme-wrap` does.

For `infn=f outfn=df mode=ReverseModeCombined argTys=enzyme_active retTys=enzyme_active`:

    func.func private @df(%x: f64, %seed: f64) -> f64 {
      %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed] : (f64, f64) -> f64
      return %dx : f64
    }
"""

from collections.abc import Sequence

from xdsl.dialects.builtin import ModuleOp, StringAttr, SymbolRefAttr
from xdsl.ir import Block, Operation
from xdsl.utils.exceptions import VerifyException

from xad.dialects.ad.requests import Activity, AutodiffOp, FwddiffOp
from xad.dialects.build import Builder, erase
from xad.dialects.functions import is_defined, is_function, symbol_name
from xad.dialects.locations import error_at
from xad.dialects.ops import FuncOp
from xad.errors import XadError
from xad.ir.symbols import Symbols, private_function

_MODES = {"ForwardMode": FwddiffOp, "ReverseModeCombined": AutodiffOp}
_ARGUMENTS = {
    "enzyme_const": Activity.CONST,
    "enzyme_active": Activity.ACTIVE,
    "enzyme_dup": Activity.DUP,
    "enzyme_dupnoneed": Activity.DUP_NONEED,
}
# Only `enzyme_dup` keeps the value of a result.
_RESULTS = _ARGUMENTS | {
    "enzyme_const": Activity.CONST_NONEED,
    "enzyme_active": Activity.ACTIVE_NONEED,
}


def wrap_function(
    module: ModuleOp,
    name: str,
    new_name: str,
    mode: str,
    arguments: Sequence[str],
    results: Sequence[str],
) -> None:
    """Adds the derivative of `name` as `new_name`, or with no new name puts it in its place."""
    symbols = Symbols(module)
    function = symbols.get(name)
    if not (function and is_function(function) and is_defined(function)):
        raise _option_error(f"there is no function '{name}' with a body", "name one with infn=")
    if new_name in symbols:
        raise _option_error(f"there is already a symbol '{new_name}'", "choose another outfn=")
    if mode not in _MODES:
        raise _option_error(f"there is no mode '{mode}'", f"use {' or '.join(_MODES)}")
    if unknown := {*arguments, *results} - _ARGUMENTS.keys():
        remedy = f"use one of {', '.join(_ARGUMENTS)}"
        raise _option_error(f"there is no activity '{min(unknown)}'", remedy)
    if not new_name:
        _rename(function, symbols.unused(f"{name}_primal"), module)

    kind, callee = _MODES[mode], symbol_name(function)
    activities = [_ARGUMENTS[word] for word in arguments], [_RESULTS[word] for word in results]
    # A request with no operands is enough to check the activities and to list the types.
    model = kind(callee, (), *activities, ())
    module.body.block.add_op(model)
    try:
        model.verify_activities()
        inputs = [type for _, type in model.expected_operands(function)]
        outputs = [type for _, type in model.expected_results(function)]
    except VerifyException as error:
        remedy = "list an activity for each argument in argTys=, and for each result in retTys="
        raise error_at(function, f"--enzyme-wrap does not fit: {error}", remedy) from None
    erase(model)

    b = Builder(Block(arg_types=inputs), None, function.location)
    request = b.insert(kind(callee, b.block.args, *activities, outputs))
    request.location = function.location
    b.op("func.return", request.results)
    wrapper = symbols.add(private_function(new_name or name, b.block, outputs))
    wrapper.location = function.location
    if not new_name:
        del wrapper.properties["sym_visibility"]


def _option_error(problem: str, remedy: str) -> XadError:
    return XadError(f"error: in --enzyme-wrap: {problem}\n  help: {remedy}")


def _rename(function: Operation, name: str, module: ModuleOp) -> None:
    """Renames a function, and keeps its callers calling it."""
    old = SymbolRefAttr(symbol_name(function))
    function.properties["sym_name"] = StringAttr(name)
    if isinstance(function, FuncOp):
        function.properties["sym_visibility"] = StringAttr("private")
    for op in module.walk():
        for table in (op.properties, op.attributes):
            table.update({key: SymbolRefAttr(name) for key in table if table[key] == old})
