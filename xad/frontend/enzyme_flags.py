"""Takes the flags that load and tune Enzyme's plugin out of a command line.

A build file that was written for Enzyme then works with only its compiler changed:

    -O2 -fplugin=ClangEnzyme-18.so -mllvm -enzyme-loose-types main.c    becomes    -O2 main.c

Nearly all of the plugin's options tune or print its analyses. The three that change results are
handed back, for `prepare/enzyme_options.py` to apply.
"""

import re
import shutil
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_PLUGIN = r"(?:.*/)?(?:Clang|LLVM|LLD|Flang)Enzyme[^/]*"
_OPTION = re.compile(r"(?:-mllvm=|--?plugin-opt=)?--?enzyme-([\w-]+)(?:=(.*))?")
_WHOLE_FLAG = re.compile(
    rf"(?:-fplugin|-fpass-plugin|--?load-pass-plugin|(?:-mllvm=)?--?load)={_PLUGIN}"
    rf"|-fplugin-arg-enzyme-.*|{_OPTION.pattern}"
)
_LOADERS = ("-load", "--load-pass-plugin", "-add-plugin", "-plugin")
"""The flags whose next word names a plugin."""
_PASS_MANAGER = re.compile(r"-f(no-)?(legacy|experimental-new)-pass-manager|--lto-.*pass-manager")
"""The flags that old versions of the plugin needed, and that clang no longer has."""
_CHANGE_RESULTS = ("globals-default-inactive", "emptyfn-inactive", "truncate-all")


class _Flag(NamedTuple):
    """A flag as the tool that it is meant for sees it, and the words that pass it to that tool."""

    text: str
    words: tuple[str, ...]


def _flags(arguments: Iterable[str]) -> Iterator[_Flag]:
    words = iter(arguments)
    for word in words:
        if word.startswith("-Wl,"):
            yield from (_Flag(part, (f"-Wl,{part}",)) for part in word.split(",")[1:])
        elif word in ("-Xclang", "-Xflang", "-Xlinker"):
            text = next(words, "")
            yield _Flag(text, (word, text))
        else:
            yield _Flag(word, (word,))


def without_enzyme_flags(arguments: Iterable[str]) -> tuple[list[str], dict[str, str]]:
    """Returns the other words, and the value of each option that is on and changes results."""
    kept: list[_Flag] = []
    options: dict[str, str] = {}
    has_plugin = False
    for flag in _flags(arguments):
        previous = kept[-1].text if kept else ""
        is_loaded = previous in _LOADERS and re.fullmatch(f"{_PLUGIN}|enzyme", flag.text)
        if not (is_loaded or _WHOLE_FLAG.fullmatch(flag.text)):
            kept.append(flag)
            continue
        has_plugin = True
        if is_loaded or previous == "-mllvm":
            kept.pop()
        if (option := _OPTION.fullmatch(flag.text)) and option[1] in _CHANGE_RESULTS:
            options[option[1]] = "1" if option[2] is None else option[2]
    if has_plugin:
        kept = [flag for flag in kept if not _serves_only_the_plugin(flag.text)]
    options = {name: v for name, v in options.items() if v.lower() not in ("", "0", "false")}
    return [word for flag in kept for word in flag.words], options


def _serves_only_the_plugin(flag: str) -> bool:
    if flag == "-fuse-ld=lld":  # Only lld can load the plugin, but any linker will do for xad.
        return shutil.which("ld.lld") is None
    return _PASS_MANAGER.fullmatch(flag) is not None
