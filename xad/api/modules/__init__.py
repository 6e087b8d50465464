"""Loaded modules and their functions: plain calls, transformed calls, and the fast path."""
