"""A mark has one spelling, `Mark.NAME`. A misspelled one would be ignored in silence."""

import re
from pathlib import Path

import xad
from xad.dialects.marks import Mark

PACKAGE = Path(xad.__file__).parent
MARKS = {value for name, value in vars(Mark).items() if name.isupper()}

_ATTRIBUTE = re.compile(
    r"""["'](xad_\w+)["'] (?:not )?in [\w.\[\]()]*attributes"""
    r"""|attributes(?:\[|\.get\(|\.pop\()["'](xad_\w+)["']"""
    r"""|(?:integer_property|referenced)\([\w.]+, ["'](xad_\w+)["']"""
)
# What the front end writes and objects hold, and what the exporter and `--lower-linalg` read.
LASTING = set(
    """address_taken alias_scope confined continued fields from_clang from_flang host inactive
    library local loose mixed packed points_into result_unused rules scalar vectorised shadow source
    may_not_fit takes_whole_object tbaa""".split()
)


def _sources() -> dict[str, str]:
    return {str(path.relative_to(PACKAGE)): path.read_text() for path in PACKAGE.rglob("*.py")}


def test_no_mark_is_spelled_as_a_string():
    spelled = {
        (name, mark) for name, text in _sources().items() for mark in MARKS if f'"{mark}"' in text
    }
    assert not spelled


def test_passes_use_no_undeclared_attribute():
    used = {
        (name, "".join(groups))
        for name, text in _sources().items()
        for groups in _ATTRIBUTE.findall(text)
    }
    assert not {pair for pair in used if pair[1].removeprefix("xad_") not in LASTING}
