"""Runs the steps from array-level MLIR to `linalg.generic` on memrefs, in order."""

from collections.abc import Collection
from functools import partial

from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.utils.exceptions import VerifyException

from xad.dialects.ad.requests import RequestOp
from xad.dialects.build import Builder, Values
from xad.dialects.locations import error_at
from xad.dialects.ops import FuncOp
from xad.dialects.types import is_tensor
from xad.ir.symbols import Symbols
from xad.transforms.arrays import affine, index, packing, tensors, transfers, vectors
from xad.transforms.arrays.aliasing import mark_overlaps
from xad.transforms.arrays.bufferise import bufferise
from xad.transforms.arrays.complex import lower_complex
from xad.transforms.arrays.flatten_vectors import flatten
from xad.transforms.arrays.forall import lower_forall
from xad.transforms.arrays.fusion import fuse
from xad.transforms.arrays.generalise import generalise
from xad.transforms.arrays.omp import lower_omp
from xad.transforms.arrays.requests import lower_tensor_requests
from xad.transforms.arrays.rewriting import Lowering, rewrite, values_in
from xad.transforms.arrays.short_cuts import gather_short_cuts
from xad.transforms.arrays.siblings import merge_siblings
from xad.transforms.arrays.slices import fuse_slices
from xad.transforms.arrays.temporaries import drop_unread
from xad.transforms.arrays.tensor_abi import note_interfaces
from xad.transforms.canonicalise_scf import structure_function


def _checked(lowering: Lowering, op: Operation, b: Builder) -> Values | None:
    """Applies a vector op's lowering, which also checks its shapes by working out its lanes."""
    try:
        results = lowering(op, b)
        if results is not None and tuple(x.type for x in results) != op.result_types:
            raise ValueError("its results have the wrong types")
    except (ValueError, LookupError, VerifyException) as error:
        remedy = f"correct the operands, types or attributes of this '{op.name}'"
        raise error_at(op, f"invalid '{op.name}': {error}", remedy) from None
    return results


def _has_tensors_in_blocks(function: Operation) -> bool:
    has_branches = any(op.successors for op in function.walk())
    return has_branches and any(is_tensor(x.type) for x in values_in(function))


def _lower_vectors(root: Operation, symbols: Symbols) -> None:
    on_lanes = vectors.LOWERINGS | transfers.LOWERINGS
    on_lanes["vector.print"] = partial(vectors.print_values, symbols)
    rewrite(root, {name: partial(_checked, lowering) for name, lowering in on_lanes.items()})


def import_dialects(module: ModuleOp, kept: Collection[Operation] = ()) -> None:
    """Lowers the dialects that xad only reads. The functions `kept` keep their omp ops."""
    present = {op.dialect_name() for op in module.walk()}
    if present & {"stablehlo", "chlo"}:
        from xad.transforms.stablehlo.lowering import lower_stablehlo  # Few builds need it.

        lower_stablehlo(module)
    if "omp" in present:
        lower_omp(Symbols(module), kept)


def lower_shorthands(root: Operation) -> None:
    """Lowers what `scf`, `arith` and plainer ops on tensors can say as well."""
    lowerings = affine.LOWERINGS | index.LOWERINGS | packing.LOWERINGS
    rewrite(root, lowerings | {"scf.forall": lower_forall})


def lower_arrays(module: ModuleOp, fuses: bool = True, kept: Collection[Operation] = ()) -> None:
    """Lowers all array-level ops but `linalg.generic`, and replaces all tensors by memrefs.

    The top-level ops that are `kept` stay as they are.
    """
    import_dialects(module, kept)
    symbols = Symbols(module)

    def roots() -> list[Operation]:
        return [op for op in module.ops if op not in kept] if kept else [module]

    for root in roots():
        note_interfaces(root)
        lower_shorthands(root)
        _lower_vectors(root, symbols)
        # Bufferisation follows tensors through structured control flow only.
        for function in [op for op in root.walk() if isinstance(op, FuncOp)]:
            if _has_tensors_in_blocks(function):
                structure_function(function)
        generalise(root, symbols)
    mark_overlaps(module, symbols)
    for root in roots():
        rewrite(root, tensors.LOWERINGS)
    lower_tensor_requests(symbols)
    is_last = not any(isinstance(op, RequestOp) for op in module.walk())
    for root in roots():
        if fuses:
            fuse(root, is_last)
        if not is_last:
            gather_short_cuts(root)
        if fuses and is_last:
            fuse_slices(root)
            merge_siblings(root)
        bufferise(root, symbols, is_last)
        lower_complex(root, symbols)
        flatten(root)
        drop_unread(root)
