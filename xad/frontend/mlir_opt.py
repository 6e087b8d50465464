"""Has MLIR's own `mlir-opt` read what xad's parser cannot: bytecode, and other dialects."""

import re
import shutil
import subprocess

from xad.errors import XadError

_NAMES = ("mlir-opt-22", "mlir-opt")
_TOSA = re.compile(r'^(?:[^/\n]*= *| *)"?tosa\.\w', re.MULTILINE)
_FROM_TOSA = (
    "builtin.module(func.func(tosa-optional-decompositions,tosa-to-scf,tosa-to-linalg-named,"
    "tosa-to-linalg,tosa-to-tensor,tosa-to-arith{include-apply-rescale=true},cse))"
)
_REQUEST = re.compile(
    r"(?<![\w.\"])(ad\.\w+)(\s*)(@[^\s(]+)(\s*\([^)]*\)\s*)args(\s*\[[^]]*\]\s*)"
    r"results(\s*\[[^]]*\])(?:(\s*)width(\s*\d+))?"
)
_ENZYME_REQUEST = re.compile(r'(?<![\w."#])(enzyme\.\w+)(\s*)(@[^\s(]+)(\s*\([^)]*\)\s*<?\{)')


def _run(data: bytes, filename: str, what: str, *options: str) -> str:
    """Returns the text that mlir-opt prints for `data`, with locations that name `filename`."""
    tool = next(filter(None, map(shutil.which, _NAMES)), None)
    if tool is None:
        raise XadError(
            f"{filename}: error: xad needs mlir-opt to read {what}\n"
            f"  help: put {' or '.join(_NAMES)} of MLIR 22 on PATH"
        )
    command = [tool, "--allow-unregistered-dialect", "--mlir-print-debuginfo", *options]
    done = subprocess.run(command, input=data, capture_output=True)
    if done.returncode:
        printed = done.stderr.decode(errors="replace").replace("<stdin>", filename)
        first = next((line for line in printed.splitlines() if "error: " in line), "")
        problem = first[:400] or f"{filename}: error: mlir-opt could not read {what}"
        raise XadError(f"{problem}\n  help: check that mlir-opt accepts the file")
    quoted = filename.replace("\\", "\\\\").replace('"', '\\"')
    return done.stdout.decode(errors="replace").replace('loc("<stdin>"', f'loc("{quoted}"')


def text_of_bytecode(data: bytes, filename: str) -> str:
    return _run(data, filename, "MLIR's bytecode")


def has_tosa(text: str) -> bool:
    return "tosa." in text and _TOSA.search(text) is not None


def without_tosa(text: str, filename: str) -> str:
    """Returns `text` with its tosa ops lowered to linalg."""
    return _run(_readable(text), filename, "the tosa dialect", f"--pass-pipeline={_FROM_TOSA}")


def in_generic_form(text: str, filename: str) -> str:
    """Returns `text` in the form in which xad can read the ops of any dialect."""
    return _run(_readable(text), filename, "this op", "--mlir-print-op-generic")


def _readable(text: str) -> bytes:
    """Returns `text` with its requests in the generic form, as mlir-opt knows no other for them."""
    # Blanks are kept, so that lines keep their numbers.
    text = _REQUEST.sub(_generic_request, text)
    text = _ENZYME_REQUEST.sub(r'"\1"\2\4fn = \3, ', text)
    return text.encode(errors="replace")


def _generic_request(found: re.Match[str]) -> str:
    name, gap, callee, operands, args, results, gap_before_width, width = found.groups()
    args, results = (re.sub(r"\w+", r'"\g<0>"', words) for words in (args, results))
    properties = f"callee = {callee}, arg_activity = {args}, result_activity = {results}"
    if width:
        properties += f",{gap_before_width}width = {width}"
    return f'"{name}"{gap}{operands}<{{{properties}}}>'
