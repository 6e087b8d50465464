"""Odd inputs, many of which once made xad fail. Each part of a file in findings/ has a name.

It must be accepted, or with a comment `REFUSED: text` be refused with that text.
"""

import re
from pathlib import Path

import pytest

from tests.fuzz import targets
from tests.fuzz.mutator import AD_WORDS, Mutator
from tests.fuzz.seeds import SEEDS


def _cases():
    for path in sorted(Path(__file__).with_name("findings").iterdir()):
        target = targets.llvm if path.suffix == ".ll" else targets.ad
        for part in re.split(r"(?m)^(?:;|//) -----\n", path.read_text()):
            yield pytest.param(target, part, id=part.partition("\n")[0].lstrip(";/ "))


@pytest.mark.parametrize(("target", "text"), list(_cases()))
def test_finding(target, text):
    refusals = target(text.encode())
    if wanted := re.search("REFUSED: (.*)", text):
        assert any(wanted[1] in refusal for refusal in refusals), refusals
    else:
        assert not refusals


@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize(
    "name",
    """realloc calloc posix_memalign memcpy memset bzero sincos modf frexp remquo lgamma_r
    pthread_create strtod __rust_realloc div time abs rand write malloc free jn ldexp finite
    cblas_ddot dgesv_""".split(),
)
def test_another_function_with_a_librarys_name_has_no_rule(name, count):
    text = f"""
        declare double @{name}({", ".join(["double"] * count)})
        declare double @__enzyme_autodiff(ptr, ...)
        define double @f(double %x) {{
          %y = call double @{name}({", ".join(["double %x"] * count)})
          ret double %y
        }}
        define double @slope(double %x) {{
          %d = call double (ptr, ...) @__enzyme_autodiff(ptr @f, double %x)
          ret double %d
        }}"""
    (refusal,) = targets.llvm(text.encode())
    assert f"reaches '{name}', which has no body and no derivative rule" in refusal


def test_mutations_get_past_the_parser():
    mutator = Mutator(SEEDS["ad"](), AD_WORDS)
    inputs = {mutator(b"", 1500, seed) for seed in range(40)}
    assert len(inputs) > 30
    assert any(not targets.ad(data) for data in sorted(inputs, key=len))
