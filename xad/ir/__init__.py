"""Queries and views over ops, which hide the differences between the dialects that spell them."""
