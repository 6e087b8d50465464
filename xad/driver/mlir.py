"""Takes an MLIR file to LLVM. Importing this imports xDSL, which is slow: do so only for MLIR."""

from collections.abc import Collection

from llvmlite.binding import ModuleRef
from xdsl.dialects.builtin import ModuleOp

from xad.dialects.registry import make_context
from xad.driver import linkage
from xad.driver.tensor_kernels import link_kernels
from xad.frontend.languages import Settings
from xad.frontend.mlir import decode_mlir, parse_mlir
from xad.ir.array_ops import has_arrays
from xad.llvm import native
from xad.llvm.export import export_module
from xad.llvm.native import Target
from xad.llvm.vector_maths import with_vector_maths


def parse(data: bytes, name: str) -> ModuleOp:
    return parse_mlir(decode_mlir(data, name), name)


def _holds_requests(module: ModuleOp) -> bool:
    names = {op.name for op in module.walk()} - {"ad.fourier"}
    return any(name.startswith(("ad.", "enzyme.")) for name in names)


def to_llvm(
    module: ModuleOp,
    name: str,
    settings: Settings,
    declare_only: Collection[str] = (),
    is_final: bool = True,
) -> ModuleRef:
    """Lowers `module` in place, and returns it as LLVM IR with no bodies for `declare_only`.

    IR that is not final may yet be differentiated. So it has plain loops, and calls neither BLAS
    nor threads, and its Fourier transforms have no body. Each pass is imported only if the module
    needs it.
    """
    target = Target.host() if settings.cpu == "native" else Target.generic()
    if _holds_requests(module):
        from xad.passes import LowerAutodiffPass

        LowerAutodiffPass.of(settings.choices).apply(make_context(), module)
    if has_arrays(module):
        from xad.passes import LowerLinalgPass

        is_wide = "+avx512f" in target.features.split(",")
        lowering = LowerLinalgPass(
            settings.choices.strict_fp, is_wide, with_products=False, loops_only=not is_final
        )
        lowering.apply(make_context(), module)
    kernels = None
    if any(op.name == "gpu.launch" for op in module.walk()):
        from xad.driver.launches import take_out_kernels

        kernels = take_out_kernels(module, name, settings)
    if any(op.name == "scf.parallel" for op in module.walk()):
        from xad.passes import ThreadParallelLoopsPass

        ThreadParallelLoopsPass(with_products=False).apply(make_context(), module)
    host = native.parse(with_vector_maths(export_module(module, declare_only), target), name)
    if is_final:
        link_kernels(host)
    if kernels:
        linkage.link_privately(host, kernels)
    return host
