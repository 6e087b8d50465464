"""The tape: which of the pushed values are worth saving, and where in memory they go.

`planning` makes the first choice, by the costs in `cost_model`. `layout` makes the second, and
`lowering` turns the tape's other ops into the code that `runtime` writes.
"""
