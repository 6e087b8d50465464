"""The step that runs in xDSL: from an optimised working copy to the LLVM IR of its derivatives."""

from collections.abc import Iterable

from xdsl.dialects.builtin import StringAttr

from xad.dialects.printer import print_module
from xad.dialects.registry import make_context
from xad.driver.dump import Dump
from xad.llvm.export import export_module
from xad.llvm.importer import import_module
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import plain
from xad.passes import LowerAutodiffPass
from xad.pipeline_options import PipelineOptions


def generate(
    copy: TextModule,
    roots: Iterable[str],
    stubs: Iterable[str],
    choices: PipelineOptions,
    dump: Dump,
) -> str:
    """Returns LLVM IR that defines `stubs`, and all that they need which `copy` does not have."""
    module = import_module(str(copy), [plain(name) for name in roots])
    dump.stage("imported.mlir", lambda: print_module(module))
    names = (op.properties.get("sym_name") for op in module.ops)
    imported = {name.data for name in names if isinstance(name, StringAttr)}
    LowerAutodiffPass.of(choices).apply(make_context(), module)
    dump.stage("lowered.mlir", lambda: print_module(module))
    text = export_module(module, declare_only=imported - set(map(plain, stubs)))
    dump.stage("exported.ll", lambda: text)
    return text
