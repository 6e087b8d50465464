"""The one exception that users see, and its kinds."""


class XadError(Exception):
    """A fault in the user's input. Its text says where it is and what to do about it."""


class NoSuchFunction(XadError, AttributeError):
    """An `AttributeError` too, so that `hasattr` and `getattr` with a default work on modules."""


class Stopped(XadError):
    """A compiler's process ended. It may only have run out of memory, and so succeed next time."""
