"""The steps from array-level MLIR to `linalg.generic` on memrefs, in order."""

from functools import partial

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.utils.exceptions import VerifyException

from xad.arrays import affine, tensors, transfers, vectors
from xad.arrays.bufferise import bufferise
from xad.arrays.complex import lower_complex
from xad.arrays.forall import lower_forall
from xad.arrays.fusion import fuse
from xad.arrays.interfaces import note_interfaces
from xad.arrays.lanes import flatten
from xad.arrays.overlaps import mark_overlaps
from xad.arrays.requests import lower_tensor_requests
from xad.arrays.rewriting import Lowering, rewrite, values_in
from xad.arrays.structured import generalise
from xad.arrays.temporaries import drop_unread
from xad.dialects.build import Builder, Values
from xad.dialects.locations import refusal
from xad.dialects.symbols import Symbols
from xad.dialects.types import is_tensor
from xad.normalise.regions import structure_function


def _checked(lowering: Lowering, op: Operation, b: Builder) -> Values | None:
    """The shapes of a vector op are checked by working out its lanes."""
    try:
        results = lowering(op, b)
        if results is not None and tuple(x.type for x in results) != op.result_types:
            raise ValueError("its results have the wrong types")
    except (ValueError, LookupError, VerifyException) as error:
        remedy = f"correct the operands, types or attributes of this '{op.name}'"
        raise refusal(op, f"invalid '{op.name}': {error}", remedy) from None
    return results


def _has_tensors_in_blocks(function: Operation) -> bool:
    has_branches = any(op.successors for op in function.walk())
    return has_branches and any(is_tensor(x.type) for x in values_in(function))


def lower_arrays(module: ModuleOp, fuses: bool = True) -> None:
    symbols = Symbols(module)
    note_interfaces(symbols)
    rewrite(module, affine.LOWERINGS | {"scf.forall": lower_forall})
    on_lanes = vectors.LOWERINGS | transfers.LOWERINGS
    on_lanes["vector.print"] = partial(vectors.print_values, symbols)
    rewrite(module, {name: partial(_checked, lowering) for name, lowering in on_lanes.items()})
    for function in module.ops:
        if function.name == "func.func" and _has_tensors_in_blocks(function):
            structure_function(function)
    generalise(module, symbols)
    mark_overlaps(symbols)
    rewrite(module, tensors.LOWERINGS)
    lower_tensor_requests(symbols)
    if fuses:
        fuse(module)
    bufferise(module, symbols)
    lower_complex(module, symbols)
    flatten(module)
    drop_unread(module)
