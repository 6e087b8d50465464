"""Copies the state of the C library's random number generators, and puts it back."""

import ctypes

_libc = ctypes.PyDLL("libc.so.6")
_seed48 = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("seed48", _libc))
_setstate = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(("setstate", _libc))

_SEED48_SIZE = 6
_TABLE_SIZES = (8, 32, 64, 128, 256)
"""The bytes in the table of `rand` and `random`, for each type that its first word may name."""
_SPARE_TABLE = (ctypes.c_int32 * 2)()


def _take_table() -> int:
    """Swaps a spare table in, and returns the address of the one that was in use.

    The C library writes the generator's position into a table when it gives the table up.
    """
    return _setstate(_SPARE_TABLE)


def saved() -> bytes:
    """Returns the state of `drand48` and its family, followed by that of `rand` and `random`."""
    seed = ctypes.string_at(_seed48(bytes(_SEED48_SIZE)), _SEED48_SIZE)
    _seed48(seed)
    table = _take_table()
    size = _TABLE_SIZES[ctypes.c_int32.from_address(table).value % len(_TABLE_SIZES)]
    contents = ctypes.string_at(table, size)
    _setstate(table)
    return seed + contents


def restore(state: bytes) -> None:
    """Puts back a state that `saved` returned."""
    _seed48(state[:_SEED48_SIZE])
    table = _take_table()
    ctypes.memmove(table, state[_SEED48_SIZE:], len(state) - _SEED48_SIZE)
    _setstate(table)
