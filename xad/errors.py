"""The exception for a fault in the input, its kinds, and that for a fault in xad."""


class XadError(Exception):
    """A fault in the user's input. Its text says where it is and what to do about it."""


class NoSuchFunction(XadError, AttributeError):
    """An `AttributeError` too, so that `hasattr` and `getattr` with a default work on modules."""


class CompilerKilled(XadError):
    """A compiler's process ended. It may only have run out of memory, and so succeed next time."""


class InternalError(RuntimeError):
    """A failure of xad's own. `details` is the traceback, or what a dying process printed."""

    def __init__(self, text: str, details: str = "", has_reproducer: bool = False) -> None:
        super().__init__(text)
        self.details, self.has_reproducer = details, has_reproducer
