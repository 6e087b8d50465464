"""The attributes that mark a global as used by code which a derivative cannot see."""

NAMED_OUTSIDE = "xad_named_outside"
"""A precompiled library names the global, or names a function that uses it."""
CALLED_BACK = "xad_called_back"
"""A function whose address is taken uses the global, directly or not."""
WRITTEN_BY_THREAD = "xad_written_by_thread"
"""A function whose address is taken may write the global, in a program that starts threads."""
