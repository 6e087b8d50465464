"""The work of xad-opt: reads MLIR or LLVM IR, runs the passes that are named, and prints."""

import argparse
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.passes import ModulePass
from xdsl.transforms import get_all_passes
from xdsl.utils.arg_spec import parse_pipeline
from xdsl.utils.exceptions import ArgSpecParseError

from xad import __version__
from xad.dialects.printer import print_module
from xad.dialects.registry import make_context
from xad.dialects.verify import verify
from xad.driver.files import STANDARD_STREAM, check_source, name_of, read_input, write_atomically
from xad.encoding import BITCODE_MAGIC
from xad.errors import XadError
from xad.frontend.languages import FRONT_ENDS, language_of
from xad.frontend.mlir import decode_mlir, parse_any_dialects
from xad.passes import ALL_PASSES, CloneCalleesPass, LowerAutodiffPass, LowerLinalgPass
from xad.passes.base import Pipeline
from xad.passes.lower_autodiff import verify_after
from xad.tools.verify_diagnostics import expectations, mismatches

_XDSL_PASSES = {
    "canonicalize": "Apply xDSL's canonicalization patterns.",
    "cse": "Merge common subexpressions.",
    "dce": "Remove dead code.",
}
_OWN_PASSES = {kind.name: kind for kind in ALL_PASSES}
_ENZYME_PASSES = {
    "enzyme": [LowerAutodiffPass()],
    "remove-unnecessary-enzyme-ops": [],
    "enzyme-simplify-math": [],
}
"""What stands for each pass of Enzyme's pipelines. xad leaves nothing for the last two to do."""

_SEPARATOR = "// -----"
_LLVM_TEXT = re.compile(
    rb"\s*([;@$]|(source_filename|target|define|declare|attributes|module asm)\s"
    rb"|![\w.]+ = (distinct|!\{)|%\S+ = type )"
)
"""How LLVM IR can start, and MLIR cannot."""


def _pass_list() -> str:
    """Returns the part of the help that has a line for each pass."""
    own = {name: (kind.__doc__ or "").partition("\n")[0] for name, kind in _OWN_PASSES.items()}
    rows = (f"  --{name:<26} {summary}" for name, summary in (own | _XDSL_PASSES).items())
    return "\n".join(["passes, run in the order given (--PASS or --PASS='KEY=VALUE ...'):", *rows])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="xad-opt",
        usage="%(prog)s [options] [--PASS ...] [input]",
        description="Run passes over MLIR or LLVM IR, and print the result.",
        epilog=_pass_list(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("input", nargs="?", default=STANDARD_STREAM, help=".mlir, .ll or .bc; by default stdin")
    add("-o", dest="output", default=STANDARD_STREAM, metavar="FILE", help="by default stdout")
    add("-t", "--target", choices=("mlir", "llvm"), default="mlir", help="the language to print")
    add(
        "-p",
        "--passes",
        "--pass-pipeline",
        action="append",
        default=[],
        metavar="PIPELINE",
        help="passes to run, as in 'first,second{key=value}'",
    )
    for names, summary in {
        "split-input-file": f"treat the parts between '{_SEPARATOR}' lines separately",
        "verify-diagnostics": "check errors against 'expected-error' comments, or print them",
        "verify-each": "verify the module after every pass, those of --lower-autodiff too",
        "explain": "have --lower-autodiff print what each tape holds, and why",
        "print-op-generic mlir-print-op-generic": "print ops in the generic form",
        "print-debuginfo mlir-print-debuginfo": "print locations",
        "allow-unregistered-dialect": "accept ops of other dialects, in the generic form",
    }.items():
        add(*(f"--{name}" for name in names.split()), action="store_true", help=summary)
    add("--version", action="version", version=f"xad-opt {__version__}")
    return parser


def _with_pipelines(arguments: Sequence[str]) -> Iterator[str]:
    """Yields the arguments with each pass's flag as a `--passes`, which keeps their order."""
    for argument in arguments:
        name, _, settings = argument.lstrip("-").partition("=")
        is_pass = argument.startswith("-") and name in {
            *_OWN_PASSES,
            *_XDSL_PASSES,
            *_ENZYME_PASSES,
        }
        yield f"--passes={name}{{{settings}}}" if is_pass else argument


def _passes(pipeline: str) -> Iterator[ModulePass]:
    """Yields the passes of a pipeline, which may be wrapped in `builtin.module(...)`."""
    wrapped = re.fullmatch(r"\s*builtin\.module\((.*)\)\s*", pipeline, re.DOTALL)
    text = re.sub(r",\s+", ",", wrapped[1] if wrapped else pipeline)
    # MLIR's tools accept an option with no value, as in `outfn=`, and xDSL does not.
    text = re.sub(r"(?<=\{)\w+= +| +\w+=(?=[ }])", "", text)
    try:
        for spec in parse_pipeline(text):
            if spec.name in _OWN_PASSES:
                yield _OWN_PASSES[spec.name].from_spec(spec)
            elif spec.name in _XDSL_PASSES:
                yield get_all_passes()[spec.name]().from_spec(spec)
            elif spec.name in _ENZYME_PASSES:
                yield from _ENZYME_PASSES[spec.name]
            else:
                raise ValueError(f"there is no pass '{spec.name}'")
    except (ArgSpecParseError, ValueError) as error:
        problem = str(error)
        if isinstance(error, ArgSpecParseError):  # Its first lines quote the pipeline.
            problem = error.args[0].splitlines()[-1].strip()
        raise XadError(
            f"error: in the pipeline '{pipeline}': {problem}\n  help: see xad-opt --help"
        ) from None


def _is_llvm(data: bytes, path: str) -> bool:
    """Returns whether the input is LLVM IR, by its name or else by its contents."""
    if (language := language_of(path)) in ("ir", "mlir"):
        return language == "ir"
    if language in FRONT_ENDS:
        raise XadError(
            f"{name_of(path)}: error: xad-opt reads MLIR and LLVM IR, and this is {language}\n"
            "  help: give it to xad-cc, or have its compiler write LLVM IR"
        )
    return data.startswith(BITCODE_MAGIC) or bool(_LLVM_TEXT.match(data.removeprefix(BOM_UTF8)))


def _parts(text: str) -> Iterator[str]:
    """Yields the parts between separators, each after blank lines that keep its line numbers."""
    lines = 0
    for part in re.split(rf"^[ \t]*{_SEPARATOR}[ \t\r]*$", text, flags=re.MULTILINE):
        yield "\n" * lines + part
        lines += part.count("\n")


def _with_global_options(step: ModulePass, options: argparse.Namespace) -> ModulePass:
    """Returns the pass with the settings that `--explain`, `--verify-each` and `-t llvm` imply."""
    if options.explain and isinstance(step, (LowerAutodiffPass, CloneCalleesPass)):
        step = replace(step, explain=True)
    if options.verify_each and isinstance(step, LowerAutodiffPass):
        step = replace(step, verify_each=True)
    if options.target == "llvm" and isinstance(step, LowerAutodiffPass):
        step = replace(step, native=True)
    return step


class _Job:
    """One run of xad-opt."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        named = (step for pipeline in options.passes for step in _passes(pipeline))
        self.passes = [_with_global_options(step, options) for step in named]
        self.context: Context = make_context(options.allow_unregistered_dialect)
        self.name = name_of(options.input)
        self.errors: list[str] = []

    def _transform(self, module: ModuleOp) -> str:
        """Runs the passes, and returns the module in the target language."""
        callback = verify_after if self.options.verify_each else None
        Pipeline(tuple(self.passes), callback).apply(self.context, module)
        if self.passes:
            verify(module)
        if self.options.target == "llvm":
            from xad.llvm.export import export_module

            is_strict = any(getattr(step, "strict_fp", False) for step in self.passes)
            LowerLinalgPass(is_strict).apply(self.context, module)
            return export_module(module)
        return print_module(module, self.options.print_op_generic, self.options.print_debuginfo)

    def _process(self, read: Callable[[], ModuleOp], source: str, checked: bool) -> str:
        """Returns the output for one part. Errors are collected, so that later parts still run.

        If the input is `checked`, only a mismatch with its `expected-error` comments is one.
        """
        output = ""
        error = None
        try:
            output = self._transform(read())
        except XadError as raised:
            error = raised
        if checked:
            self.errors += mismatches(expectations(source), error, self.name)
        elif error and self.options.verify_diagnostics:
            return f"{error}\n"
        elif error:
            self.errors.append(str(error))
        return output

    def run(self) -> str:
        check_source(self.options.input)
        data = read_input(self.options.input)
        if _is_llvm(data, self.options.input):
            from xad.driver.resolve_requests import read_llvm

            return self._process(lambda: read_llvm(data, self.name), "", checked=False)
        text = decode_mlir(data, self.name)
        checked = self.options.verify_diagnostics and bool(expectations(text))
        outputs = (
            self._process(partial(parse_any_dialects, part, self.name, self.context), part, checked)
            for part in (_parts(text) if self.options.split_input_file else [text])
        )
        separator = _SEPARATOR.replace("//", ";") if self.options.target == "llvm" else _SEPARATOR
        return f"{separator}\n".join(outputs)


def optimise(arguments: Sequence[str]) -> int:
    """Runs xad-opt with these arguments, and returns its exit status."""
    job = _Job(_parser().parse_intermixed_args(list(_with_pipelines(arguments))))
    output = job.run()
    if job.errors:
        raise XadError("\n".join(job.errors))
    write_atomically(job.options.output, output.encode())
    return 0
