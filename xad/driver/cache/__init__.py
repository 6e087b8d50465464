"""Keeps compiled code on disk between processes. Nothing here imports LLVM or xDSL."""
