"""LLVM IR as the text that llvmlite prints, which shows much that its objects hide.

Nothing here imports xDSL.
"""
