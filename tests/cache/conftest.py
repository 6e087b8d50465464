import pytest

from xad.driver import workers


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty cache."""
    monkeypatch.setenv("XAD_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def jobs(monkeypatch):
    """The jobs that workers have been given."""
    given, carry_out = [], workers.carry_out
    monkeypatch.setattr(workers, "carry_out", lambda job: given.append(job) or carry_out(job))
    return given
