"""Builds programs: it runs the compilers, has the requests resolved, and links or loads the result.

`link.link` and `compile.compile_sources` are the builds of `xad-cc`. Both go through
`resolve_requests.resolve_requests`, which shows the stages of differentiation in their order.
"""
