"""Lowers StableHLO with static shapes to `linalg`, `tensor` and `scf`, whose rules then serve it.

| Module | Job |
|---|---|
| `lowering` | The entry point, and control flow. |
| `scalars` | The arithmetic on one element, for elementwise ops and for the regions of others. |
| `shapes` | The ops that only move elements about: broadcasts, slices, pads and the like. |
| `reductions` | Products, convolutions and reductions. |
| `indexing` | Gather, scatter and sort. |

A tensor of rank 0 is computed as a number, and put in a tensor for any op that needs one.
"""
