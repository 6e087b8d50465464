"""Loaded programs, and the jobs that a worker does for one: reading signatures, and compiling."""
