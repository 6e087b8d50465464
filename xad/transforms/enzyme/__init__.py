"""Reads what users write for Enzyme: its calls, markers and registrations."""
