"""The names of the calls that stand for a GPU's features while device code is differentiated.

They are the same for every vendor. runtime/gpu/portable.h declares them, and each target defines
them. All pointers are generic meanwhile, and a variable in shared memory is known by its name.
"""

from enum import IntEnum

INDEX = "xad_gpu_index"
LANE, WARP_SIZE, DYNAMIC_SIZE = "xad_gpu_lane", "xad_gpu_warp_size", "xad_gpu_dynamic_size"
QUERIES = (INDEX, LANE, WARP_SIZE, DYNAMIC_SIZE)
BLOCK_BARRIERS = ("xad_gpu_barrier", "xad_gpu_barrier_count")
WARP_BARRIER = "xad_gpu_warp_barrier"
UNALIGNED_BARRIER = "xad_gpu_barrier_unaligned"
"""A barrier at which the threads may wait in different places."""
BALLOT, ACTIVE_LANES = "xad_gpu_ballot", "xad_gpu_active_lanes"
VOTES = (BALLOT, ACTIVE_LANES)
FULL_MASKS = (0xFFFFFFFF, -1)
"""The masks that name all the lanes of a warp, for NVIDIA and for AMD."""
WAITS = ("convergent", "nounwind")
"""The attributes of a function in which threads synchronise."""
TURN, ATTEND = "xad_gpu_turn_", "xad_gpu_attend"
WARP_TURN, BLOCK_TURN = f"{TURN}warp", f"{TURN}block"
"""The calls between the sweeps that let threads return early. See runtime/gpu/departures.cpp."""
SHUFFLE, UNSHUFFLE = "xad_gpu_shuffle_", "xad_gpu_unshuffle_"
"""The prefixes of a shuffle and of its adjoint, which i32, f32 or f64 follows."""
PAIRED = 4
"""A flag in a shuffle's mode: other lanes may execute a different shuffle, with other operands."""
ADD, ADD_BY_WARP = "xad_gpu_add_", "xad_gpu_add_by_warp_"
"""The prefixes of the atomic additions, which f32 or f64 follows."""
CLEAR = "xad_gpu_clear"
BUMP, BOUNDED = "xad_gpu_bump_", "xad_gpu_bounded_"
"""The prefixes of the two kinds of device tape, which start, reserve, pop or end follows."""
STOP = "xad_gpu_stop"
UNMIRRORED = "xad_gpu_unmirrored"
"""A marker before a kind of synchronisation that a reverse sweep could not repeat backwards."""

SHARED = "xad_shared_"
"""The prefix of the name of a variable in shared memory, and so of its shadow's name."""
LOCAL_SHARED = f"{SHARED}static__ZZ"
"""The prefix for a variable in shared memory that is declared inside a function."""
DYNAMIC = f"{SHARED}dynamic"
DYNAMIC_BYTES = 1 << 16
"""The size that the dynamic shared memory is declared with."""

ON_DEVICE = "xad_device"
"""The attribute of a module that holds device code."""


class Index(IntEnum):
    """The argument of `xad_gpu_index`, to which 0, 1 or 2 is added for the axis."""

    THREAD = 0
    BLOCK = 3
    BLOCK_SIZE = 6
    GRID_SIZE = 9
