"""The cache's folder: where it is, how large it grows, and what damage to it does."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import xad
from xad.disk_cache.store import Store

CUBE = "double f(double x) { return x * x * x; }"
A, B, C = (letter * 64 for letter in "abc")


def slope():
    return xad.grad(xad.load("f.c").f)(2)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-99] + bytes([data[-99] ^ 1]) + data[-98:],
    ],
    ids=["empty", "cut", "flipped"],
)
def test_damaged_entries_are_made_again(write, folder, jobs, damage):
    write("f.c", CUBE)
    slope()
    for entry in folder.iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert slope() == 12
    jobs.clear()
    assert (slope(), jobs) == (12, [])


def test_an_entry_under_another_name_is_not_read(folder):
    store = Store(folder, 1000)
    store.put(A, "a")
    (folder / f"{A}.xad").rename(folder / f"{B}.xad")
    assert store.get(B) is None


def test_a_folder_that_cannot_be_written(write, monkeypatch, capsys):
    monkeypatch.setenv("XAD_CACHE_DIR", write("f.c", CUBE) + "/cache")
    assert (slope(), capsys.readouterr().err) == (12, "")


def test_processes_at_once(write, jobs, folder):
    write("f.c", CUBE)
    script = "import xad; print(xad.grad(xad.load('f.c').f)(2))"
    racers = [subprocess.Popen([sys.executable, "-c", script], stdout=-1) for _ in range(3)]
    assert [racer.communicate(timeout=300)[0] for racer in racers] == [b"12.0\n"] * 3
    assert (slope(), jobs) == (12, [])
    assert {path.suffix for path in folder.iterdir()} == {".xad"}


def test_the_entries_used_longest_ago_go_first(folder):
    store = Store(folder, 2500)
    for age, key in enumerate((A, B)):
        store.put(key, bytes(1000))
        os.utime(folder / f"{key}.xad", (age, age))
    (folder / "notes.txt").write_bytes(bytes(5000))
    store.get(A)
    store.put(C, bytes(1000))
    store.put(B, bytes(3000))
    assert sorted(path.stem for path in folder.iterdir()) == [A, C, "notes"]


def test_where_it_is(write, monkeypatch, tmp_path):
    monkeypatch.delenv("XAD_CACHE_DIR")
    monkeypatch.setenv("HOME", str(tmp_path))
    for base, expected in ((tmp_path / "xdg", "xdg/xad"), ("relative", ".cache/xad")):
        monkeypatch.setenv("XDG_CACHE_HOME", str(base))
        xad.load(write("f.c", CUBE))
        assert list(Path(expected).iterdir())


def test_turning_it_off(write, monkeypatch, folder):
    write("f.c", CUBE)
    monkeypatch.setenv("XAD_CACHE_MB", "0")
    assert (slope(), folder.exists()) == (12, False)
    monkeypatch.setenv("XAD_CACHE_MB", "lots")
    with pytest.raises(xad.XadError, match="XAD_CACHE_MB is 'lots'"):
        slope()
