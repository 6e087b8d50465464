"""Decides whether a whole program in the disk cache is still good, without running a compiler.

`xad.load` and `xad-run --entry` cache programs so. `keys` covers what is known before compiling,
and `inputs` the files that the compilers turned out to read, which `depfiles` finds.
"""
