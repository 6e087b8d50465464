"""The dialects that xad reads and writes, with their parser, printer and verifier.

`ops` has the typed classes that passes match on, and `build` the builder. Only `ad`, `printer` and
`registry` are public.
"""
