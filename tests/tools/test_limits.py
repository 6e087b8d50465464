"""Past a limit the refusal is clear, in little memory. Below it, large programs are right."""

from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import pytest

from tests.support import attempt, refused, run
from tests.tools.sources import SLOPE_IN_MLIR
from xad import limits
from xad.driver.large_stack import on_deep_stack

ROOT = Path(__file__).parents[2]
scaling = SimpleNamespace(**run_path(str(ROOT / "benchmarks" / "scaling.py")))
CAPPED = "sh", "-c", 'ulimit -v 4000000; exec "$@"', "sh"
DEEP = 1_000_000


def nest(shape, size, language):
    program = scaling.SHAPES[shape][1](size)
    return on_deep_stack(lambda: scaling.WRITERS[language](program, "autodiff"))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.ll", lambda: f"@x = external global {'{' * DEEP}i8{'}' * DEEP}", "a.ll:1: error: brac"),
        ("a.mlir", lambda: "module {\n" * DEEP, "a.mlir:2001: error: brackets are nested"),
        ("a.mlir", lambda: "%c = arith.constant 1 : i8\n" * DEEP, "250,000 operations"),
        ("a.mlir", lambda: "func.func private @f(vector<999x999xf64>)", "32,768 elements"),
        ("a.ll", lambda: "declare void @f(<1000000 x double>)", "32,768 elements"),
        ("a.mlir", lambda: nest("nested-loops", 65, "mlir"), "loops are nested more than 64"),
    ],
)
def test_past_a_limit(write, name, text, message):
    Path(name).write_text(text())
    printed = refused(*CAPPED, "xad-cc", "-S", name)
    assert message in printed and "which is xad's limit" in printed


def test_a_file_or_a_stream_that_is_too_large(write):
    with open("a.c", "wb") as file:
        file.truncate(8 << 30)
    assert "a.c: error: the file is larger than 256 MiB" in refused(*CAPPED, "xad-cc", "a.c")
    assert "larger than 256 MiB" in refused(*CAPPED, "xad-opt", "/dev/zero")


def test_brackets_in_strings_and_comments_do_not_count():
    many = b"{" * 2 * limits.NESTING
    limits.check_mlir(b'// %b\n"\\"%b" %b' % (many, many, b"(f64) -> f64 " * 3000), "a.mlir")
    with pytest.raises(limits.XadError):
        limits.check_mlir(b'"\\\\" ' + many, "a.mlir")


def test_a_usual_program_fits_under_the_cap(write):
    assert attempt(*CAPPED, "xad-run", write("a.mlir", SLOPE_IN_MLIR)).returncode == 12


@pytest.mark.parametrize(
    ("shape", "size", "language", "mode"),
    [
        ("else-if", 500, "c", "autodiff"),
        ("else-if", 500, "mlir", "fwddiff"),
        ("loops", 60, "mlir", "autodiff"),
        ("nested-loops", 24, "c", "autodiff"),
        ("call-depth", 30, "c", "autodiff"),
    ],
)
def test_a_large_program_has_the_right_derivative(tmp_path, shape, size, language, mode):
    program, source = scaling.SHAPES[shape][1](size), tmp_path / f"a.{language}"
    source.write_text(on_deep_stack(lambda: scaling.WRITERS[language](program, mode)))
    run(*CAPPED, "xad-cc", "-shared", source, "-o", tmp_path / "a.so")
    scaling.check(tmp_path / "a.so", program)


def test_the_manual_has_the_limits():
    manual = (ROOT / "docs" / "commands.md").read_text()
    section = manual.partition("## Limits")[2]
    for name, value in vars(limits).items():
        if name.isupper() and isinstance(value, int):
            assert (f"{value >> 20} MiB" if name == "FILE_BYTES" else f" {value:,} ") in section
