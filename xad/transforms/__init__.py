"""Rewrites of the IR, as plain functions. The passes in `xad.passes` call them."""
