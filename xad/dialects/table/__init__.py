"""Ops defined by a row of a table, from which their verifier, parser and printer follow.

    table.add("fadd fsub", "F, F -> F", " %0, %1 {} : !F", PURE, fastmathFlags=FASTMATH)

A row has the ops' names, a `signature`, a `syntax` (none for the generic form), traits, and a
keyword for each of its `properties`.
"""
