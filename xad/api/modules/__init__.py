"""Loaded modules and their functions: plain calls, traced calls, and the warm paths."""
