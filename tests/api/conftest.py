from pathlib import Path

import pytest

import xad


@pytest.fixture(scope="session")
def model():
    return xad.load(Path(__file__).with_name("model.c"))
