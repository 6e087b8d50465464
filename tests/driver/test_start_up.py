"""A build of plain C imports nothing that only other programs need."""

import subprocess
import sys

from xad.ir.name_patterns import Containing, Prefixed

SLOW_TO_IMPORT = {"islpy", "numpy", "xdsl.dialects.gpu", "xdsl.dialects.memref"}


def test_the_pipeline_imports_slow_modules_only_when_it_needs_them():
    program = "import sys, xad.driver.run_pipeline; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert SLOW_TO_IMPORT.isdisjoint(imported)


def test_a_pattern_is_compiled_only_for_a_name_with_its_prefix():
    assert Prefixed("@_Z", "(malformed").fullmatch("@sin") is None
    pattern = Prefixed("llvm.x86.", "min|max")
    names = ["llvm.x86.min", "llvm.x86.max", "llvm.x86.minus", "llvm_x86_min", "max"]
    assert list(filter(pattern.fullmatch, names)) == names[:2]


def test_a_pattern_is_compiled_only_for_a_name_with_one_of_its_words():
    assert Containing(["gemm"], "(malformed").fullmatch("@sin") is None
    pattern = Containing(["dot", "gemm"], "@[sd](dot|gemm)_")
    names = ["@ddot_", "@sgemm_", "@zgemm_", "@dger_"]
    assert list(filter(pattern.fullmatch, names)) == names[:2]
