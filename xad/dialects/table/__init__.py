"""Defines ops by rows of a table, from which their verifiers, parsers and printers follow.

    table.add("fadd fsub", "F, F -> F", " %0, %1 {} : !F", PURE, fastmathFlags=FASTMATH)

A row gives the names of its ops, their types (see `signature`), their custom syntax (see `syntax`;
an empty one means the generic form), their traits, any further checks, and a keyword argument for
each property (see `properties`). `ops` makes the classes. `directives`, `regions` and `functions`
hold the parts of syntax that several dialects share.
"""
