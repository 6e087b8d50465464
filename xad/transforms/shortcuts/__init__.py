"""Gives the right derivative at the exact values where a program takes a short cut.

In `if (a == 0) return; y += a * x;` the branch that runs at zero does not depend on `a`, but the
function does. Wherever an equality on active values holds, a *trial* runs both the *short cut* and
the *general path* without any effect. If they give the same values, the general path is the one
that runs and is differentiated, and the short cut's own values are put back afterwards.

| Module | Job |
|---|---|
| `rewriting` | The entry point. It finds each short cut and drives the other modules. |
| `equalities`, `patterns` | Recognise the comparisons, also those that are written on bits. |
| `predicates` | Inlines the functions that hand back the outcome of one. |
| `convergence` | Finds the tests that end a solver, and marks them as tolerances. |
| `masks` | Makes a product with the outcome of an equality into a selection. |
| `counts` | Makes a test of how many equalities held into an equality. |
| `unguarded` | Adds a guard where the program has none, as at the origin of polar form. |
| `guard` | Describes the equalities that one branch or selection depends on. |
| `extent` | Finds the code that a guard decides. |
| `rejoining` | Finds a shorter extent to try first, where an early return makes it long. |
| `usage` | Answers questions about activity for the function that is being rewritten. |
| `stage`, `rehearsal`, `recursion` | Copy code so that it has no effect. |
| `paths` | Builds the function that rehearses an extent along either path. |
| `state`, `runs`, `agreement` | Run that function, and compare what the two paths give. |
| `trial` | Builds the function that decides which path is differentiated. |
| `detours` | Makes the program call the trial and obey it. |
| `groups`, `group_trials` | Handle a short cut that spans several loops, or goes through a mask. |
| `literals` | Spares the trial where the tested variable holds a constant. |
| `selections` | Handles a choice between two floats, which needs no trial. |
| `limits`, `extrapolation` | Handle a general path that divides zero by zero. |
| `roots` | Handles paths that differ in the sign of a square root. |
| `even_functions` | Handles a smooth function of a root of zero, such as `cos(sqrt(s))`. |
| `iterations` | Handles a loop that starts at its solution. |
| `stalls` | Stops the program where a solver that no trial can help takes no step. |
| `audit`, `omissions` | Stop the program where a short cut that stands loses a derivative. |
"""
