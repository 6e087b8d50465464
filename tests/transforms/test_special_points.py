"""The run-time error for a short cut. tests/programs/special_points has the derivatives."""

from tests.support import refused, run

NOISY_LIMIT = """\
#include <math.h>
double __enzyme_autodiff(void *, ...);
double growth(double x) { return x == 0 ? 1 : ((1e9 + exp(x)) - (1e9 + 1)) / x; }
int main(int count, char **words) { return __enzyme_autodiff((void *)growth, count - 1.0) == 0; }
"""


def test_a_limit_whose_slope_is_lost_in_rounding_stops_the_program(tmp_path):
    (tmp_path / "growth.c").write_text(NOISY_LIMIT)
    run("xad-cc", "-O2", "growth.c", "-o", "program", "-lm", cwd=tmp_path)
    message = refused("./program", cwd=tmp_path)
    assert "growth.c:3:" in message
    assert "first terms of a series" in message
