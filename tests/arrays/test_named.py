"""Each named op of linalg means what MLIR says that it does."""

import numpy as np
from xdsl.ir.affine import AffineMap

from tests.support import need, run
from xad.dialects.linalg import named
from xad.frontend.mlir import parse_mlir
from xad.ir.generics import Generic

BINARY = "add sub mul div div_unsigned max min powf".split()


def _program(name, scalar):
    if name in named.CONTRACTIONS:
        ranks = [len(map.results) for map in named.contraction_maps(name)]
    elif name in named.POINTWISE.split():
        ranks = [2] * (2 + (name in BINARY))
    else:
        ranks = [len(map.results) for map in named._window_maps(name, {})]
    types = [f"memref<{'?x' * rank}{scalar}>" for rank in ranks]
    names, steps = [f"%x{n}" for n in range(len(types))], ""
    if name.count("_") > 1 and name in named.CONVOLUTIONS.split():
        count = sum("+" in str(x) for x in named._window_maps(name, {})[0].results)
        steps = ", ".join(
            f"{key} = dense<{list(range(first, first + count))}> : tensor<{count}xi64>"
            for key, first in (("strides", 2), ("dilations", 5))
        )
    parameters = ", ".join(map(": ".join, zip(names, types, strict=True)))
    return f"""func.func @{name}_{scalar}({parameters}) {{
      linalg.{name} {{{steps}}} ins({", ".join(names[:-1])} : {", ".join(types[:-1])})
          outs({names[-1]} : {types[-1]})
      return
    }}"""


def _meaning(op):
    """Up to the order of the loops: the coefficients that each has in all the indices."""
    g = Generic(op)
    indices = AffineMap(g.rank, 0, tuple(x for operand in g.operands for x in operand.map.results))
    loops = sorted(indices.eval(unit, ()) for unit in np.eye(g.rank, dtype=int).tolist())
    values = [*g.body.args, *(inner.results[0] for inner in g.inner)]
    return loops, [(inner.name, list(map(values.index, inner.operands))) for inner in g.body.ops]


def test_maps_and_bodies():
    need("mlir-opt-22")
    names = [*named.CONTRACTIONS, *named.CONVOLUTIONS.split(), *named.POINTWISE.split()]
    programs = [
        _program(name, "i32" if "unsigned" in name else "f32")
        for name in names
        if name not in ("fill", "select", "reciprocal")
    ]
    programs += [_program(name, "i32") for name in ("matmul", "div", "max", "pooling_nwc_min")]
    text = "\n".join(programs)
    generalised = run("mlir-opt-22", "--linalg-generalize-named-ops", stdin=text)
    sides = (parse_mlir(each, "named.mlir").ops for each in (text, generalised))
    for pair in zip(*sides, strict=True):
        ours, theirs = (function.regions[0].block.first_op for function in pair)
        assert _meaning(ours) == _meaning(theirs), ours.name
