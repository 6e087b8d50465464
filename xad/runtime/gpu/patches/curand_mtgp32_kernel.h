// clang includes this part of cuRAND in all CUDA code. This stands in where cuRAND is not installed.
