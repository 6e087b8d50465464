"""`einsum`, and the products that are cases of it."""

from collections.abc import Sequence
from functools import partial, reduce
from string import ascii_letters
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple
from numpy.lib.stride_tricks import sliding_window_view

from xad.api.traced import indexing, operations
from xad.api.traced.arrays import UFUNCS, VIEWS, Tracer, implements
from xad.api.traced.complex_arrays import COMPLEX_FUNCTIONS, bilinear, is_complex
from xad.api.traced.operations import Contract, as_array, cast, reshape
from xad.api.traced.tracing import Value, detached


class _Labelled(NamedTuple):
    """An operand of `einsum`, with a letter for each of its axes."""

    letters: str
    value: Value

    def only(self, wanted: str) -> "_Labelled":
        """Returns it summed over the axes whose letters are not `wanted`."""
        others = [axis for axis, letter in enumerate(self.letters) if letter not in wanted]
        letters = "".join(letter for letter in self.letters if letter in wanted)
        return _Labelled(letters, operations.sum_over(self.value, others))


def _distinct(letters: str) -> str:
    return "".join(dict.fromkeys(letters))


def _spelled_out(subscripts: str, ranks: Sequence[int]) -> tuple[list[str], str]:
    """Returns the letters of each operand and of the result, with new letters for `...`."""
    inputs, arrow, output = subscripts.replace(" ", "").partition("->")
    spare = "".join(letter for letter in ascii_letters if letter not in subscripts)
    terms = inputs.split(",")
    hidden = [rank - len(term.replace("...", "")) for term, rank in zip(terms, ranks, strict=True)]
    most = max(hidden)
    if not arrow:
        once = (letter for letter in inputs if letter.isalpha() and inputs.count(letter) == 1)
        output = "..." + "".join(sorted(once))
    terms = [t.replace("...", spare[most - n : most]) for t, n in zip(terms, hidden, strict=True)]
    if list(map(len, terms)) != list(ranks):
        raise ValueError(f"the subscripts '{subscripts}' do not fit operands of ranks {ranks}")
    return terms, output.replace("...", spare[:most])


def _prepared(letters: str, x: Value, sizes: dict[str, int]) -> _Labelled:
    """Returns an operand with no letter twice, and without the axes that it is broadcast along."""
    pairs = list(zip(letters, x.shape, strict=True))
    if any(size not in (1, sizes[letter]) for letter, size in pairs):
        raise ValueError(f"an operand of shape {x.shape} does not fit the others in this product")
    letters = "".join(letter for letter, size in pairs if size == sizes[letter])
    x = reshape(x, [sizes[letter] for letter in letters])
    if (distinct := _distinct(letters)) != letters:
        x = indexing.gather(x, np.einsum(f"{letters}->{distinct}", indexing.positions_in(x.shape)))
    return _Labelled(distinct, x)


def _with_letters(given: Sequence[Any]) -> list[Any]:
    """Returns the arguments of an `einsum` whose operands are each followed by a list of axes."""

    def spelled(axes: Sequence[Any]) -> str:
        return "".join("..." if axis is ... else sorted(ascii_letters)[axis] for axis in axes)

    end = len(given) // 2 * 2
    sides = ",".join(map(spelled, given[1:end:2])), *map(spelled, given[end:])
    return ["->".join(sides), *given[:end:2]]


def einsum(subscripts: Any, *operands: Any) -> Value:
    """Contracts the operands two at a time, in the order that NumPy finds cheapest."""
    if not isinstance(subscripts, str):
        return einsum(*_with_letters([subscripts, *operands]))
    arrays = list(map(as_array, operands))
    for n, z in enumerate(arrays):
        if is_complex(z):  # The result is linear in each operand.
            before, after = arrays[:n], arrays[n + 1 :]
            real, imag = (einsum(subscripts, *before, x, *after) for x in (z.real, z.imag))
            return real + 1j * imag
    dtype = np.result_type(*(x.dtype for x in arrays))
    terms, output = _spelled_out(subscripts, [x.ndim for x in arrays])
    sizes: dict[str, int] = {}
    for letter, size in zip("".join(terms), (n for x in arrays for n in x.shape), strict=True):
        sizes[letter] = size if sizes.get(letter, 1) == 1 else sizes[letter]
    pending = [_prepared(t, cast(x, dtype), sizes) for t, x in zip(terms, arrays, strict=True)]

    path: Sequence[Sequence[int]] = [range(len(pending))]
    if len(pending) > 2:
        spelled = f"{','.join(x.letters for x in pending)}->{output}"
        blanks = (np.broadcast_to(0, x.value.shape) for x in pending)
        path = np.einsum_path(spelled, *blanks, optimize="greedy")[0][1:]
    for step in path:
        product, *factors = (pending.pop(position) for position in sorted(step, reverse=True))
        while factors:
            factor = factors.pop()
            later = output + "".join(x.letters for x in (*pending, *factors))
            left, right = factor.only(later + product.letters), product.only(later + factor.letters)
            kept = "".join(x for x in _distinct(left.letters + right.letters) if x in later)
            if left.letters == right.letters:  # As arithmetic, `jit` fuses it with its operands.
                product = _Labelled(left.letters, left.value * right.value).only(kept)
            else:
                contract = Contract(left.letters, right.letters, kept)
                product = _Labelled(kept, contract(left.value, right.value)[0])
        pending.append(product)
    letters, value = pending[0].only(output)
    return operations.transpose(value, [letters.index(letter) for letter in output])


def _einsum_or_view(subscripts: Any, *operands: Any, optimize: Any = False) -> Value:
    """Does what `einsum` does, but gives a view if there is one operand and nothing is summed."""
    if isinstance(subscripts, str) and len(operands) == 1 and isinstance(operands[0], Tracer):
        (letters,), output = _spelled_out(subscripts, [operands[0].ndim])
        if set(letters) == set(output):
            return operands[0].rearranged(partial(np.einsum, subscripts))
    return detached(einsum(subscripts, *operands))


VIEWS[np.einsum] = COMPLEX_FUNCTIONS[np.einsum] = _einsum_or_view


def _check_inner(a: int, b: int) -> None:
    """Raises unless the sizes that a product sums over agree. `einsum` would broadcast a 1."""
    if a != b:
        raise ValueError(f"cannot multiply arrays whose inner dimensions are {a} and {b}")


def _matmul(a: Any, b: Any) -> Value:
    a, b = as_array(a), as_array(b)
    if not (a.ndim and b.ndim):
        raise ValueError("matmul: an operand does not have enough dimensions")
    _check_inner(a.shape[-1], b.shape[-2:][0])
    row = "i" if a.ndim > 1 else ""
    column = "k" if b.ndim > 1 else ""
    return einsum(f"...{row}j,...j{column}->...{row}{column}", a, b)


UFUNCS["matmul"] = _matmul
UFUNCS["vecdot"] = lambda a, b: einsum("...i,...i->...", a, b)


@implements(np.tensordot)
def _tensordot(a: Any, b: Any, axes: Any = 2) -> Value:
    if is_complex(a) or is_complex(b):
        return bilinear(lambda x, y: np.tensordot(x, y, axes), a, b)
    a, b = as_array(a), as_array(b)
    ours, theirs = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    left = ascii_letters[: a.ndim]
    right = list(ascii_letters[a.ndim : a.ndim + b.ndim])
    pairs = normalize_axis_tuple(ours, a.ndim), normalize_axis_tuple(theirs, b.ndim)
    for first, second in zip(*pairs, strict=True):
        _check_inner(a.shape[first], b.shape[second])
        right[second] = left[first]
    return einsum(f"{left},{''.join(right)}", a, b)


@implements(np.dot)
def _dot(a: Any, b: Any) -> Value:
    a, b = as_array(a), as_array(b)
    return _tensordot(a, b, (-1, max(b.ndim - 2, 0))) if a.ndim and b.ndim else a * b


@implements(np.inner)
def _inner(a: Any, b: Any) -> Value:
    a, b = as_array(a), as_array(b)
    return _tensordot(a, b, (-1, -1)) if a.ndim and b.ndim else a * b


@implements(np.vdot)
def _vdot(a: Any, b: Any) -> Value:
    return _dot(np.conj(reshape(as_array(a), -1)), reshape(as_array(b), -1))


@implements(np.outer)
def _outer(a: Any, b: Any) -> Value:
    return reshape(as_array(a), (-1, 1)) * reshape(as_array(b), -1)


@implements(np.kron)
def _kron(a: Any, b: Any) -> Value:
    a, b = as_array(a), as_array(b)
    rank = max(a.ndim, b.ndim)
    outer, inner = ((1,) * (rank - x.ndim) + x.shape for x in (a, b))
    blocks = reshape(a, [n for size in outer for n in (size, 1)])
    entries = reshape(b, [n for size in inner for n in (1, size)])
    return reshape(blocks * entries, np.multiply(outer, inner).tolist())


@implements(np.linalg.multi_dot)
def _multi_dot(arrays: Sequence[Any]) -> Value:
    return reduce(np.dot, arrays)


@implements(np.trace)
def _trace(a: Value, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Value:
    return np.diagonal(a, offset, axis1, axis2).sum(-1)


@implements(np.cross)
def _cross(a: Any, b: Any) -> Value:
    (a0, a1, a2), (b0, b1, b2) = (operations.move_axis(as_array(x), -1, 0) for x in (a, b))
    return operations.stack([a1 * b2 - a2 * b1, a2 * b0 - a0 * b2, a0 * b1 - a1 * b0], -1)


@implements(np.convolve)
def _convolve(a: Any, v: Any, mode: str = "full") -> Value:
    signal, taps = sorted(map(as_array, (a, v)), key=len, reverse=True)
    count = len(taps)
    margins = {"full": count - 1, "same": (count // 2, (count - 1) // 2), "valid": 0}[mode]
    return sliding_window_view(np.pad(signal, margins), count) @ taps[::-1]


@implements(np.correlate)
def _correlate(a: Any, v: Any, mode: str = "valid") -> Value:
    a, v = as_array(a), as_array(v)
    return _convolve(a, v[::-1], mode) if len(a) >= len(v) else _convolve(v, a[::-1], mode)[::-1]
