"""Prints the memref ops that allocate, free, read and write. `views` has the others."""

from collections.abc import Callable, Sequence

from xdsl.dialects.builtin import IndexType, MemRefType, NoneAttr
from xdsl.ir import Operation, SSAValue

from xad.dialects.layout import align_of, size_of
from xad.dialects.table.properties import numbered
from xad.llvm.export.descriptor import Descriptor, add, is_number, mixed, product, ranked
from xad.llvm.export.scf import counted_loop
from xad.llvm.export.syntax import Unsupported, alignment, choice, lanes, number, prop
from xad.llvm.export.writer import Writer, prints

_MALLOC_ALIGNMENT = 16
# LLVM's operation for each kind of `memref.atomic_rmw`, in the order of the kinds' numbers.
_ATOMIC_KINDS = numbered(
    "fadd add and xchg fmaximum fmax max umax fminimum fmin min umin fmul mul or xor"
)


def _element(w: Writer, memref: SSAValue) -> str:
    return w.type(ranked(memref.type).element_type)


def _bytes(w: Writer, element: str, count: str) -> str:
    """Returns the size in bytes of `count` values of the LLVM type `element`."""
    end = w.compute(f"getelementptr {element}, ptr null, i64 {count}")
    return w.compute(f"ptrtoint ptr {end} to i64")


def _shape(w: Writer, op: Operation, dynamic: Sequence[SSAValue]) -> list[str]:
    """Returns the sizes of the memref that `op` makes, which has to be dense."""
    type = ranked(op.results[0].type)
    dense = MemRefType(type.element_type, type.shape)
    if (type.get_offset(), type.get_strides()) != (0, dense.get_strides()):
        raise Unsupported(f"cannot allocate the layout of {type}", "allocate, then take a view")
    return mixed(w, type.get_shape(), dynamic)


def _allocate(w: Writer, op: Operation, dynamic: Sequence[SSAValue]) -> Descriptor:
    """Prints a `malloc` for the result of `op`, padded if it needs more than usual alignment."""
    (result,) = op.results
    sizes = _shape(w, op, dynamic)
    element = ranked(result.type).element_type
    boundary = max(number(op, "alignment"), align_of(element) if lanes(element)[0] else 0)
    padding = boundary - 1 if boundary > _MALLOC_ALIGNMENT else 0
    size = add(w, _bytes(w, w.type(element), product(w, sizes)), str(padding))
    malloc = w.state.c_function("malloc", "noalias ptr", "i64")
    allocation = data = w.compute(f"call noalias ptr {malloc}(i64 {size})")
    if padding:
        past = w.compute(f"getelementptr i8, ptr {allocation}, i64 {padding}")
        data = w.compute(f"call ptr @llvm.ptrmask(ptr {past}, i64 {-boundary})")
    descriptor = Descriptor.dense(w, allocation, data, sizes)
    descriptor.bind(w, result)
    return descriptor


def _free(w: Writer, memref: SSAValue) -> None:
    free = w.state.c_function("free", "void", "ptr")
    w.do(f"call void {free}(ptr {Descriptor.of(w, memref).allocation})")


def _move(w: Writer, element: str, target: str, source: str, count: str) -> None:
    size = _bytes(w, element, count)
    w.do(f"call void @llvm.memmove(ptr {target}, ptr {source}, i64 {size}, i1 false)")


@prints("memref.alloc", knows="alignment")
def _alloc(w: Writer, op: Operation) -> None:
    _allocate(w, op, op.operands)


@prints("memref.dealloc")
def _dealloc(w: Writer, op: Operation) -> None:
    _free(w, op.operands[0])


@prints("memref.realloc", knows="alignment")
def _realloc(w: Writer, op: Operation) -> None:
    source, *dynamic = op.operands
    old, new = Descriptor.of(w, source), _allocate(w, op, dynamic)
    kept = w.compute(f"call i64 @llvm.smin(i64 {old.sizes[0]}, i64 {new.sizes[0]})")
    _move(w, _element(w, source), new.data, old.data, kept)
    _free(w, source)


@prints("memref.alloca", knows="alignment")
def _alloca(w: Writer, op: Operation) -> None:
    (result,) = op.results
    sizes = _shape(w, op, op.operands)
    count = product(w, sizes)
    data = w.alloca(f"{_element(w, result)}, i64 {count}{alignment(op)}", is_number(count))
    Descriptor.dense(w, data, data, sizes).bind(w, result)


@prints("memref.alloca_scope")
def _alloca_scope(w: Writer, op: Operation) -> None:
    stack = w.compute("call ptr @llvm.stacksave()")
    with w.repeating(False):
        results = w.parts(w.inline(op.regions[0], ()).operands)
    w.do(f"call void @llvm.stackrestore(ptr {stack})")
    w.bind_parts(op.results, results)


@prints("memref.get_global", knows="name")
def _get_global(w: Writer, op: Operation) -> None:
    data = w.state.name(prop(op, "name").root_reference.data)
    Descriptor.dense(w, data, data, _shape(w, op, ())).bind(w, op.results[0])


def _address(w: Writer, memref: SSAValue, *indices: SSAValue) -> str:
    return Descriptor.of(w, memref).address(w, _element(w, memref), w.parts(indices))


def _alignment(op: Operation, value: SSAValue) -> str:
    """Returns the `align` clause of an access.

    A vector of two may stand for a complex number, which is only as aligned as its parts.
    """
    count, part = lanes(value.type)
    return alignment(op) or (f", align {align_of(part)}" if count == 2 else "")


@prints("memref.load", knows="nontemporal alignment")
def _load(w: Writer, op: Operation) -> None:
    type, pointer = w.type(op.results[0].type), _address(w, *op.operands)
    suffix = _alignment(op, op.results[0]) + w.state.access_metadata(op)
    if type == "i1":  # LLVM does not vectorise the accesses of a type that is not whole bytes.
        w.define(op, f"trunc i8 {w.compute(f'load i8, ptr {pointer}{suffix}')} to i1")
    else:
        w.define(op, f"load {type}, ptr {pointer}{suffix}")


@prints("memref.store", knows="nontemporal alignment")
def _store(w: Writer, op: Operation) -> None:
    value, *place = op.operands
    pointer = _address(w, *place)
    suffix = _alignment(op, value) + w.state.access_metadata(op)
    stored = w.typed(value)
    if w.type(value.type) == "i1":
        stored = f"i8 {w.compute(f'zext {stored} to i8')}"
    w.do(f"store {stored}, ptr {pointer}{suffix}")


@prints("memref.prefetch", knows="isWrite localityHint isDataCache")
def _prefetch(w: Writer, op: Operation) -> None:
    write, data = (int(bool(number(op, name))) for name in ("isWrite", "isDataCache"))
    hints = f"i32 {write}, i32 {number(op, 'localityHint')}, i32 {data}"
    w.do(f"call void @llvm.prefetch(ptr {_address(w, *op.operands)}, {hints})")


def _retry(w: Writer, op: Operation, pointer: str, update: Callable[[str], str]) -> None:
    """Applies `update` atomically, by a loop of compare-and-swap on the value's bits."""
    (result,) = op.results
    type, bits = w.type(result.type), f"i{8 * size_of(result.type)}"
    retry, done = w.label([result.type]), w.label()
    first = w.compute(f"load atomic {type}, ptr {pointer} monotonic, align {align_of(result.type)}")
    w.jump(retry, [first])
    w.enter(retry, [result])
    (guess,) = retry.phis
    with w.repeating():
        old, new = (w.compute(f"bitcast {type} {x} to {bits}") for x in (guess, update(guess)))
    swap = w.compute(f"cmpxchg ptr {pointer}, {bits} {old}, {bits} {new} acq_rel monotonic")
    seen, won = (w.compute(f"extractvalue {{{bits}, i1}} {swap}, {i}") for i in (0, 1))
    again = w.edge(retry, [w.compute(f"bitcast {bits} {seen} to {type}")])
    w.do(f"br i1 {won}, {w.edge(done)}, {again}")
    w.enter(done)


@prints("memref.atomic_rmw", knows="kind")
def _atomic_update(w: Writer, op: Operation) -> None:
    value, *place = op.operands
    kind, pointer = choice(_ATOMIC_KINDS, op, "kind"), _address(w, *place)
    if kind.endswith("mul"):  # LLVM has no atomic product.
        _retry(w, op, pointer, lambda old: w.compute(f"{kind} {w.typed(value)}, {old}"))
    else:
        w.define(op, f"atomicrmw {kind} ptr {pointer}, {w.typed(value)} acq_rel")


@prints("memref.generic_atomic_rmw")
def _any_atomic_update(w: Writer, op: Operation) -> None:
    def update(old: str) -> str:
        return w.value(w.inline(op.regions[0], [old]).operands[0])

    _retry(w, op, _address(w, *op.operands), update)


@prints("memref.copy")
def _copy(w: Writer, op: Operation) -> None:
    source, target = (Descriptor.of(w, memref) for memref in op.operands)
    element, sizes = _element(w, op.operands[0]), source.sizes
    if all(isinstance(ranked(type).layout, NoneAttr) for type in op.operand_types):
        _move(w, element, target.data, source.data, product(w, sizes))
        return

    def nest(indices: Sequence[str]) -> Sequence[str]:
        if len(indices) < len(sizes):
            bounds = "0", sizes[len(indices)], "1"
            return counted_loop(w, bounds, [IndexType()], (), lambda i, _: nest([*indices, i]))
        value = w.compute(f"load {element}, ptr {source.address(w, element, indices)}")
        w.do(f"store {element} {value}, ptr {target.address(w, element, indices)}")
        return ()

    nest([])
