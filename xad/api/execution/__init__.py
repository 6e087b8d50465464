"""Runs native functions and their derivatives as pure maps from arrays to arrays."""
