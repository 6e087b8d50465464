"""The derivatives of BLAS's routines.

Each routine is one of three kinds, which have a rule class each:

    a reduction           x' y, or |x|
    an update             out = alpha * (a product of up to two arrays) + beta * out
    a triangular solve    out = inverse(A) * beta * out

The table at the end gives each routine's kind, and how its operands are read as views.
"""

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
from xad.rules.blas.routines import (
    CONJUGATE_NO_TRANSPOSE,
    OPTIONS,
    PARAMETERS,
    Library,
    fits,
    spellings,
)
from xad.rules.blas.views import BlasBuilder, Flag, Triangle, View
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

_ALIGNMENT = 64


class Call:
    """One call's operands by name, as values in a sweep."""

    def __init__(self, op: Operation, s: Sweep) -> None:
        library, self.routine = Library.of(op, s.context.symbols)
        self.op = op
        self.s = s
        self.operands = dict(zip(PARAMETERS[self.routine], op.operands, strict=True))
        self.blas = BlasBuilder(s.b, library, "layout" in self.operands and self.flag("layout"))

    def __getitem__(self, name: str) -> SSAValue:
        return self.s.value(self.operands[name])

    def flag(self, name: str) -> Flag:
        """Returns whether an option is on, such as "transa" or "uplo"."""
        off, b = OPTIONS[name][0], self.s.b
        if (known := integer_of(self.operands[name])) is not None:
            return known not in (off, CONJUGATE_NO_TRANSPOSE)
        is_on = b.compare("ne", self[name], off)
        if name.startswith("trans"):
            return b.arith("andi", is_on, b.compare("ne", self[name], CONJUGATE_NO_TRANSPOSE))
        return is_on

    def number(self, name: str | int) -> SSAValue:
        """Returns a scalar operand by name, or a constant."""
        return self[name] if isinstance(name, str) else self.blas.real(name)

    def vector(self, name: str, length: SSAValue) -> View:
        return View(self[name], self[f"inc{name.lower()}"], length)

    def matrix(self, name: str, rows: SSAValue, columns: SSAValue, option: str = "") -> View:
        """Returns the operand that has this shape once `option` has transposed it."""
        is_transposed = bool(option) and self.flag(option)
        stored = self.blas.swapped(is_transposed, rows, columns)
        return View(self[name], self[f"ld{name.lower()}"], *stored, is_transposed)

    def access(self, name: str, writes: bool = False) -> Access:
        accesses = self.s.facts.memory.accesses[self.op]
        return next(access for access in accesses if access.value == (self.op, name, writes))

    def is_active(self, name: str | int) -> bool:
        """Returns whether a derivative comes in through this operand."""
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
        outer = self.blas

        def write(b: Builder, action: Callable[[], Values | None]) -> Values:
            self.blas = outer.into(b)
            with self.s.into(b):
                results = action()
            self.blas = outer
            return results or ()

        if condition is None:
            return write(outer.b, yes)
        return outer.b.branch(condition, lambda b: write(b, yes), lambda b: write(b, no))

    def where_shadowed(
        self, name: str, action: Callable[[], Values | None], zeros: int = 0
    ) -> Values:
        """Writes `action` for when an array has a shadow. If it has none, the results are zeros."""
        has_memory = self.s.has_memory(self.operands[name])
        return self.either(has_memory, action, lambda: [self.blas.real(0)] * zeros)


@dataclass
class RoutineRule(Rule):
    """What the rules of all the routines share."""

    read: Callable[[Call], tuple[View, ...]]
    """Gives a view for each of `arrays`."""
    arrays: str
    """The names of its array operands, which are one letter each."""

    def _views(self, call: Call) -> list[tuple[str, View]]:
        return list(zip(self.arrays, self.read(call), strict=True))

    def extent(self, access: Access, s: Sweep) -> SSAValue:
        """Writes the number of bytes that one of the call's accesses spans from its pointer."""
        call = Call(access.op, s)
        name = next(x for x in self.arrays if access.value == (access.op, x, access.writes))
        return call.blas.span(dict(self._views(call))[name])

    def _touch(self, op: Operation, memory: Memory, name: str, writes: bool) -> Access:
        """Tells the analysis of a read or a write of one array."""
        library, routine = Library.of(op, memory.program.symbols)
        pointer, size = op.operands[PARAMETERS[routine].index(name)], size_of(library.real)
        access = Access(
            op, pointer, size, ConcreteType.of(library.real), writes, (op, name, writes), size
        )
        return memory.access(access)

    def _describe_inputs(self, op: Operation, memory: Memory, names: str, output: object) -> None:
        """Tells the analysis that `output` depends on these arrays, which the adjoint may read."""
        for name in dict.fromkeys(names):
            memory.rereads.append(self._touch(op, memory, name, False))
            memory.compute((op, name, False), output)

    def _save(self, call: Call, s: Augment, name: str, key: str, is_changed: bool) -> None:
        """Copies an array to the tape, unless the reverse sweep will find it as it is now."""

        def allocate(size: SSAValue) -> SSAValue:
            alignment = integer(_ALIGNMENT)
            return s.b.value("ad.tape_alloc", (s.tape, size), POINTER, alignment=alignment)

        if is_changed or call.access(name) not in s.facts.reloadable_reads:
            view = dict(self._views(call))[name]
            saved = call.blas.like(view, allocate)
            call.blas.copy(saved, view)
            s.notes[call.op, key] = saved.data

    def _saved(self, call: Call, s: Reverse, key: str, view: View) -> View:
        """Returns the copy that `_save` made under `key`, or the view itself if it made none."""
        saved = s.first.notes.get((call.op, key))
        return call.blas.like(view, lambda _: s.lookup(saved)) if saved else view


@dataclass
class ReductionRule(RoutineRule):
    """The rule for the inner product of two vectors, or the norm of one."""

    def describe(self, op: Operation, memory: Memory) -> None:
        self._describe_inputs(op, memory, self.arrays, op.results[0])

    def _pairs(self, call: Call) -> list[tuple[str, str]]:
        """Returns each active vector, with the one that is its partial but for a factor."""
        return [
            (x, y) for x, y in zip(self.arrays, self.arrays[::-1], strict=True) if call.is_active(x)
        ]

    def _rescale(self, call: Call, derivative: SSAValue) -> SSAValue:
        """Divides by the norm, if the routine is one. At the origin the derivative is zero."""
        if len(self.arrays) == 2:
            return derivative
        b, norm = call.s.b, call.s.value(call.op.results[0])
        is_zero = b.compare("oeq", norm, 0.0)
        ratio = b.arith("divf", derivative, b.select(is_zero, call.blas.real(1), norm))
        return b.select(is_zero, call.blas.real(0), ratio)

    def tangent(self, op: Operation, s: Forward) -> None:
        s.copy(op)
        if op.results[0] in s.facts.active:
            call = Call(op, s)
            view_of = dict(self._views(call))
            terms = [
                call.where_shadowed(
                    x, lambda x=x, y=y: [call.blas.inner(call.shadow(x, view_of[x]), view_of[y])], 1
                )[0]
                for x, y in self._pairs(call)
            ]
            s.shadows[op.results[0]] = self._rescale(
                call, reduce(lambda x, y: add(s.b, x, y), terms)
            )

    def augment(self, op: Operation, s: Augment) -> None:
        s.copy(op)
        call = Call(op, s)
        for _, y in self._pairs(call):
            self._save(call, s, y, y, is_changed=False)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        if adjoint := s.take_adjoint(op.results[0]):
            call = Call(op, s)
            view_of, factor = dict(self._views(call)), self._rescale(call, adjoint)
            for x, y in self._pairs(call):
                out, other = call.shadow(x, view_of[x]), self._saved(call, s, y, view_of[y])
                call.where_shadowed(x, lambda o=out, p=other: call.blas.accumulate(o, factor, [p]))


@dataclass
class UpdateRule(RoutineRule):
    """The rule for out = alpha * product + beta * out. `arrays` has out, and then the factors."""

    alpha: str | int = "alpha"
    beta: str | int = "beta"
    """Each is an operand or a constant."""

    def describe(self, op: Operation, memory: Memory) -> None:
        routine = Library.of(op, memory.program.symbols)[1]
        operands, out = dict(zip(PARAMETERS[routine], op.operands, strict=True)), self.arrays[0]
        beta = constant_of(operands[self.beta]) if isinstance(self.beta, str) else self.beta
        written = self._touch(op, memory, out, True).value
        # With a beta of zero the old contents of the output are not read.
        self._describe_inputs(op, memory, self.arrays[1:] if beta == 0 else self.arrays, written)
        for name in operands.keys() & {self.alpha, self.beta}:
            memory.compute(operands[name], written)

    def _has_effect(self, call: Call) -> bool:
        """Returns whether the output has a shadow that matters."""
        write, facts = call.access(self.arrays[0], writes=True), call.s.facts
        return facts.has_shadow_address(write.pointer) and facts.hides_active(write)

    def _require_shadow(self, call: Call, s: Forward) -> None:
        if (write := call.access(self.arrays[0], writes=True)).value in s.facts.active:
            require_shadow_if_read(write, s)

    def _add_tangent(
        self, call: Call, out: View, alpha: SSAValue, factors: list[tuple[str, View]]
    ) -> None:
        """Adds to `out` what the factors' shadows contribute, by the product rule."""
        for index, (name, view) in enumerate(factors):
            if call.is_active(name):
                views = [each for _, each in factors]
                views[index] = call.shadow(name, view)
                call.where_shadowed(
                    name, lambda views=views: call.blas.accumulate(out, alpha, views)
                )

    def _add_adjoint(
        self, call: Call, s: Reverse, out: View, alpha: SSAValue, factors: list[tuple[str, View]]
    ) -> None:
        """Adds to the factors' shadows what `out`, the adjoint of their product, contributes."""
        for n, (name, view) in enumerate(factors):
            if call.is_active(name):
                views = [
                    out if m == n else call.blas.transpose(self._saved(call, s, key, other))
                    for m, (key, other) in enumerate(factors)
                ]
                # The adjoint of the first factor is out * second', and of the second, first' * out.
                shadow = call.shadow(name, view)
                call.where_shadowed(
                    name, lambda o=shadow, views=views: call.blas.accumulate(o, alpha, views)
                )

    def tangent(self, op: Operation, s: Forward) -> None:
        call = Call(op, s)
        if self._has_effect(call):
            self._require_shadow(call, s)
            call.where_shadowed(self.arrays[0], lambda: self._tangent(call))
        s.copy(op)

    def _tangent(self, call: Call) -> None:
        (name, out), *factors = self._views(call)
        shadow = call.shadow(name, out)
        call.blas.scale(shadow, call.number(self.beta))
        self._add_tangent(call, shadow, call.number(self.alpha), factors)
        for scalar, views in (self.alpha, [view for _, view in factors]), (self.beta, [out]):
            if call.is_active(scalar):
                call.blas.accumulate(shadow, call.s.shadow(call.operands[str(scalar)]), views)

    def augment(self, op: Operation, s: Augment) -> None:
        call, (out, *factors) = Call(op, s), self.arrays
        if self._has_effect(call):
            self._require_shadow(call, s)
            # The adjoint of one factor needs the other, and that of alpha needs them all.
            others = factors[::-1] if len(factors) == 2 else []
            wanted = [
                other for name, other in zip(factors, others, strict=False) if call.is_active(name)
            ]
            for name in dict.fromkeys(factors if call.is_active(self.alpha) else wanted):
                self._save(call, s, name, name, is_changed=False)
            if call.is_active(self.beta):
                self._save(call, s, out, "old", is_changed=True)
        s.copy(op)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        call = Call(op, s)
        if self._has_effect(call):
            scalars = [call.operands[str(x)] for x in (self.alpha, self.beta) if call.is_active(x)]
            adjoints = call.where_shadowed(
                self.arrays[0], lambda: self._adjoint(call, s), len(scalars)
            )
            for scalar, adjoint in zip(scalars, adjoints, strict=True):
                s.add_adjoint(scalar, adjoint)

    def _adjoint(self, call: Call, s: Reverse) -> Values:
        """Writes the adjoint, and returns the adjoints of alpha and beta where they are active."""
        (name, out), *factors = self._views(call)
        shadow, adjoints = call.shadow(name, out), list[SSAValue]()
        if call.is_active(self.alpha):
            saved = [self._saved(call, s, *factor) for factor in factors]
            if len(saved) == 1:
                adjoints.append(call.blas.inner(shadow, *saved))
            else:
                with call.blas.zeros_like(out) as product:
                    call.blas.accumulate(replace(product, triangle=None), call.blas.real(1), saved)
                    adjoints.append(call.blas.inner(shadow, product))
        self._add_adjoint(call, s, shadow, call.number(self.alpha), factors)
        return [*adjoints, *self._reverse_scaling(call, s, shadow, out)]

    def _reverse_scaling(self, call: Call, s: Reverse, shadow: View, out: View) -> Values:
        """Writes the adjoint of out = beta * out, and returns beta's if that is active."""
        b, beta, adjoints = s.b, call.number(self.beta), list[SSAValue]()
        if call.is_active(self.beta):
            total = call.blas.inner(shadow, self._saved(call, s, "old", out))
            # When beta is 0, `out` may have held anything, and a NaN there must not show.
            is_void = b.arith("andi", b.compare("oeq", beta, 0.0), b.compare("uno", total, total))
            adjoints.append(b.select(is_void, call.blas.real(0), total))
        call.blas.scale(shadow, beta)
        return adjoints


@dataclass
class VectorUpdateRule(UpdateRule):
    """The rule for y = alpha * x + beta * y, where beta is 0 or 1.

    Programs call these routines in place, to shift an array, and with an increment of zero. The
    elements are then not independent, and the adjoint must reverse them one by one.
    """

    def _tangent(self, call: Call) -> None:
        if self.beta or not call.is_active("X"):
            return super()._tangent(call)
        # Clearing the target first would clear a source that overlaps it.
        out, source = (call.shadow(name, view) for name, view in self._views(call))
        call.either(
            call.s.has_memory(call.operands["X"]),
            lambda: call.blas.copy(out, source),
            lambda: call.blas.scale(out, call.blas.real(0)),
        )

    def _adjoint(self, call: Call, s: Reverse) -> Values:
        by_calls, b = super()._adjoint, s.b
        scopes = {s.facts.alias_classes.scope(call.operands[name], False) for name in "XY"}
        may_alias = len(scopes - {None}) < 2
        if not (call.is_active("X") and (may_alias or not integer_of(call.operands["incy"]))):
            return by_calls(call, s)
        out, source = self.read(call)
        is_dependent = b.arith(
            "ori", b.compare("eq", out.step, 0), call.blas.may_overlap(out, source)
        )
        if has_memory := s.has_memory(call.operands["X"]):
            is_dependent = b.arith("andi", is_dependent, has_memory)
        return call.either(
            is_dependent, lambda: self._by_elements(call, s), lambda: by_calls(call, s)
        )

    def _by_elements(self, call: Call, s: Reverse) -> Values:
        """Writes the adjoint of the reference BLAS's loop. Returns alpha's, if that is active."""
        out, source = self.read(call)
        saved = self._saved(call, s, "X", source)
        out, source = call.shadow("Y", out), call.shadow("X", source)
        alpha, count, real = (
            call.number(self.alpha),
            s.b.resize(out.rows, i64),
            call.blas.library.real,
        )

        def reverse_one(b: Builder, done: SSAValue, *totals: SSAValue) -> Values:
            blas, index = call.blas.into(b), b.exact("subi", b.exact("subi", count, 1), done)
            y, x = blas.element(out, index), blas.element(source, index)
            adjoint = b.load(y, real)
            if not self.beta:
                b.store(blas.real(0), y)
            b.store(add(b, b.load(x, real), b.arith("mulf", alpha, adjoint)), x)
            return [
                add(b, total, b.arith("mulf", adjoint, b.load(blas.element(saved, index), real)))
                for total in totals
            ]

        totals = [call.blas.real(0)] if call.is_active(self.alpha) else []
        return s.b.loop(count, reverse_one, totals)


@dataclass
class SolveRule(UpdateRule):
    """The rule for out = inverse(A) * beta * out.

    That says A * new = beta * old, so the tangent solves A * d(new) = d(beta * old) - dA * new.
    """

    def describe(self, op: Operation, memory: Memory) -> None:
        super().describe(op, memory)
        if (op, self.arrays[0], False) not in (access.value for access in memory.accesses[op]):
            self._touch(op, memory, self.arrays[0], False)

    def tangent(self, op: Operation, s: Forward) -> None:
        call = Call(op, s)

        def before() -> None:
            (name, out), _ = self._views(call)
            call.blas.scale(call.shadow(name, out), call.number(self.beta))
            if call.is_active(self.beta):
                call.blas.accumulate(
                    call.shadow(name, out), s.shadow(call.operands[str(self.beta)]), [out]
                )

        def after() -> None:
            (name, out), (_, matrix) = self._views(call)
            self._add_tangent(
                call, call.shadow(name, out), call.blas.real(-1), [("A", matrix), ("", out)]
            )
            call.blas.solve(call.shadow(name, out), matrix)

        if self._has_effect(call):
            self._require_shadow(call, s)
            call.where_shadowed(self.arrays[0], before)
        s.copy(op)
        if self._has_effect(call):
            call.where_shadowed(self.arrays[0], after)

    def augment(self, op: Operation, s: Augment) -> None:
        call, out = Call(op, s), self.arrays[0]
        if self._has_effect(call):
            self._require_shadow(call, s)
            self._save(call, s, "A", "A", is_changed=False)
            if call.is_active(self.beta):
                self._save(call, s, out, "old", is_changed=True)
        s.copy(op)
        if self._has_effect(call) and call.is_active("A"):
            self._save(call, s, out, "new", is_changed=False)

    def _adjoint(self, call: Call, s: Reverse) -> Values:
        (name, out), (_, matrix) = self._views(call)
        shadow = call.shadow(name, out)
        call.blas.solve(shadow, call.blas.transpose(self._saved(call, s, "A", matrix)))
        self._add_adjoint(call, s, shadow, call.blas.real(-1), [("A", matrix), ("new", out)])
        return self._reverse_scaling(call, s, shadow, out)


def _vectors(names: str) -> Callable[[Call], tuple[View, ...]]:
    return lambda call: tuple(call.vector(name, call["n"]) for name in names)


def _scal(call: Call) -> tuple[View, ...]:
    """Returns the vector of `scal`, which does nothing unless the increment is positive."""
    return (
        call.vector(
            "X",
            call.blas.choose(
                call.s.b.compare("sgt", call["incx"], 0), call["n"], call.blas.whole(0)
            ),
        ),
    )


def _gemv(call: Call) -> tuple[View, ...]:
    """Returns the views of `gemv`. An empty matrix leaves y as it is, whatever beta is."""
    is_empty = call.s.b.compare("sle", call.s.b.arith("minsi", call["m"], call["n"]), 0)
    rows, columns = call.blas.swapped(call.flag("transa"), call["m"], call["n"])
    y = call.vector("Y", call.blas.choose(is_empty, call.blas.whole(0), rows))
    x = call.vector("X", call.blas.choose(is_empty, call.blas.whole(0), columns))
    return y, call.matrix("A", y.rows, x.rows, "transa"), x


def _ger(call: Call) -> tuple[View, ...]:
    x, y = call.vector("X", call["m"]), call.vector("Y", call["n"])
    return call.matrix("A", call["m"], call["n"]), x, call.blas.transpose(y)


def _gemm(call: Call) -> tuple[View, ...]:
    m, n, k = call["m"], call["n"], call["k"]
    return (
        call.matrix("C", m, n),
        call.matrix("A", m, k, "transa"),
        call.matrix("B", k, n, "transb"),
    )


def _syrk(call: Call) -> tuple[View, ...]:
    out, factor = (
        call.matrix("C", call["n"], call["n"]),
        call.matrix("A", call["n"], call["k"], "transa"),
    )
    return (
        replace(out, triangle=Triangle(call.flag("uplo"), False)),
        factor,
        call.blas.transpose(factor),
    )


def _triangular(call: Call, order: SSAValue) -> View:
    triangle = Triangle(call.flag("uplo"), call.flag("diag"))
    return replace(call.matrix("A", order, order, "transa"), triangle=triangle)


def _trsv(call: Call) -> tuple[View, ...]:
    return call.vector("X", call["n"]), _triangular(call, call["n"])


def _trsm(call: Call) -> tuple[View, ...]:
    """Returns the views of `trsm`. To solve from the right is to solve for the transposes."""
    is_right = call.flag("side")
    views = (
        call.matrix("B", call["m"], call["n"]),
        _triangular(call, call.blas.choose(is_right, call["n"], call["m"])),
    )
    return tuple(call.blas.transpose(view, is_right) for view in views)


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
    RULES.add(_rule, spellings(_name), signature=fits)
