"""The passes of `--lower-autodiff`, run one at a time through text, and the manual's lists."""

import re
from pathlib import Path

from xad.dialects.printer import print_module
from xad.dialects.registry import make_context
from xad.frontend.mlir import parse_mlir
from xad.passes import LowerAutodiffPass
from xad.passes.lower_autodiff import autodiff_passes
from xad.pipeline_options import OPTIMISATIONS, PipelineOptions

DOCS = Path(__file__).parents[2] / "docs"

# Each kind of decision crosses a pass here: two copies of a callee that differ in activity, a
# fused loop, a derivative inside another, and a width.
PROGRAM = """
func.func @square(%x: f64) -> f64 {
  %y = arith.mulf %x, %x : f64
  return %y : f64
}
func.func @sum(%x: f64, %k: f64, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %start = func.call @square(%k) : (f64) -> f64
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %start) -> f64 {
    %term = func.call @square(%x) : (f64) -> f64
    %next = arith.addf %so_far, %term : f64
    scf.yield %next : f64
  }
  return %sum : f64
}
func.func @gradient(%x: f64, %k: f64, %n: index) -> f64 {
  %dx = ad.autodiff @sum(%x, %k, %n, %k) args [active, const, const] results [activenoneed]
      : (f64, f64, index, f64) -> f64
  return %dx : f64
}
func.func @slope(%x: f64) -> f64 {
  %dx = ad.autodiff @square(%x, %x) args [active] results [activenoneed] : (f64, f64) -> f64
  return %dx : f64
}
func.func @curvatures(%x: f64, %a: f64, %b: f64) -> (f64, f64) {
  %d:2 = ad.fwddiff @slope(%x, %a, %b) args [dup] results [dupnoneed] width 2
      : (f64, f64, f64) -> (f64, f64)
  return %d#0, %d#1 : f64, f64
}
"""


def test_the_passes_one_at_a_time_give_what_the_pipeline_gives():
    whole = parse_mlir(PROGRAM, "program.mlir")
    LowerAutodiffPass(native=True).apply(make_context(), whole)

    module = parse_mlir(PROGRAM, "program.mlir")
    stages = ""
    for each in autodiff_passes(PipelineOptions()):
        each.apply(make_context(), module)
        text = print_module(module, debuginfo=True)
        module = parse_mlir(text, f"after-{each.name}.mlir")  # This verifies it too.
        stages += text

    assert print_module(module) == print_module(whole)
    for attribute in ("#ad.callees<2>", "#ad.reversal<fused>", "#ad.primal<"):
        assert attribute in stages


def test_the_manual_lists_the_passes_in_their_order():
    page = (DOCS / "mlir.md").read_text().partition("### Other passes")[0]
    listed = re.findall(r"^\| `--([\w-]+)` \|", page, re.MULTILINE)
    for_device = [each.name for each in autodiff_passes(PipelineOptions(device=True))]
    assert [name for name in listed if name != "differentiate-high-level"] == for_device


def test_the_manual_lists_every_optimisation():
    section = (DOCS / "tape.md").read_text().partition("## Switching optimisations off")[2]
    first_cells = re.findall(r"^\| (`.*?`) \|", section.partition("\n## ")[0], re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", " ".join(first_cells))) == sorted(OPTIMISATIONS)
