"""The mathematics of BLAS. Each routine is an update, a triangular solve or a reduction."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce

from xdsl.dialects.builtin import i64
from xdsl.ir import Operation, SSAValue

from xad.analysis.memory_model import Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, Values, integer
from xad.dialects.layout import size_of
from xad.dialects.op_info import constant_of, integer_of
from xad.dialects.types import POINTER
from xad.rules.accesses import require_shadow_if_read
from xad.rules.add_adjoints import add
from xad.rules.blas.routines import CONJUGATE_NO_TRANSPOSE, OPTIONS, PARAMETERS, Library, spellings
from xad.rules.blas.views import BlasBuilder, Flag, Triangle, View
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_ALIGNMENT = 64


class Call:
    """One call's operands by name, in a sweep."""

    def __init__(self, op: Operation, s: Sweep) -> None:
        library, self.routine = Library.of(op, s.context.symbols)
        self.op, self.s = op, s
        self.operands = dict(zip(PARAMETERS[self.routine], op.operands, strict=True))
        self.a = BlasBuilder(s.b, library, "layout" in self.operands and self.flag("layout"))

    def __getitem__(self, name: str) -> SSAValue:
        return self.s.value(self.operands[name])

    def flag(self, name: str) -> Flag:
        off, b = OPTIONS[name][0], self.s.b
        if (known := integer_of(self.operands[name])) is not None:
            return known not in (off, CONJUGATE_NO_TRANSPOSE)
        is_on = b.compare("ne", self[name], off)
        if name.startswith("trans"):
            return b.arith("andi", is_on, b.compare("ne", self[name], CONJUGATE_NO_TRANSPOSE))
        return is_on

    def number(self, name: str | int) -> SSAValue:
        return self[name] if isinstance(name, str) else self.a.real(name)

    def vector(self, name: str, length: SSAValue) -> View:
        return View(self[name], self[f"inc{name.lower()}"], length)

    def matrix(self, name: str, rows: SSAValue, columns: SSAValue, option: str = "") -> View:
        """The operand that has this shape once `option` has transposed it."""
        is_transposed = bool(option) and self.flag(option)
        stored = self.a.swapped(is_transposed, rows, columns)
        return View(self[name], self[f"ld{name.lower()}"], *stored, is_transposed)

    def access(self, name: str, writes: bool = False) -> Access:
        accesses = self.s.facts.memory.accesses[self.op]
        return next(a for a in accesses if a.value == (self.op, name, writes))

    def is_active(self, name: str | int) -> bool:
        """Whether a derivative comes in through this operand."""
        node = (self.op, name, False) if str(name).isupper() else self.operands.get(str(name))
        return node in self.s.facts.active

    def shadow(self, name: str, view: View) -> View:
        return replace(view, data=self.s.shadow(self.operands[name]))

    def either(
        self,
        condition: SSAValue | None,
        yes: Callable[[], Values | None],
        no: Callable[[], Values | None],
    ) -> Values:
        """Writes a branch on the condition, or just `yes` if there is none."""
        outer = self.a

        def write(b: Builder, action: Callable[[], Values | None]) -> Values:
            self.a = outer.into(b)
            with self.s.into(b):
                results = action()
            self.a = outer
            return results or ()

        if condition is None:
            return write(outer.b, yes)
        return outer.b.branch(condition, lambda b: write(b, yes), lambda b: write(b, no))

    def where_shadowed(
        self, name: str, action: Callable[[], Values | None], zeros: int = 0
    ) -> Values:
        """Does something unless the array turns out to have no shadow, and then gives zeros."""
        has_memory = self.s.has_memory(self.operands[name])
        return self.either(has_memory, action, lambda: [self.a.real(0)] * zeros)


@dataclass
class RoutineRule(Rule):
    read: Callable[[Call], tuple[View, ...]]
    """Gives a view for each of `arrays`."""
    arrays: str

    def _views(self, c: Call) -> list[tuple[str, View]]:
        return list(zip(self.arrays, self.read(c), strict=True))

    def _touch(self, op: Operation, memory: Memory, name: str, writes: bool) -> Access:
        library, routine = Library.of(op, memory.program.symbols)
        pointer, size = op.operands[PARAMETERS[routine].index(name)], size_of(library.real)
        access = Access(
            op, pointer, size, ConcreteType.of(library.real), writes, (op, name, writes), size
        )
        return memory.access(access)

    def _describe_inputs(self, op: Operation, memory: Memory, names: str, output: object) -> None:
        for name in dict.fromkeys(names):
            memory.rereads.append(self._touch(op, memory, name, False))
            memory.compute((op, name, False), output)

    def _save(self, c: Call, s: Augment, name: str, key: str, is_changed: bool) -> None:
        """Copies an array to the tape, unless the reverse sweep will find it as it is now."""

        def allocate(size: SSAValue) -> SSAValue:
            alignment = integer(_ALIGNMENT)
            return s.b.value("ad.tape_alloc", (s.tape, size), POINTER, alignment=alignment)

        if is_changed or c.access(name) not in s.facts.reloadable_reads:
            view = dict(self._views(c))[name]
            saved = c.a.like(view, allocate)
            c.a.copy(saved, view)
            s.notes[c.op, key] = saved.data

    def _saved(self, c: Call, s: Reverse, key: str, view: View) -> View:
        saved = s.first.notes.get((c.op, key))
        return c.a.like(view, lambda _: s.lookup(saved)) if saved else view


@dataclass
class ReductionRule(RoutineRule):
    """The inner product of two vectors, or the norm of one."""

    def describe(self, op: Operation, memory: Memory) -> None:
        self._describe_inputs(op, memory, self.arrays, op.results[0])

    def _pairs(self, c: Call) -> list[tuple[str, str]]:
        """Each active vector, with the one that is its partial derivative but for a factor."""
        return [
            (x, y) for x, y in zip(self.arrays, self.arrays[::-1], strict=True) if c.is_active(x)
        ]

    def _rescale(self, c: Call, derivative: SSAValue) -> SSAValue:
        """A norm's derivative is zero at the origin."""
        if len(self.arrays) == 2:
            return derivative
        b, norm = c.s.b, c.s.value(c.op.results[0])
        is_zero = b.compare("oeq", norm, 0.0)
        ratio = b.arith("divf", derivative, b.select(is_zero, c.a.real(1), norm))
        return b.select(is_zero, c.a.real(0), ratio)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if op.results[0] in s.facts.active:
            c = Call(op, s)
            v = dict(self._views(c))
            terms = [
                c.where_shadowed(x, lambda x=x, y=y: [c.a.inner(c.shadow(x, v[x]), v[y])], 1)[0]
                for x, y in self._pairs(c)
            ]
            s.shadows[op.results[0]] = self._rescale(c, reduce(lambda x, y: add(s.b, x, y), terms))

    def augment(self, op: Operation, s: Augment) -> None:
        s.copy(op)
        c = Call(op, s)
        for _, y in self._pairs(c):
            self._save(c, s, y, y, is_changed=False)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if adjoint := s.take_adjoint(op.results[0]):
            c = Call(op, s)
            v, factor = dict(self._views(c)), self._rescale(c, adjoint)
            for x, y in self._pairs(c):
                out, other = c.shadow(x, v[x]), self._saved(c, s, y, v[y])
                c.where_shadowed(x, lambda o=out, p=other: c.a.accumulate(o, factor, [p]))


@dataclass
class UpdateRule(RoutineRule):
    """out = alpha * product + beta * out. The arrays are out, then the product's factors."""

    alpha: str | int = "alpha"
    beta: str | int = "beta"
    """Each is an operand or a constant."""

    def describe(self, op: Operation, memory: Memory) -> None:
        routine = Library.of(op, memory.program.symbols)[1]
        operands, out = dict(zip(PARAMETERS[routine], op.operands, strict=True)), self.arrays[0]
        beta = constant_of(operands[self.beta]) if isinstance(self.beta, str) else self.beta
        written = self._touch(op, memory, out, True).value
        self._describe_inputs(op, memory, self.arrays[beta == 0 :], written)
        for name in operands.keys() & {self.alpha, self.beta}:
            memory.compute(operands[name], written)

    def _has_effect(self, c: Call) -> bool:
        """Whether the output has a shadow that matters."""
        write, facts = c.access(self.arrays[0], writes=True), c.s.facts
        return facts.has_shadow_address(write.pointer) and facts.hides_active(write)

    def _require_shadow(self, c: Call, s: Forward) -> None:
        if (write := c.access(self.arrays[0], writes=True)).value in s.facts.active:
            require_shadow_if_read(write, s)

    def _add_tangent(
        self, c: Call, out: View, alpha: SSAValue, factors: list[tuple[str, View]]
    ) -> None:
        """Adds to `out` what the factors' shadows contribute."""
        for n, (name, _) in enumerate(factors):
            if c.is_active(name):
                views = [c.shadow(name, v) if m == n else v for m, (_, v) in enumerate(factors)]
                c.where_shadowed(name, lambda views=views: c.a.accumulate(out, alpha, views))

    def _add_adjoint(
        self, c: Call, s: Reverse, out: View, alpha: SSAValue, factors: list[tuple[str, View]]
    ) -> None:
        """Adds to the factors' shadows what `out`, the adjoint of their product, contributes."""
        for n, (name, view) in enumerate(factors):
            if c.is_active(name):
                views = [
                    out if m == n else c.a.transpose(self._saved(c, s, key, v))
                    for m, (key, v) in enumerate(factors)
                ]
                # The adjoint of the first factor is out * second', and of the second, first' * out.
                shadow = c.shadow(name, view)
                c.where_shadowed(
                    name, lambda o=shadow, views=views: c.a.accumulate(o, alpha, views)
                )

    def tangent(self, op: Operation, s: Forward) -> None:
        c = Call(op, s)
        if self._has_effect(c):
            self._require_shadow(c, s)
            c.where_shadowed(self.arrays[0], lambda: self._tangent(c))
        s.copy(op)

    def _tangent(self, c: Call) -> None:
        (name, out), *factors = self._views(c)
        shadow = c.shadow(name, out)
        c.a.scale(shadow, c.number(self.beta))
        self._add_tangent(c, shadow, c.number(self.alpha), factors)
        for scalar, views in (self.alpha, [v for _, v in factors]), (self.beta, [out]):
            if c.is_active(scalar):
                c.a.accumulate(shadow, c.s.shadow(c.operands[str(scalar)]), views)

    def augment(self, op: Operation, s: Augment) -> None:
        c, (out, *factors) = Call(op, s), self.arrays
        if self._has_effect(c):
            self._require_shadow(c, s)
            others = factors[::-1] if len(factors) == 2 else []
            wanted = [
                other for name, other in zip(factors, others, strict=False) if c.is_active(name)
            ]
            for name in dict.fromkeys(factors if c.is_active(self.alpha) else wanted):
                self._save(c, s, name, name, is_changed=False)
            if c.is_active(self.beta):
                self._save(c, s, out, "old", is_changed=True)
        s.copy(op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        c = Call(op, s)
        if self._has_effect(c):
            scalars = [c.operands[str(x)] for x in (self.alpha, self.beta) if c.is_active(x)]
            adjoints = c.where_shadowed(self.arrays[0], lambda: self._adjoint(c, s), len(scalars))
            for scalar, adjoint in zip(scalars, adjoints, strict=True):
                s.add_adjoint(scalar, adjoint)

    def _adjoint(self, c: Call, s: Reverse) -> Values:
        """Gives the adjoints of those of alpha and beta that are active."""
        (name, out), *factors = self._views(c)
        shadow, adjoints = c.shadow(name, out), list[SSAValue]()
        if c.is_active(self.alpha):
            saved = [self._saved(c, s, *factor) for factor in factors]
            if len(saved) == 1:
                adjoints.append(c.a.inner(shadow, *saved))
            else:
                with c.a.zeros_like(out) as product:
                    c.a.accumulate(replace(product, triangle=None), c.a.real(1), saved)
                    adjoints.append(c.a.inner(shadow, product))
        self._add_adjoint(c, s, shadow, c.number(self.alpha), factors)
        return [*adjoints, *self._undo_scaling(c, s, shadow, out)]

    def _undo_scaling(self, c: Call, s: Reverse, shadow: View, out: View) -> Values:
        """The adjoint of out = beta * out. When beta is 0, `out` may have held anything."""
        b, beta, adjoints = s.b, c.number(self.beta), list[SSAValue]()
        if c.is_active(self.beta):
            total = c.a.inner(shadow, self._saved(c, s, "old", out))
            is_void = b.arith("andi", b.compare("oeq", beta, 0.0), b.compare("uno", total, total))
            adjoints.append(b.select(is_void, c.a.real(0), total))
        c.a.scale(shadow, beta)
        return adjoints


@dataclass
class VectorUpdateRule(UpdateRule):
    """y = alpha * x + beta * y, where beta is 0 or 1.

    Programs call these routines in place, to shift an array, and with an increment of zero. The
    elements are then not independent, and the adjoint must undo them one by one.
    """

    def _tangent(self, c: Call) -> None:
        if self.beta or not c.is_active("X"):
            return super()._tangent(c)
        # Clearing the target first would clear a source that overlaps it.
        out, source = (c.shadow(name, view) for name, view in self._views(c))
        c.either(
            c.s.has_memory(c.operands["X"]),
            lambda: c.a.copy(out, source),
            lambda: c.a.scale(out, c.a.real(0)),
        )

    def _adjoint(self, c: Call, s: Reverse) -> Values:
        by_calls, b = super()._adjoint, s.b
        may_alias = len({s.facts.alias_class(c.operands[name]) for name in "XY"} - {None}) < 2
        if not (c.is_active("X") and (may_alias or not integer_of(c.operands["incy"]))):
            return by_calls(c, s)
        out, source = self.read(c)
        is_dependent = b.arith("ori", b.compare("eq", out.step, 0), c.a.may_overlap(out, source))
        if has_memory := s.has_memory(c.operands["X"]):
            is_dependent = b.arith("andi", is_dependent, has_memory)
        return c.either(is_dependent, lambda: self._by_elements(c, s), lambda: by_calls(c, s))

    def _by_elements(self, c: Call, s: Reverse) -> Values:
        """The adjoint of the loop in the reference BLAS. Gives alpha's, if that is active."""
        out, source = self.read(c)
        saved = self._saved(c, s, "X", source)
        out, source = c.shadow("Y", out), c.shadow("X", source)
        alpha, count, real = c.number(self.alpha), s.b.resize(out.rows, i64), c.a.library.real

        def undo(b: Builder, done: SSAValue, *totals: SSAValue) -> Values:
            a, index = c.a.into(b), b.exact("subi", b.exact("subi", count, 1), done)
            y, x = a.element(out, index), a.element(source, index)
            adjoint = b.load(y, real)
            if not self.beta:
                b.store(a.real(0), y)
            b.store(add(b, b.load(x, real), b.arith("mulf", alpha, adjoint)), x)
            return [
                add(b, total, b.arith("mulf", adjoint, b.load(a.element(saved, index), real)))
                for total in totals
            ]

        return s.b.loop(count, undo, [c.a.real(0)] * c.is_active(self.alpha))


@dataclass
class SolveRule(UpdateRule):
    """out = inverse(A) * beta * out, which is to say that A * (the new out) = beta * out."""

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        if (op, self.arrays[0], False) not in (a.value for a in memory.accesses[op]):
            self._touch(op, memory, self.arrays[0], False)

    def tangent(self, op: Operation, s: Forward) -> None:
        c = Call(op, s)

        def before() -> None:
            (name, out), _ = self._views(c)
            c.a.scale(c.shadow(name, out), c.number(self.beta))
            if c.is_active(self.beta):
                c.a.accumulate(c.shadow(name, out), s.shadow(c.operands[str(self.beta)]), [out])

        def after() -> None:
            (name, out), (_, matrix) = self._views(c)
            self._add_tangent(c, c.shadow(name, out), c.a.real(-1), [("A", matrix), ("", out)])
            c.a.solve(c.shadow(name, out), matrix)

        if self._has_effect(c):
            self._require_shadow(c, s)
            c.where_shadowed(self.arrays[0], before)
        s.copy(op)
        if self._has_effect(c):
            c.where_shadowed(self.arrays[0], after)

    def augment(self, op: Operation, s: Augment) -> None:
        c, out = Call(op, s), self.arrays[0]
        if self._has_effect(c):
            self._require_shadow(c, s)
            self._save(c, s, "A", "A", is_changed=False)
            if c.is_active(self.beta):
                self._save(c, s, out, "old", is_changed=True)
        s.copy(op)
        if self._has_effect(c) and c.is_active("A"):
            self._save(c, s, out, "new", is_changed=False)

    def _adjoint(self, c: Call, s: Reverse) -> Values:
        (name, out), (_, matrix) = self._views(c)
        shadow = c.shadow(name, out)
        c.a.solve(shadow, c.a.transpose(self._saved(c, s, "A", matrix)))
        self._add_adjoint(c, s, shadow, c.a.real(-1), [("A", matrix), ("new", out)])
        return self._undo_scaling(c, s, shadow, out)


def _vectors(names: str) -> Callable[[Call], tuple[View, ...]]:
    return lambda c: tuple(c.vector(name, c["n"]) for name in names)


def _scal(c: Call) -> tuple[View, ...]:
    """It does nothing unless the increment is positive."""
    return (c.vector("X", c.a.choose(c.s.b.compare("sgt", c["incx"], 0), c["n"], c.a.whole(0))),)


def _gemv(c: Call) -> tuple[View, ...]:
    """An empty matrix leaves y as it is, whatever beta is."""
    is_empty = c.s.b.compare("sle", c.s.b.arith("minsi", c["m"], c["n"]), 0)
    rows, columns = c.a.swapped(c.flag("transa"), c["m"], c["n"])
    y = c.vector("Y", c.a.choose(is_empty, c.a.whole(0), rows))
    x = c.vector("X", c.a.choose(is_empty, c.a.whole(0), columns))
    return y, c.matrix("A", y.rows, x.rows, "transa"), x


def _ger(c: Call) -> tuple[View, ...]:
    x, y = c.vector("X", c["m"]), c.vector("Y", c["n"])
    return c.matrix("A", c["m"], c["n"]), x, c.a.transpose(y)


def _gemm(c: Call) -> tuple[View, ...]:
    m, n, k = c["m"], c["n"], c["k"]
    return c.matrix("C", m, n), c.matrix("A", m, k, "transa"), c.matrix("B", k, n, "transb")


def _syrk(c: Call) -> tuple[View, ...]:
    out, factor = c.matrix("C", c["n"], c["n"]), c.matrix("A", c["n"], c["k"], "transa")
    return replace(out, triangle=Triangle(c.flag("uplo"), False)), factor, c.a.transpose(factor)


def _triangular(c: Call, order: SSAValue) -> View:
    triangle = Triangle(c.flag("uplo"), c.flag("diag"))
    return replace(c.matrix("A", order, order, "transa"), triangle=triangle)


def _trsv(c: Call) -> tuple[View, ...]:
    return c.vector("X", c["n"]), _triangular(c, c["n"])


def _trsm(c: Call) -> tuple[View, ...]:
    """Solving from the right is solving from the left for the transposes."""
    is_right = c.flag("side")
    views = c.matrix("B", c["m"], c["n"]), _triangular(c, c.a.choose(is_right, c["n"], c["m"]))
    return tuple(c.a.transpose(view, is_right) for view in views)


_ROUTINES = {
    "dot": ReductionRule(_vectors("XY"), "XY"),
    "nrm2": ReductionRule(_vectors("X"), "X"),
    "axpy": VectorUpdateRule(_vectors("YX"), "YX", beta=1),
    "copy": VectorUpdateRule(_vectors("YX"), "YX", alpha=1, beta=0),
    "scal": UpdateRule(_scal, "X", alpha=0, beta="alpha"),
    "gemv": UpdateRule(_gemv, "YAX"),
    "ger": UpdateRule(_ger, "AXY", beta=1),
    "gemm": UpdateRule(_gemm, "CAB"),
    "syrk": UpdateRule(_syrk, "CAA"),
    "trsv": SolveRule(_trsv, "XA", alpha=0, beta=1),
    "trsm": SolveRule(_trsm, "BA", alpha=0, beta="alpha"),
}
for _name, _rule in _ROUTINES.items():
    RULES.add(_rule, spellings(_name))
