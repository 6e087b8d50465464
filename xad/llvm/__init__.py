"""LLVM IR: editing it as text, importing and exporting it, optimising it and compiling it."""
