"""How much memory the tape takes, how it is explained, and the switches for its optimisations."""

import re

import pytest

from tests.support import attempt, refused, run

MODEL = """\
#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <xad.h>

static double summed(double *x, int steps, int n) {
  double *w = malloc(n * sizeof *w), total = 0;
  for (int s = 0; s < steps; s++) {
    for (int i = 0; i < n; i++) w[i] = x[i] + s;
    for (int i = 0; i < n; i++) total += w[i] * w[n - 1 - i];
  }
  free(w);
  return total;
}

static double stepped(double *x, int steps, int n) {
  for (int s = 0; s < steps; s++) {
    MARKER;
    for (int i = 0; i < n; i++) x[i] -= 1e-5 * x[i] * x[i];
  }
  return x[1];
}

static size_t held(void) { return mallinfo2().uordblks + mallinfo2().hblkhd; }

int main(int count, char **words) {
  static double x[1000], dx[1000];
  for (int i = 0; i < 1000; i++) x[i] = 1;
  setrlimit(RLIMIT_AS, &(struct rlimit){100 << 20, 100 << 20});
  size_t before = held();
  __enzyme_autodiff((void *)FUNCTION, x, dx, atoi(words[1]), 998 + count);
  size_t after = held();
  xad_trim();
  printf("%.12g %d\\n", dx[1], after > before + 50000 && held() < before + 5000);
}
"""


def build(folder, function, marker="", *flags):
    (folder / "model.c").write_text(MODEL)
    names = f"-DFUNCTION={function}", f"-DMARKER={marker}"
    built = attempt("xad-cc", "-O2", "model.c", *names, *flags, cwd=folder)
    assert built.returncode == 0, built.stderr
    return built.stderr


def slope_of_stepped(steps):
    """Each step's factor depends on its state, so a state that is restored wrongly shows."""
    x, slope = 1.0, 1.0
    for _ in range(steps):
        slope *= 1 - 2e-5 * x
        x -= 1e-5 * x * x
    return slope


def test_a_fused_loop_runs_in_constant_memory(tmp_path):
    build(tmp_path, "summed")
    assert run("./a.out", 40_000, cwd=tmp_path).split()[0] == "1600040000"


@pytest.mark.parametrize("snapshots", [0, 10])
def test_a_checkpointed_loop_fits_and_its_memory_is_trimmed(tmp_path, snapshots):
    build(tmp_path, "stepped", f"xad_checkpoint({snapshots})")
    slope, is_trimmed = run("./a.out", 40_000, cwd=tmp_path).split()
    assert float(slope) == pytest.approx(slope_of_stepped(40_000), rel=1e-10)
    assert is_trimmed == "1"


def test_a_loop_with_no_marker_stays_within_the_limits_of_its_process(tmp_path):
    build(tmp_path, "stepped")
    slope = run("./a.out", 40_000, cwd=tmp_path).split()[0]
    assert float(slope) == pytest.approx(slope_of_stepped(40_000), rel=1e-10)


def test_running_out_of_memory_is_a_clear_failure(tmp_path):
    explanation = build(tmp_path, "stepped", "", "--explain", "--without=budget")
    assert re.search(r"loop at model\.c:21:\d+: 8 bytes an iteration", explanation)
    assert re.search(r"model\.c:21:\d+: 8 bytes, a load: it is overwritten at model", explanation)
    assert "no memory left for the tape" in refused("./a.out", 40_000, cwd=tmp_path)


def test_the_naive_derivative_agrees(tmp_path):
    assert "fused" not in build(tmp_path, "summed", "", "--without=all", "--explain")
    assert run("./a.out", 10, cwd=tmp_path).split()[0] == "110"


def test_bad_requests_are_refused(tmp_path):
    (tmp_path / "model.c").write_text(MODEL)
    message = refused("xad-cc", "model.c", "--without=fuse,speed", cwd=tmp_path)
    assert "no optimisation 'speed'" in message
    names = "-DFUNCTION=stepped", "-DMARKER=xad_checkpoint(-1)"
    message = refused("xad-cc", "model.c", *names, cwd=tmp_path)
    assert re.search(r"model\.c:20:\d+: error: the number of snapshots", message)


PAIRS = """\
#include <stdio.h>
#include <sys/resource.h>
#include <xad.h>

static void pairs(const double *x, int n, double *out) {
  double sum = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++) sum += x[i] * x[j] * x[j];
  *out = sum;
}

int main(int count, char **words) {
  static double x[8000], dx[2][8000], out, seeds[2] = {1, 2};
  double *volatile in = x, *volatile result = &out;
  for (int i = 0; i < 8000; i++) x[i] = 1;
  setrlimit(RLIMIT_AS, &(struct rlimit){100 << 20, 100 << 20});
  __enzyme_autodiff((void *)pairs, in, dx[0], 7999 + count, result, seeds);
  seeds[0] = 1;
  __enzyme_autodiff((void *)pairs, enzyme_width, 2, enzyme_dup, in, dx[0], dx[1], 7999 + count,
                    enzyme_dup, result, seeds, seeds + 1);
  printf("%g %g\\n", dx[0][0], dx[1][0]);
}
"""


def test_inputs_are_not_saved_for_fear_of_an_output_that_is_elsewhere(tmp_path):
    """Were `out` taken to overlap `x`, the tape would need 256 MB."""
    (tmp_path / "pairs.c").write_text(PAIRS)
    run("xad-cc", "-O2", "pairs.c", cwd=tmp_path)
    assert run("./a.out", cwd=tmp_path).split() == ["31996", "31996"]
