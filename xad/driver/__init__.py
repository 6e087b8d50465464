"""Builds: compiling, linking, and the way through xDSL and back."""
