"""Applies ThreadSanitizer. llvmlite lacks its pass, so clang instruments the finished module."""

import re
import tempfile
from pathlib import Path

from llvmlite.binding import ModuleRef

from xad.driver.options import Options
from xad.frontend import compilers
from xad.llvm import native
from xad.llvm.text.module import TextModule

_FLAG = "-fsanitize=thread"


def sanitised(module: ModuleRef, options: Options) -> ModuleRef:
    """Returns `module` with its accesses instrumented, derivatives too, if the flags ask for it."""
    if not any(re.fullmatch(r"-fsanitize=.*\bthread\b.*", flag) for flag in options.compile_flags):
        return module
    text_module = TextModule(str(module))
    for function in text_module.functions():
        text_module.add_attribute(function, "sanitize_thread")
    with tempfile.TemporaryDirectory(prefix="xad-") as folder:
        file = Path(folder, "program.ll")
        file.write_text(str(text_module), errors="surrogateescape")
        flags = [_FLAG, "-O0", "-fPIC", "-w", "-emit-llvm", "-c", str(file), "-o", "-"]
        code = compilers.run([*compilers.clang(False), *flags], module.name, options.verbose)
    return native.parse(code, module.name)
