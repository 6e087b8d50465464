"""The one exception that users see."""


class XadError(Exception):
    """A fault in the user's input. Its text says where it is and what to do about it."""
