"""Fuzzers for the two readers. They need atheris, which is in the `fuzz` extra.

    python -m tests.fuzz llvm --seconds 1200
    python -m tests.fuzz ad --seconds 1200

Anything but success or an `XadError` is a finding. Once it is fixed, its input goes in `findings/`.
"""
