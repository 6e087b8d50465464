"""The dialects that xad reads and writes, and helpers for both. Only `ad` is public."""
