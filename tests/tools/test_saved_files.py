"""Files as people name and save them give the same result."""

import codecs
import sys
from pathlib import Path

import pytest

from tests.support import attempt, need, run
from tests.tools.sources import CUBE, SLOPE_IN_LLVM, SLOPE_IN_MLIR

# Each exits with 12, and takes a name for its function where the language allows accents.
PROGRAMS = {
    "c": f"""{CUBE}double __enzyme_autodiff(void *, ...);
int main(void) {{ return __enzyme_autodiff((void *)cube, 2.0); }}""".replace("cube", "cubé"),
    "ll": SLOPE_IN_LLVM.replace("@cube", '@"the \\22cubé\\22"'),
    "mlir": SLOPE_IN_MLIR.replace("@cube", '@"the \\"cubé\\""'),
    "rs": """extern "C" { fn __enzyme_autodiff(f: usize, ...) -> f64; }
extern "C" fn cubé(x: f64) -> f64 { x * x * x }
fn main() { std::process::exit(unsafe { __enzyme_autodiff(cubé as *const () as usize, 2.0f64) } as i32) }""",  # noqa: E501
    "f90": """real(8) function cube(x) bind(c)
  real(8), value :: x
  cube = x**3
end
program main
  use iso_c_binding
  interface
    real(8) function cube(x) bind(c)
      real(8), value :: x
    end
    real(8) function slope(f, x) bind(c, name="__enzyme_autodiff")
      import c_funptr
      type(c_funptr), value :: f
      real(8), value :: x
    end
  end interface
  call exit(nint(slope(c_funloc(cube), 2d0)))
end""",
}
TOOLCHAINS = {"rs": ["rustc"], "f90": ["flang-22"]}
ODD = """1 it's a "café" $x;%s\\,=#"""
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture(autouse=True)
def _in_a_folder(write):
    pass


def from_windows(text):
    return codecs.BOM_UTF8 + text.strip().replace("\n", "\r\n").encode()


def saved_oddly(extension, text):
    need(*TOOLCHAINS.get(extension, ()))
    Path(ODD).mkdir()
    path = Path(ODD, f"{ODD}.{extension if extension == 'c' else extension.upper()}")
    path.write_bytes(from_windows(text))
    return path


@pytest.mark.parametrize("extension", PROGRAMS)
def test_everything_at_once(extension):
    path = saved_oddly(extension, PROGRAMS[extension])
    environment = ASCII_LOCALE | {"TMPDIR": str(path.parent.absolute())}
    run("xad-cc", "-g", path, "-o", path.with_suffix(""), env=environment)
    assert attempt(path.with_suffix("")).returncode == 12


@pytest.mark.parametrize("extension", PROGRAMS)
def test_standard_input(extension):
    need(*TOOLCHAINS.get(extension, ()))
    language = {"ll": "ir", "rs": "rust", "f90": "fortran"}.get(extension, extension)
    done = attempt("xad-run", "-x", language, "-", stdin=from_windows(PROGRAMS[extension]).decode())
    assert (done.returncode, done.stderr) == (12, "")


@pytest.mark.parametrize("extension", ["ll", "mlir"])
def test_xad_opt(extension):
    path = saved_oddly(extension, PROGRAMS[extension])
    run("xad-opt", "--lower-autodiff", "--print-debuginfo", path, "-o", "a.mlir", env=ASCII_LOCALE)
    assert attempt("xad-run", "a.mlir").returncode == 12
    assert "cub" in run("xad-opt", stdin=from_windows(PROGRAMS[extension]).decode())


@pytest.mark.parametrize(
    ("extension", "text"),
    [
        ("c", CUBE.replace("cube", "cubé")),
        ("mlir", SLOPE_IN_MLIR.replace("private @cube", "@cube").replace("@cube", '@"cubé"')),
    ],
    ids=["c", "mlir"],
)
def test_python(extension, text):
    path = saved_oddly(extension, text)
    script = "import sys, xad; print(xad.grad(xad.load(sys.argv[1])['cub\\xe9'])(2.0))"
    assert run(sys.executable, "-c", script, path, env=ASCII_LOCALE) == "12.0\n"


def test_an_entry_with_an_accent_on_standard_input():
    command = "xad-run", "-x", "c", "-", "--entry", "cubé", "2"
    assert run(*command, stdin=CUBE.replace("cube", "cubé"), env=ASCII_LOCALE) == "8.0\n"


@pytest.mark.parametrize(("extension", "comment"), [("ll", b";"), ("mlir", b"//")])
def test_latin_1_in_a_comment_and_in_the_path(extension, comment):
    path = Path(f"caf\udce9.{extension}")
    path.write_bytes(comment + b" caf\xe9\n" + PROGRAMS[extension].encode())
    assert attempt("xad-run", "-g", path).returncode == 12


def test_a_carriage_return_ends_a_comment():
    Path("a.mlir").write_bytes(f"// The slope.{SLOPE_IN_MLIR}".replace("\n", "\r").encode())
    assert "ad.autodiff" in run("xad-opt", "a.mlir")
