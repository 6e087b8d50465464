"""The package's public names."""

import pkgutil

import xad


def test_no_module_hides_a_public_name():
    modules = {module.name for module in pkgutil.iter_modules(xad.__path__)}
    assert not modules & set(xad.__all__)
    assert all(callable(getattr(xad, name)) for name in xad.__all__)
