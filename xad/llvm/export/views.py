"""Prints the memref ops that read a descriptor or derive a new one, and touch no element."""

from collections.abc import Sequence

from xdsl.dialects.builtin import DYNAMIC_INDEX, UnrankedMemRefType
from xdsl.ir import Operation, SSAValue

from xad.llvm.export.descriptor import (
    Descriptor,
    add,
    is_number,
    mixed,
    multiply,
    product,
    ranked,
    row_major,
)
from xad.llvm.export.syntax import Unsupported, number, numbers, prop
from xad.llvm.export.writer import Writer, prints

_WINDOW = "static_offsets static_sizes static_strides"


def _is_unranked(value: SSAValue) -> bool:
    return isinstance(value.type, UnrankedMemRefType)


def _field(w: Writer, memref: SSAValue, index: str, type: str = "i64") -> str:
    """Loads the word at `index` of the descriptor that the unranked `memref` points to."""
    pointer = w.compute(f"getelementptr i64, ptr {w.parts([memref])[1]}, i64 {index}")
    return w.compute(f"load {type}, ptr {pointer}")


def _pointers(w: Writer, memref: SSAValue) -> tuple[str, str]:
    """Returns the allocation and the data pointer of a memref, ranked or not."""
    if _is_unranked(memref):
        return _field(w, memref, "0", "ptr"), _field(w, memref, "1", "ptr")
    return Descriptor.of(w, memref)[:2]


@prints("memref.rank")
def _rank(w: Writer, op: Operation) -> None:
    (memref,) = op.operands
    rank = w.parts([memref])[0] if _is_unranked(memref) else len(Descriptor.of(w, memref).sizes)
    w.bind(op.results[0], str(rank))


@prints("memref.dim")
def _dim(w: Writer, op: Operation) -> None:
    memref, axis = op.operands[0], w.value(op.operands[1])
    if _is_unranked(memref):
        # The sizes follow two pointers and the offset.
        w.bind(op.results[0], _field(w, memref, add(w, axis, "3")))
        return
    found = "poison"
    for index, size in enumerate(Descriptor.of(w, memref).sizes):
        if not is_number(axis):
            here = w.compute(f"icmp eq i64 {axis}, {index}")
            found = w.compute(f"select i1 {here}, i64 {size}, i64 {found}")
        elif int(axis) == index:
            found = size
    w.bind(op.results[0], found)


@prints("memref.extract_aligned_pointer_as_index")
def _pointer_as_index(w: Writer, op: Operation) -> None:
    w.define(op, f"ptrtoint ptr {_pointers(w, op.operands[0])[1]} to i64")


@prints("memref.extract_strided_metadata")
def _metadata(w: Writer, op: Operation) -> None:
    parts = w.parts(op.operands)
    w.bind_parts(op.results, [*parts[:2], "0", *parts[2:]])


@prints("memref.assume_alignment", knows="alignment")
def _assume_alignment(w: Writer, op: Operation) -> None:
    (memref,) = op.operands
    descriptor, element = Descriptor.of(w, memref), w.type(ranked(memref.type).element_type)
    first = descriptor.address(w, element, ["0"] * len(descriptor.sizes))
    w.do(f'call void @llvm.assume(i1 true) ["align"(ptr {first}, i64 {number(op, "alignment")})]')
    w.bind_parts(op.results, w.parts([memref]))


@prints("memref.distinct_objects")
def _distinct(w: Writer, op: Operation) -> None:
    w.bind_parts(op.results, w.parts(op.operands))


@prints("memref.cast")
def _cast(w: Writer, op: Operation) -> None:
    (source,), (result,) = op.operands, op.results
    if _is_unranked(source) == _is_unranked(result):
        w.bind_parts([result], w.parts([source]))
    elif _is_unranked(source):
        w.define(op, f"load {w.type(result.type)}, ptr {w.parts([source])[1]}")
    else:
        slot = w.alloca(w.type(source.type))
        w.do(f"store {w.typed(source)}, ptr {slot}")
        w.bind_parts([result], [str(ranked(source.type).get_num_dims()), slot])


def _window(w: Writer, op: Operation) -> list[list[str]]:
    """Returns the offsets, the sizes and the strides that `op` is given."""
    dynamic = iter(op.operands[1:])
    return [mixed(w, numbers(op, name), dynamic) for name in _WINDOW.split()]


@prints("memref.reinterpret_cast", knows=_WINDOW)
def _reinterpret(w: Writer, op: Operation) -> None:
    (offset,), sizes, strides = _window(w, op)
    Descriptor(*_pointers(w, op.operands[0]), offset, sizes, strides).bind(w, op.results[0])


def _kept_axes(sizes: Sequence[int], shape: Sequence[int]) -> list[int]:
    """Returns the axes of a subview that remain in its result. Only size one may be dropped."""
    kept: list[int] = []
    for axis, size in enumerate(sizes):
        wanted = shape[len(kept)] if len(kept) < len(shape) else None
        spare = len(sizes) - axis > len(shape) - len(kept)
        if size == wanted or (not spare and DYNAMIC_INDEX in (size, wanted)):
            kept.append(axis)
        elif size != 1:
            raise Unsupported("the subview's sizes do not match its type", "correct the type")
    return kept


@prints("memref.subview", knows=_WINDOW)
def _subview(w: Writer, op: Operation) -> None:
    source, (result,) = Descriptor.of(w, op.operands[0]), op.results
    offsets, sizes, steps = _window(w, op)
    kept = _kept_axes(numbers(op, "static_sizes"), ranked(result.type).get_shape())
    source._replace(
        offset=add(w, source.offset, source.position(w, offsets)),
        sizes=[sizes[axis] for axis in kept],
        strides=[multiply(w, source.strides[axis], steps[axis]) for axis in kept],
    ).bind(w, result)


@prints("memref.view")
def _view(w: Writer, op: Operation) -> None:
    (memref, shift, *dynamic), (result,) = op.operands, op.results
    source = Descriptor.of(w, memref)
    data = source.address(w, "i8", [w.value(shift)])
    sizes = mixed(w, ranked(result.type).get_shape(), dynamic)
    Descriptor.dense(w, source.allocation, data, sizes).bind(w, result)


@prints("memref.reshape")
def _reshape(w: Writer, op: Operation) -> None:
    (source, shape), (result,) = op.operands, op.results
    listed, type = Descriptor.of(w, shape), w.type(ranked(shape.type).element_type)
    sizes: list[str] = []
    for axis in range(ranked(result.type).get_num_dims()):
        size = w.compute(f"load {type}, ptr {listed.address(w, type, [str(axis)])}")
        sizes.append(size if type == "i64" else w.compute(f"sext {type} {size} to i64"))
    Descriptor.dense(w, *_pointers(w, source), sizes).bind(w, result)


@prints("memref.transpose", knows="permutation")
def _transpose(w: Writer, op: Operation) -> None:
    source = Descriptor.of(w, op.operands[0])
    axes = [axis.position for axis in prop(op, "permutation").data.results]
    sizes, strides = ([row[axis] for axis in axes] for row in (source.sizes, source.strides))
    source._replace(sizes=sizes, strides=strides).bind(w, op.results[0])


def _groups(op: Operation) -> list[list[int]]:
    return [[axis.value.data for axis in group] for group in prop(op, "reassociation")]


def _group_stride(w: Writer, source: Descriptor, group: Sequence[int]) -> str:
    """Returns the stride of the innermost axis of `group` whose size is not one."""
    stride = source.strides[group[0]]
    for axis in group[1:]:
        size, inner = source.sizes[axis], source.strides[axis]
        if not is_number(size):
            single = w.compute(f"icmp eq i64 {size}, 1")
            stride = w.compute(f"select i1 {single}, i64 {stride}, i64 {inner}")
        elif size != "1":
            stride = inner
    return stride


@prints("memref.collapse_shape", knows="reassociation")
def _collapse(w: Writer, op: Operation) -> None:
    source, groups = Descriptor.of(w, op.operands[0]), _groups(op)
    source._replace(
        sizes=[product(w, (source.sizes[axis] for axis in group)) for group in groups],
        strides=[_group_stride(w, source, group) for group in groups],
    ).bind(w, op.results[0])


@prints("memref.expand_shape", knows="reassociation static_output_shape")
def _expand(w: Writer, op: Operation) -> None:
    source = Descriptor.of(w, op.operands[0])
    sizes = mixed(w, numbers(op, "static_output_shape"), op.operands[1:])
    strides = [
        stride
        for group, innermost in zip(_groups(op), source.strides, strict=True)
        for stride in row_major(w, [sizes[axis] for axis in group], innermost)
    ]
    source._replace(sizes=sizes, strides=strides or row_major(w, sizes)).bind(w, op.results[0])
