"""Patterns for the mangled names of the Kokkos functions that stay calls to its library.

The front end hides their bodies, if the program has them, and `rules/kokkos.py` describes them.
"""

from xad.ir.name_patterns import Prefixed

ALLOCATE = "@_ZNK6Kokkos9HostSpace8allocateEm"
DEALLOCATE = "@_ZNK6Kokkos9HostSpace10deallocateEPvm"

HOST_RECORD = "4Impl28SharedAllocationRecordCommonINS_9HostSpaceEE"
"""The base class of the records that own a View's memory."""
ALLOCATES_TRACKED = rf"{HOST_RECORD}16allocate_tracked.*"
FREES_TRACKED = rf"{HOST_RECORD}18deallocate_tracked.*"
"""The pair behind `kokkos_malloc` and `kokkos_free`."""

_INSTANCE = "4Impl14(?:Serial|OpenMP)Internal"
GIVES_INSTANCE = rf"{_INSTANCE}9singletonEv|4Impl27HostThreadTeamDataSingleton9singletonEv"
RESIZES_SCRATCH = rf"{_INSTANCE}\d+resize_thread_(?:team_)?dataE.*"
FORMS_TEAM = r"4Impl18HostThreadTeamData(?:13organize_team|12disband_team|17get_work_stealing)E.*"
ASKS = (
    r"(?:6Serial|6OpenMP)\d+(?:impl_is_initialized|concurrency|in_parallel|impl_thread_pool_size"
    r"|impl_max_hardware_threads|impl_get_current_max_threads)E.*"
    rf"|{_INSTANCE}\d+(?:max_hardware_threads|verify_is_initialized)E.*"
    r"|\d+(?:is_initialized|is_finalized|num_threads|show_warnings|tune_internals)Ev"
)
"""The functions that only return a setting."""
HOUSEKEEPING = (
    r"4Impl\d+(?:fill_host_accessible_header_info|log_warning|host_abort|throw_runtime_exception)E.*"
    r"|46team_policy_check_valid_storage_level_argumentEi"
)
"""The functions that write nothing which the program's own code reads."""
WAITS = r"4Impl11HostBarrier29impl_backoff_wait_until_equalE.*"
STARTS_OR_ENDS = r"(?:10initialize|8finalize)E.*"


def in_kokkos(*names: str) -> Prefixed:
    """Returns a pattern for the functions of the namespace `Kokkos` that match any of `names`."""
    return Prefixed("@_ZN", rf"K?6Kokkos(?:{'|'.join(names)})")


KEPT_AS_CALLS = in_kokkos(
    ALLOCATES_TRACKED,
    FREES_TRACKED,
    GIVES_INSTANCE,
    RESIZES_SCRATCH,
    FORMS_TEAM,
    ASKS,
    HOUSEKEEPING,
    WAITS,
    STARTS_OR_ENDS,
)

SCRATCH_PARTS = "pool_reduce", "team_reduce", "team_shared", "local_scratch"
GIVES_SCRATCH = in_kokkos(
    rf"4Impl18HostThreadTeamData\d+(?:{'|'.join(SCRATCH_PARTS)})(?:_local)?Ev"
)
"""The accessors of a thread's scratch. They are in a header, but are kept from being inlined."""
