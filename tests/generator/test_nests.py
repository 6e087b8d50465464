"""A seeded slice of the random loop nests, and a check that their judge can fail."""

from tests.generator import nests
from tests.support import need


def test_loop_nests_agree(tmp_path):
    need("cc")
    assert list(nests.run_unit(8, tmp_path).values()) == ["ok"] * nests.PER_UNIT


def test_a_wrong_adjoint_is_caught(tmp_path, monkeypatch):
    need("cc")
    monkeypatch.setattr(nests, "PER_UNIT", 1)
    monkeypatch.setattr(nests, "_ADJOINT", nests._ADJOINT.replace(", i);", ", i), dx[1] *= 1.001;"))
    (verdict,) = nests.run_unit(50, tmp_path).values()
    assert verdict.startswith("failed with n")
