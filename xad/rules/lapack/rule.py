"""The rule for a factorisation, which the library computes and a `TangentMap` differentiates.

A model calls a factorisation through an adapter that takes scalars by value and no workspace. The
derivative calls that adapter too, and then BLAS on its results, so a higher order needs no more.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from xdsl.dialects.builtin import UnitAttr, i32, i64
from xdsl.ir import Block, Operation, SSAValue

from xad.analysis.memory_model import Access, ConcreteType
from xad.analysis.points_to import Memory
from xad.dialects.build import Builder, integer
from xad.dialects.functions import callee_name
from xad.dialects.layout import size_of
from xad.dialects.types import POINTER
from xad.ir.name_patterns import Prefixed
from xad.ir.symbols import Symbols, private_function
from xad.rules.accesses import require_shadow_if_read
from xad.rules.blas.code import Code, Scalar
from xad.rules.blas.matrices import Matrix, assign, copy_of
from xad.rules.blas.models import Arguments
from xad.rules.blas.routines import FORTRAN_ADAPTER, Library
from xad.rules.lapack.tangent_maps import TangentMap
from xad.rules.registry import RULES
from xad.rules.sweeps import Augment, Forward, Reverse, Rule, Sweep

Arrays = dict[str, Matrix]
_IN_PLACE = ("A", "B")
"""The arrays that are inputs as well as outputs. The others are only outputs."""


class Factorisation(Rule):
    """A factorisation and its rule. All its outputs depend on `A`, and `B` also on itself."""

    name: str
    parameters: str
    """Its parameters, with arrays in capitals."""

    def arrays(self, a: Arguments) -> Arrays:
        """Returns each array, with its shape."""
        raise NotImplementedError

    def run(self, c: Code, arguments: dict[str, Scalar]) -> Scalar:
        """Calls the library, and returns `info`."""
        raise NotImplementedError

    def move_off_singularity(self, c: Code, a: Arguments) -> None:
        """Replaces results that have no derivative by those of a point nearby."""

    def tangent_map(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        """Takes `shadows` from the tangents of the inputs to those of the outputs, `values`."""
        raise NotImplementedError

    # Calls

    def __init__(self) -> None:
        self._names = self.parameters.split()
        self._pattern = Prefixed(
            "@xad_lapack", rf"(32|64)_((?:scipy_)?)([sd]){self.name}(_?(?:64_?)?)"
        )
        RULES.add(self, self._pattern)

    def __call__(self, c: Code, **arguments: Scalar) -> Scalar:
        """Writes a call, and returns `info`. A `Matrix` gives its leading dimension too."""
        copies: list[tuple[Matrix, Matrix]] = []
        for name, given in list(arguments.items()):
            if isinstance(given, Matrix):
                stored = given
                if given.is_by_rows is not False:
                    stored = copy_of(given)
                    copies.append((given, stored))
                arguments |= {name: stored.data, f"ld{name.lower()}": stored.across}
        operands = [arguments[p] if p.isupper() else c.value(arguments[p]) for p in self._names]
        (info,) = c.b.call(self._adapter(c), operands).results
        for given, stored in copies:
            assign(given, stored)
        return c.scalar(info)

    def _adapter(self, caller: Code) -> Operation:
        library = caller.library
        routine = library.name(self.name).removeprefix(FORTRAN_ADAPTER)
        name = f"xad_lapack{8 * size_of(library.integer)}_{routine}"
        if name in library.symbols:
            return library.symbols[name]
        types = [POINTER if p.isupper() else i64 for p in self._names]
        b = Builder(Block(arg_types=types), None, caller.b.location)
        c = Code(b, library)
        with c.scope(b):
            pairs = zip(self._names, b.block.args, strict=True)
            info = self.run(c, {p: x if p.isupper() else c.scalar(x) for p, x in pairs})
        b.op("func.return", [c.value(info)])
        adapter = private_function(name, b.block, [i64])
        adapter.attributes["xad_library"] = UnitAttr()
        return library.symbols.add(adapter)

    def _library(self, op: Operation, symbols: Symbols) -> Library:
        found = cast(re.Match[str], self._pattern.fullmatch(f"@{callee_name(op)}"))
        bits, vendor, letter, suffix = found.groups()
        whole = i64 if bits == "64" else i32
        return Library(symbols, FORTRAN_ADAPTER + vendor, letter, suffix, whole)

    # Analysis

    def describe(self, op: Operation, memory: Memory) -> None:
        library = self._library(op, memory.program.symbols)
        for name, pointer in zip(self._names, op.operands, strict=True):
            if not name.isupper():
                continue
            is_pivots = name == "IPIV"
            size = size_of(library.integer if is_pivots else library.real)
            scalar = ConcreteType.INTEGER if is_pivots else ConcreteType.of(library.real)
            read, write = (
                memory.access(Access(op, pointer, size, scalar, writes, (op, name, writes), size))
                for writes in (False, True)
            )
            memory.rereads.append(read)
            if not is_pivots:
                memory.compute((op, "A", False), write.value)
            if name in _IN_PLACE:
                memory.compute(read.value, write.value)

    def _access(self, op: Operation, s: Sweep, name: str, writes: bool) -> Access:
        return next(x for x in s.facts.memory.accesses[op] if x.value == (op, name, writes))

    def _live_writes(self, op: Operation, s: Sweep) -> dict[str, Access]:
        """Returns the writes to the arrays that have a shadow which matters."""
        names = (name for name in self._names if name.isupper() and name != "IPIV")
        writes = {name: self._access(op, s, name, True) for name in names}
        return {
            name: write
            for name, write in writes.items()
            if s.facts.has_shadow_address(write.pointer) and s.facts.hides_active(write)
        }

    # Sweeps

    def _write(self, op: Operation, s: Sweep, action: Callable[[Code, Arguments], None]) -> None:
        """Has `action` write code, given the call's arguments and its `info` in this sweep."""
        c = Code(s.b, self._library(op, s.context.symbols))
        values = s.values([*op.operands, *op.results])
        with c.scope(s.b):
            action(c, Arguments(c, dict(zip([*self._names, "info"], values, strict=True))))

    def _write_primal(self, op: Operation, s: Forward) -> bool:
        """Writes the call itself, and returns whether it affects any derivative."""
        copy = s.copy(op)
        writes = self._live_writes(op, s).values()
        active = [write for write in writes if write.value in s.facts.active]
        for write in active:
            require_shadow_if_read(write, s)
        if (op, "A", False) in s.facts.active:
            self._write(op, s, self.move_off_singularity)
            if "divisions" in self._names:  # A derivative of this derivative divides once more.
                at, index = Builder.at(copy), self._names.index("divisions")
                copy.operands[index] = at.exact("addi", copy.operands[index], 1)
        return bool(writes)

    def _shadows(self, op: Operation, s: Sweep, c: Code, arrays: Arrays) -> Arrays:
        """Returns the shadow of each array of floats, or scratch memory if it has none."""
        writes, shadows = self._live_writes(op, s), Arrays()
        for name, array in arrays.items():
            if name == "IPIV":
                continue
            size, count = size_of(array.type), array.position(array.rows, array.columns - 1)
            data: SSAValue
            if name not in writes:
                data = c.allocate(count, size)
            elif has_memory := s.has_memory(writes[name].pointer):
                scratch = c.allocate(c.select(c.scalar(has_memory), 0, count), size)
                data = c.b.select(has_memory, s.shadow(writes[name].pointer), scratch)
            else:
                data = s.shadow(writes[name].pointer)
            shadows[name] = replace(array, data=data, is_shadow=True)
        return shadows

    def _apply(self, t: TangentMap, a: Arguments, values: Arrays, shadows: Arrays) -> None:
        for name, shadow in shadows.items():
            if name not in _IN_PLACE:
                t.clear(shadow)
        self.tangent_map(t, a, values, shadows)

    def tangent(self, op: Operation, s: Forward) -> None:
        def write(c: Code, a: Arguments) -> None:
            arrays = self.arrays(a)
            self._apply(TangentMap(c, False), a, arrays, self._shadows(op, s, c, arrays))

        if self._write_primal(op, s):
            self._write(op, s, write)

    def augment(self, op: Operation, s: Augment) -> None:
        def save(c: Code, a: Arguments) -> None:
            for name, array in self.arrays(a).items():
                if self._access(op, s, name, False) not in s.facts.reloadable_reads:
                    count = c.max(array.rows, 1) * c.max(array.columns, 1)
                    operands = s.tape, c.value(count * size_of(array.type))
                    data = c.b.value("ad.tape_alloc", operands, POINTER, alignment=integer(64))
                    assign(_compact(array, data), array)
                    s.notes[op, name] = data

        if self._write_primal(op, s):
            self._write(op, s, save)

    def adjoint(self, op: Operation, s: Reverse) -> None:
        def write(c: Code, a: Arguments) -> None:
            arrays = self.arrays(a)
            shadows = self._shadows(op, s, c, arrays)
            for name, array in arrays.items():
                if saved := s.first.notes.get((op, name)):
                    arrays[name] = _compact(array, s.lookup(saved))
            self._apply(TangentMap(c, True), a, arrays, shadows)

        if self._live_writes(op, s):
            self._write(op, s, write)


def _compact(array: Matrix, data: SSAValue) -> Matrix:
    """Returns a matrix of the same shape at `data`, without the padding."""
    return replace(array, data=data, across=array.code.max(array.rows, 1))
