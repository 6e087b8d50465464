"""Derivatives at the exact values where a program takes a short cut.

In `if (a == 0) return; y += a * x;` the branch that runs at zero does not depend on `a`, but the
function does. Wherever an equality on active values holds, a *trial* runs both the short cut and
the general path without any effect. If they give the same, the general path is the one that runs
and is differentiated, and the short cut's own values are put back afterwards.

`equalities` finds the comparisons and `extent` the code that one decides. `rehearsal` copies that
code so that it has no effect, `trial` writes the function that compares the two ways through it,
and `rewriting` has the program ask that function. `selections` is for the simplest case, in which
both values are at hand already. `agreement` says what counts as the same, and `limits` what to do
when the general path divides zero by zero. `roots` is for paths that differ in the sign of a square
root, and `iterations` for a loop that starts at its solution. `patterns` finds the equalities
that are written as tests of bits, and `recursion` is for a path that calls its own function.
"""
