"""The disk cache, which keeps the results of slow steps between processes.

`store` is the folder of entries, `fingerprints` describes what a result depends on, and `results`
caches one step of a build. Nothing here imports LLVM or xDSL, so that a hit pays for neither.
"""
