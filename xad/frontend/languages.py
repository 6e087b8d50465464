"""The source languages: how each becomes unoptimised LLVM IR, and what its programs link with.

The IR is the same at every -O level, so derivatives are too. It always has source positions, for
diagnostics; they reach the output only if debug information was asked for.
"""

import json
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from xad.disk_cache.fingerprints import stamp
from xad.disk_cache.results import cached
from xad.errors import XadError
from xad.frontend import compilers, gpu_toolchain, rust_variants, source_attributes
from xad.frontend.gpu_toolchain import Gpu
from xad.pipeline_options import PipelineOptions

_INCLUDE = Path(__file__).resolve().parents[1] / "runtime" / "include"
# As a system header, it stays out of the dependencies that -MMD lists.
_GUARD = (f"-idirafter{_INCLUDE.with_name('prelude')}", "-include", "xad_attribute_guard.h")
CMAKE_FOLDER = _INCLUDE.with_name("cmake")
JULIA_FOLDER = _INCLUDE.with_name("julia")
_ENZYME_MODULE = _INCLUDE / "enzyme" / "enzyme.f90"
# Libraries test these to learn that the compiler can differentiate.
_ENZYME_VERSION = (
    "-DENZYME_VERSION_MAJOR=0",
    "-DENZYME_VERSION_MINOR=0",
    "-DENZYME_VERSION_PATCH=79",
)
_RUST_MACROS = _INCLUDE.with_name("rust") / "xad.rs"
RUST_CODEGEN = ("-Copt-level=2", "-Cno-prepopulate-passes", "-Ccodegen-units=1")
"""These have rustc write one module as it would for an optimised build, and run no pass on it."""

_EXTENSIONS = {
    "c": ".c",
    "cpp-output": ".i",
    "c++": ".cpp .cc .cxx .cp .c++ .C",
    "c++-cpp-output": ".ii",
    "c-header": ".h",
    "c++-header": ".hpp .hh .hxx",
    "assembler": ".s",
    "assembler-with-cpp": ".S .sx",
    "rust": ".rs",
    "fortran": ".f90 .f95 .f03 .f08 .f18 .f .for",
    "ir": ".ll .bc",
    "mlir": ".mlir .mlirbc",
    "cuda": ".cu",
    "hip": ".hip",
}
_BY_EXTENSION = {suffix: name for name, found in _EXTENSIONS.items() for suffix in found.split()}
_NAMES = {name: name for name in _EXTENSIONS} | {"f95": "fortran", "llvm": "ir"}

_FORTRAN_INCLUDE = re.compile(r"""(?im)^[ \t]*(?:#[ \t]*)?include[ \t]*["'<]([^"'>\n\0]+)""")
_FORTRAN_USE = re.compile(r"(?im)(?:^|;)[ \t]*use\b")

_PREPROCESSED = {"c": "cpp-output", "c++": "c++-cpp-output"}
"""CUDA and HIP have such forms too, but clang compiles those only for the host."""

# What each level predefines, beyond -O2.
_LEVEL_MACROS = {
    "0": ("-U__OPTIMIZE__", "-D__NO_INLINE__"),
    "s": ("-D__OPTIMIZE_SIZE__",),
    "z": ("-D__OPTIMIZE_SIZE__",),
}


def is_cxx(language: str) -> bool:
    return language.startswith("c++") or language in gpu_toolchain.LANGUAGES


@dataclass(frozen=True)
class Source:
    """A file to compile, or "-" for standard input. The language is named as by clang's -x."""

    path: str
    language: str
    translation: str = ""
    """A file of preprocessed text that clang is to read in its place."""

    @property
    def is_header(self) -> bool:
        return self.language.endswith("-header")

    @property
    def is_cxx(self) -> bool:
        return is_cxx(self.language)


@dataclass(frozen=True)
class Settings:
    """What the user asked of the compiler. `flags` are for clang or flang."""

    flags: Sequence[str] = ()
    level: str = "0"
    cpu: str = ""
    debug: bool = False
    verbose: bool = False
    choices: PipelineOptions = PipelineOptions()  # noqa: RUF009
    module_folder: str = ""
    """Where Fortran's .mod files go if the flags do not say; by default, the current folder."""
    depfile: str = ""
    """Where clang and rustc are to list the files that they read, as a rule for make."""
    gpu: Gpu = Gpu()  # noqa: RUF009
    enzyme: Mapping[str, str] = field(default_factory=dict[str, str])
    """The options of Enzyme's plugin that change results."""


@contextmanager
def with_temporary_modules(settings: Settings) -> Iterator[Settings]:
    """Gives settings for sources that are linked at once, and so need not leave .mod files."""
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        yield replace(settings, module_folder=folder)


def language_of(path: str) -> str | None:
    """Returns the language that a path's extension stands for, or None for objects and the like."""
    suffix = os.path.splitext(path)[1]
    return _BY_EXTENSION.get(suffix) or _BY_EXTENSION.get(suffix.lower())


def language_named(name: str) -> str:
    if name not in _NAMES:
        raise XadError(f"error: unknown language '{name}'\n  help: use one of {', '.join(_NAMES)}")
    return _NAMES[name]


def _without_preprocessing(command: Sequence[str]) -> Iterator[str]:
    """Yields `command` without the flags that would include a file or list dependencies again."""
    words = iter(command)
    for word in words:
        if word in ("-include", "-MF", "-MT", "-MQ"):
            next(words)
        elif not word.startswith(("-include", "-M")):
            yield word


def run_clang(
    source: Source, settings: Settings, *action: str, fatal: re.Pattern[str] | None = None
) -> bytes:
    """Returns what clang prints for `source` when it is told to do `action`."""
    language = "cuda" if source.language == gpu_toolchain.SIMULATED else source.language
    command = [
        *compilers.clang(source.is_cxx),
        "-O2",
        *_LEVEL_MACROS.get(settings.level, ()),
        *_ENZYME_VERSION,
        *settings.gpu.clang_flags(source.language, settings.flags),
        *settings.flags,
        f"-I{_INCLUDE}",
        "-Qunused-arguments",
        *action,
        *("-x", _PREPROCESSED.get(language, language) if source.translation else language),
        source.translation or source.path,
    ]
    if source.translation and source.language in gpu_toolchain.LANGUAGES:
        command = [*_without_preprocessing(command), "-nogpuinc"]
    return compilers.run(command, source.path, settings.verbose, fatal=fatal)


def _written_by(compile_to: Callable[[str], object]) -> bytes:
    """Returns what `compile_to` writes to the temporary file that it is given."""
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        output = Path(folder, "output.bc")
        compile_to(str(output))
        return output.read_bytes()


def _text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _contents(source: Source) -> bytes:
    return sys.stdin.buffer.read() if source.path == "-" else Path(source.path).read_bytes()


def _is_file(source: Source) -> bool:
    """Returns whether `source` can be read more than once, unlike a pipe."""
    return source.path != "-" and Path(source.path).is_file()


def _preprocessed(source: Source, settings: Settings, folder: Path, flags: Sequence[str]) -> str:
    """Returns the source as it would be preprocessed if clang had Enzyme's attributes."""
    if source.language.endswith("cpp-output"):
        return _text(_contents(source))
    text = _text(run_clang(source, settings, "-E", *flags))
    replacements: list[str] = []
    for path in map(Path, source_attributes.files_in(text) if _is_file(source) else ()):
        original = _text(path.read_bytes()) if path.is_file() else ""
        edited = source_attributes.for_preprocessor(original) if "enzyme" in original else original
        if edited != original:
            copy = folder / f"edited_{len(replacements)}"
            copy.write_bytes(_bytes(edited))
            replacements += "-Xclang", "-remap-file", "-Xclang", f"{path};{copy}"
    return _text(run_clang(source, settings, "-E", *flags, *replacements)) if replacements else text


def _compiled_by_clang(source: Source, settings: Settings, *flags: str) -> bytes:
    """Returns the unoptimised IR of `source`, with the facts that only its syntax tree has."""
    # Asking for remarks, of no pass, has clang record positions that generate no debug sections.
    action = ("-Xclang", "-disable-llvm-passes", "-Rpass=^$", "-emit-llvm", "-c", *flags)
    fatal = source_attributes.NOTICED
    code = _written_by(
        lambda output: run_clang(source, settings, *action, "-o", output, fatal=fatal)
    )
    if b"__enzyme_" not in code:
        return code
    # This imports LLVM, which a plain link does not need.
    from xad.frontend.source_facts import with_source_facts

    def dump(name: str) -> str:
        options = ("-Xclang", "-ast-dump=json", "-Xclang", f"-ast-dump-filter={name}")
        return _text(run_clang(source, settings, *flags, "-fsyntax-only", "-w", *options))

    return with_source_facts(code, source.path, dump)


def _headers_in_graph(graph: str, flags: Sequence[str]) -> Iterator[str]:
    """Yields the paths that clang's graph of includes may mean. It leaves off the system root."""
    roots = re.findall(r"(?:--sysroot|-isysroot)[=\0]?([^\0]+)", "\0".join(flags))
    for label in re.findall(r'label="(.*)"', graph):
        path = re.sub(r"\\(.)", r"\1", label)
        yield from (root + path for root in ("", "/", *roots))


def _may_have_directives(path: str) -> bool:
    # xad's own headers name the directives, but none that clang would drop.
    if not os.path.isfile(path) or path.startswith(f"{_INCLUDE.parent}/"):
        return False
    return source_attributes.may_have_directives(Path(path).read_bytes())


def _compiled_as_written(source: Source, settings: Settings, *flags: str) -> bytes | None:
    """Returns the IR of `source`, or None if clang may have dropped one of Enzyme's directives."""
    if _may_have_directives(source.path):
        return None
    if source_attributes.may_have_directives(os.fsencode(" ".join(settings.flags))):  # As in -D.
        return None
    with tempfile.NamedTemporaryFile(prefix="xad-") as headers:
        # The plain list has the system's headers only with a flag that would turn -MMD into -MD.
        needs_graph = "-MMD" in settings.flags
        option = "-dependency-dot" if needs_graph else "-header-include-file"
        listing_flags = ("-Xclang", option, "-Xclang", headers.name)
        listing_flags += () if needs_graph else ("-Xclang", "-sys-header-deps")
        try:
            code = _compiled_by_clang(source, settings, *flags, *_GUARD, *listing_flags)
        except XadError as error:
            if source_attributes.NOTICED.search(str(error)):
                return None
            raise
        listed = os.fsdecode(Path(headers.name).read_bytes())
    included = _headers_in_graph(listed, settings.flags) if needs_graph else listed.splitlines()
    paths = {source.path, *included}
    return None if any(map(_may_have_directives, paths)) else code


def from_c(source: Source, settings: Settings, *flags: str) -> bytes:
    """Returns the IR of C, C++, CUDA or HIP.

    A source that may have Enzyme's directives is first preprocessed and rewritten. Any other takes
    one run of clang.
    """
    rules = ("-MD", "-MF", settings.depfile, "-MT", "ir") if settings.depfile else ()
    is_plain = _is_file(source) and not source.language.endswith("cpp-output")
    if is_plain and (code := _compiled_as_written(source, settings, *flags, *rules)):
        return code
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        text = _preprocessed(source, settings, Path(folder), (*flags, *rules))
        translated = Path(folder, "source", Path(source.path).name)
        translated.parent.mkdir()
        translated.write_bytes(_bytes(source_attributes.translate(text, source.path)))
        # clang warns of some code only once it cannot see the macro that wrote it.
        source = replace(source, translation=str(translated))
        return _compiled_by_clang(source, settings, *flags, "-Wno-error")


def positions_only(text: bytes) -> bytes:
    """Returns IR whose line tables generate no debug sections."""
    return re.sub(rb"(?m)^(!.*emissionKind: )LineTablesOnly", rb"\1NoDebug", text)


def _debug_level(settings: Settings) -> str:
    return "full" if settings.debug else "line-tables-only"


def _may_hold(source: Source, pattern: bytes) -> bool:
    """Returns whether `source` may match `pattern`. A pipe or an unreadable file may."""
    path = Path("/dev/stdin" if source.path == "-" else source.path)
    try:
        return not path.is_file() or re.search(pattern, path.read_bytes()) is not None
    except OSError:
        return True


def rust_macros(folder: Path, subject: str, verbose: bool = False) -> Path:
    """Puts the library of the crate `xad` in `folder`, and returns its path."""
    library = folder / "libxad.so"

    def build() -> bytes:
        flags = ["--edition=2021", "--crate-type=proc-macro", "-Cstrip=debuginfo"]
        command = [*compilers.rustc(), *flags, str(_RUST_MACROS), "-o"]
        return _written_by(lambda output: compilers.run([*command, output], subject, verbose))

    data = cached("rust macros", [compilers.rustc_version()], build)
    # Cargo builds several crates at once, and one may be reading the file.
    if not library.exists() or library.read_bytes() != data:
        draft = folder / f"xad-{os.getpid()}.tmp"
        draft.write_bytes(data)
        draft.replace(library)
    return library


def _from_rust(source: Source, settings: Settings) -> bytes:
    """Returns the IR of one crate."""
    if source.path == "-" or Path(source.path).is_fifo():  # rustc may have to read it twice.
        with tempfile.TemporaryDirectory(prefix="xad-") as folder:
            copy = Path(folder, "stdin.rs")
            copy.write_bytes(_contents(source))
            return _from_rust(replace(source, path=str(copy)), settings)
    is_program = _may_hold(source, rb"\bfn\s+main\b")
    name = re.sub(r"[^A-Za-z0-9]", "_", Path(source.path).stem)
    options = [*RUST_CODEGEN, "-Cpanic=abort"]
    options += [f"-Ctarget-cpu={settings.cpu}"] if settings.cpu else []
    command = [
        *compilers.rustc(),
        *("--edition=2021", f"--crate-name={name}"),
        f"--crate-type={'bin' if is_program else 'cdylib'}",
        *options,
        *([f"--emit=dep-info={settings.depfile}"] if settings.depfile else []),
        *("--emit=llvm-ir", source.path),
    ]

    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        if _may_hold(source, rb"\bxad\b|\bmod\s+\w+\s*;"):
            command += "--extern", f"xad={rust_macros(Path(folder), source.path, settings.verbose)}"

        def compiled(*flags: str) -> bytes:
            return _written_by(
                lambda output: compilers.run(
                    [*command, *flags, "-o", output], source.path, settings.verbose
                )
            )

        code = compiled(f"-Cdebuginfo={_debug_level(settings)}")
        if rust_variants.PLACEHOLDER.encode() in code:
            described = code if settings.debug else compiled("-Cdebuginfo=full", "-Awarnings")
            code = rust_variants.with_variant_functions(code.decode(), described.decode()).encode()
    return code if settings.debug else positions_only(code)


def _fortran_texts(source: Source, flags: Sequence[str]) -> dict[Path, str]:
    """Returns the text of a Fortran source, and of each file that it may include."""
    folders = re.findall(r"(?:^|\0)-I\0?([^\0]+)", "\0".join(flags))
    texts: dict[Path, str] = {}
    pending = [Path(source.path)]
    while pending:
        path = Path(os.path.normpath(pending.pop()))
        if path not in texts and os.path.isfile(path) and os.access(path, os.R_OK):
            texts[path] = _text(path.read_bytes())
            for name in _FORTRAN_INCLUDE.findall(texts[path]):
                pending += (Path(folder, name) for folder in (path.parent, ".", *folders))
    return texts


def _write_enzyme_module(folder: str, subject: str, settings: Settings) -> None:
    """Writes enzyme.mod, and the module that it uses, to `folder`."""
    command = [*compilers.flang(), "-fsyntax-only", "-module-dir", folder, str(_ENZYME_MODULE)]

    def build() -> bytes:
        compilers.run(command, subject, settings.verbose)
        files = {path.name: path.read_text("utf-8") for path in Path(folder).iterdir()}
        return json.dumps(files).encode()

    for name, text in json.loads(cached("enzyme module", [stamp(command[0])], build)).items():
        Path(folder, name).write_text(text, "utf-8")


def preprocessed(source: Source, settings: Settings, *flags: str) -> bytes:
    """Returns what a source's compiler prints, given `-E` or the like among the flags."""
    if source.language != "fortran":
        return run_clang(source, settings, *flags)
    command = [*compilers.flang(), *settings.flags, *flags]
    if language_of(source.path) != "fortran":
        command += "-x", "f95"
    return compilers.run([*command, source.path], source.path, settings.verbose)


def _from_fortran(source: Source, settings: Settings) -> bytes:
    """Returns the IR of one Fortran source."""
    texts = _fortran_texts(source, settings.flags)
    for path, text in texts.items():
        source_attributes.reject_fortran_directives(text, str(path))
    # flang has no switch for LLVM's passes, but bisection can skip them all.
    command = [*compilers.flang(), "-O2", "-mllvm", "-opt-bisect-limit=0", *settings.flags]
    if settings.module_folder and not any(f.startswith(("-J", "-module-dir")) for f in command):
        command += ["-module-dir", settings.module_folder]
    if not settings.debug:
        command.append("-gline-tables-only")
    if language_of(source.path) != "fortran":
        command += "-x", "f95"
    command += ["-S", "-emit-llvm", source.path, "-o", "-"]
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        # flang also looks for the module where a source uses another module that uses it.
        if not texts or any(_FORTRAN_USE.search(text) for text in texts.values()):
            _write_enzyme_module(folder, source.path, settings)
            command.append(f"-I{folder}")
        code = compilers.run(command, source.path, settings.verbose, noise="BISECT:")
    # For CSHIFT, flang 22 promises that sums of negative numbers do not wrap as unsigned ones. They
    # do, and an optimiser that believes it moves the wrong elements.
    code = re.sub(rb"(?m)^(  %\d+ = (?:add|sub)) nuw nsw ", rb"\1 nsw ", code)
    return code if settings.debug else positions_only(code)


FRONT_ENDS: dict[str, Callable[[Source, Settings], bytes]] = {
    "c": from_c,
    "cpp-output": from_c,
    "c++": from_c,
    "c++-cpp-output": from_c,
    "rust": _from_rust,
    "fortran": _from_fortran,
}
"""For each language that a compiler turns into LLVM IR, the function that gives the IR."""


def _runtime_in(query: Sequence[str], pattern: str) -> Path:
    """Returns the library that matches `pattern`, in the folder that the command `query` prints."""
    folder = Path(os.fsdecode(compilers.run(query, query[0]).strip()))
    if library := next(iter(sorted(folder.glob(pattern))), None):
        return library
    raise XadError(
        f"error: there is no {pattern} in {folder}\n  help: install the runtime of {query[0]}"
    )


def runtime_library(language: str, gpu: Gpu | None = None) -> Path | None:
    """Returns the library that code in `language` calls and that cc does not link, if any."""
    if language == "rust":
        return _runtime_in([*compilers.rustc(), "--print", "target-libdir"], "libstd-*.so")
    if language == "fortran":
        query = [*compilers.flang(), "-print-resource-dir"]
        return _runtime_in(query, "lib/*/libflang_rt.runtime.a")
    if language == "cuda":
        return gpu_toolchain.cudart(gpu_toolchain.find_toolkit(gpu.toolkit if gpu else ""))
    if language == gpu_toolchain.SIMULATED:
        return gpu_toolchain.simulator()
    return None
