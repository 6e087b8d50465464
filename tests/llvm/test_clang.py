"""clang stands in for llvmlite's optimiser and code generator, and makes the same of a module."""

import ctypes
import subprocess

import pytest

from tests.support import need
from xad.frontend.prepare.optimisation import run_passes
from xad.llvm import clang, native
from xad.llvm.text.module import TextModule

SUM = """
define i64 @sum(ptr %x, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %old = phi i64 [0, %entry], [%new, %loop]
  %place = getelementptr i64, ptr %x, i64 %i
  %term = load i64, ptr %place
  %new = add i64 %old, %term
  %next = add i64 %i, 1
  %is_done = icmp eq i64 %next, %n
  br i1 %is_done, label %exit, label %loop
exit:
  ret i64 %new
}
"""
TARGET = native.Target.generic()


@pytest.fixture(autouse=True)
def any_size(monkeypatch):
    monkeypatch.setattr(clang, "_LEAST_BYTES", 0)
    monkeypatch.delenv("XAD_CLANG", raising=False)
    clang.program.cache_clear()
    yield
    clang.program.cache_clear()


def module():
    return native.parse(SUM, "sum.ll")


def body(optimised):
    return TextModule(str(optimised)).symbols["@sum"].body


def test_the_optimiser_gives_what_llvmlites_does():
    need("clang-22")
    expected = module()
    native.optimise(expected, 3, TARGET)
    bitcode = clang.optimised(module().as_bitcode(), TARGET, 3)
    assert "<2 x i64>" in body(expected)
    assert body(native.parse(bitcode, "sum.ll")).count("\n") == body(expected).count("\n")


def test_a_working_copy_keeps_its_plain_loop():
    need("clang-22")
    assert body(run_passes(module(), TARGET, 2, 0)).count(" load ") == 1


def test_the_object_runs(tmp_path):
    need("clang-22")
    (tmp_path / "sum.o").write_bytes(clang.compiled(module().as_bitcode(), TARGET, 2))
    subprocess.run(["cc", "-shared", "sum.o", "-o", "sum.so"], check=True, cwd=tmp_path)
    assert ctypes.CDLL(tmp_path / "sum.so").sum((ctypes.c_int64 * 3)(1, 2, 4), 3) == 7


@pytest.mark.parametrize(("name", "is_tried"), [("clang-22", True), ("clang-21", False)])
def test_llvmlite_takes_over_from_a_clang_that_fails_or_is_of_another_version(
    monkeypatch, tmp_path, capfd, name, is_tried
):
    script = tmp_path / name
    script.write_text(f"#!/bin/sh\ntouch {tmp_path}/tried\necho broken >&2\nexit 1\n")
    script.chmod(0o755)
    monkeypatch.setenv("XAD_CLANG", str(script))
    optimised = native.optimised(module(), 3, TARGET)
    assert "<2 x i64>" in body(optimised)
    assert native.emit_object(optimised, TARGET).startswith(b"\x7fELF")
    assert (tmp_path / "tried").exists() == is_tried
    assert capfd.readouterr().err == ""
