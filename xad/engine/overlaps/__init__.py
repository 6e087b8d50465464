"""Derivatives that stay right when the caller's memory has two names.

The usual derivative takes arguments and globals to be apart. Where an overlap would change it
(`analysis/aliasing.py`), the request first measures the memory that it is about to use (`extents`)
and compares the extents (`dispatch`). If two overlap, it runs a second, slower version, in which
each access asks the shadow map where the derivative of its bytes is (`owners`).
"""
