"""Reads what users write for Enzyme: its calls, markers and registrations.

`calls` turns each `__enzyme_*` call into an `ad` op, using `arguments` and `batches` to match what
it is given to the function's parameters. `registrations` reads the globals that register rules, and
`adapters` wraps those rules for the engine. `values`, `parameters` and `coercion` deal with the C
ABI, and `wrappers` writes the small functions that a request may need around the one that it names.
`named_function` writes a request for a function that only the command line names.
"""
