"""The transformations that users call, and the in-place forms."""
