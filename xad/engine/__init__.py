"""The engine: one recursion over structured regions, for forward and reverse mode."""
