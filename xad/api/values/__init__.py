"""Checks and converts Python's values as arguments, and lays them out in native memory."""
