"""Reads a cc command line, and sorts its flags by the step that takes them."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from xad.driver.files import read_input
from xad.errors import XadError
from xad.frontend.enzyme_flags import without_enzyme_flags
from xad.frontend.gpu_toolchain import SIMULATED, Gpu
from xad.frontend.languages import Settings, Source, language_named, language_of
from xad.pipeline_options import PipelineOptions, optimisations_named


class Stage(IntEnum):
    """Where to stop. The earliest that is asked for wins."""

    PREPROCESS = 0
    ASSEMBLY = 1
    OBJECT = 2
    LINK = 3


_STAGES = {"-S": Stage.ASSEMBLY, "-c": Stage.OBJECT}
_PREPROCESS_ONLY = ("-E", "-M", "-MM", "-fsyntax-only")
_LEVELS = {"0": 0, "1": 1, "g": 1, "2": 2, "s": 2, "z": 2}  # Anything else is 3.
_RESPONSE_DEPTH = 32
"""Response files that are nested this deep are taken to form a cycle."""
_CUDA_LIBRARIES = ("-lcudart", "-lcudart_static")

_TAKES_VALUE = re.compile(
    r"-([oxIDULlBuzTeJ]|M[FTQJ]|X(clang|flang|linker|preprocessor|assembler)|mllvm|target|rpath"
    r"|i(nclude|nclude-pch|macros|system|quote|dirafter|sysroot|prefix)|module-dir|-sysroot|-param)"
)
_FOR_LINKER = re.compile(
    r"-([lL].*|Xlinker|[uzTesr]|rpath|(shared|static)(-.*)?|rdynamic|(no-?)?pie|fuse-ld=.*"
    r"|no(stdlib(\+\+)?|startfiles|defaultlibs))"
)
_FOR_BOTH = re.compile(r"-(pthread|v|pg|B.*|-sysroot.*|fopenmp(=.*)?|stdlib=.*|f(no-)?sanitize=.*)")
_DEBUG = re.compile(r"-g(gdb|lldb)?[0-3]?|-g(dwarf.*|line-tables-only|mlt|full)")
_NO_EFFECT = re.compile(r"-(pipe|flto(=.*)?|fno-lto|f(no-)?fat-lto-objects)")
_UNSUPPORTED = {
    r"-fsanitize=.*(address|memory).*|--?coverage|-ftest-coverage"
    r"|-fprofile-(arcs|(instr-)?generate.*)": "build without it, and use valgrind or perf",
    r"-f(gpu|cuda)-rdc|-rdc=true|-dc": "keep each kernel in one file with what it calls",
    r"-mx?32|-target|--target=.*": "xad compiles for the 64-bit machine that it runs on",
}
"""The remedy for each pattern of flags that xad rejects."""


@dataclass(frozen=True)
class Binary:
    """An object, a library or anything else that only the linker reads."""

    path: str


LinkItem = Source | Binary | str
"""An input, or a flag for the linker. Their order matters."""


@dataclass
class Options:
    """One command line. `cxx` says that it is c++'s, which takes .c files for C++."""

    cxx: bool = False
    stage: Stage = Stage.LINK
    emit_llvm: bool = False
    output: str | None = None
    level_name: str | None = None
    debug: bool = False
    choices: PipelineOptions = field(default_factory=PipelineOptions)
    gpu: Gpu = field(default_factory=Gpu)
    enzyme: dict[str, str] = field(default_factory=dict[str, str])
    """The options of Enzyme's plugin that change results."""
    enzyme_for_link: dict[str, str] = field(default_factory=dict[str, str])
    """Those of them that were given to the linker, and so apply to objects too."""
    compile_flags: list[str] = field(default_factory=list[str])
    link_line: list[LinkItem] = field(default_factory=list[LinkItem])

    @property
    def sources(self) -> list[Source]:
        return [item for item in self.link_line if isinstance(item, Source)]

    @property
    def binaries(self) -> list[Binary]:
        return [item for item in self.link_line if isinstance(item, Binary)]

    @property
    def link_flags(self) -> list[str]:
        return [item for item in self.link_line if isinstance(item, str)]

    @property
    def level(self) -> int:
        """The optimisation level, from 0 to 3."""
        return _LEVELS.get(self.level_name or "0", 3)

    @property
    def verbose(self) -> bool:
        return "-v" in self.compile_flags

    @property
    def cpu(self) -> str:
        """The processor that -march names, or "" for any."""
        names = re.findall(r"^-m(?:arch|cpu)=(.*)", "\n".join(self.compile_flags), re.M)
        return names[-1] if names else ""

    def dependency_flags(self, output: str) -> list[str]:
        """Returns the defaults of -MD, which clang would take from its temporary output."""
        given = {flag[:3] for flag in self.compile_flags}
        if {"-MD", "-MMD"}.isdisjoint(self.compile_flags):
            return []
        flags: list[str] = []
        if "-MF" not in given:
            flags += "-MF", os.path.splitext(output)[0] + ".d"
        if given.isdisjoint({"-MT", "-MQ"}):
            flags += "-MQ", output
        return flags

    def settings(self, *more_flags: str) -> Settings:
        """Returns what the compiler of one source is to be told."""
        flags = [*self.compile_flags, *more_flags]
        level = self.level_name or "0"
        return Settings(
            flags,
            level,
            self.cpu,
            self.debug,
            self.verbose,
            self.choices,
            gpu=self.gpu,
            enzyme=self.enzyme,
        )


def takes_value(flag: str) -> bool:
    """Returns whether the word after `flag` belongs to it."""
    return _TAKES_VALUE.fullmatch(flag) is not None


def expanded(arguments: Sequence[str], depth: int = 0) -> Iterator[str]:
    """Yields `arguments`, with each @FILE replaced by the words in it."""
    for argument in arguments:
        if not (argument.startswith("@") and os.path.isfile(path := argument[1:])):
            yield argument
            continue
        if depth == _RESPONSE_DEPTH:
            raise XadError(f"{path}: error: this response file includes itself")
        try:
            words = shlex.split(os.fsdecode(read_input(path)).removeprefix("\ufeff"))
        except ValueError as error:
            raise XadError(f"{path}: error: cannot read this response file: {error}") from None
        yield from expanded(words, depth + 1)


def _input(path: str, language: str | None, cxx: bool) -> Source | Binary:
    """Returns the item for a file on the command line, where -x has named `language`."""
    if path != "-" and not os.path.exists(path):
        raise XadError(f"{path}: error: no such file")
    if os.path.isdir(path):
        raise XadError(f"{path}: error: this is a folder, not a file")
    if path.endswith((".o", ".a", ".so")) and os.path.isfile(path) and not os.path.getsize(path):
        raise XadError(f"{path}: error: the file is empty\n  help: build it again")
    if language is None:
        language = language_of(path)
        language = "c++" if cxx and language == "c" else language
    return Source(path, language or "") if language or path == "-" else Binary(path)


def _linker_word(word: str) -> Binary | str:
    """Returns one part of a -Wl flag, spelled as it would be on its own if it names a library."""
    if word.endswith((".a", ".o")) and os.path.isfile(word):
        return Binary(word)
    return word if re.match(r"-[lL].", word) else f"-Wl,{word}"


def _add_flag(options: Options, flag: str, *value: str) -> None:
    """Adds one flag, with its value if it takes one, to the steps of the build that need it."""
    for pattern, remedy in _UNSUPPORTED.items():
        if re.fullmatch(pattern, flag):
            raise XadError(f"error: xad does not support '{flag}'\n  help: {remedy}")
    if flag in _STAGES:
        options.stage = min(options.stage, _STAGES[flag])
    elif flag == "--strict-fp":
        options.choices = replace(options.choices, strict_fp=True)
    elif flag == "--explain":
        options.choices = replace(options.choices, explain=True)
    elif flag.startswith("--without="):
        named = optimisations_named(flag.partition("=")[2].split(","))
        options.choices = replace(options.choices, without=options.choices.without | named)
    elif gpu := options.gpu.with_flag(flag):
        options.gpu = gpu
    elif flag == "-emit-llvm":
        options.emit_llvm = True
    elif re.fullmatch(r"-O(\d*|[sgz]|fast)", flag):
        options.level_name = flag[2:] or "1"
        if flag == "-Ofast":
            options.compile_flags.append("-ffast-math")
    elif flag in ("-l", "-L"):
        options.link_line.append(flag + value[0])
    elif rule := re.fullmatch(r"-Wp,(-MM?D),([^,]+)", flag):  # As Kbuild and Automake spell them.
        options.compile_flags += [rule[1], "-MF", rule[2]]
    elif flag.startswith("-Wl,"):
        options.link_line += map(_linker_word, flag.split(",")[1:])
    elif _FOR_LINKER.fullmatch(flag):
        options.link_line += [flag, *value]
    elif not _NO_EFFECT.fullmatch(flag):
        options.compile_flags += [flag, *value]
        if _FOR_BOTH.fullmatch(flag):
            options.link_line += [flag, *value]
        elif _DEBUG.fullmatch(flag):
            options.debug = not flag.endswith("0")
        elif flag in _PREPROCESS_ONLY:
            options.stage = Stage.PREPROCESS


def _simulated(item: LinkItem) -> LinkItem:
    if isinstance(item, Source) and item.language == "cuda":
        return Source(item.path, SIMULATED)
    return item


def parse_options(arguments: Sequence[str], cxx: bool = False) -> Options:
    """Returns the meaning of `arguments`. A flag that is not known here is left to clang."""
    options = Options(cxx)
    language = None  # What the last -x named.
    given = list(expanded(arguments))
    others, options.enzyme = without_enzyme_flags(given)
    _, options.enzyme_for_link = without_enzyme_flags(x for x in given if x.startswith("-Wl,"))
    words = iter(others)
    for word in words:
        if word == "-" or not word.startswith("-"):
            options.link_line.append(_input(word, language, cxx))
            continue
        value = [next(words, "")] if takes_value(word) else []
        if value == [""]:
            raise XadError(f"error: '{word}' needs a value after it")
        if word.startswith("-o"):
            options.output = word[2:] or value[0]
        elif word.startswith("-x"):
            name = word[2:] or value[0]
            language = None if name == "none" else language_named(name)
        else:
            _add_flag(options, word, *value)
    if options.gpu.is_simulated:
        line = (item for item in options.link_line if item not in _CUDA_LIBRARIES)
        options.link_line = list(map(_simulated, line))
    if options.sources and all(source.is_header for source in options.sources):
        options.stage = min(options.stage, Stage.OBJECT)  # It is precompiled, with or without -c.
    if options.stage == Stage.PREPROCESS:
        default = "c++" if cxx else "c"
        options.link_line = [Source(s.path, s.language or default) for s in options.sources]
    elif any(not source.language for source in options.sources):
        raise XadError("error: standard input has no extension\n  help: name its language with -x")
    return options


def loading_options(arguments: list[str]) -> Options:
    """Returns the options for code that is to run here, from the words of a cc command line."""
    options = parse_options(["-O2", "-fPIC", *arguments])
    if options.output is not None or options.stage != Stage.LINK or options.emit_llvm:
        raise XadError(
            "error: -o, -c, -S, -E and -emit-llvm are for writing files, and this runs the code\n"
            "  help: leave them out, or use xad-cc"
        )
    return options
