"""The calls that stand for a GPU's features while device code is differentiated.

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
"""One at which the threads may wait in different places."""
BALLOT, ACTIVE_LANES = "xad_gpu_ballot", "xad_gpu_active_lanes"
VOTES = (BALLOT, ACTIVE_LANES)
FULL_MASKS = (0xFFFFFFFF, -1)
"""Those that name all the lanes of a warp, for NVIDIA and for AMD."""
WAITS = ("convergent", "nounwind")
"""The attributes of a function in which threads meet."""
TURN, ATTEND = "xad_gpu_turn_", "xad_gpu_attend"
WARP_TURN, BLOCK_TURN = f"{TURN}warp", f"{TURN}block"
"""runtime/gpu/departures.cpp explains these."""
SHUFFLE, UNSHUFFLE = "xad_gpu_shuffle_", "xad_gpu_unshuffle_"
"""Followed by i32, f32 or f64."""
PAIRED = 4
"""Added to the mode of a shuffle that other lanes may meet at another, with other operands."""
ADD, ADD_BY_WARP = "xad_gpu_add_", "xad_gpu_add_by_warp_"
"""Followed by f32 or f64."""
CLEAR = "xad_gpu_clear"
BUMP, BOUNDED = "xad_gpu_bump_", "xad_gpu_bounded_"
"""Followed by start, reserve, pop or end."""
STOP = "xad_gpu_stop"
UNMIRRORED = "xad_gpu_unmirrored"
"""Stands before a way of synchronising that a reverse sweep could not repeat backwards."""

SHARED = "xad_shared_"
"""Starts the name of a variable in shared memory, and so that of its shadow."""
LOCAL_SHARED = f"{SHARED}static__ZZ"
"""The same for one that is declared inside a function."""
DYNAMIC = f"{SHARED}dynamic"
DYNAMIC_BYTES = 1 << 16
"""The size that the dynamic shared memory is declared with."""

ON_DEVICE = "xad_device"
"""The attribute of a module that holds device code."""


class Index(IntEnum):
    """What `xad_gpu_index` is asked for, with 0, 1 or 2 added for the axis."""

    THREAD = 0
    BLOCK = 3
    BLOCK_SIZE = 6
    GRID_SIZE = 9
