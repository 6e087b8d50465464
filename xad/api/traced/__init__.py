"""Traces, the values that they follow, and NumPy's operations on those."""
