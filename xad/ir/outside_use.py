"""The attributes of globals that code out of a derivative's sight may use."""

NAMED_OUTSIDE = "xad_named_outside"
"""A precompiled library names it, or names a function that uses it."""
CALLED_BACK = "xad_called_back"
"""A function whose address is taken uses it, directly or not."""
WRITTEN_BY_THREAD = "xad_written_by_thread"
"""Such a function may write it, in a program that starts threads."""
