"""Turns generic ops back into named ones where it can, for readers and for later passes."""

from xdsl.ir import Attribute, Operation

from xad.dialects.affine_maps import is_permutation, maps_attribute, plain_axes, projection
from xad.dialects.build import Builder, Values
from xad.dialects.linalg.named import contraction_maps
from xad.dialects.types import is_array
from xad.ir.generics import Generic


def named(op: Operation, b: Builder) -> Values | None:
    """Builds the named op that a generic op is, and returns its results. None if it has no name."""
    generic = Generic(op)
    if len(generic.outs) > 1 or not (found := _contraction(generic) or _move(generic)):
        return None
    name, properties = found
    properties["operandSegmentSizes"] = op.properties["operandSegmentSizes"]
    body = op.detach_region(0)
    new = b.op(f"linalg.{name}", op.operands, op.result_types, [body], (), **properties)
    new.attributes = op.attributes
    return new.results


def _move(generic: Generic) -> tuple[str, dict[str, Attribute]] | None:
    """Returns the name and the properties of a `linalg.copy` or `linalg.fill`, if it is one."""
    if len(generic.ins) != 1 or generic.inner or generic.yielded[0] is not generic.body.args[0]:
        return None
    source, target = generic.operands
    is_copy = is_array(source.value.type)
    fits = is_permutation(target.map) and (not is_copy or source.map == target.map)
    return ("copy" if is_copy else "fill", {}) if fits and not generic.has_recurrence else None


def _contraction(generic: Generic) -> tuple[str, dict[str, Attribute]] | None:
    """Returns the name and the properties of a matmul or a `linalg.contract`, if it is one."""
    if not generic.factors or len(generic.ins) != 2 or generic.has_recurrence:
        return None
    left, right, out = subscripts = [plain_axes(operand.map) for operand in generic.operands]
    if any(None in each or len(set(each)) < len(each) for each in subscripts):
        return None
    summed = [loop for loop in left if loop not in out]
    if not summed or set(summed) != set(right) - set(out) or not set(out) <= {*left, *right}:
        return None
    order = [*out, *summed]
    maps = [projection(generic.rank, map(order.index, each)) for each in subscripts]
    for name in ("dot", "matvec", "vecmat"):
        if maps == contraction_maps(name):
            return name, {}
    name = "contract"
    if len(out) in (2, 3) and len(summed) == 1:
        *batch, m, n = out
        # Either factor of a matmul may be transposed.
        is_product = {*left[-2:]} == {m, *summed} and {*right[-2:]} == {n, *summed}
        if is_product and left[:-2] == batch == right[:-2]:
            name = "batch_matmul" if batch else "matmul"
    return name, {"indexing_maps": maps_attribute(maps)}
