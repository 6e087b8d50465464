"""Gives generic ops their names back where they have one, for readers and for later passes."""

from xdsl.ir import Attribute, Operation

from xad.analysis.decisions import STEERS
from xad.dialects.affine_maps import is_permutation, maps_attribute, plain_axes, projection
from xad.dialects.build import Builder, Values
from xad.dialects.types import is_array
from xad.ir.generics import Generic


def named(op: Operation, b: Builder) -> Values | None:
    g = Generic(op)
    if len(g.outs) > 1 or not (found := _contraction(g) or _move(g)):
        return None
    name, properties = found
    properties["operandSegmentSizes"] = op.properties["operandSegmentSizes"]
    body = op.detach_region(0)
    return b.op(f"linalg.{name}", op.operands, op.result_types, [body], (), **properties).results


def _move(g: Generic) -> tuple[str, dict[str, Attribute]] | None:
    if len(g.ins) != 1 or g.inner or g.yielded[0] is not g.body.args[0]:
        return None
    source, target = g.operands
    is_copy = is_array(source.value.type)
    fits = is_permutation(target.map) and (not is_copy or source.map == target.map)
    return ("copy" if is_copy else "fill", {}) if fits and not g.has_recurrence else None


def _contraction(g: Generic) -> tuple[str, dict[str, Attribute]] | None:
    # A named op would lose the mark that keeps its sum in order.
    if not g.factors or len(g.ins) != 2 or g.has_recurrence or STEERS in g.op.attributes:
        return None
    left, right, out = subscripts = [plain_axes(operand.map) for operand in g.operands]
    if any(None in each or len(set(each)) < len(each) for each in subscripts):
        return None
    summed = [loop for loop in left if loop not in out]
    if not summed or set(summed) != set(right) - set(out) or not set(out) <= {*left, *right}:
        return None
    order = [*out, *summed]
    maps = [projection(g.rank, map(order.index, each)) for each in subscripts]
    *batch, m, n = [None, None, *out][min(len(out), 2) :]
    is_product = len(summed) == 1 and left[:-2] == batch == right[:-2]
    is_product = is_product and {*left[-2:]} == {m, *summed} and {*right[-2:]} == {n, *summed}
    name = {2: "matmul", 3: "batch_matmul"}.get(len(out)) if is_product else None
    return name or "contract", {"indexing_maps": maps_attribute(maps)}
