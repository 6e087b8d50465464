"""The vectoriser, which makes a function run N lanes at once. It serves `ad.batch` and vector mode.

`wrappers.vectorise` is the way in. `shape_analysis` finds which values differ between lanes, and
`interleaving` which memory can keep its lanes side by side. `vectoriser` then writes each function,
with the help of `arithmetic`, `memory` and `allocation`. For a batch, `independence` first checks
that the lanes may run together. The other modules are optimisations.
"""
