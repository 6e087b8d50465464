"""Derivatives that stay at the level of their input: on tensors, in affine, and with no runtime.

They come from the same analyses, rules and sweeps as any other. What differs is before and after.
The function is first inlined into one copy, which keeps its tensors. The sweeps are then made into
one function, whose tape is plain arrays.

| Module | Job |
|---|---|
| `scope` | Says which functions can be differentiated in this way. |
| `requests` | Takes each such request through the engine, and replaces it with a call. |
| `finishing` | Turns the sweeps into one short function of upstream ops. |
| `widening` | Gives a derivative on tensors its width, in native code. |
| `overlaps` | Checks at run time that the memrefs of a request do not overlap. |
"""
