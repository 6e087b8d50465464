"""Gives the result of arithmetic on a float's bits a model, from which it takes its derivative.

The integer ops stay, for the value, but no derivative reaches them any longer. What cannot be
rewritten is left to the rules in `integers.py`, which stop with an error.
"""

from collections.abc import Collection, Iterator
from typing import cast

from xdsl.dialects.builtin import bf16, f16, f32, f64
from xdsl.ir import Attribute, Operation, SSAValue, Use

from xad.analysis.analysis_manager import Facts
from xad.analysis.memory_model import FLOAT_TYPES
from xad.dialects.build import Builder
from xad.dialects.floats import format_of
from xad.dialects.op_info import canonical_name, integer_of, piece_bits, producer
from xad.dialects.ops import BitcastOp, LLVMLoadOp, StoreOp, defining_op
from xad.dialects.types import bits, element, is_float, total_bits, with_element
from xad.rules.add_adjoints import as_lanes
from xad.rules.bits import chains, conversions
from xad.rules.bits.conversions import Slope
from xad.rules.bits.slopes import Slopes, Untraceable
from xad.rules.surrogates import is_marked_inactive, surrogate

_TO_INTEGER = ("arith.fptosi", "arith.fptoui", "llvm.fptosi.sat", "llvm.fptoui.sat")
_FROM_INTEGER = ("arith.sitofp", "arith.uitofp")
_HAND_ON = (
    *("func.return", "ad.push", "llvm.insertvalue", "llvm.insertelement", "llvm.extractelement"),
    "llvm.shufflevector",
)
_BY_WIDTH = {32: f32, 64: f64}
_HALVES = {1 << 6: bf16, 1 << 9: f16}
"""The 16-bit types, by the first bit of their fractions."""
_FEWEST_BITS = 12
"""A shorter piece of a fraction that is converted to a float counts, and does not measure."""


class BitArithmetic:
    """Finds and rewrites the arithmetic on active floats' bits in one request."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        words = (x for x in facts.varied if isinstance(x, SSAValue) and chains.is_word(x))
        self._numbers = [
            op.results[0]
            for op in facts.program.owner
            if canonical_name(op) in _TO_INTEGER
            and op.operands[0] in facts.varied
            and chains.is_scaled_up(op)
        ]
        """The integer parts of scaled-up floats, which may be meant as the bits of others."""
        self._carriers = dict.fromkeys([*words, *chains.downstream(self._numbers)])
        """The integers that may depend on an active float."""
        self._slopes = Slopes(self._carriers, self._start)
        self.ends = list(filter(self._is_arithmetic, self._ends()))
        """The uses at which such arithmetic ends, with bits that are to be a float again."""

    def rewrite(self) -> bool:
        """Gives each end a model if it can, and returns whether any got one.

        Even if none did, the functions have new ops.
        """
        models: list[tuple[Use, Slope | None, Attribute]] = []
        for use in self.ends:
            try:
                slope = self._slope_at(use)
                models.append((use, slope, self._float_type(use, slope)))
            except Untraceable:
                continue
        for model in models:
            _install(*model)
        return bool(models)

    def _ends(self) -> Iterator[Use]:
        """Yields the uses at which a carrier that matters becomes a float or leaves its chain."""
        facts = self._facts
        for value in self._carriers:
            for use in value.uses:
                op = use.operation
                if op not in facts.program.owner or is_marked_inactive(op):
                    continue
                if _makes_float(op):
                    is_end = op.results[0] in facts.useful
                else:
                    is_stored = isinstance(op, StoreOp) and use.index == 0
                    is_passed = canonical_name(op) in _HAND_ON or op in facts.program.callees
                    is_end = (is_stored or is_passed) and value in facts.useful
                if is_end:
                    yield use

    def _chain(self, use: Use) -> list[SSAValue]:
        """Returns the carriers from which the operand of this use is computed."""
        return [x for x in chains.upstream([_operand(use)]) if x in self._carriers]

    def _starts(self, chain: Collection[SSAValue]) -> dict[SSAValue, Attribute]:
        """Returns the integers in a chain that are whole floats, each with its float type."""
        return {x: type for x in chain if (type := self._type_held(x))}

    def _is_arithmetic(self, use: Use) -> bool:
        """Returns whether floats reach this use by way of more than moves and changes of sign."""
        op, chain = use.operation, self._chain(use)
        is_converted = canonical_name(op) in _FROM_INTEGER
        is_cast = isinstance(op, BitcastOp)
        is_read_as_bits = is_cast or (not is_converted and self._unit(_operand(use)))
        if is_read_as_bits and any(x in self._numbers for x in chain):
            return True
        if not (starts := self._starts(chain)):
            return False
        scalar = next(iter(starts.values()))
        widths = {bits(scalar), bits(op.results[0].type if is_cast else _operand(use).type)}
        changes_width = widths == {16, 32} and not any(map(piece_bits, chain))
        if not (is_converted or changes_width or _mangles(chain, scalar, is_cast)):
            return False
        if any(map(self._is_from_float_array, starts)):
            return True
        earlier, format = chains.upstream(chain), format_of(scalar)
        if not _makes_float(op) and any(map(self._facts.has_shadow_address, chain)):
            # Any word in the caller's memory may be an address, whose shadow must then be kept.
            is_address = any(map(self._facts.types.is_address, chain))
            is_declared = self._unit(_operand(use)) and chains.names_a_field(earlier, format)
            return not is_address and bool(
                is_declared or chains.names_the_exponent(earlier, format)
            )
        # The analysis may take an integer that lies among floats for one of them. So unless there
        # is a cast at one end, the arithmetic itself must show that it is meant for floats.
        return (
            is_cast
            or any(map(chains.float_behind, starts))
            or (changes_width and not is_converted)
            or chains.names_a_field(earlier, format)
            or (is_converted and chains.is_scaled_down(op))
        )

    def _is_from_float_array(self, value: SSAValue) -> bool:
        memory, load = self._facts.memory, defining_op(value, LLVMLoadOp)
        targets = memory.targets(load.ptr) if load else {}
        return bool(targets) and targets.keys() <= memory.float_arrays.keys()

    def _unit(self, value: SSAValue) -> Attribute | None:
        """Returns the type of the floats that the type analysis finds in an integer, if any."""
        unit = self._facts.types.float_unit(value, value.type)
        return FLOAT_TYPES[unit] if unit and bits(FLOAT_TYPES[unit]) <= 64 else None

    def _type_held(self, value: SSAValue) -> Attribute | None:
        """Returns the type of the floats in an integer at which a chain starts, or else None."""
        if x := chains.float_behind(value):
            return element(x.type) if bits(x.type) <= 64 else None
        if value in self._numbers or value not in self._facts.varied:
            return None
        if len(earlier := chains.upstream([value])) > 1:
            # One of several floats may be cut out of a wider word.
            unit = self._unit(value) if producer(value, "arith.trunci") else None
            if unit is None or bits(unit) != bits(value.type):
                return None
            return None if _mangles(earlier, unit, False) else unit
        if bits(value.type) == 16:
            return self._unit(value) or _half_type(value)
        reads = self._facts.memory.accesses.get(cast(Operation, value.owner), ())
        writes = (write for read in reads for cell in read.cells for write in cell.opposite)
        if any(write.size == 2 for write in writes):
            return None
        return self._unit(value) or _type_implied(value)

    def _start(self, value: SSAValue) -> Slope | None:
        """Returns the slope of an integer at which a chain starts, or None for any other."""
        b = Builder.after_value(value)
        if value in self._numbers:
            return conversions.of_number(b, cast(Operation, value.owner).operands[0], value.type)
        if scalar := self._type_held(value):
            x = chains.float_behind(value) or as_lanes(b, value, scalar)
            return conversions.of_float(b, x, value)
        return None

    def _slope_at(self, use: Use) -> Slope | None:
        """Returns the slope at an end, or None if the result there is piecewise constant."""
        value, chain = _operand(use), self._chain(use)
        if chains.rounds_to_whole(chain, self._facts.varied):
            return None
        slope = self._slopes.of(value)
        if slope is None or canonical_name(use.operation) not in _FROM_INTEGER:
            return slope
        if slope.lanes != value.type:
            raise Untraceable
        scalar = next(iter(self._starts(chain).values()))
        if isinstance(slope.lead, int) and bits(scalar) > 16 and not slope.lead >> _FEWEST_BITS:
            return None
        if bits(scalar) == bits(value.type) and not _mangles(chain, scalar, True):
            return conversions.unless_small(Builder.at(use.operation), slope, value, scalar)
        return slope

    def _float_type(self, use: Use, slope: Slope | None) -> Attribute:
        """Returns the type of the floats that the integer stands for at this end."""
        op, value = use.operation, _operand(use)
        if _makes_float(op):
            type = op.results[0].type
            if slope and isinstance(op, BitcastOp):
                if bits(type) > 64 or conversions.word_type(type) != slope.lanes:
                    raise Untraceable
                return type
            return type
        if slope is None:
            return value.type
        width = bits(slope.lanes)
        if width == 16:
            scalar = _HALVES.get(slope.lead) if isinstance(slope.lead, int) else f16
        else:
            sources = {bits(type) for type in self._starts(self._chain(use)).values()}
            is_piece = any(source > width for source in sources)
            scalar = self._unit(value) or (None if is_piece else _BY_WIDTH.get(width))
        if scalar is None or bits(scalar) != width:
            raise Untraceable
        if not chains.possible_bits(value) >> (format_of(scalar).fraction + 2):
            raise Untraceable  # A fraction without its exponent is no float.
        return with_element(slope.lanes, scalar)


def _operand(use: Use) -> SSAValue:
    return use.operation.operands[use.index]


def _makes_float(op: Operation) -> bool:
    return canonical_name(op) in ("arith.bitcast", *_FROM_INTEGER) and is_float(op.results[0].type)


def _mangles(chain: Collection[SSAValue], scalar: Attribute, ends_in_float: bool) -> bool:
    """Returns whether some step does more than move floats or their bytes, or change their sign."""

    def is_move(op: Operation) -> bool:
        name = canonical_name(op)
        if name in chains.SHIFTS:
            return chains.is_byte_shift(op)
        if name not in chains.LOGIC:
            return name in (*chains.COPIES, "arith.trunci", "arith.extui")
        if not chains.cuts_floats(op, format_of(scalar)):
            return True
        mask = cast(int, chains.unsigned(op.operands[1])).to_bytes(total_bits(op.results[0].type))
        return not ends_in_float and name == "arith.andi" and {*mask} <= {0, 0xFF}

    return not all(map(is_move, chains.steps(chain)))


def _type_implied(word: SSAValue) -> Attribute | None:
    """Returns the float type of an integer of unknown contents, going by what is done with it."""
    scalar, later = _BY_WIDTH.get(bits(word.type)), chains.downstream([word])
    if scalar is None:
        return None
    users = (use.operation for x in later for use in x.uses)
    is_cast = any(isinstance(op, BitcastOp) and element(op.result.type) == scalar for op in users)
    is_named = chains.names_the_exponent(chains.upstream(later), format_of(scalar))
    return scalar if is_cast or is_named else None


def _half_type(word: SSAValue) -> Attribute | None:
    """Returns the float type of 16 bits, going by how they are widened.

    A bfloat16 is the top of a float. Any other way of shifting them is for IEEE's half.
    """
    shifts = (
        op for op in chains.steps(chains.downstream([word])) if canonical_name(op) in chains.SHIFTS
    )
    distances = {integer_of(op.operands[1]) for op in shifts}
    if not distances:
        return None
    return bf16 if distances == {16} else f16


def _install(use: Use, slope: Slope | None, type: Attribute) -> None:
    """Cuts the derivative's path through the integer at an end, and puts the model there."""
    op, word = use.operation, _operand(use)
    b = Builder.at(op)
    plain = conversions.constant(b, word)
    op.operands[use.index] = plain
    if slope is None:
        return
    if canonical_name(op) in _FROM_INTEGER:
        model = conversions.as_number(b, slope, type)
    else:
        model = conversions.as_float(b, slope, word, type)
    if _makes_float(op):
        result = op.results[0]
        modelled = surrogate(Builder.after(op), result, model)
        result.replace_uses_with_if(modelled, lambda each: each.operation is not modelled.owner)
    else:
        op.operands[use.index] = b.bitcast(surrogate(b, b.bitcast(plain, type), model), word.type)
