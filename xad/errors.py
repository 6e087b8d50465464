"""The exceptions for a fault in the user's input, and for one in xad itself."""


class XadError(Exception):
    """A fault in the user's input. Its text says where it is and what to do about it."""


class NoSuchFunction(XadError, AttributeError):
    """A missing function. It is an `AttributeError` too, so that `hasattr` works on modules."""


class CompilerKilled(XadError):
    """The death of a compiler's process. It may have lacked memory, and succeed next time."""


class InternalError(RuntimeError):
    """A failure of xad's own. `details` is the traceback, or what a dying process printed."""

    def __init__(self, text: str, details: str = "", has_reproducer: bool = False) -> None:
        super().__init__(text)
        self.details = details
        self.has_reproducer = has_reproducer
